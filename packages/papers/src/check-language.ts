import { chooseEncoder, hasPack, type Side } from "@clsts/languages/node";
import type { Workbench } from "./workbench.js";

/** Warns if texts do not seem to be in the language that their file's name gives, where a pack can tell. */
export async function checkLanguage(
  side: Side,
  language: string,
  { warn }: Workbench,
): Promise<void> {
  if (hasPack(language)) await chooseEncoder(side, { from: language, onWarning: warn });
}
