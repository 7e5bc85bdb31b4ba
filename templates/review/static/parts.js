// The parts of the rubric: which one the keys are for, and ticking its items.

import { abandon, enter, goTo } from "./boxes.js";
import { all, swapNextTime } from "./dom.js";
import { about, newDraft, save } from "./saving.js";

const boxOf = (part) => part.querySelector("input");
const itemsOf = (part) => all("[data-item]", part);
const isTicked = (item) => item.ariaPressed === "true";
const isPending = (part) =>
  !boxOf(part).value.trim() && !boxOf(part).placeholder && !itemsOf(part).some(isTicked);

const itemised = all(".part.itemised");
const parts = [...itemised, ...all(".part:not(.itemised)")];
let current; // none on a student who is done, so that no stray key can change a mark

function choose(part) {
  current = part;
  for (const one of parts) one.classList.toggle("current", one === part);
  part?.scrollIntoView({ block: "nearest" });
}

export const chooseFirstToTick = () => choose(itemised.find(isPending));

export function chooseNeighbour(step) {
  choose(itemised.at(current ? (itemised.indexOf(current) + step) % itemised.length : 0));
}

/** On to the next pending part, and into its box if `typing`. Returns whether there is one. */
export function advance(typing = false) {
  const at = parts.indexOf(current);
  const next = [...parts.slice(at + 1), ...parts.slice(0, Math.max(at, 0))].find(isPending);
  choose(next);
  if (next && (typing || !itemised.includes(next))) goTo(boxOf(next));
  return Boolean(next);
}

export const goToPoints = () => goTo(boxOf(current ?? parts.find(isPending) ?? parts[0]));

export function toggle(item) {
  const part = item.closest(".part");
  const box = boxOf(part);
  const ticked = !isTicked(item);
  abandon(box);
  // Shown at once, so that the next key finds it so. The server's answer has the last word.
  const clashes = (other) => "alone" in item.dataset || "alone" in other.dataset;
  if (ticked) itemsOf(part).filter(clashes).forEach((other) => (other.ariaPressed = "false"));
  item.ariaPressed = String(ticked);
  swapNextTime(item.closest("[data-live]"));
  const edit = { field: box.id, item: item.dataset.item, after: ticked ? "ticked" : "" };
  save(newDraft([edit], `${about(box).title}: ${ticked ? "tick" : "untick"} “${item.title}”`));
  choose(part);
  if (ticked && "alone" in item.dataset) advance();
}

/** The key 0 is for the tenth item. */
export function toggleNumber(digit) {
  const item = current && itemsOf(current)[(digit + 9) % 10];
  if (item) toggle(item);
}

export function giveFullMarks() {
  if (!current) return;
  enter([[boxOf(current), boxOf(current).dataset.max]]);
  advance();
}

export function zeroPending() {
  enter(parts.filter(isPending).map((part) => [boxOf(part), "0"]), "Zero for every blank part");
  choose(undefined);
}

for (const part of parts) boxOf(part).addEventListener("focus", () => choose(part));
chooseFirstToTick();
