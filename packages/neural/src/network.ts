// The runtime's tokenizer and model, behind plain arrays.
import { inputError } from "@clsts/errors";
import { reasonOf } from "./errors.js";
import type { ModelSource } from "./presets.js";
import type { Output, Runtime, RuntimeModel, RuntimeTokenizer } from "./runtime.js";

export interface Network {
  /** The ids that the model expects before and after a text, such as [CLS] and [SEP]. */
  readonly frame: { opening: number[]; closing: number[] };
  /** The most subwords in one input, its frame included. */
  readonly window: number;
  readonly unknownId?: number;
  subwords(text: string): number[];
  /**
   * For each input, the last layer's vector of each of its ids. At the pooled level, a model that
   * has its own vector for a whole input gives that one for every id.
   */
  run(inputs: readonly number[][]): Promise<Float32Array[][]>;
  dispose(): Promise<void>;
}

export interface NetworkOptions {
  /** `pooled`, the default, gives a text one vector. `words` gives one to each of its tokens. */
  level?: "pooled" | "words";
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
  const lacks = (output: string) => modelError(source.location, `it has no output named ${output}`);

  async function run(inputs: readonly number[][]): Promise<Float32Array[][]> {
    const width = Math.max(...inputs.map((input) => input.length));
    const ids = new BigInt64Array(inputs.length * width).fill(padding);
    const mask = new BigInt64Array(ids.length);
    for (const [row, input] of inputs.entries()) {
      ids.set(input.map(BigInt), row * width);
      mask.fill(1n, row * width, row * width + input.length);
    }
    const { last_hidden_state: states, sentence_embedding: pooled } = await model({
      input_ids: new runtime.Tensor("int64", ids, [inputs.length, width]),
      attention_mask: new runtime.Tensor("int64", mask, [inputs.length, width]),
    });
    if (options.level !== "words") {
      if (pooled) return inputs.map((input, row) => input.map(() => vectorAt(pooled, row)));
      if (source.poolsItself) throw lacks("sentence_embedding");
    }
    if (!states) throw lacks("last_hidden_state");
    return inputs.map((input, row) =>
      input.map((_, column) => vectorAt(states, row * width + column)),
    );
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

function vectorAt({ data, dims }: Output, index: number): Float32Array {
  const length = dims[dims.length - 1];
  return data.subarray(index * length, (index + 1) * length);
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
