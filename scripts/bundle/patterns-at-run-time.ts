import type { Plugin } from "rolldown";

/** A module's constant that is a regular expression with a Unicode class, as Biome lays it out. */
const CONSTANT = /^((?:export )?const \w+ =\s+)\/(.*\\p\{.*)\/([a-z]+);$/gm;

/** V8 builds a literal's classes to check its syntax, and again to use it. A call builds them once. */
export const patternsAtRunTime: Plugin = {
  name: "patterns-at-run-time",
  transform: {
    filter: { id: /\.ts$/, code: "\\p{" },
    handler: (code) =>
      code.replace(
        CONSTANT,
        (_, start, pattern, flags) =>
          `${start}/* @__PURE__ */ RegExp(${JSON.stringify(pattern)}, "${flags}");`,
      ),
  },
};
