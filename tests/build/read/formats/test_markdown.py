import pytest

from py_model.build.read.formats import markdown
from py_model.errors import BuildError

NOTE = """\
---
title: Never read
---
# A *fine* day

We took the [early train](https://example.org/times)
and ran `late` anyway. ![a photo](photo.png)

```python
never_read()
```

- Bread &amp; **butter**
- <b>Tea</b>

> Mind the gap

| Town | Weather |
|---|---|
| Oban | wet |

<!-- never read -->
"""


def test_only_the_prose_is_read(write, read):
    assert [line.strip() for line in read(write("note.md", NOTE))] == [
        "A fine day",
        "We took the early train and ran late anyway.",
        "Bread & butter",
        "Tea",
        "Mind the gap",
        *["Town", "Weather", "Oban", "wet"],
    ]


def test_text_between_two_rules_is_not_front_matter(write, read):
    assert read(write("note.md", "---\n\nKeep this.\n\n---\n")) == ["Keep this."]


def test_line_breaks_can_be_kept(write, read):
    assert read(write("list.md", "call Ann\nbuy milk"), wrapped=False) == ["call Ann", "buy milk"]


def test_a_file_too_long_to_parse_is_refused(write, read, monkeypatch):
    monkeypatch.setattr(markdown, "LONGEST", 10)
    with pytest.raises(BuildError, match=r"note\.md is longer than .* rename it to \.txt"):
        read(write("note.md", NOTE))


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("> [!warning]\n> Mind the gap", ["Mind the gap"]),
        ("> [!tip]- A title\n> and more", ["A title", "and more"]),
        ("- [x] call Ann\n- [ ] buy milk", ["call Ann", "buy milk"]),
        ("Keep %%not\n\nthis%% that", ["Keep that"]),
        ("So $$e^x$$ and $y_1$ grow\n\n$$\n\\frac{a}{b}\n$$", ["So and grow"]),
        ("It is $5 or $6, so $$ to me.\n\nReal $$ indeed", None),
        ("```\n%% a\n```\nKeep\n\n%% b %%", ["Keep"]),
        ("See [[Trip|the plan]], ==[[Oban#Pier]]==[^1] ![[a.png]]", ["See the plan, Oban"]),
        ("Tea[^a]\n\n[^a]: Green.", ["Tea", "Green."]),
        ("The passen-\ngers left", ["The passengers left"]),
    ],
)
def test_what_note_taking_programs_add(write, read, note, expected):
    assert read(write("note.md", note)) == (expected or note.split("\n\n"))
