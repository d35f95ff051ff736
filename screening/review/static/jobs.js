// Work for the server is done one job at a time, in the order of the keys. Nothing is called saved until it says so.
import { $, say } from "./dom.js";
import { drawState, pause, state } from "./state.js";

const PATIENCE = 10_000; // ms to wait for an answer
const RETRY = 700;
const HEARTBEAT = 3000;

// The server answered, and the answer was no.
export class Refusal extends Error {
  constructor(answer) {
    super(answer.error);
    this.newer = answer.newer;
  }
}

async function attempt(path, options) {
  const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  $("#offline").hidden = Boolean(response);
  if (response && !response.ok) throw new Refusal(answer ?? { error: `The server failed (${response.status}).` });
  return answer;
}

export async function untilAnswered(path, options = {}) {
  let answer = await attempt(path, options);
  while (!answer) {
    say("Not confirmed: aefi review does not answer. Trying again; nothing will be saved twice.", "error");
    await pause(RETRY);
    answer = await attempt(path, options);
    if (answer) say("");
  }
  return answer;
}

// A request keeps its name until it succeeds, and the store takes each name once. So a retry is always safe.
let unconfirmed = null;

export async function ask(action, fields = {}) {
  const { reviewer, review } = state.about;
  const body = { definition: state.definition, reviewer, review, ...fields };
  const meaning = JSON.stringify([action, body]);
  if (unconfirmed?.meaning !== meaning) unconfirmed = { meaning, request: crypto.randomUUID() };
  const answer = await untilAnswered(`/api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, request: unconfirmed.request }),
  });
  unconfirmed = null;
  return answer;
}

// `kind` is answer, correct, move or look. `label` shows while it runs, and `failure` begins the message if it fails.
export function addJob(job) {
  state.jobs.push(job);
  if (state.jobs.length === 1) runJobs();
}

async function runJobs() {
  while (state.jobs.length) {
    const [job] = state.jobs;
    drawState();
    try {
      await job.run(job);
      state.jobs.shift();
    } catch (error) {
      // Later jobs took this one for granted: a Z after a failed save would undo something else.
      const dropped = state.jobs.splice(0).slice(1);
      const rest = dropped.length ? " What you asked for after it was not done." : "";
      say(`${job.failure ?? ""} ${error.message}${rest}`.trim(), "error");
      for (const each of [job, ...dropped]) each.onFailure?.();
      if (!(error instanceof Refusal)) reportError(error);
    }
  }
  drawState();
}

export async function watchServer() {
  for (;;) {
    await pause(HEARTBEAT);
    if (!state.jobs.length) await attempt("/api/about").catch(() => null);
  }
}
