export { assertThreads } from "@clsts/kernels/node/internal";
export { onThreads } from "@clsts/search/node/internal";
export { scoreOnThreads } from "./score-on-threads.js";
