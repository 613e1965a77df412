/** A bad value as a message shows it, so that "1" cannot be taken for 1. */
export function shown(value: unknown): string {
  return typeof value === "string" ? `the string "${value}"` : String(value);
}
