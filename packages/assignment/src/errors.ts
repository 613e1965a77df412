type Code = "CLSTS_INVALID_COSTS" | "CLSTS_INFEASIBLE" | "CLSTS_TOO_LARGE";

export function inputError(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code });
}
