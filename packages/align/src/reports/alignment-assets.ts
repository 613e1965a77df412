export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fff; --ink: #1c2026; --faint: #626b77; --rule: #dfe3e8;
  --second: #f3f6fa; --omitted: #fdf3ec; --lit: #ffe08a; --focus: #1a5fd0; --alarm: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #15181d; --ink: #e4e7eb; --faint: #9aa4b1; --rule: #2f353e;
    --second: #1e242c; --omitted: #2b211a; --lit: #6b5410; --focus: #8ab4ff; --alarm: #ff9a90;
  }
}
html { scroll-padding-top: 5rem; }
body {
  max-width: 76rem; margin: 0 auto; padding: 0 1rem 3rem; overflow-wrap: anywhere;
  background: var(--paper); color: var(--ink); font: 1rem/1.55 system-ui, sans-serif;
}
header { padding: 1.5rem 0.75rem 0.75rem; }
h1 { margin: 0 0 0.25rem; font-size: 1.4rem; }
p { margin: 0; }
header p, small, sup, .score, .absent { color: var(--faint); }
.row { display: grid; grid-template-columns: 1fr 1fr 4.5rem; border-bottom: 1px solid var(--rule); }
.row > * { min-width: 0; padding: 0.5rem 0.75rem; }
main .row { content-visibility: auto; contain-intrinsic-size: auto 4rem; }
.heading { position: sticky; top: 0; z-index: 1; background: var(--paper); font-weight: 600; }
.score { text-align: right; font-size: 0.85rem; line-height: 1.55rem; font-variant-numeric: tabular-nums; }
.omitted { background: var(--omitted); }
.absent { font-style: italic; }
sup { margin-inline-end: 0.3em; font-size: 0.7rem; line-height: 0; user-select: none; unicode-bidi: isolate; }
mark { background: none; color: inherit; text-decoration: underline dotted var(--faint) 2px; text-underline-offset: 3px; }
mark.contradiction { color: var(--alarm); text-decoration: underline solid var(--alarm) 2px; }
.row > .differences {
  grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 0 1.5rem; margin: 0; padding-top: 0;
  list-style: none; color: var(--faint); font-size: 0.85rem;
}
span { border-radius: 3px; }
span.lit { background: var(--lit); box-shadow: 0 0 0 2px var(--lit); }
span:focus-visible { outline: 2px solid var(--focus); outline-offset: 1px; }
@media (max-width: 40rem) {
  body { padding-inline: 0; }
  .row { grid-template-columns: 1fr 3.75rem; }
  .row > * { grid-column: 1; padding-block: 0.35rem; }
  .row > .score { grid-area: 1 / 2; padding-left: 0; }
  .row > :nth-child(2) { grid-column: 1 / 3; }
  .row:not(.omitted) > :nth-child(2) { background: var(--second); }
}
`;

export const SCRIPT = `
const main = document.querySelector("main");
let lit = [];

function light(element) {
  for (const word of lit) word.classList.remove("lit");
  lit = [];
  if (!element?.matches("[data-word]")) return;
  const other = [...element.closest(".row").querySelectorAll("p")].find((p) => !p.contains(element));
  const partners = element.dataset.to.split(" ");
  lit = [element, ...partners.map((word) => other.querySelector('[data-word="' + word + '"]'))];
  for (const word of lit) word.classList.add("lit");
}

main.addEventListener("mouseover", ({ target }) =>
  light(target.matches("[data-word]") ? target : document.activeElement));
main.addEventListener("mouseleave", () => light(document.activeElement));
main.addEventListener("focusin", ({ target }) => light(target));
main.addEventListener("focusout", () => light(null));
main.addEventListener("keydown", (event) => {
  const rightwards = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!rightwards || event.altKey || event.metaKey || !event.target.matches("[data-word]")) return;
  const text = event.target.closest("p");
  const words = [...text.querySelectorAll("[data-word]:not(:empty)")];
  const step = text.dir === "rtl" ? -rightwards : rightwards;
  const next = words[words.indexOf(event.target) + step];
  event.preventDefault();
  if (!next) return;
  event.target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
});
`;

/** The SHA-256 of `SCRIPT`, by which the page allows it and no other. A test holds the two together. */
export const SCRIPT_DIGEST = "1hWFj2zwUDAq3crlrlVKgXcOltjaghgrHubxmAf+5wY=";
