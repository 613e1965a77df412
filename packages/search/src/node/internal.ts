// For the other clsts packages of the same version. Any release may change it.
export { isIndexFile } from "./index-on-disk.js";
export { withCollection } from "./search-index.js";
export { onThreads, openThreads, type ThreadOptions } from "./threads.js";
export { addToIndex, writeDrafted } from "./write-index.js";
