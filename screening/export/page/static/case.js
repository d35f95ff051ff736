// Draws one view of cases.py. Text enters the page only as text nodes, so a report can never become markup.
"use strict";

const renderCase = (() => {
  const ANSWERS = { level: "proposed", met: "✓ met", assumed: "≈ assumed", barred: "⊘ barred", found: "• found",
    denied: "✗ denied" };
  const { make, section } = caseParts;

  function heading(view) {
    const name = make("h2", "", `Report ${view.report_id}`);
    if (!view.definition) return make("header", "case-head", name, make("span", "case-title", "Ranked for no definition"));
    const named = view.level_name ? ` (${view.level_name})` : "";
    const level = view.level ? `Proposed level ${view.level}${named}` : "No proposed level";
    return make("header", "case-head", name,
      make("span", "case-title", view.title),
      make("span", `case-level level-${view.level || "none"}`, level),
      make("span", "case-score", `Score ${view.score.toFixed(3)}`),
      view.model_score === null ? null : make("span", "case-model", `Model score ${view.model_score.toFixed(3)}`),
      make("span", "case-logic", `Level logic: ${view.level_logic}`));
  }

  function facts(view) {
    const { age, sex, vaccines, lots, serious, vaccinated, received } = view.facts;
    const timing = { yes: "inside", no: "outside" }[view.in_risk_window];
    const pairs = {
      Age: age === null ? "not known" : age < 2 ? `${Math.round(age * 12)} mo` : `${age} y`,
      Sex: sex,
      Vaccine: vaccines.join("; "),
      Lot: lots.join("; "),
      Vaccinated: vaccinated,
      Received: received,
      Onset: view.onset || "not known",
      "Risk window": timing ? `${timing} (${view.risk_window})` : "",
      Serious: serious.map((why) => (why === "serious" ? "yes" : why)).join(", "),
      Decision: view.decision,
      "Final level": view.final_level,
      Review: view.review_state === "changed" ? "text changed since it was decided" : view.review_state,
      Note: view.note,
      Language: view.facts.not_english ? "not English, so some or all of the text was not screened" : "",
      "Listed because": view.listed_because,
      Reason: view.reason,
      "Possible mimics": view.mimics,
    };
    const known = Object.entries(pairs).filter(([, value]) => value);
    return make("dl", "case-facts", ...known.map(([name, value]) =>
      make("div", ["Reason", "Language"].includes(name) ? "wide" : "", make("dt", "", name), make("dd", "", value))));
  }

  function products(view) {
    const title = "Products behind the score";
    if (!view.products.length) {
      return section("products", title, make("p", "case-none", "No scored term. A score of 0 does not rule a case out."));
    }
    const sorted = [...view.products].sort((a, b) => b.product - a.product);
    const row = (tag, ...cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
    const rows = sorted.map((each) => {
      const bar = make("span", "case-bar");
      bar.style.width = `${(100 * each.product) / (sorted[0].product || 1)}%`;
      const numbers = [each.query_weight, each.report_weight, each.product].map((number) => number.toFixed(3));
      return row("td", each.label, String(each.count), ...numbers, bar);
    });
    return section("products", title, make("table", "",
      make("thead", "", row("th", "Term", "Count", "Query weight", "Report weight", "Product", "")),
      make("tbody", "", ...rows),
      make("tfoot", "", row("td", "Score", "", "", "", view.score.toFixed(3), ""))));
  }

  function criteria(view) {
    const items = view.criteria.filter((each) => each.answer !== "ask").map(({ answer, criterion, detail }) =>
      make("li", answer, make("span", "case-answer", ANSWERS[answer]),
        make("span", "", criterion, detail && ": ", make("span", "case-detail", detail))));
    return items.length ? section("criteria", "Criteria", make("ul", "", ...items)) : null;
  }

  function questions(view) {
    const items = view.criteria.filter((each) => each.answer === "ask").map(({ criterion, detail }) =>
      make("li", "", make("b", "", `${criterion[0].toUpperCase()}${criterion.slice(1)}: `), detail));
    return items.length ? section("questions", "Follow-up questions", make("ul", "", ...items)) : null;
  }

  return (view) => make("article", "case", heading(view), facts(view),
    make("div", "case-body", caseTexts.evidence(view),
      view.definition ? make("div", "case-grounds", criteria(view), questions(view), products(view)) : null));
})();
