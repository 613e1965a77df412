"""Articles and the like are in unrelated texts too, so their full agreement only blurs scores.

The default scorer discounts them by weight. The papers' scorers count all words alike.
"""

import torch
from table import Table
from torch.nn.functional import normalize

# Two translations that both take the full turn keep two thirds of their cosine.
FULL_TURN = 0.7
# A word of this weight takes half of it. About 25 words a language are lighter.
HALF_WEIGHT = 8


def blur_light_words(table: Table) -> Table:
    """Turns each of the lightest words in a random direction of its own."""
    vectors, weights = table.vectors, table.log_weights.exp()
    noise = torch.randn(vectors.shape, generator=torch.Generator().manual_seed(1))
    across = normalize(noise - (noise * vectors).sum(1, keepdim=True) * vectors)
    turns = FULL_TURN / (1 + (weights / HALF_WEIGHT) ** 4)
    turned = normalize(vectors + turns[:, None] * across)
    return table._replace(vectors=turned * vectors.any(1, True))
