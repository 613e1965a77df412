"""Moves each word toward its English translations (after Faruqui et al. 2015)."""

import torch
from links import link_words
from table import Table
from torch.nn.functional import normalize
from translations import Group

# How much of its first vector a word keeps, beside the mean of its translations.
KEPT = 0.5
# Evidence of this strength gives half of the full pull.
HALF_EVIDENCE = 1.0
# Interfaces repeat a few words in senses of their own.
TRUST = {"dictionary": 1.0, "dialogue": 1.0, "requests": 0.7, "emoji": 0.5, "interface": 0.4}
WEIGHT_PULL = 0.6


def retrofit(start: Table, english: Table, groups: list[Group]) -> Table:
    pull = torch.zeros(len(start.vectors), start.vectors.shape[1] + 1)
    evidence = torch.zeros(len(pull))
    targets = torch.cat([english.vectors, english.log_weights[:, None]], 1)
    for kind, trust in TRUST.items():
        if of_kind := [group for group in groups if group.kind == kind]:
            own, other, counts = link_words(of_kind, start.vectors, english.vectors)
            cosines = (start.vectors[own] * english.vectors[other]).sum(1)
            # A word that is linked often is believed even where the teacher disagrees.
            belief = torch.maximum(cosines.clamp_min(0) ** 2, counts / (counts + 20))
            strengths = trust * counts**0.75 * belief
            pull.index_add_(0, own, strengths[:, None] * targets[other])
            evidence.index_add_(0, own, strengths)

    means = pull / evidence.clamp_min(1e-9)[:, None]
    confidence = evidence / (evidence + HALF_EVIDENCE)
    moved = normalize(KEPT * start.vectors + confidence[:, None] * means[:, :-1])
    return Table(moved, start.log_weights.lerp(means[:, -1], WEIGHT_PULL * confidence))
