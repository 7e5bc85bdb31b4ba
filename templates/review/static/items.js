// The form that adds or changes a rubric item, for the whole class.

import { byId } from "./dom.js";
import { act, state } from "./saving.js";

const dialog = byId("item-form");
const form = dialog.querySelector("form");
const { words, cost, retired, problem } = form.elements;
let edited;

/** `item` has a part, and unless it is new, a key, words and a cost. */
export function editItem(item) {
  edited = item;
  words.value = item.words ?? "";
  cost.value = item.cost ?? "";
  retired.checked = item.retired ?? false;
  retired.parentElement.hidden = !item.key;
  problem.value = "";
  dialog.showModal();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.inert) return;
  form.inert = true; // a second Enter would add the item twice
  const { error } = await act("/item", {
    part: edited.part,
    key: edited.key ?? "",
    words: words.value,
    cost: cost.value.replace(/^\s*[-−]/, ""),
    retired: retired.checked,
  });
  form.inert = false;
  state.error = ""; // it is shown in the form
  problem.value = error ?? "";
  if (error) return cost.focus();
  dialog.close();
});
form.addEventListener("reset", () => dialog.close());
// The button that opened it gets the focus back, and Enter would open it again.
dialog.addEventListener("close", () => dialog.open || document.activeElement.blur());
