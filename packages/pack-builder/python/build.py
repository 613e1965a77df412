"""Gives one language's words their vectors and weights in the shipped space.

Usage: python build.py CACHE TAG

It reads CACHE/anchors and CACHE/work/TAG, and writes into the second. The README has the method.
"""

import sys
from pathlib import Path

import torch
from blur import blur_light_words
from finding import train_to_find
from projection import project
from retrofit import retrofit
from substitutions import hide_substitutions
from table import read_anchor, read_lines
from translations import read_groups


def build(cache: Path, language: str) -> None:
    work = cache / "work" / language
    table = project(cache, language, read_lines(work / "spellings.txt"))

    torch.manual_seed(1)
    _, english = read_anchor(cache / "anchors" / "en")
    groups = read_groups(work / "pairs")
    table = retrofit(table, english, groups)
    groups = [hide_substitutions(group, table, english) for group in groups]
    blur_light_words(train_to_find(table, english, groups)).save(work)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    torch.set_grad_enabled(False)
    build(Path(sys.argv[1]), sys.argv[2])
