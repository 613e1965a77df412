// For the other clsts packages of the same version. Any release may change it.

export { vectorMapper } from "./mapping.js";
export { MAPPING_METHODS } from "./methods/methods.js";
export { seededRandom } from "./random.js";
export { firstDistinctRows, selectRows } from "./rows.js";
export { SELF_LEARNING_STARTS } from "./self-learning/seeds.js";
export { frequentWords, RETRIEVALS } from "./translation.js";
