import { Embeddings } from "@langchain/core/embeddings";
import { vectorsOf } from "./vectors.js";

/** clsts as the embeddings of any LangChain.js vector store. `options` are those of `embed`. */
export class ClstsEmbeddings extends Embeddings {
  #options;

  constructor(options = {}) {
    super({});
    this.#options = options;
  }

  embedDocuments(texts) {
    return vectorsOf(texts, this.#options);
  }

  async embedQuery(text) {
    const [vector] = await this.embedDocuments([text]);
    return vector;
  }
}
