// Usage: node scripts/set-up.js [all]
// Prepares a clone to run the CLI; with "all", also builds every package and the types.
// Set-up is plain JavaScript on Node's own modules, because it runs before anything is installed.
import { runSteps } from "./set-up/run.js";
import { goals } from "./set-up/steps.js";

await runSteps(process.argv[2] === "all" ? goals.all : goals.cli);
