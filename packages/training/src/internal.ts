// For the other clsts packages of the same version. Any release may change it.
export type { Spool } from "./corpus/spool.js";
export { holdOut } from "./parallel/hold-out.js";
export { MODELS } from "./settings.js";
