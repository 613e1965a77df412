import { vectorsOf } from "./vectors.js";

/** clsts as an embedding model of the AI SDK. `options` are those of `embed`. */
export function clstsModel(options = {}) {
  return {
    specificationVersion: "v3",
    provider: "clsts",
    modelId: "packs",
    maxEmbeddingsPerCall: undefined,
    supportsParallelCalls: false,
    async doEmbed({ values, abortSignal: signal }) {
      return { embeddings: await vectorsOf(values, { ...options, signal }), warnings: [] };
    },
  };
}
