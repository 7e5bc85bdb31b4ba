// The class list. It keeps itself up to date, and shows what waits in this browser.

import { all, betweenClicks, byId, fill, make, parse, swapLive } from "./dom.js";
import { drafts, dropDraft } from "./drafts.js";
import { request, watch } from "./server.js";

const REFRESH_MS = 2000;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

function showDrafts() {
  const rows = all("tr[data-slugs]");
  const rowOf = (draft) => rows.find((row) => JSON.parse(row.dataset.slugs).includes(draft.slug));
  const waiting = drafts();
  for (const row of rows) row.classList.toggle("waits", waiting.some((one) => rowOf(one) === row));
  fill(byId("waiting"), waiting.map((draft) => {
    const link = rowOf(draft)?.querySelector("a");
    const who = link ? make("a", { href: link.href }, draft.name) : `${draft.name} (not in the class)`;
    const discard = make("button", { onclick: () => [dropDraft(draft.id), showDrafts()] }, "Discard");
    return make("li", { id: draft.id }, make("b", {}, "Not saved: "), who, ` · ${draft.words} `, discard);
  }));
}

async function refresh() {
  const { page, error } = await request(location.pathname);
  await betweenClicks();
  byId("lost").textContent = error ?? "";
  if (page) swapLive(parse(page));
  showDrafts();
}

async function fillGradebook(event) {
  event.preventDefault();
  const result = byId("filled");
  result.textContent = "Filling it in…";
  const { name, data, summary, error } = await request(event.target.action, new FormData(event.target));
  if (error) return result.replaceChildren(make("p", { className: "refused" }, error));
  result.innerHTML = summary;
  result.scrollIntoView({ block: "nearest" });
  const file = new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]);
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

document.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS) || event.target.matches("input")) return;
  event.preventDefault();
  const links = all("tbody a");
  links[links.indexOf(document.activeElement) + STEPS[event.key]]?.focus();
});
byId("gradebook").addEventListener("submit", fillGradebook);
window.addEventListener("storage", showDrafts);
watch(refresh, REFRESH_MS);
showDrafts();
document.querySelector("tr[data-slugs]:not([data-state=done]) a, tr.waits a, #downloads a")?.focus();
