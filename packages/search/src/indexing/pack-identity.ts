import type { Encoder } from "@clsts/scorers";
import { inputError } from "../errors.js";

export const REBUILD = 'build the index again from its own texts ("clsts index OLD --out NEW")';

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

/** Segments share words by their rows in the pack, so only the very same pack can add one. */
export function assertSamePack(name: string, pack: PackIdentity, encoder: Encoder): void {
  if (!isSamePack(pack, identityOf(encoder))) throw mismatch(name, pack, encoder);
}

/** Texts that are encoded again meet only the queries, so a later release's pack will do. */
export function assertCanReencode(name: string, pack: PackIdentity, encoder: Encoder): void {
  const { language, space } = encoder;
  if (language !== pack.language || space !== pack.space) throw mismatch(name, pack, encoder);
}

function mismatch(name: string, pack: PackIdentity, encoder: Encoder): Error {
  return inputError(
    "CLSTS_PACK_MISMATCH",
    `${name} was built with ${describePack(pack)}, not with ${describePack(identityOf(encoder))}. ` +
      `Give the pack that it was built with, or ${REBUILD} with this one.`,
  );
}

export function describePack({ language, checksum }: PackIdentity): string {
  return checksum ? `the ${language} pack ${checksum}` : "vectors that are not a pack";
}
