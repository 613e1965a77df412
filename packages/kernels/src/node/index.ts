export { createPool, type Pool } from "./pool.js";
export { serveTasks, type Task } from "./serve.js";
