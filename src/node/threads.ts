export { onThreads } from "@clsts/search/node/internal";
