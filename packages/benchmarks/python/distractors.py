"""Usage: distractors.py OUTPUT  Writes the English sentences of Debian's dictionaries and manuals.

No two differ only in case or punctuation. The packages are unpacked beside OUTPUT, not installed.
"""

import gzip
import re
import sys
import zlib
from pathlib import Path

from debian_packages import paragraphs, unpack

MANUALS = (
    "libreoffice-help-en-us gimp-help-en debian-reference-en manpages manpages-dev fortunes "
    "linux-doc-6.1 python3.11-doc perl-doc postgresql-doc-15 python-django-doc r-doc-html"
)
WORDS = range(4, 81)
# Tables and code have a smaller share of letters and spaces.
LEAST_LETTERS = 0.85


def dictd_text(root):
    [path] = root.rglob("*.dict.dz")
    return gzip.decompress(path.read_bytes()).decode("utf8", "replace")


def definitions(root):
    """Leaves out etymologies, pronunciations and the braces of cross-references."""
    return re.sub(r"\[[^\]]*\]|\\[^\\\n]*\\|[{}]", "", dictd_text(root)).split("\n\n")


def english_of_freedict(root):
    entries = re.findall(r'(?m)^ +"([^"\n]+)" +-|^([^\s/][^/\n]*) /', dictd_text(root))
    return [example or headword for example, headword in entries]


def glosses(root):
    for path in sorted(root.rglob("data.*")):
        yield from re.findall(r"\|(.*)", path.read_text("utf8", "replace"))


READERS = {
    **dict.fromkeys(["dict-gcide", "dict-foldoc", "dict-jargon", "dict-devil"], definitions),
    "dict-freedict-eng-deu": english_of_freedict,
    "wordnet-base": glosses,
    **dict.fromkeys(MANUALS.split(), paragraphs),
}


def sentences(paragraph):
    for piece in re.split(r"(?<=[.!?;]) ", " ".join(paragraph.split())):
        sentence = piece.strip(' ;"¶')
        if sentence.count(" ") + 1 not in WORDS:
            continue
        if len(re.sub(r"[^A-Za-z ]+", "", sentence)) > LEAST_LETTERS * len(sentence):
            yield sentence


output = Path(sys.argv[1]).resolve()
distinct = {}
for package, read in READERS.items():
    for paragraph in read(unpack(package, output.parent)):
        for sentence in sentences(paragraph):
            distinct.setdefault(re.sub(r"\W+", "", sentence.lower()), sentence)
    print(f"{len(distinct):,} lines after {package}", file=sys.stderr)
# Ordering by checksum mixes the sources, and is the same in every run.
lines = sorted(distinct.values(), key=lambda line: (zlib.crc32(line.encode()), line))
output.write_text("\n".join(lines) + "\n", "utf8")
