"""Whatever keys are chosen, in whatever order, the user can still answer and still type."""

import random

from tests.browser.talk.talker import Finger

# Each number chooses one of the keys that work, but never a letter, which leads nowhere new.
WANDER = """async (numbers) => {
    const { choose, isUsable } = await import("./access/keys.js");
    const keys = (selector) => [...document.querySelectorAll(selector)].filter(isUsable);
    const trail = [];
    for (const number of numbers) {
        const inScreen = keys("#screen .key:not(.character, [data-by-hand])");
        const among = number < 0.8 && inScreen.length ? inScreen : keys("#fixed .key");
        const key = among[Math.floor(((number * 1000) % 1) * among.length)];
        // Another language would be a download.
        if (key.textContent === "Language") continue;
        trail.push(key.textContent);
        choose(key);
        await Promise.resolve();
        const { method } = document.querySelector("#talk").dataset;
        const lit = document.querySelectorAll("[data-scan]").length;
        const canAnswer = keys(".answer").length === 3 || keys("#rest[aria-pressed=true]").length;
        if (!canAnswer || lit !== Number(method.includes("switch"))) return trail.slice(-8);
    }
    if (keys("#rest[aria-pressed=true]").length) choose(document.querySelector("#rest"));
    return [];
}"""


def test_random_choices_strand_nobody(talker):
    talker.reset(method="one-switch")
    chance = random.Random(0)
    assert talker.page.evaluate(WANDER, [chance.random() for _ in range(400)]) == []

    talker.reset()
    finger = Finger(talker)
    finger.spell("ok")
    finger.choose("Speak")
    assert talker.spoken() == ["ok"]
