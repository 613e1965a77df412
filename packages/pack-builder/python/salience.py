"""Learns what it costs that two short texts have different words: python salience.py FOLDER TRAINING

The result is directions in the packs' space, for scorers/src/differences/substitution.ts, whose
formula `lowered` repeats: one for a word's salience, some for a text's gist, and the rest for the
contrast of two linked words.
"""

import base64
import sys
from pathlib import Path

import numpy as np
import torch
from rated_pairs import (
    Lesson,
    Lexicon,
    add_unchanged,
    rate_by_teacher,
    read_labelled,
    read_translations,
    translate_sources,
)
from torch import Tensor
from torch.nn.functional import cosine_similarity

DIRECTIONS = {"salience": 1, "gist": 8, "contrast": 16}
# For each labelled set: its weight beside the teacher's, and the share of unchanged pairs to add.
LABELLED = {"snli": (0.4, 0), "edits": (0.3, 0), "one-word": (0.15, 0.25), "captions": (0.15, 0.5)}
# The end of each labelled set is only measured.
HELD_OUT = 0.1

STEPS = 500
LEARNING_RATE = 0.04
RIDGE = {"salience": 3e-4, "gist": 1e-4, "contrast": 2e-5}
# The charges for what true translations lose of their score: those made word by word, and real ones.
CHARGE = {"made": 0.3, "real": 1}

Directions = dict[str, Tensor]


def lowered(lesson: Lesson, vectors: Tensor, directions: Directions) -> Tensor:
    """Each pair's score after substitutions."""
    texts, rows, weights, ranks, closest, links, similarities, scores, _ = lesson
    own = vectors[rows]
    along = {name: own @ each.T for name, each in directions.items()}

    def sum_by_text(values: Tensor, owners: Tensor = texts) -> Tensor:
        sums = torch.zeros(2 * len(scores), *values.shape[1:]).index_add(0, owners, values)
        return sums.unflatten(0, (-1, 2))

    shares = (weights >= 12) * weights / sum_by_text(weights).flatten()[texts]
    commonness = (1 - (2 + ranks).log() / np.log(30_002)).relu()
    saliences = weights.clamp(max=120) * (0.15 + commonness) * along["salience"][:, 0].exp()
    missing = sum_by_text(shares * saliences * (0.6 - closest.relu()).relu()).mean(1)
    gist = cosine_similarity(*sum_by_text(shares[:, None] * along["gist"]).unbind(1))

    ours, theirs = (along["contrast"].index_select(0, side) for side in links.T)
    distances = (ours - theirs)[:, 1:].square().sum(1)
    # The scorer takes 0.5 more from these log odds, which spares true translations on tuning data.
    odds = (ours[:, 0] + theirs[:, 0] + 6 * similarities - 8.3).exp() * distances.expm1()
    gains = shares[links].mean(1) * (shares[links] > 0).all(1) * similarities.relu()
    contrast = sum_by_text(gains * (1 - 1 / (1 + odds)), texts[links[:, 0]]).sum(1)

    cost = 0.04 * missing + 0.08 * (scores - gist) + contrast
    words = texts.bincount().view(-1, 2).sum(1) / 2
    share = (words - 3.5).clamp(0, 1) * ((20 - words) / 14).clamp(0, 1)
    return torch.maximum(scores - share * (cost - 0.11).relu(), 0.1 * scores)


def correlation(scores: Tensor, lesson: Lesson) -> Tensor:
    return torch.corrcoef(torch.stack([scores, lesson.ratings]))[0, 1]


def train(lessons: dict[str, list[Lesson]], vectors: Tensor) -> Directions:
    torch.manual_seed(0)
    directions = {
        name: (0.2 * torch.randn(count, vectors.shape[1])).requires_grad_()
        for name, count in DIRECTIONS.items()
    }
    # Labels say whether one text follows from another, not how close the two are.
    only_contrast = {name: each.detach() for name, each in directions.items()}
    only_contrast["contrast"] = directions["contrast"]
    optimizer = torch.optim.Adam(directions.values(), LEARNING_RATE, betas=(0.9, 0.99))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(1, 2 - 2 * step / STEPS))

    def take(name: str, turn: int, taught: Directions) -> tuple[Tensor, Lesson]:
        lesson = lessons[name][turn % len(lessons[name])]
        return lowered(lesson, vectors, taught), lesson

    for step in range(STEPS):
        loss = sum(RIDGE[name] * each.square().sum() for name, each in directions.items())
        scores, lesson = take("teacher", step, directions)
        loss -= correlation(scores, lesson)
        loss += CHARGE["made"] * (lesson.scores - scores)[lesson.ratings > 0.98].mean()
        scores, lesson = take("translations", step, only_contrast)
        loss += CHARGE["real"] * (lesson.scores - scores).mean()
        turn, place = divmod(step, len(LABELLED))
        name, (weight, _) = list(LABELLED.items())[place]
        loss -= len(LABELLED) * weight * correlation(*take(name, turn, only_contrast))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    return {name: each.detach() for name, each in directions.items()}


def save(directions: Directions, folder: Path) -> None:
    """Writes NAME.txt with a line for each direction: a scale, a space, and signed bytes of it in base 64."""
    for name, each in directions.items():
        lines = []
        for direction in each:
            scale = direction.abs().max().item() / 127
            cells = (direction / scale).round().to(torch.int8).numpy().tobytes()
            lines.append(f"{scale:.4g} {base64.b64encode(cells).decode()}")
        (folder / f"{name}.txt").write_text("\n".join(lines))


def main(folder: Path, training: Path) -> None:
    lexicon = Lexicon(folder)
    english = training / "english"
    sets = {"teacher": rate_by_teacher(lexicon, english / "snli.tsv", folder / "teacher.npy")}
    for name, (_, unchanged_share) in LABELLED.items():
        pairs = read_labelled(lexicon, english / f"{name}.tsv")
        end = int(len(pairs) * (1 - HELD_OUT))
        sets[name] = add_unchanged(pairs[:end], unchanged_share)
        sets[f"held-out {name}"] = add_unchanged(pairs[end:], unchanged_share)
    sets = translate_sources(lexicon, sets)
    sets["translations"] = read_translations(lexicon, training / "massive")
    held_out = {name: lexicon.make_lesson(sets.pop(f"held-out {name}")) for name in LABELLED}

    vectors = torch.from_numpy(lexicon.vectors)
    directions = train({name: lexicon.make_lessons(pairs) for name, pairs in sets.items()}, vectors)
    save(directions, folder)
    for name, lesson in held_out.items():
        before = correlation(lesson.scores, lesson)
        after = correlation(lowered(lesson, vectors, directions), lesson)
        print(f"{name}, held out: Pearson {before:.3f} for weighted, {after:.3f} lowered")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
