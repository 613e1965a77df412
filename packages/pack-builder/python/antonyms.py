"""English words that are opposite or alike, from WordNet and from the project's own list."""

from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import NamedTuple

ENDINGS = {
    "noun": ["s", "es"],
    "verb": ["s", "es", "ed", "ing"],
    "adj": ["er", "est"],
    "adv": [],
}
# Negation has a finder of its own, and true translations often swap the other words.
LEFT_OUT = set(
    "no not never none nothing nobody without cannot he she his her have be do come go take".split()
)

LISTED_TRUST = 6
DIRECT_TRUST = 1
INDIRECT_TRUST = 0.2


class Relations(NamedTuple):
    """Each pair of opposites has a weight, which is lower for those that are only inferred."""

    opposites: dict[tuple[str, str], float]
    alike: set[tuple[str, str]]
    inflections: dict[str, set[str]]


class Synset(NamedTuple):
    words: list[str]
    # A pointer's symbol and synset, and the places of its two words, counted from 1.
    pointers: list[tuple[str, str, int, int]]


def read_relations(wordnet: Path, listed: Path, vocabulary: set[str]) -> Relations:
    relations = Relations(defaultdict(float), set(), defaultdict(set))
    usable = vocabulary - LEFT_OUT

    def oppose(first: list[str], second: list[str], trust: float) -> None:
        pairs = list(product(usable.intersection(first), usable.intersection(second)))
        for a, b in pairs:
            if a != b:
                pair = min(a, b), max(a, b)
                relations.opposites[pair] = max(
                    relations.opposites[pair], trust / len(pairs) ** 0.5
                )

    def liken(words: list[str]) -> None:
        relations.alike.update(product(usable.intersection(words), repeat=2))

    for part, endings in ENDINGS.items():
        synsets = read_synsets(wordnet / f"data.{part}")
        for synset in synsets.values():
            liken(synset.words)
            for word in usable.intersection(synset.words):
                relations.inflections[word] |= usable & inflect(word, endings)
            for symbol, offset, own, other in synset.pointers:
                if symbol == "!":
                    antonym = synsets[offset].words[other - 1]
                    oppose([synset.words[own - 1]], [antonym], DIRECT_TRUST)
                    oppose(synset.words + satellites(synset, synsets), [antonym], INDIRECT_TRUST)
        for line in (wordnet / f"{part}.exc").read_text().splitlines():
            form, word = line.split()[:2]
            if {form, word} <= usable:
                relations.inflections[word].add(form)

    for line in listed.read_text().splitlines():
        if "|" in line:
            first, second = (side.split() for side in line.split("|"))
            oppose(first, second, LISTED_TRUST)
            liken(first)
            liken(second)
    return relations


def read_synsets(path: Path) -> dict[str, Synset]:
    """By offset. The format is that of WordNet's manual page wndb(5)."""
    synsets = {}
    for line in path.read_text().splitlines():
        if line.startswith(" "):
            continue
        offset, _, _, count, *fields = line.split(" | ")[0].split()
        end = 2 * int(count, 16)
        pointers = [
            (fields[at], fields[at + 1], int(fields[at + 3][:2], 16), int(fields[at + 3][2:], 16))
            for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            if fields[at] in "!&"
        ]
        synsets[offset] = Synset([word.split("(")[0] for word in fields[:end:2]], pointers)
    return synsets


def satellites(synset: Synset, synsets: dict[str, Synset]) -> list[str]:
    """The adjectives that WordNet groups around one, as "damp" and "moist" are around "wet"."""
    return [synsets[offset].words[0] for symbol, offset, *_ in synset.pointers if symbol == "&"]


def inflect(word: str, endings: list[str]) -> set[str]:
    stem = word.removesuffix("e")
    return {(word if ending == "s" else stem) + ending for ending in endings}
