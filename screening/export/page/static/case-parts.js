// What the parts of a case are built from. Text enters the page only as text nodes, so it can never become markup.
"use strict";

const caseParts = {
  // A child that is null or "" is left out.
  make(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className) node.className = className;
    node.append(...children.filter((child) => child !== null && child !== ""));
    return node;
  },

  section: (name, title, ...children) =>
    caseParts.make("section", `case-${name}`, caseParts.make("h3", "", title), ...children),

  // One entry of a list of facts.
  pair: (name, value, className = "") =>
    caseParts.make("div", className, caseParts.make("dt", "", name), caseParts.make("dd", "", value)),

  // Paper cannot be clicked, so there it is open.
  folded(summary, content, options) {
    const node = caseParts.make("details", "", caseParts.make("summary", "", ...summary), content);
    node.open = Boolean(options.paper);
    return node;
  },

  mark({ text, status, note }) {
    const node = caseParts.make("mark", `finding ${status}`, text);
    node.title = note;
    if (note.includes("(corrected)")) node.classList.add("corrected");
    return node;
  },

  // As Python counts: JavaScript's own length counts an emoji twice.
  length: (text) => [...text].length,
};
