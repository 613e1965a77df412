"""Learns which words matter when a text lacks them: python salience.py FOLDER SNLI

The result is directions in the packs' space, for scorers/src/differences/substitution.ts, whose
formula `lowered` repeats: one for a word's salience, and the rest for a text's gist. A sentence
encoder rates pairs of SNLI's sentences. One side of each is put word by word into another
language, so that the directions serve every language of the space.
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
from torch.nn.functional import cosine_similarity, normalize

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

GIST_DIRECTIONS = 8

PAIRS_PER_LESSON = 600
STEPS = 260
LEARNING_RATE = 0.05
RIDGE = 3e-4
# The charge for what true translations lose of their score.
TRANSLATION_CHARGE = 0.3


class Lesson(NamedTuple):
    """The pairs of one step of training."""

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


def make_lessons(folder: Path, sentences: list[str]) -> tuple[list[Lesson], Tensor]:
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

    def make_pair(own: int) -> tuple:
        other = neighbours[own, int(np.exp(generator.uniform(-0.35, np.log(NEIGHBOURS))))]
        choices = generator.choice(4, len(english[own]), p=TRANSLATION_SHARES)
        source = translations[own % len(translations)][used.searchsorted(english[own]), choices]
        target = english[other]
        cosines = vectors[source] @ vectors[target].T
        links = linear_sum_assignment(cosines, maximize=True)
        shares = [weights[text[at]] / weights[text].sum() for text, at in zip((source, target), links)]
        closest = np.concatenate([cosines.max(1), cosines.max(0)])
        score = cosines[links] @ sum(shares) / 2
        return (source, target), closest, score, embeddings[own] @ embeddings[other]

    def make_lesson(chosen: np.ndarray) -> Lesson:
        pairs, closest, scores, ratings = zip(*map(make_pair, chosen))
        texts = [text for pair in pairs for text in pair]
        rows = np.concatenate(texts)
        owners = np.arange(len(texts)).repeat([len(text) for text in texts])
        columns = owners, rows, weights[rows], ranks[rows], np.concatenate(closest), scores, ratings
        return Lesson(*(torch.from_numpy(np.asarray(column)) for column in columns))

    order = generator.permutation(np.arange(len(english)).repeat(PAIRS_PER_SENTENCE))
    parts = np.array_split(order, len(order) // PAIRS_PER_LESSON)
    return [make_lesson(part) for part in parts], torch.from_numpy(vectors)


def lowered(lesson: Lesson, along: Tensor) -> Tensor:
    """Each pair's score after substitutions, given where each word lies along each direction."""
    texts, _, weights, ranks, closest, scores, _ = lesson

    def sum_by_text(values: Tensor) -> Tensor:
        sums = torch.zeros(2 * len(scores), *values.shape[1:]).index_add(0, texts, values)
        return sums.unflatten(0, (-1, 2))

    weighty = weights * (weights >= 12)
    commonness = (1 - (2 + ranks).log() / np.log(30_002)).relu()
    saliences = weights.clamp(max=120) * (0.15 + commonness) * along[:, 0].exp()
    totals = sum_by_text(weights)
    missing = (sum_by_text(weighty * saliences * (0.6 - closest).relu()) / totals).mean(1)
    imbalance = (totals[:, 0] - totals[:, 1]).abs() / totals.sum(1)
    gist = cosine_similarity(*sum_by_text(weighty[:, None] * along[:, 1:]).unbind(1))
    # These are the constants to train with. Those in use were chosen afterwards, on tuning data.
    cost = 0.032 * missing + 0.105 * imbalance + 0.15 * (scores - gist)
    words = texts.bincount().view(-1, 2).sum(1) / 2
    share = ((words - 3) / 1.5).clamp(0, 1) * ((24 - words) / 18).clamp(0, 1)
    return torch.maximum(scores - share * (cost - 0.054).relu(), 0.1 * scores)


def train(lessons: list[Lesson], vectors: Tensor) -> Tensor:
    torch.manual_seed(0)
    directions = (0.15 * torch.randn(1 + GIST_DIRECTIONS, vectors.shape[1])).requires_grad_()
    optimizer = torch.optim.Adam([directions], LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(1, 2 - 2 * step / STEPS))
    for step in range(STEPS):
        lesson = lessons[step % len(lessons)]
        scores = lowered(lesson, vectors[lesson.rows] @ directions.T)
        correlation = torch.corrcoef(torch.stack([scores, lesson.ratings]))[0, 1]
        lost = (lesson.scores - scores)[lesson.ratings > 0.98].mean()
        optimizer.zero_grad()
        (TRANSLATION_CHARGE * lost + RIDGE * directions.square().sum() - correlation).backward()
        optimizer.step()
        schedule.step()
    return directions.detach()


def save(directions: Tensor, folder: Path) -> None:
    """Writes a line for each direction: a scale, a space, and signed bytes of it in base 64."""
    lines = []
    for direction in directions:
        scale = direction.abs().max().item() / 127
        cells = (direction / scale).round().to(torch.int8).numpy().tobytes()
        lines.append(f"{scale:.4g} {base64.b64encode(cells).decode()}")
    (folder / "directions.txt").write_text("\n".join(lines))


if __name__ == "__main__":
    folder, snli = map(Path, sys.argv[1:])
    save(train(*make_lessons(folder, choose_sentences(snli))), folder)
