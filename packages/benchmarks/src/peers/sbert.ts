import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { benchmarkError } from "../errors.js";
import type { Setting } from "../harness/benchmark.js";
import { inRepository } from "../repository.js";
import { describePeers } from "./python.js";

const MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const RUNTIME = ["onnxruntime", "tokenizers"];
/** Version 1 of tokenizers has another interface, and the exporter's transformers needs the old one. */
const REQUIREMENTS = ["onnxruntime", "tokenizers<1"];
const EXPORTERS = ["torch", "transformers<5", "onnx"];
const EXPORT = inRepository("packages/neural/scripts/export_onnx.py");

function run(program: string, ...args: string[]): void {
  const { status } = spawnSync(program, args, {
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) throw benchmarkError(`SBERT's set-up failed at: ${program} ${args.join(" ")}`);
}

/** A Python with ONNX Runtime's own build, and the int8 model's folder. Each is made only once. */
export function provideSbert(setting: Setting): {
  python: string;
  model: string;
  versions: string;
} {
  const prefix = join(setting.cache, "peers-sbert");
  const python = join(prefix, "bin", "python");
  const install = (names: string[]) => run(python, "-m", "pip", "install", "--quiet", ...names);
  if (spawnSync(python, ["-c", `import ${RUNTIME.join(", ")}`]).status !== 0) {
    console.error(`Installing ${RUNTIME.join(", ")} into ${prefix}…`);
    run(setting.python, "-m", "venv", prefix);
    install(REQUIREMENTS);
  }
  const model = join(process.env.CLSTS_MODELS ?? join(setting.cache, "models"), "sbert");
  if (!existsSync(join(model, "onnx", "model_quantized.onnx"))) {
    console.error(`Installing PyTorch, and exporting ${MODEL} into ${model}…`);
    install(EXPORTERS);
    run(python, EXPORT, MODEL, model);
  }
  return { python, model, versions: describePeers(python, RUNTIME) };
}
