import { main } from "@clsts/cli";
import { vi } from "vitest";

/** Runs a command in this process, which saves a start. Its standard output is dropped. */
export async function runInProcess(args: string[]) {
  const [stdout, stderr] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockImplementation((...values) => {
      const done = values.at(-1);
      if (typeof done === "function") done();
      return true;
    }),
  );
  const status = await main(args);
  const messages = stderr.mock.calls.map(([text]) => text).join("");
  for (const spy of [stdout, stderr]) spy.mockRestore();
  return { status, messages };
}
