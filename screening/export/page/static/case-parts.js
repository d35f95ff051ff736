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

  // As Python counts: JavaScript's own length counts an emoji twice.
  length: (text) => [...text].length,
};
