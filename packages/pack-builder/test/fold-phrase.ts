import { fold, tokenize } from "@clsts/text";

export const foldPhrase = (text: string) =>
  tokenize(text)
    .map((token) => fold(token.text))
    .join(" ");
