// Our own table, since `file-type` imports Node's modules and so breaks bundles for edge runtimes.
import { storedKind } from "../stored-kind.js";

const UNPACK = "Unpack it first.";
const EXPORT = "Export it as text or CSV.";
const GIVE_TEXT = "Give a text file instead.";

/** Each signature is the file's bytes at `offset`, one character a byte. The first match wins. */
const KINDS = [
  { signature: "PK\x03\x04", holds: "xl/", kind: "an Excel workbook", remedy: EXPORT },
  { signature: "PK\x03\x04", holds: "word/", kind: "a Word document", remedy: EXPORT },
  { signature: "PK\x03\x04", holds: "opendocument", kind: "an OpenDocument file", remedy: EXPORT },
  { signature: "PK\x03\x04", holds: "epub+zip", kind: "an EPUB book", remedy: EXPORT },
  { signature: "PK\x03\x04", holds: ".iwa", kind: "a Numbers or Pages file", remedy: EXPORT },
  { signature: "PK\x03\x04", kind: "a zip archive", remedy: UNPACK },
  { signature: "\xd0\xcf\x11\xe0", kind: "an Excel or Word 97 file", remedy: EXPORT },
  { signature: "%PDF-", kind: "a PDF document", remedy: EXPORT },
  { signature: "{\\rtf", kind: "an RTF document", remedy: EXPORT },
  { signature: "PAR1\x15", kind: "a Parquet file", remedy: EXPORT },
  { signature: "SQLite format 3\0", kind: "an SQLite database", remedy: EXPORT },
  { signature: "1AY&SY", offset: 4, kind: "a bzip2 file", remedy: UNPACK },
  { signature: "\xfd7zXZ", kind: "an xz file", remedy: UNPACK },
  { signature: "\x28\xb5\x2f\xfd", kind: "a Zstandard file", remedy: UNPACK },
  { signature: "7z\xbc\xaf", kind: "a 7-Zip archive", remedy: UNPACK },
  { signature: "Rar!\x1a", kind: "a RAR archive", remedy: UNPACK },
  { signature: "ustar", offset: 257, holds: "\0", kind: "a tar archive", remedy: UNPACK },
  { signature: "\x89PNG", kind: "a PNG image", remedy: GIVE_TEXT },
  { signature: "\xff\xd8\xff", kind: "a JPEG image", remedy: GIVE_TEXT },
  { signature: "\x93NUMPY", kind: "a NumPy array", remedy: GIVE_TEXT },
  { signature: "\x80\x04\x95", kind: "a Python pickle", remedy: EXPORT },
  { signature: "\x80\x05\x95", kind: "a Python pickle", remedy: EXPORT },
  { signature: "\xff\xfe\0\0", kind: "in UTF-32", remedy: "Save it as UTF-8." },
  { signature: "\0\0\xfe\xff", kind: "in UTF-32", remedy: "Save it as UTF-8." },
  {
    signature: "version https://git-lfs.github.com/spec/",
    kind: "a Git LFS pointer",
    remedy: "Fetch the real file with `git lfs pull`.",
  },
];

const INDEX = {
  kind: "a clsts index",
  remedy: "Give its path, unpacked, to `clsts info`, or to `clsts search` as the corpus.",
};

/** What a file that is not plain text is, going by its first bytes, and what to do about it. */
export function binaryKind(head: Uint8Array): { kind: string; remedy: string } | undefined {
  const stored = storedKind(head);
  if (stored) return stored === "index" ? INDEX : { kind: `a clsts ${stored}`, remedy: GIVE_TEXT };
  const start = String.fromCharCode(...head.subarray(0, 4096));
  return KINDS.find(
    ({ signature, offset = 0, holds = "" }) =>
      start.startsWith(signature, offset) && start.includes(holds),
  );
}
