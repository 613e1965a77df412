type Code = "CLSTS_INVALID_EVALUATION" | "CLSTS_UNDEFINED_CORRELATION";

export function evaluationError(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code });
}
