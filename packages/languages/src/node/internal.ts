// For the other clsts packages of the same version. Any release may change it.

export { loadShipped } from "../load-shipped.js";
export { languageName } from "../tags.js";
