import { serveBatches } from "@clsts/kernels/node/internal";
import { inOneGo, openBatchScorer } from "../commands/score/batch.js";

serveBatches(async (scoring: Parameters<typeof openBatchScorer>[0]) =>
  inOneGo(await openBatchScorer(scoring)),
);
