// The open report, under one of its definitions, and the ways to move on from it.

const openReport = (() => {
  let drawn = null;

  // Unless one was asked for, the definition is the one for which the filters list the report.
  function row() {
    const own = rowsOfReport.get(state.report) ?? [];
    const under = (name) => name && own.find((each) => each.definition === name);
    const hasReview = (each) => (state.review === "new" ? isNew(each) : [each.decision, each.review_state].includes(state.review));
    return under(state.under) || under(state.definition) || (state.review && own.find(hasReview)) || own[0] || null;
  }

  function definitionLink(each) {
    const anchor = element("a", "", each.level && levelBadge(each), " ", shortTitles.get(each.definition));
    anchor.setAttribute("aria-current", each === drawn);
    return follows(anchor, { under: each.definition });
  }

  // Common terms put a report under many definitions, so those that it only touches are folded into a box.
  function drawDefinitions(own) {
    const linked = own.filter((each, place) => each.worth || place === 0), others = own.filter((each) => !linked.includes(each));
    redraw(byId("under-links"), linked.map(definitionLink));
    byId("under-others").replaceChildren(new Option(`Terms only (${others.length})`, ""),
      ...others.map(({ definition }) => new Option(shortTitles.get(definition), definition)));
    byId("under-others").value = others.includes(drawn) ? drawn.definition : "";
    byId("under-others").hidden = !others.length;
    byId("under").hidden = own.length === 1;
  }

  function focus() {
    byId("pane").focus({ preventScroll: true });
    byId("pane").scrollIntoView({ block: "start" });
  }

  function drawCase() {
    const hadFocus = byId("open").contains(document.activeElement), own = rowsOfReport.get(state.report);
    const options = { open: (report) => go({ report, under: "" }), canOpen: (report) => rowsOfReport.has(report) };
    byId("open").replaceChildren(renderCase(unpack(drawn), options));
    drawDefinitions(own);
    byId("pane").scrollTop = 0;
    if (hadFocus) focus();
  }

  function drawTools() {
    const at = reportList.place(), { length } = reportList.entries();
    byId("place").textContent = at < 0 ? "Outside the filtered list" : `${thousands(at + 1)} of ${thousands(length)}`;
    // Not `disabled`, which would drop the focus at either end.
    byId("previous").setAttribute("aria-disabled", at <= 0);
    byId("next").setAttribute("aria-disabled", at === length - 1);
  }

  function show() {
    const last = drawn;
    drawn = row();
    document.body.classList.toggle("reading", Boolean(state.report));
    if (drawn && drawn !== last) drawCase();
    if (!drawn) {
      byId("open").replaceChildren(state.report && element("p", "", `Report ${state.report} is not on this page.`));
      byId("under-links").replaceChildren();
      byId("under").hidden = true;
    }
    byId("print").hidden = !drawn;
    drawTools();
  }

  function openAt(place, step = "same") {
    const entry = reportList.entries()[place];
    if (entry) go({ report: entry.id, under: "" }, state.report ? step : "new");
  }

  function close() {
    const id = state.report;
    go({ report: "", under: "" });
    reportList.focus(id);
  }

  byId("previous").onclick = () => openAt(reportList.place() - 1);
  byId("next").onclick = () => openAt(reportList.place() + 1);
  byId("under-others").onchange = () => go({ under: byId("under-others").value });
  byId("close").onclick = close;
  byId("print").onclick = () => window.print();
  printsCase(() => (drawn && state.tab === "reports" ? unpack(drawn) : null));

  return { show, focus, openAt, close };
})();
