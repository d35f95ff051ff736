// Print the open case alone, with where it came from. case-print.css lays it out.
"use strict";

// Call once. `openView` gives the view to print, or null to print the page as it is.
function printsCase(openView) {
  const { make } = caseParts;
  const clear = () => document.getElementById("case-paper")?.remove();

  function source({ files, version, caution }) {
    const now = new Date().toISOString().slice(0, 16).replace("T", " ");
    return make("div", "case-source",
      make("p", "", `Source: ${files}. Printed ${now} UTC by aefi ${version}.`), make("p", "", caution));
  }

  window.addEventListener("beforeprint", () => {
    clear();
    const view = openView();
    if (!view) return;
    const paper = make("div", "", renderCase(view, { paper: true }), source(view.source));
    paper.id = "case-paper";
    document.body.append(paper);
  });
  window.addEventListener("afterprint", clear);
}
