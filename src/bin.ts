#!/usr/bin/env node
import { loadCli } from "./node/load-cli.js";

process.exitCode = await loadCli(import.meta.url).main(process.argv.slice(2));
