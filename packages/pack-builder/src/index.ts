export { type Recipe, readRecipes } from "./recipe.js";
export { fetchModel, prepareTable } from "./vocabulary.js";
