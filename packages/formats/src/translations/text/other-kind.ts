import type { TextStream } from "./text-stream.js";

/** The error for a file that holds no translations, which a search of a folder passes over. */
export function otherKind(file: Pick<TextStream, "fault">, offset: number, problem: string): Error {
  return Object.assign(file.fault(offset, problem), { isOtherKind: true });
}
