// The library has its data in its code, so that it runs anywhere. The command line has files.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "rolldown";

/** The detector's profiles, as three megabytes of script are slow to parse. It needs no sketches. */
export const profilesApart: Plugin = {
  name: "profiles-apart",
  load: {
    filter: { id: /stored-costs\.ts$/ },
    handler(path) {
      const costsIn = (name: string) =>
        JSON.parse(readFileSync(join(dirname(path), `profiles/${name}.json`), "utf8")).costs;
      const tables = Object.keys(costsIn("sketches")).map((tag) => [tag, costsIn(tag)]);
      const source = tables.map(([, table]) => table).join("");
      this.emitFile({ type: "asset", fileName: "profiles.bin", source });
      let end = 0;
      const views = tables.map(([tag, { length }]) => {
        end += length;
        return `${tag}: all.subarray(${end - length}, ${end})`;
      });
      return `
        import { readFileSync } from "node:fs";
        const all = readFileSync(new URL("profiles.bin", import.meta.url));
        const costs = { ${views} };
        export const loadCosts = async (tag) => costs[tag];`;
    },
  },
};

/** Kernels and the largest weights. Each string becomes a path, which `decodeBase64` reads if asked. */
export const binariesApart: Plugin = {
  name: "binaries-apart",
  load: {
    filter: { id: /kernels.src.base64\.ts$/ },
    handler: () => `
      import { readFileSync } from "node:fs";
      export const decodeBase64 = (text) => new Int8Array(
        text.startsWith("./") ? readFileSync(new URL(text, import.meta.url)) : Buffer.from(text, "base64"));`,
  },
  transform: {
    filter: { id: /(binaries\.generated|opposites.weights)\.ts$/ },
    handler(code) {
      return code.replace(/"([A-Za-z0-9+/=]{1000,})"/g, (_, text: string) => {
        const fileName = `cli-${createHash("sha256").update(text).digest("hex").slice(0, 8)}.bin`;
        this.emitFile({ type: "asset", fileName, source: Buffer.from(text, "base64") });
        return `"./${fileName}"`;
      });
    },
  },
};

/** The packs lie beside the command line, so it needs no module for each to say where. */
export const packsBeside: Plugin = {
  name: "packs-beside",
  load: {
    filter: { id: /pack-modules\.ts$/ },
    handler(path) {
      const tags = readFileSync(path, "utf8").match(/(?<=@clsts\/lang-)\w+/g);
      return `
        export const PACK_MODULES = Object.fromEntries(${JSON.stringify(tags)}.map((tag) =>
          [tag, async () => ({ packUrl: new URL("../" + tag + ".pack", import.meta.url) })]));`;
    },
  },
};
