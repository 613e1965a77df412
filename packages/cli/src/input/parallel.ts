import { inputError } from "../errors.js";
import { isBlank, type TextFile } from "./texts.js";

/** The files without the lines that are blank in both. Blank lines at the end are not counted. */
export function keepParallel([a, b]: [TextFile, TextFile]): [TextFile, TextFile] {
  const ends = [a, b].map(({ texts }) => texts.findLastIndex((text) => !isBlank(text)) + 1);
  const length = Math.max(...ends);
  if (length > Math.min(a.texts.length, b.texts.length)) {
    throw inputError(
      "CLSTS_UNEQUAL_LENGTHS",
      `${a.name} has ${a.texts.length} lines and ${b.name} has ${b.texts.length}. ` +
        "Each line of one has to translate the same line of the other.",
    );
  }
  const isPair = (_: unknown, index: number) =>
    index < length && !(isBlank(a.texts[index]) && isBlank(b.texts[index]));
  return [
    { ...a, texts: a.texts.filter(isPair) },
    { ...b, texts: b.texts.filter(isPair) },
  ];
}
