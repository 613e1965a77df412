import { codeOf } from "@clsts/errors";
import type { LocaleFile } from "@clsts/formats";
import type { Remark } from "./pairing.js";

/** The errors that lie in the file. The others lie in how the check was asked for. */
const OF_THE_FILE =
  /^CLSTS_(?:INVALID_(?:TRANSLATIONS|TABLE|ENCODING|GZIP)|EMPTY_FILE|BINARY_FILE|UNREADABLE_FILE|FILE_TOO_LARGE|LINE_TOO_LONG)$/;

/** The broken entries of a file that could otherwise be read. */
export function brokenEntries(faults: LocaleFile["faults"]): Remark[] {
  return faults.map(({ key, line, reason }) => ({
    entry: { id: key, line, source: "", target: undefined },
    problem: "broken-file",
    reason,
  }));
}

/** An error of reading `file` as a finding, or `undefined` if the file is not at fault. */
export function asBrokenFile(error: unknown, file: string): Remark | undefined {
  if (!(error instanceof Error) || !OF_THE_FILE.test(codeOf(error))) return undefined;
  const rest = error.message.startsWith(file) ? error.message.slice(file.length) : "";
  const [place, number] = /^, line (\d+): /.exec(rest) ?? [];
  const cause = place ? rest.slice(place.length) : rest ? `The file${rest}` : error.message;
  return {
    entry: { line: Number(Object(error).line ?? number ?? 1), source: "", target: undefined },
    problem: "broken-file",
    reason: cause.charAt(0).toUpperCase() + cause.slice(1),
  };
}

/** For a look at a file whose own check says what is wrong with it. */
export async function unlessBroken<Result>(
  read: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (codeOf(error).startsWith("CLSTS_")) return undefined;
    throw error;
  }
}
