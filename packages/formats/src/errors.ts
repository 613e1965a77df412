import { inputError } from "@clsts/errors";

export function noText(name: string): Error {
  return inputError("CLSTS_EMPTY_FILE", `${name} is empty: it holds no text.`);
}
