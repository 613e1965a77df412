import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openCodeCache } from "./code-cache.js";

type Entry = typeof import("../run.js");

/** Runs the bundled command line in `folder`. Its parts load as `require` would, but from bytecode. */
export function launch(folder: string, build: string, require: (id: string) => unknown): void {
  const cache = openCodeCache(build);
  const parts = new Map<string, { exports: unknown }>();

  function load(id: string): unknown {
    if (!id.startsWith("./cli")) return require(id);
    let part = parts.get(id);
    if (!part) {
      part = { exports: {} };
      parts.set(id, part);
      const file = join(folder, id);
      const body = readFileSync(file, "utf8");
      const source = `(function(exports,require,module,__filename,__dirname){${body}\n})`;
      cache.compile(source, file).runInThisContext()(part.exports, load, part, file, folder);
    }
    return part.exports;
  }
  void (load("./cli.cjs") as Entry).run(cache.complete);
}
