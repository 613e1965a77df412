import { expect } from "vitest";

/** Matches an error by its code and its message. */
export function refusal(code: string, message: RegExp) {
  return expect.objectContaining({ code, message: expect.stringMatching(message) });
}
