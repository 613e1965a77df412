export { REPOSITORY } from "./folders.js";
export { PACK_LICENCE } from "./licence.js";
export { type Recipe, readRecipes } from "./recipe.js";
export { readTrained } from "./trained.js";
export { fetchModel, prepareTable } from "./vocabulary.js";
