// Small tools for drawing. Text enters the page only as text nodes.

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

const byId = (id) => document.getElementById(id);
const thousands = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${thousands(number)} ${noun}${number === 1 ? "" : "s"}`;
const unseen = (words) => element("span", "unseen", words); // for screen readers
const heading = (scope, ...children) => Object.assign(element("th", "", ...children), { scope });
const isShown = (node) => node.getClientRects().length > 0;

// Keeps the keyboard's place when the link that has it is drawn anew.
function redraw(parent, children) {
  const place = [...parent.querySelectorAll("a")].indexOf(document.activeElement);
  parent.replaceChildren(...children.filter(Boolean));
  if (place >= 0) parent.querySelectorAll("a")[place]?.focus();
}

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function grouped(values, keyOf) {
  const groups = new Map();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(value);
  }
  return groups;
}
