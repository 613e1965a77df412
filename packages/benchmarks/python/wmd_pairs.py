"""Usage: wmd_pairs.py GERMAN_TABLE ENGLISH_TABLE GERMAN_LINES ENGLISH_LINES

Minus gensim's wmdistance between each line and its translation, from text.
"""

import json
import logging
import math
import re
import sys
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from passes import time_passes
from word_table import read_word_table

# Cuts English contractions and keeps numbers whole, as clsts does.
WORD = re.compile(r"\w+?(?=n't\b)|n't\b|(?<=\w)'(?:s|m|d|re|ve|ll)\b|\d+(?:[.,]\d+)+|\w+")
# A spelling that both languages have stands for two vectors.
PREFIXES = ("de:", "en:")
WARM_UP_PAIRS = 100


def main(*paths):
    logging.disable()
    words, vectors, _ = zip(*map(read_word_table, paths[:2]))
    model = KeyedVectors(vectors[0].shape[1])
    keys = [prefix + word for prefix, side in zip(PREFIXES, words) for word in side]
    model.add_vectors(keys, np.concatenate(vectors))
    pairs = list(zip(*(Path(path).read_text("utf-8").rstrip("\n").split("\n") for path in paths[2:])))

    def score(pair):
        texts = (
            [prefix + word for word in WORD.findall(line.casefold())]
            for prefix, line in zip(PREFIXES, pair)
        )
        # The vectors are of unit length already.
        distance = model.wmdistance(*texts, norm=False)
        return -float(distance) if math.isfinite(distance) else None

    timing = time_passes(
        lambda: list(map(score, pairs)), warm_up=lambda: list(map(score, pairs[:WARM_UP_PAIRS]))
    )
    print(json.dumps(timing))


if __name__ == "__main__":
    main(*sys.argv[1:])
