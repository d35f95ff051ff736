// The rows of the page, from what packing.py wrote. A row's full view is built only when it is opened.

const data = JSON.parse(document.getElementById("data").textContent);

// A table's records. Each is built once, since most are shared by many reports.
const builtRecords = Object.fromEntries(Object.keys(data.columns).map((name) => [name, {}]));
const records = (name, numbers) => numbers.map((number) => (builtRecords[name][number] ??=
  Object.fromEntries(data.columns[name].map((column, at) => [column, data.pool[number][at]]))));

// Filling a copy of a blank is much quicker than adding keys one by one, for tens of thousands of rows.
const blankOf = (keys) => Object.fromEntries(keys.map((key) => [key, null]));
const BLANK_FACTS = blankOf(data.fact_keys), BLANK_ROW = blankOf(["packed", "place", "report", ...data.keys]);

function filled(blank, keys, numbers) {
  const copy = { ...blank };
  numbers.forEach((number, at) => { copy[keys[at]] = data.pool[number]; });
  return copy;
}

for (const report of Object.values(data.reports)) {
  report.facts = filled(BLANK_FACTS, data.fact_keys, report.facts);
  for (const name of data.listed_facts) report.facts[name] = records(name, report.facts[name]);
  for (const { field, text } of report.facts.background) report[field] = text;
}

const rows = data.rows.map((packed) => {
  const [place, values] = packed;
  return Object.assign(filled(BLANK_ROW, data.keys, values), { packed, place, report: data.reports[place] });
});

// After a row's place and values come the marks of each text, and then each table.
const tableOf = (row, name) => records(name, row.packed[2 + data.texts.length + data.tables.indexOf(name)]);
const codedOf = (row) => tableOf(row, "coded");
const productsOf = (row) => tableOf(row, "products");

function stretchesOf(row, field) {
  const text = row.report[field], marks = row.packed[2 + data.texts.indexOf(field)], stretches = [];
  for (let at = 0, start = 0; at < marks.length; start += marks[at], at += 2) {
    const [status, note] = data.pool[marks[at + 1]];
    stretches.push({ text: text.slice(start, start + marks[at]), status, note });
  }
  return stretches;
}

function unpack(row) {
  const view = { ...row, ...row.report };
  for (const field of data.texts) view[field] = stretchesOf(row, field);
  for (const name of data.tables) view[name] = tableOf(row, name);
  return view;
}
