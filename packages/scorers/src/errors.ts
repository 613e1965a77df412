/** An error that the caller's input caused, with a stable `code`. */
export function inputError(code: `CLSTS_${string}`, message: string): Error {
  return Object.assign(new Error(message), { code });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
