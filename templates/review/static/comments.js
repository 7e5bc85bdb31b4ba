// The comments that the teacher keeps, to use for other students.

import { enter } from "./boxes.js";
import { byId, make } from "./dom.js";
import { act } from "./saving.js";

const comment = byId("comment");
const setKept = (text, keep) => act("/reusable", { comment: text, keep });

export function addToComment(text) {
  if (comment.value.includes(text)) return;
  enter([[comment, [comment.value.trimEnd(), text].filter(Boolean).join(" ")]]);
}

export function keepForReuse() {
  setKept(comment.value.slice(comment.selectionStart, comment.selectionEnd) || comment.value, true);
}

export function forget(text) {
  const putBack = make("button", { title: text }, `Put back “${text.slice(0, 24)}…”`);
  putBack.onclick = () => setKept(text, true).then((answer) => answer.error || putBack.remove());
  byId("removed").append(putBack);
  setKept(text, false);
}
