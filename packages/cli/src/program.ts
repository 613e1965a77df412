import { escapeTerminal } from "@clsts/formats";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import * as score from "./commands/score/command.js";
import { examples } from "./options/examples.js";
import { guardOutputs } from "./output/guard.js";
import { hidePasswords } from "./output/messages.js";

type CommandModule = { define(command: Command): void };

/** In the order of the help. A command's file is loaded only to run it or to list it. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  // Loaded with the program, as its whole run takes no longer than starting does.
  score: async () => score,
  search: () => import("./commands/search/command.js"),
  index: () => import("./commands/index/command.js"),
  embed: () => import("./commands/embed/command.js"),
  dedupe: () => import("./commands/dedupe/command.js"),
  mine: () => import("./commands/mine/command.js"),
  align: () => import("./commands/align/command.js"),
  words: () => import("./commands/words/command.js"),
  plagiarism: () => import("./commands/plagiarism/command.js"),
  check: () => import("./commands/check/command.js"),
  translate: () => import("./commands/translate/command.js"),
  map: () => import("./commands/map/command.js"),
  train: () => import("./commands/train/command.js"),
  refit: () => import("./commands/refit/command.js"),
  learn: () => import("./commands/learn/command.js"),
  convert: () => import("./commands/convert/command.js"),
  info: () => import("./commands/info/command.js"),
  eval: () => import("./commands/eval/command.js"),
  worker: () => import("./commands/worker/command.js"),
};

/** The program with only the command of that name, or with all of them if there is none. */
export async function createProgram(wanted = ""): Promise<Command> {
  const program = new Command("clsts")
    .description(
      "How close in meaning texts in different languages are, and which words make it so",
    )
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .hook("preAction", (_, command) => guardOutputs(command))
    .showHelpAfterError("Add --help to see the options and examples.")
    .configureOutput({
      outputError: (message, write) =>
        write(hidePasswords(message).split("\n").map(escapeTerminal).join("\n")),
    })
    .addHelpText(
      "after",
      examples(
        'score "El perro duerme en el sofá" "The dog is asleep on the couch" --explain',
        "search german.txt english.txt --top 3",
        "search --help",
      ),
    );
  for (const name of Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS)) {
    const { define } = await COMMANDS[name]();
    define(program.command(name));
  }
  return program;
}
