"""From a matrix of scores to matches, printed as clsts prints them."""

import json

import numpy as np

NEIGHBOURS = 4
TOP = 5
TILE = 128


def tiles(count):
    return [slice(start, min(start + TILE, count)) for start in range(0, count, TILE)]


def rank_by_margin(scores, each):
    """The query's own term of the margin is the same for all its candidates, so it is left out."""

    def neighbourhood(tile):
        columns = np.ascontiguousarray(scores[:, tile].T)
        columns.partition(-NEIGHBOURS)
        return columns[:, -NEIGHBOURS:].mean(axis=1)

    def best(tile):
        losses = hubness - 2 * scores[tile]
        top = losses.argpartition(TOP)[:, :TOP]
        return np.take_along_axis(top, np.take_along_axis(losses, top, 1).argsort(), 1)

    hubness = np.concatenate(each(neighbourhood, scores.shape[1]))
    return np.concatenate(each(best, scores.shape[0]))


def print_matches(rankings, scores):
    for query, row in enumerate(zip(rankings.tolist(), scores.tolist())):
        matches = [{"line": line + 1, "score": score} for line, score in zip(*row)]
        print(json.dumps({"line": query + 1, "matches": matches}))
