export function benchmarkError(message: string): Error {
  return Object.assign(new Error(message), { code: "CLSTS_BENCHMARK" });
}
