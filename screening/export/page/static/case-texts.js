// A case's texts, with their findings marked.
"use strict";

const caseTexts = (() => {
  const { make, section, length } = caseParts;
  const LEGEND = { present: "counted", possible: "possible, counted", negated: "negated", history: "history or family",
    hypothetical: "hypothetical" };

  function mark({ text, status, note }, field, start) {
    const node = make("mark", `finding ${status}`, text);
    Object.assign(node.dataset, { field, start, end: start + length(text) });
    node.title = note;
    node.tabIndex = -1;
    return node;
  }

  // One text, in an element that holds its characters and no others, so that a selection's offset can be counted.
  function marked(tag, field, stretches) {
    const node = make(tag, "case-text");
    node.dataset.text = field;
    let start = 0;
    for (const stretch of stretches) {
      node.append(stretch.status ? mark(stretch, field, start) : stretch.text);
      start += length(stretch.text);
    }
    return node;
  }

  function evidence(view) {
    const coded = view.coded.flatMap((term, place) => [place ? "; " : "", marked("span", "coded", [term])]);
    const legend = Object.entries(LEGEND).map(([status, words]) => make("span", `finding ${status}`, words));
    const narrative = view.narrative.length
      ? marked("p", "narrative", view.narrative) : make("p", "case-none", "This report has no narrative.");
    return make("div", "case-texts",
      section("narrative", "Narrative", narrative),
      view.laboratory.length ? section("laboratory", "Laboratory", marked("p", "laboratory", view.laboratory)) : null,
      coded.length ? section("coded", "Coded terms", make("p", "", ...coded)) : null,
      view.definition ? make("p", "case-legend", ...legend) : null);
  }

  return { evidence };
})();
