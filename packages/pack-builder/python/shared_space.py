"""Multi-set canonical correlation: the directions in which translations agree best."""

import torch
from lexicon import Lexicon
from torch import Tensor
from word_pairs import favor_pivot

DIRECTIONS = 256
RIDGE = 0.1


def fit_shared_space(lexicon: Lexicon, shared: Tensor, own: Tensor, pairs: Tensor) -> Tensor:
    """Each word's place along the best `DIRECTIONS`, scaled by the roots of their correlations.

    All languages have one map for the `shared` features, and each has another for its `own`.
    """
    features = torch.cat([shared, own], 1)
    languages = len(lexicon.spans)
    blocks = torch.arange(shared.shape[1] + languages * own.shape[1]).split(
        [shared.shape[1], *[own.shape[1]] * languages]
    )
    columns = [torch.cat([blocks[0], block]) for block in blocks[1:]]

    within, between = covariances(lexicon, features, columns, pairs)
    for block in blocks:
        within[block, block] += RIDGE * within[block, block].mean()
    correlations, directions = generalised_eigenvectors(between, within)
    maps = directions[:, :DIRECTIONS] * correlations[:DIRECTIONS].clamp_min(0).sqrt()
    return torch.cat([features[s] @ maps[c] for s, c in zip(lexicon.spans.values(), columns)])


def covariances(
    lexicon: Lexicon, features: Tensor, columns: list[Tensor], pairs: Tensor
) -> tuple[Tensor, Tensor]:
    """Of paired words with themselves and with each other. A word with many pairs shares itself out."""
    degrees = torch.bincount(pairs.flatten(), minlength=len(lexicon))
    weights = favor_pivot(lexicon, pairs) * degrees[pairs].prod(1) ** -0.5
    totals = torch.zeros(len(lexicon)).index_add(0, pairs.flatten(), weights.repeat_interleave(2))
    size = int(columns[-1][-1]) + 1
    within, between = torch.zeros(2, size, size)

    for language, own in enumerate(columns):
        rows = ((lexicon.language == language) & (degrees > 0)).nonzero()[:, 0]
        within[own[:, None], own] += (features[rows] * totals[rows, None]).T @ features[rows]

    languages = lexicon.language[pairs]
    for both in languages.unique(dim=0):
        chosen = (languages == both).all(1)
        sources, targets = pairs[chosen].T
        rows, places = targets.unique(return_inverse=True)
        sums = torch.zeros(len(rows), features.shape[1])
        sums.index_add_(0, places, features[sources] * weights[chosen, None])
        between[columns[both[0]][:, None], columns[both[1]]] += sums.T @ features[rows]
    return within, between + between.T


def generalised_eigenvectors(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """Solves a·x = λ·b·x for a symmetric `a` and a positive definite `b`, largest λ first."""
    factor = torch.linalg.cholesky(b)
    half = torch.linalg.solve_triangular(factor, a, upper=False)
    values, vectors = torch.linalg.eigh(torch.linalg.solve_triangular(factor, half.T, upper=False))
    return values.flip(0), torch.linalg.solve_triangular(factor.T, vectors.flip(1), upper=True)
