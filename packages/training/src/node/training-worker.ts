import { serveTasks } from "@clsts/kernels/node/internal";
import { gloveSteps } from "../glove/steps.js";
import { word2vecSteps } from "../word2vec/steps.js";

serveTasks({ gloveSteps, word2vecSteps });
