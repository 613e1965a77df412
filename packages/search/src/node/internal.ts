// For the other clsts packages of the same version. Any release may change it.
export { openShardEngine } from "./shard-engine.js";
