import { writeOutput } from "@clsts/formats/node";
import { usageError } from "../../errors.js";
import { openVectors, type VectorFlags } from "../../vectors/open.js";
import { type VectorFormat, vectorFormatOf, word2vecChunks } from "../../vectors/write.js";
import { convertToPack, type PackFlags } from "./pack.js";

export type VectorConversionFlags = VectorFlags &
  PackFlags & { format?: VectorFormat; out?: string };

export async function convertVectors(input: string, flags: VectorConversionFlags): Promise<void> {
  const { out = "-", format = vectorFormatOf(out), language, space, maximumSize, licence } = flags;
  if (format !== "pack" && (language ?? space ?? maximumSize ?? licence) !== undefined) {
    throw usageError(
      "--language, --space, --maximum-size and --licence are for packs. End --out in .pack.",
    );
  }
  if (format !== "word2vec-text" && out === "-" && process.stdout.isTTY) {
    throw usageError("Binary output would garble the terminal. Give --out a file.");
  }
  async function* chunks() {
    if (format === "pack") {
      yield await convertToPack(input, flags);
      return;
    }
    const { table } = await openVectors(input, flags);
    if (table.words.length === 0)
      throw usageError(`${input} gave no words, so there is nothing to write.`);
    yield* word2vecChunks(table, format, out);
  }
  await writeOutput(out, chunks(), { kind: format === "pack" ? format : undefined });
}
