"""From a matrix of scores to matches, printed as clsts prints them."""

import numpy as np

NEIGHBOURS = 4
TOP = 5
TILE = 128


def tiles(count):
    return [slice(start, min(start + TILE, count)) for start in range(0, count, TILE)]


def highest(scores):
    """Each row's best columns and their scores, which it spoils. This beats `argpartition`."""
    rows = np.arange(len(scores))
    columns, values = [], []
    for _ in range(TOP):
        columns.append(scores.argmax(axis=1))
        values.append(scores[rows, columns[-1]])
        scores[rows, columns[-1]] = -np.inf
    return np.stack(columns, axis=1), np.stack(values, axis=1)


def rank_by_margin(scores, each):
    """The query's own term of the margin is the same for all its candidates, so it is left out."""

    def neighbourhood(tile):
        columns = np.ascontiguousarray(scores[:, tile].T)
        columns.partition(-NEIGHBOURS)
        return columns[:, -NEIGHBOURS:].mean(axis=1)

    def best(tile):
        return highest(2 * scores[tile] - hubness)[0]

    hubness = np.concatenate(each(neighbourhood, scores.shape[1]))
    return np.concatenate(each(best, scores.shape[0]))


def print_matches(rankings, scores):
    records = []
    for query, row in enumerate(zip((rankings + 1).tolist(), scores.tolist()), 1):
        matches = ",".join([f'{{"line":{line},"score":{score:.6f}}}' for line, score in zip(*row)])
        records.append(f'{{"line":{query},"matches":[{matches}]}}')
    print("\n".join(records))
