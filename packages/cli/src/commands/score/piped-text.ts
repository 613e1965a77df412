import { decodeText } from "@clsts/formats/internal";
import { openSource } from "@clsts/formats/node";
import { warn } from "../../output/messages.js";

/** All of standard input, as one text. */
export async function readPipedText(encoding?: string): Promise<string> {
  let text = "";
  for await (const piece of decodeText(openSource("-"), { encoding, onWarning: warn }))
    text += piece;
  return text;
}
