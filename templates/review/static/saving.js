// Saves each field as it is typed, and says plainly when one is not saved.

import { draftOf, dropDraft, keepDraft } from "./drafts.js";

const PAUSE_MS = 250;
const RETRY_MS = 2000;
const REFRESH_MS = 10000;
const PATIENCE_MS = 10000;
const UNREACHABLE = "abgrade review is not answering. If it has stopped, start it again and " +
  "open this student: what you typed is kept in this browser.";

const panel = document.getElementById("panel");
const fields = [...panel.querySelectorAll("[data-field]")];
const liveParts = () => [...panel.querySelectorAll("[data-live]")];
const served = new Map(liveParts().map((part) => [part.id, part.outerHTML]));
const unsaved = new Map(); // each field with the fingerprint of the files it was typed for
const problems = new Map(); // by field, or by the panel for anything else
let queue = Promise.resolve();
let timer;

/** Requests go one at a time, so that an old answer never replaces a newer one. */
const inTurn = (task) => (queue = queue.then(task, task));

const editOf = (field) => ({
  field: field.id,
  before: field.dataset.stored,
  after: field.value,
  fingerprint: unsaved.get(field),
});

async function request(action, body) {
  try {
    const response = await fetch(panel.dataset.url + action, {
      method: body ? "POST" : "GET",
      headers: { Accept: "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, ...(await response.json()) };
  } catch {
    return { error: UNREACHABLE };
  }
}

async function save(field) {
  const edit = editOf(field);
  const answer = await request("/edit", edit);
  const typedSince = field.value !== edit.after;
  problems.delete(field);
  if (!answer.error) {
    field.dataset.stored = answer.stored;
    if (!typedSince) settle(field);
    redraw(answer.panel);
  } else if (!typedSince) {
    problems.set(field, answer);
    keepDraft(edit);
    // Waiting mends neither a bad number nor a conflict.
    if (![400, 409].includes(answer.status)) saveAfter(RETRY_MS);
  }
}

function settle(field) {
  unsaved.delete(field);
  problems.delete(field);
  dropDraft(field.id);
}

/** Resolves to whether everything is saved. */
export function saveNow() {
  clearTimeout(timer);
  return inTurn(async () => {
    for (const field of [...unsaved.keys()]) await save(field);
    report();
    return unsaved.size === 0;
  });
}

function saveAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(saveNow, milliseconds);
}

export function setField(field, text, fingerprint = panel.dataset.fingerprint) {
  if (field.value !== text) field.value = text;
  unsaved.set(field, fingerprint);
  report();
  saveAfter(PAUSE_MS);
}

/** Anything else that brings the panel anew. With no action, it only looks for changes. */
export function act(action = "", body = undefined) {
  return inTurn(async () => {
    const answer = await request(action, body);
    problems.delete(panel);
    if (!answer.error) redraw(answer.panel);
    else if (action) problems.set(panel, answer);
    report();
  });
}

function redraw(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of liveParts()) {
    const replacement = fresh.getElementById(part.id);
    if (served.get(part.id) === replacement.outerHTML) continue; // it keeps its focus
    served.set(part.id, replacement.outerHTML);
    part.replaceWith(replacement);
  }
  for (const field of fields.filter((one) => !unsaved.has(one))) {
    const replacement = fresh.getElementById(field.id);
    if (!replacement) continue;
    // What was just typed and saved stays as typed, until the field is left.
    const { stored, shown } = field.dataset;
    const typing = field === document.activeElement && stored === replacement.dataset.stored &&
      field.value !== shown;
    Object.assign(field.dataset, replacement.dataset);
    field.title = replacement.title;
    if (!typing && field.value !== field.dataset.shown) field.value = field.dataset.shown;
  }
  const regraded = fresh.getElementById("panel").dataset.fingerprint !== panel.dataset.fingerprint;
  if (regraded && !unsaved.size) location.reload();
}

function report() {
  const state = problems.size ? "Not saved" : unsaved.size ? "Saving…" : "Saved";
  document.getElementById("saving").textContent = state;
  for (const field of fields) field.setAttribute("aria-invalid", problems.has(field));

  // Redrawn only when it changes, or a button could vanish under the pointer.
  const trouble = document.getElementById("trouble");
  const lines = new Map([...problems].map(describe).map((line) => [line.textContent, line]));
  if (trouble.textContent !== [...lines.keys()].join("")) trouble.replaceChildren(...lines.values());
}

function describe([field, answer]) {
  const line = document.getElementById("problem").content.firstElementChild.cloneNode(true);
  const name = field.ariaLabel ?? field.labels?.[0].firstElementChild.textContent;
  const text = line.querySelector("span");
  text.textContent = name && answer.status < 500 ? `${name}: ${answer.error}` : answer.error;
  if (answer.status === 409) {
    const choice = (label, kept) => {
      const button = Object.assign(document.createElement("button"), { textContent: label });
      button.addEventListener("click", () => {
        field.dataset.stored = answer.stored;
        setField(field, kept ?? field.value);
      });
      return button;
    };
    line.append(choice("Keep mine"), choice("Use the other", answer.stored));
  }
  return line;
}

for (const field of fields) {
  field.value = field.dataset.shown;
  field.addEventListener("input", () => setField(field, field.value));
  field.addEventListener("blur", () => {
    if (unsaved.has(field)) saveNow();
    else field.value = field.dataset.shown;
  });
  const draft = draftOf(field.id);
  if (draft) {
    field.dataset.stored = draft.before;
    setField(field, draft.after, draft.fingerprint);
  }
}

// Another tab, a regrade or a report that could not be written may have changed the panel.
window.addEventListener("focus", () => act());
setInterval(() => document.hasFocus() && !problems.size && act(), REFRESH_MS);
window.addEventListener("beforeunload", (event) => {
  if (!unsaved.size) return;
  for (const field of unsaved.keys()) keepDraft(editOf(field));
  saveNow();
  event.preventDefault();
});
