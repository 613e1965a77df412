type Code =
  | "CLSTS_INVALID_COSTS"
  | "CLSTS_INVALID_WEIGHTS"
  | "CLSTS_INVALID_POINTS"
  | "CLSTS_INVALID_OPTION"
  | "CLSTS_INFEASIBLE"
  | "CLSTS_ITERATION_LIMIT"
  | "CLSTS_TOO_LARGE";

export function inputError(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** A bad value as a message shows it, so that "1" cannot be taken for 1. */
export function shown(value: unknown): string {
  return typeof value === "string" ? `the string "${value}"` : String(value);
}
