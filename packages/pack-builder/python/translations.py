"""Translated words, phrases and sentences, as rows of the language's table and of the English one."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from table import read_lines
from torch import Tensor

UNKNOWN = -1
PADDING = -2

# Pairs are grouped by their longer side, to waste little work on padding.
LENGTHS = (1, 3, 6, 10, 16, 24)
MOST_PAIRS = 60_000


class Group(NamedTuple):
    """Pairs of one kind and of like length. Each side is pairs × words."""

    kind: str
    own: Tensor
    english: Tensor


def read_groups(folder: Path) -> list[Group]:
    return [
        group
        for path in sorted(folder.glob("*.tsv"))
        for group in group_lines(path.stem, read_lines(path))
    ]


def group_lines(kind: str, lines: list[str]) -> list[Group]:
    by_length = {length: [] for length in LENGTHS}
    for line in lines:
        sides = [[int(row) for row in side.split()] for side in line.split("\t")]
        length = next((most for most in LENGTHS if most >= max(map(len, sides))), None)
        if length and all(max(side, default=UNKNOWN) >= 0 for side in sides):
            by_length[length].append([side + [PADDING] * (length - len(side)) for side in sides])
    groups = []
    for pairs in filter(None, by_length.values()):
        rows = torch.from_numpy(np.array(pairs))[torch.randperm(len(pairs))[:MOST_PAIRS]]
        groups.append(Group(kind, *rows.unbind(1)))
    return groups


def look_up(vectors: Tensor, rows: Tensor) -> Tensor:
    """The vectors of some texts' words. Padding and unknown words are zero."""
    return vectors[rows.clamp_min(0)] * (rows >= 0)[..., None]
