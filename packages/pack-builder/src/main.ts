// Usage: npm run packs -- [gather|train|write]
import { resolve, sep } from "node:path";
import { Argument, Command } from "commander";
import { REPOSITORY } from "./folders.js";
import { gather } from "./gather.js";
import { readSharedSources } from "./sources.js";
import { train } from "./train.js";
import { write } from "./write.js";

const STEPS = ["gather", "train", "write"];

async function build(step: string | undefined, { python }: { python?: string }): Promise<void> {
  const steps = step ? [step] : STEPS;
  const shared = await readSharedSources();
  if (steps.includes("gather")) await gather(REPOSITORY, shared, console.error);
  if (steps.includes("train")) await train(REPOSITORY, python);
  if (steps.includes("write")) await write(REPOSITORY, shared, console.error);
}

/** npm runs scripts in the repository's root, but the user's paths start in their own folder. */
function locate(program: string): string {
  return program.includes(sep) ? resolve(process.env.INIT_CWD ?? ".", program) : program;
}

try {
  await new Command("npm run packs --")
    .description("Rebuilds the language packs")
    .addArgument(new Argument("[step]", "run this step alone").choices(STEPS))
    .option("--python <path>", "train with this Python (default: install one)", locate)
    .action(build)
    .parseAsync();
} catch (error) {
  const { code, message } = Object(error);
  const isExpected = String(code).startsWith("CLSTS_");
  console.error(isExpected ? message : error);
  process.exitCode = isExpected ? 2 : 3;
}
