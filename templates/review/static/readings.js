// Confirming a reading is the same as typing it into the table of totals.

import { enter } from "./boxes.js";
import { byId } from "./dom.js";
import { about } from "./saving.js";

export function confirmReadings(texts) {
  const cells = Object.entries(texts).map(([cell, text]) => [byId(cell), text]);
  // A correction that is still on its way to the server must not be typed over.
  enter(cells.filter(([box]) => box.value === about(box).text), "Confirm the totals as read");
}
