import type { Command } from "commander";
import { examples } from "../options.js";
import * as paperA from "./eval-paper-a.js";
import * as paperB from "./eval-paper-b.js";
import * as retrieval from "./eval-retrieval.js";
import * as sts from "./eval-sts.js";

export function define(command: Command): void {
  command
    .summary("measure accuracy against known answers")
    .description("Measure accuracy against known answers. Coverage is always given beside it.")
    .addHelpText("after", examples("eval sts rated.tsv", "eval retrieval talks.de talks.en"));
  sts.define(command.command("sts"));
  retrieval.define(command.command("retrieval"));
  paperA.define(command.command("paper-a"));
  paperB.define(command.command("paper-b"));
}
