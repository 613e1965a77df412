/** A document's name without the folders of its path. */
export function baseName(name: string): string {
  return name.replace(/^.*[/\\]/s, "");
}
