// The open pair: why it is or is not a signal, its table and its charts.

const openPair = (() => {
  let drawn;

  function drawCells({ observed: a, vaccine_only: b, event_only: c, neither: d }) {
    const count = (number, letter) => element("td", "", letter && element("i", "", `${letter} `), thousands(number));
    const row = (name, ...cells) => element("tr", "", heading("row", name), ...cells);
    byId("cells").replaceChildren(
      element("tr", "", ...["Reports", "With the event", "Without", "All"].map((name) => heading("col", name))),
      row(`This ${DATA.exposure}`, count(a, "a"), count(b, "b"), count(a + b)),
      row(DATA.comparator, count(c, "c"), count(d, "d"), count(c + d)),
      row("All", count(a + c), count(b + d), count(a + b + c + d)));
  }

  function drawFigures(pair) {
    const all = (words, filter) => follows(element("a", "", words), { ...NO_FILTERS, ...filter, show: "all" });
    const toReports = Object.assign(element("button", "", `Read its ${plural(pair.observed, "report")}`), { onclick: () => byId("reports-title").focus() });
    byId("title").textContent = `${pair.vaccine} and ${pair.event}`;
    byId("why").textContent = `${isSignal(pair) ? "● " : ""}${pair.why}`;
    byId("why").className = isSignal(pair) ? "signal" : "";
    byId("related").replaceChildren(toReports, all(`List this ${DATA.exposure}'s events`, { vaccine: pair.vaccine }),
      all(`List this event's ${DATA.exposure}s`, { event: pair.event }));
    drawCells(pair);
    byId("expected").textContent = `Observed ${thousands(pair.observed)}, expected ${figure(pair.expected)}. `
      + `IC ${signed(pair.ic)} (${signed(pair.ic025)} to ${signed(pair.ic975)}).`;
    byId("forest").replaceChildren(plots.forest(pair));
  }

  function drawCharts(pair, charts) {
    const panel = (id, title, parts, note) => byId(id).replaceChildren(element("h3", "", title), ...parts || [], element("p", "hint", note));
    const noRoom = `This file has no room for this chart. ${DATA.narrower}`;
    const overTime = (time) => ("first_signal" in pair ? plots.course(pair, time) : plots.received(time));
    panel("time", "Over time", charts?.time.period.length && overTime(charts.time), charts?.time_note ?? noRoom);
    panel("onset", "Days from vaccination to onset", charts?.cases.some(Boolean) && plots.onset(pair, charts), charts?.onset_note ?? noRoom);
  }

  async function drawBehind(pair) {
    byId("pair").setAttribute("aria-busy", true);
    byId("listed").textContent = "Unpacking the reports…";
    const behind = await behindPairs().catch(() => {
      byId("listed").textContent = "The reports cannot be unpacked. The file may be damaged, or the browser too old.";
    });
    if (!behind || pair !== drawn) return;
    byId("notes").textContent = behind.notes[pair.number].join(" ");
    drawCharts(pair, behind.charts[pair.number]);
    pairReports(pair, behind);
    byId("pair").setAttribute("aria-busy", false);
  }

  function show() {
    const pair = PAIRS.find(isOpen), at = pairList.place(), { length } = pairList.pairs();
    byId("pair").hidden = !pair;
    byId("absent").hidden = Boolean(pair);
    byId("place").textContent = at < 0 ? "Outside the filtered list" : `${thousands(at + 1)} of ${thousands(length)}`;
    byId("previous").setAttribute("aria-disabled", at <= 0);
    byId("next").setAttribute("aria-disabled", at === length - 1);
    if (pair === drawn) return;
    drawn = pair;
    if (!pair) return;
    drawFigures(pair);
    drawBehind(pair);
    byId("pane").scrollTop = 0;
  }

  function openAt(place, step = "same") {
    const pair = pairList.pairs()[place];
    if (pair) go(opening(pair), state.of ? step : "new");
  }

  function close() {
    const at = pairList.place();
    go(NO_PAIR);
    pairList.focus(Math.max(at, 0));
  }

  byId("previous").onclick = () => openAt(pairList.place() - 1);
  byId("next").onclick = () => openAt(pairList.place() + 1);
  byId("close").onclick = close;
  byId("print").onclick = () => window.print();
  return { show, openAt, close };
})();
