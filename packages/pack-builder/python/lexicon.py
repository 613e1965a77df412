"""The words of all languages, numbered in one sequence of rows."""

from itertools import accumulate
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

PIVOT = "en"
DIMENSIONS = 128

UNKNOWN = -1
PADDING = -2

MOST_WORDS = 62_000
# A row's codes, weight and index, beside its spelling. See docs/pack-format.md.
ROW_BYTES = DIMENSIONS // 2 + 6
MOST_ROW_BYTES = 4_993_000


class Lexicon:
    """The pivot's words come first, and each language's are in order of frequency."""

    def __init__(self, work: Path) -> None:
        self.work = work
        tags = sorted((path.stem for path in work.glob("*.words")), key=lambda t: (t != PIVOT, t))
        lists = [read_lines(work / f"{tag}.words")[:MOST_WORDS] for tag in tags]
        starts = [0, *accumulate(map(len, lists))]
        self.words = [word for words in lists for word in words]
        self.spans = {tag: slice(*starts[at : at + 2]) for at, tag in enumerate(tags)}
        self.rows = {
            tag: {word: row for row, word in enumerate(self.words[span], span.start)}
            for tag, span in self.spans.items()
        }
        self.rank = torch.cat([torch.arange(len(words)) for words in lists])
        self.language = torch.cat([torch.full((len(words),), at) for at, words in enumerate(lists)])

    def __len__(self) -> int:
        return len(self.words)

    def look_up(self, tag: str, words: list[str], length: int) -> list[int]:
        rows = self.rows[tag]
        return [rows.get(word, UNKNOWN) for word in words] + [PADDING] * (length - len(words))

    def rank_weights(self) -> Tensor:
        """What a word weighs in a pack that stores no weights."""
        return torch.log(2.0 + self.rank) ** 2

    def monolingual_vectors(self) -> Tensor:
        """Each language's own vectors: normalised, centred and normalised again."""
        tables = []
        for tag, span in self.spans.items():
            gathered = len(read_lines(self.work / f"{tag}.words"))
            table = np.fromfile(self.work / f"{tag}.f32", "<f4").reshape(gathered, -1)
            units = normalize(torch.from_numpy(table[: span.stop - span.start]))
            tables.append(normalize(units - units.mean(0)))
        return torch.cat(tables)

    def save(self, folder: Path, vectors: Tensor, weights: Tensor) -> None:
        """Writes as many of each language's words as its pack can hold."""
        folder.mkdir(parents=True, exist_ok=True)
        for tag, span in self.spans.items():
            sizes = accumulate(ROW_BYTES + len(word.encode()) for word in self.words[span])
            kept = slice(span.start, span.start + sum(size <= MOST_ROW_BYTES for size in sizes))
            (folder / f"{tag}.words").write_text("\n".join(self.words[kept]), "utf8")
            vectors[kept].numpy().astype("<f4").tofile(folder / f"{tag}.f32")
            weights[kept].numpy().astype("<f4").tofile(folder / f"{tag}.weights")


def read_lines(path: Path) -> list[str]:
    return path.read_text("utf8").removesuffix("\n").split("\n")
