// What was so before the vaccination: history, other illness, allergies and medicines.
"use strict";

const caseHistory = (() => {
  const { make, section, pair, folded, mark } = caseParts;
  const LONG = 260, OPENING = 110; // characters. A long field is folded, so that the narrative stays in sight

  function words(text, marks, options) {
    const letters = [...text], between = (start, end) => letters.slice(start, end).join("");
    const drawn = (each) => mark({ ...each, text: between(each.start, each.end) });
    const whole = make("span", "",
      ...marks.flatMap((each, place) => [between(marks[place - 1]?.end ?? 0, each.start), drawn(each)]),
      between(marks.at(-1)?.end ?? 0));
    if (letters.length <= LONG || options.paper) return whole;
    // No term is ever folded out of sight.
    const terms = marks.flatMap((each) => [drawn(each), " "]);
    const opening = make("span", "case-opening", `${between(0, OPENING)}… `, ...terms);
    return folded([opening, make("span", "case-more", "Whole text")], whole, options);
  }

  return (view, options) => {
    const fields = view.facts.background.map(({ field, label, text }) =>
      pair(label, words(text, view.history_marks.filter((each) => each.field === field), options)));
    const node = section("history", "Before the vaccination",
      fields.length ? make("dl", "", ...fields) : make("p", "case-none", "The report's history fields are empty."));
    if (fields.length && view.definition) {
      node.firstChild.append(" ", make("span", "case-aside", "not counted in the level or score"));
    }
    return node;
  };
})();
