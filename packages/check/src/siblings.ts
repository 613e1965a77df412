import type { Finding } from "./entry.js";

/** What the languages of one catalogue say of each source text. */
export class Siblings {
  readonly #refuted = new WeakSet<Finding>();

  /** Whether a finding stands. Ask once all the languages are checked. */
  confirms(finding: Finding): boolean {
    return !this.#refuted.has(finding);
  }
}
