// The map: the vaccines and events of the first pairs in the list, and every pair among them.

const drawMap = (() => {
  const MOST_ROWS = 60, MOST_COLUMNS = 24;
  const length = (name) => DATA.pairs[name].reduce((sum, words) => sum + words.length, 0);
  const [down, across] = length("vaccine") > length("event") ? ["vaccine", "event"] : ["event", "vaccine"]; // long names lie flat
  const noun = { vaccine: DATA.exposure, event: "event" };

  function painted(node, shade) {
    Object.assign(node.style, { background: shade.fill, color: shade.ink });
    return node;
  }

  function cell(pair) {
    if (!pair) return element("td");
    const link = element("a", isSignal(pair) ? "signal" : "", isSignal(pair) && "●", signed(pair.ic, 1));
    link.title = `${pair.vaccine} and ${pair.event}: IC ${signed(pair.ic)}. ${pair.why}`;
    link.tabIndex = -1;
    painted(link, DATA.shades.find(({ below }) => below === null || pair.ic < below));
    return element("td", "", follows(link, opening(pair), () => byId("pane").focus()));
  }

  // The map is one stop for Tab. The arrows move within it, over the empty cells.
  byId("grid").onkeydown = (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    let at = event.target.closest("td");
    if (!step || !at || event.altKey) return;
    event.preventDefault();
    do at = byId("grid").rows[at.parentNode.rowIndex + step[0]]?.cells[at.cellIndex + step[1]];
    while (at && !at.querySelector("a"));
    if (!at) return;
    event.target.tabIndex = -1;
    Object.assign(at.querySelector("a"), { tabIndex: 0 }).focus();
  };
  byId("shades").append("IC ", ...DATA.shades.map((shade) => painted(element("span", "", shade.label), shade)));

  return (listed) => {
    const rows = new Map(), columns = new Set();
    for (const pair of listed) {
      if ((rows.has(pair[down]) || rows.size < MOST_ROWS) && (columns.has(pair[across]) || columns.size < MOST_COLUMNS)) {
        rows.set(pair[down], new Map());
        columns.add(pair[across]);
      }
    }
    for (const pair of PAIRS) rows.get(pair[down])?.set(pair[across], pair);
    const unmapped = listed.filter((pair) => !rows.has(pair[down]) || !columns.has(pair[across])).length;
    byId("mapped").textContent = !listed.length ? "The list is empty, so there is nothing to map."
      : `It has the ${plural(columns.size, noun[across])} and ${plural(rows.size, noun[down])} that come first in the list.${unmapped
        ? ` There is no room for ${thousands(unmapped)} of the list's ${plural(listed.length, "pair")}: search or filter to map them.` : ""}`;
    const top = [...columns].map((name) => Object.assign(heading("col", element("span", "", name)), { title: name }));
    const body = [...rows].map(([name, own]) => element("tr", "", heading("row", name), ...[...columns].map((column) => cell(own.get(column)))));
    byId("grid").replaceChildren(element("thead", "", element("tr", "", heading("col", capital(noun[down])), ...top)), element("tbody", "", ...body));
    byId("grid").hidden = !listed.length;
    byId("grid").querySelector("a")?.setAttribute("tabindex", 0);
  };
})();
