// Small helpers for the page. As in case.js, text enters it only as text nodes.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export const quiet = (text) => element("p", { className: "quiet" }, text);
export const inWords = ({ decision, final_level }) => (final_level ? `${decision}, level ${final_level}` : decision);
export const localTime = (at) => new Date(at).toLocaleString(undefined,
  { year: "numeric", month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });

export function table(heads, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, row("th", heads), ...rows.map((cells) => row("td", cells)));
}

export function say(text, kind = "") {
  $("#message").textContent = text;
  $("#message").className = kind;
}

export const refuse = (text) => say(text, "refused");

// Gives the name of the choice, or "" for Esc. No button has the focus, so a stray Enter or space chooses nothing.
export function question(title, lines, choices) {
  const dialog = $("#question");
  $("#question-title").textContent = title;
  $("#question-text").replaceChildren(...lines.map((line) => element("p", {}, line)));
  $("#question form").replaceChildren(...Object.entries(choices).map(([value, label]) =>
    element("button", { value }, label)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => { dialog.onclose = () => resolve(dialog.returnValue); });
}

// A list reports a change at each step of the keyboard. Here only Enter, or a choice with the mouse, is a choice.
export function onChoice(select, choose, hint) {
  let stepping = false;
  select.addEventListener("pointerdown", () => { stepping = false; });
  select.addEventListener("keydown", (event) => {
    stepping = event.key !== "Enter";
    if (stepping) return;
    event.preventDefault();
    choose();
  });
  select.addEventListener("change", () => (stepping ? say(hint()) : choose()));
}
