// A pair's charts, as SVG. Pointing at a period or a day gives its figures.

const plots = (() => {
  const WIDTH = 440, LEFT = 44, RIGHT = WIDTH - 14, TOP = 10;

  function shape(tag, attributes, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.filter(Boolean));
    return node;
  }

  const picture = (label, height, parts) => shape("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": label }, ...parts);
  const text = (x, y, words, anchor = "middle", kind = "") => shape("text", { x, y, "text-anchor": anchor, class: kind }, words);
  const rule = (kind, x1, y1, x2, y2) => shape("line", { class: kind, x1, y1, x2, y2 });
  const box = (kind, x, y, width, height, ...children) => shape("rect", { class: kind, x, y, width, height }, ...children);
  const scale = (from, to, start, end) => (value) => start + ((value - from) / (to - from)) * (end - start);
  const tickWords = (value) => value.toLocaleString("en", { maximumSignificantDigits: 6 }).replace("-", "−");
  const key = (...entries) => element("p", "key", ...entries.filter(Boolean).map(([kind, words]) => element("span", kind, words)));

  // Round values that span the range. Counts have only whole ones.
  function ticks(low, high, least) {
    const rough = Math.max((high - low) / 4, least), power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((each) => each * power >= rough);
    const first = Math.floor(low / step), last = Math.max(Math.ceil(high / step), first + 1);
    return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
  }

  // Axes with a slot for each label, and room for these values and 0.
  function frame(labels, values, height, { every = Math.ceil(labels.length / 5), gaps = [], least = 1 } = {}) {
    const bottom = height - 20, marks = ticks(Math.min(0, ...values), Math.max(0, ...values), least);
    const x = scale(0, labels.length, LEFT, RIGHT), y = scale(marks[0], marks.at(-1), bottom, TOP), slot = x(1) - x(0);
    const axes = marks.flatMap((mark) =>
      [rule(mark ? "grid" : "axis", LEFT, y(mark), RIGHT, y(mark)), text(LEFT - 5, y(mark) + 4, tickWords(mark), "end")]);
    let taken = 0; // how far the labels reach. With many gaps, they stand where time resumes
    labels.forEach((label, at) => {
      const middle = x(at + 0.5), half = 3.6 * label.length, isDue = gaps.length > 2 ? !at || gaps.includes(at) : at % every === 0;
      if (!isDue || middle - half < taken || middle + half > WIDTH + 8) return;
      axes.push(text(middle, height - 4, label), rule("axis", middle, bottom, middle, bottom + 4));
      taken = middle + half;
    });
    axes.push(...gaps.map((at) => rule("gap", x(at), TOP, x(at), bottom)));
    const corners = (series) => series.flatMap((value, at) => [`${x(at)},${y(value)}`, `${x(at + 1)},${y(value)}`]);
    const width = Math.min(slot * 0.8, 40);
    return {
      x, bottom, axes,
      steps: (kind, series) => shape("polyline", { class: kind, points: corners(series).join(" ") }),
      band: (lows, highs) => shape("polygon", { class: "band", points: [...corners(highs), ...corners(lows).reverse()].join(" ") }),
      bars: (counts) => counts.map((count, at) => count && box("bar", x(at + 0.5) - width / 2, y(count), width, y(0) - y(count))),
      stripe: (kind, from, to, ...children) => box(kind, x(from), TOP, x(to + 1) - x(from), bottom - TOP, ...children),
    };
  }

  const tips = (on, words) => words.map((each, at) => on.stripe("tip", at, at, shape("title", {}, each)));

  function forest(pair) {
    const ROW = 27, START = 100, END = 300, bottom = ROW * DATA.measures.length + 4;
    const lines = DATA.measures.map(({ label, value, low, high }) => [label, pair[value], pair[low], pair[high]]);
    const logs = lines.flatMap((line) => line.slice(1)).filter((value) => value > 0).map(Math.log10);
    const from = Math.min(-0.31, ...logs) - 0.05, to = Math.max(0.31, ...logs) + 0.05, along = scale(from, to, START, END);
    const x = (value) => along(Math.max(Math.log10(value), from)), parts = [];
    for (let power = Math.floor(from); power <= to; power++) {
      if (power % Math.ceil((to - from) / 5)) continue;
      for (const mark of (to - from < 2.2 ? [1, 2, 5] : [1]).map((each) => each * 10 ** power)) {
        if (Math.log10(mark) < from || Math.log10(mark) > to) continue;
        parts.push(rule(mark === 1 ? "axis" : "grid", x(mark), 0, x(mark), bottom), text(x(mark), bottom + 13, tickWords(mark)));
      }
    }
    lines.forEach(([label, value, low, high], at) => {
      const y = ROW * (at + 0.5);
      parts.push(text(0, y + 4, label, "start", "ink"), rule("observed", x(low), y, x(high), y), box("point", x(value) - 3.5, y - 3.5, 7, 7),
        text(WIDTH, y + 4, interval(value, low, high), "end", "ink"));
    });
    const spoken = lines.map(([label, ...figures]) => `${label} ${interval(...figures)}`).join("; ");
    return picture(`Forest plot. ${spoken}`, bottom + 18, parts);
  }

  function received({ reports }) {
    const { labels, after_gaps: gaps, unit } = DATA.periods, on = frame(labels, reports, 170, { gaps });
    const words = labels.map((label, at) => `${label}: ${plural(reports[at], "report")}`);
    return [key(["bar", `Reports received in the ${unit}`], gaps.length && ["gap", "A gap in time"]),
      picture(`Reports by ${unit}. ${words.filter((_, at) => reports[at]).join("; ")}`, 170, [...on.axes, ...on.bars(reports), ...tips(on, words)])];
  }

  // From the pair's first report on.
  function course(pair, time) {
    const labels = time.period.map((period) => DATA.periods.labels[period]), first = time.is_first_signal.indexOf(true);
    const gaps = DATA.periods.after_gaps.map((period) => time.period.indexOf(period)).filter((at) => at > 0);
    const words = labels.map((label, at) => `${label}: ${plural(time.observed[at], "report")} against ${figure(time.expected[at])} expected, `
      + `IC ${signed(time.ic[at])} (${signed(time.ic025[at])} to ${signed(time.ic975[at])})${time.signal[at] ? ", a signal" : ""}`);
    const marker = (on) => first >= 0 && rule("first", on.x(first + 0.5), TOP, on.x(first + 0.5), on.bottom);
    // The first limits are very wide, and would flatten the rest.
    const floor = Math.min(-2, Math.floor(Math.min(...time.ic)) - 1), lows = time.ic025.map((low) => Math.max(low, floor));
    const upper = frame(labels, [...lows, ...time.ic975], 160, { gaps, least: 0.1 });
    const lower = frame(labels, [...time.observed, ...time.expected], 120, { gaps });
    const flagged = time.signal.map((is, at) => is && box("flag", upper.x(at), 2, upper.x(at + 1) - upper.x(at) + 0.3, 5));
    const isCut = time.ic025.some((low) => low < floor);
    return [
      key(["observed", "IC"], ["band", `95% limits${isCut ? `, cut at ${signed(floor, 0)}` : ""}`], first >= 0 && ["flag", "A signal"],
        first >= 0 && ["first", `First signal: ${pair.first_signal}`], gaps.length && ["gap", "A gap in time"]),
      picture(`The IC over time. ${words[0]}. ${words.at(-1)}`, 160,
        [upper.band(lows, time.ic975), ...upper.axes, upper.steps("observed", time.ic), ...flagged, marker(upper), ...tips(upper, words)]),
      key(["observed", "Reports so far"], ["expected", "Expected"]),
      picture("Observed and expected reports over time", 120,
        [...lower.axes, lower.steps("expected", time.expected), lower.steps("observed", time.observed), marker(lower), ...tips(lower, words)]),
    ];
  }

  function onset(pair, { cases, expected }) {
    const on = frame(cases.map((_, day) => `${day}`), [...cases, ...expected ?? []], 170, { every: 7 });
    const words = cases.map((count, day) => `Day ${day}: ${plural(count, "report")}${expected ? `, ${figure(expected[day])} expected` : ""}`);
    const cluster = pair.cluster && on.stripe("cluster", pair.cluster_first_day, pair.cluster_last_day);
    return [key(["bar", "Reports"], expected && ["expected", "Expected"], cluster && ["cluster", "Cluster"]),
      picture(`Days to onset. ${words.filter((_, day) => cases[day]).join("; ")}`, 170,
        [cluster, ...on.axes, ...on.bars(cases), expected && on.steps("expected", expected), ...tips(on, words)])];
  }

  return { forest, received, course, onset };
})();
