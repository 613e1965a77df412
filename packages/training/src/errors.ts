/** An error that the caller's input caused. */
export function inputError(code: `CLSTS_${string}`, message: string): Error {
  return Object.assign(new Error(message), { code });
}
