import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { it } from "vitest";
import { WORD_LISTS } from "../packages/scorers/src/differences/negation/word-lists.js";
import {
  NUMBER_WORDS,
  SHARED_WORDS,
} from "../packages/scorers/src/differences/quantities/number-words.js";
import { install, type Project } from "./consumer/project.js";

const SCORE_A_PAIR = `
import { packUrl as english } from "@clsts/lang-en";
import { packUrl as spanish } from "@clsts/lang-es";
import { compare, createEncoder } from "@clsts/scorers";
import { loadPack } from "@clsts/vectors";

const encode = async (url, text) => createEncoder(await loadPack(url)).encode([text])[0];
console.log(compare(await encode(spanish, "El perro"), await encode(english, "The dog"), { explain: true }));`;

/** Learned weights ship as base 64. They are data, with a limit of their own. */
const WEIGHTS = { pattern: /[A-Za-z0-9+/]{120,}=*/g, limit: 300_000 };

/** So are the fifty languages' word lists. One that is not found whole in the build counts as code. */
const LISTS = {
  texts: [
    ...Object.values(WORD_LISTS).flatMap(Object.values),
    ...Object.values(NUMBER_WORDS),
    SHARED_WORDS,
  ],
  limit: 20_000,
};

const allOf = (name: string) => `import * as all from "${name}"; console.log(all);`;

const budgets = [
  {
    use: "all of assignment",
    limit: 4_000,
    names: ["assignment"],
    code: allOf("@clsts/assignment"),
  },
  { use: "all of transport", limit: 12_000, names: ["transport"], code: allOf("@clsts/transport") },
  {
    use: "scoring a pair",
    limit: 60_000,
    names: ["scorers", "vectors", "lang-en", "lang-es"],
    code: SCORE_A_PAIR,
  },
];

/** Counts every file of the build but the packs, those that load lazily too. */
async function gzippedBytes(
  project: Project,
  code: string,
): Promise<{ bytes: number; lists: number; weights: number }> {
  project.write("main.js", code);
  const result = await build({
    root: project.folder,
    configFile: false,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: join(project.folder, "main.js") } },
  });
  if (!("output" in result)) throw new Error("Vite did not make a single build.");
  const sizes = { bytes: 0, lists: 0, weights: 0 };
  for (const file of result.output.filter(({ fileName }) => !fileName.endsWith(".pack"))) {
    const content = file.type === "chunk" ? file.code : file.source;
    if (typeof content !== "string") {
      sizes.bytes += gzipSync(content).length;
      continue;
    }
    // The kernels are base 64 too, and are code. Every WebAssembly module starts alike.
    const learned = (content.match(WEIGHTS.pattern) ?? []).filter(
      (run) => !run.startsWith("AGFzbQ"),
    );
    const written = learned.reduce((rest, run) => rest.replace(run, ""), content);
    const code = LISTS.texts.reduce(
      (rest, list) => rest.replace(JSON.stringify(list), '""'),
      written,
    );
    sizes.bytes += gzipSync(code).length;
    sizes.lists += gzipSync(written).length - gzipSync(code).length;
    sizes.weights += learned.join("").length;
  }
  return sizes;
}

it.concurrent.for(budgets)(
  "$use takes at most $limit bytes of code in a Vite build, minified and gzipped",
  async ({ use, limit, names, code }, context) => {
    const project = await install(
      context,
      names.map((name) => `@clsts/${name}`),
    );
    const { bytes, lists, weights } = await gzippedBytes(project, code);
    console.log(`${use}: ${bytes} bytes of code, ${lists} of word lists and ${weights} of weights`);
    context.expect(bytes).toBeGreaterThan(500);
    context.expect(bytes).toBeLessThanOrEqual(limit);
    context.expect(lists).toBeLessThanOrEqual(LISTS.limit);
    context.expect(weights).toBeLessThanOrEqual(WEIGHTS.limit);
  },
);
