"""Trains the network that tells opposites: python opposites.py LESSON WORDNET LIST

It gives each word a topic and a polarity. Two words are opposite if their topics agree and their
polarities disagree. The pairs are English, and each word is replaced at random by an inflection or
a translation, so that the network serves every language of the space.
"""

import base64
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import torch
from antonyms import read_relations
from table import read_lines
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad

HIDDEN = 256
AXES = 32
# The last input, which stands in for the hidden layer's biases.
CONSTANT = 0.25
OFFSET = -4

STEPS = 1400
LEARNING_RATE = 0.01
NOISE = 0.03
# The words of a block are also compared across its pairs, which gives unrelated pairs for free.
BLOCKS = 12
UNRELATED_WEIGHT = 8
SHARES = {"opposite": 30, "alike": 6, "same": 4, "near": 8, "linked": 16}
# Opposites that are closer than this cannot be told from translations.
CLOSEST_OPPOSITES = 0.65

COMMON_WORDS = 10_000
NEIGHBOURS = 24
SYNONYMS = 4


class Examples(NamedTuple):
    # Pairs of rows of each kind, and how often to draw each.
    pairs: dict[str, tuple[Tensor, Tensor]]
    # The rows that may stand for row r are stand_ins[starts[r] : starts[r + 1]].
    stand_ins: Tensor
    starts: Tensor
    # Each row's place in `opposed`, which says which two words are or may be opposites.
    places: Tensor
    opposed: Tensor


