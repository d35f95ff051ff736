// The list of findings, in which each can be given another status.
import { $, $$, element, onChoice, refuse, say } from "./dom.js";
import { addJob, ask } from "./jobs.js";
import { redraw } from "./screen.js";
import { drawState, hindrance, state } from "./state.js";

export const statusOptions = (statuses) => statuses.map((status) => new Option(status, status));
let lastFocused = null; // in the panel, to return to from a mark

export function correct(correction, onSaved = () => {}) {
  const why = hindrance();
  if (why) {
    listFindings();
    return refuse(`The correction was not made: ${why}.`);
  }
  const { key } = state.shown;
  const words = correction.words || $("#add-term").selectedOptions[0].text;
  addJob({
    kind: "correct",
    label: `Saving a correction to ${key.report_id}…`,
    failure: "The correction was not saved.",
    onFailure: listFindings,
    async run() {
      redraw(await ask("correct", { ...key, reveal: state.revealed, ...correction }));
      onSaved();
      say(`Saved: a correction to report ${key.report_id}, “${words}” ${correction.status}.`);
    },
  });
}

function markOf({ field, start, end, words }) {
  const holds = field === "coded" ? (mark) => mark.textContent === words
    : ({ dataset }) => start < end && Number(dataset.start) <= start && start < Number(dataset.end);
  return $$("#case mark[data-field]").find((mark) => mark.dataset.field === field && holds(mark));
}

function pointAt(mark) {
  for (const each of $$("#case .pointed")) each.classList.remove("pointed");
  mark?.classList.add("pointed");
}

function statusList({ field, start, words, status }, number) {
  const select = element("select", { name: `${field} ${start} ${words}` }, ...statusOptions(state.about.statuses));
  select.setAttribute("aria-label", `Status of “${words}”`);
  select.setAttribute("aria-describedby", `finding-${number}`);
  select.value = select.dataset.sent = status;
  select.onblur = () => {
    if (select.value === select.dataset.sent) return;
    select.dataset.sent = select.value;
    correct({ field, start, words, status: select.value });
  };
  onChoice(select, select.onblur, () => `Not saved yet: “${words}” ${select.value}. Enter saves it, and so does leaving the list.`);
  return select;
}

function row(finding, number) {
  const { field, words, before, after, status, terms, corrected } = finding, mark = markOf(finding);
  const quote = [before, element("span", { className: `finding ${status}` }, words), after];
  const goToMark = () => { mark.scrollIntoView({ block: "center" }); mark.focus(); pointAt(mark); };
  const link = mark
    ? element("button", { className: "quote", name: `to ${number}`, title: "Show in the report", onclick: goToMark }, ...quote)
    : element("span", {}, ...quote);
  const about = [terms.join("; "), field !== "narrative" && field, corrected && "corrected"].filter(Boolean).join(" · ");
  const item = element("li", {},
    element("div", { id: `finding-${number}` }, link, element("small", { className: "quiet" }, about)),
    statusList(finding, number));
  item.addEventListener("focusin", ({ target }) => { lastFocused = target; pointAt(mark); });
  return item;
}

// The focus, and a status that is still being chosen, outlast the redrawing.
export function listFindings({ isNew = false } = {}) {
  const focused = $("#findings").contains(document.activeElement) ? document.activeElement : null;
  if (focused) focused.onblur = null;
  const rows = (state.shown?.findings ?? []).map(row);
  if (!rows.length) rows.push(element("li", { className: "quiet" }, "None of this definition's terms was found."));
  $("#findings").replaceChildren(...rows);
  if (!focused) return;
  const again = isNew ? null : $$("#findings [name]").find((each) => each.name === focused.name);
  if (again && focused.matches("select") && focused.value !== focused.dataset.sent) again.value = focused.value;
  (again ?? $("#correcting-title")).focus();
}

export function focusPanel() {
  (lastFocused?.isConnected ? lastFocused : $("#correcting-title")).focus();
}

export function setCorrecting(correcting) {
  $("#reading").focus({ preventScroll: true }); // first, so that a status that was being chosen is saved
  state.correcting = correcting;
  lastFocused = null;
  pointAt(null);
  drawState();
  if (correcting) focusPanel();
}
