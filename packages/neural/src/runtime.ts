import { inputError } from "@clsts/errors";
import { reasonOf } from "./errors.js";

/** Typed as any string, so that neither a compiler nor a bundler looks for the package. */
export const RUNTIME_PACKAGE: string = "@huggingface/transformers";

/** The part of @huggingface/transformers that is used. */
export interface Runtime {
  AutoTokenizer: { from_pretrained(model: string): Promise<RuntimeTokenizer> };
  AutoModel: { from_pretrained(model: string, options: ModelOptions): Promise<RuntimeModel> };
  Tensor: new (type: "int64", data: BigInt64Array, dims: number[]) => unknown;
}

export interface RuntimeTokenizer {
  readonly model_max_length: number;
  readonly pad_token_id?: number;
  readonly unk_token_id?: number;
  encode(text: string, options: { add_special_tokens: boolean }): number[];
}

interface ModelOptions {
  dtype: "fp32" | "q8";
  session_options: { intraOpNumThreads?: number };
}

export interface Output {
  data: Float32Array;
  dims: number[];
}

export interface RuntimeModel {
  (inputs: {
    input_ids: unknown;
    attention_mask: unknown;
  }): Promise<{ last_hidden_state?: Output; sentence_embedding?: Output }>;
  readonly config: { model_type: string | null; max_position_embeddings?: number };
  dispose(): Promise<unknown>;
}

export async function importRuntime(): Promise<Runtime> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ RUNTIME_PACKAGE);
  } catch (error) {
    const isAbsent = Object(error).code === "ERR_MODULE_NOT_FOUND";
    const state = isAbsent ? "is not installed" : `did not load (${reasonOf(error)})`;
    throw inputError(
      "CLSTS_MISSING_DEPENDENCY",
      `Transformer models need the optional package ${RUNTIME_PACKAGE}, which ${state}. ` +
        `Install it with "npm install ${RUNTIME_PACKAGE}".`,
      error,
    );
  }
}
