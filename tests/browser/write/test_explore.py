"""The Explore panel shows what Python holds."""

import pytest
from playwright.sync_api import expect

from py_model import Predictor

CELLS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.innerText))"


@pytest.fixture(scope="module")
def predictor():
    return Predictor.load()


def cells(writer, chart):
    return writer.page.locator(f"{chart} tbody tr").evaluate_all(CELLS)


def explore(writer, text, expected):
    writer.open("explore")
    writer.page.get_by_label("Type a phrase").fill(text)
    words = writer.page.locator("#explore-top tbody th span > bdi")
    expect(words).to_have_text([suggestion.word for suggestion in expected])
    return words


def test_the_top_ten_are_as_python_ranks_them(writer, predictor):
    expected = predictor.suggest("thank you for ", 10)
    explore(writer, "thank you for ", expected)
    for (label, figure), suggestion in zip(cells(writer, "#explore-top"), expected, strict=True):
        assert float(figure.rstrip("%")) == pytest.approx(100 * suggestion.probability, rel=0.05)
        assert label.partition("\nafter ")[2] == " ".join(suggestion.context)
    expect(writer.page.locator("#explore-remarks")).not_to_contain_text("typed letters")


def test_on_a_phone_long_words_stay_whole_and_their_order_is_explained(phone, predictor):
    words = explore(phone, "internat", predictor.suggest("internat", 10))
    assert set(words.evaluate_all("all => all.map((word) => word.getClientRects().length)")) == {1}
    expect(phone.page.locator("#explore-remarks")).to_contain_text("the chance of that slip")


def test_the_charts_show_what_the_model_records(writer, predictor):
    about = predictor.about
    writer.open("explore")
    for order, ngrams in enumerate(about["commonest"], 1):
        writer.page.locator("[name=order]").nth(order - 1).check()
        shown = cells(writer, "#explore-commonest")
        assert shown == [[ngram["text"], f"{ngram['count']:,}"] for ngram in ngrams[:12]]
        cloud = writer.page.get_by_role("img", name="Word cloud")
        assert f"first: {ngrams[0]['text']}, " in cloud.get_attribute("aria-label")

    curve = writer.page.get_by_role("img", name="Coverage curve").get_attribute("aria-label")
    for share in 0.5, 0.9:
        words = next(point["words"] for point in about["coverage"] if point["share"] >= share)
        assert f"{words:,} make up {share:.0%}" in curve
    rows = [row[2] for row in cells(writer, "#explore-storage")]
    assert rows == [f"{order['rows']:,}" for order in about["orders"]]
    expect(writer.page.locator("#explore")).not_to_contain_text("text that was added")


def test_a_model_with_a_base_says_which_text_was_counted(writer, predictor):
    about = predictor.about | {"options": {"base": "Shipped English"}}
    note = writer.page.evaluate(
        """async (about) => {
            const { commonestSection } = await import("./app/explore/commonest.js");
            return commonestSection(about).textContent;
        }""",
        about,
    )
    assert "only the text that was added" in note


def test_the_two_sources_of_a_probability_stand_side_by_side(writer):
    row = {"word": "mat", "replaces": "", "context": [], "probability": 0.3}
    writer.open("explore")
    phrase = writer.page.get_by_label("Type a phrase")
    phrase.wait_for()
    writer.page.evaluate(
        """async (row) => {
            const { engine } = await import("./engine/client.js");
            engine.call = async () => {
                delete engine.call;
                return { suggestions: [row], milliseconds: 1 };
            };
            const phrase = document.getElementById("explore-phrase");
            phrase.value = "on the ";
            phrase.dispatchEvent(new Event("input"));
        }""",
        row | {"tables": 0.02, "neural": 0.37},
    )
    chart = writer.page.locator("#explore-top")
    expect(chart.locator("thead th")).to_have_text(
        ["Word", "Probability", "Tables", "Neural model"]
    )
    assert cells(writer, "#explore-top") == [["mat", "30%", "2%", "37%"]]
