// The page's one state: which report is on screen, which mode has the keys, and what is being saved.
import { $ } from "./dom.js";

const GLANCE = 350; // ms. A key pressed sooner after a report appears was on its way before the report was seen.

export const state = {
  about: null, // the reviewer and the definitions
  definition: null,
  shown: null, // the report on screen, as the server gave it. Only screen.js puts another there.
  unseenUntil: 0,
  revealed: false, // the reviewer asked to see others' answers on it
  correcting: false,
  settling: false, // C, N and U give the agreed answer, not the reviewer's own
  jobs: [], // what was asked of the server, in order. The first is under way: see jobs.js.
};

// The focus has the last word, since that is where the browser sends a key.
export function mode() {
  if ($("dialog[open]")) return "dialog";
  const id = document.activeElement?.id;
  if (["note", "find", "definition"].includes(id)) return id;
  if (state.correcting) return "correcting";
  return state.settling ? "settling" : "deciding";
}

export const pending = (kind) => state.jobs.some((job) => job.kind === kind);
export const isUnseen = () => performance.now() < state.unseenUntil;

export function markUnseen() {
  state.unseenUntil = performance.now() + GLANCE;
}

// Why a key cannot act on the report on screen, or "" if it can.
export function hindrance() {
  if (pending("move")) return "another report is on its way";
  if (!state.shown) return "there is no report on screen";
  if (!isUnseen()) return "";
  markUnseen(); // so that a run of keys cannot outlast the wait
  return `report ${state.shown.key.report_id} had only just appeared. Read it, then press the key again`;
}

export const pause = (ms) => new Promise((resolve) => { setTimeout(resolve, ms); });

// The report on screen stays there while its note is being typed.
export async function noteFinished() {
  while (mode() === "note") await pause(30);
}

export function drawState() {
  const id = state.shown?.key.report_id ?? "";
  const modes = {
    deciding: "Keys: deciding",
    settling: `Keys: settling ${id} · Esc leaves`,
    correcting: "Keys: correcting · Esc leaves",
    note: `Keys: note on ${id} · Enter leaves`,
    find: "Keys: report id · Enter goes, Esc leaves",
    definition: "Keys: definitions · Enter opens, Esc leaves",
    dialog: "Keys: dialog · Esc closes",
  };
  $("#mode").textContent = modes[mode()];
  document.body.dataset.mode = mode();
  document.body.classList.toggle("settling", state.settling);
  const label = state.jobs[0]?.label ?? "";
  if ($("#saving").textContent !== label) $("#saving").textContent = label;
  $("#correcting").hidden = !state.correcting;
  $("#open-correcting").setAttribute("aria-expanded", state.correcting);
}
