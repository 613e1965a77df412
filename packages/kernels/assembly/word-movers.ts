// `src/transport/kernels.ts` documents these, and `src/transport/plain.ts` defines their results.
export { toDistances } from "./distances";
export { transport } from "./transport/index";
