// An entry is one line of the list: a report, and the row whose level, score and onset stand for it.
// That is its best row, or the chosen definition's. The list, the filters and every count read entries alone.

const NO_LEVEL = 5;
const levelOf = (row) => Number(row.level) || NO_LEVEL;
const isCase = (row) => levelOf(row) <= 3;
const isNew = (row) => ["new", "changed"].includes(row.review_state);
const pointsOf = (row) => row[data.order] ?? -Number.MAX_VALUE;

const inReadingOrder = (a, b) => levelOf(a) - levelOf(b) || b.worth - a.worth || pointsOf(b) - pointsOf(a)
  || a.report.facts.id_order - b.report.facts.id_order;

const orderedRows = [...rows].sort(inReadingOrder);
const rowsOfReport = grouped(orderedRows, (row) => row.report.report_id);

function entryOf(own) {
  const [lead] = own, { report } = lead;
  return { id: report.report_id, report, facts: report.facts, lead, rows: own, values: {} };
}

const allEntries = [...rowsOfReport.values()].map(entryOf);
const entriesByDefinition = grouped(orderedRows.map((row) => entryOf([row])), (entry) => entry.lead.definition);
const entriesOf = (definition) => (definition ? entriesByDefinition.get(definition) ?? [] : allEntries);

const duplicateGroups = grouped(allEntries, (entry) => entry.facts.duplicate_group);
const duplicatesOf = ({ id, facts }) =>
  (facts.duplicate_group ? duplicateGroups.get(facts.duplicate_group).filter((other) => other.id !== id) : []);

// A decision under one definition does not settle a level under another.
function awaitsDecision({ lead, rows: own }) {
  if (isCase(lead)) return own.filter(isCase).some(isNew);
  if (lead.level) return own.filter((row) => row.level).some(isNew);
  return own.some((row) => row.review_state === "changed") || own.every((row) => isNew(row) || !row.review_state);
}

// Without the edition in brackets, unless that is all that tells two definitions apart.
const shortTitles = (() => {
  const cut = (title) => title.replace(/ \([^()]*\)$/, "");
  const uses = tally(data.definitions.map(([, title]) => cut(title)));
  return new Map(data.definitions.map(([name, title]) => [name, uses.get(cut(title)) > 1 ? title : cut(title)]));
})();

function reviewInWords({ decision, final_level: level, review_state: review }) {
  const words = [decision, level && `level ${level}`, review !== "decided" && review];
  return words.filter(Boolean).join(", ");
}
