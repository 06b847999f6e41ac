import pytest

from py_model import ForewordError
from py_model.evaluation import Typo, read_typos, repair_typos, slips_in


def test_the_offer_must_replace_the_misspelling():
    offers = [("", "the"), ("teh", "ten"), ("teh", "The")]
    figures = repair_typos(lambda text, k: offers, [Typo("in ", "teh", "the")]).figures()
    assert (figures["top1"].value, figures["top3"].value) == (0, 100)


def test_rows_keep_the_space_before_the_misspelling(tmp_path):
    (tmp_path / "typos.tsv").write_bytes(b"\xef\xbb\xbfin \tteh\tthe\r\n\r\n\twich\twhich\r\n")
    assert read_typos(tmp_path / "typos.tsv") == [("in ", "teh", "the"), ("", "wich", "which")]


def test_a_bad_row_is_located(tmp_path):
    (tmp_path / "typos.tsv").write_text("in \tteh\tthe\nteh,the\n")
    with pytest.raises(ForewordError, match=r"typos\.tsv, line 2"):
        read_typos(tmp_path / "typos.tsv")


def test_slips_are_of_four_kinds_in_long_words_and_repeatable():
    lines = ["the quality"] * 300
    slips = list(slips_in(lines))
    assert {(slip.before, slip.intended) for slip in slips} == {("the ", "quality")}
    assert {slip.typed for slip in slips} > {"wuali", "wqual", "uqali", "ualit"}
    assert slips == list(slips_in(lines))


@pytest.mark.parametrize(
    ("rows", "before"),
    [
        ("before\tmisspelling\tintended word\nin \tteh\tthe\n", "in "),
        ("Context\tTypo\tCorrection\t\nin \tteh\tthe\t\n", "in "),
        ("in\tteh \t the\n", "in "),
        ('"Hello," she said in \tteh\tthe\n', '"Hello," she said in '),
        ('"In \tteh\tthe\n', '"In '),
        ('"""Hello,"" she said in "\t"teh"\t"the"\n', '"Hello," she said in '),
    ],
)
def test_rows_are_read_as_people_and_spreadsheets_write_them(tmp_path, rows, before):
    (tmp_path / "typos.tsv").write_text(rows + 'a \twrod\tword\nsay "\thelo\thello\n')
    assert read_typos(tmp_path / "typos.tsv") == [
        (before, "teh", "the"),
        ("a ", "wrod", "word"),
        ('say "', "helo", "hello"),
    ]


def test_a_first_row_that_only_resembles_a_heading_is_kept(tmp_path):
    (tmp_path / "typos.tsv").write_text("it is \tincorrectt\tincorrect\n")
    assert read_typos(tmp_path / "typos.tsv") == [Typo("it is ", "incorrectt", "incorrect")]
