import type { Fault } from "../entry.js";

/** Menus and buttons are short. */
const LONGEST_LABEL = 80;
/** `&Open`, `_Open`, `Sa&ve` and `Sa_ve`, but not `R&D`, `user_name` or `&amp;`. */
const IN_LABEL = /(?:^|\s)(?:([&_])\p{L}|\p{L}+(&)\p{Ll}|^\p{Lu}\p{Ll}*(_)\p{Ll})\p{L}*(?![\w;=])/u;
/** A doubled marker stands for itself. */
const MARKERS = { "&": /(?<!&)&(?![&\s]|#?\w+;)/g, _: /(?<!_)_(?![_\s])/g };

/** A label with one keyboard accelerator needs one in its translation. */
export function compareAccelerators(source: string, target: string): Fault | undefined {
  if (source.length > LONGEST_LABEL || !/[&_]/.test(source)) return undefined;
  const label = IN_LABEL.exec(source);
  if (!label) return undefined;
  const marker = label.includes("&") ? "&" : "_";
  const [expected, found] = [source, target].map((text) => text.match(MARKERS[marker])?.length);
  if (expected !== 1 || found === 1) return undefined;
  const reason = `The source marks one accelerator with ${marker}, and the translation ${found ?? "none"}.`;
  return { problem: "accelerator", reason };
}
