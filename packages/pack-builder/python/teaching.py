"""The teacher's view of a language's words, kept on disk since it takes most of a build's time."""

from functools import cache
from pathlib import Path
from uuid import uuid4

import numpy as np
import torch
from torch import Tensor
from word_teacher import WIDTH, WordTeacher, load_model

BLOCK = 8000
COMMON_WORDS = 500


def teach(folder: Path, words: list[str], layers: tuple[int, ...], ranked: list[str]) -> Tensor:
    """A row for each word. Only the words that are not yet in `folder` are given to the teacher.

    `layers` is `LAYERS` or its start, and `ranked` the language's words, commonest first.
    """
    folder.mkdir(parents=True, exist_ok=True)
    teacher = cache(lambda: WordTeacher(*load_model(), ranked[:COMMON_WORDS]))
    width = WIDTH * len(layers)
    rows = {}
    for path in sorted(folder.glob("*.npz")):
        block = np.load(path)
        if (vectors := block["vectors"]).shape[1] >= width:
            rows.update(zip(block["words"].tolist(), vectors[:, :width]))

    missing = [word for word in dict.fromkeys(words) if word not in rows]
    for start in range(0, len(missing), BLOCK):
        print(f"  {folder.name}: {len(missing) - start} words to teach", flush=True)
        block = missing[start : start + BLOCK]
        vectors = teacher().encode(block, layers).half().numpy()
        partial = folder / f"{uuid4()}.partial"
        with partial.open("wb") as file:
            np.savez(file, words=block, vectors=vectors)
        partial.rename(partial.with_suffix(".npz"))
        rows.update(zip(block, vectors))
    return torch.from_numpy(np.stack([rows[word] for word in words])).float()
