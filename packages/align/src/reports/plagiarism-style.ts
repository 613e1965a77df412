export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1c2128; --faint: #59626d; --rule: #d5dae0;
  --panel: #f4f6f8; --mark: #fdeeb3; --link: #0b57b8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171b; --ink: #e3e7eb; --faint: #9ca6b1; --rule: #363d46;
    --panel: #1e2329; --mark: #4d4117; --link: #85b8ff;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 4rem;
  background: var(--page); color: var(--ink);
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere;
}
h1 { font-size: 1.5rem; line-height: 1.25; }
h2 {
  font-size: 1.15rem; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem;
  margin: 2.25rem 0 0.6rem;
}
a { color: var(--link); }
small, .note, .unmatched { color: var(--faint); }
small { font-size: 0.85rem; font-weight: normal; }
.passage { border: 1px solid var(--rule); border-radius: 6px; overflow: hidden; }
.row { display: grid; grid-template-columns: 1fr 1fr 3.5rem; break-inside: avoid; }
.row + .row { border-top: 1px solid var(--rule); }
.row > * { min-width: 0; padding: 0.5rem 0.75rem; }
.row > :nth-child(2) { border-left: 1px solid var(--rule); }
.row > small { padding: 0.65rem 0.75rem 0 0; text-align: right; white-space: nowrap; }
.head { background: var(--panel); }
.head div small { display: block; }
.unmatched { font-style: italic; }
.document { white-space: pre-wrap; padding: 0.75rem; background: var(--panel); border-radius: 6px; }
mark { background: var(--mark); color: inherit; print-color-adjust: exact; }
mark.quoted { background: none; text-decoration: underline dotted; }
mark a { font-weight: bold; margin-inline-end: 0.3em; unicode-bidi: isolate; }
@media (max-width: 40rem) {
  .row { grid-template-columns: 1fr 3rem; padding: 0.25rem 0; }
  .row > div { padding-block: 0.25rem; }
  .row > :nth-child(2) {
    grid-area: 2 / 1 / 3 / 3; margin: 0.25rem 0 0.25rem 0.75rem; padding-block: 0;
    border-left: 3px solid var(--link);
  }
  .row > small { grid-area: 1 / 2; padding-top: 0.4rem; }
  .row > :empty { display: none; }
}
`;
