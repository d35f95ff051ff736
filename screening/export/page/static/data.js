// The rows of the page, from what packing.py wrote. A row's full view is built only when it is opened.

const data = JSON.parse(document.getElementById("data").textContent);

const rows = data.rows.map((packed) => {
  const row = { packed, report: data.reports[packed[0]] };
  data.keys.forEach((key, place) => { row[key] = data.pool[packed[1][place]]; });
  return row;
});

const pooled = (numbers) => numbers.map((number) => data.pool[number]);

function unpack(row) {
  const [, , narrative, laboratory, coded, products, criteria] = row.packed;
  function cut(text, marks) {
    const stretches = [];
    for (let place = 0, start = 0; place < marks.length; start += marks[place], place += 2) {
      const [status, note] = data.pool[marks[place + 1]];
      stretches.push({ text: text.slice(start, start + marks[place]), status, note });
    }
    return stretches;
  }
  return {
    ...row, ...row.report,
    narrative: cut(row.report.narrative, narrative), laboratory: cut(row.report.laboratory, laboratory),
    coded: pooled(coded), products: pooled(products), criteria: pooled(criteria),
  };
}
