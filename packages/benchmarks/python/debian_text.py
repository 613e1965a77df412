"""Usage: debian_text.py FOLDER  Writes en.txt and de.txt from Debian's manuals and fortunes.

Each line is a paragraph, and none comes twice. The packages are downloaded, not installed.
"""

import gzip
import html
import re
import subprocess
import sys
import zlib
from pathlib import Path

PACKAGES = {
    "en": "libreoffice-help-en-us gimp-help-en debian-reference-en manpages manpages-dev fortunes",
    "de": "libreoffice-help-de gimp-help-de debian-reference-de manpages-de manpages-de-dev fortunes-de",
}
HANDBOOK = {"en": "en-US", "de": "de-DE"}
FUNCTION_WORDS = {
    "en": set("the of and to is that for with you it be are this".split()),
    "de": set("der die das und ist von zu mit sie den nicht ein eine wird für".split()),
}


def unpack(package, folder):
    target = folder / package
    if not target.exists():
        subprocess.run(["apt-get", "-qq", "download", package], cwd=folder, check=True)
        [archive] = folder.glob(f"{package}_*.deb")
        subprocess.run(["dpkg-deb", "--extract", archive, target], check=True)
        archive.unlink()
    return target


def from_html(page):
    page = re.sub(r"(?s)<(script|style|pre)\b.*?</\1>", " ", page)
    blocks = re.split(r"</(?:p|h\d|li|td|dt|div)>", page)
    return [html.unescape(re.sub(r"<[^>]*>", " ", block)) for block in blocks]


def from_roff(page):
    page = re.sub(r'(?m)^\.\\".*\n|^\.[BIR]{1,2} ', "", page)
    page = re.sub(r"\\(f\(..|f.|\*?\(..|\[\w*\]|.)", " ", page)
    return re.split(r"(?m)^\..*$", page)


def paragraphs(root):
    for path in sorted(root.rglob("*")):
        if path.is_symlink() or not path.is_file():
            continue
        if path.suffix == ".html":
            yield from from_html(path.read_text("utf8", "replace"))
        elif path.suffix == ".gz" and "man" in path.parts:
            yield from from_roff(gzip.decompress(path.read_bytes()).decode("utf8", "replace"))
        elif path.with_name(f"{path.name}.dat").exists():
            yield from path.read_text("utf8", "replace").split("\n%\n")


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
