import type { WordKernels } from "./kernels.js";
import { RUN_BYTES, RUN_SLOTS } from "./layout.js";
import type { TableViews } from "./views.js";

export function plainRuns(
  views: () => TableViews,
): Pick<WordKernels, "readRuns" | "rememberRun" | "forgetRuns"> {
  const runs = new Map<string, Uint16Array>();

  function keyOf(reader: number, start: number, end: number): string {
    const { text } = views();
    let key = `${reader} `;
    for (let at = start; at < Math.min(end, start + RUN_BYTES + 1); at++)
      key += String.fromCharCode(text[at]);
    return key;
  }

  function unitsBetween(start: number, end: number): number {
    const unitsOf = (byte: number) => (byte >= 0xf0 ? 2 : Number((byte & 0xc0) !== 0x80));
    return views()
      .text.subarray(start, end)
      .reduce((units, byte) => units + unitsOf(byte), 0);
  }

  return {
    readRuns(reader, length, before) {
      const { text, read, newRun } = views();
      const followsDigit = (at: number) => text[at - 1] >= 0x30 && text[at - 1] <= 0x39;
      let count = before;
      for (let start = newRun[1]; start < length; start++) {
        if (text[start] <= 0x20) continue;
        let end = start;
        while (end < length && (text[end] > 0x20 || followsDigit(end))) end++;
        const entries = runs.get(keyOf(reader, start, end));
        if (!entries) {
          const first = newRun[3] + unitsBetween(newRun[1], start);
          newRun.set([start, end, first, first + unitsBetween(start, end)]);
          return count;
        }
        read.set(entries, count);
        count += entries.length;
        start = end;
      }
      newRun[0] = length;
      return count;
    },

    rememberRun(reader, first, count) {
      const { read, newRun } = views();
      if (runs.size >= RUN_SLOTS / 2) return 0;
      runs.set(keyOf(reader, newRun[0], newRun[1]), read.slice(first, first + count));
      return 1;
    },

    forgetRuns: () => runs.clear(),
  };
}
