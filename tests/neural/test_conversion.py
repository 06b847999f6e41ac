import json
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_model.errors import NeuralError
from py_model.neural.native.files import open_natively, site_files
from py_model.neural.native.runner import Runner
from py_model.neural.passes import LONGEST_PASS, plan
from tests.neural.reference import next_token_probabilities
from tests.neural.tiny import CONFIG, tiny_weights

WEIGHTS = tiny_weights()
TRUNK = tuple(range(5, 500, 7))
texts = st.builds(
    lambda shared, more: (*TRUNK[:shared], *more),
    st.sampled_from([0, 3, 60, 71]),
    st.lists(st.integers(1, 3), min_size=1, max_size=3),
)


@pytest.fixture(scope="module", params=["native", "page"])
def runner(request, tiny, tables_of):
    if request.param == "native":
        return open_natively(tiny)[1]
    return Runner(site_files(tiny, tables_of("one two three\n" * 3))["model.onnx"])


@settings(max_examples=15)
@given(st.lists(st.lists(texts, min_size=1, max_size=4, unique=True), min_size=1, max_size=3))
def test_cached_and_branching_passes_agree_with_the_reference(runner, rounds):
    trunk = ()
    for wanted in rounds:
        while wanted:
            run, answers, trunk = plan(trunk, wanted)
            assert len(run.tokens) <= LONGEST_PASS
            for text, found in zip(answers, runner(run), strict=True):
                expected = next_token_probabilities(WEIGHTS, CONFIG, text)[-1]
                assert np.sum(expected * np.log(expected / found)) < 0.01
            wanted = [text for text in wanted if text not in answers]


def test_the_likely_picks_share_one_pass_and_no_cached_token_is_run_again():
    run, answers, _ = plan(TRUNK, [(*TRUNK, 1), (*TRUNK, 2, 3), (*TRUNK, 4)])
    assert (run.keep, run.tokens, len(answers)) == (len(TRUNK), [1, 2, 3, 4], 3)


@pytest.mark.parametrize(
    ("file", "contents", "message"),
    [
        ("model.safetensors", None, "has no model.safetensors"),
        ("model.safetensors", "cut off", "damaged"),
        ("config.json", "[", "damaged"),
        ("config.json", json.dumps(CONFIG | {"num_attention_heads": 8}), "damaged"),
        ("tokenizer.json", "{}", "damaged"),
        ("config.json", json.dumps(CONFIG | {"model_type": "gpt2"}), "Llama architecture"),
    ],
)
def test_a_folder_that_cannot_be_used_is_explained(tiny, tmp_path, file, contents, message):
    folder = shutil.copytree(tiny, tmp_path / "mine")
    (folder / file).unlink()
    if contents:
        (folder / file).write_text(contents)
    with pytest.raises(NeuralError, match=f"^mine .*{message}"):
        open_natively(folder)


def test_a_name_that_is_neither_a_folder_nor_on_the_hub_is_explained():
    with pytest.raises(NeuralError, match="is not a folder"):
        open_natively("./no/such/folder")
