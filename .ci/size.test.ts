import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { it } from "vitest";
import { install, type Project } from "./consumer/project.js";

const SCORE_A_PAIR = `
import { packUrl as english } from "@clsts/lang-en";
import { packUrl as spanish } from "@clsts/lang-es";
import { compare, createEncoder } from "@clsts/scorers";
import { loadPack } from "@clsts/vectors";

const encode = async (url, text) => createEncoder(await loadPack(url)).encode([text])[0];
console.log(compare(await encode(spanish, "El perro"), await encode(english, "The dog"), { explain: true }));`;

/** Learned weights ship as base 64. They are data, with a limit of their own. Word lists count as code. */
const WEIGHTS = { pattern: /[A-Za-z0-9+/]{120,}=*/g, limit: 300_000 };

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
): Promise<{ bytes: number; weights: number }> {
  project.write("main.js", code);
  const result = await build({
    root: project.folder,
    configFile: false,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: join(project.folder, "main.js") } },
  });
  if (!("output" in result)) throw new Error("Vite did not make a single build.");
  const sizes = { bytes: 0, weights: 0 };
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
    sizes.bytes += gzipSync(learned.reduce((rest, run) => rest.replace(run, ""), content)).length;
    sizes.weights += learned.join("").length;
  }
  return sizes;
}

it.concurrent.for(budgets)(
  "$use takes at most $limit bytes in a Vite build, minified and gzipped",
  async ({ use, limit, names, code }, context) => {
    const project = await install(
      context,
      names.map((name) => `@clsts/${name}`),
    );
    const { bytes, weights } = await gzippedBytes(project, code);
    console.log(`${use}: ${bytes} bytes, and ${weights} of learned weights`);
    context.expect(bytes).toBeGreaterThan(500);
    context.expect(bytes).toBeLessThanOrEqual(limit);
    context.expect(weights).toBeLessThanOrEqual(WEIGHTS.limit);
  },
);
