"""Words and their vectors, from the files that src/benchmarks/search.ts writes."""

import re
from pathlib import Path

import numpy as np

WORD = re.compile(r"[^\W_]+")
UNKNOWN_RANK = 30_000
SHORTEST_PREFIX = 4


class Table:
    """A language's words by rank, and their vectors."""

    def __init__(self, stem):
        vocabulary = Path(f"{stem}.words").read_text("utf-8").split("\n")
        self.rank_of = dict(zip(vocabulary, range(len(vocabulary))))
        self.vectors = np.memmap(f"{stem}.f32", np.float32, "r").reshape(len(vocabulary), -1)

    def ranks_of(self, words):
        return np.array([self.rank_of.get(word, UNKNOWN_RANK) for word in words])

    def vectors_of(self, words):
        """An unknown word has the vector of its longest known prefix, or zeros."""
        rows = np.array([row_or_prefix(word, self.rank_of) for word in words])
        vectors = np.asarray(self.vectors[rows])
        vectors[rows < 0] = 0
        return vectors


def row_or_prefix(word, rank_of):
    for end in range(len(word), min(len(word), SHORTEST_PREFIX) - 1, -1):
        if word[:end] in rank_of:
            return rank_of[word[:end]]
    return -1


def tokenize(path):
    """A file's distinct words, and each line as numbers of those."""
    ids = {}
    lines = Path(path).read_text("utf-8").casefold().rstrip("\n").split("\n")
    bags = [[ids.setdefault(word, len(ids)) for word in WORD.findall(line)] for line in lines]
    return list(ids), bags
