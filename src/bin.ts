#!/usr/bin/env node
import { main } from "@clsts/cli";

process.exitCode = await main(process.argv.slice(2));
