import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { openSource } from "@clsts/formats/node";
import { type Mapping, parseMapping } from "@clsts/mapping";

export async function openMapping(path: string): Promise<Mapping> {
  const { name, bytes } = openSource(path);
  return parseMapping(await buffer(Readable.from(bytes)), name);
}
