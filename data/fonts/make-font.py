"""Usage: make-font.py NAME.glyphs... NAME.ttf

Makes an outline font from pictures of glyphs, because Pango cannot use bitmap fonts. The em is
always 16 pixels, so the font is exact at 16px and at each multiple of that.

A .glyphs file is paragraphs of UTF-8 text, in which a line that starts with ";" is a comment.
The first paragraph has a setting on each line:

    family NAME   the name that CSS asks for
    style Bold    optional: thickens every picture to the right
    ascent N      the rows above the baseline
    descent N     the rows below it
    underline N   the blank rows between the baseline and an underline, usually 1
    spacing N     the blank columns to the right of each picture, or else
    cell N        the width in which each picture is centred

Each further paragraph is "glyphs", the row in which its pictures start, and their characters, as
themselves or as U+0020. The pictures follow side by side, a blank apart, with "#" for ink.

A later file overrides the settings and pictures of an earlier one.
"""

import re
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

PIXEL = 64
EM = 16 * PIXEL


def read_pictures(paragraph, height):
    """Yields each character's code with its rows, counted from the top of the line."""
    _, first, *names = paragraph[0].split()
    rows = [line.split() for line in paragraph[1:]]
    if any(len(row) != len(names) for row in rows) or int(first) + len(rows) > height:
        sys.exit(f"The pictures do not fit their heading: {paragraph[0]}")
    for name, picture in zip(names, zip(*rows)):
        if len(set(map(len, picture))) != 1:
            sys.exit(f"The rows of {name} differ in length.")
        yield ord(name) if len(name) == 1 else int(name[2:], 16), ("",) * int(first) + picture


def trace(picture, left, ascent):
    """Makes a rectangle of each run of ink."""
    pen = TTGlyphPen(None)
    for row, line in enumerate(picture):
        top = (ascent - row) * PIXEL
        for run in re.finditer("#+", line):
            start, end = ((left + column) * PIXEL for column in run.span())
            pen.moveTo((start, top))
            for corner in (end, top), (end, top - PIXEL), (start, top - PIXEL):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def thicken(picture):
    """A gap of one pixel stays open, or M and W would be blots."""
    return [re.sub(r"#\.(?!#)", "##", row + ".") for row in picture]


def main(*sources, target):
    settings, sheets = {}, []
    for source in sources:
        text = re.sub(r"(?m)^;.*\n", "", Path(source).read_text("utf-8"))
        head, *rest = (paragraph.splitlines() for paragraph in re.split(r"\n\s*\n", text.strip()))
        settings.update(line.split(maxsplit=1) for line in head)
        sheets += rest
    bold = settings.get("style") == "Bold"
    ascent, descent = int(settings["ascent"]), int(settings["descent"])
    names, glyphs, metrics = {}, {".notdef": trace((), 0, 0)}, {".notdef": (EM // 2, 0)}

    for sheet in sheets:
        for code, picture in read_pictures(sheet, ascent + descent):
            width = len(picture[-1])
            advance = int(settings.get("cell", width + int(settings.get("spacing", 0))))
            left = (advance - width + 1) // 2 if "cell" in settings else 0
            name = names[code] = f"uni{code:04X}"
            glyphs[name] = trace(thicken(picture) if bold else picture, left, ascent)
            bearing = min((x for x, _ in glyphs[name].coordinates), default=0)
            metrics[name] = advance * PIXEL, bearing

    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=ascent * PIXEL, descent=-descent * PIXEL)
    font.setupNameTable({"familyName": settings["family"],
                         "styleName": settings.get("style", "Regular")})
    font.setupOS2(sTypoAscender=ascent * PIXEL, sTypoDescender=-descent * PIXEL,
                  usWinAscent=ascent * PIXEL, usWinDescent=descent * PIXEL, fsType=0,
                  usWeightClass=700 if bold else 400)
    font.setupPost(underlinePosition=-int(settings.get("underline", 1)) * PIXEL,
                   underlineThickness=PIXEL)
    # FreeType spends long on hinting a font that has no hints of its own. These do nothing.
    font.font["fpgm"] = hints = newTable("fpgm")
    hints.program = Program()
    hints.program.fromAssembly("PUSH[] 0 FDEF[] ENDF[]")
    font.font["maxp"].maxFunctionDefs = font.font["maxp"].maxStackElements = 1
    font.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:-1], target=sys.argv[-1])
