// The list of reports. Only a stretch of it is drawn, which keeps a long one quick.

const reportList = (() => {
  const STEP = 100, table = document.querySelector("#list table"), [body] = table.tBodies, heads = new Map();
  let entries = [], first = 0;
  const end = () => first + body.rows.length;
  const linkIn = (line) => line?.querySelector("th a");
  const place = () => entries.findIndex(({ id }) => id === state.report);

  function line(entry) {
    const anchor = element("a", "", entry.id);
    // Where the report takes the list's place, the focus goes with it.
    follows(anchor, { report: entry.id, under: "" }, () => (isShown(anchor) ? anchor : openReport).focus());
    const cells = Object.entries(COLUMNS).map(([key, { name, value, show = value }]) => {
      const cell = key === "id" ? heading("row", anchor) : element("td", "", ...[show(entry)].flat());
      Object.assign(cell.dataset, { column: key, name });
      return cell;
    });
    const node = element("tr", "", ...cells);
    node.onclick = () => anchor.click();
    return node;
  }

  function drawFrom(start) {
    first = start;
    body.replaceChildren(...entries.slice(first, first + STEP).map(line));
  }

  const drawMore = () => body.append(...entries.slice(end(), end() + STEP).map(line));

  function drawEarlier() {
    first -= STEP;
    body.prepend(...entries.slice(first, first + STEP).map(line));
  }

  // Tab stops at one line, the open one or else the first; the arrows reach the others.
  function mark() {
    const open = body.rows[place() - first], stop = open ?? body.rows[0];
    for (const each of body.rows) {
      each.classList.toggle("open", each === open);
      linkIn(each).setAttribute("aria-current", each === open);
      for (const anchor of each.querySelectorAll("a")) anchor.tabIndex = each === stop ? 0 : -1;
    }
    byId("earlier").hidden = first === 0;
    byId("more").hidden = end() >= entries.length;
    byId("more").textContent = `Show more (${thousands(entries.length - end())} to go)`;
    return open;
  }

  // Makes sure that the line at this place, if there is one, is drawn.
  function reach(at) {
    if (at < 0) return;
    if (at === end()) drawMore();
    else if (at === first - 1) drawEarlier();
    else if (at < first || at > end()) drawFrom(at - (at % STEP));
  }

  function showOpen() {
    reach(place());
    mark()?.scrollIntoView({ block: "nearest" });
  }

  function fill(shown) {
    entries = sortedEntries(shown);
    for (const [key, head] of heads) {
      if (key === state.sort) head.setAttribute("aria-sort", isDescending() ? "descending" : "ascending");
      else head.removeAttribute("aria-sort");
    }
    drawFrom(0);
    byId("list").scrollTop = 0;
    byId("empty").hidden = entries.length > 0;
  }

  function focus(id = state.report) {
    const at = entries.findIndex((entry) => entry.id === id);
    reach(at);
    mark();
    (linkIn(body.rows[at - first] ?? body.rows[0]) ?? byId("search")).focus();
  }

  for (const [key, { name }] of Object.entries(COLUMNS)) {
    const button = element("button", "", name);
    button.onclick = () => go({ sort: key, reverse: key === state.sort && !state.reverse ? "yes" : "" });
    heads.set(key, heading("col", button));
    heads.get(key).dataset.column = key;
  }
  table.tHead.rows[0].append(...heads.values());
  byId("more").onclick = () => focus(entries[end()].id);
  byId("earlier").onclick = () => focus(entries[first - 1].id);

  return { fill, showOpen, focus, place, entries: () => entries, placeOf: (node) => first + node.closest("tr").sectionRowIndex };
})();
