/** An error that the command line or an input file caused. The exit status for it is 2. */
export function inputError(code: `CLSTS_${string}`, message: string): Error {
  return Object.assign(new Error(message), { code });
}

export function usageError(message: string): Error {
  return inputError("CLSTS_INVALID_OPTION", message);
}

/** The `code` of a thrown value, or the empty string. */
export function codeOf(error: unknown): string {
  return String(Object(error).code ?? "");
}

/** Ends a command that did its work and has printed faults in its input. The exit status is 1. */
export class FindingsReported extends Error {}
