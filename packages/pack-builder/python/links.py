"""Which English words each word is translated by, and how often."""

from typing import NamedTuple

import torch
from torch import Tensor
from translations import Group, look_up

# Below this, two words are taken to be unrelated although each is the other's best.
LEAST_AFFINITY = 0.35
# Two words that met this often get half of the credit for always meeting.
HALF_MEETINGS = 2
CELLS = 2_000_000


class Links(NamedTuple):
    """Distinct pairs of a word and an English word, and how often they were linked."""

    own: Tensor
    english: Tensor
    counts: Tensor


def link_words(groups: list[Group], own: Tensor, english: Tensor) -> Links:
    """Links the words of each pair that are each other's best, given the two tables of vectors.

    Words are rated by their cosine and by how surely they occur together. The second finds what the
    teacher misreads, such as a particle or a word that is spelled like a foreign one.
    """
    togetherness = rate_meetings(groups)
    found = [torch.empty(0, dtype=torch.long)]
    for group in groups:
        size = CELLS // (group.own.shape[1] * own.shape[1])
        for rows, others in zip(group.own.split(size), group.english.split(size)):
            keys, is_real = cells_of(rows, others)
            affinity = look_up(own, rows) @ look_up(english, others).mT
            affinity[is_real] += togetherness(keys[is_real])
            is_best = (affinity == affinity.amax(1, True)) & (affinity == affinity.amax(2, True))
            found.append(keys[is_best & is_real & (affinity > LEAST_AFFINITY)])
    keys, counts = torch.cat(found).unique(return_counts=True)
    return Links(keys >> 32, keys & 0xFFFFFFFF, counts.float())


def cells_of(rows: Tensor, others: Tensor) -> tuple[Tensor, Tensor]:
    """A key for each word of a text with each of its translation, and whether both are known."""
    own, english = rows[:, :, None], others[:, None, :]
    return own << 32 | english, (own >= 0) & (english >= 0)


def rate_meetings(groups: list[Group]):
    """A function from keys to the cosine of the two words' occurrences, discounted if they are few."""
    cells = (cells_of(group.own, group.english) for group in groups)
    keys, meetings = torch.cat([keys[is_real] for keys, is_real in cells]).unique(
        return_counts=True
    )
    own, english = (
        torch.cat([rows[rows >= 0] for rows in side]).bincount()
        for side in zip(*((group.own, group.english) for group in groups))
    )
    shares = meetings / (own[keys >> 32] * english[keys & 0xFFFFFFFF]).sqrt()
    rates = shares.clamp_max(1) * meetings / (meetings + HALF_MEETINGS)
    return lambda wanted: rates[torch.searchsorted(keys, wanted)]
