// The list of pairs, and its filters.

// `by` is the column to sort by. A `wide` column gives way when a pair is open.
const COLUMNS = Object.fromEntries([
  { by: "vaccine", name: capital(DATA.exposure) },
  { by: "event", name: "Event" },
  { by: "observed", name: "Reports", figure: (pair) => thousands(pair.observed) },
  { by: "expected", name: "Expected", figure: (pair) => figure(pair.expected), wide: true },
  { by: "ic025", name: "IC025", figure: (pair) => signed(pair.ic025) },
  { by: "ebgm", name: "EBGM (90%)", figure: (pair) => interval(pair.ebgm, pair.eb05, pair.eb95), wide: true },
  { by: "adjusted_ror", name: "Adjusted ROR (95%)", wide: true,
    figure: (pair) => interval(pair.adjusted_ror, pair.adjusted_low, pair.adjusted_high) },
  { by: "first_signal", name: "First signal", wide: true },
  { by: "cluster", name: "Onset cluster", words: (pair) => pair.cluster.split(":")[0], wide: true },
  { by: "why", name: "Why", wide: true },
].filter(({ by }) => by in DATA.pairs).map((column) => [column.by, column]));

const pairList = (() => {
  const AT_ONCE = 200;
  const body = document.querySelector("#list tbody"), compare = new Intl.Collator("en", { numeric: true }).compare;
  let listed = [], first = 0;

  function placed(cell, column) {
    cell.dataset.column = column.by;
    cell.classList.toggle("figure", Boolean(column.figure));
    cell.classList.toggle("wide", Boolean(column.wide));
    return cell;
  }

  function line(pair) {
    const link = element("a", "", element("span", "mark", isSignal(pair) && "●"), pair.vaccine);
    link.setAttribute("aria-label", `${pair.vaccine} and ${pair.event}${isSignal(pair) ? ", a signal" : ""}`);
    const cells = Object.values(COLUMNS).map((column) => placed(column.by === "vaccine"
      ? heading("row", follows(link, opening(pair), focusIfHidden))
      : element("td", "", (column.figure ?? column.words)?.(pair) ?? pair[column.by]), column));
    return Object.assign(element("tr", "", ...cells), { onclick: () => link.click() });
  }

  const focusIfHidden = () => isShown(byId("list")) || byId("pane").focus();

  function head(column) {
    const button = element("button", "", column.name), cell = placed(heading("col", button), column);
    button.onclick = () => go({ sort: column.by, reverse: state.sort === column.by && !state.reverse ? "yes" : "" });
    return cell;
  }

  // Figures fall and words rise, and an empty cell is always last.
  function sorted(pairs) {
    const by = state.sort, way = state.reverse ? -1 : 1;
    for (const cell of document.querySelectorAll("#list thead th")) {
      const falls = Boolean(COLUMNS[cell.dataset.column].figure) !== Boolean(state.reverse);
      if (cell.dataset.column === by) cell.setAttribute("aria-sort", falls ? "descending" : "ascending");
      else cell.removeAttribute("aria-sort");
    }
    if (!by) return pairs;
    return pairs.toSorted((a, b) => (COLUMNS[by].figure ? way * (b[by] - a[by]) : !a[by] - !b[by] || way * compare(a[by], b[by])));
  }

  function showMore() {
    const from = first + body.rows.length;
    body.append(...listed.slice(from, from + AT_ONCE).map(line));
    const rest = listed.length - first - body.rows.length;
    byId("more").hidden = !rest;
    byId("more").textContent = `Show more (${thousands(rest)} not shown)`;
  }

  function startAt(place) {
    first = place;
    body.replaceChildren();
    byId("earlier").hidden = !first;
    showMore();
  }

  function fill(pairs) {
    listed = sorted(pairs);
    byId("empty").hidden = listed.length > 0;
    startAt(0);
  }

  // A pair far down a long list is reached without drawing all those before it.
  function lineAt(place) {
    if (place === first + body.rows.length) showMore();
    if (!body.rows[place - first]) startAt(place - (place % AT_ONCE));
    return body.rows[place - first];
  }

  const place = () => listed.findIndex(isOpen);

  function showOpen() {
    body.querySelector(".open")?.classList.remove("open");
    if (place() < 0) return;
    lineAt(place()).classList.add("open");
    lineAt(place()).scrollIntoView({ block: "nearest" });
  }

  document.querySelector("#list thead tr").append(...Object.values(COLUMNS).map(head));
  byId("more").onclick = showMore;
  byId("earlier").onclick = () => startAt(0);
  return {
    fill, showOpen, place, pairs: () => listed, placeOf: (row) => first + row.sectionRowIndex,
    focus: (at) => listed[at] && lineAt(at).querySelector("a").focus(),
  };
})();

function drawFilters(matches) {
  const signals = matches.filter(isSignal).length, others = matches.length - signals, isNarrowed = state.show === "signals";
  const links = [["signals", `Signals (${thousands(signals)})`], ["all", `All pairs (${thousands(matches.length)})`]];
  redraw(byId("show"), links.map(([show, words]) => {
    const link = follows(element("a", "", words), { show });
    link.setAttribute("aria-current", show === state.show);
    return link;
  }));
  byId("count").textContent = isNarrowed ? plural(signals, "signal") : plural(matches.length, "pair");
  const hidesSome = isNarrowed && others && matches.length < PAIRS.length;
  redraw(byId("elsewhere"), [hidesSome && follows(element("a", "", `and ${plural(others, "other pair")}`), { show: "all" })]);
  for (const name of Object.keys(NO_FILTERS)) {
    if (byId(name).value !== state[name]) byId(name).value = state[name];
    byId(name).closest("label")?.classList.toggle("chosen", Boolean(state[name]));
  }
}

for (const name of ["vaccine", "event"]) {
  byId(name).append(new Option("Any", ""));
  for (const value of [...new Set(DATA.pairs[name])].sort(new Intl.Collator("en").compare)) byId(name).append(new Option(value, value));
  byId(name).onchange = () => go({ [name]: byId(name).value });
}
byId("search").oninput = () => go({ search: byId("search").value }, state.search ? "same" : "new");
byId("clear").onclick = () => go(NO_FILTERS);
