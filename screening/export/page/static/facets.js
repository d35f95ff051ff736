// Each way to filter: its choices, and those that an entry falls under. Filters, charts and counts all band by these.

const UNKNOWN = "not known";
// A band ends below its number, as the list gives whole years and days: 17.96 years is 17, and 1.5 days is day 1.
const AGES = [[2, "under 2"], [12, "2 to 11"], [18, "12 to 17"], [30, "18 to 29"], [50, "30 to 49"], [65, "50 to 64"],
  [Infinity, "65 and over"]];
const ONSETS = [[0, "before vaccination"], [1, "day 0"], [2, "day 1"], [4, "days 2 to 3"], [8, "days 4 to 7"],
  [22, "days 8 to 21"], [43, "days 22 to 42"], [Infinity, "after day 42"]];
const RECENT = [7, 30]; // days, up to the last on which a report of the batch was received

const FACETS = (() => {
  const band = (bands, value) => (value === null ? UNKNOWN : bands.find(([end]) => value < end)[1]);
  const named = (...labels) => labels.map((label) => [label, label]);
  const thatHold = (tests) => Object.keys(tests).filter((name) => tests[name]);
  const daysOld = (day) => (Date.parse(data.last_received) - Date.parse(day)) / (24 * 60 * 60 * 1000);

  // Spellings that differ only in capitals are one, under the commonest.
  const vaccineKey = (kind, name) => `${kind}:${name.toUpperCase()}`;
  function vaccines(kind, names, group) {
    const spellings = grouped([...tally(names)].sort((a, b) => b[1] - a[1]), ([name]) => vaccineKey(kind, name));
    return [...spellings].map(([key, [[name]]]) => [key, kind === "type" ? `${name}, any product` : name, group])
      .sort((a, b) => a[1].localeCompare(b[1]));
  }

  return {
    show: {
      choices: [["worth", "Worth reading"], ["rest", "The rest"], ["all", "All listed"]],
      of: ({ rows: own }) => [own.some((row) => row.worth) ? "worth" : "rest", "all"],
    },
    level: {
      choices: [["cases", "Cases: levels 1 to 3"], ...["1", "2", "3", "4"].map((level) => [level, `Level ${level}`]),
        ["any", "Levels 1 to 4"], ["none", "No level"]],
      of: ({ lead }) => (lead.level ? [lead.level, ...thatHold({ cases: isCase(lead), any: true })] : ["none"]),
    },
    review: {
      choices: [["new", "New or changed"], ...named("case", "not a case", "unsure", "disputed", "changed")],
      of: (entry) => [...thatHold({ new: awaitsDecision(entry) }),
        ...entry.rows.flatMap((row) => [row.decision, !["new", "decided"].includes(row.review_state) && row.review_state])],
    },
    vaccine: {
      choices: [...vaccines("type", allEntries.flatMap(({ facts }) => facts.vaccine_types), "Types"),
        ...vaccines("name", allEntries.flatMap(({ facts }) => facts.vaccines), "Products"), ...named(UNKNOWN)],
      of: ({ facts }) => (facts.vaccines.length
        ? [...facts.vaccine_types.map((type) => vaccineKey("type", type)), ...facts.vaccines.map((name) => vaccineKey("name", name))]
        : [UNKNOWN]),
    },
    age: {
      choices: named(...AGES.map(([, label]) => label), "age group only", UNKNOWN),
      of: ({ facts }) => [facts.age === null && facts.age_group ? "age group only" : band(AGES, facts.age)],
    },
    onset: {
      choices: named(...ONSETS.map(([, label]) => label), UNKNOWN),
      of: ({ lead }) => [band(ONSETS, lead.onset_days)],
    },
    received: {
      choices: [...RECENT.map((days) => [`${days}`, `${days} days to ${data.last_received}`]), ...named(UNKNOWN)],
      of: ({ facts }) => (facts.received ? RECENT.filter((days) => daysOld(facts.received) < days).map(String) : [UNKNOWN]),
    },
    flag: {
      choices: [["not English", "Not in English"], ["duplicate", "Likely duplicate"], ["no text", "No text"],
        ["unmatched", "No term, but listed"]],
      of: ({ facts, rows: own }) => thatHold({
        "not English": facts.not_english, duplicate: facts.duplicate_group, "no text": facts.no_text,
        unmatched: own.every((row) => row.listed_because && !row.level && !row.score),
      }),
    },
    serious: { choices: named("yes"), of: ({ facts }) => thatHold({ yes: facts.serious.length }) },
  };
})();

function valuesOf(entry, facet) {
  entry.values[facet] ??= [...new Set(FACETS[facet].of(entry))].filter(Boolean);
  return entry.values[facet];
}

// The entries that pass these filters, in reading order. A filter that is missing or "" passes all.
function passing(filters) {
  const chosen = Object.keys(FACETS).filter((facet) => filters[facet]), found = searchFor(filters.search ?? "");
  return entriesOf(filters.definition).filter((entry) => (!found || found.has(entry.id))
    && chosen.every((facet) => valuesOf(entry, facet).includes(filters[facet])));
}

const countsBy = (facet, entries) => tally(entries.flatMap((entry) => valuesOf(entry, facet)));
