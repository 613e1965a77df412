export { createMatrix, type Matrix, transpose } from "./matrix.js";
export { multiply, multiplyTransposed } from "./multiply.js";
export type { Control } from "./steps.js";
export { topK } from "./top-k.js";
