"""Moves each word toward its translations in all languages (after Faruqui et al. 2015)."""

import torch
from lexicon import Lexicon
from scipy.sparse import csr_matrix
from torch import Tensor
from torch.nn.functional import normalize
from translations import Translations
from word_pairs import favor_pivot, linked_pairs, listed_pairs, tally

ROUNDS = 2
# How much of its first vector a word keeps, beside the mean of its translations.
KEPT = 0.33
# Evidence of this strength gives half of the full pull.
HALF_EVIDENCE = 0.3


def retrofit(lexicon: Lexicon, vectors: Tensor, translations: list[Translations]) -> Tensor:
    graph = translation_graph(lexicon, vectors, translations)
    evidence = torch.from_numpy(graph.sum(1).A)
    moved = vectors
    for _ in range(ROUNDS):
        pull = torch.from_numpy(graph @ moved.numpy()) / (evidence + HALF_EVIDENCE)
        moved = normalize(KEPT * vectors + pull)
    return moved


def translation_graph(
    lexicon: Lexicon, vectors: Tensor, translations: list[Translations]
) -> csr_matrix:
    """Counts add up by their roots, so a pair that several sources give beats one that one repeats."""
    tallies = [tally(torch.cat([listed_pairs(c), linked_pairs(c, vectors)])) for c in translations]
    pairs, counts = map(torch.cat, zip(*tallies))
    pairs, roots = tally(pairs, counts.sqrt())
    cosines = torch.cat([vectors[block].prod(1).sum(1) for block in pairs.split(100_000)])
    strengths = roots**2 * cosines.clamp_min(0) * favor_pivot(lexicon, pairs)
    one_way = csr_matrix((strengths.numpy(), pairs.T.numpy()), shape=(len(lexicon), len(lexicon)))
    return one_way + one_way.T
