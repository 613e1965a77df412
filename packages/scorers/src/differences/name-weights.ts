// Written by scripts/train-names.ts, from Wiktionary's words for WordNet's senses (Wiktionary's
// contributors; Bond and Foster 2013). CC BY-SA 4.0.

/** The log odds of a proper noun are `bias + scale × weights · vector`. Signed bytes, in base 64. */
export const NAME_MODEL = {
  bias: -3.759,
  scale: 0.22557,
  weights:
    "gUD2Ic8U+BwR+PHsFgkNAv7wBwgJBQXrBfD+AQYP9wER8/LrBP8AAfIQ/PoPCPLzAAME/gX0EgP//u74Dg//9gUC+QUJCvoJ/wkG8wkH/gIGB/sH+f36Cv//AwcA9f778gYE9wD5AgX7AgH9/Q0I+wX99g30Ae39BAf1/BH+AAE=",
};
