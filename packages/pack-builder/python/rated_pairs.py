"""Rated pairs of short texts in two languages, with their words linked, for salience.py.

All but MASSIVE's are English, and one side of each is put word by word into another language, so
that what is learned serves every language of the space.
"""

import random
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from table import read_anchor, read_lines
from torch import Tensor
from torch.nn.functional import normalize

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHER_SENTENCES = 6656
PAIRS_PER_SENTENCE = 5
# A sentence is paired with one of its neighbours, most often a close one, and at times with itself.
NEIGHBOURS = 400

LANGUAGES = ["en", "es", "de", "ru"]
LISTED_WORDS = 30_000
TRANSLATION_WORDS = 20_000
# How often a word's best, second best … translation stands in for it.
TRANSLATION_SHARES = [0.5, 0.25, 0.15, 0.1]

RATINGS = {"entailment": 1, "neutral": 0.5, "contradiction": 0}
RATINGS |= dict.fromkeys(["replace_att", "replace_obj", "replace_rel"], 0)
WORDS_PER_PAIR = range(8, 29)
PAIRS_PER_LESSON = 500


class Pair(NamedTuple):
    """The rows of two texts' words, and how close in meaning the texts are, up to 1."""

    source: np.ndarray
    target: np.ndarray
    rating: float


class Lesson(NamedTuple):
    """The pairs of one step of training."""

    # For each word of each text: its text (two to a pair), its row, weight and closest similarity.
    texts: Tensor
    rows: Tensor
    weights: Tensor
    ranks: Tensor
    closest: Tensor
    # For each link: its two words' places in the lists above, and their similarity.
    links: Tensor
    similarities: Tensor
    # For each pair: the score of `weighted`, and its rating.
    scores: Tensor
    ratings: Tensor


