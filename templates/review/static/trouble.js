// Says what is not saved, and offers each draft. It lies over the page, so that nothing moves.

import { refusals } from "./boxes.js";
import { betweenClicks, byId, fill, make } from "./dom.js";
import { drafts, dropDraft } from "./drafts.js";
import { about, announce, boxes, panel, save, state } from "./saving.js";

const line = (heading, text, ...buttons) =>
  make("p", {}, make("b", {}, heading), ` ${text}`, ...buttons);

function waitingDrafts() {
  const slugs = JSON.parse(panel.dataset.slugs);
  const inHand = new Set([...state.sending, ...[...state.typing.values()].map((one) => one.id)]);
  return drafts().filter((draft) => slugs.includes(draft.slug) && !inHand.has(draft.id));
}

function offer(draft) {
  const [{ field, after }, ...others] = draft.edits;
  const saved = byId(field) && !others.length ? about(byId(field)) : null;
  const choices = { "Save it": () => save(draft) };
  if (field === "comment" && saved.text.trim()) {
    const edits = [{ field, after: `${saved.text}\n${after}` }];
    choices["Keep both"] = () => save({ ...draft, edits });
  }
  choices.Discard = () => {
    dropDraft(draft.id);
    announce();
  };
  const buttons = Object.entries(choices).map(([text, onclick]) => make("button", { onclick }, text));
  const now = saved ? `Saved now: ${saved.words}` : "";
  const text = [draft.words, draft.why, now].filter(Boolean).join(" · ");
  return Object.assign(line("Not saved.", text, ...buttons), { id: draft.id });
}

async function report() {
  const isTrouble = refusals.size || waitingDrafts().length;
  const progress = state.sending.size ? "Saving…" : state.typing.size ? "Typing…" : "Saved";
  byId("saving").textContent = isTrouble ? "Not saved" : progress;
  for (const box of boxes) box.setAttribute("aria-invalid", refusals.has(box));
  await betweenClicks();
  fill(byId("trouble"), [
    ...[state.lost, state.error].filter(Boolean).map((text) => line("", text)),
    ...[...refusals].map(([box, why]) =>
      line("Not saved.", `${about(box).title}: ${why} Esc in the box puts back what it held.`)),
    ...waitingDrafts().map(offer),
  ]);
}

panel.addEventListener("state", report);
window.addEventListener("storage", report);
report();
