// Going to another report: by id, by the queue, by the address, or by undoing.
import { readAddress, writeAddress } from "./address.js";
import { $, inWords, say } from "./dom.js";
import { restoreDraft } from "./drafts.js";
import { addJob, ask, Refusal } from "./jobs.js";
import { draw } from "./screen.js";
import { markUnseen, noteFinished, state } from "./state.js";

export const onScreen = () => (state.shown ? `Report ${state.shown.key.report_id} is on screen.` : "The queue is empty.");

function move(job) {
  // After a failure the old report is still there, and keys typed ahead were not meant for it.
  function onFailure() {
    markUnseen();
    $("#definition").value = state.definition;
    if (state.shown) writeAddress(true);
  }
  addJob({ kind: "move", label: "Opening…", onFailure, ...job });
}

// With no report_id, the next in the queue.
export function show(wanted = {}) {
  move({
    async run() {
      const answer = await ask("show", wanted);
      await noteFinished();
      draw(answer, { revealed: Boolean(wanted.reveal) });
      say(onScreen());
    },
  });
}

export function followAddress() {
  const { definition, report_id } = readAddress();
  const isKnown = state.about.definitions.some(([name]) => name === definition);
  const wanted = isKnown ? { definition } : {};
  move({
    async run() {
      let missing = definition && !isKnown ? `This review has no definition '${definition}'.` : "";
      const answer = await ask("show", { ...wanted, report_id }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        missing = error.message;
        return ask("show", wanted);
      });
      await noteFinished();
      const isFirst = !state.shown;
      draw(answer, { replace: true });
      if (missing) say(`${missing} ${onScreen()}`, "refused");
      else if (!isFirst) say(onScreen());
    },
  });
}

export function undo() {
  move({
    label: "Undoing…",
    isUndo: true,
    async run() {
      const answer = await ask("undo"), { undone } = answer;
      await noteFinished();
      const elsewhere = answer.definition === state.definition ? "" : ` under ${answer.definition}`;
      draw(answer);
      const { earlier } = state.shown, stands = undone.action === "decide" && earlier && !earlier.changed;
      if (undone.action === "decide" && !stands) restoreDraft(undone); // the note need not be typed again
      const what = { decide: `“${undone.decision}”`, settle: "the settlement", correct: "a correction" }[undone.action];
      say(`Undone: ${what} on report ${undone.report_id}${elsewhere}.` +
        (stands ? ` Your earlier “${inWords(earlier)}” stands; Z again undoes what came before.` : ""));
    },
  });
}
