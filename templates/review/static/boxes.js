// Typing in a box. The text counts when the teacher confirms it, and not before.

import { dropDraft, keepDraft } from "./drafts.js";
import { about, announce, boxes, newDraft, redraw, save, state } from "./saving.js";

export const refusals = new Map(); // by box: why its text cannot be saved

function draftOf(box, text) {
  const words = `${about(box).title}: ${text.trim() ? `“${text}”` : "cleared"}`;
  return newDraft([{ field: box.id, after: text }], words, state.typing.get(box)?.id);
}

function noteTyping(box) {
  const draft = draftOf(box, box.value);
  state.typing.set(box, draft);
  keepDraft(draft);
  refusals.delete(box);
  announce();
}

function refuse(box, why) {
  refusals.set(box, why);
  announce();
}

/** Points are judged here as well as by the server, so that Enter can stay in a refused box. */
function isRefused(box) {
  const text = box.value.trim();
  if (!box.dataset.max || !text) return false;
  const isNumber = new RegExp(`^(${box.pattern})$`).test(text);
  return !isNumber || Number(text.replace(",", ".")) > Number(box.dataset.max);
}

/** Saves what was typed, if anything was. Returns false if it is refused at once. */
export function confirm(box) {
  const draft = state.typing.get(box);
  if (!draft) return true;
  if (isRefused(box)) refuse(box, `Type a number from 0 to ${box.dataset.max}.`);
  if (refusals.has(box)) return false;
  state.typing.delete(box);
  save(draft).then((answer) => {
    if (answer.status !== 400) return;
    if (state.typing.has(box) || box.value !== draft.edits[0].after) return dropDraft(draft.id);
    state.typing.set(box, draft);
    refuse(box, answer.error);
  });
  return true;
}

/** Puts back what is saved. */
export function abandon(box) {
  if (!state.typing.has(box)) return;
  dropDraft(state.typing.get(box).id);
  state.typing.delete(box);
  refusals.delete(box);
  redraw();
  announce();
}

/** As if each text had been typed into its box and confirmed, as one change. */
export function enter(texts, words = undefined) {
  if (!texts.length) return;
  for (const [box, text] of texts) {
    abandon(box);
    box.value = text;
  }
  const drafts = texts.map(([box, text]) => draftOf(box, text));
  save(newDraft(drafts.flatMap((one) => one.edits), words ?? drafts[0].words));
}

export function goTo(box) {
  box.focus();
  if (box.matches("input")) box.select();
}

for (const box of boxes) {
  box.addEventListener("input", () => noteTyping(box));
  // Turning to another window leaves the box active, and a half-typed number unconfirmed.
  box.addEventListener("blur", () => document.activeElement !== box && confirm(box));
  // The first click selects the text, so that typing replaces it.
  box.addEventListener("mousedown", (event) => {
    if (!box.matches("input") || (box === document.activeElement && !box.dataset.max)) return;
    event.preventDefault();
    goTo(box);
  });
}
