import re
from unittest.mock import patch

import pypdfium2
import pytest
from fpdf import TextMode
from fpdf.fonts import TTFFont

from three_card_hanabi import HanabiError, Rules
from three_card_hanabi.engine import read_rules
from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.printout import printout, typefaces
from three_card_hanabi.formats.printout.pages import MM, Pages
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, language_for
from three_card_hanabi.text.language import tags

SHAPE = pypdfium2.raw.FPDF_PAGEOBJ_PATH
TITLES = {
    "latin": "Pháo hoa, Noc świętojańska, İğne, Γιορτή, Салют", "arabic": "لعبة، پژوهش، ٹھیک ہے",
    "hebrew": "זִקּוּקִים", "devanagari": "आतिशबाज़ी", "bengali": "আতশবাজি।", "gurmukhi": "ਪਟਾਕੇ",
    "gujarati": "ફટાકડા", "oriya": "ବାଣ", "tamil": "பட்டாசு", "telugu": "బాణసంచా", "kannada": "ಪಟಾಕಿ",
    "malayalam": "പടക്കം", "sinhala": "ගිනිකෙළි", "thai": "ดอกไม้ไฟ", "ethiopic": "ርችት",
    "armenian": "Հրավառություն", "georgian": "ფეიერვერკი", "chinese-simplified": "三张牌的游戏",
    "chinese-traditional": "說話的遊戲對嗎", "japanese": "三枚の花火", "korean": "불꽃놀이",
    "emoji": "🎆👩🏽‍🚀",
}  # fmt: skip
needs_harfbuzz = pytest.mark.skipif(not typefaces.CAN_SHAPE, reason="no wheel for this computer")


def pages_of(variant, paper="a4", language="en"):
    return list(pypdfium2.PdfDocument(printout(variant, paper, language)))


def text_of(page):
    return page.get_textpage().get_text_range()


def phrase(text, language="en"):
    return Pages("a4", language_for(language)).phrase(text)


def drawn(text):
    """The shaped glyphs that take up room, from left to right."""
    pages, glyphs = Pages("a4", language_for("en")), []
    shape = TTFFont.shape_text

    def noting(font, *arguments):
        shaped = shape(font, *arguments)
        by_code = {code: glyph for glyph, code in font.subset.items()}
        glyphs.extend(by_code[each["mapped_char"]] for each in shaped if each["x_advance"])
        return shaped

    pages.add_page()
    with patch.object(TTFFont, "shape_text", noting):
        pages.draw(pages.phrase(text), 50, 50, 12)
    return glyphs


def spelling(text):
    return "".join(chr(code) for glyph in drawn(text) for code in glyph.unicode)


def lines(text, ems):
    pages = Pages("a4", language_for("en"))
    pages.add_page()
    wrapped = pages.wrapped(pages.phrase(text), 10, 10 * ems, indent=0)
    assert max(pages.width_of(line, 10) for line in wrapped) <= 10.1 * ems
    return [line.text for line in wrapped]


@needs_harfbuzz
@pytest.mark.parametrize(("font", "title"), TITLES.items(), ids=TITLES)
def test_a_title_is_drawn_in_its_own_scripts_font(font, title):
    pages = Pages("a4", language_for("en"))
    pages.add_page()
    pages.draw(line := pages.phrase(title), 50, 50, 12)
    assert not line.lacks_letters
    assert set(pages.fonts) == {"latin", font}


@needs_harfbuzz
def test_devanagari_puts_the_short_i_first():
    assert [glyph.glyph_id for glyph in drawn("कि")[1:]] == [drawn("क")[0].glyph_id]


@needs_harfbuzz
@pytest.mark.parametrize("letter", ["क्ष", "ශ්\u200dරී", "👩🏽\u200d🚀"])
def test_what_is_joined_is_drawn_as_one(letter):
    assert len(drawn(letter)) == 1


@needs_harfbuzz
def test_arabic_is_joined_whether_or_not_it_has_its_vowels():
    plain, with_vowels, apart = (
        [glyph.glyph_id for glyph in drawn(text)] for text in ("حب", "حُبّ", "ح ب")
    )
    assert plain == with_vowels
    assert not set(plain) & set(apart)


@needs_harfbuzz
@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [("אב 12 גד", "דג 12 בא"), ("a אב 12 גד b", "דג 12 בא"), ("אב c d גד!", "!דג c d בא")],
)
def test_text_that_runs_both_ways_is_in_reading_order(text, from_the_left):
    """Latin at either end of a line that runs left to right is not shaped, so it is not seen."""
    assert spelling(text) == from_the_left


def test_a_letter_that_chinese_shares_is_japanese_for_a_japanese_reader():
    assert phrase("花火", "en").fonts["花"] == "chinese-simplified"
    assert phrase("花火", "ja").fonts["花"] == "japanese"


