import re

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from three_card_hanabi import HanabiError, Rules
from three_card_hanabi.engine import read_rules
from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.printout import printout, typefaces
from three_card_hanabi.formats.printout.direction import left_to_right, levels_of
from three_card_hanabi.formats.printout.paragraph import Paragraph, runs_of, width_of
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, language_for
from three_card_hanabi.text.language import tags

MM = 72 / 25.4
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


def runs(text, language="en"):
    return runs_of(Paragraph("", text, language).letters)


def glyphs(text):
    return [it.codes for run in runs(text) for it in run.glyphs]


def lines(text, widest):
    return ["".join(it.text for it in line) for line in Paragraph("", text, "en").lines(widest)]


@needs_harfbuzz
@pytest.mark.parametrize(("font", "title"), TITLES.items(), ids=TITLES)
def test_a_title_is_drawn_in_its_own_scripts_font(font, title):
    assert not Paragraph(title, "", "en").lacks_letters
    assert {run.font.name for run in runs(title)} - {"latin"} == {font} - {"latin"}
    no_glyph = chr(typefaces.PRIVATE_USE)
    assert no_glyph not in glyphs(title)


@needs_harfbuzz
def test_devanagari_puts_the_short_i_first_and_joins_its_conjuncts():
    assert glyphs("कि")[1:] == ["क"]
    assert len(glyphs("क्ष")) == 1


@needs_harfbuzz
def test_arabic_is_joined_and_runs_from_the_right():
    final, initial = "\N{ARABIC LETTER BEH FINAL FORM}", "\N{ARABIC LETTER HAH INITIAL FORM}"
    assert glyphs("حب") == [final, initial]
    assert [run.text for run in runs("حب 12") if run.text != " "] == ["12", "حب"]


@given(st.text("aאب1٢ +,%!()[]", max_size=14))
def test_mixed_directions_are_ordered_as_another_implementation_orders_them(text):
    bidi, text = pytest.importorskip("bidi"), text.strip()
    _, levels = levels_of(text)
    ordered = left_to_right(range(len(text)), levels.__getitem__)
    assert "".join(text[place] for place in ordered) == bidi.get_display(text)


def test_a_letter_that_chinese_shares_is_japanese_for_a_japanese_reader():
    assert runs("花火", "en")[0].font.name == "chinese-simplified"
    assert runs("花火", "ja")[0].font.name == "japanese"


def test_japanese_wraps_without_spaces_and_keeps_its_punctuation_with_its_words():
    assert lines("赤は一。青「二」", 3) == ["赤は", "一。青", "「二」"]


@needs_harfbuzz
@pytest.mark.parametrize("word", ["W" * 40, "ห้ามเล่น" * 9, "क्षत्रिय" * 9])
def test_a_word_longer_than_a_line_is_cut_between_syllables(word):
    cut = lines(word, 7)
    assert "".join(cut) == word
    assert all(width_of(line) <= 7.1 for line in Paragraph("", word, "en").lines(7))
    assert not [line for line in cut if re.search("^[้าि]|[เ्]$", line)]


@needs_harfbuzz
@pytest.mark.parametrize("tag", tags())
def test_every_sentence_of_a_language_can_be_printed(tag):
    printed = re.compile(r"print|how|colour|question|setting|the-lesson|title|house-rules")
    said = [it for key, it in language_for(tag).sentences.items() if printed.match(key)]
    assert not Paragraph("", " ".join(" ".join(it) for it in said), tag).lacks_letters


@needs_harfbuzz
@pytest.mark.parametrize("tag", tags())
def test_each_language_has_its_rules_on_one_page_and_its_words_within_the_tokens(tag):
    language, pdf = language_for(tag), printout(Variant(), "letter", tag)
    document = pypdfium2.PdfDocument(pdf)
    assert f"/Lang ({tag})".encode() in pdf
    assert document.get_metadata_value("Title") == TITLE.say(language)
    rules, mat, _, _ = document
    assert "3." in text_of(rules)  # The last question.
    drawn = [(it.type, it.get_bounds()) for it in mat.get_objects()]
    shapes = [place for place, (kind, _) in enumerate(drawn) if kind == SHAPE]
    tokens = drawn[shapes[-7] :]  # Each circle, and then its word.
    assert len(tokens) >= 2 * 7
    for kind, (left, _, right, _) in tokens:
        if kind == SHAPE:
            inside = left + MM, right - MM
        else:
            assert inside[0] < left <= right < inside[1]


@needs_harfbuzz
def test_the_longest_texts_stay_inside_the_margins_and_none_is_lost():
    long = [(it * 280)[:270] + " FIN" for it in ["W", "花火。", "שלום ", "ดอกไม้", "कि "]]
    variant = Variant(read_rules({}, "classic"), long[0], tuple(long * 2), tuple(long))
    pages = [it for it in pages_of(variant, "letter", "de") if "Bauza" in text_of(it)]
    assert " ".join(map(text_of, pages)).count("FIN") == 16
    for page in pages:
        for left, bottom, right, top in (it.get_bounds() for it in page.get_objects()):
            assert 16 * MM < left <= right < page.get_width() - 16 * MM
            assert 10 * MM < bottom <= top < page.get_height() - 14 * MM


@needs_harfbuzz
@pytest.mark.parametrize("title", ["Feux d'été <b>", "花火大会", "क्षत्रिय की किताब", "ดอกไม้ไฟ"])
def test_a_title_can_be_copied_from_the_page(title):
    assert text_of(pages_of(Variant(title=title))[0]).splitlines()[0] == title


def test_a_letter_that_no_font_has_is_marked_and_room_is_left_to_write_it():
    text = text_of(pages_of(Variant(Rules(), "Runes: ᚠᚢ", ("𝐖𝐡𝐲?",)))[0])  # noqa: RUF001
    assert text.splitlines()[:2] == ["Runes: ��", str(Message("print.write-it-here"))]
    assert (text.count("cannot print"), "1. Why?" in text) == (1, True)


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
