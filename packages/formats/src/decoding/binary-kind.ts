import { storedKind } from "../stored-kind.js";

const UNPACK = "Unpack it first.";
const EXPORT = "Export it as text or CSV.";
const GIVE_TEXT = "Give a text file instead.";

interface BinaryKind {
  kind: string;
  remedy: string;
}

/** The kinds that `file-type` does not know, or that start as text does. One character is a byte. */
const BY_SIGNATURE: [signature: string, kind: string, remedy: string][] = [
  ["%PDF-", "a PDF document", EXPORT],
  ["{\\rtf", "an RTF document", EXPORT],
  ["\x93NUMPY", "a NumPy array", GIVE_TEXT],
  ["\x80\x04\x95", "a Python pickle", EXPORT],
  ["\x80\x05\x95", "a Python pickle", EXPORT],
  ["\xff\xfe\0\0", "in UTF-32", "Save it as UTF-8."],
  ["\0\0\xfe\xff", "in UTF-32", "Save it as UTF-8."],
  [
    "version https://git-lfs.github.com/spec/",
    "a Git LFS pointer",
    "Fetch the real file with `git lfs pull`.",
  ],
];

/** By the extensions that `file-type` gives. Its others may be chance, as UTF-16 can start as MP3 does. */
const BY_EXTENSION: [extensions: string[], kind: string, remedy: string][] = [
  [["xlsx", "xlsm"], "an Excel workbook", EXPORT],
  [["docx", "docm"], "a Word document", EXPORT],
  [["pptx"], "a PowerPoint presentation", EXPORT],
  [["odt", "ods", "odp"], "an OpenDocument file", EXPORT],
  [["cfb"], "an Excel or Word 97 file", EXPORT],
  [["iwork"], "a Numbers or Pages file", EXPORT],
  [["epub"], "an EPUB book", EXPORT],
  [["parquet"], "a Parquet file", EXPORT],
  [["sqlite"], "an SQLite database", EXPORT],
  [["zip"], "a zip archive", UNPACK],
  [["bz2"], "a bzip2 file", UNPACK],
  [["xz"], "an xz file", UNPACK],
  [["zst"], "a Zstandard file", UNPACK],
  [["7z", "rar", "tar"], "an archive", UNPACK],
  [["png", "jpg", "gif", "webp", "tif"], "an image", GIVE_TEXT],
];

/** An office file may say what it is only at its end, but the names of its first entries tell too. */
const ZIP_ENTRIES = { xlsx: "xl/", docx: "word/", iwork: ".iwa" };

const INDEX = {
  kind: "a clsts index",
  remedy: "Give its path, unpacked, to `clsts info`, or to `clsts search` as the corpus.",
};

/** What a file that is not plain text is, going by its first bytes, and what to do about it. */
export async function binaryKind(head: Uint8Array): Promise<BinaryKind | undefined> {
  const stored = storedKind(head);
  if (stored) return stored === "index" ? INDEX : { kind: `a clsts ${stored}`, remedy: GIVE_TEXT };
  const start = String.fromCharCode(...head.subarray(0, 64));
  const match =
    BY_SIGNATURE.find(([signature]) => start.startsWith(signature)) ?? (await detect(head));
  return match && { kind: match[1], remedy: match[2] };
}

async function detect(head: Uint8Array) {
  // Text has no bytes below the tab, and so never waits for the library to load.
  if (!head.some((byte) => byte < 0x09)) return undefined;
  const { fileTypeFromBuffer } = await import("file-type");
  // It throws for an archive that is cut off where it looks.
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  const names = type?.ext === "zip" ? String.fromCharCode(...head.subarray(0, 4096)) : "";
  const [extension = type?.ext ?? ""] =
    Object.entries(ZIP_ENTRIES).find(([, entry]) => names.includes(entry)) ?? [];
  return BY_EXTENSION.find(([extensions]) => extensions.includes(extension));
}