def test_a_script_with_no_bold_font_is_thickened_and_what_follows_it_is_not():
    page = pages_of(Variant(title="花火"))[0]
    modes = [pypdfium2.raw.FPDFTextObj_GetTextRenderMode(text) for text in page.get_objects()]
    assert (modes[0], set(modes[1:])) == (TextMode.FILL_STROKE, {TextMode.FILL})


def test_japanese_wraps_without_spaces_and_keeps_its_punctuation_with_its_words():
    assert lines("赤は一。青「二」", 3) == ["赤は", "一。青", "「二」"]


@needs_harfbuzz
@pytest.mark.parametrize("word", ["W" * 40, "ห้ามเล่น" * 9, "क्षत्रिय" * 9])
def test_a_word_longer_than_a_line_is_cut_between_syllables(word):
    cut = lines(word, 7)
    assert "".join(cut) == word
    assert not [line for line in cut if re.search("^[้าि]|[เ्]$", line)]


@needs_harfbuzz
@pytest.mark.parametrize("tag", tags())
def test_every_sentence_of_a_language_can_be_printed(tag):
    printed = re.compile(r"print|how|colour|question|setting|the-lesson|title|house-rules")
    sentences = [forms for key, forms in language_for(tag).sentences.items() if printed.match(key)]
    assert not phrase(" ".join(map(" ".join, sentences)), tag).lacks_letters


@needs_harfbuzz
@pytest.mark.parametrize("tag", tags())
def test_each_language_has_its_rules_on_one_page_and_its_words_within_the_tokens(tag):
    language, pdf = language_for(tag), printout(Variant(), "letter", tag)
    document = pypdfium2.PdfDocument(pdf)
    assert f"/Lang ({tag})".encode() in pdf
    assert document.get_metadata_value("Title") == TITLE.say(language)
    rules, mat, _, _ = document
    assert "3." in text_of(rules)  # The last question.
    objects = [(each.type, each.get_bounds()) for each in mat.get_objects()]
    shapes = [place for place, (kind, _) in enumerate(objects) if kind == SHAPE]
    tokens = objects[shapes[-7] :]  # Each circle, and then its word.
    assert len(tokens) >= 2 * 7
    for kind, (left, _, right, _) in tokens:
        if kind == SHAPE:
            inside = left + MM, right - MM
        else:
            assert inside[0] < left <= right < inside[1]


@needs_harfbuzz
def test_the_longest_texts_stay_inside_the_margins_and_none_is_lost():
    long = [(word * 280)[:270] + " FIN" for word in ["W", "花火。", "שלום ", "ดอกไม้", "कि "]]
    variant = Variant(read_rules({}, "classic"), long[0], tuple(long * 2), tuple(long))
    pages = [page for page in pages_of(variant, "letter", "de") if "Bauza" in text_of(page)]
    assert " ".join(map(text_of, pages)).count("FIN") == 16
    for page in pages:
        for left, bottom, right, top in (text.get_bounds() for text in page.get_objects()):
            assert 16 * MM < left <= right < page.get_width() - 16 * MM
            assert 10 * MM < bottom <= top < page.get_height() - 14 * MM


@needs_harfbuzz
@pytest.mark.parametrize(
    "title", ["Feux d'été <b> **{nb}**", "花火大会", "क्षत्रिय की किताब", "ดอกไม้ไฟ"]
)
def test_a_title_can_be_copied_from_the_page(title):
    assert text_of(pages_of(Variant(title=title))[0]).splitlines()[0] == title


def test_a_letter_that_no_font_has_is_marked_and_room_is_left_to_write_it():
    text = text_of(pages_of(Variant(Rules(), "Runes: ᚠᚢ", ("𝐖𝐡𝐲?",)))[0])  # noqa: RUF001
    assert text.splitlines()[:2] == ["Runes: ��", str(Message("print.write-it-here"))]
    assert (text.count("cannot print"), "1. Why?" in text) == (1, True)


@needs_harfbuzz
@pytest.mark.parametrize("title", ["★ ©\ufe0f", "花 \u200d x", "\u3164 कि", "\u200c"])
def test_an_invisible_character_by_itself_does_no_harm(title):
    assert "Set up." in text_of(pages_of(Variant(title=title))[0])


def test_without_harfbuzz_nothing_is_printed_unshaped(monkeypatch):
    monkeypatch.setattr(typefaces, "CAN_SHAPE", False)
    assert text_of(pages_of(Variant(title="花火 Łódź कि"), language="ja")[0]).startswith(
        "花火 Łódź �"
    )
    with pytest.raises(HanabiError, match="cannot print in"):
        printout(Variant(), "a4", "hi")


def test_the_route_prints_in_the_readers_language(server):
    answer = server.http.post("/api/printout", json={}, headers={"Accept-Language": "de-AT"})
    assert b"/Lang (de)" in answer.content
