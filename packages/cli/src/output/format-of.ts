import { extname } from "node:path";
import { usageError } from "../errors.js";

/** The extensions of the formats that are not named after theirs. */
const EXTENSIONS = new Map([
  ["text", "txt"],
  ["pan", "xml"],
  ["markdown", "md"],
]);
const PROMISES_FORMAT =
  /^(?:csv|tsv|jsonl?|xlsx?|xml|html|tmx|xlf|xliff|pot?|srt|vtt|docx?|pdf|gz|zip)$/;

/**
 * Which of a command's formats the name of `--out` asks for. A name that promises some other
 * format must not get plain text.
 */
export function formatOf<Format extends string>(
  path: string,
  formats: readonly Format[],
): Format | "text" {
  const extension = extname(path).slice(1).toLowerCase().replace(/^htm$/, "html");
  const extensions = formats.map((format) => EXTENSIONS.get(format) ?? format);
  if (extensions.includes(extension)) return formats[extensions.indexOf(extension)];
  if (!PROMISES_FORMAT.test(extension)) return "text";
  const endings = extensions.map((name) => `.${name}`);
  const choice = `${endings.slice(0, -1).join(", ")} or ${endings.at(-1)}`;
  const message = `${path} would not hold ${extension.toUpperCase()}. End its name in ${choice}, or give --format.`;
  throw usageError(message);
}
