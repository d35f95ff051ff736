// Draws the page from its state, and takes its keys.

let drawnFor = {};

function draw() {
  const hasChanged = (...names) => names.some((name) => state[name] !== drawnFor[name]);
  const isRelisted = hasChanged("show", "sort", "reverse", ...Object.keys(NO_FILTERS));
  document.body.dataset.tab = state.tab;
  document.body.classList.toggle("reading", Boolean(state.of));
  for (const tab of document.querySelectorAll("#top nav a")) tab.setAttribute("aria-current", tab.dataset.tab === state.tab);
  if (isRelisted) {
    const matches = matching();
    drawFilters(matches);
    pairList.fill(state.show === "signals" ? matches.filter(isSignal) : matches);
  }
  if (state.tab === "map" && (isRelisted || hasChanged("tab"))) drawMap(pairList.pairs());
  pairList.showOpen();
  openPair.show();
  document.title = [state.of && `${state.of} and ${state.with}`, "aefi signals"].filter(Boolean).join(" · ");
  drawnFor = { ...state };
}

function drawAddress() {
  readAddress();
  draw();
}

function onKey(event) {
  const { key, target } = event, line = target.closest("#list tbody tr");
  if (state.tab === "run" || event.altKey || event.ctrlKey || event.metaKey) return;
  const take = (act) => {
    event.preventDefault();
    act();
  };
  if (target === byId("search") && state.tab === "pairs" && ["ArrowDown", "Enter"].includes(key)) return take(() => pairList.focus(0));
  if (target.matches("input, select")) return;
  if (key === "/") return take(() => byId("search").select());
  if (key === "Escape" && state.of && state.tab === "pairs") return take(openPair.close);
  if (!line) return;
  if (key === "Enter" && line.classList.contains("open")) return take(() => byId("pane").focus());
  const at = pairList.placeOf(line), wanted = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: pairList.pairs().length - 1 }[key];
  if (wanted === undefined) return;
  take(() => {
    if (state.of) openPair.openAt(wanted, event.repeat ? "held" : "same");
    pairList.focus(wanted);
  });
}

for (const tab of document.querySelectorAll("#top nav a")) follows(tab, { tab: tab.dataset.tab });
document.addEventListener("keydown", onKey);
document.addEventListener("keyup", (event) => {
  if (event.key.startsWith("Arrow") && addressOf(state) !== (location.hash || "#")) writeAddress();
});
window.addEventListener("hashchange", drawAddress);
// In the margin of every printed page. A browser that has no such margins prints the footer, once.
document.styleSheets[0].insertRule(`@page { margin: 14mm 12mm 16mm;
  @bottom-left { content: ${JSON.stringify(byId("caution").textContent)}; font: 9pt system-ui, sans-serif; }
  @bottom-right { content: counter(page); font: 9pt system-ui, sans-serif; } }`);
drawAddress();
