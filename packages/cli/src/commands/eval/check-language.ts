import { chooseEncoders, type Side, shippedLanguages } from "@clsts/languages/node";
import { warn } from "../../output/messages.js";

/** Warns if texts do not seem to be in the language that their file's name gives, where a pack can tell. */
export async function checkLanguage(side: Side, language: string): Promise<void> {
  if (!shippedLanguages.includes(language)) return;
  const nothing = { name: side.name, texts: [] };
  await chooseEncoders(side, nothing, { from: language, to: language, onWarning: warn });
}
