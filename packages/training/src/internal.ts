// For the other clsts packages of the same version. Any release may change it.
export { holdOut } from "./learning/hold-out.js";
export { seemsReversed } from "./learning/seems-reversed.js";
export { MODELS } from "./settings.js";
