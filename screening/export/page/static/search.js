// Search the rows, and small tools for drawing them.

// Each word must be in the report, or among the row's terms and reasons.
function mentions(row, words) {
  const { report, packed: [, , , , coded, products] } = row;
  report.words ??= [report.report_id, report.narrative, report.laboratory, ...report.facts.vaccines,
    ...report.facts.lots, ...report.facts.serious, ...pooled(coded).map((term) => term.text)].join("\n").toLowerCase();
  row.words ??= [row.reason, row.mimics, ...pooled(products).map((each) => each.term.replaceAll("_", " "))]
    .join("\n").toLowerCase();
  return words.every((word) => report.words.includes(word) || row.words.includes(word));
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const byId = (id) => document.getElementById(id);
const thousands = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${thousands(number)} ${noun}${number === 1 ? "" : "s"}`;

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
