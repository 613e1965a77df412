import { inputError } from "@clsts/errors";
import type { EncodedText, Encoder } from "@clsts/scorers";
import { type EncodeOptions, encodeReadings } from "./encode.js";
import { loadNetwork, type NetworkOptions } from "./network.js";
import { locateModel } from "./presets.js";
import { readPooled, readWords } from "./readings.js";
import { importRuntime, type Runtime } from "./runtime.js";

export interface NeuralEncoderOptions extends NetworkOptions, EncodeOptions {
  /** `sbert`, `m-bert`, `labse`, a hub name, or a folder's path that is absolute or starts with a dot. */
  model: string;
  /** Where presets were exported to, each in a subfolder of its name. By default, the hub. */
  presetFolder?: string;
  /** The @huggingface/transformers module, for a bundle, which cannot import it by name. */
  runtime?: Runtime;
}

/** An encoder that holds a model until it is disposed of. */
export interface NeuralEncoder extends Encoder {
  /** Options given here replace those that the encoder was created with. */
  encode(texts: readonly string[], options?: EncodeOptions): Promise<EncodedText[]>;
  /** Frees the model's memory. */
  dispose(): Promise<void>;
}

/**
 * Loads a transformer as an encoder for every language. Vectors are means of its last layer, but a
 * text's is the model's own `sentence_embedding` where it has one. A text with no word or number is
 * encoded with no words.
 *
 * @throws `CLSTS_MISSING_DEPENDENCY`, `CLSTS_INVALID_MODEL` or `CLSTS_INVALID_OPTION`.
 */
export async function createNeuralEncoder(options: NeuralEncoderOptions): Promise<NeuralEncoder> {
  const { model, level = "pooled", precision = "float32", presetFolder, threads, signal } = options;
  assertChoice("level", level, ["pooled", "words"]);
  assertChoice("precision", precision, ["float32", "int8"]);
  if (!model) {
    throw inputError(
      "CLSTS_INVALID_OPTION",
      "Give a model: sbert, m-bert, labse, a hub name or a folder.",
    );
  }
  if (threads !== undefined && !(Number.isInteger(threads) && threads > 0)) {
    const message = `threads is ${threads}. Give a whole number from 1 up.`;
    throw inputError("CLSTS_INVALID_OPTION", message);
  }
  signal?.throwIfAborted();

  const runtime = options.runtime ?? (await importRuntime());
  const network = await loadNetwork(runtime, locateModel(model, presetFolder), options);
  const read = level === "pooled" ? readPooled : readWords;
  return {
    language: "mul",
    space: `${model} (${level})`,
    async encode(texts, overrides) {
      const readings = texts.map((text) => read(text, network));
      return encodeReadings(readings, network, { ...options, ...overrides });
    },
    dispose: network.dispose,
  };
}

function assertChoice(option: string, value: string, choices: string[]): void {
  if (choices.includes(value)) return;
  const message = `There is no ${option} "${value}". Give ${choices.join(" or ")}.`;
  throw inputError("CLSTS_INVALID_OPTION", message);
}
