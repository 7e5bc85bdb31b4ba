// The left of the screen: which file shows, and where in it.

const tabs = [...document.querySelectorAll("[role=tab]")];
const paneOf = (tab) => document.getElementById(tab.getAttribute("aria-controls"));
let current;

function show(chosen) {
  const firstTime = !chosen.dataset.seen;
  current = chosen;
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    paneOf(tab).hidden = tab !== chosen;
  }
  chosen.dataset.seen = "yes";
  if (firstTime) open(paneOf(chosen));
}

async function open(pane) {
  pane.querySelector(".finding")?.scrollIntoView({ block: "center" });
  if (!pane.dataset.source) return;
  const response = await fetch(pane.dataset.source).catch(() => null);
  if (response?.ok) pane.innerHTML = await response.text();
  else pane.textContent = "This file could not be fetched. Reload the page.";
}

/** Show the first write-up ("w") or Java file ("c"), or the next if one is showing. */
export function showNext(kind) {
  const ofKind = tabs.filter((tab) => tab.dataset.kind === kind);
  if (ofKind.length) show(ofKind[(ofKind.indexOf(current) + 1) % ofKind.length]);
}

export function showFinding(code) {
  const finding = document.querySelector(`.finding[data-fault="${code}"]`);
  if (!finding) return;
  show(tabs.find((tab) => paneOf(tab).contains(finding)));
  finding.scrollIntoView({ block: "center" });
}

export function scrollWork(screens) {
  if (current) paneOf(current).scrollBy(0, screens * paneOf(current).clientHeight);
}

/** Enlarge the pages, or shrink them again, about the middle of what is in view. */
export function toggleZoom() {
  if (!current) return;
  const pane = paneOf(current);
  const middle = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  pane.classList.toggle("zoomed");
  const left = (pane.scrollWidth - pane.clientWidth) / 2;
  pane.scrollTo(left, middle * pane.scrollHeight - pane.clientHeight / 2);
}

document.addEventListener("click", (event) => event.target.matches(".pages img") && toggleZoom());
for (const tab of tabs) tab.addEventListener("click", () => show(tab));
if (tabs.length) show(tabs[0]);
