// The address names the definition and the report, so that Back and reload return to them.
import { state } from "./state.js";

export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const bare = [...parts.keys()][0]; // as in #anaphylaxis
  return { definition: parts.get("definition") ?? bare, report_id: parts.get("report") ?? "" };
}

export function writeAddress(replace) {
  const parts = new URLSearchParams({ definition: state.definition });
  if (state.shown) parts.set("report", state.shown.key.report_id);
  if (location.hash !== `#${parts}`) history[replace ? "replaceState" : "pushState"](null, "", `#${parts}`);
}
