// The page's data, and its state, which is kept in its address.

const DATA = JSON.parse(byId("data").textContent);

function records(columns) {
  const names = Object.keys(columns);
  return columns[names[0]].map((_, number) => {
    const record = { number };
    for (const name of names) record[name] = columns[name][number];
    return record;
  });
}

const PAIRS = records(DATA.pairs);
const isSignal = (pair) => pair.signal === "yes";
const capital = (words) => words[0].toUpperCase() + words.slice(1);
const wordsOf = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);

// The reports and the charts' figures, unpacked at first need.
let unpacking;
function behindPairs() {
  unpacking ??= (async () => {
    const text = atob(byId("behind").textContent), bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  })();
  return unpacking;
}

// Two decimals, so that a limit near 1 can be judged; fewer for a large ratio, and more for a small one.
function figure(value) {
  if (value >= 100) return thousands(Math.round(value));
  if (value > 0 && value < 0.1) return value.toLocaleString("en", { maximumSignificantDigits: 2 });
  return value.toFixed(value >= 10 ? 1 : 2);
}
const signed = (value, decimals = 2) => value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "").replace("-", "−");
const interval = (value, low, high) => `${figure(value)} (${figure(low)}–${figure(high)})`;

const NO_FILTERS = { search: "", vaccine: "", event: "" }, NO_PAIR = { of: "", with: "" };
const START = { tab: "pairs", show: PAIRS.some(isSignal) ? "signals" : "all", ...NO_FILTERS, sort: "", reverse: "", ...NO_PAIR };
const state = { ...START };
const opening = (pair) => ({ tab: "pairs", of: pair.vaccine, with: pair.event });
const isOpen = (pair) => pair.vaccine === state.of && pair.event === state.with;

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of Object.keys(START)) state[name] = given.get(name) ?? START[name];
  const allowed = { tab: ["pairs", "map", "run"], show: ["signals", "all"], sort: Object.keys(COLUMNS) };
  for (const [name, values] of Object.entries(allowed)) {
    if (!values.includes(state[name])) state[name] = START[name];
  }
}

// The pairs that pass the search and the boxes, signals or not.
function matching() {
  const words = wordsOf(state.search);
  return PAIRS.filter((pair) => ["vaccine", "event"].every((name) => !state[name] || pair[name] === state[name])
    && words.every((word) => `${pair.vaccine} ${pair.event}`.toLowerCase().includes(word)));
}
