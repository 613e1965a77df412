"""Lists the words that the teacher knows whole, in its own order, which is roughly by frequency.

Usage: python teacher_words.py OUT
"""

import sys
from pathlib import Path

from transformers import AutoTokenizer
from word_teacher import MODEL

if __name__ == "__main__":
    ids = AutoTokenizer.from_pretrained(MODEL).get_vocab()
    words = (piece.lower() for piece in sorted(ids, key=ids.get) if piece[0].isalpha())
    Path(sys.argv[1]).write_text("\n".join(dict.fromkeys(words)), "utf8")
