// What a case's level and scores rest on.
"use strict";

const caseGrounds = (() => {
  const { make, section, pair, folded } = caseParts;
  const ANSWERS = { level: "proposed", met: "✓ met", assumed: "≈ assumed", barred: "⊘ not met", found: "• found",
    denied: "✗ denied" };

  const lines = (view, ...answers) => view.criteria.filter(({ answer }) => answers.includes(answer));
  const isSpare = (view, answer) => view.level && ["found", "denied"].includes(answer);
  const row = (tag, ...cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  const list = (criteria) => make("ul", "case-lines", ...criteria.map(({ answer, criterion, detail }) =>
    make("li", answer, make("span", "case-answer", ANSWERS[answer]), " ",
      make("span", "", criterion, detail && ": ", make("span", "case-detail", detail)))));

  // The level's whole rule, with the criteria that this report used.
  function rule(view, options) {
    const used = new Map(lines(view, "met", "assumed").map(({ criterion, answer }) => [criterion, ANSWERS[answer]]));
    const item = ({ words, members }) => (members.length
      ? make("li", "", `${words}:`, make("ul", "", ...members.map(item)))
      : make("li", used.has(words) ? "used" : "", words, used.has(words) ? ` (${used.get(words)})` : ""));
    return folded([`The whole rule for level ${view.level}`], make("ul", "case-rule", item(view.rule)), options);
  }

  function criteria(view, options) {
    const deciding = view.criteria.filter(({ answer }) => answer !== "ask" && !isSpare(view, answer));
    if (!deciding.length) return null;
    return section("criteria", view.level ? `Why level ${view.level}` : "Criteria, which reach no level",
      list(deciding), view.rule ? rule(view, options) : null);
  }

  function spare(view) {
    const others = view.criteria.filter(({ answer }) => isSpare(view, answer));
    return others.length ? section("spare", "Other criteria and terms", list(others)) : null;
  }

  function questions(view) {
    const items = lines(view, "ask").map(({ criterion, detail }) =>
      make("li", "", make("b", "", `${criterion[0].toUpperCase()}${criterion.slice(1)}: `), detail));
    return items.length ? section("questions", "Follow-up questions", make("ul", "", ...items)) : null;
  }

  function triage(view) {
    const pairs = Object.entries({ Reason: view.reason, "Possible mimics": view.mimics }).filter(([, words]) => words);
    return pairs.length ? section("triage", "Triage", make("dl", "", ...pairs.map((each) => pair(...each)))) : null;
  }

  function products(view) {
    const title = "Products behind the score";
    if (!view.products.length) {
      return section("products", title, make("p", "case-none", "No scored term. A score of 0 does not rule a case out."));
    }
    const rows = [...view.products].sort((a, b) => b.product - a.product).map((each) => {
      const numbers = [each.query_weight, each.report_weight, each.product].map((number) => number.toFixed(3));
      return row("td", each.label, String(each.count), ...numbers);
    });
    return section("products", title, make("table", "",
      make("thead", "", row("th", "Term", "Count", "Query weight", "Report weight", "Product")),
      make("tbody", "", ...rows),
      make("tfoot", "", row("td", "Score", "", "", "", view.score.toFixed(3)))));
  }

  function effects(view) {
    if (!view.effects.length) return null;
    const signed = (effect) => `${effect > 0 ? "+" : ""}${effect.toFixed(3)}`;
    return section("effects", "What moved the model's score", make("table", "",
      make("thead", "", row("th", "Feature", "Effect")),
      make("tbody", "", ...view.effects.map(({ feature, effect }) => row("td", feature, signed(effect))))));
  }

  return { criteria, spare, questions, triage, products, effects };
})();
