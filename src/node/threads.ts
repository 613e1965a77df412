export { onThreads } from "@clsts/search/node/internal";
export { scoreOnThreads } from "./score-on-threads.js";