class Lexicon:
    """The commonest words of each language in turn, in one table."""

    def __init__(self, folder: Path):
        lists, tables = zip(*(read_anchor(folder / language) for language in LANGUAGES))
        self.vectors = torch.cat([table.vectors[:LISTED_WORDS] for table in tables]).numpy()
        self.weights = torch.cat([table.log_weights[:LISTED_WORDS] for table in tables]).exp().numpy()
        self.row_of = [
            {word: language * LISTED_WORDS + rank for rank, word in enumerate(words[:LISTED_WORDS])}
            for language, words in enumerate(lists)
        ]

    def encode(self, text: str, language: int = 0) -> np.ndarray:
        row_of = self.row_of[language]
        return np.array([row_of[word] for word in re.findall(r"\w+", text.lower()) if word in row_of])

    def find_translations(self, english: np.ndarray, language: int) -> np.ndarray:
        """Each word's best few. "Azul" is near "red", but is left out since it is nearer "blue"."""
        start = language * LISTED_WORDS
        vectors = torch.from_numpy(self.vectors)
        cosines = vectors[english] @ vectors[start : start + TRANSLATION_WORDS].T
        nearest = cosines.amax(0)
        rarity = torch.arange(2, 2 + TRANSLATION_WORDS).log()
        handicaps = 0.5 * nearest + 0.02 * rarity
        fits, best = cosines.sub_(handicaps).topk(len(TRANSLATION_SHARES))
        is_mutual = fits + handicaps[best] > nearest[best] - 0.1
        return start + best.where(is_mutual, best[:, :1]).numpy()

    def make_lesson(self, pairs: list[Pair]) -> Lesson:
        closest, links, similarities, scores = [], [], [], []
        start = 0
        for source, target, _ in pairs:
            cosines = self.vectors[source] @ self.vectors[target].T
            ours, theirs = linear_sum_assignment(cosines, maximize=True)
            shares = [self.weights[text] / self.weights[text].sum() for text in (source, target)]
            closest += [cosines.max(1), cosines.max(0)]
            links.append(start + np.stack([ours, len(source) + theirs], 1))
            similarities.append(cosines[ours, theirs])
            scores.append(similarities[-1] @ (shares[0][ours] + shares[1][theirs]) / 2)
            start += len(source) + len(target)
        texts = [text for pair in pairs for text in pair[:2]]
        rows = np.concatenate(texts)
        owners = np.arange(len(texts)).repeat([len(text) for text in texts])
        columns = [owners, rows, self.weights[rows], rows % LISTED_WORDS]
        columns += map(np.concatenate, (closest, links, similarities))
        columns += np.float32([scores, [pair.rating for pair in pairs]]).tolist()
        return Lesson(*map(torch.as_tensor, columns))

    def make_lessons(self, pairs: list[Pair]) -> list[Lesson]:
        pairs = random.Random(0).sample(pairs, len(pairs))
        count = max(1, len(pairs) // PAIRS_PER_LESSON)
        return [self.make_lesson(pairs[first::count]) for first in range(count)]


def translate_sources(lexicon: Lexicon, sets: dict[str, list[Pair]]) -> dict[str, list[Pair]]:
    texts = [text for pairs in sets.values() for pair in pairs for text in pair[:2]]
    used = np.unique(np.concatenate(texts))
    tables = [lexicon.find_translations(used, language) for language in range(1, len(LANGUAGES))]
    generator = np.random.default_rng(0)

    def translate(pair: Pair) -> Pair:
        source, target = pair[:2] if generator.integers(2) else pair[1::-1]
        choices = generator.choice(len(TRANSLATION_SHARES), len(source), p=TRANSLATION_SHARES)
        table = tables[generator.integers(len(tables))]
        return Pair(table[used.searchsorted(source), choices], target, pair.rating)

    return {name: [translate(pair) for pair in pairs] for name, pairs in sets.items()}


def read_labelled(lexicon: Lexicon, path: Path) -> list[Pair]:
    rows = (line.split("\t") for line in read_lines(path) if line)
    pairs = [
        Pair(lexicon.encode(first), lexicon.encode(second), RATINGS[label])
        for first, second, label in rows
        if label in RATINGS
    ]
    return [pair for pair in pairs if is_usable(pair)]


def add_unchanged(pairs: list[Pair], share: float) -> list[Pair]:
    """Balances a set that is mostly contradictions, with some sentences paired with themselves."""
    unchanged = random.Random(0).sample(pairs, int(share * len(pairs)))
    return pairs + [Pair(pair.source, pair.source, 1) for pair in unchanged]


def read_translations(lexicon: Lexicon, massive: Path) -> list[Pair]:
    english, *others = (read_lines(massive / f"{language}.txt") for language in LANGUAGES)
    pairs = []
    for line, text in enumerate(english):
        other = line % len(others)
        pairs.append(Pair(lexicon.encode(others[other][line], 1 + other), lexicon.encode(text), 1))
    return [pair for pair in pairs if is_usable(pair)]


def is_usable(pair: Pair) -> bool:
    lengths = len(pair.source), len(pair.target)
    return min(lengths) > 0 and sum(lengths) in WORDS_PER_PAIR


def rate_by_teacher(lexicon: Lexicon, snli: Path, cache: Path) -> list[Pair]:
    """Pairs of SNLI's sentences that have words in common, as a sentence encoder rates them."""
    texts = {text for line in read_lines(snli) for text in line.split("\t")[:2]}
    sentences = sorted(text for text in texts if 4 <= len(text.split()) <= 12)
    random.Random(1).shuffle(sentences)
    del sentences[TEACHER_SENTENCES:]
    embeddings = embed(sentences, cache)
    encoded = [lexicon.encode(sentence) for sentence in sentences]
    sums = np.array([lexicon.weights[rows] @ lexicon.vectors[rows] for rows in encoded])
    pooled = normalize(torch.from_numpy(sums))
    neighbours = (pooled @ pooled.T).topk(NEIGHBOURS).indices.numpy()
    owns = np.arange(len(encoded)).repeat(PAIRS_PER_SENTENCE)
    places = np.exp(np.random.default_rng(0).uniform(-0.35, np.log(NEIGHBOURS), len(owns)))
    return [
        Pair(encoded[own], encoded[other], embeddings[own] @ embeddings[other])
        for own, other in zip(owns, neighbours[owns, places.astype(int)])
    ]


def embed(sentences: list[str], cache: Path) -> np.ndarray:
    if not cache.exists():
        from transformers import AutoModel, AutoTokenizer

        tokenizer, model = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)
        torch.ao.quantization.quantize_dynamic(model.encoder, {torch.nn.Linear}, inplace=True)
        sums = []
        with torch.inference_mode():
            for start in range(0, len(sentences), 32):
                batch = tokenizer(sentences[start : start + 32], padding=True, return_tensors="pt")
                states = model(**batch).last_hidden_state
                sums.append((states * batch["attention_mask"][..., None]).sum(1))
        np.save(cache, normalize(torch.cat(sums)).numpy())
    return np.load(cache)
