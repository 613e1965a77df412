"""Pairs of words that translate each other, as pairs × 2 rows with the lower row first."""

from itertools import pairwise

import torch
from lexicon import PIVOT, Lexicon
from torch import Tensor
from translations import LONGEST, Translations

NEIGHBOR_CANDIDATES = 12_000
# Below this cosine, two words are taken to be unrelated whatever else pairs them.
LEAST_COSINE = 0.3
# Texts are linked in groups of like length, to waste little work on padding.
LENGTHS = (1, 3, 6, 12, LONGEST)


def listed_pairs(collection: Translations) -> Tensor:
    """The translations of one word by one word."""
    return collection.of_length(0, 1)[:, :, 0].sort(1).values


def neighbor_pairs(lexicon: Lexicon, vectors: Tensor) -> Tensor:
    """Frequent words of the pivot and of another language that are each other's closest."""
    pairs = []
    pivot = vectors[lexicon.spans[PIVOT]][:NEIGHBOR_CANDIDATES]
    for tag, span in lexicon.spans.items():
        if tag != PIVOT:
            closest, is_link = mutual_closest(pivot @ vectors[span][:NEIGHBOR_CANDIDATES].T)
            pairs.append(torch.stack([is_link.nonzero()[:, 0], span.start + closest[is_link]], 1))
    return torch.cat(pairs)


def linked_pairs(collection: Translations, vectors: Tensor) -> Tensor:
    """The words of translated texts that are each other's closest, once for each text.

    Texts hold the inflected forms and function words that headwords lack, and their counts tell
    common senses from rare ones.
    """
    pairs = [torch.empty(0, 2, dtype=torch.long)]
    for above, most in pairwise(LENGTHS):
        for rows in collection.of_length(above, most).split(40_000 // most):
            words = vectors[rows.clamp_min(0)] * (rows >= 0)[..., None]
            closest, is_link = mutual_closest(words[:, 0] @ words[:, 1].mT)
            pairs.append(torch.stack([rows[:, 0], rows[:, 1].gather(1, closest)], 2)[is_link])
    return torch.cat(pairs).sort(1).values


def mutual_closest(cosines: Tensor) -> tuple[Tensor, Tensor]:
    """Each row's closest column, and whether it is close and has that row as its own closest."""
    best, closest = cosines.max(-1)
    is_mutual = cosines.argmax(-2).gather(-1, closest) == torch.arange(cosines.shape[-2])
    return closest, is_mutual & (best > LEAST_COSINE)


def tally(pairs: Tensor, amounts: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """The distinct pairs, and the sum of each one's amounts, which are 1 by default."""
    keys, places = (pairs[:, 0] << 32 | pairs[:, 1]).unique(return_inverse=True)
    amounts = torch.ones(len(pairs)) if amounts is None else amounts
    distinct = torch.stack([keys >> 32, keys & 0xFFFFFFFF], 1)
    return distinct, torch.zeros(len(keys)).index_add(0, places, amounts)


def favor_pivot(lexicon: Lexicon, pairs: Tensor) -> Tensor:
    """Most texts are compared with the pivot's, so a pair with a word of it counts twice."""
    return torch.where(lexicon.language[pairs[:, 0]] == 0, 2.0, 1.0)
