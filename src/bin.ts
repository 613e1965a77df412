#!/usr/bin/env node
import { loadCli } from "./node/load-cli.js";

const argv = process.argv.slice(2);
const { main } = loadCli(import.meta.url);

// In a search V8's optimiser competes with the threads for cores, and less inlining makes it finish
// sooner. This has to follow the loading: bytecode is rejected once a flag has changed.
if (argv[0] === "search") {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

process.exitCode = await main(argv);
