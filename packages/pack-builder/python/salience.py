"""Learns which words matter when a text lacks them: python salience.py FOLDER SNLI

The result is one direction in the packs' space, for scorers/src/differences/substitution.ts, whose
formula `lowered` repeats. A sentence encoder rates pairs of SNLI's sentences. One side of each is
put word by word into another language, so that the direction serves every language of the space.
"""

import base64
import random
import re
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from table import read_anchor, read_lines
from torch import Tensor
from torch.nn.functional import normalize

TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LANGUAGES = ["en", "es", "de", "ru"]
SENTENCES = 6656
PAIRS_PER_SENTENCE = 4
# A sentence is paired with one of its neighbours, most often a close one, and at times with itself.
NEIGHBOURS = 600
ENGLISH_WORDS = 30_000
TRANSLATION_WORDS = 20_000
# How often a word's closest, second closest … word stands in for its translation.
TRANSLATION_SHARES = [0.6, 0.2, 0.12, 0.08]

PRESENT = 0.6
# The costs to train with. Those in use were chosen afterwards, on tuning data.
BOTH_COST = 0.05
EITHER_COST = 0.1

STEPS = 80
LEARNING_RATE = 0.07
RIDGE = 1e-4
# The charge for what true translations lose of their score.
TRANSLATION_CHARGE = 0.3


class Lesson(NamedTuple):
    # For each word of each text: its text (two to a pair), its row, weight and closest similarity.
    texts: Tensor
    rows: Tensor
    weights: Tensor
    ranks: Tensor
    closest: Tensor
    # For each pair: the score of `weighted`, and the teacher's.
    scores: Tensor
    ratings: Tensor


def choose_sentences(snli: Path) -> list[str]:
    texts = {text for line in read_lines(snli) for text in line.split("\t")[:2]}
    sentences = sorted(text for text in texts if 4 <= len(text.split()) <= 12)
    random.Random(1).shuffle(sentences)
    return sentences[:SENTENCES]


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


def make_lesson(folder: Path, sentences: list[str]) -> tuple[Lesson, Tensor]:
    """The rated pairs, and the vectors that their rows point into."""
    embeddings = embed(sentences, folder / "teacher.npy")
    packs = [read_anchor(folder / language) for language in LANGUAGES]
    vectors = torch.cat([table.vectors for _, table in packs]).numpy()
    weights = torch.cat([table.log_weights for _, table in packs]).exp().numpy()
    ranks = np.concatenate([np.arange(len(words)) for words, _ in packs])
    row_of = {word: row for row, word in enumerate(packs[0][0][:ENGLISH_WORDS])}
    english = [
        np.array([row_of[word] for word in re.findall("[a-z]+", text.lower()) if word in row_of])
        for text in sentences
    ]

    used = np.unique(np.concatenate(english))
    translations = []
    for start in np.flatnonzero(ranks == 0)[1:]:
        rows = slice(start, start + TRANSLATION_WORDS)
        fits = vectors[used] @ vectors[rows].T - 0.02 * np.log(2 + ranks[rows], dtype="f4")
        translations.append(start + torch.from_numpy(fits).topk(4).indices.numpy())
    pooled = normalize(torch.from_numpy(np.array([weights[own] @ vectors[own] for own in english])))
    neighbours = (pooled @ pooled.T).topk(NEIGHBOURS).indices.numpy()

    generator = np.random.default_rng(0)
    texts, closest, scores, ratings = [], [], [], []
    for own in np.arange(len(english)).repeat(PAIRS_PER_SENTENCE):
        other = neighbours[own, int(np.exp(generator.uniform(-0.35, np.log(NEIGHBOURS))))]
        choices = generator.choice(4, len(english[own]), p=TRANSLATION_SHARES)
        source = translations[own % len(translations)][used.searchsorted(english[own]), choices]
        target = english[other]
        cosines = vectors[source] @ vectors[target].T
        links = linear_sum_assignment(cosines, maximize=True)
        shares = [weights[text[at]] / weights[text].sum() for text, at in zip((source, target), links)]
        texts += [source, target]
        closest += [cosines.max(1), cosines.max(0)]
        scores.append(cosines[links] @ sum(shares) / 2)
        ratings.append(embeddings[own] @ embeddings[other])

    rows = np.concatenate(texts)
    owners = np.arange(len(texts)).repeat([len(text) for text in texts])
    columns = owners, rows, weights[rows], ranks[rows], np.concatenate(closest), scores, ratings
    return Lesson(*(torch.from_numpy(np.asarray(column)) for column in columns)), torch.from_numpy(vectors)


def lowered(lesson: Lesson, factors: Tensor) -> Tensor:
    """Each pair's score after substitutions, given a factor on the salience of each row."""
    texts, rows, weights, ranks, closest, scores, _ = lesson

    def sum_by_text(values: Tensor) -> Tensor:
        return torch.zeros(2 * len(scores)).index_add(0, texts, values).view(-1, 2)

    commonness = (1 - (2 + ranks).log() / np.log(30_002)).relu()
    saliences = (weights >= 12) * weights.clamp(max=120) * (0.15 + commonness)
    lacks = weights * saliences * (PRESENT - closest).relu()
    missing = sum_by_text(lacks * factors[rows]) / sum_by_text(weights)
    words = texts.bincount().view(-1, 2).sum(1) / 2
    cost = BOTH_COST * (missing.prod(1) + 1e-6).sqrt() + EITHER_COST * scores * missing.mean(1)
    loss = cost * ((words - 3) / 3).clamp(0, 1) / words.clamp(min=6)
    return torch.maximum(scores - loss, 0.1 * scores)


def train(lesson: Lesson, vectors: Tensor) -> Tensor:
    used, rows = lesson.rows.unique(return_inverse=True)
    lesson, vectors = lesson._replace(rows=rows), vectors[used]
    direction = torch.zeros(vectors.shape[1], requires_grad=True)
    optimizer = torch.optim.Adam([direction], LEARNING_RATE)
    for _ in range(STEPS):
        scores = lowered(lesson, (vectors @ direction).exp())
        correlation = torch.corrcoef(torch.stack([scores, lesson.ratings]))[0, 1]
        lost = (lesson.scores - scores)[lesson.ratings > 0.98].mean()
        optimizer.zero_grad()
        (TRANSLATION_CHARGE * lost + RIDGE * direction.square().sum() - correlation).backward()
        optimizer.step()
    return direction.detach()


def save(direction: Tensor, folder: Path) -> None:
    """Writes a scale, a space, and the direction in signed bytes of that scale, in base 64."""
    scale = direction.abs().max().item() / 127
    cells = (direction / scale).round().to(torch.int8).numpy().tobytes()
    (folder / "direction.txt").write_text(f"{scale:.5f} {base64.b64encode(cells).decode()}")


if __name__ == "__main__":
    folder, snli = map(Path, sys.argv[1:])
    save(train(*make_lesson(folder, choose_sentences(snli))), folder)
