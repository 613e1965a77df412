import type { Fault } from "../entry.js";

/** Pieces of a sentence are joined with no space in these. */
const UNSPACED = new Set(["ja", "zh", "yue", "th", "lo", "km", "my", "bo"]);
const ANY_ODD_SPACE = /^\s|\s$|\n| {2}/;
/** A break that ends a short line or a sentence. Others only wrap the text to a width. */
const MEANT_BREAK = /(?:^.{0,40}|[.:!?])\r?\n(?![ \t]*\p{Ll})/mu;
/** After a sentence, two spaces are a style. */
const DOUBLED_SPACE = /[^\s.!?:] {2}\S/;
const LAID_OUT = / {2}|[\t\n]/;
/** French sets a space before these. */
const SPACED_MARK = /^\s[:;!?%»]/;

/** Compares the spaces and line breaks around two texts, and looks for stray ones inside. */
export function compareWhitespace(
  source: string,
  target: string,
  { from, to }: { from: string; to: string },
): Fault | undefined {
  if (!ANY_ODD_SPACE.test(source) && !ANY_ODD_SPACE.test(target)) return undefined;
  const edges = [
    ["starts", leading(source), SPACED_MARK.test(target) ? leading(source) : leading(target)],
    ["ends", trailing(source), trailing(target)],
  ];
  for (const [verb, expected, found] of edges) {
    if (expected === found) continue;
    if (expected === SPACE && !found && UNSPACED.has(to)) continue;
    if (found === SPACE && !expected && UNSPACED.has(from)) continue;
    return fault(
      expected
        ? `The source ${verb} with ${expected}, and the translation does not.`
        : `The translation ${verb} with ${found}, and the source does not.`,
    );
  }
  if (MEANT_BREAK.test(source.trim()) && !/\n|<br/.test(target.trim())) {
    return fault("The source has several lines, and the translation has one.");
  }
  if (DOUBLED_SPACE.test(target) && !LAID_OUT.test(source)) {
    return fault("The translation has two spaces in a row.");
  }
  return undefined;
}

const SPACE = "a space";

const leading = (text: string) => nameOf(text.slice(0, text.length - text.trimStart().length));
const trailing = (text: string) => nameOf(text.slice(text.trimEnd().length));

/** How many there are does not count, for columns are padded to each language's words. */
function nameOf(space: string): string {
  return space.includes("\n") ? "a line break" : space && SPACE;
}

function fault(reason: string): Fault {
  return { problem: "whitespace", reason };
}
