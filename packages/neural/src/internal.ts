// For the other clsts packages of the same version. Any release may change it.
export { RUNTIME_PACKAGE } from "./runtime.js";
