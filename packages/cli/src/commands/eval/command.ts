import type { Command } from "commander";
import { examples } from "../../options/examples.js";
import * as paperA from "./paper-a.js";
import * as paperB from "./paper-b.js";
import * as retrieval from "./retrieval/command.js";
import * as sts from "./sts/command.js";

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
