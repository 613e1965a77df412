import { serveBatches } from "@clsts/kernels/node/internal";
import { openBatchScorer } from "../commands/score/batch.js";

serveBatches(openBatchScorer);
