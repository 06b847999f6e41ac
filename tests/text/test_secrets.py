import pytest

from py_model.text.language import Language
from py_model.text.secrets import conceal, looks_secret

COMMON = {"my", "is", "the", "for", "work", "and", "then", "it", "was", "use", "now"}
SECRET = """
    zqXvbnRt% ILoveMyCat!! $ecretWord kJHgfdSA wkfj-xnqp-Rtzb Plum7!harbor hunter22 pa$$word
    FluffyKins! kjhgfdsa abqe-tuzx-Pomk (ann@example.org) https://example.org/a 4111111111111111
"""
ORDINARY = """
    Thandeka, McDonald's iPhone PDFs strengths screenplay Angstschweiß beantwoorden mother-in-law
    **important** 10-year-old 10:30am 2024-03-01 1999-2003 $1,250.00 R2D2 Really?! किताबें
"""


def concealed(text):
    return conceal(text, Language("en"), COMMON.__contains__, "*")


@pytest.mark.parametrize("chunk", SECRET.split())
def test_a_secret_shows_in_its_shape(chunk):
    assert looks_secret(chunk)


@pytest.mark.parametrize("chunk", ORDINARY.split())
def test_ordinary_writing_does_not(chunk):
    assert not looks_secret(chunk)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("my password is sunshine.", "my password is *."),
        ("the Pass word for work is Fluffykins and then", "the Pass word for work is * and then"),
        ("PIN:\n4821", "PIN:\n*"),
        ("password=tiger", "*"),
        ("use 4111 1111 1111 1111 now", "use * now"),
        ("Thandeka is spinning at 10", "Thandeka is spinning at 10"),
        (f"my pin {'it was ' * 12}Thandeka", f"my pin {'it was ' * 12}Thandeka"),
    ],
)
def test_a_cue_or_a_long_number_marks_a_secret(text, left):
    assert concealed(text) == left
