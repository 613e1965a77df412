import { type Line, widthOf } from "./line.js";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/gu;

export function isRightToLeft(runs: readonly Line[]): boolean {
  const text = runs.map((run) => run.text).join("");
  const count = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  return count > 0 && 2 * count > (text.match(/\p{L}/gu)?.length ?? 0);
}

export function mirror(line: Line): Line {
  return { ...line, left: -line.right, right: -line.left };
}

/**
 * A row's runs, mirrored and in reading order. PDF.js puts each run's own letters in that order,
 * but leaves the runs as they were drawn.
 */
export function fromTheRight(row: readonly Line[]): Line[] {
  const runs: Line[] = [];
  for (const run of row.map(mirror).sort((a, b) => a.left - b.left)) {
    const last = runs.pop();
    runs.push(...(last ? insert(run, last) : [run]));
  }
  return runs;
}

/** A comma in another font is drawn apart, and PDF.js takes its place in the run for a space. */
function insert(run: Line, host: Line): Line[] {
  if (run.right >= host.right || !host.text.includes(" ")) return [host, run];
  const place = (host.text.length * (run.left - host.left)) / widthOf(host);
  const spaces = Array.from(host.text.matchAll(/ /g), ({ index }) => index);
  const space = spaces.reduce((a, b) => (Math.abs(b - place) < Math.abs(a - place) ? b : a));
  return [
    { ...host, text: host.text.slice(0, space), right: run.left },
    run,
    { ...host, text: host.text.slice(space + 1), left: run.right + host.size / 4 },
  ];
}
