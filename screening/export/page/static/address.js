// The page's whole state is in its address, so Back, Forward, reload and a bookmark all show the same thing.

const FILTERS = ["search", "definition", ...Object.keys(FACETS).filter((facet) => facet !== "show")];
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, ""]));
const START = { tab: "reports", show: "worth", ...NO_FILTERS, sort: "level", reverse: "", report: "", under: "" };
const TABS = ["reports", "charts", "aside", "run"];
const state = { ...START };

function addressOf(wanted) {
  return `#${new URLSearchParams(Object.entries(wanted).filter(([name, value]) => value !== START[name]))}`;
}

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

const writeAddress = () => history.replaceState(null, "", addressOf(state));

// `step` is "new" for one that Back undoes, "same" to amend the last, and "held" while a key repeats:
// browsers refuse to change the address that often, so it is written when the key comes up.
function go(changes, step = "new") {
  const before = addressOf(state);
  Object.assign(state, changes);
  if (step === "new" && addressOf(state) !== before) history.pushState(null, "", addressOf(state));
  if (step === "same") writeAddress();
  draw();
}

// With Ctrl or Shift a link opens in another tab or window, as any does.
function follows(anchor, changes, then) {
  const aim = () => { anchor.href = addressOf({ ...state, ...changes }); };
  aim();
  anchor.onpointerdown = anchor.onfocus = aim;
  anchor.onclick = (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
    then?.();
  };
  return anchor;
}

// A number that lists the very reports that it counts.
function countLink(count, changes, meaning) {
  if (!count) return element("span", "zero", "0");
  const anchor = element("a", "", thousands(count));
  anchor.setAttribute("aria-label", `${thousands(count)}: ${meaning}`);
  return follows(anchor, { ...changes, tab: "reports", report: "", under: "" }, () => reportList.focus());
}
