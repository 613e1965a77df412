"""The second loss: scores must correlate with the sentence teacher's cosines."""

import torch
from lexicon import PIVOT
from student import Student, association
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize
from translations import Translations

ENGLISH_BATCH = 64
TRANSLATED_BATCH = 32
# Each sentence meets three of its neighbours and one stranger.
NEIGHBORS_MET = 3
TEACHER_NEIGHBORS = 6
WORD_NEIGHBORS = 4


class GradingLoss:
    """Random pairs are all unrelated, so sentences meet those that are close in meaning or in words.

    A translation stands in for its English sentence, which carries the grades to its language.
    """

    def __init__(
        self, student: Student, rows: Tensor, taught: Tensor, translations: list[Translations]
    ) -> None:
        self.rows, self.taught = rows, taught
        known = rows.clamp_min(0)
        weights = student.log_rank[known] ** 2 * (rows >= 0)
        pooled = embedding_bag(known, student.start, mode="sum", per_sample_weights=weights)
        in_meaning = closest(taught - taught.mean(0), TEACHER_NEIGHBORS)
        self.neighbors = torch.cat([in_meaning, closest(pooled, WORD_NEIGHBORS)], 1)

        places = {tuple(sentence): at for at, sentence in enumerate(rows.tolist())}
        dialogue = [c for c in translations if c.kind == "dialogue" and c.languages[0] == PIVOT]
        pairs = torch.cat([collection.of_length(0, rows.shape[1]) for collection in dialogue])
        originals = torch.tensor([places.get(tuple(text), -1) for text in pairs[:, 0].tolist()])
        self.originals, self.translated = originals[originals >= 0], pairs[originals >= 0, 1]

    def __call__(self, student: Student) -> Tensor:
        english = torch.randint(len(self.rows), (ENGLISH_BATCH,))
        translated = torch.randint(len(self.translated), (TRANSLATED_BATCH,))
        sentences = torch.cat([english, self.originals[translated]])
        choices = torch.randint(self.neighbors.shape[1], (len(sentences), NEIGHBORS_MET))
        strangers = torch.randint(len(self.rows), (len(sentences), 1))
        met = torch.cat([self.neighbors[sentences].gather(1, choices), strangers], 1)

        texts = torch.cat([self.rows[english], self.translated[translated]])
        own, others = student.encode(texts, self.rows[met])
        cosines = own.vectors[:, None] @ others.vectors.mT
        scores = association(cosines, own.weights[:, None], others.weights)
        grades = (self.taught[sentences, None] * self.taught[met]).sum(2)
        # Scores across languages run lower than those within one, so each kind is judged apart.
        parts = torch.stack([scores, grades]).split([ENGLISH_BATCH, TRANSLATED_BATCH], 1)
        return torch.stack([1 - torch.corrcoef(part.flatten(1))[0, 1] for part in parts]).sum()


def closest(vectors: Tensor, count: int) -> Tensor:
    """Each row's closest other rows."""
    units = normalize(vectors)
    return torch.cat(
        [(block @ units.T).topk(count + 1).indices[:, 1:] for block in units.split(2000)]
    )
