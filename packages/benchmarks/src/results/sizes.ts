import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { sum } from "./grid.js";
import type { Settings } from "./settings.js";
import { type Sizes, SUMMARY_PAIR } from "./summary-table.js";

/** Counts the files that each encoder reads, without any code or runtime. */
export function measureSizes({ clsts, packs, vectors, models, encoderPrecision }: Settings): Sizes {
  const packOf = (language: string) => {
    const own = packs && join(packs, `${language}.pack`);
    return own && existsSync(own) ? own : join(dirname(clsts), "..", `${language}.pack`);
  };
  const weights = encoderPrecision === "int8" ? "onnx/model_quantized.onnx" : "onnx/model.onnx";
  const model = (name: string) => {
    if (models === undefined) return undefined;
    return bytesOf([weights, "tokenizer.json"].map((file) => join(models, name, file)));
  };
  return {
    packs: bytesOf(SUMMARY_PAIR.map(packOf)),
    unaligned: bytesOf(SUMMARY_PAIR.map((language) => join(vectors, `${language}.bin`))),
    sbert: model("sbert"),
    "m-bert": model("m-bert"),
  };
}

function bytesOf(files: string[]): number | undefined {
  return files.every(existsSync) ? sum(files.map((file) => statSync(file).size)) : undefined;
}
