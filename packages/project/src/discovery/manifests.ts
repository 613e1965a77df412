// Some frameworks have a file that names the project's source language.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { foldersUpFrom } from "../history/git.js";
import { placesOf, SLOT } from "./places.js";
import { tagOf } from "./tags.js";
import { isFile } from "./walk.js";

/** The source language that a manifest gives for the files of a pattern. */
export function declaredSourceLanguage(pattern: string): string | undefined {
  if (pattern.endsWith(".arb")) {
    const template = flutterSetting(pattern, "template-arb-file");
    // From the root, or the folders that the process runs in would be read as languages.
    return template && tagOf(placesOf(`/${template}`)[0]?.spelling ?? "");
  }
  const [, extension] = /^(.*)\/_locales\/\0\//.exec(pattern) ?? [];
  if (extension !== undefined) {
    return tagOf(find(`${extension}/manifest.json`, /"default_locale"\s*:\s*"([^"]+)"/) ?? "");
  }
  const [, rails] = /^(.*\/config)\/locales\//.exec(pattern) ?? [];
  if (rails === undefined) return undefined;
  const setting = /^\s*config\.i18n\.default_locale\s*=\s*:?["']?([\w-]+)/m;
  return tagOf(find(`${rails}/application.rb`, setting) ?? "");
}

/** A setting in the `l10n.yaml` nearest above an ARB file. */
export function flutterSetting(file: string, key: string): string | undefined {
  const manifest = foldersUpFrom(posix.dirname(file.split(SLOT).join("_")))
    .map((folder) => `${folder}/l10n.yaml`)
    .find(isFile);
  return manifest && find(manifest, new RegExp(`^${key}:\\s*["']?([^\\s"'#]+)`, "m"));
}

function find(path: string, setting: RegExp): string | undefined {
  return isFile(path) ? setting.exec(readFileSync(path, "utf8"))?.[1] : undefined;
}
