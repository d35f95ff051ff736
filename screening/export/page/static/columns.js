// The columns of the list: what each shows of an entry, and how it sorts.

const levelBadge = (row) => element("span", `badge level-${row.level || "none"}`, row.level ? `Level ${row.level}` : "No level");

const COLUMNS = (() => {
  const brief = (vaccine) => vaccine.replace(/^(.+) \((\1 .*)\)$/, "$2"); // VAERS: "COVID19 (COVID19 (MODERNA))"
  const number = (name, key, digits) =>
    ({ name, value: ({ lead }) => lead[key], show: ({ lead }) => lead[key]?.toFixed(digits), descending: true });

  // Whole years and days, never rounded up, so that each falls in the band of facets.js that it seems to.
  const age = ({ facts }) => facts.age_words || (facts.age_group && `${facts.age_group} y`);
  function onset({ lead }) {
    const isWithinADay = lead.onset_days >= 0 && lead.onset_days < 1;
    return lead.onset_days === null || isWithinADay ? lead.onset.split(",")[0] : `day ${Math.floor(lead.onset_days)}`;
  }

  function definition(row) {
    const review = reviewInWords(row);
    return element("div", "definition", levelBadge(row), " ", shortTitles.get(row.definition), " ",
      review && element("span", `review ${row.review_state}`, review));
  }

  function duplicates(entry) {
    const LINKED = 5, others = duplicatesOf(entry);
    const links = others.slice(0, LINKED).flatMap(({ id }) =>
      [" ", follows(element("a", "", id), { report: id, under: "" }, () => openReport.focus())]);
    const more = others.length > LINKED && ` and ${thousands(others.length - LINKED)} more`;
    return others.length && element("div", "duplicates", "Likely duplicate of", ...links, more);
  }

  function definitions(entry) {
    const { id, lead } = entry, others = rowsOfReport.get(id).filter((row) => row !== lead);
    const named = others.filter((row) => row.level || (row.review_state && row.review_state !== "new"));
    const unnamed = others.length - named.length;
    const why = [lead.listed_because && `Listed because: ${lead.listed_because}`, !lead.level && lead.reason,
      !lead.level && unnamed && `terms of ${plural(unnamed, "other definition")}`].filter(Boolean).join("; ");
    return [...[lead, ...named].filter((row) => row.definition).map(definition), why && element("div", "why", why),
      duplicates(entry)];
  }

  return {
    id: { name: "Report", value: ({ id }) => id },
    level: { name: "Proposed level", show: definitions }, // with no value, so in reading order
    score: number("Score", "score", 3),
    points: data.order === "model_score" ? number("Model", "model_score", 3) : number("Triage", "triage_points", 1),
    age: { name: "Age", value: ({ facts }) => facts.age, show: age },
    onset: { name: "Onset", value: ({ lead }) => lead.onset_days, show: onset },
    vaccine: { name: "Vaccine", value: ({ facts }) => facts.vaccines.map(brief).join("; ") || null },
    serious: { name: "Serious", value: ({ facts }) => (facts.serious.length ? "serious" : null) },
    ...(data.last_received && { received: { name: "Received", value: ({ facts }) => facts.received || null, descending: true } }),
  };
})();

const isDescending = () => Boolean(COLUMNS[state.sort].descending) !== Boolean(state.reverse);

// What is not known comes last either way. Ties keep the reading order.
function sortedEntries(entries) {
  const { value } = COLUMNS[state.sort], sign = isDescending() ? -1 : 1;
  if (!value) return state.reverse ? [...entries].reverse() : entries;
  const collator = new Intl.Collator("en", { numeric: true });
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : a - b);
  return entries.map((entry) => [value(entry), entry])
    .sort(([a], [b]) => (a === null || b === null ? (a === null) - (b === null) : sign * compare(a, b)))
    .map(([, entry]) => entry);
}
