"""Usage: ngram_regression.py direct|factored PAIRS WORDS VECTORS FOLDER OUT

Ridge-regresses the TF-IDF of each sentence's character 3- to 6-grams onto the centred, weighted mean
vector of its English side, by 20 steps of conjugate gradients in float32, and saves the 60,000
commonest n-grams at 4 bits. `factored` keeps sentences x words and words x n-grams apart, as clsts
does. FOLDER has xh.txt and en.txt, on which pooled vectors are judged off the clock.
"""

import json
import re
import sys
import time
from pathlib import Path

import numpy as np
from scipy import sparse

NGRAMS, STEPS, PENALTY = 60_000, 20, 0.5
WORD = re.compile(r"\w+(?:'\w+)*")


def words_of(text):
    return WORD.findall(text.lower())


def ngrams_of(word):
    marked = f"<{word}>"
    return [marked[i : i + n] for n in range(3, 7) for i in range(len(marked) - n + 1)]


def count(lists, numbers, grow=False):
    members, starts = [], [0]
    for items in lists:
        if grow:
            members += [numbers.setdefault(item, len(numbers)) for item in items]
        else:
            members += [numbers[item] for item in items if item in numbers]
        starts.append(len(members))
    ones = np.ones(len(members), np.float32)
    return sparse.csr_matrix((ones, members, starts), shape=(len(starts) - 1, len(numbers)))


def unit(rows):
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)


def solve(forward, backward, targets):
    residual = backward(targets)
    solution, direction = np.zeros_like(residual), residual.copy()
    energy = np.einsum("ij,ij->j", residual, residual)
    for _ in range(STEPS):
        image = backward(forward(direction))
        image += PENALTY * direction
        length = energy / np.einsum("ij,ij->j", direction, image)
        solution += length * direction
        residual -= length * image
        previous, energy = energy, np.einsum("ij,ij->j", residual, residual)
        direction *= energy / previous
        direction += residual
    return solution


def lines(path):
    return Path(path).read_text(encoding="utf8").rstrip("\n").split("\n")


def main(form, pairs_file, words_file, vectors_file, folder, out):
    start = time.perf_counter()
    sources, translations = zip(*json.loads(Path(pairs_file).read_text(encoding="utf8")))
    english = {word: rank for rank, word in enumerate(lines(words_file))}
    vectors = np.fromfile(vectors_file, np.float32).reshape(len(english), -1)
    vectors *= np.log(2 + np.arange(len(english), dtype=np.float32))[:, None] ** 2
    targets = unit(count(map(words_of, translations), english) @ vectors)
    centre = targets.mean(axis=0)
    targets -= centre

    words, ngrams = {}, {}
    texts = count(map(words_of, sources), words, grow=True)
    spellings = count(map(ngrams_of, words), ngrams, grow=True)
    totals = spellings.T @ np.asarray(texts.sum(axis=0)).ravel()
    kept = np.argsort(-totals, kind="stable")[:NGRAMS]
    spellings = spellings[:, kept]
    features = texts @ spellings
    documents = np.bincount(features.indices, minlength=len(kept))
    idf = (np.log((1 + len(sources)) / (1 + documents)) + 1).astype(np.float32)
    features.data *= idf[features.indices]
    norms = np.sqrt(np.asarray(features.power(2).sum(axis=1)).ravel())
    scale = sparse.diags(1 / np.maximum(norms, 1e-12))

    if form == "direct":
        features = scale @ features
        weights = solve(features.dot, features.T.dot, targets)
    else:
        left, right = scale @ texts, spellings @ sparse.diags(idf)
        weights = solve(lambda w: left @ (right @ w), lambda y: right.T @ (left.T @ y), targets)

    weights *= idf[:, None]
    scales = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-12) / 7.5
    codes = np.rint(weights / scales + 7.5).astype(np.uint8)
    names = list(ngrams)
    names = [names[number] for number in kept]
    np.savez(out, ngrams="\n".join(names).encode(), scales=scales, codes=codes[:, ::2] | codes[:, 1::2] << 4)
    seconds = time.perf_counter() - start

    queries = ([g for word in words_of(text) for g in ngrams_of(word)] for text in lines(f"{folder}/xh.txt"))
    pooled = unit(count(queries, {name: row for row, name in enumerate(names)}) @ ((codes - 7.5) * scales))
    corpus = unit(unit(count(map(words_of, lines(f"{folder}/en.txt")), english) @ vectors) - centre)
    hits = (pooled @ corpus.T).argmax(axis=1) == np.arange(len(pooled))
    print(json.dumps({"seconds": seconds, "p1": hits.mean()}))


main(*sys.argv[1:])
