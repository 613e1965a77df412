"""Words' vectors and weights, and the files that hold them."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor


class Table(NamedTuple):
    """A unit vector and the logarithm of a weight for each word, commonest first."""

    vectors: Tensor
    log_weights: Tensor

    def save(self, folder: Path) -> None:
        self.vectors.numpy().astype("<f4").tofile(folder / "vectors.f32")
        self.log_weights.exp().numpy().astype("<f4").tofile(folder / "weights.f32")


def read_anchor(stem: Path) -> tuple[list[str], Table]:
    """The words and the table of a shipped pack."""
    words = read_lines(stem.with_suffix(".words"))
    vectors, weights = (
        torch.from_numpy(np.fromfile(stem.with_suffix(suffix), "<f4"))
        for suffix in (".f32", ".weights")
    )
    return words, Table(vectors.view(len(words), -1), weights.log())


def read_lines(path: Path) -> list[str]:
    return path.read_text("utf8").split("\n")
