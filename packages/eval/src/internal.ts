// For the other clsts packages of the same version. Any release may change it.
export { assertVaries } from "./assertions.js";
export { isUndefinedFigure } from "./errors.js";
export { overlaps } from "./passage.js";
export { sampleQueries } from "./sample.js";
export { groupArticles, type ParallelArticle } from "./stand-ins/articles.js";
export { makeComparable } from "./stand-ins/comparable.js";
export { plantPassages, type StandInDocument } from "./stand-ins/planted.js";
