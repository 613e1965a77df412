import type { EncodedText } from "@clsts/scorers";
import { batchByLength, cutIntoWindows } from "./batches.js";
import type { Network } from "./network.js";
import { NO_WORD, type Reading } from "./readings.js";
import { SubwordMean } from "./subword-mean.js";

/** For one call of `encode`, or for all if the encoder is created with them. */
export interface EncodeOptions {
  /** Stops the work between two batches. */
  signal?: AbortSignal;
  /** Counts subwords, which time is proportional to. */
  onProgress?: (done: number, total: number) => void;
  /** Is told when texts are longer than the model's window. */
  onWarning?: (message: string) => void;
}

export async function encodeReadings(
  readings: readonly Reading[],
  network: Network,
  { signal, onProgress, onWarning }: EncodeOptions,
): Promise<EncodedText[]> {
  const windows = readings.map((reading, text) => cutIntoWindows(reading, text, network));
  const long = windows.filter((ofText) => ofText.length > 1).length;
  if (long > 0) {
    onWarning?.(
      `The model reads ${network.window} subwords at a time, too few for ${long} of ` +
        `${readings.length} texts. Each is read whole, in parts that do not see each other.`,
    );
  }

  const means = readings.map(({ tokens }) => tokens.map(() => new SubwordMean()));
  const all = windows.flat();
  const total = all.reduce((sum, { ids }) => sum + ids.length, 0);
  let done = 0;
  for (const batch of batchByLength(all)) {
    signal?.throwIfAborted();
    const vectors = await network.run(batch.map(({ ids }) => ids));
    for (const [row, { text, owners }] of batch.entries()) {
      for (const [column, owner] of owners.entries()) {
        if (owner !== NO_WORD) means[text][owner].add(vectors[row][column]);
      }
      done += owners.length;
    }
    onProgress?.(done, total);
  }

  return readings.map(({ tokens, forms, ids, owners }, text) => {
    const known = new Set(owners.filter((_, index) => ids[index] !== network.unknownId));
    const words = means[text].map((mean, index) => mean.toWord(forms[index], known.has(index)));
    return { tokens, words };
  });
}
