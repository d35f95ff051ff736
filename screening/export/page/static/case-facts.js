// A case's short facts: those that a judgement needs first, all the others, and its likely duplicates.
"use strict";

const caseFacts = (() => {
  const { make, section, pair } = caseParts;
  // Any field that is not named here goes among the others.
  const PATIENT = ["age", "age_group", "sex"], COURSE = ["recovery", "hospital_days", "death_date"];
  const FIRST = [...PATIENT, ...COURSE, "serious", "vaccination_date", "doses"];

  const stated = (view, fields, className) => view.facts.stated.filter(({ field }) => fields.includes(field))
    .map(({ label, words }) => pair(label, words, className));
  const known = (pairs, className) =>
    Object.entries(pairs).filter(([, value]) => value).map(([name, value]) => pair(name, value, className));

  function first(view) {
    const { age, serious, not_english } = view.facts;
    const timing = { yes: "inside", no: "outside" }[view.in_risk_window];
    return make("dl", "case-facts",
      ...known({ Age: age === null ? "not known" : "" }),
      ...stated(view, PATIENT),
      ...stated(view, ["vaccination_date"]),
      ...known({
        Onset: view.onset || "not known",
        "Risk window": timing ? `${timing} (${view.risk_window})` : "",
        Serious: serious.map((why) => (why === "serious" ? "yes" : why)).join(", "),
      }),
      ...stated(view, COURSE),
      ...stated(view, ["doses"], "wide"),
      ...known({ Language: not_english ? "not English, so some or all of the text was not screened" : "" }, "wide warning"),
      ...known({
        "Listed because": view.listed_because,
        Decision: view.decision,
        "Final level": view.final_level,
        Review: view.review_state === "changed" ? "text changed since it was decided" : view.review_state,
        Note: view.note,
      }));
  }

  function others(view) {
    const fields = view.facts.stated.map(({ field }) => field).filter((field) => !FIRST.includes(field));
    return fields.length ? section("others", "Other facts", make("dl", "", ...stated(view, fields))) : null;
  }

  function link(id, { open, canOpen = () => true }) {
    if (!open) return id;
    if (!canOpen(id)) return `${id} (not listed)`;
    const button = make("button", "case-link", id);
    button.type = "button";
    button.addEventListener("click", () => open(id));
    return button;
  }

  function duplicates(view, options) {
    const { duplicates: group, more_duplicates: more } = view.facts;
    const items = group.map(({ report_id, why }) => make("li", "", link(report_id, options), `: ${why}`));
    if (more) items.push(make("li", "", `and ${more} more`));
    return items.length ? section("duplicates", "Likely duplicates", make("ul", "", ...items)) : null;
  }

  return { first, others, duplicates };
})();
