// Each key goes to the one mode that has the keys.
import { focusPanel, setCorrecting } from "./correcting.js";
import { $, $$, refuse } from "./dom.js";
import { show } from "./moving.js";
import { toggleSettling } from "./settling.js";
import { mode, state } from "./state.js";

let pressedIn = null; // where the key that may now be repeating went down

const isCharacter = (key) => key.length === 1 && key !== " ";

function leaveBox(event) {
  event.preventDefault();
  $("#reading").focus({ preventScroll: true });
}

function inNote(event) {
  if (["Enter", "Escape"].includes(event.key)) leaveBox(event);
}

function inFind(event) {
  const report_id = $("#find").value.trim();
  if (event.key === "Enter" && report_id) show({ report_id });
  if (!["Enter", "Escape"].includes(event.key)) return;
  $("#find").value = "";
  leaveBox(event);
}

function inDefinitions(event) {
  if (event.key === "Escape") leaveBox(event);
}

function whileCorrecting(event) {
  const { key, target } = event;
  if (key === "Escape") return setCorrecting(false);
  if (!isCharacter(key) || target.matches("#add :is(input, select)")) return;
  event.preventDefault(); // in a list of statuses, N would choose “negated”
  const letter = key.toUpperCase();
  if (letter === "Z") $("#undo").click();
  else if (letter !== "F") refuse(`${letter} does nothing while you correct findings. Esc returns to the decision keys.`);
  else if ($("#correcting").contains(target)) setCorrecting(false);
  else focusPanel();
}

function whileDeciding(event) {
  const { key } = event;
  if (key === "Escape") return state.settling ? toggleSettling() : leaveBox(event);
  if (!isCharacter(key)) return;
  event.preventDefault();
  const control = $$("[data-key]").find((each) => each.dataset.key === key.toLowerCase());
  if (!control) refuse(`${key.toUpperCase()} is not a key here. T starts a note, and ? lists the keys.`);
  else if (control.disabled) refuse(`${key.toUpperCase()} did nothing: there is no report on screen.`);
  else if (control.type === "text") control.focus();
  else control.click();
}

function inDialog({ key }) {
  if (isCharacter(key)) refuse(`${key.toUpperCase()} does nothing while a dialog is open. Esc closes it.`);
}

const MODES = {
  deciding: whileDeciding,
  settling: whileDeciding,
  correcting: whileCorrecting,
  note: inNote,
  find: inFind,
  definition: inDefinitions,
  dialog: inDialog,
};

// A held key acts once. It repeats only to move, or to type in the box in which it went down.
function mayRepeat({ key, target }) {
  if (["Enter", "Escape"].includes(key)) return false;
  if (key === " ") return !target.matches("button");
  return !isCharacter(key) || (target.matches("input:not([type=radio])") && pressedIn === target);
}

export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.repeat) {
    if (!mayRepeat(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    return;
  }
  pressedIn = event.target;
  MODES[mode()](event);
}
