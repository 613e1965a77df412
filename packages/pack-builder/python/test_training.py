"""The training's steps, on two made-up languages whose right answers are known."""

from pathlib import Path

import numpy as np
import pytest
import scipy.linalg
import torch
from blur import blur_light_words
from false_friends import mend_false_friends
from finding import FindingLoss
from grading import GradingLoss
from lexicon import Lexicon
from memory import recall
from retrofit import retrofit
from shared_space import fit_shared_space, generalised_eigenvectors
from student import Student, association
from torch.nn.functional import normalize
from train import train
from translations import read_translations
from word_pairs import linked_pairs, listed_pairs, tally

WORDS, WIDTH = 300, 16


@pytest.fixture
def lexicon(tmp_path: Path) -> Lexicon:
    """Word N of one language means word N of the other, whose vectors are a rotation of the first's."""
    torch.manual_seed(0)
    english = torch.randn(WORDS, WIDTH)
    rotation = torch.linalg.qr(torch.randn(WIDTH, WIDTH)).Q
    for tag, vectors in (("de", english @ rotation), ("en", english)):
        (tmp_path / f"{tag}.words").write_text("\n".join(f"{tag}{n}" for n in range(WORDS)))
        vectors.numpy().tofile(tmp_path / f"{tag}.f32")
    (tmp_path / "pairs").mkdir()
    entries = [f"de{n}\ten{n}" for n in range(100)] + ["de7\tunknown"]
    (tmp_path / "pairs/de-en.dictionary.tsv").write_text("\n".join(entries))
    sentences = [torch.randperm(WORDS)[:3].tolist() for _ in range(400)]
    lines = [f"en{a} en{b} en{c}\tde{c} de{a} de{b}" for a, b, c in sentences]
    (tmp_path / "pairs/en-de.dialogue.tsv").write_text("\n".join(lines))
    return Lexicon(tmp_path)


def noisy_twins(noise):
    return normalize(torch.randn(WORDS, WIDTH).repeat(2, 1) + noise * torch.randn(2 * WORDS, WIDTH))


def accuracy(vectors):
    english, german = normalize(vectors).split(WORDS)
    return ((german @ english.T).argmax(1) == torch.arange(WORDS)).float().mean()


def test_generalised_eigenvalues_are_scipys():
    torch.manual_seed(0)
    a, b = torch.randn(2, 6, 6, dtype=torch.double)
    a, b = a + a.T, b @ b.T + torch.eye(6)
    values, vectors = generalised_eigenvectors(a, b)
    assert np.allclose(values, scipy.linalg.eigh(a, b, eigvals_only=True)[::-1])
    assert torch.allclose(a @ vectors, b @ vectors * values)


def test_the_shared_space_undoes_a_rotation_for_unlisted_words_too(lexicon):
    own = lexicon.monolingual_vectors()
    pairs = listed_pairs(read_translations(lexicon)[0])
    assert pairs.tolist() == [[n, WORDS + n] for n in range(100)]
    assert accuracy(own) < 0.1
    assert accuracy(fit_shared_space(lexicon, own[:, :0], own, pairs)) == 1


def test_words_are_linked_to_their_translations_in_any_order(lexicon):
    pairs, counts = tally(linked_pairs(read_translations(lexicon)[1], noisy_twins(0)))
    assert (pairs[:, 1] - pairs[:, 0] == WORDS).all()
    assert counts.sum() == 3 * 400


def test_retrofitting_mends_noisy_vectors(lexicon):
    vectors = noisy_twins(0.8)
    assert accuracy(vectors) < 0.6
    assert accuracy(retrofit(lexicon, vectors, read_translations(lexicon))) > 0.85


def test_a_false_friend_loses_the_teachers_reading_and_a_true_one_keeps_it(lexicon):
    meanings = noisy_twins(0)
    taught = normalize(meanings @ torch.randn(WIDTH, 2 * WIDTH))
    # German word 5 is spelled as English word 9, and German word 3 as its translation.
    lexicon.words[WORDS + 5], lexicon.words[WORDS + 3] = "en9", "en3"
    taught[WORDS + 5] = taught[9]
    mended = mend_false_friends(lexicon, taught, meanings)
    assert mended[WORDS + 5] @ taught[5] > 0.95
    assert mended[WORDS + 3] @ taught[3] > 0.99
    assert mended[9] @ taught[9] > 0.99


def test_only_light_words_are_blurred():
    vectors = normalize(torch.randn(2, WIDTH))
    cosines = (blur_light_words(vectors, torch.tensor([1.0, 50.0])) * vectors).sum(1)
    assert cosines.square().tolist() == pytest.approx([2 / 3, 1], abs=0.01)


def test_association_equals_a_loop():
    torch.manual_seed(0)
    cosines, own, others = torch.rand(3, 4), torch.rand(3), torch.rand(4)
    forward = sum(weight * max(row) for weight, row in zip(own, cosines)) / sum(own)
    backward = sum(weight * max(column) for weight, column in zip(others, cosines.T)) / sum(others)
    assert torch.isclose(association(cosines, own, others), (forward + backward) / 2)


def test_training_finds_translations_and_lightens_words_that_the_teacher_ignores(
    lexicon, monkeypatch
):
    monkeypatch.setattr("train.STEPS", 150)
    start, translations = noisy_twins(0.8), read_translations(lexicon)
    student = Student(lexicon, start, start)
    rows = translations[1].of_length(0, 3)[:, 0]
    is_ignored = torch.arange(WORDS) % 2 == 0
    taught = normalize((start[rows] * ~is_ignored[rows, None]).sum(1))
    with torch.no_grad():
        grading = GradingLoss(student, rows, taught, translations)
        vectors, weights = train(student, FindingLoss(translations), grading)
    factors = (weights / lexicon.rank_weights())[:WORDS]
    assert accuracy(vectors) > accuracy(start) + 0.2
    assert factors[is_ignored].mean() < 0.9 * factors[~is_ignored].mean()


def test_a_teacher_is_asked_for_each_text_once(tmp_path):
    asked = []

    def encode(texts):
        asked.extend(texts)
        return torch.tensor([[float(len(text))] for text in texts])

    list(recall(tmp_path, ["a", "bb", "a"], encode))
    blocks = recall(tmp_path, ["ccc", "bb"], encode)
    assert {t: v.item() for block in blocks for t, v in zip(*block)} == {"bb": 2, "ccc": 3}
    assert asked == ["a", "bb", "ccc"]
