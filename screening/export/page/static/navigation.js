// Steps and links, for a page whose address holds its state. The page gives `state`, `START` and `draw`.

function addressOf(wanted) {
  return `#${new URLSearchParams(Object.entries(wanted).filter(([name, value]) => value !== START[name]))}`;
}

const writeAddress = () => history.replaceState(null, "", addressOf(state));

// `step` is "new" for one that Back undoes, "same" to amend the last, and "held" while a key repeats:
// browsers refuse to change the address that often, so it is written when the key comes up.
function go(changes, step = "new") {
  const before = addressOf(state);
  Object.assign(state, changes);
  if (step === "new" && addressOf(state) !== before) history.pushState(null, "", addressOf(state));
  if (step === "same") writeAddress();
  draw();
}

// With Ctrl or Shift a link opens in another tab or window, as any does.
function follows(anchor, changes, then) {
  const aim = () => { anchor.href = addressOf({ ...state, ...changes }); };
  aim();
  anchor.onpointerdown = anchor.onfocus = aim;
  anchor.onclick = (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
    then?.();
  };
  return anchor;
}
