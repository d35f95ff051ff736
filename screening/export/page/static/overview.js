// What the batch holds, shown while no report is open. Each count is made by the filters that its link sets.

function drawOverview() {
  const CASES = { level: "cases" };
  const fresh = data.reviewed ? ["New or changed", { ...CASES, review: "new" }, "cases new or changed"]
    : data.last_received && [`Last ${RECENT[0]} days`, { ...CASES, received: `${RECENT[0]}` },
      `cases received in the ${RECENT[0]} days to ${data.last_received}`];
  // A heading, its filters, and the words of its tile if it has one.
  const COUNTS = [
    ["Cases", CASES, "cases (levels 1 to 3)"],
    ...["1", "2", "3"].map((level) => [`Level ${level}`, { level }]),
    ["Serious cases", { ...CASES, serious: "yes" }, "serious cases"],
    fresh,
    ["Level 4", { level: "4" }, "reports at level 4"],
  ].filter(Boolean);

  const count = (filters) => passing(filters).length;
  const counted = (filters, meaning) => countLink(count(filters), { ...NO_FILTERS, show: "worth", ...filters }, meaning);

  byId("tiles").append(...COUNTS.filter(([, , words]) => words)
    .map(([, filters, words]) => element("li", "", counted(filters, words), element("span", "", words))));

  const line = (definition, title) => element("tr", "", heading("row", title),
    ...COUNTS.map(([name, filters]) => element("td", "", counted({ ...filters, definition }, `${name}, ${title}`))));
  const cases = (definition) => count({ ...CASES, definition });
  const definitions = [...shortTitles].sort(([a], [b]) => cases(b) - cases(a));
  const hasLevel = ([definition]) => count({ level: "any", definition }) > 0;
  const without = definitions.filter((each) => !hasLevel(each)).map(([, title]) => title);
  byId("no-level").textContent = without.length ? `No report has a level for: ${without.join("; ")}.` : "";
  byId("by-definition").append(
    element("caption", "unseen", "Reports by definition and proposed level"),
    element("thead", "", element("tr", "", heading("col", "Definition"), ...COUNTS.map(([name]) => heading("col", name)))),
    element("tbody", "", ...definitions.filter(hasLevel).map(([name, title]) => line(name, title))));
  if (definitions.length > 1) byId("by-definition").append(element("tfoot", "", line("", "Each report once, at its best level")));

  const flagged = [
    [{ level: "none", show: "worth" }, "worth reading with no level"],
    [{ flag: "not English" }, "not in English, so not fully screened"],
    [{ review: "changed" }, "changed since the decision"],
    [{ review: "disputed" }, "disputed among reviewers"],
    [{ flag: "duplicate" }, "with a likely duplicate"],
    [{ level: "none", serious: "yes" }, "serious, with no level"],
    [{ flag: "no text" }, "with no text"],
    !data.reviewed && data.last_received && [{ ...CASES, received: UNKNOWN }, "at levels 1 to 3 with no date received"],
  ].filter((each) => each && count(each[0]));
  byId("flagged").append(...flagged.map(([filters, words]) =>
    element("li", "", counted({ show: "all", ...filters }, `reports ${words}`), ` ${words}`)));
}
