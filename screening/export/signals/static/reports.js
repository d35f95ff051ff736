// The reports behind the open pair, to sift and to read.

const pairReports = (() => {
  const AT_ONCE = 25;
  const lastIfNull = (a, b) => (a === null) - (b === null) || a - b;
  const ORDERS = {
    "Serious first": () => 0,
    "By onset": (a, b) => lastIfNull(a.onset_days, b.onset_days),
    "By date received": (a, b) => !a.received_date - !b.received_date || a.received_date.localeCompare(b.received_date),
  };
  let pair, own = [], passing = [], groups = [];

  function reportsOf({ lines, reports }) {
    const found = [];
    for (let at = lines.pair.indexOf(pair.number); at >= 0 && lines.pair[at] === pair.number; at++) {
      const facts = Object.entries(reports).map(([name, values]) => [name, values[lines.report[at]]]);
      found.push({ ...Object.fromEntries(facts), level: lines.level[at], onset_days: lines.onset_days[at] });
    }
    return found;
  }

  function groupsOf() {
    const isInCluster = ({ onset_days: days }) => days !== null && days >= pair.cluster_first_day && days < pair.cluster_last_day + 1;
    return [
      ["All", () => true],
      ["Serious", (report) => report.serious],
      pair.cluster && ["In the cluster", isInCluster],
      pair.first_signal && ["Received by the first signal", ({ received_date: day }) => day && day <= pair.first_signal],
      ["With one type of vaccine alone", (report) => !report.vaccines.includes("; ")],
      ["Onset not known", (report) => report.onset_days === null],
    ].filter(Boolean);
  }

  function card(report) {
    const { level, age, onset_days: days } = report, named = (name, words) => words && `${name} ${words}`;
    const facts = [/^\d/.test(level) ? `Level ${level}` : level, age !== null && `age ${age}`, report.sex,
      days === null ? "onset not known" : `onset day ${days}`, named("vaccinated", report.vaccination_date), named("received", report.received_date)];
    const part = (name, words) => words && element("p", "hint", element("b", "", `${name} `), words);
    return element("li", "",
      element("p", "", element("b", "", report.report_id), " ", facts.filter(Boolean).join(" · "), " ",
        report.serious && element("b", "serious", `Serious: ${report.serious}`)),
      element("p", "hint", report.vaccines, report.lots && ` · lots ${report.lots}`),
      element("p", "narrative", report.narrative || "No narrative."), part("Laboratory", report.laboratory), part("Coded", report.coded_terms));
  }

  function showMore() {
    const from = byId("cases").children.length;
    byId("cases").append(...passing.slice(from, from + AT_ONCE * (from ? 4 : 1)).map(card));
    const { length } = byId("cases").children, missing = pair.observed - own.length;
    byId("more-cases").hidden = length === passing.length;
    byId("listed").textContent = `Showing ${thousands(length)} of ${plural(passing.length, "report")}`
      + (passing.length < own.length ? `, sifted from ${thousands(own.length)}.` : ".")
      + (missing ? ` This file has no room for ${thousands(missing)} of the pair's ${thousands(pair.observed)}. ${DATA.narrower}` : "");
  }

  function sift() {
    const words = wordsOf(byId("words").value), [, belongs] = groups[byId("which").selectedIndex];
    const has = (report) => words.every((word) => Object.values(report).join(" ").toLowerCase().includes(word));
    passing = own.filter((report) => belongs(report) && has(report)).sort(ORDERS[byId("order").value]);
    byId("cases").replaceChildren();
    showMore();
  }

  byId("order").append(...Object.keys(ORDERS).map((name) => new Option(name)));
  byId("which").onchange = byId("order").onchange = byId("words").oninput = sift;
  byId("more-cases").onclick = showMore;

  return (opened, behind) => {
    pair = opened;
    own = reportsOf(behind);
    groups = groupsOf();
    byId("which").replaceChildren(...groups.map(([name, belongs]) => new Option(`${name} (${thousands(own.filter(belongs).length)})`)));
    byId("words").value = "";
    sift();
  };
})();
