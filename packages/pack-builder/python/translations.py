"""Translated words, phrases and sentences, as rows of the lexicon."""

from dataclasses import dataclass

import numpy as np
import torch
from lexicon import PADDING, Lexicon, read_lines
from torch import Tensor

LONGEST = 24


@dataclass(frozen=True)
class Translations:
    languages: tuple[str, str]
    kind: str
    # Pairs × 2 sides × LONGEST words.
    rows: Tensor

    def of_length(self, above: int, most: int) -> Tensor:
        """The pairs whose longer side has such a length, with no more padding than they need."""
        lengths = (self.rows != PADDING).sum(2).amax(1)
        return self.rows[(lengths > above) & (lengths <= most)][:, :, :most].long()


def read_translations(lexicon: Lexicon) -> list[Translations]:
    collections = []
    for path in sorted((lexicon.work / "pairs").glob("*.tsv")):
        pair, kind = path.stem.split(".")
        first, second = pair.split("-")
        pairs = []
        for line in read_lines(path):
            sides = [side.split() for side in line.split("\t")]
            if len(sides) == 2 and max(map(len, sides)) <= LONGEST:
                pairs.append([lexicon.look_up(*s, LONGEST) for s in zip((first, second), sides)])
        rows = torch.from_numpy(np.array(pairs, np.int32)).view(-1, 2, LONGEST)
        has_known_words = (rows.amax(2) >= 0).all(1)
        collections.append(Translations((first, second), kind, rows[has_known_words]))
    return collections
