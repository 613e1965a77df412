"""Usage: pooled_search.py THREADS QUERIES QUERY_TABLE CORPUS CORPUS_TABLE

Search by the cosine of pooled static vectors, as model2vec makes them: a text is the mean of its
words' vectors, each weighed by its smooth inverse frequency under Zipf's law.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from ranking import highest, print_matches, tiles
from static_vectors import Table, tokenize

SMOOTHING = 1e-4


def embed(path, table):
    words, bags = tokenize(path)
    frequencies = 1 / (table.ranks_of(words) + 2) / np.log(len(table.rank_of))
    vectors = table.vectors_of(words)
    vectors *= (SMOOTHING / (SMOOTHING + frequencies)).astype(np.float32)[:, None]
    # Lines of one length are summed in one call.
    lengths = np.array(list(map(len, bags)))
    pooled = np.zeros((len(bags), vectors.shape[1]), np.float32)
    for length in set(lengths.tolist()) - {0}:
        lines = np.flatnonzero(lengths == length)
        pooled[lines] = vectors[np.array([bags[line] for line in lines])].sum(axis=1)
    return pooled / np.maximum(np.linalg.norm(pooled, axis=1, keepdims=True), 1e-9)


def main(threads, queries, query_table, corpus, corpus_table):
    source, target = embed(queries, Table(query_table)), embed(corpus, Table(corpus_table))
    with ThreadPoolExecutor(int(threads)) as pool:
        found = pool.map(lambda tile: highest(source[tile] @ target.T), tiles(len(source)))
        print_matches(*map(np.concatenate, zip(*found)))


if __name__ == "__main__":
    main(*sys.argv[1:])
