// What stands above a case: the reviewer's earlier answer and corrections, and other reviewers' answers.
import { $, element, inWords, localTime, table } from "./dom.js";
import { state } from "./state.js";

function notices({ earlier, before, view }) {
  const level = (each) => each.level || "none";
  const lines = [];
  if (earlier) {
    lines.push(`You decided “${inWords(earlier)}” on ${localTime(earlier.at)}. ` +
      (earlier.changed ? "The text has changed since." : "Q returns to the queue."));
  }
  if (before) {
    lines.push(`With your corrections: score ${before.score.toFixed(3)} → ${view.score.toFixed(3)}, ` +
      `proposed level ${level(before)} → ${level(view)}.`);
  }
  return lines.join("\n");
}

const isSettled = ({ answers }) => answers.some(({ action }) => action === "settle");
export const canSettle = (shown) => shown.disputed || isSettled(shown);

function headline(shown) {
  if (state.settling) return "Settling. Give the agreed level and a note, then press C, N or U. The answers below are kept.";
  if (shown.withheld) return "Another reviewer has answered. You will see how once you have decided.";
  if (shown.disputed) return "The reviewers disagree.";
  return isSettled(shown) ? "Settled. A reviewer who decides it again reopens it." : "Answers so far.";
}

function drawAnswers(shown) {
  const fromOthers = shown?.answers.some(({ reviewer }) => reviewer !== state.about.reviewer);
  $("#answers").hidden = !fromOthers && !shown?.withheld;
  if ($("#answers").hidden) return $("#answers div").replaceChildren();
  const rows = shown.answers.map((each) =>
    [each.action === "settle" ? `Settled by ${each.reviewer}` : each.reviewer, inWords(each), each.note, localTime(each.at)]);
  $("#answers div").replaceChildren(element("b", {}, headline(shown)),
    rows.length ? table(["Reviewer", "Answer", "Note", "When"], rows) : "");
  $("#answers").classList.toggle("withheld", Boolean(shown.withheld));
  $("#settle").hidden = !shown.withheld && !canSettle(shown);
  if (shown.withheld) $("#settle span").textContent = "Show now…";
  else $("#settle span").textContent = state.settling ? "Stop settling" : "Settle";
}

export function drawBanners() {
  $("#earlier").textContent = state.shown ? notices(state.shown) : "";
  $("#earlier").hidden = !$("#earlier").textContent;
  drawAnswers(state.shown);
}
