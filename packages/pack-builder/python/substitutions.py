"""Translators of spoken requests put local names for foreign ones, such as Riyadh for Zimbabwe."""

import math

from table import Table
from torch import Tensor
from translations import UNKNOWN, Group, look_up

# A word this heavy, with no counterpart this close, was not translated.
LEAST_WEIGHT = 30
LEAST_COSINE = 0.4


def hide_substitutions(group: Group, own: Table, english: Table) -> Group:
    """Where each side of a request has telling words that the other lacks, makes them unknown."""
    if group.kind != "requests":
        return group
    cosines = look_up(own.vectors, group.own) @ look_up(english.vectors, group.english).mT
    strays = find_strays(group.own, own, cosines.amax(2))
    english_strays = find_strays(group.english, english, cosines.amax(1))
    return group._replace(
        own=group.own.masked_fill(strays & english_strays.any(1, True), UNKNOWN),
        english=group.english.masked_fill(english_strays & strays.any(1, True), UNKNOWN),
    )


def find_strays(rows: Tensor, table: Table, closest: Tensor) -> Tensor:
    is_heavy = table.log_weights[rows.clamp_min(0)] > math.log(LEAST_WEIGHT)
    return is_heavy & (rows >= 0) & (closest < LEAST_COSINE)
