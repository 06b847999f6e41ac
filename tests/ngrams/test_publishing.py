from pathlib import Path

from py_model import Predictor
from py_model.ngrams import modelfile
from py_model.ngrams.publishing import may_reveal_text, without_file_names

RELEASED = (Path(__file__).parent / "fixtures" / "model-1.msgpack").read_bytes()


def test_an_old_model_loses_its_file_names_and_is_still_known_to_be_old():
    contents = modelfile.read(RELEASED, "old")
    contents["about"]["sources"][0]["name"] = "affairs/Quillon.txt"
    contents["about"]["options"]["sample"] = "*Quillon=0.5"
    published = without_file_names(modelfile.write(contents, version=1), "old")
    assert b"Quillon" not in published
    assert may_reveal_text(published, "old")
    assert Predictor.from_bytes(published).suggest("salt and ")[0].word == "pepper"


def test_a_new_model_is_published_as_it_is(build_file):
    data = build_file("salt and pepper\n", labels={"*": "Recipes"}).read_bytes()
    assert not may_reveal_text(data, "new")
    assert without_file_names(data, "new") == data
