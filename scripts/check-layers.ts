// Usage: npm run layers
import { fileURLToPath } from "node:url";
import { findViolations } from "./layers/rules.js";
import { readWorkspace } from "./layers/workspace.js";

const packages = readWorkspace(fileURLToPath(new URL("..", import.meta.url)));
const violations = findViolations(packages);
for (const violation of violations) console.error(violation);
console.log(`${packages.length} packages checked, ${violations.length} violations.`);
process.exitCode = violations.length === 0 ? 0 : 1;
