// The counted findings by time. Steps are evenly spaced, so minutes and months read alike. It is a plain list
// underneath, which is what a screen reader gets.
"use strict";

const caseTimeline = (() => {
  const { make, section } = caseParts;
  const OUTSIDE = { before: "before the risk window", after: "after the risk window" };

  function step({ when, side, words }) {
    return make("li", when ? side : "undated", make("b", "", when || "day not known"), " ",
      make("span", "", words.join("; "), OUTSIDE[side] ? make("i", "", ` (${OUTSIDE[side]})`) : null));
  }

  return (view) => {
    if (!view.timeline.length) return null;
    const node = section("timeline", "Timeline", make("ol", "", ...view.timeline.map(step)));
    node.firstChild.append(" ", make("span", "case-aside", `from the vaccination. Risk window: ${view.risk_window}`));
    return node;
  };
})();
