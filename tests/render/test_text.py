import pytest

from game.render.fonts import carets_in, has_letter, runs_of, width_of
from game.render.text import lettering

NAMES = [
    "민수", "さくら", "小龙", "龍", "Łukasz", "ｶﾝﾌｰ",
    "Nguyễn", "Ελένη", "Жора", "ნინო", "محمد", "דוד",
]  # fmt: skip


@pytest.mark.parametrize("style", ["body", "bold", "display"])
def test_any_two_names_are_set_in_fonts_that_have_their_letters(style):
    for first in NAMES:
        for second in NAMES:
            runs = runs_of(f"{first}{second} v {first}", style)
            assert sorted("".join(run.text for run in runs)) == sorted(f"{first}{second} v {first}")
            assert all(has_letter(face, letter) for face, text, _ in runs for letter in text.replace(" ", ""))


def test_a_font_is_known_to_lack_a_letter():
    (latin,), (korean,) = runs_of("a", "body"), runs_of("민", "body")
    assert not has_letter(latin.face, "민")
    assert not has_letter(korean.face, "ד")


def test_a_leftward_name_keeps_its_own_order_inside_a_rightward_sentence():
    assert [run.text for run in runs_of("So דוד לוי beat 민수!", "body")] == [
        "So ", "לוי", " ", "דוד", " beat ", "민수", "!"
    ]  # fmt: skip


@pytest.mark.parametrize("scale", [0.625, 1.067, 3])
@pytest.mark.parametrize("text", ["Click to pat, drag to lift", " v ".join(NAMES), "\u0301", "\u200b", ""])
def test_text_is_painted_as_wide_as_it_was_measured(text, scale):
    picture = lettering(text, 16, style="bold")
    assert picture.paint(scale).width == pytest.approx(picture.width * scale, abs=2 + scale)


@pytest.mark.parametrize("text", ["a few short words " * 9, "/a/long/path" * 20, "小龙" * 60])
def test_text_fits_or_wraps_within_its_width(text):
    line, wrapped = lettering(text, 20, fit=300), lettering(text, 20, wrap=300)
    assert 250 < line.width <= 300
    assert wrapped.width <= 300
    assert wrapped.height / lettering("a", 20).height >= width_of(text.replace(" ", ""), 20, "body") / 300


def test_a_caret_goes_leftward_through_a_leftward_word_and_rightward_elsewhere():
    carets = carets_in("Al דוד 민수", 20, "bold")
    assert sorted(range(10), key=carets.__getitem__) == [0, 1, 2, 3, 6, 5, 4, 7, 8, 9]
    assert (carets[0], carets[-1]) == (0, width_of("Al דוד 민수", 20, "bold"))
    assert carets_in("", 20, "bold") == [0]
