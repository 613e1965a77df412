import { MASSIVE, PACK_LICENCE, WIKTIONARY, WORDNET } from "../sources.js";

/** What python/opposites.py writes. A layer's cells are signed bytes in base64, row by row. */
export interface Network {
  readonly constant: number;
  readonly offset: number;
  readonly layers: readonly { width: number; scale: number; cells: string }[];
}

/** The source of the module from which the scorers read the network. */
export function weightsModule(
  { constant, offset, layers }: Network,
  phrases: ReadonlyMap<string, Float32Array>,
): string {
  const sources = [WORDNET, WIKTIONARY, MASSIVE].map(
    ({ name, licence }) => `// - ${name}: ${licence}`,
  );
  const entries = layers.map(
    ({ width, scale, cells }) =>
      `  {\n    width: ${width},\n    scale: ${scale},\n    cells:\n      "${cells}",\n  },`,
  );
  const vectors = [...phrases].map(([phrase, vector]) => {
    const bytes = Int8Array.from(vector, (value) => Math.round(value * 127));
    return `  ${phrase}:\n    "${Buffer.from(bytes.buffer).toString("base64")}",`;
  });
  return `// Written by \`npm run opposites\`. Under ${PACK_LICENCE}. Trained on the packs' vectors, with:
${sources.join("\n")}
// - A model-written list of English opposites, packages/pack-builder/opposites.txt: MIT
export const CONSTANT = ${constant};
export const OFFSET = ${offset};
export const LAYERS = [
${entries.join("\n")}
];
export const PHRASES = {
${vectors.join("\n")}
};
`;
}
