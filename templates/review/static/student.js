// One student's screen: what each key and button does.

import "./readings.js";
import { act, saveNow, setField } from "./saving.js";
import { scrollWork, showFinding, showNext, toggleZoom } from "./work.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const parts = all("#rubric input");
const totals = all("#table input");
const comment = document.getElementById("comment");
const isBlank = (input) => input.value.trim() === "";
const fingerprint = document.getElementById("panel").dataset.fingerprint;

function goTo(field) {
  field.focus();
  if (field !== comment) field.select();
}

const goToPoints = () => goTo(parts.find(isBlank) ?? parts.at(-1));

function advanceFrom(field) {
  const later = (list) => list.slice(list.indexOf(field) + 1);
  if (parts.includes(field)) goTo(later(parts).find(isBlank) ?? comment);
  else if (later(totals).length) goTo(later(totals)[0]);
  else saveNow().then(goToPoints); // the totals may fill in some of the points
}

function giveFullMarks(part) {
  if (!parts.includes(part)) return;
  setField(part, part.dataset.max);
  advanceFrom(part);
}

function addToComment(text) {
  setField(comment, [comment.value.trimEnd(), text].filter(Boolean).join(" "));
  goTo(comment);
}

function keepForReuse() {
  const selected = comment.value.slice(comment.selectionStart, comment.selectionEnd);
  act("/reusable", { comment: selected || comment.value, keep: true });
}

// These work wherever a letter would not be text.
const KEYS = {
  f: giveFullMarks,
  z: () => parts.filter(isBlank).forEach((part) => setField(part, "0")),
  w: () => showNext("w"),
  c: () => showNext("c"),
  e: toggleZoom,
  t: () => goTo(totals.find(isBlank) ?? totals[0]),
  g: goToPoints,
  m: () => goTo(comment),
  r: () => document.querySelector("#reusable button").focus(),
};
const SCROLLS = { ArrowDown: 0.15, ArrowUp: -0.15, PageDown: 0.85, PageUp: -0.85 };

function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  if (key === "Enter" && (ctrlKey || metaKey)) return () => document.getElementById("onward").click();
  if (ctrlKey || metaKey || altKey) return null;
  const typing = target === comment || totals.includes(target);
  if (key === "Escape" && typing) return goToPoints;
  if (target === comment) return null;
  if (key === "Enter" && target.matches("input")) return advanceFrom;
  if (key in SCROLLS) return () => scrollWork(SCROLLS[key]);
  if (typing) return null;
  if (key === " " && !target.matches("button, summary")) {
    return () => scrollWork(shiftKey ? SCROLLS.PageUp : SCROLLS.PageDown);
  }
  if (/^[1-9]$/.test(key) && target.closest("#reusable")) {
    return () => all("[data-insert]")[key - 1]?.click();
  }
  const letter = key.toLowerCase();
  const control = all("[data-key]").find((one) => one.dataset.key === letter);
  // A letter with nothing to do is swallowed, so that it never lands in the points.
  return KEYS[letter] ?? (control || /^[a-z]$/.test(letter) ? () => control?.click() : null);
}

document.addEventListener("keydown", (event) => {
  const action = event.isComposing ? null : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action(event.target);
});

document.addEventListener("click", async (event) => {
  const { dismiss, show, insert, forget, keep } = event.target.closest("button")?.dataset ?? {};
  if (dismiss) act("/dismiss", { warning: dismiss, fingerprint });
  if (show) showFinding(show);
  if (insert) addToComment(insert);
  if (forget) act("/reusable", { comment: forget, keep: false });
  if (keep !== undefined) keepForReuse();

  const link = event.target.closest("header a:not([target])");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    if (await saveNow()) location.assign(link.href);
  }
});

const nothingRead = totals.every(isBlank) && !all("[data-confirm]").length;
const needsTyping = nothingRead && parts.some(isBlank) && all(".pages").length;
if (needsTyping) goTo(totals[0]);
else goToPoints();
