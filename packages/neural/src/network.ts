// The runtime's tokenizer and model, behind plain arrays.
import { inputError } from "@clsts/errors";
import { reasonOf } from "./errors.js";
import type { ModelSource } from "./presets.js";
import type { Runtime, RuntimeModel, RuntimeTokenizer } from "./runtime.js";

export interface Network {
  /** The ids that the model expects before and after a text, such as [CLS] and [SEP]. */
  readonly frame: { opening: number[]; closing: number[] };
  /** The most subwords in one input, its frame included. */
  readonly window: number;
  readonly unknownId?: number;
  subwords(text: string): number[];
  /** For each input, the last layer's vector of each of its ids. */
  run(inputs: readonly number[][]): Promise<Float32Array[][]>;
  dispose(): Promise<void>;
}

export interface NetworkOptions {
  /** `float32` by default. With `int8`, a vector depends a little on the rest of its batch. */
  precision?: "float32" | "int8";
  /** The runtime's own choice by default. */
  threads?: number;
}

const USUAL_WINDOW = 512;
/** These number their positions from 2, so that 514 embeddings hold 512 subwords. */
const OFFSET_POSITIONS = /roberta|camembert|mpnet/;

export async function loadNetwork(
  runtime: Runtime,
  source: ModelSource,
  options: NetworkOptions,
): Promise<Network> {
  const [tokenizer, model] = await loadFiles(runtime, source.location, options);
  const subwords = (text: string) => tokenizer.encode(text, { add_special_tokens: false });
  const padding = BigInt(tokenizer.pad_token_id ?? 0);

  async function run(inputs: readonly number[][]): Promise<Float32Array[][]> {
    const width = Math.max(...inputs.map((input) => input.length));
    const ids = new BigInt64Array(inputs.length * width).fill(padding);
    const mask = new BigInt64Array(ids.length);
    for (const [row, input] of inputs.entries()) {
      ids.set(input.map(BigInt), row * width);
      mask.fill(1n, row * width, row * width + input.length);
    }
    const { last_hidden_state: states } = await model({
      input_ids: new runtime.Tensor("int64", ids, [inputs.length, width]),
      attention_mask: new runtime.Tensor("int64", mask, [inputs.length, width]),
    });
    if (!states) throw modelError(source.location, "it has no output named last_hidden_state");
    const { data, dims } = states;
    const vectorAt = (index: number) => data.subarray(index * dims[2], (index + 1) * dims[2]);
    return inputs.map((input, row) => input.map((_, column) => vectorAt(row * width + column)));
  }

  return {
    frame: frameOf(tokenizer),
    window: Math.min(source.window ?? Infinity, tokenizer.model_max_length, positionsOf(model)),
    unknownId: tokenizer.unk_token_id,
    subwords,
    run,
    async dispose() {
      await model.dispose();
    },
  };
}

function positionsOf({ config }: RuntimeModel): number {
  const { model_type: type, max_position_embeddings: embeddings } = config;
  if (embeddings === undefined) return USUAL_WINDOW;
  return OFFSET_POSITIONS.test(type ?? "") ? embeddings - 2 : embeddings;
}

async function loadFiles(
  { AutoModel, AutoTokenizer }: Runtime,
  location: string,
  { precision, threads }: NetworkOptions,
): Promise<[RuntimeTokenizer, RuntimeModel]> {
  let model: RuntimeModel | undefined;
  try {
    model = await AutoModel.from_pretrained(location, {
      dtype: precision === "int8" ? "q8" : "fp32",
      session_options: threads ? { intraOpNumThreads: threads } : {},
    });
    return [await AutoTokenizer.from_pretrained(location), model];
  } catch (error) {
    await model?.dispose();
    throw modelError(location, reasonOf(error), error);
  }
}

function modelError(location: string, reason: string, cause?: unknown): Error {
  return inputError(
    "CLSTS_INVALID_MODEL",
    `The model ${location} cannot be used: ${reason}. Give the hub name or folder of a text ` +
      "encoder with ONNX weights, or make such a folder with export_onnx.py of @clsts/neural.",
    cause,
  );
}

/** Tokenizers differ in their special tokens, so these are read off a sample. */
function frameOf(tokenizer: RuntimeTokenizer): Network["frame"] {
  const bare = tokenizer.encode("a", { add_special_tokens: false });
  const framed = tokenizer.encode("a", { add_special_tokens: true });
  const start = framed.indexOf(bare[0]);
  return { opening: framed.slice(0, start), closing: framed.slice(start + bare.length) };
}
