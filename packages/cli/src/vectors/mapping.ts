import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { decompress } from "@clsts/formats/internal";
import { openSource } from "@clsts/formats/node";
import { type Mapping, parseMapping } from "@clsts/mapping";

export async function openMapping(path: string): Promise<Mapping> {
  const source = openSource(path);
  return parseMapping(await buffer(Readable.from(decompress(source))), source.name);
}
