// PDF.js reads what it can of a damaged file without a word, and inflates a stream of any size.
import { Inflate } from "fflate";
import { MAXIMUM_WHOLE_BYTES, tooLarge } from "../../decoding/whole-file.js";

const STREAM_START = />>\s*stream(?:\r\n?|\n)/g;
const DEFLATED = /\/Filter\s*\[?\s*\/FlateDecode/;
const NOT_READ = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;
/** So many bytes inflate to 16 MB at most. */
const STEP = 16_384;
const ADLER_MODULUS = 65_521;

/** Throws if the file is cut off, or if a stream fails its checksum or unpacks past the limit. */
export function checkStreams(name: string, bytes: Uint8Array): void {
  const file = new TextDecoder("latin1").decode(bytes);
  if (file.lastIndexOf("%%EOF") < file.lastIndexOf(" obj")) throw new Error("It is cut off.");
  // A file that only restricts printing or editing opens, but its streams cannot be seen from here.
  if (/\/Encrypt\s*(?:\d|<<)/.test(file)) return;

  let total = 0;
  function count(length: number): void {
    total += length;
    if (total > MAXIMUM_WHOLE_BYTES) throw tooLarge(name);
  }
  let end = 0;
  for (const { 0: keyword, index } of file.matchAll(STREAM_START)) {
    if (index < end) continue;
    const before = file.slice(end, index);
    refuseWiped(before);
    const dictionary = before.slice(Math.max(0, before.lastIndexOf(" obj")));
    const start = index + keyword.length;
    end = file.indexOf("endstream", start);
    if (end < 0) throw new Error("A stream has no end.");
    if (!DEFLATED.test(dictionary) || NOT_READ.test(dictionary)) continue;
    checkDeflated(bytes.subarray(start, end), count);
  }
  refuseWiped(file.slice(end, file.lastIndexOf("endobj")));
}

/** A failed copy leaves zeros, which PDF takes for white space. A string may hold them too. */
function refuseWiped(objects: string): void {
  for (const object of objects.split("endobj")) {
    if (object.split("(", 1)[0].includes("\0".repeat(8))) throw new Error("Part of it is wiped.");
  }
}

/** RFC 1950: two bytes, the data, and its Adler-32, which fflate does not check. */
function checkDeflated(stream: Uint8Array, count: (length: number) => void): void {
  // Some programs write nothing for an empty stream.
  if (stream.length < 8) return;
  let [low, high] = [1, 0];
  const inflater = new Inflate((chunk) => {
    count(chunk.length);
    for (let at = 0; at < chunk.length; at++) {
      low += chunk[at];
      if (low >= ADLER_MODULUS) low -= ADLER_MODULUS;
      high += low;
      if (high >= ADLER_MODULUS) high -= ADLER_MODULUS;
    }
  });
  for (let at = 2; at < stream.length; at += STEP) {
    inflater.push(stream.subarray(at, at + STEP), at + STEP >= stream.length);
  }
  // A line end may stand before `endstream`.
  const tail = String.fromCharCode(...stream.subarray(-16));
  const checksum = String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
  if (!tail.includes(checksum)) throw new Error("A stream fails its checksum.");
}
