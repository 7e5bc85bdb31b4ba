// Confirming a reading is the same as typing it into the table of totals.

import { saveNow, setField } from "./saving.js";

document.addEventListener("click", (event) => {
  const texts = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (!texts) return;
  for (const [cell, text] of Object.entries(JSON.parse(texts))) {
    const field = document.getElementById(cell);
    // A correction that is still on its way to the server must not be typed over.
    if (field.value === field.dataset.shown) setField(field, text);
  }
  saveNow();
});
