// Draws the page from its state. Each part is drawn again only if what it shows has changed.

let drawnFor = {};

function draw() {
  const hasChanged = (...names) => names.some((name) => state[name] !== drawnFor[name]);
  const isRefiltered = hasChanged("show", ...FILTERS), shown = passing(state);
  document.body.dataset.tab = state.tab;
  for (const tab of document.querySelectorAll("#top nav a")) tab.setAttribute("aria-current", tab.dataset.tab === state.tab);
  document.body.classList.toggle("filtered", ["show", ...FILTERS].some((name) => state[name] !== START[name]));
  if (isRefiltered) drawFilters(shown);
  if (isRefiltered || hasChanged("sort", "reverse")) reportList.fill(shown);
  if (state.tab === "charts" && (isRefiltered || hasChanged("tab"))) drawCharts(shown);
  openReport.show();
  reportList.showOpen();
  document.title = [state.report && `Report ${state.report}`, "aefi screening report"].filter(Boolean).join(" · ");
  drawnFor = { ...state };
}

function drawAddress() {
  readAddress();
  draw();
}

for (const tab of document.querySelectorAll("#top nav a")) follows(tab, { tab: tab.dataset.tab });
byId("skip").onclick = byId("to-list").onclick = () => {
  go({ tab: "reports", ...(!isSideBySide() && { report: "", under: "" }) });
  reportList.focus();
};
window.addEventListener("hashchange", drawAddress);
drawOverview();
drawAddress();
