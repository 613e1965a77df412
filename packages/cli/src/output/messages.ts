// Everything that goes to standard error, where a message has to make way past the progress bar.

import { escapeTerminal } from "@clsts/formats";
import { integer } from "./figures.js";

/** Also the wait before the first drawing, so that quick work shows no bar. */
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = "\r\x1b[K";

let barIsShown = false;

export function warn(message: string): void {
  inform(`warning: ${message}`);
}

export function complain(message: string): void {
  inform(`error: ${message}`);
}

export function inform(message: string): void {
  clearProgress();
  process.stderr.write(`${escapeTerminal(hidePasswords(message))}\n`);
}

/** A queue's URL gets into a message when it is taken for a file, or follows a misspelt option. */
export function hidePasswords(message: string): string {
  return message.replace(/((?:redis|valkey)s?:\/+).*@/gi, "$1***@");
}

/** A callback that draws a bar on a terminal, or a count when the total is unknown. */
export function showProgress(label: string): (done: number, total?: number) => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return () => {};
  let drawnAt = performance.now();
  return (done, total) => {
    if (performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
    drawnAt = performance.now();
    barIsShown = true;
    const line = `${label} ${total ? bar(done / total) : integer(done)}`;
    // A line that wraps could not be erased.
    stderr.write(ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };
}

export function clearProgress(): void {
  if (barIsShown) process.stderr.write(ERASE_LINE);
  barIsShown = false;
}

function bar(share: number): string {
  const filled = "█".repeat(Math.floor(share * BAR_WIDTH));
  return `${filled.padEnd(BAR_WIDTH, "░")} ${Math.floor(100 * share)}%`;
}
