"""Usage: debian_text.py FOLDER  Writes en.txt and de.txt from Debian's manuals and fortunes.

Each line is a paragraph, and none comes twice. The packages are downloaded, not installed.
"""

import sys
import zlib
from pathlib import Path

from debian_packages import paragraphs, unpack

PACKAGES = {
    "en": "libreoffice-help-en-us gimp-help-en debian-reference-en manpages manpages-dev fortunes",
    "de": "libreoffice-help-de gimp-help-de debian-reference-de manpages-de manpages-de-dev fortunes-de",
}
HANDBOOK = {"en": "en-US", "de": "de-DE"}
FUNCTION_WORDS = {
    "en": set("the of and to is that for with you it be are this".split()),
    "de": set("der die das und ist von zu mit sie den nicht ein eine wird für".split()),
}


def is_prose_in(language, words):
    """Leaves out tables, code, and what the translators have not reached."""
    hits = {name: len(known.intersection(words)) for name, known in FUNCTION_WORDS.items()}
    return len(words) >= 4 and hits.pop(language) > max(hits.values())


folder = Path(sys.argv[1]).resolve()
folder.mkdir(parents=True, exist_ok=True)
handbook = unpack("debian-handbook", folder) / "usr/share/doc/debian-handbook/html"
for language, packages in PACKAGES.items():
    roots = [unpack(name, folder) for name in packages.split()] + [handbook / HANDBOOK[language]]
    lines = {" ".join(text.split()) for root in roots for text in paragraphs(root)}
    prose = [line for line in lines if is_prose_in(language, line.lower().split())]
    # Ordering by checksum mixes the sources, and is the same in every run.
    prose.sort(key=lambda line: (zlib.crc32(line.encode()), line))
    (folder / f"{language}.txt").write_text("\n".join(prose) + "\n", "utf8")
