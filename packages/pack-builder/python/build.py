"""Trains the packs' vectors and weights from a work folder of gathered sources.

Usage: python build.py WORK

The result is WORK/trained. Each earlier stage is left in WORK/stages, for the ablation.
docs/packs.md describes the method.
"""

import sys
from pathlib import Path

import torch
from blur import blur_light_words
from false_friends import mend_false_friends
from finding import FindingLoss
from grading import GradingLoss
from lexicon import DIMENSIONS, Lexicon
from retrofit import retrofit
from shared_space import fit_shared_space
from student import Student
from teachers import teach_sentences, teach_words
from torch import Tensor
from torch.nn.functional import normalize
from train import train
from translations import read_translations
from word_pairs import listed_pairs, neighbor_pairs, tally


def build(work: Path) -> None:
    lexicon = Lexicon(work)

    def finish_stage(name: str, vectors: Tensor) -> Tensor:
        print(f"Finished {name}", flush=True)
        kept = normalize(vectors[:, :DIMENSIONS])
        lexicon.save(work / "stages" / name, kept, lexicon.rank_weights())
        return kept

    translations = read_translations(lexicon)
    monolingual = lexicon.monolingual_vectors()
    listed, _ = tally(torch.cat([listed_pairs(collection) for collection in translations]))
    untaught = fit_shared_space(lexicon, monolingual[:, :0], monolingual, listed)
    meanings = retrofit(lexicon, finish_stage("monolingual", untaught), translations)

    taught = mend_false_friends(lexicon, teach_words(lexicon, work / "teachers"), meanings)
    seeds, _ = tally(torch.cat([listed, neighbor_pairs(lexicon, taught)]))
    features = normalize(fit_shared_space(lexicon, taught, monolingual, seeds))
    projected = finish_stage("teacher", features)
    retrofitted = finish_stage("retrofit", retrofit(lexicon, projected, translations))

    student = Student(lexicon, retrofitted, features)
    grading = GradingLoss(student, *teach_sentences(lexicon, work / "teachers"), translations)
    vectors, weights = train(student, FindingLoss(translations), grading)
    finish_stage("sentences", vectors)
    lexicon.save(work / "trained", blur_light_words(vectors, weights), weights)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    torch.manual_seed(1)
    torch.set_grad_enabled(False)
    build(Path(sys.argv[1]))
