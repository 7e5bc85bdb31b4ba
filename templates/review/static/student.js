// One student's screen: what each key and button does. In a box, a key is only ever text.

import { abandon, confirm, enter, goTo, refusals } from "./boxes.js";
import { addToComment, forget, keepForReuse } from "./comments.js";
import { all, byId } from "./dom.js";
import { wouldBeLost } from "./drafts.js";
import { editItem } from "./items.js";
import * as parts from "./parts.js";
import { confirmReadings } from "./readings.js";
import { act, boxes, panel, settled, state, undo } from "./saving.js";
import "./trouble.js";
import { scrollWork, showFinding, showNext, toggleZoom } from "./work.js";

const totals = all("#table input");
const onward = () => byId("onward").click();

function enterInBox(box) {
  if (!confirm(box)) return;
  const nextTotal = totals.includes(box) && totals[totals.indexOf(box) + 1];
  if (nextTotal) return goTo(nextTotal);
  box.blur();
  if (box.closest(".part")) parts.advance(true);
  else parts.chooseFirstToTick();
}

function leaveBox(box) {
  if (box.matches("input")) abandon(box); // a comment is too long to lose to one key
  box.blur();
  parts.chooseFirstToTick();
}

const KEYS = {
  f: parts.giveFullMarks,
  z: parts.zeroPending,
  g: parts.goToPoints,
  arrowleft: () => parts.chooseNeighbour(-1),
  arrowright: () => parts.chooseNeighbour(1),
  w: () => showNext("w"),
  c: () => showNext("c"),
  e: toggleZoom,
  t: () => goTo(totals.find((box) => !box.value) ?? totals[0]),
  m: () => goTo(byId("comment")),
  b: () => goTo(byId("bonus")),
  r: () => document.querySelector("#reusable button").focus(),
};
const SCROLLS = { ArrowDown: 0.15, ArrowUp: -0.15, PageDown: 0.85, PageUp: -0.85 };

function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const once = (action) => (repeat ? () => {} : action);
  if (key === "Enter" && (ctrlKey || metaKey)) return once(onward);
  if (boxes.includes(target)) {
    if (key === "Escape") return leaveBox;
    return key === "Enter" && target.matches("input") ? once(enterInBox) : null;
  }
  if (key === "z" && (ctrlKey || metaKey)) return once(() => undo());
  if (ctrlKey || metaKey || altKey) return null;
  if (key in SCROLLS) return () => scrollWork(SCROLLS[key]);
  if (key === "Escape" && target.closest("#reusable")) return () => target.blur();
  if (!target.matches("a, button, summary")) {
    if (key === " ") return () => scrollWork(shiftKey ? SCROLLS.PageUp : SCROLLS.PageDown);
    if (key === "Enter") return once(() => parts.advance() || onward());
  }
  if (/^\d$/.test(key) && target.closest("#reusable")) {
    return () => [all("[data-insert]")[key - 1]?.click(), target.blur()];
  }
  if (/^\d$/.test(key)) return once(() => parts.toggleNumber(Number(key)));
  const control = all("[data-key]").find((one) => one.dataset.key === key.toLowerCase());
  const action = KEYS[key.toLowerCase()] ?? (control && (() => control.click()));
  return action && once(action);
}

document.addEventListener("keydown", (event) => {
  if (document.body.inert) return event.preventDefault();
  const isCovered = document.querySelector("dialog[open], :popover-open");
  const action = event.isComposing || isCovered ? null : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action(event.target);
});

/** Confirms what is typed, and resolves to whether everything has been saved. */
async function finish() {
  boxes.forEach(confirm);
  return (await settled()) && !refusals.size;
}

/** From the first moment, no key or click can reach the student who is being left. */
async function leaveFor(url) {
  const saved = finish();
  document.body.inert = true;
  if (await saved) return location.assign(url);
  document.body.inert = false;
  [...refusals.keys()].slice(0, 1).forEach(goTo);
}

/** The tab is opened at once, or the browser would take it for a pop-up. */
async function openSheet(url) {
  const tab = window.open();
  if (await finish()) tab?.location.assign(url);
  else tab?.close();
}

// By the data attribute that a button has. Its value is JSON.
const BUTTONS = {
  dismiss: (warning) => act("/dismiss", { warning, fingerprint: panel.dataset.fingerprint }),
  confirm: confirmReadings,
  show: showFinding,
  insert: addToComment,
  keep: keepForReuse,
  forget,
  edit: editItem,
  undo,
  waive: () => enter([[byId("late-penalty"), "0"]]),
};

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, header a");
  if (!control || control.closest("dialog")) return;
  if (event.detail) control.blur(); // after a click, Enter must not press it again
  if (control.matches("a")) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    (control.target ? openSheet : leaveFor)(control.href);
  } else if (event.detail < 2) { // a double click counts once
    if (control.dataset.item) parts.toggle(control);
    for (const [name, value] of Object.entries(control.dataset)) BUTTONS[name]?.(JSON.parse(value));
  }
});

window.addEventListener("beforeunload", (event) => {
  if (state.typing.size || state.sending.size || wouldBeLost()) event.preventDefault();
});
