// The boxes above the list. Each choice has the count that it would list, given the other filters.

const drawFilters = (() => {
  const SELECTS = FILTERS.filter((name) => byId(name).matches("select"));
  const countsOf = (facet) => countsBy(facet, passing({ ...state, [facet]: "" }));

  function offer(name, choices, counts) {
    const select = byId(name), offered = choices.filter(([value]) => counts.get(value) || value === state[name]);
    if (state[name] && !offered.some(([value]) => value === state[name])) offered.push([state[name], state[name]]);
    const option = ([value, label]) => new Option(`${label} (${thousands(counts.get(value) ?? 0)})`, value);
    const groups = [...grouped(offered, ([, , group]) => group)].flatMap(([label, own]) =>
      (label ? Object.assign(element("optgroup", "", ...own.map(option)), { label }) : own.map(option)));
    select.replaceChildren(new Option("All", ""), ...groups);
    select.value = state[name];
    select.parentNode.classList.toggle("chosen", Boolean(state[name]));
  }

  function drawScope() {
    const counts = countsOf("show");
    redraw(byId("show"), FACETS.show.choices.map(([show, label]) => {
      const anchor = follows(element("a", "", `${label} (${thousands(counts.get(show) ?? 0)})`), { show });
      anchor.setAttribute("aria-current", show === state.show);
      return anchor;
    }));
    const other = { worth: "rest", rest: "worth" }[state.show], more = counts.get(other);
    const isTold = more && (state.search || !counts.get(state.show));
    const words = `${thousands(more ?? 0)} ${counts.get(state.show) ? "more " : ""}`
      + (other === "rest" ? "in the rest" : "among those worth reading");
    byId("elsewhere").replaceChildren(isTold ? follows(element("a", "", words), { show: "all" }, () => reportList.focus()) : "");
  }

  let isTyping = false, byPointer = false;
  for (const name of SELECTS) {
    byId(name).onpointerdown = () => { byPointer = true; };
    byId(name).onblur = () => { byPointer = false; };
    byId(name).onchange = () => {
      refilter({ [name]: byId(name).value });
      if (byPointer) reportList.focus(); // or else the next ↓ would change the filter again
    };
  }
  byId("search").oninput = () => {
    refilter({ search: byId("search").value }, isTyping && state.search ? "same" : "new"); // one search is one step back
    isTyping = true;
  };
  byId("search").onblur = () => { isTyping = false; };
  window.addEventListener("popstate", () => { isTyping = false; });
  byId("serious").onchange = () => refilter({ serious: byId("serious").checked ? "yes" : "" });
  byId("clear").onclick = () => {
    refilter(NO_FILTERS);
    byId("search").focus();
  };
  byId("fold").onclick = () => byId("fold").setAttribute("aria-expanded", byId("filters").classList.toggle("unfolded"));

  // The open report stays while it passes. Otherwise the first that passes takes its place.
  function refilter(changes, step) {
    const entries = sortedEntries(passing({ ...state, ...changes }));
    const report = !state.report || entries.some(({ id }) => id === state.report) ? state.report : entries[0]?.id ?? "";
    go({ ...changes, report, under: report === state.report && !("definition" in changes) ? state.under : "" }, step);
  }

  return (shown) => {
    const byDefinition = new Map([...shortTitles.keys()].map((name) => [name, passing({ ...state, definition: name }).length]));
    offer("definition", [...shortTitles], byDefinition);
    for (const name of SELECTS.filter((each) => each in FACETS)) offer(name, FACETS[name].choices, countsOf(name));
    const isUseless = { definition: shortTitles.size === 1, review: !data.reviewed, received: !data.last_received };
    for (const name of Object.keys(isUseless)) byId(name).parentNode.hidden = isUseless[name] && !state[name];
    if (byId("search").value !== state.search) byId("search").value = state.search;
    byId("serious").checked = Boolean(state.serious);
    byId("serious-count").textContent = `(${thousands(countsOf("serious").get("yes") ?? 0)})`;
    byId("clear").hidden = !FILTERS.some((name) => state[name]);
    const chosen = SELECTS.filter((name) => state[name]).length;
    byId("fold").textContent = chosen ? `Filters (${chosen} on)` : "Filters";
    byId("count").textContent = plural(shown.length, "report");
    drawScope();
  };
})();
