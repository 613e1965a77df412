"""The teachers' vectors: LaBSE's for every word, and a paraphrase model's for English sentences."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import torch
from lexicon import PIVOT, Lexicon, read_lines
from memory import recall
from sentence_transformers import SentenceTransformer
from torch import Tensor
from torch.nn.functional import normalize
from word_teacher import WordTeacher

WORD_TEACHER = "sentence-transformers/LaBSE"
SENTENCE_TEACHER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

COMPONENTS = 512
# Centres and axes are those of the frequent words, which make up most of any text.
CENTRED_WORDS = 8000
LONGEST_SENTENCE = 14


def teach_words(lexicon: Lexicon, folder: Path) -> Tensor:
    """The principal components of each word's states, centred within its language."""
    rows_of = defaultdict(list)
    for row, word in enumerate(lexicon.words):
        rows_of[word].append(row)

    @cache
    def teacher() -> WordTeacher:
        sample = [word for word, rank in zip(lexicon.words, lexicon.rank) if 5000 <= rank < 5200]
        return WordTeacher(WORD_TEACHER, sample)

    states = None
    for words, vectors in recall(folder / "words", lexicon.words, lambda w: teacher().encode(w)):
        if states is None:
            states = torch.zeros(len(lexicon), *vectors.shape[1:], dtype=torch.half)
        places = [(row, at) for at, word in enumerate(words) for row in rows_of[word]]
        rows, sources = torch.tensor(places, dtype=torch.long).view(-1, 2).T
        states[rows] = vectors[sources].half()

    components = normalize(principal_components(states, lexicon.rank < CENTRED_WORDS))
    for span in lexicon.spans.values():
        components[span] -= components[span][:CENTRED_WORDS].mean(0)
    return normalize(components)


def principal_components(states: Tensor, fitted: Tensor) -> Tensor:
    """Of words × layers × width, with each layer scaled to count the same."""
    sample = states[fitted].float()
    centre = sample.mean(0)
    scale = (sample - centre).norm(dim=2).mean(0)[:, None]

    def standardise(block: Tensor) -> Tensor:
        return ((block.float() - centre) / scale).flatten(1)

    sample = standardise(sample)
    axes = torch.linalg.eigh(sample.T @ sample).eigenvectors[:, -COMPONENTS:].flip(1)
    return torch.cat([standardise(block) @ axes for block in states.split(20_000)])


def teach_sentences(lexicon: Lexicon, folder: Path) -> tuple[Tensor, Tensor]:
    """English sentences as rows, and their unit vectors. The teacher sees only their words too."""
    texts = read_lines(lexicon.work / "english.txt")
    texts = sorted(text for text in texts if len(text.split()) <= LONGEST_SENTENCE)
    teacher = cache(lambda: SentenceTransformer(SENTENCE_TEACHER, device="cpu"))

    def encode(block: list[str]) -> Tensor:
        joined = [text.replace(" n't", "n't").replace(" '", "'") for text in block]
        return teacher().encode(joined, batch_size=128, convert_to_tensor=True)

    vectors = {}
    for block in recall(folder / "sentences", texts, encode):
        vectors.update(zip(*block))
    rows = [lexicon.look_up(PIVOT, text.split(), LONGEST_SENTENCE) for text in texts]
    return torch.tensor(rows), normalize(torch.stack([vectors[text] for text in texts]))
