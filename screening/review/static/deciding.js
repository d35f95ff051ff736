// Saving an answer. The report stays on screen until that is done, so a level or note that follows still belongs to it.
import { drawBanners } from "./banners.js";
import { $, inWords, localTime, question, refuse, say } from "./dom.js";
import { draft, dropDraft, keepDraft, same } from "./drafts.js";
import { addJob, ask, Refusal } from "./jobs.js";
import { onScreen } from "./moving.js";
import { draw, drawProgress, redraw } from "./screen.js";
import { drawState, hindrance, noteFinished, pause, pending, state } from "./state.js";

const LINGER = 450; // ms from the key until the next report, however quick the save: time for a T or a level

// The id of the answer that this one is meant to replace, or 0. The store refuses it if another stands by now.
function seenAnswer() {
  const { answers, earlier } = state.shown;
  if (state.settling) return answers.at(-1).id;
  return earlier && !earlier.changed ? earlier.id : 0;
}

// Gives what to send instead, or null to keep the newer answer.
async function resolveConflict(mine, newer) {
  await noteFinished();
  const withNote = (answer) => `“${inWords(answer)}”${answer.note ? `, with the note “${answer.note}”` : ""}`;
  const who = newer.reviewer === state.about.reviewer ? "You, in another tab or a workbook," : newer.reviewer;
  const hasOtherNote = newer.note && newer.note !== mine.note.trim();
  const own = { keep: "Keep the saved answer", replace: "Replace it", ...(hasOtherNote && { join: "Replace it, and keep its note" }) };
  const choice = await question(`Report ${newer.report_id} was answered in the meantime`,
    [`${who} saved ${withNote(newer)} on ${localTime(newer.at)}.`, `This tab has ${withNote(mine)}, not yet saved.`],
    state.settling ? { keep: "Look at the answers again", replace: "Settle all the same" } : own);
  if (choice === "join") {
    $("#note").value = [newer.note, mine.note].filter(Boolean).join("; ");
    keepDraft();
  }
  return ["replace", "join"].includes(choice) ? { ...mine, ...draft(), seen: newer.id } : null;
}

// Gives the server's reply, or null if the reviewer chose to keep a newer answer.
async function send(action, answer) {
  try {
    return await ask(action, { ...state.shown.key, reveal: state.revealed, ...answer });
  } catch (error) {
    if (!(error instanceof Refusal && error.newer)) throw error;
    const again = await resolveConflict({ ...answer, ...draft() }, error.newer);
    return again && send(action, again);
  }
}

async function stay() {
  const answer = await ask("show", { ...state.shown.key, reveal: state.revealed });
  redraw(answer);
  keepDraft();
}

function showSaved(reply) {
  const { saved } = reply;
  if (saved.action === "decide") state.shown.earlier = { ...saved, changed: false };
  if (same(draft(), saved)) dropDraft();
  else keepDraft();
  drawProgress(reply);
  const text = `${saved.action === "settle" ? "Settled" : "Saved"}: report ${saved.report_id}, ${inWords(saved)}.`;
  return saved.note ? `${text} Note: “${saved.note}”` : text;
}

async function save(job, action, first) {
  const id = state.shown.key.report_id, { label } = job;
  const relabel = (text) => { job.label = text; drawState(); };
  const undoWaits = () => state.jobs.some((each) => each.isUndo);
  let answer = { ...first, seen: seenAnswer() }, reply, message;
  do {
    relabel(label);
    reply = await send(action, answer);
    if (!reply) {
      await stay();
      throw new Refusal({ error: "What was there is kept. Your note and level stay here as a draft." });
    }
    message = showSaved(reply);
    job.failure = `Report ${id} is saved as “${inWords(reply.saved)}”, but your change to it is not.`;
    relabel(`Saved ${id}: ${inWords(reply.saved)}`);
    await job.lingered;
    await noteFinished();
    answer = { ...answer, ...draft(), seen: reply.saved.id };
  } while (!same(answer, reply.saved) && !undoWaits());

  if (action === "settle") draw(reply, { revealed: state.revealed });
  else if (state.correcting || pending("correct") || pending("move")) drawBanners();
  else {
    draw(reply);
    message += ` ${onScreen()}`;
  }
  say(job.ignored ? `${message} ${job.ignored}` : message, job.ignored ? "refused" : "");
}

export function decide(decision) {
  const saving = state.jobs.find((job) => job.kind === "answer");
  if (saving) {
    saving.ignored = `A further “${decision}”, pressed during the save, did nothing.`;
    return refuse(`“${decision}” did nothing: report ${state.shown.key.report_id} is still being saved. Z undoes it.`);
  }
  const why = hindrance();
  if (why) return refuse(`“${decision}” did nothing: ${why}.`);
  const id = state.shown.key.report_id, action = state.settling ? "settle" : "decide", answer = { decision, ...draft() };
  state.correcting = false;
  $("#reading").focus({ preventScroll: true });
  say("");
  addJob({
    kind: "answer",
    label: `Saving ${id}: ${decision}…`,
    failure: `Not saved: report ${id}.`,
    lingered: pause(LINGER),
    run: (job) => save(job, action, answer),
    onFailure: drawBanners,
  });
  drawState();
}