def gather_examples(vectors: Tensor, lesson: Path, wordnet: Path, listed: Path) -> Examples:
    rows = {word: row for row, word in enumerate(read_lines(lesson / "english.txt"))}
    relations = read_relations(wordnet, listed, set(rows))
    opposites = {(rows[a], rows[b]): trust for (a, b), trust in sorted(relations.opposites.items())}
    words = torch.tensor(sorted({*range(COMMON_WORDS), *(row for p in opposites for row in p)}))
    places = torch.full((len(vectors),), len(words))
    places[words] = torch.arange(len(words))
    inflections = torch.tensor(
        sorted((rows[a], rows[b]) for a, forms in relations.inflections.items() for b in forms)
    )
    inflections = inflections[cosines(vectors, inflections) > 0.55]
    closeness, neighbours = find_nearest(vectors[words], vectors[words], NEIGHBOURS + 1)

    pairs = torch.tensor(list(opposites))
    opposed = mark_opposed(places[pairs], places[inflections], closeness, neighbours)
    alike = torch.tensor(sorted((rows[a], rows[b]) for a, b in relations.alike if a < b))
    near = torch.stack([words.repeat_interleave(NEIGHBOURS), words[neighbours[:, 1:]].flatten()], 1)
    trust = torch.tensor(list(opposites.values())) * frequency(pairs).prod(1).sqrt()
    # Words that have opposites need the most examples of what is not their opposite.
    drawn = torch.zeros(len(vectors)).index_add(0, pairs.flatten(), trust.repeat_interleave(2))
    drawn[words] = drawn[words] / drawn.sum() + frequency(words) / frequency(words).sum()
    entries = read_dictionary(lesson / "dictionary.tsv")
    loose = entries[cosines(vectors, entries) < CLOSEST_OPPOSITES]
    links = torch.cat([link_requests(vectors, lesson / "requests.tsv"), loose])
    linked, counts = links.unique(dim=0, return_counts=True)

    def unless_opposed(pairs: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
        return pairs, weights * ~opposed[places[pairs[:, 0]], places[pairs[:, 1]]]

    kinds = {
        "opposite": (pairs, trust),
        "alike": unless_opposed(alike, drawn[alike].prod(1).sqrt()),
        "same": (words[:, None].expand(-1, 2), drawn[words]),
        "near": unless_opposed(near, drawn[near[:, 0]]),
        "linked": (linked, (counts * frequency(linked[:, 0])).sqrt()),
    }
    translations = find_translations(vectors, entries, lesson / "common.txt", words)
    return Examples(
        kinds, *list_stand_ins(len(vectors), inflections, translations), places, opposed
    )


def frequency(rows: Tensor) -> Tensor:
    """By Zipf's law, but flatter, since interfaces use words that are rare elsewhere."""
    return (rows.clamp_max(COMMON_WORDS) + 300.0) ** -0.75


def cosines(vectors: Tensor, pairs: Tensor) -> Tensor:
    return (vectors[pairs[:, 0]] * vectors[pairs[:, 1]]).sum(1)


def find_nearest(queries: Tensor, table: Tensor, count: int) -> tuple[Tensor, Tensor]:
    found = [(part @ table.T).topk(count) for part in queries.split(512)]
    return torch.cat([each.values for each in found]), torch.cat([each.indices for each in found])


def mark_opposed(pairs: Tensor, inflections: Tensor, closeness: Tensor, nearest: Tensor) -> Tensor:
    """No list is whole, so an opposite's inflections and closest words may be opposites too."""
    size = len(nearest)
    listed = {(a, b) for pair in pairs.tolist() for a, b in (pair, pair[::-1])}
    kin = defaultdict(list)
    for word, form in inflections[(inflections < size).all(1)].tolist():
        kin[word].append(form)
    close = [
        [other for other, cosine in zip(others, values) if cosine > 0.6]
        for others, values in zip(nearest[:, 1 : SYNONYMS + 1].tolist(), closeness[:, 1:].tolist())
    ]
    marked = torch.tensor(
        [
            (first, second)
            for a, b in listed
            for first in [a, *kin[a]]
            for second in [b, *kin[b], *(each for each in close[b] if (b, each) not in listed)]
            if first != second
        ]
    )
    opposed = torch.zeros(size + 1, size + 1, dtype=torch.bool)
    opposed[marked[:, 0], marked[:, 1]] = opposed[marked[:, 1], marked[:, 0]] = True
    return opposed


def read_dictionary(path: Path) -> Tensor:
    lines = sorted(set(read_lines(path)))
    return torch.tensor([[*map(int, line.split())] for line in lines])


def find_translations(vectors: Tensor, entries: Tensor, path: Path, words: Tensor) -> Tensor:
    """Pairs of an English row and another language's, by dictionary and by nearest vector."""
    common = torch.tensor([*map(int, read_lines(path))])
    english = vectors[words].T
    nearest = [(part @ english).numpy().argmax(1) for part in vectors[common].split(512)]
    matches = torch.stack([words[torch.cat([*map(torch.from_numpy, nearest)])], common], 1)
    return torch.cat(
        [entries[cosines(vectors, entries) > 0.5], matches[cosines(vectors, matches) > 0.55]]
    )


def link_requests(vectors: Tensor, path: Path, longest: int = 12) -> Tensor:
    """The words that true translations pair loosely: each English word with its closest."""
    sides = zip(*(line.split("\t") for line in read_lines(path)))
    english, own = (
        torch.tensor([([*map(int, text.split())] + [-1] * longest)[:longest] for text in side])
        for side in sides
    )
    links = []
    for rows, columns in zip(english.split(1024), own.split(1024)):
        products = vectors[rows] @ vectors[columns].mT
        best, places = (products * (columns >= 0)[:, None]).max(2)
        is_loose = (rows >= 0) & (best > 0.2) & (best < 0.75)
        links.append(torch.stack([rows, columns.gather(1, places)], 2)[is_loose])
    return torch.cat(links)


def list_stand_ins(size: int, inflections: Tensor, translations: Tensor) -> tuple[Tensor, Tensor]:
    """A word stands for itself about as often as all its translations do, and less if inflected."""
    translated = defaultdict(list)
    for word, row in translations.tolist():
        translated[word].append(row)
    own = {word: rows + [word] * (1 + len(rows) // 2) for word, rows in translated.items()}
    pools = {word: list(rows) for word, rows in own.items()}
    for word, form in inflections.tolist():
        pools.setdefault(word, [word]).extend(own.get(form, [form])[::-2])
    lists = [pools.get(row, [row]) for row in range(size)]
    starts = torch.tensor([0, *map(len, lists)]).cumsum(0)
    return torch.tensor([row for rows in lists for row in rows]), starts


def draw(examples: Examples) -> tuple[Tensor, Tensor]:
    """For each step and block, pairs of words, and the rows that stand for them."""
    parts = []
    for kind, share in SHARES.items():
        pairs, weights = examples.pairs[kind]
        chosen = torch.multinomial(weights, STEPS * BLOCKS * share, replacement=True)
        parts.append(pairs[chosen].view(STEPS, BLOCKS, share, 2))
    words = torch.cat(parts, 2)
    words = torch.where(torch.rand(*words.shape[:3], 1) < 0.5, words, words.flip(3))
    starts, ends = examples.starts[words], examples.starts[words + 1]
    rows = examples.stand_ins[starts + torch.randint(2**30, words.shape) % (ends - starts)]
    rows[:, :, -SHARES["linked"] :] = words[:, :, -SHARES["linked"] :]
    return words, rows


def project(layers: list[Tensor], vectors: Tensor) -> Tensor:
    return (pad(vectors, (0, 1), value=CONSTANT) @ layers[0]).relu() @ layers[1]


def log_odds(first: Tensor, second: Tensor) -> Tensor:
    """Of each of the first projections with each of the second."""
    signs = torch.tensor([1.0, -1.0]).repeat_interleave(AXES)
    return (first * signs) @ second.mT + OFFSET


def train(vectors: Tensor, examples: Examples) -> list[Tensor]:
    inputs = vectors.shape[1] + 1
    layers = [torch.randn(inputs, HIDDEN) * 0.1, torch.randn(HIDDEN, 2 * AXES) * 0.1]
    optimizer = torch.optim.AdamW([each.requires_grad_() for each in layers], weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 2 * LEARNING_RATE, total_steps=STEPS, pct_start=0.1, anneal_strategy="linear"
    )
    size = sum(SHARES.values())
    diagonal = torch.eye(size)
    labels = (diagonal * (torch.arange(size) < SHARES["opposite"])).expand(BLOCKS, -1, -1)
    noise = NOISE * torch.randn(4096, vectors.shape[1])
    for words, rows in zip(*draw(examples)):
        clean = vectors[rows]
        is_too_close = clean.prod(2).sum(2, keepdim=True) > CLOSEST_OPPOSITES
        batch = clean + noise[torch.randint(len(noise), rows.shape)]
        first, second = project(layers, batch).unbind(2)
        places = examples.places[words]
        is_unrelated = ~examples.opposed[places[:, :, None, 0], places[:, None, :, 1]]
        weights = (
            diagonal
            - labels * is_too_close
            + (1 - diagonal) * is_unrelated * (UNRELATED_WEIGHT / size)
        )
        loss = binary_cross_entropy_with_logits(
            log_odds(first, second), labels, weights, reduction="sum"
        )
        optimizer.zero_grad()
        (loss / (BLOCKS * size)).backward()
        optimizer.step()
        schedule.step()
    return [layer.detach() for layer in layers]


def quantize(layer: Tensor) -> dict:
    scale = layer.abs().max().item() / 127
    cells = (layer / scale).round().to(torch.int8).numpy().tobytes()
    return {"width": layer.shape[1], "scale": scale, "cells": base64.b64encode(cells).decode()}


def read_vectors(lesson: Path, dimensions: int = 128) -> Tensor:
    path = lesson / "vectors.f32"
    return torch.from_file(str(path), size=path.stat().st_size // 4).view(-1, dimensions)


def save(layers: list[Tensor], lesson: Path) -> None:
    network = {"constant": CONSTANT, "offset": OFFSET, "layers": [*map(quantize, layers)]}
    (lesson / "network.json").write_text(json.dumps(network))


def main(lesson: Path, wordnet: Path, listed: Path) -> None:
    vectors = read_vectors(lesson)
    examples = gather_examples(vectors, lesson, wordnet, listed)
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    save(train(vectors, examples), lesson)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
