export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1c2128; --faint: #59626d; --rule: #d5dae0; --panel: #f4f6f8;
  --mark: #fde68a; --error: #b3261e; --warning: #8a5a00;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171b; --ink: #e3e7eb; --faint: #9ca6b1; --rule: #363d46; --panel: #1e2329;
    --mark: #6b5610; --error: #ff9a92; --warning: #e9bd5c;
  }
}
body {
  max-width: 64rem; margin: 0 auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere;
  background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif;
}
h1 { font-size: 1.5rem; margin-bottom: 0; }
p { margin: 0.35rem 0; }
summary, button { cursor: pointer; }
table { display: block; overflow-x: auto; white-space: nowrap; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.1rem 0.6rem; text-align: right; border-bottom: 1px solid var(--rule); }
th:first-child { text-align: left; }
form {
  position: sticky; top: 0; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.4rem 1rem;
  padding: 0.75rem 0; background: var(--page); border-bottom: 1px solid var(--rule);
}
select, input, button { font: inherit; }
input { width: 9rem; }
label, output, code { color: var(--faint); font-size: 0.875rem; }
article { padding: 0.75rem 0; border-bottom: 1px solid var(--rule); break-inside: avoid; }
[data-severity=error] b { color: var(--error); }
[data-severity=warning] b { color: var(--warning); }
header b { margin-right: 0.5rem; }
article div { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; }
article div p { margin: 0; padding: 0.4rem 0.7rem; border-radius: 6px; background: var(--panel); white-space: break-spaces; }
mark { background: var(--mark); color: inherit; border-radius: 2px; print-color-adjust: exact; }
button { margin-top: 1rem; }
@media (max-width: 40rem) {
  form { position: static; }
  article div { grid-template-columns: 1fr; }
}
`;

/** Only a page of findings is laid out at a time, which keeps thousands of them quick. */
export const SCRIPT = `
const PAGE = 300;
const form = document.querySelector("form");
const more = document.querySelector("button");
const articles = [...document.querySelectorAll("article")];
let limit = PAGE;

function show() {
  const { text, ...chosen } = Object.fromEntries(new FormData(form));
  const filters = Object.entries(chosen).filter(([, value]) => value);
  let matches = 0;
  let findings = 0;
  for (const article of articles) {
    const fits =
      filters.every(([field, value]) => article.dataset[field] === value) &&
      (!text || article.textContent.toLowerCase().includes(text.toLowerCase()));
    article.hidden = !fits || matches++ >= limit;
    if (fits) findings += Number(article.dataset.count);
  }
  more.hidden = matches <= limit;
  form.querySelector("output").value = findings.toLocaleString("en") + (findings === 1 ? " finding" : " findings");
}

form.addEventListener("input", () => { limit = PAGE; show(); });
form.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => { limit += PAGE; show(); });
addEventListener("beforeprint", () => { limit = Infinity; show(); });
show();
`;
