"""Remakes the printout's fonts, which are Noto cut down to the letters in common use.

It needs npm, and Debian's fonts-noto-core and fonts-noto-cjk.
"""

import io
import json
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "src/three_card_hanabi/formats/printout/fonts"
NOTO = Path("/usr/share/fonts/truetype/noto")
CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
EMOJI = "@fontsource/noto-emoji@5.3.2", "package/files/noto-emoji-emoji-400-normal.woff"
SCRIPTS = [
    "Arabic", "Armenian", "Bengali", "Canadian-Aboriginal", "Cherokee", "Ethiopic", "Georgian",
    "Gujarati", "Gurmukhi", "Hebrew", "Kannada", "Khmer", "Lao", "Malayalam", "Meetei-Mayek",
    "Myanmar", "Ol-Chiki", "Oriya", "Sinhala", "Syriac", "Tamil", "Telugu", "Thaana", "Thai",
    "Tifinagh",
]  # fmt: skip
# With Greek, Cyrillic, punctuation and signs.
LATIN = {*range(0x20, 0x530), *range(0x1D00, 0x2200), 0x2212, *range(0xA720, 0xA800), 0xFFFD}
SIGNS = {*range(0x2190, 0x2300), *range(0x2460, 0x2500), *range(0x25A0, 0x27C0)}
WIDE_PUNCTUATION = {*range(0x3000, 0x3040), 0x30FB, *range(0xFF01, 0xFF66), *range(0xFFE0, 0xFFE7)}
KANA = {*range(0x3040, 0x3100), *range(0xFF66, 0xFFA0)}
BOPOMOFO, JAMO = set(range(0x3105, 0x3130)), set(range(0x3131, 0x318F))
CANTONESE = set(map(ord, "佢冇咁咗咩哋唔啱啲喎喺嗰嘅嘢噉嚟攞搵睇"))
CURVE_ERROR = 1  # In thousandths of a letter's height.


def encoded_in(codec: str, first: int, last: int) -> set[int]:
    """The letters of a national standard, between two of its codes."""
    decoded = (code.to_bytes(2).decode(codec, "ignore") for code in range(first, last + 1))
    return {ord(letter) for letter in decoded if len(letter) == 1 and ord(letter) >= 0x3000}


def cut(font: TTFont, letters: set[int] | None = None) -> TTFont:
    options = subset.Options(hinting=False, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    if "CFF " in font:
        options.layout_features = []  # Vertical and regional forms would double its size.
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters or font.getBestCmap())
    cutter.subset(font)
    return font


def east_asian(place_in_file: int, letters: set[int]) -> TTFont:
    """Redrawn with TrueType's curves, the same kind as the other fonts have."""
    font = cut(TTFont(CJK, fontNumber=place_in_file), letters | WIDE_PUNCTUATION)
    redrawn = {}
    for glyph_name, glyph in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        glyph.draw(Cu2QuPen(pen, CURVE_ERROR, reverse_direction=True))
        redrawn[glyph_name] = pen.glyph()
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(font.getGlyphOrder())
    builder.setupCharacterMap(font.getBestCmap())
    builder.setupGlyf(redrawn)
    builder.setupHorizontalMetrics(font["hmtx"].metrics)
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.setupPost(keepGlyphNames=False)
    for table in ("name", "OS/2"):
        builder.font[table] = font[table]
    builder.updateHead(created=font["head"].created, modified=font["head"].modified)
    return builder.font


def emoji() -> TTFont:
    package, file = EMOJI
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            archive.extract(file, folder, filter="data")
        return cut(TTFont(io.BytesIO(Path(folder, file).read_bytes())))


def fonts() -> Iterator[tuple[str, TTFont]]:
    """Of two that suit a text equally, the earlier is used."""
    for weight, ending in (("Regular", ""), ("Bold", "-bold")):
        yield f"latin{ending}", cut(TTFont(NOTO / f"NotoSans-{weight}.ttf"), LATIN)
        yield f"devanagari{ending}", cut(TTFont(NOTO / f"NotoSansDevanagari-{weight}.ttf"))
    for script in SCRIPTS:
        yield script.lower(), cut(TTFont(NOTO / f"NotoSans{script.replace('-', '')}-Regular.ttf"))
    yield "tibetan", cut(TTFont(NOTO / "NotoSerifTibetan-Regular.ttf"))
    yield "signs", east_asian(0, SIGNS)
    yield "chinese-simplified", east_asian(2, encoded_in("gb2312", 0xB0A1, 0xF7FE))
    traditional = encoded_in("big5", 0xA440, 0xC67E) | BOPOMOFO | CANTONESE
    yield "chinese-traditional", east_asian(3, traditional)
    yield "japanese", east_asian(0, encoded_in("cp932", 0x889F, 0xFC4B) | KANA)
    yield "korean", east_asian(1, encoded_in("euc_kr", 0xB0A1, 0xC8FE) | JAMO)
    yield "emoji", emoji()


def main() -> None:
    letters = {}
    for name, font in fonts():
        font.flavor, font.recalcTimestamp = None, False
        font.save(FONTS / f"{name}.ttf")
        if not name.endswith("-bold"):
            letters[name] = "".join(map(chr, sorted(font.getBestCmap())))
    index = json.dumps(letters, ensure_ascii=False, indent=0)
    (FONTS / "letters.json").write_text(index + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
