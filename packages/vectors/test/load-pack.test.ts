import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { loadPack } from "../src/index.js";
import { readPack } from "../src/node/index.js";
import { refusal } from "./refusal.js";

const file = new URL("fixtures/version-1.pack", import.meta.url);
const bytes = Uint8Array.from(readFileSync(file));
const ADDRESS = "https://example.org/es.pack";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("bytes, buffers, files and downloads give the same pack", async () => {
  vi.stubGlobal("fetch", async () => new Response(bytes));
  const { checksum } = await readPack(file);
  for (const source of [bytes, bytes.buffer, file, file.href, ADDRESS]) {
    expect(await loadPack(source)).toMatchObject({ checksum });
  }
});

test("a failed download names the address and the cause", async () => {
  vi.stubGlobal("fetch", async () => new Response("", { status: 404 }));
  await expect(loadPack(ADDRESS)).rejects.toThrow(/es.pack: the server answered 404/);
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("fetch failed")));
  await expect(loadPack(ADDRESS)).rejects.toThrow(/es.pack: the request failed/);
});

test("a missing file is named", async () => {
  const missing = refusal("CLSTS_UNREADABLE_FILE", /absent.pack: there is no such file/);
  await expect(loadPack(new URL("absent.pack", file))).rejects.toEqual(missing);
  await expect(readPack("absent.pack")).rejects.toEqual(missing);
});

test("a path, or a file: URL on an early Node 20, points to readPack", async () => {
  await expect(loadPack("es.pack")).rejects.toThrow(/readPack/);
  vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  await expect(loadPack(file)).rejects.toThrow(/20.16.*readPack/);
});
