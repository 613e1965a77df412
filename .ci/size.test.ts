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
    limit: 40_000,
    names: ["scorers", "vectors", "lang-en", "lang-es"],
    code: SCORE_A_PAIR,
  },
];

/** Counts every file of the build but the packs, those that load lazily too. */
async function gzippedBytes(project: Project, code: string): Promise<number> {
  project.write("main.js", code);
  const result = await build({
    root: project.folder,
    configFile: false,
    logLevel: "error",
    build: { write: false, rollupOptions: { input: join(project.folder, "main.js") } },
  });
  if (!("output" in result)) throw new Error("Vite did not make a single build.");
  return result.output
    .filter(({ fileName }) => !fileName.endsWith(".pack"))
    .map((file) => gzipSync(file.type === "chunk" ? file.code : file.source).length)
    .reduce((sum, bytes) => sum + bytes);
}

it.concurrent.for(budgets)(
  "$use takes at most $limit bytes in a Vite build, minified and gzipped",
  async ({ use, limit, names, code }, context) => {
    const project = await install(
      context,
      names.map((name) => `@clsts/${name}`),
    );
    const bytes = await gzippedBytes(project, code);
    console.log(`${use}: ${bytes} bytes`);
    context.expect(bytes).toBeGreaterThan(500);
    context.expect(bytes).toBeLessThanOrEqual(limit);
  },
);
