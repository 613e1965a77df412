import { serveBatches } from "@clsts/kernels/node/internal";
import { openCorpusCheck } from "@clsts/project/internal";
import { freezeYoungSpace } from "../limit-heap.js";

// Starting a thread undoes this, for the whole process.
freezeYoungSpace();
serveBatches(openCorpusCheck);
