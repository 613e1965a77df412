"""Print the units of a file of translations as translate-toolkit reads them.

Usage: toolkit_units.py FORMAT [FROM TO] < FILE
"""

import json
import re
import sys

from translate.storage import aresource, properties, pypo, tmx, ts2, xliff, xliff2


def tmx_units(data, source, target):
    for unit in tmx.tmxfile.parsestring(data).units:
        texts = {}
        for node in unit.getlanguageNodes():
            tag = next(value for key, value in node.items() if key.endswith("lang"))
            texts[tag.lower()] = unit.getNodeText(node, "preserve")
        regional = [text for tag, text in texts.items() if tag.startswith(source + "-")]
        yield texts[source] if source in texts else regional[0], texts.get(target)


def xliff_units(store):
    for unit in store.units:
        if not unit.xmlelement.xpath("ancestor-or-self::*[@translate='no']"):
            # Otherwise the toolkit collapses white space, which XLIFF leaves to each tool.
            for node in unit.xmlelement.iter("{*}*"):
                node.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
            yield unit.source, unit.target


def po_units(data):
    # The toolkit fails on the CP1251 sample, so Python's own codec decodes it first.
    charset = re.search(rb"charset=([\w-]+)", data)[1].decode()
    text = data.decode(charset).replace(f"charset={charset}", "charset=UTF-8", 1)
    for unit in pypo.pofile.parsestring(text.encode()).units:
        if unit.isheader() or unit.isobsolete():
            continue
        sources = unit.source.strings if unit.hasplural() else [unit.source]
        targets = unit.target.strings if unit.hasplural() else [unit.target]
        for form, target in enumerate(targets):
            yield sources[min(form, 1)], target, unit.getcontext(), unit.isfuzzy()


def qt_units(data):
    for unit in ts2.tsfile.parsestring(data).units:
        if not unit.isobsolete():
            targets = unit.target.strings if unit.hasplural() else [unit.target]
            yield unit.source, targets[0] if targets else ""


def android_units(data):
    for unit in aresource.AndroidResourceFile.parsestring(data).units:
        if unit.xmlelement.tag == "plurals":
            for item in unit.xmlelement.iter("item"):
                yield f"{unit.getid()}.{item.get('quantity')}", unit.get_xml_text_value(item)
        else:
            yield unit.getid(), unit.target


def strings_units(data):
    for unit in properties.stringsutf8file.parsestring(data).units:
        if unit.istranslatable():
            yield unit.getid(), unit.source


def main(kind, *languages):
    data = sys.stdin.buffer.read()
    units = {
        "tmx": lambda: tmx_units(data, *languages),
        "xliff": lambda: xliff_units(xliff.xlifffile.parsestring(data)),
        "xliff2": lambda: xliff_units(xliff2.Xliff2File.parsestring(data)),
        "qt": lambda: qt_units(data),
        "android": lambda: android_units(data),
        "strings": lambda: strings_units(data),
        "po": lambda: po_units(data),
    }[kind]()
    rows = [[str(source), str(target or ""), *rest] for source, target, *rest in units]
    json.dump(rows, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
