"""Usage: wmd_sample.py TEXTS VECTORS

Times gensim's wmdistance on a seeded sample of pairs, and prints as JSON the seconds that all pairs
would take at that rate. TEXTS is JSON: queries and corpus, as lists of rows of the float32 VECTORS.
"""

import json
import random
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors

SEED = 1
WARM_UP_PAIRS = 100
TIMED_PAIRS = 5000


def main(texts_path, vectors_path):
    texts = json.loads(Path(texts_path).read_text())
    vectors = np.fromfile(vectors_path, np.float32).reshape(texts["words"], -1)
    model = KeyedVectors(vectors.shape[1])
    model.add_vectors([str(row) for row in range(len(vectors))], vectors)
    queries, corpus = ([[str(row) for row in line] for line in side] for side in texts["sides"])
    draw = random.Random(SEED)

    def seconds_a_pair(count):
        pairs = [(draw.choice(queries), draw.choice(corpus)) for _ in range(count)]
        start = time.perf_counter()
        for query, candidate in pairs:
            model.wmdistance(query, candidate)
        return (time.perf_counter() - start) / count

    seconds_a_pair(WARM_UP_PAIRS)
    print(json.dumps({"seconds": seconds_a_pair(TIMED_PAIRS) * len(queries) * len(corpus)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
