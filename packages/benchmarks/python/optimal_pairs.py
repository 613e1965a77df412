"""Usage: optimal_pairs.py GERMAN_TABLE ENGLISH_TABLE

The optimal alignment score of each text with its translation. Each text's vectors are stacked into
a matrix off the clock.
"""

import json
import sys

from passes import time_passes
from scipy.optimize import linear_sum_assignment
from word_table import read_word_table


def score(source, target):
    cosines = source.dot(target.T)
    if not cosines.size:
        return None
    total = sum(cosines[linear_sum_assignment(cosines, True)].tolist())
    return total * sum(cosines.shape) / (2 * cosines.size)


def main(*stems):
    sides = [[vectors[text] for text in texts] for _, vectors, texts in map(read_word_table, stems)]
    print(json.dumps(time_passes(lambda: list(map(score, *sides)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
