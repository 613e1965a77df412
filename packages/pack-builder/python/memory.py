"""Keeps a teacher's vectors on disk, since they take most of a build's time."""

from collections.abc import Callable, Iterator
from pathlib import Path
from uuid import uuid4

import numpy as np
import torch
from torch import Tensor

BLOCK = 4000

Encode = Callable[[list[str]], Tensor]


def recall(folder: Path, texts: list[str], encode: Encode) -> Iterator[tuple[list[str], Tensor]]:
    """Blocks of distinct texts and their vectors. Only those not yet in `folder` are encoded."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = dict.fromkeys(texts)
    for path in sorted(folder.glob("*.npz")):
        block = np.load(path)
        found = {text: row for row, text in enumerate(block["words"].tolist()) if text in missing}
        for text in found:
            del missing[text]
        yield list(found), torch.from_numpy(block["vectors"][list(found.values())]).float()

    rest = list(missing)
    for start in range(0, len(rest), BLOCK):
        print(f"  {folder.name}: {len(rest) - start} to go", flush=True)
        words = rest[start : start + BLOCK]
        vectors = encode(words).half()
        partial = folder / f"{uuid4()}.partial"
        with partial.open("wb") as file:
            np.savez(file, words=words, vectors=vectors.numpy())
        partial.rename(partial.with_suffix(".npz"))
        yield words, vectors.float()
