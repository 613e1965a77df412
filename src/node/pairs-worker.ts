import { serveBatches } from "@clsts/kernels/node/internal";
import { openBatches } from "../score-batch.js";

serveBatches(openBatches);
