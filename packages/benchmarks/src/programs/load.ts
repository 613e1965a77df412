// Loads a vector file, and prints the time taken and a digest of the words and values.
import { createHash } from "node:crypto";
import { readVectors } from "@clsts/vectors/node";

const start = performance.now();
const { words, vectors } = await readVectors(process.argv[2]);
const seconds = (performance.now() - start) / 1000;
const digest = createHash("sha1").update(words.join("\n")).update(vectors.data).digest("hex");
console.log(JSON.stringify({ seconds, bytes: vectors.data.byteLength, digest }));
