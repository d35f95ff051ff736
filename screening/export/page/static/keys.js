// The keys of the Reports tab. They move whatever has the focus: a box, the open report, or else the list.

function onKey(event) {
  const { key, target } = event;
  if (state.tab !== "reports" || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches("select")) return;
  const take = (act) => {
    event.preventDefault();
    act();
  };
  if (target === byId("search")) {
    if (["ArrowDown", "Enter"].includes(key) && !event.isComposing) take(() => moveTo(0));
    return;
  }
  if (key === "/") return take(() => byId("search").select());
  if (key === "Escape" && state.report) {
    return take(target.closest("#pane") && isShown(byId("list")) ? () => reportList.focus() : openReport.close);
  }
  // The browser scrolls the other pane, and a small window's whole page.
  if (isSideBySide() ? target.closest("#pane, #overview") : !target.closest("#list, #filters")) return;

  const line = target.closest("#list tbody tr");
  if (key === "Enter" && line?.classList.contains("open") && target.closest("th")) return take(openReport.focus);
  // Beside the list, the first ↓ opens the line that has the focus, so that none is passed unread.
  const isUnread = line && !line.classList.contains("open") && isSideBySide();
  const at = line ? reportList.placeOf(line) : reportList.place();
  const wanted = { ArrowDown: isUnread ? at : at + 1, ArrowUp: at - 1, Home: 0, End: reportList.entries().length - 1 }[key];
  if (wanted !== undefined) take(() => moveTo(wanted, event.repeat ? "held" : "same"));
}

const isSideBySide = () => getComputedStyle(byId("reports")).display === "grid";

// In a narrow window an open report would hide the list, so there only the focus moves, and Enter opens.
function moveTo(place, step) {
  const entry = reportList.entries()[place];
  if (!entry) return;
  if (isSideBySide()) openReport.openAt(place, step);
  reportList.focus(entry.id);
}

document.addEventListener("keydown", onKey);
document.addEventListener("keyup", (event) => {
  if (event.key.startsWith("Arrow") && addressOf(state) !== (location.hash || "#")) writeAddress();
});
