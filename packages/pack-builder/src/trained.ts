import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { VectorTable } from "@clsts/vectors";
import { buildError } from "./errors.js";

export interface Trained {
  readonly table: VectorTable;
  /** One for each word. */
  readonly weights: Float32Array;
}

/** What the training left in the work folder for one language, at its end or at an earlier stage. */
export async function readTrained(
  work: string,
  language: string,
  stage = "trained",
): Promise<Trained> {
  const stem = join(work, stage, language);
  const words = (await read(`${stem}.words`)).toString().split("\n");
  if (words.at(-1) === "") words.pop();
  const rows = words.length;
  const data = await readFloats(`${stem}.f32`);
  const weights = await readFloats(`${stem}.weights`);
  const columns = data.length / rows;
  if (!Number.isInteger(columns) || columns === 0) {
    throw invalid(`${stem}.f32 has ${data.length} numbers, which do not make ${rows} rows`);
  }
  if (weights.length !== rows) {
    throw invalid(`${stem}.weights has ${weights.length} numbers for ${rows} words`);
  }
  return { table: new VectorTable(words, { rows, columns, data }), weights };
}

async function readFloats(path: string): Promise<Float32Array> {
  // The copy starts its own buffer, as a small file's bytes may not.
  const { buffer } = new Uint8Array(await read(path));
  if (buffer.byteLength % Float32Array.BYTES_PER_ELEMENT === 0) return new Float32Array(buffer);
  throw invalid(`${path} ends in the middle of a number`);
}

function read(path: string): Promise<Buffer> {
  return readFile(path).catch((error: unknown) => {
    throw invalid(`Cannot read ${path}`, error);
  });
}

function invalid(problem: string, cause?: unknown): Error {
  return buildError("CLSTS_INVALID_WORK", `${problem}. Run "npm run packs -- train".`, cause);
}
