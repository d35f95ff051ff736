// Other reviewers' answers: asking to see them, and settling where they differ.
import { canSettle, drawBanners } from "./banners.js";
import { $, question, refuse, say } from "./dom.js";
import { restoreDraft } from "./drafts.js";
import { show } from "./moving.js";
import { drawState, hindrance, pending, state } from "./state.js";

export async function agreesToReveal(which) {
  const choice = await question("See other reviewers' answers?", [
    `You will see their answers on ${which}.`,
    "The store records this, and it cannot be undone. What you then decide on those reports is left out of kappa.",
  ], { blind: "Stay blind", reveal: "Show them" });
  return choice === "reveal";
}

function setSettling(settling) {
  state.settling = settling;
  restoreDraft();
  drawBanners();
  $("#reading").focus({ preventScroll: true });
  if (settling) $("#answers").scrollIntoView({ block: "nearest" });
  say(settling ? "Settling: C, N or U now gives the agreed answer." : "C, N or U now gives your own answer.");
  drawState();
}

export async function toggleSettling() {
  const why = pending("answer") ? "an answer is being saved" : hindrance();
  if (why) return refuse(`Settling did not start or stop: ${why}.`);
  const { shown } = state;
  if (state.settling || canSettle(shown)) return setSettling(!state.settling);
  if (!shown.withheld) return refuse("There is no disagreement on this report to settle.");
  if (await agreesToReveal(`report ${shown.key.report_id}`)) show({ ...shown.key, reveal: true });
}
