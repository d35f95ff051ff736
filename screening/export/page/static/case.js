// Draws one view of views.py, for the report, the review page and the printout.
//
// options.open(id)     opens another report, and so makes links of the likely duplicates
// options.canOpen(id)  false for a report that the page does not hold
// options.arrows       false where the page has its own use for ← and → on a mark
// options.paper        nothing is folded
"use strict";

const renderCase = (() => {
  const { make } = caseParts;

  function heading(view) {
    const name = make("h2", "", `Report ${view.report_id}`);
    name.tabIndex = -1;
    if (!view.definition) return make("div", "case-head", name, make("span", "case-title", "Ranked for no definition"));
    const named = view.level_name ? ` (${view.level_name})` : "";
    const level = view.level ? `Proposed level ${view.level}${named}` : "No proposed level";
    return make("div", "case-head", name,
      make("span", "case-title", view.title),
      make("span", `case-level level-${view.level || "none"}`, level),
      make("span", "case-score", `Score ${view.score.toFixed(3)}`),
      view.model_score === null ? null : make("span", "case-model", `Model score ${view.model_score.toFixed(3)}`),
      make("span", "case-logic", `Level logic: ${view.level_logic}`));
  }

  function corrected({ uncorrected, corrections }) {
    if (!uncorrected) return null;
    const level = uncorrected.level ? `level ${uncorrected.level}` : "no level";
    const changes = corrections.map(({ words, status }) => `“${words}” is ${status}`).join("; ");
    return make("p", "case-corrected", make("b", "", "Corrected in review"), changes ? `: ${changes}. ` : ". ",
      `Before: ${level}, score ${uncorrected.score.toFixed(3)}.`);
  }

  return (view, options = {}) => {
    const { criteria, spare, questions, effects, triage, products } = caseGrounds;
    const parts = view.definition ? [criteria, caseTimeline, spare, questions, effects, triage, products] : [];
    const grounds = parts.map((part) => part(view, options));
    return make("article", "case", heading(view), corrected(view), caseFacts.first(view),
      make("div", "case-body",
        make("div", "", caseFacts.duplicates(view, options), caseHistory(view, options), caseTexts(view, options)),
        make("div", "case-grounds", ...grounds, caseFacts.others(view))));
  };
})();
