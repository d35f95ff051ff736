// The list of reports: filter, sort, and open one. Only the first rows are drawn, which keeps a long list quick.

const STEP = 100, UNRANKED = "/"; // no definition's name can hold a slash
const several = new Set(rows.map((row) => row.definition)).size > 1;
const reviewWords = (row) => [row.decision, row.review_state].filter((word) => word && word !== "decided");
const brief = (vaccine) => vaccine.replace(/^(.+) \((\1 .*)\)$/, "$2"); // VAERS: "COVID19 (COVID19 (MODERNA))"
const number = (key, digits) => ({ value: (row) => row[key], text: (value) => value.toFixed(digits), numeric: true,
  descending: true, key });
const COLUMNS = [
  { name: "Report", value: (row) => row.report.report_id },
  { name: "Proposed level", value: (row) => Number(row.level) || null, badge: true },
  { name: "Score", ...number("score", 3) },
  { name: "Triage", ...number("triage_points", 1) },
  data.order === "model_score" && { name: "Model", ...number("model_score", 3) },
  { name: "Age", value: (row) => row.report.facts.age, text: (age) => String(+age.toFixed(1)), numeric: true },
  { name: "Onset", value: (row) => row.onset_days, text: (_, row) => row.onset.split(",")[0] },
  { name: "Vaccine", value: (row) => row.report.facts.vaccines.map(brief).join("; ") || null, wide: true },
  { name: "Serious", value: (row) => (row.report.facts.serious.length ? "yes" : null) },
  data.reviewed && { name: "Decision", value: (row) => reviewWords(row).join(", ") || null },
].filter(Boolean);

const table = document.querySelector("#list table");
const ranked = COLUMNS.find((column) => column.key === data.order);
const inRankOrder = sorted(rows, ranked, true);
const state = { column: ranked, descending: true, shown: [], open: null };

function passing() {
  const [definition, level, vaccine, review] = ["definition", "level", "vaccine", "review"].map((id) => byId(id).value);
  const words = (byId("search").value.toLowerCase().match(/"[^"]+"|[^\s"]+/g) ?? []).map((w) => w.replaceAll('"', ""));
  const serious = byId("serious").checked;
  return inRankOrder.filter((row) =>
    (!definition || (definition === UNRANKED ? row.listed_because : row.definition === definition))
    && (!level || level.includes(row.level || "0"))
    && (!vaccine || row.report.facts.vaccines.includes(vaccine))
    && (!review || (row.decision || "undecided") === review || row.review_state === review)
    && (!serious || row.report.facts.serious.length)
    && (!words.length || mentions(row, words)));
}

// What is not known comes last either way. Ties keep the order of the ranking.
function sorted(list, { value }, descending) {
  const collator = new Intl.Collator("en", { numeric: true }), sign = descending ? -1 : 1;
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  return list.map((row) => [value(row), row])
    .sort(([a], [b]) => (a === null || b === null ? (a === null) - (b === null) : sign * compare(a, b)))
    .map(([, row]) => row);
}

function cell(column, row) {
  const value = column.value(row), text = value === null ? "" : (column.text ?? String)(value, row);
  const content = column.badge && value ? element("span", `case-level level-${value}`, text) : text;
  const node = element("td", column.numeric ? "numeric" : column.wide ? "wide" : "", content);
  if (column.wide) node.title = text;
  return node;
}

function drawMore() {
  const from = table.tBodies.length;
  table.append(...state.shown.slice(from, from + STEP).map((row, place) => {
    const why = [row.listed_because && `Listed because: ${row.listed_because}`, row.reason].filter(Boolean).join(". ");
    const note = element("td", "why", several && row.title ? element("b", "", `${row.title} `) : "", why);
    note.title = why;
    note.colSpan = COLUMNS.length;
    const body = element("tbody", "", element("tr", "", ...COLUMNS.map((column) => cell(column, row))),
      element("tr", "", note));
    body.onclick = () => openRow(from + place);
    return body;
  }));
  byId("more").hidden = table.tBodies.length >= state.shown.length;
}

function openRow(place) {
  while (place >= table.tBodies.length && place < state.shown.length) drawMore();
  state.open = state.shown[place] ?? null;
  table.querySelector("[aria-current]")?.removeAttribute("aria-current");
  table.tBodies[place]?.setAttribute("aria-current", "true");
  byId("open").replaceChildren(state.open ? renderCase(unpack(state.open)) : "No report passes these filters.");
  byId("open").scrollTop = 0;
  byId("print").disabled = !state.open;
}

function refresh() {
  state.shown = sorted(passing(), state.column, state.descending);
  const reports = new Set(state.shown.map((row) => row.report)).size;
  byId("count").value = plural(reports, "report") + (several ? ` in ${plural(state.shown.length, "row")}` : "");
  for (const column of COLUMNS) {
    column.head.setAttribute("aria-sort", column !== state.column ? "none" : state.descending ? "descending" : "ascending");
  }
  table.replaceChildren(table.tHead);
  byId("list").scrollTop = 0;
  drawMore();
  openRow(0);
  if (document.body.dataset.tab === "charts") drawCharts(state.shown);
}

function offer(id, values, nameOf = String) {
  const counts = [...tally(values)].sort(([a], [b]) => nameOf(a).localeCompare(nameOf(b)));
  byId(id).append(...counts.map(([value, count]) => new Option(`${nameOf(value)} (${thousands(count)})`, value)));
}

function showTab(tab) {
  document.body.dataset.tab = tab;
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.dataset.tab === tab);
  }
  if (tab === "charts") drawCharts(state.shown);
}

function step(event) {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move || event.target.matches("select") || document.body.dataset.tab !== "reports") return;
  const place = state.shown.indexOf(state.open) + move;
  if (!state.shown[place]) return;
  event.preventDefault();
  openRow(place);
  table.tBodies[place].scrollIntoView({ block: "nearest" });
}

for (const column of COLUMNS) {
  column.head = element("th", column.numeric ? "numeric" : "", element("button", "", column.name));
  column.head.onclick = () => {
    state.descending = column === state.column ? !state.descending : Boolean(column.descending);
    state.column = column;
    refresh();
  };
  table.tHead.rows[0].append(column.head);
}
const unranked = "Unmatched, but serious or no text"
  + (rows.some((row) => row.report.facts.not_english) ? "; or not English" : "");
const titles = new Map(rows.map((row) => [row.definition, row.title])).set(UNRANKED, unranked);
offer("definition", rows.flatMap((row) => [row.definition, row.listed_because && UNRANKED].filter(Boolean)),
  (name) => titles.get(name));
offer("vaccine", Object.values(data.reports).flatMap((report) => report.facts.vaccines));
offer("review", rows.flatMap((row) => [...new Set([row.decision || "undecided", row.review_state])].filter(Boolean)));
byId("review").hidden = !data.reviewed;
document.body.classList.toggle("reviewed", data.reviewed);
byId("filters").oninput = refresh;
byId("more").onclick = drawMore;
byId("print").onclick = () => window.print();
for (const button of document.querySelectorAll("nav button")) button.onclick = () => showTab(button.dataset.tab);
document.addEventListener("keydown", step);
printsCase(() => (state.open && document.body.dataset.tab === "reports" ? unpack(state.open) : null));
refresh();
