"""A tiny font of MathJax's own digits and signs, so that numbers filled into a formula match the rest of it."""

import base64
import io
from xml.etree.ElementTree import fromstring

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from coursekit.formulas.svg import view_box
from coursekit.formulas.typeset import Typesetter

ALPHABET = "0123456789.,−+×/()=≈²"
SPACE = 250  # thousandths of an em


def number_font(typesetter: Typesetter) -> str:
    """As a data address."""
    glyphs, widths = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}, {}
    names = {ord(" "): "space"}
    for character in ALPHABET:
        scale, lift = (0.707, 363) if character == "²" else (1, 0)
        formula = typesetter[character.replace("²", "2"), True]
        (outline,), pen = formula.glyphs.values(), TTGlyphPen(None)
        parse_path(outline, TransformPen(Cu2QuPen(pen, max_err=1), (scale, 0, 0, scale, 0, lift)))
        name = names[ord(character)] = f"uni{ord(character):04X}"
        glyphs[name] = pen.glyph()
        widths[name] = round(scale * view_box(fromstring(formula.picture))[2])
    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (widths.get(name, SPACE), getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=750, descent=-250)
    builder.setupNameTable({"familyName": "Guide numbers", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=750, sTypoDescender=-250, usWinAscent=850, usWinDescent=250)
    builder.setupPost()
    builder.font.flavor, builder.font.recalcTimestamp = "woff", False
    builder.save(woff := io.BytesIO())
    return "data:font/woff;base64," + base64.b64encode(woff.getvalue()).decode()
