// Usage: npm start -- ARGS
// Sets up what is missing, then runs the CLI. With no arguments it runs a demonstration.
import { runSteps } from "./set-up/run.js";
import { goals } from "./set-up/steps.js";

const demonstration = [
  "score",
  "El perro duerme en el sofá",
  "The dog is asleep on the couch",
  "--explain",
];

await runSteps(goals.cli);

if (process.argv.length === 2) {
  const quoted = demonstration.map((word) => (word.includes(" ") ? `"${word}"` : word));
  console.log(`$ npm start -- ${quoted.join(" ")}\n`);
  process.argv.push(...demonstration);
}

// npm runs scripts in the package's folder, but the user's paths are relative to their own.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) {
  process.chdir(process.env.INIT_CWD);
}

// The CLI runs in this process, so it has the streams, the signals and the exit status itself.
await import(new URL("../dist/lib/bin.cjs", import.meta.url).href);
