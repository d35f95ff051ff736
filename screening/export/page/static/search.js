// Search every field that a report's view shows. The text and the query are made plain in the same way.

const searchFor = (() => {
  const LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" }; // Unicode does not take these apart
  const plain = (text) => text.replace(/[‘’‚ʼ`´′]/g, "'").normalize("NFKD").toLowerCase()
    .replace(/[\p{M}\p{Cf}"“”„«»]/gu, "").replace(/[ßæœøłđı]/g, (letter) => LETTERS[letter])
    .replace(/[\s\p{Pd}_]+/gu, " ").trim();

  function wordsOf(query) {
    const quoted = query.replace(/[“”„«»]/g, '"').replace(/(^|\s)['‘](.+?)['’](?=\s|$)/g, '$1"$2"');
    return (quoted.match(/"[^"]*"?|[^\s"]+/g) ?? []).map(plain).filter(Boolean);
  }

  // An answer of "no" is left out, so that "emergency" does not find "Emergency visit: no".
  function statedIn({ report_id: id, narrative, laboratory, facts }) {
    return [
      id, narrative, laboratory, ...facts.background.map(({ text }) => text), ...facts.vaccines,
      ...facts.stated.filter(({ words }) => words !== "no").map(({ label, words }) => `${label} ${words}`),
      ...facts.lots.map((lot) => lot.replace(/[\s-]/g, "")), ...facts.serious, facts.vaccinated, facts.received,
    ];
  }

  // The criteria are left out: they name signs that the report does not have.
  function foundIn(row) {
    const marks = [...data.texts.flatMap((field) => stretchesOf(row, field)), ...codedOf(row), ...tableOf(row, "history_marks")];
    return [
      row.reason, row.mimics, row.onset, row.level_name, row.decision, row.note, row.listed_because, row.level && row.title,
      ...marks.map(({ note }) => note), ...codedOf(row).map(({ text }) => text),
      ...productsOf(row).flatMap(({ term, label }) => [term, label]),
    ];
  }

  const texts = new Map(); // made at the first search, so that the page opens sooner
  function textOf({ id, report }) {
    if (!texts.has(id)) {
      const parts = new Set([...statedIn(report), ...rowsOfReport.get(id).flatMap(foundIn)]);
      texts.set(id, plain([...parts].filter(Boolean).join("\0"))); // no phrase runs from one field into the next
    }
    return texts.get(id);
  }

  let last = { query: "", found: null };
  // The ids of the reports that have every word and phrase, or null if the query has none.
  return (query) => {
    if (query !== last.query) {
      const words = wordsOf(query), hasAll = (entry) => words.every((word) => textOf(entry).includes(word));
      last = { query, found: words.length ? new Set(allEntries.filter(hasAll).map((entry) => entry.id)) : null };
    }
    return last.found;
  };
})();
