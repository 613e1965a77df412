import { writeOutput } from "@clsts/formats/node";
import { openPack } from "@clsts/languages/node";
import { refitPack } from "@clsts/mapping";
import type { Command } from "commander";
import { examples } from "../../options/examples.js";
import { addProductOption } from "../../options/output.js";
import { decimal, integer } from "../../output/figures.js";
import { inform, showProgress, warn } from "../../output/messages.js";

interface Flags {
  to?: string;
  via?: string;
  out: string;
}

/** Below this mean cosine, a word is no closer to its counterpart than to loosely related words. */
const MINIMUM_AGREEMENT = 0.4;

export function define(command: Command): void {
  command
    .summary("move a pack into another space")
    .description("Rewrite a pack in the space of another, so that the two can be compared.")
    .argument("<pack>", "the pack to move")
    .option(
      "--to <language>",
      "a tag or pack in the new space (default: the language of --via, or en)",
    )
    .option(
      "--via <pack>",
      "that language's pack in the old space; without it, pairs are self-learned",
    )

    .addHelpText(
      "after",
      examples(
        "refit xh.pack --via old/en.pack --out xh-new.pack",
        "refit cy.pack --out cy-new.pack",
      ),
    )
    .action(run);
  addProductOption(command, "the pack to write");
}

async function run(path: string, flags: Flags): Promise<void> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const pack = await openPack(path);
    const via = flags.via === undefined ? undefined : await openPack(flags.via);
    const target = await openPack(flags.to ?? via?.language ?? "en");
    const { bytes, pairs, agreement } = refitPack(pack, target, {
      via,
      onProgress: showProgress("Refitting"),
    });
    inform(
      `Fitted on ${integer(pairs)} word pairs. Held-out pairs have a mean cosine of ${decimal(agreement)}.`,
    );
    if (agreement < MINIMUM_AGREEMENT)
      warn("That is low, so the new pack will score poorly. Build it again from its sources.");
    yield bytes;
  }
  await writeOutput(flags.out, chunks(), { kind: "pack" });
}
