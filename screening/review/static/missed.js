// Adding a missed term, on the very words that were selected, or typed and then picked from their places.
import { correct, statusOptions } from "./correcting.js";
import { $, refuse } from "./dom.js";
import { pending, state } from "./state.js";

const CONTEXT = 18; // characters on each side
let places = []; // each is { field, start, words }, with start in code points

const textOf = (field) => state.shown.view[field].map((stretch) => stretch.text).join("");

function placesOf(words) {
  const escaped = words.split(/\s+/).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const pattern = new RegExp(`(?<!\\p{L})${escaped.join("\\s+")}`, "giu"); // from the start of a word
  const inTexts = ["narrative", "laboratory"].flatMap((field) => {
    const text = textOf(field);
    return [...text.matchAll(pattern)].map((match) =>
      ({ field, start: [...text.slice(0, match.index)].length, words: match[0] }));
  });
  const coded = state.shown.view.coded.filter(({ text }) => text.match(pattern));
  return [...inTexts, ...coded.map(({ text }) => ({ field: "coded", start: 0, words: text }))];
}

function inContext({ field, start, words }) {
  if (field === "coded") return `Coded term: ${words}`;
  const letters = [...textOf(field)], end = start + [...words].length;
  const before = letters.slice(Math.max(start - CONTEXT, 0), start).join("");
  return `${field === "laboratory" ? "Laboratory: " : ""}…${before}[${words}]${letters.slice(end, end + CONTEXT).join("")}…`;
}

function offer(found) {
  places = found;
  const options = places.map((place, number) => new Option(inContext(place), number));
  if (places.length > 1) options.unshift(new Option(`Which of ${places.length} places?`, ""));
  $("#add-place").replaceChildren(...options);
  $("#add-place").hidden = $("#add-place").disabled = !places.length;
}

function clear() {
  $("#add").reset();
  offer([]);
}

function takeSelection() {
  const selected = !document.activeElement.matches("input") && selectedWords();
  if (!selected) return;
  $("#add-words").value = selected.words;
  offer([selected]);
}

function submit(event) {
  event.preventDefault();
  if (pending("correct")) return refuse("The term was not added: a correction is still being saved.");
  const typed = $("#add-words").value, where = places[$("#add-place").value] ?? { words: typed };
  correct({ term: $("#add-term").value, status: $("#add-status").value, ...where }, () => {
    if ($("#add-words").value === typed) clear();
  });
}

export function setUpMissedTerms() {
  $("#add-status").append(...statusOptions(state.about.statuses.filter((status) => status !== "misread")));
  $("#add").onsubmit = submit;
  $("#add-words").oninput = ({ target }) => offer(state.shown && target.value.trim() ? placesOf(target.value.trim()) : []);
  document.addEventListener("selectionchange", takeSelection);
  document.addEventListener("drawn", ({ detail: { terms, isNew } }) => {
    if (!isNew) return;
    $("#add-term").replaceChildren(new Option("Choose a term…", ""), ...terms.map((term) => new Option(...term)));
    clear();
  });
}
