// Starts the review page, and ties its controls to what they do. state.js says what the page knows.
import { listFindings, setCorrecting } from "./correcting.js";
import { decide } from "./deciding.js";
import { exportEveryone, openExport, openOverview } from "./dialogs.js";
import { $, $$, onChoice, refuse } from "./dom.js";
import { keepDraft } from "./drafts.js";
import { untilAnswered, watchServer } from "./jobs.js";
import { onKey } from "./keys.js";
import { setUpMissedTerms } from "./missed.js";
import { followAddress, show, undo } from "./moving.js";
import { toggleSettling } from "./settling.js";
import { drawState, hindrance, markUnseen, pending, state } from "./state.js";

const toReport = () => $("#reading").focus({ preventScroll: true });

function setUpDefinitions() {
  const list = $("#definition"), { definitions } = state.about;
  list.append(...definitions.map(([name, levelled]) => new Option(`${name} (${levelled} proposed)`, name)));
  [state.definition] = definitions.reduce((busiest, each) => (each[1] > busiest[1] ? each : busiest));
  onChoice(list, () => {
    if (list.value !== state.definition) show({ definition: list.value });
    toReport();
  }, () => `Enter opens ${list.value}. Esc stays with ${state.definition}.`);
  list.onblur = () => { if (!pending("move")) list.value = state.definition; };
}

function setUpAnswer() {
  for (const button of $$("[data-decision]")) {
    button.onclick = (event) => event.detail < 2 && decide(button.dataset.decision);
  }
  for (const radio of $$("#levels input")) {
    radio.onclick = (event) => {
      const why = hindrance();
      if (!why) return;
      event.preventDefault();
      refuse(`The level was not set: ${why}.`);
    };
    radio.onchange = keepDraft;
  }
  // After a click ↓ is meant for the text. One who came by Tab keeps the arrows.
  $("#levels").onclick = (event) => { if (event.detail) toReport(); };
  $("#note").oninput = keepDraft;
}

function setUpDialogs() {
  let uncovered = state.shown; // the last report that was drawn with no dialog over it
  document.addEventListener("drawn", () => { if (!$("dialog[open]")) uncovered = state.shown; });
  for (const dialog of $$("dialog")) {
    dialog.addEventListener("close", () => {
      if ($("dialog[open]")) return;
      if (uncovered !== state.shown) markUnseen();
      uncovered = state.shown;
      drawState();
    });
  }
  for (const button of $$("dialog .close")) button.onclick = () => button.closest("dialog").close();
  $("#open-overview").onclick = openOverview;
  $("#open-export").onclick = openExport;
  $("#export-everyone").onclick = exportEveryone;
  $("#open-help").onclick = () => $("#help").showModal();
}

state.about = await untilAnswered("/api/about");
$("#reviewer").textContent = `Reviewer: ${state.about.reviewer}`;
$("#caution").textContent = state.about.caution;
setUpDefinitions();
setUpAnswer();
setUpDialogs();
setUpMissedTerms();
printsCase(() => state.shown?.view ?? null);
$("#undo").onclick = (event) => event.detail < 2 && undo();
$("#queue").onclick = () => show();
$("#settle").onclick = toggleSettling;
$("#open-correcting").onclick = () => setCorrecting(!state.correcting);
document.addEventListener("keydown", onKey, { capture: true });
document.addEventListener("focusin", drawState);
document.addEventListener("focusout", () => setTimeout(drawState));
document.addEventListener("drawn", ({ detail }) => listFindings(detail));
document.addEventListener("wanted", ({ detail }) => show(detail));
window.addEventListener("popstate", followAddress);
window.addEventListener("beforeunload", (event) => {
  if (pending("answer") || pending("correct")) event.preventDefault();
});
followAddress();
watchServer();
