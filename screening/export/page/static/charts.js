// Counts of the reports in the list. Each chart is a table with bars, so it can be read aloud and copied.

const drawCharts = (() => {
  const VACCINES = 10;

  function bar(kind, share) {
    const node = element("span", `bar ${kind}`);
    node.style.width = `${100 * share}%`;
    return node;
  }

  // `lines` has a label, the filter that lists its reports, and those reports.
  function chart(name, title, lines) {
    const most = Math.max(1, ...lines.map(([, , own]) => own.length));
    const body = lines.map(([label, filter, own]) => {
      const cases = own.filter(({ lead }) => isCase(lead)).length;
      const level = filter?.level ?? state.level, casesOnly = ["", "any"].includes(level) ? "cases" : level;
      const counted = (count, more, noun) =>
        element("td", "", filter ? countLink(count, { ...filter, ...more }, `${noun}, ${label}`) : thousands(count));
      return element("tr", "", heading("row", label), counted(cases, { level: casesOnly }, "cases"),
        counted(own.length, {}, "reports"), element("td", "", bar("cases", cases / most), bar("others", (own.length - cases) / most)));
    });
    const head = element("tr", "", ...[unseen(title), "Cases", "Reports", unseen("Bar")].map((words) => heading("col", words)));
    return element("table", `chart ${name}`, element("caption", "", `By ${title}`), element("thead", "", head), element("tbody", "", ...body));
  }

  const having = (shown, facet, value) => shown.filter((entry) => valuesOf(entry, facet).includes(value));
  const linesOf = (shown, facet, choices = FACETS[facet].choices) =>
    choices.map(([value, label]) => [label, { [facet]: value }, having(shown, facet, value)]);

  function vaccineLines(shown) {
    const counts = countsBy("vaccine", shown), cases = countsBy("vaccine", shown.filter(({ lead }) => isCase(lead)));
    const products = FACETS.vaccine.choices.filter(([value, , group]) => group === "Products" && counts.has(value))
      .sort(([a], [b]) => (cases.get(b) ?? 0) - (cases.get(a) ?? 0) || counts.get(b) - counts.get(a));
    const rest = new Set(products.slice(VACCINES).map(([value]) => value));
    const others = shown.filter((entry) => valuesOf(entry, "vaccine").some((value) => rest.has(value)));
    // A link sets one vaccine in place of the chosen one, so it is given only where that lists the same reports.
    const lines = linesOf(shown, "vaccine", [...products.slice(0, VACCINES), [UNKNOWN, UNKNOWN]]).map(([label, filter, own]) =>
      [label, passing({ ...state, ...filter }).length === own.length ? filter : null, own]);
    if (others.length) lines.splice(-1, 0, ["any other", null, others]);
    return lines;
  }

  return (shown) => {
    const levelled = shown.flatMap((entry) => entry.rows).filter((row) => row.level);
    const logic = [...new Map(levelled.map((row) => [row.title, row.level_logic]))].sort();
    byId("logic").textContent = logic.length ? `Level logic. ${logic.map((pair) => pair.join(": ")).join("; ")}.` : "";
    const levels = FACETS.level.choices.filter(([value]) => !["cases", "any"].includes(value));
    const ages = linesOf(shown, "age").filter(([label, , own]) => own.length || label !== "age group only");
    byId("figures").replaceChildren(
      chart("level", "proposed level", linesOf(shown, "level", levels)),
      chart("age", "age in years", ages),
      chart("vaccine", "vaccine", vaccineLines(shown)),
      chart("onset", "time to onset", linesOf(shown, "onset")));
  };
})();
