import { serveBatches } from "@clsts/kernels/node/internal";
import { openDrafter } from "../commands/index/drafting.js";

serveBatches(openDrafter);
