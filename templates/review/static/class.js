// The class list, from the keyboard.

const links = [...document.querySelectorAll("tbody a")];
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

(document.querySelector("tbody tr:not([data-state=done]) a") ?? links[0])?.focus();

document.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS)) return;
  event.preventDefault();
  links[links.indexOf(document.activeElement) + STEPS[event.key]]?.focus();
});
