import { inputError } from "@clsts/errors";
import type { Pack, VectorTable } from "@clsts/vectors";
import { seemsUnaligned } from "@clsts/vectors/internal";
import { warn } from "../output/messages.js";

export type Vectors = VectorTable | Pack;

/** Refuses two sets of vectors that cannot be in one space, and warns of two that seem not to be. */
export function checkAlignment(source: Vectors, target: Vectors): void {
  const advice = 'Give aligned vectors as --from and --to, or fit a --mapping with "clsts map".';
  if (source.dimensions !== target.dimensions) {
    const sizes = `${source.dimensions} and ${target.dimensions} dimensions`;
    throw inputError(
      "CLSTS_SPACE_MISMATCH",
      `The two sides' vectors have ${sizes}, so they are not in one space. ${advice}`,
    );
  }
  if (source === target || !seemsUnaligned(source, target)) return;
  warn(
    `The two sides' vectors do not seem to be aligned: the words that both have are unrelated in them. ${advice}`,
  );
}
