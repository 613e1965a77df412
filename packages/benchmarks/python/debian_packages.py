"""Downloads Debian packages without installing them, and reads their manuals and fortunes."""

import gzip
import html
import re
import subprocess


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
