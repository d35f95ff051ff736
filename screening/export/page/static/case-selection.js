// The words that are selected in a case, as { field, start, words }, with `start` in code points.
// It is null unless they lie within one text that is evidence. Any part of a coded term stands for the whole term.
"use strict";

function selectedWords(selection = window.getSelection()) {
  if (!selection.rangeCount || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);

  // A triple click runs on into the next element, and a drag often takes a separator with it.
  function partIn(text) {
    const part = document.createRange();
    part.selectNodeContents(text);
    if (text.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
    if (text.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
    return part;
  }

  const touched = [...document.querySelectorAll(".case [data-text]")]
    .filter((text) => range.intersectsNode(text) && partIn(text).toString().trim());
  if (touched.length !== 1) return null;
  const [text] = touched, field = text.dataset.text;
  if (field === "coded") return { field, start: 0, words: text.textContent };

  const part = partIn(text), before = document.createRange(), chosen = part.toString();
  before.setStart(text, 0);
  before.setEnd(part.startContainer, part.startOffset);
  const blanks = chosen.length - chosen.trimStart().length;
  return { field, start: caseParts.length(before.toString()) + blanks, words: chosen.trim() };
}
