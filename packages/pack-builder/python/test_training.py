"""The training's steps, on a made-up language whose word N means English word N."""

from pathlib import Path

import numpy as np
import projection
import pytest
import teaching
import torch
from blur import blur_light_words
from finding import association, train_to_find
from links import link_words
from retrofit import retrofit
from substitutions import hide_substitutions
from table import Table
from torch.nn.functional import normalize
from translations import PADDING, UNKNOWN, group_lines
from word_teacher import LAYERS, WIDTH, spellings_of

WORDS, DIMENSIONS = 300, 32


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    torch.set_num_threads(1)
    with torch.no_grad():
        yield


@pytest.fixture
def english() -> Table:
    return Table(normalize(torch.randn(WORDS, DIMENSIONS)), torch.full((WORDS,), 3.0))


@pytest.fixture
def noisy(english: Table) -> Table:
    noise = normalize(torch.randn(WORDS, DIMENSIONS))
    return english._replace(vectors=normalize(english.vectors + noise))


@pytest.fixture
def groups():
    sentences = [torch.randperm(WORDS)[:3].tolist() for _ in range(1500)]
    return group_lines("dialogue", [f"{c} {a} {b}\t{a} {b} {c}" for a, b, c in sentences])


def agreement(first: Table, second: Table) -> float:
    return (first.vectors * second.vectors).sum(1).mean().item()


def test_pairs_are_grouped_by_length_and_need_a_known_word_a_side():
    lines = ["1\t2", "3 4\t5", "-1\t6", "\t7", "1 " * 25 + "\t1"]
    single, longer = group_lines("dictionary", lines)
    assert (single.own.tolist(), single.english.tolist()) == ([[1]], [[2]])
    assert longer.english.tolist() == [[5, PADDING, PADDING]]


def test_a_word_that_the_teacher_misread_is_linked_by_its_company(english, groups):
    misread = english.vectors.clone()
    misread[7] = english.vectors[200]
    own, other, counts = link_words(groups, misread, english.vectors)
    assert other[own == 7][counts[own == 7].argmax()] == 7
    assert counts[own == other].sum() > 0.99 * counts.sum()


def test_retrofitting_moves_words_and_weights_toward_their_translations(english, noisy, groups):
    moved = retrofit(noisy._replace(log_weights=torch.zeros(WORDS)), english, groups)
    assert agreement(noisy, english) < 0.75 < 0.9 < agreement(moved, english)
    assert 1 < moved.log_weights.mean() < 3


def test_training_to_find_brings_words_closer_and_leaves_unread_ones(english, noisy, groups):
    noisy.vectors[5] = 0
    trained = train_to_find(noisy, english, groups)
    assert agreement(trained, english) > agreement(noisy, english) + 0.05
    assert not trained.vectors[5].any()


def test_with_no_translations_the_teacher_has_the_last_word(english, noisy):
    table = train_to_find(retrofit(noisy, english, []), english, [])
    assert torch.allclose(table.vectors, noisy.vectors, atol=1e-6)


def test_a_name_is_hidden_where_another_stands_for_it(english):
    heavy = english._replace(log_weights=torch.full((WORDS,), 5.0))
    heavy.vectors[1:4] = torch.eye(3, DIMENSIONS)
    (group,) = group_lines("requests", ["1 2\t1 3", "1 2\t2 1", "1\t1 3"])
    kept = hide_substitutions(group, heavy, heavy)
    assert sorted(kept.english[:, :2].tolist()) == [[1, UNKNOWN], [1, 3], [2, 1]]


def test_association_is_the_weighted_mean_of_each_side_s_best():
    cosines = torch.tensor([[0.9, 0.1], [0.2, 0.3], [0.5, 0.4]])
    score = association(cosines, torch.tensor([2.0, 1, 1]), torch.tensor([1.0, 3]))
    assert score.item() == pytest.approx(((1.8 + 0.3 + 0.5) / 4 + (0.9 + 1.2) / 4) / 2)


def test_ridge_agrees_with_least_squares_on_the_augmented_system():
    inputs, outputs = torch.randn(50, 6), torch.randn(50, 3)
    padded = np.vstack([inputs, 2 * np.eye(6)]), np.vstack([outputs, np.zeros((6, 3))])
    expected = np.linalg.lstsq(*padded, rcond=None)[0]
    assert np.allclose(projection.ridge(inputs, outputs, 4), expected, atol=1e-5)


def test_the_projection_recovers_a_planted_map_on_new_words():
    features, planted = torch.randn(3000, 24) / 5, torch.randn(24, 8)
    ranks = torch.arange(3000)
    shipped = Table(normalize(features @ planted), 2 * torch.log(2.0 + ranks).log())
    seen = Table(*(part[:2500] for part in shipped))
    fitted = projection.fit_projection(features[:2500], ranks[:2500], seen)
    unseen = Table(*(part[2500:] for part in shipped))
    assert agreement(fitted(features[2500:], ranks[2500:]), unseen) > 0.98


def test_a_word_is_taught_once_and_again_only_for_more_layers(tmp_path: Path, monkeypatch):
    asked = []

    class Teacher:
        def encode(self, words, layers):
            asked.append(words)
            return torch.tensor([[len(word)] * WIDTH * len(layers) for word in words])

    monkeypatch.setattr(teaching, "load_model", tuple)
    monkeypatch.setattr(teaching, "WordTeacher", lambda _: Teacher())
    teaching.teach(tmp_path, ["a"], LAYERS, [])
    shallow = teaching.teach(tmp_path, ["bb", "a", "bb"], LAYERS[:1], [])
    teaching.teach(tmp_path, ["a", "bb"], LAYERS, [])
    assert asked == [["a"], ["bb"], ["bb"]]
    assert shallow[:, 0].tolist() == [2, 1, 2]


def test_folded_spellings_are_offered_as_they_are_written():
    assert "της" in spellings_of("τησ")
    assert "Straße" in spellings_of("strasse")
    assert "İzmir" in spellings_of("izmir")


def test_only_light_words_are_blurred(english):
    weights = torch.tensor([1.0, 100.0]).log()
    blurred = blur_light_words(Table(english.vectors[:2], weights))
    light, heavy = (blurred.vectors * english.vectors[:2]).sum(1).tolist()
    assert light == pytest.approx(1.49**-0.5, abs=1e-3)
    assert heavy == pytest.approx(1)
