// From `--encoder` to a transformer that encodes both sides.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createNeuralEncoder, type Runtime } from "@clsts/neural";
import { RUNTIME_PACKAGE } from "@clsts/neural/internal";
import type { Encoder } from "@clsts/scorers";
import { soundEncodings } from "@clsts/scorers/internal";
import { usageError } from "../errors.js";
import { isPath } from "../input/language-tag.js";
import type { ScoringFlags } from "../options/scoring.js";
import { showProgress, warn } from "../output/messages.js";

export async function openTransformer(
  model: string,
  flags: ScoringFlags,
  presetFolder = process.env.CLSTS_MODELS,
): Promise<Encoder[]> {
  refuseVectorFlags(flags);
  // ONNX Runtime reports usage to its maker unless told not to.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const transformer = await createNeuralEncoder({
    model: existsSync(model) ? resolve(model) : model,
    level: flags.encoderLevel,
    precision: flags.encoderPrecision,
    threads: flags.threads,
    presetFolder: presetFolder && resolve(presetFolder),
    runtime: usersRuntime(),
    onProgress: showProgress("Encoding"),
    onWarning: warn,
  });

  // The sides take turns, because they share the processor and the progress bar.
  let turn: Promise<unknown> = Promise.resolve();
  const encode = (texts: readonly string[]) => {
    const encoded = turn.then(() => transformer.encode(texts));
    turn = encoded;
    return encoded;
  };
  const { language, space } = transformer;
  soundEncodings.add(encode);
  return [flags.from, flags.to].map((tag) => ({ language: tag ?? language, space, encode }));
}

function refuseVectorFlags({ from, to, mapping, limit, dropFrequent }: ScoringFlags): void {
  const file = (name?: string) => (name && isPath(name) ? name : undefined);
  const given = Object.entries({
    "--from with a file": file(from),
    "--to with a file": file(to),
    "--mapping": mapping,
    "--limit": limit,
    "--drop-frequent": dropFrequent,
  }).find(([, value]) => value !== undefined);
  if (!given) return;
  throw usageError(`${given[0]} is for word vectors, which --encoder replaces. Leave one out.`);
}

/** The runtime installed where the user is, or on NODE_PATH. Failing that, it is sought beside clsts. */
function usersRuntime(): Runtime | undefined {
  const require = createRequire(resolve("package.json"));
  try {
    require.resolve(RUNTIME_PACKAGE);
  } catch {
    return undefined;
  }
  return require(RUNTIME_PACKAGE);
}
