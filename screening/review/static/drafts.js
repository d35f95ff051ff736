// A note and level that are not yet saved. Only they and the report's id go into the browser's storage.
import { $, $$ } from "./dom.js";
import { state } from "./state.js";

const BLANK = { note: "", final_level: "" };
// This tab's own draft comes first, so that two tabs do not swap notes. The shared one outlives the tab.
const STORAGES = ["sessionStorage", "localStorage"];
const inMemory = new Map(); // for a browser whose storage is full or turned off

// The text's hash is left out: a note must not vanish because a follow-up came in.
const name = () => JSON.stringify([state.about.review, state.definition, state.shown.key.report_id, state.settling]);
const stored = () => (state.settling ? null : state.shown.earlier) ?? BLANK;

// A note from a workbook may have several lines, which the box would run together.
const oneLine = (note) => note.trim().replace(/\s*[\r\n]\s*/g, " ");

function inStorages(use) {
  return STORAGES.map((storage) => {
    try {
      return use(window[storage]);
    } catch {
      return null;
    }
  });
}

function read() {
  const text = inMemory.get(name()) ?? inStorages((storage) => storage.getItem(name())).find(Boolean);
  return text ? JSON.parse(text) : null;
}

export const draft = () => ({ note: $("#note").value, final_level: $("#levels :checked").value });
export const same = (one, other) => oneLine(one.note) === oneLine(other.note) && one.final_level === other.final_level;

export function keepDraft() {
  if (!state.shown) return;
  if (same(draft(), stored())) return dropDraft();
  const text = JSON.stringify(draft());
  inMemory.set(name(), text);
  inStorages((storage) => storage.setItem(name(), text));
}

// Another tab's different draft is left alone.
export function dropDraft() {
  const text = inMemory.get(name());
  inMemory.delete(name());
  inStorages((storage) => storage.getItem(name()) === text && storage.removeItem(name()));
}

// The draft if there is one, else what was just undone, else the reviewer's stored answer.
export function restoreDraft(undone = null) {
  const kept = state.shown && read();
  const { note, final_level } = kept ?? undone ?? (state.shown ? stored() : BLANK);
  $("#note").value = kept ? note : oneLine(note);
  for (const radio of $$("#levels input")) radio.checked = radio.value === final_level;
  if (kept) inMemory.set(name(), JSON.stringify(kept));
  else if (undone) keepDraft();
}
