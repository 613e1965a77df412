// For the other clsts packages of the same version. Any release may change it.
export { createPool, type Pool } from "./pool.js";
export { serveTasks } from "./serve.js";
