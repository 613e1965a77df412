// Usage: kernel.js KERNEL VECTORS SIZE
import { readFileSync } from "node:fs";
import { timeKernel } from "./time-kernel.js";

const [kernel, file, size] = process.argv.slice(2);
console.log(JSON.stringify(timeKernel(kernel, readFileSync(file, "base64"), Number(size))));
