import { benchmarkError } from "../errors.js";

/** Replaces what lies between `<!-- NAME -->` and `<!-- /NAME -->`, for each named section. */
export function splice(page: string, sections: Record<string, string>): string {
  let result = page;
  for (const [name, content] of Object.entries(sections)) {
    const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    const [start, end] = [result.indexOf(open), result.indexOf(close)];
    const repeated = start !== result.lastIndexOf(open) || end !== result.lastIndexOf(close);
    if (start < 0 || end < start || repeated) {
      throw benchmarkError(`The page needs ${open} and then ${close}, once each. Put them back.`);
    }
    result = `${result.slice(0, start)}${open}\n\n${content.trim()}\n\n${result.slice(end)}`;
  }
  return result;
}
