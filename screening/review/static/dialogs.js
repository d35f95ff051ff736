// The overview and the export. Each opens at once, so that the next key is the dialog's, and is filled in later.
import { $, $$, element, quiet, table } from "./dom.js";
import { addJob, ask } from "./jobs.js";
import { show } from "./moving.js";
import { agreesToReveal } from "./settling.js";

const MOST = 200; // rows of a list, until all are asked for

function list(title, rows, draw, most = MOST) {
  const more = element("button", { onclick: () => section.replaceWith(list(title, rows, draw, Infinity)) }, "Show all");
  const section = element("section", {}, element("h3", {}, `${title} (${rows.length})`),
    rows.length ? draw(rows.slice(0, most)) : quiet("None."), rows.length > most && more);
  return section;
}

function drawOverview({ agreements, disputed, settled, unread, own }, reveal) {
  function link({ key, in_batch }) {
    if (!in_batch) return `${key.report_id} (not in this batch)`;
    const onclick = () => { $("#overview").close(); show({ ...key, reveal }); };
    return element("button", { onclick }, key.report_id);
  }
  const side = ({ reviewer, answer, note, action }) => element("div", {},
    action === "settle" ? `Settled by ${reviewer}: ` : `${reviewer}: `, element("b", {}, answer), note && ` — ${note}`);
  const decisions = (rows) => table(["Report", "Decision and note"],
    rows.map((each) => [link(each), element("div", {}, ...each.sides.map(side))]));
  const askToSee = async () => {
    if (await agreesToReveal("every report under this definition")) fillOverview(true);
  };
  const ids = (rows) => element("div", {}, ...rows.map(link),
    element("p", {}, element("button", { id: "reveal", onclick: askToSee }, "Show their answers…")));
  const kappas = agreements.map(({ first, second, reports, agreed, kappa }) =>
    [`${first} and ${second}`, String(reports), String(agreed), kappa?.toFixed(2) ?? "undefined: one answer only"]);
  return [
    element("h3", {}, "Agreement of first, blind answers"),
    kappas.length ? table(["Reviewers", "Both decided", "Agreed", "Cohen's kappa"], kappas)
      : quiet("No report has been decided blind by two reviewers yet."),
    list("Disagreements: open one to settle it", disputed, decisions),
    list("Settled", settled, decisions),
    list("Decided by others, not yet by you", unread, reveal ? decisions : ids),
    list("Your decisions", own, decisions),
  ];
}

function look(box, run) {
  box.replaceChildren("Loading…");
  addJob({ kind: "look", label: "Loading…", run, onFailure: () => box.replaceChildren($("#message").textContent) });
}

function fillOverview(reveal) {
  const box = $("#overview > div");
  $("#overview-title").focus();
  look(box, async () => box.replaceChildren(...drawOverview(await ask("overview", { reveal }), reveal)));
}

export function openOverview() {
  $("#overview").showModal();
  fillOverview(false);
}

function offerExports(query) {
  for (const link of $$("#export a")) link.search = query;
  $("#export-everyone").hidden = true;
}

export function openExport() {
  offerExports("");
  $("#export").showModal();
  look($("#withheld"), async () => {
    const { withheld } = await ask("withheld");
    $("#withheld").textContent = withheld
      ? `The files leave out ${withheld} of their answers, on reports that you have not decided.`
      : "The files hold every reviewer's answers.";
    $("#export-everyone").hidden = !withheld;
  });
}

export async function exportEveryone() {
  if (!await agreesToReveal("every report in the store, under every definition")) return;
  look($("#withheld"), async () => {
    await ask("reveal");
    offerExports("everyone");
    $("#withheld").textContent = "The files now hold every reviewer's answers.";
    $("#export a").focus();
  });
}
