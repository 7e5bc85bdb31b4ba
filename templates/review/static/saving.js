// Sends what the teacher has confirmed, once and in order, and keeps the panel as the server has it.
// What cannot be saved is never tried again unasked: it stays a draft, which trouble.js offers.

import { all, betweenClicks, byId, parse, swapLive } from "./dom.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { request, watch } from "./server.js";

const REFRESH_MS = 5000;

export const panel = byId("panel");
export const boxes = all("[data-box]");
export const about = (box) => JSON.parse(box.dataset.box);

/** Others read this, and hear of each change to it through a "state" event on the panel. */
export const state = {
  typing: new Map(), // each box that holds unconfirmed text, with its draft
  sending: new Set(), // the ids of the drafts on their way
  failures: 0,
  lost: "", // why the server cannot be reached
  error: "", // why the last undo, dismissal or the like failed
};
export const announce = () => panel.dispatchEvent(new Event("state"));

const seen = new Map(); // by field: the stored state that the teacher's next edit replaces
let latest = parse(panel.outerHTML);
let queue = Promise.resolve();
let waiting = 0;

/** Requests go one at a time, so that an old answer never replaces a newer one. */
function inTurn(task) {
  waiting += 1;
  const result = queue.then(task);
  queue = result.catch(reportError).then(async () => {
    await betweenClicks();
    waiting -= 1;
    if (!waiting) redraw();
    announce();
  });
  return result;
}

async function ask(action, body) {
  const answer = await request(panel.dataset.url + action, body);
  state.lost = answer.lost ? answer.error : "";
  if (answer.panel) latest = parse(answer.panel);
  return answer;
}

export const newDraft = (edits, words, id = crypto.randomUUID()) => ({
  id,
  slug: JSON.parse(panel.dataset.slugs)[0],
  name: document.querySelector("h1").textContent,
  at: Date.now(),
  words,
  edits,
});

/** Resolves to the server's answer. */
export function save(draft) {
  keepDraft(draft);
  state.sending.add(draft.id);
  state.error = "";
  announce();
  return inTurn(async () => {
    const { fingerprint, outOf } = panel.dataset;
    const sent = draft.edits.map((edit) => (
      { ...edit, before: seen.get(edit.field) ?? "", fingerprint, out_of: Number(outOf) }
    ));
    const answer = await ask("/edit", sent);
    state.sending.delete(draft.id);
    if (answer.error) {
      state.failures += 1;
      keepDraft({ ...draft, why: answer.lost ? "" : answer.error });
    } else {
      sent.forEach((edit, index) => seen.set(edit.field, answer.stored[index]));
      dropDraft(draft.id);
    }
    return answer;
  });
}

/** Any other change. `body` may be a function, to be called when its turn comes. */
export function act(action, body) {
  return inTurn(async () => {
    const answer = await ask(action, body instanceof Function ? body() : body);
    state.error = answer.lost ? "" : (answer.error ?? "");
    state.failures += answer.error ? 1 : 0;
    return answer;
  });
}

/** One step back, or back to before the change with this number. */
export async function undo(before = null) {
  const revision = () => Number(latest.getElementById("panel").dataset.revision);
  const answer = await act("/undo", () => ({ revision: revision(), before }));
  if (!answer.error) idleBoxes().forEach((box) => seen.set(box.id, about(twin(box)).stored));
}

/** Resolves once all that was confirmed has been answered, to whether it was all saved. */
export async function settled() {
  const failures = state.failures;
  while (waiting) await queue;
  return state.failures === failures;
}

const idleBoxes = () => boxes.filter((box) => !state.typing.has(box));
const twin = (box) => latest.getElementById(box.id) ?? box;

export function redraw() {
  if (waiting) return;
  // Other files, another rubric or a new id need the whole page, once nothing is being typed.
  if (latest.getElementById("panel").dataset.layout !== panel.dataset.layout) {
    if (!state.typing.size) location.reload();
    return;
  }
  swapLive(latest);
  for (const box of idleBoxes()) {
    box.dataset.box = twin(box).dataset.box;
    const { text, stored, points, tone, hint } = about(box);
    seen.set(box.id, stored);
    box.dataset.tone = tone;
    box.title = hint;
    if (box.matches("[data-max]")) box.placeholder = points;
    if (box.value === text) continue;
    box.value = text;
    if (box === document.activeElement && box.matches("input")) box.select();
  }
}

redraw();
watch(() => waiting || inTurn(() => ask("")), REFRESH_MS);
