// For the other clsts packages of the same version. Any release may change it.
export { languageName } from "../tags.js";
export { loadShipped } from "../load-shipped.js";
