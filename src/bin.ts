#!/usr/bin/env node
import { loadCli } from "./node/load-cli.js";

await loadCli(import.meta.url).run();
