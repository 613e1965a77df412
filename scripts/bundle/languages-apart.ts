import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Reaches each language through `imports` in package.json, where a bundler's condition can cut it off. */
export const languagesApart: Plugin = {
  name: "languages-apart",
  setup(esbuild) {
    esbuild.onResolve({ filter: /^@clsts\/lang-/ }, ({ path }) => ({
      path: path.replace("@clsts/lang-", "#lang/"),
      external: true,
    }));
  },
};
