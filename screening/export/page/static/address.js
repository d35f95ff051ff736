// The page's whole state is in its address, so Back, Forward, reload and a bookmark all show the same thing.

const FILTERS = ["search", "definition", ...Object.keys(FACETS).filter((facet) => facet !== "show")];
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));
const START = { tab: "reports", show: "worth", ...NO_FILTERS, sort: "level", reverse: "", report: "", under: "" };
const TABS = ["reports", "charts", "aside", "run"];
const state = { ...START };

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of Object.keys(START)) state[name] = given.get(name) ?? START[name];
  // What no box could show is dropped. A vaccine that the batch lacks can be shown, and lists nothing.
  const allowed = {
    tab: TABS, show: FACETS.show.choices.map(([value]) => value), serious: ["yes"], sort: Object.keys(COLUMNS),
    under: [...shortTitles.keys()],
  };
  for (const [name, values] of Object.entries(allowed)) {
    if (!values.includes(state[name])) state[name] = START[name];
  }
}

// A number that lists the very reports that it counts.
function countLink(count, changes, meaning) {
  if (!count) return element("span", "zero", "0");
  const anchor = element("a", "", thousands(count));
  anchor.setAttribute("aria-label", `${thousands(count)}: ${meaning}`);
  return follows(anchor, { ...changes, tab: "reports", report: "", under: "" }, () => reportList.focus());
}
