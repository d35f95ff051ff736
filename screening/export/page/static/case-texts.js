// The texts that are evidence, with their findings marked.
"use strict";

const caseTexts = (() => {
  const { make, section, mark, length } = caseParts;
  const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

  // One text, in an element that holds its characters and no others, so that a selection's offset can be counted.
  function marked(tag, field, stretches) {
    const text = make(tag, "case-text");
    text.dataset.text = field;
    let start = 0;
    for (const stretch of stretches) {
      const end = start + length(stretch.text), node = stretch.status ? mark(stretch) : stretch.text;
      if (stretch.status) Object.assign(node.dataset, { field, start, end });
      text.append(node);
      start = end;
    }
    return text;
  }

  // Tab stops at one mark only, since a report can have a hundred. The mark in focus shows its note.
  function walkable(texts, options) {
    const marks = [...texts.querySelectorAll("mark")], note = make("span", "case-note");
    note.setAttribute("aria-hidden", "true"); // a screen reader has it from the mark's title
    marks.forEach((node, place) => {
      node.tabIndex = place ? -1 : 0;
      node.addEventListener("focus", () => {
        const box = texts.getBoundingClientRect();
        note.textContent = node.title.replaceAll("_", " ");
        note.style.top = `${node.getBoundingClientRect().bottom - box.top + 4}px`;
      });
      // Chromium drops a selection that is dragged from the edge of something that takes the focus.
      node.addEventListener("pointerdown", () => {
        node.removeAttribute("tabindex");
        document.addEventListener("pointerup", () => {
          node.tabIndex = place ? -1 : 0;
          if (window.getSelection().isCollapsed) node.focus();
        }, { once: true });
      });
      node.addEventListener("blur", () => note.replaceChildren());
      node.addEventListener("keydown", (event) => {
        const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
        if (options.arrows === false || !isPlain || !STEPS[event.key]) return;
        event.preventDefault();
        event.stopPropagation();
        marks[place + STEPS[event.key]]?.focus();
      });
    });
    texts.append(note);
    return texts;
  }

  function legend(options) {
    const keys = options.arrows === false ? "" : ", or Tab to one and use ← and →,";
    return make("p", "case-legend", make("span", "finding present", "Bold"), " findings count. The others say why not. ",
      make("span", "case-hint", `Click a mark${keys} for its term and cue.`));
  }

  return (view, options) => {
    const coded = view.coded.flatMap((term, place) => [place ? "; " : "", marked("span", "coded", [term])]);
    const narrative = view.narrative.length
      ? marked("p", "narrative", view.narrative) : make("p", "case-none", "This report has no narrative.");
    return walkable(make("div", "case-texts",
      section("narrative", "Narrative", narrative),
      view.laboratory.length ? section("laboratory", "Laboratory", marked("p", "laboratory", view.laboratory)) : null,
      coded.length ? section("coded", "Coded terms", make("p", "", ...coded)) : null,
      view.definition ? legend(options) : null), options);
  };
})();
