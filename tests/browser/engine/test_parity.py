"""The predictor gives the same answers under Pyodide as in native Python."""

import json

import pytest

from py_model import Predictor
from tests.bridge.fuzz import calls
from tests.browser.engine.driver import Engine, Refused

PASSAGES = [
    "Thank you for the lovely card. I hope you're feeling better, and we can meet on Tuesday.",
    "Dear Dr. Okafor,\nI need to chnage my apointment becuase the bus doesn’t run that early.",
    'She said "THANKS" to my mother-in-law in New York, e.g. at 10:45 👍🏽 see you tomorrow',
    "Zorvik fed the cat. Later Zorvik wrote to ann@example.org about https://example.org/a #news",
    "A naïve café in İstanbul, cafe\u0301 on the Straße, मेरी किताब, \u200fשלום and 𝔣ancy words",
]
TEXTS = [passage[:end] for passage in PASSAGES for end in range(len(passage) + 1)]
TEXTS += [" ".join(PASSAGES * 10) + ending for ending in (" ", " Zor", " " + "a" * 3000)]

ASK = """async ({ texts, learned }) => {
    const { engine } = await import("./engine/client.js");
    await engine.call("learn", learned);
    const explain = (text) => engine.call("ask", "explore.explain", [text, 10]);
    const answers = await Promise.all(texts.map(explain));
    return answers.map(({ suggestions }) => suggestions);
}"""


@pytest.mark.parametrize("learned", ["", "\n".join(PASSAGES * 3)], ids=["new", "after learning"])
def test_the_browser_agrees_with_native_python(new_context, host, learned):
    page = new_context(service_workers="block").new_page()
    page.goto(host.url)
    answers = page.evaluate(ASK, {"texts": TEXTS, "learned": learned})

    predictor = Predictor.load()
    predictor.learn(learned)
    assert sum(map(bool, answers)) > 300
    for text, answer in zip(TEXTS, answers, strict=True):
        native = [
            (found.word, found.replaces, pytest.approx(found.probability), list(found.context))
            for found in predictor.suggest(text, 10)
        ]
        assert [tuple(found.values())[:4] for found in answer] == native, text


FUZZ = """async (calls) => {
    const faults = [];
    for (const [name, args, bytes] of JSON.parse(calls)) {
        // A field may cut its text in the middle of an emoji.
        if (args[0].typed === 0) args[0].before += "\\ud83d";
        if (args[0].before) args[0].before = `\\udc4d${args[0].before}`;
        await engine.call("ask", name, args, bytes ? new Uint8Array(bytes) : undefined).catch(
            ({ code }) => (code && code !== "own-fault") || faults.push([name, args]),
        );
    }
    return faults;
}"""


def test_odd_calls_never_stop_the_engine(page, host):
    engine = Engine(page, host.url)
    assert page.evaluate(FUZZ, json.dumps(calls(seed=1, count=300), default=list)) == []
    with pytest.raises(Refused, match="own-fault"):
        engine.call("ask", "field.offer", [None])
    assert engine.words("See you tomorr")[0] == "tomorrow"
