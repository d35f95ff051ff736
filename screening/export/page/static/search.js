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

  function stringsIn(value) {
    if (typeof value === "string") return [value];
    return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
  }

  // The criteria are left out: they name signs that the report does not have.
  function saidOf(row) {
    const view = unpack(row), stretches = [...view.narrative, ...view.laboratory, ...view.coded];
    return [
      row.reason, row.mimics, row.onset, row.level_name, row.decision, row.note, row.listed_because, row.level && row.title,
      ...stretches.map((each) => each.note), ...view.coded.map((each) => each.text),
      ...view.products.flatMap((each) => [each.term, each.label]),
    ];
  }

  const texts = new Map(); // made at the first search, so that the page opens sooner
  function textOf({ id, report }) {
    if (!texts.has(id)) {
      const lots = report.facts.lots.map((lot) => lot.replace(/[\s-]/g, ""));
      const parts = new Set([...stringsIn(report), ...lots, ...rowsOfReport.get(id).flatMap(saidOf)]);
      texts.set(id, [...parts].filter(Boolean).map(plain).join("\n")); // no phrase runs from one field into the next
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
