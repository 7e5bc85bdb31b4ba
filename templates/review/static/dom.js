// Small helpers for both pages.

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// A button that is replaced between its press and its release would lose the click.
let released = Promise.resolve();
document.addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    const soon = () => setTimeout(resolve);
    document.addEventListener("pointerup", soon, { once: true });
    setTimeout(resolve, 1000); // a drag or a menu may swallow the release
  });
});
export const betweenClicks = () => released;

const served = new Map(all("[data-live]").map((part) => [part.id, part.outerHTML]));

/** Swaps in each data-live part of `fresh` that has changed, and keeps the focus. */
export function swapLive(fresh) {
  const focused = document.activeElement;
  for (const part of all("[data-live]")) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement || served.get(part.id) === replacement.outerHTML) continue;
    served.set(part.id, replacement.outerHTML);
    part.replaceWith(replacement.cloneNode(true));
  }
  if (!focused.isConnected) byId(focused.id)?.focus({ preventScroll: true });
}

/** For a part that the script has changed ahead of the server's answer. */
export const swapNextTime = (part) => served.delete(part.id);

/** Replaces the children only if their text differs, so that no button vanishes needlessly. */
export function fill(parent, children) {
  const text = children.map((child) => child.id + child.textContent).join("\n");
  if (parent.dataset.text !== text) parent.replaceChildren(...children);
  parent.dataset.text = text;
}
