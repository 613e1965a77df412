// Rails, and the libraries that follow it, put a file's messages under the tag of their language.
import { foldTag } from "../language-tags.js";

const TAG = /^[a-z]{2,3}(?:[-_][A-Za-z\d]{2,8})*$/;

/** Whether a key is a language tag that the file's name, or its folder's, has too. */
export function isTagInPath(key: string, path: string): boolean {
  if (!TAG.test(key)) return false;
  const names = foldTag(path).split(/[/\\]/).slice(-2).join("-");
  return `-${names.replaceAll(".", "-")}`.includes(`-${foldTag(key)}-`) && isLanguage(key);
}

/** Too many words of three letters, such as `nav` and `new`, are codes too, so those need the path's word. */
export function isLanguageRoot(key: string, path: string): boolean {
  const isPlain = /^(?:[a-z]{2}(?:$|-|_[A-Z])|[a-z]{3}[-_][A-Z])/.test(key);
  return isPlain ? TAG.test(key) && isLanguage(key) : isTagInPath(key, path);
}

function isLanguage(tag: string): boolean {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return names.of(tag.split(/[-_]/)[0]) !== undefined;
}
