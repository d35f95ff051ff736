// Puts the server's answer on the screen. Other parts of the page listen for "drawn" to follow it.
import { writeAddress } from "./address.js";
import { drawBanners } from "./banners.js";
import { $, $$ } from "./dom.js";
import { restoreDraft } from "./drafts.js";
import { drawState, markUnseen, mode, state } from "./state.js";

export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export function drawProgress({ counts, stopping, total }) {
  const done = counts.case + counts["not a case"] + counts.unsure;
  $("#progress").textContent = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} decided: ` +
    `${counts.case} case${counts.case === 1 ? "" : "s"}, ${counts["not a case"]} not, ${counts.unsure} unsure`;
  $("#stopping summary").textContent = stopping.message;
  $("#stopping p").textContent = stopping.assumptions;
  $("#stopping").classList.toggle("may-stop", stopping.may_stop);
}

export const isOnScreen = (answer) => answer.definition === state.definition &&
  answer.case?.key.report_id === state.shown?.key.report_id;

// The same report again, as after a correction. The draft and the place in the text stay.
export function redraw(answer, isNew = false) {
  const hadFocus = $("#case").contains(document.activeElement);
  state.shown = answer.case;
  drawProgress(answer);
  drawBanners();
  const open = (report_id) => tell("wanted", { report_id });
  $("#case").replaceChildren(state.shown
    ? renderCase(state.shown.view, { open }) : "Every report is decided. Press E to export, or A for disagreements.");
  if (hadFocus) $("#reading").focus({ preventScroll: true });
  tell("drawn", { terms: answer.terms, isNew });
}

export function draw(answer, { replace = false, revealed = false } = {}) {
  const isNew = !isOnScreen(answer);
  Object.assign(state, { definition: answer.definition, settling: false, revealed });
  redraw(answer, isNew);
  restoreDraft();
  writeAddress(replace);
  const id = state.shown?.key.report_id;
  if (mode() !== "definition") $("#definition").value = state.definition;
  $("#note").placeholder = id ? `Note on ${id} (T)` : "Note (T)";
  $("#note").readOnly = !id; // not disabled: T must still take the letters that follow it
  $("#reading").setAttribute("aria-label", id ? `Report ${id}` : "No report");
  for (const button of $$("[data-decision], #add button")) button.disabled = !id;
  if (isNew) {
    $("#reading").scrollTo(0, 0);
    window.scrollTo(0, 0);
    markUnseen(); // only now, since a long report takes time to lay out
  }
  // Taking the focus from a box or a list would turn the next letters into keys.
  if (mode() === "deciding") $("#reading").focus({ preventScroll: true });
  drawState();
}
