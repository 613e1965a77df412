import type { Encoder } from "@clsts/scorers";
import { inputError } from "../errors.js";

/** The pack that an index's texts were encoded with. */
export interface PackIdentity {
  readonly language: string;
  readonly space: string;
  readonly checksum: string;
}

/** The checksum is empty for an encoder that has no pack. */
export function identityOf({ language, space, checksum = "" }: Encoder): PackIdentity {
  return { language, space, checksum };
}

export function isSamePack(first: PackIdentity, second: PackIdentity): boolean {
  const { language, space, checksum } = first;
  return language === second.language && space === second.space && checksum === second.checksum;
}

export function assertSamePack(name: string, pack: PackIdentity, encoder: Encoder): void {
  const given = identityOf(encoder);
  if (isSamePack(pack, given)) return;
  throw inputError(
    "CLSTS_PACK_MISMATCH",
    `${name} was built with ${describePack(pack)}, not with ${describePack(given)}. ` +
      "Give the pack that it was built with, or build the index again with this one.",
  );
}

export function describePack({ language, checksum }: PackIdentity): string {
  return checksum ? `the ${language} pack ${checksum}` : "vectors that are not a pack";
}
