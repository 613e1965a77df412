"""Usage: table_search.py THREADS QUERIES QUERY_TABLE CORPUS CORPUS_TABLE

Search by the distinct-word table in numpy: weighted greedy scores, ranked with margin. It is
written to be fast: float32, memory-mapped vectors, tiles that stay in cache, and every heavy stage
(not only the matrix product) spread over the threads.
"""

import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from ranking import print_matches, rank_by_margin, tiles
from scipy import sparse
from static_vectors import Table, tokenize

FIRST_RARE_RANK = 240
LEAST_SPELLING_SIMILARITY = 0.4


class Side:
    """A text's distinct words with their vectors, and its lines as weighted bags of them."""

    def __init__(self, path, table):
        self.words, bags = tokenize(path)
        self.ranks = table.ranks_of(self.words)
        self.vectors = table.vectors_of(self.words)

        weights = incidence(bags, len(self.words))
        weights.data *= np.log(2 + self.ranks[weights.indices]) ** 2
        self.weights = scale_rows(weights, weights.sum(axis=1))

        # With the longest lines first, those that have an nth word are a prefix of the lines.
        lengths = np.diff(weights.indptr)
        order = np.argsort(-lengths, kind="stable")
        starts = weights.indptr[order]
        self.place_of_line = np.argsort(order)
        self.nth_words = [
            weights.indices[starts[: np.count_nonzero(lengths > n)] + n].astype(np.intp)
            for n in range(lengths.max())
        ]


def incidence(bags, columns):
    starts = np.cumsum([0, *map(len, bags)])
    members = [member for bag in bags for member in bag]
    ones = np.ones(len(members), np.float32)
    matrix = sparse.csr_array((ones, members, starts), (len(bags), columns))
    matrix.sum_duplicates()
    return matrix


def scale_rows(matrix, divisors):
    matrix.data /= np.repeat(divisors, np.diff(matrix.indptr))
    return matrix


def spelling_similarities(source, target):
    """Cosines of character trigrams between rare words, where they are high enough to count."""
    ids = {}

    def trigrams(word):
        plain = f"<{unicodedata.normalize('NFD', word).encode('ascii', 'ignore').decode()}>"
        return {ids.setdefault(plain[at : at + 3], len(ids)) for at in range(len(plain) - 2)}

    sides = [
        [trigrams(word) if rank > FIRST_RARE_RANK else () for word, rank in zip(side.words, side.ranks)]
        for side in (source, target)
    ]
    counts = [incidence(bags, len(ids)) for bags in sides]
    left, right = (scale_rows(side, np.sqrt(side.sum(axis=1))) for side in counts)
    cosines = left @ right.T
    cosines.data[cosines.data <= LEAST_SPELLING_SIMILARITY] = 0
    cosines.eliminate_zeros()
    return cosines


def best_table(own, other, spelling, each):
    """For each word of `own` and each line of `other`, the word's best similarity in that line."""
    table = np.empty((len(own.words), len(other.place_of_line)), np.float32)

    def fill(tile):
        similarities = other.vectors @ own.vectors[tile].T
        alike = spelling[tile].tocoo()
        np.maximum.at(similarities, (alike.col, alike.row), alike.data)
        best = np.zeros((table.shape[1], similarities.shape[1]), np.float32)
        for words in other.nth_words:
            lines = best[: len(words)]
            np.maximum(lines, similarities.take(words, axis=0), out=lines)
        table[tile] = best.take(other.place_of_line, axis=0).T

    each(fill, len(own.words))
    return table


def greedy_scores(source, target, spelling, each):
    scores = np.empty((len(source.place_of_line), len(target.place_of_line)), np.float32)

    def forward(tile):
        scores[tile] = source.weights[tile] @ table / 2

    def backward(tile):
        scores[:, tile] += (target.weights[tile] @ table / 2).T

    table = best_table(source, target, spelling, each)
    each(forward, scores.shape[0])
    del table
    table = best_table(target, source, spelling.T.tocsr(), each)
    each(backward, scores.shape[1])
    return scores


def main(threads, queries, query_table, corpus, corpus_table):
    source, target = Side(queries, Table(query_table)), Side(corpus, Table(corpus_table))
    with ThreadPoolExecutor(int(threads)) as pool:

        def each(work, count):
            return list(pool.map(work, tiles(count)))

        scores = greedy_scores(source, target, spelling_similarities(source, target), each)
        rankings = rank_by_margin(scores, each)
    print_matches(rankings, np.take_along_axis(scores, rankings, 1))


if __name__ == "__main__":
    main(*sys.argv[1:])
