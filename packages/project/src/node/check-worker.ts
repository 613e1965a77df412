import { serveBatches } from "@clsts/kernels/node/internal";
import { openCorpusCheck } from "./threads.js";

serveBatches(openCorpusCheck);
