// Usage: node scripts/set-up.js [all|docs|api]
// Prepares a clone to run the CLI; with "all", also builds every package and the types.
// With "docs" or "api", it prepares the site's build or the API reports instead.
// Set-up is plain JavaScript on Node's own modules, because it runs before anything is installed.
import { runSteps } from "./set-up/run.js";
import { goals } from "./set-up/steps.js";

const goal = process.argv[2];
await runSteps(goal === "all" || goal === "docs" || goal === "api" ? goals[goal] : goals.cli);
