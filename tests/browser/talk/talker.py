"""Drives Talk as a user would, by one access method, on a clock that only the test moves."""

from pathlib import Path

from playwright.sync_api import expect

from scripts.driving.waiting import until

DEVICES = Path(__file__).with_name("devices.js")
STEP, FIRST_STEP, DWELL = 1000, 1500, 1000  # the default timings, in milliseconds

RESET = """async (chosen) => {
    const from = (path) => import(`./${path}.js`);
    const { engine } = await from("engine/client");
    const shared = await from("app/shared/settings");
    const { DEFAULTS, preferences } = await from("app/talk/preferences");
    const { screens } = await from("app/talk/screens");
    const { message } = await from("app/talk/message");
    (await from("app/shared/speech")).stopSpeaking();
    (await from("app/talk/history")).history.erase();
    const { starterPhrases } = await from("app/talk/starter-phrases");
    (await from("app/talk/phrasebook")).phrasebook.save(starterPhrases());
    screens.home();
    message.set("");
    message.forgetTurns();
    const { language } = shared.settings.current;
    shared.settings.change({ ...shared.DEFAULTS, language, voiceAccepted: true });
    await engine.call("eraseWords");
    preferences.kept.change({ ...DEFAULTS, method: "touch" });
    preferences.kept.change(chosen);
    screens.home();
    Object.assign(devices, { spoken: [], endless: false, cancelled: 0, notes: 0 });
}"""
OFFERS = """() => {
    const row = document.querySelector("#suggestions[aria-busy=false]");
    const keys = row ? [...row.querySelectorAll(":enabled")] : [];
    return row && [document.querySelector("#message").value, keys.map((key) => key.textContent)];
}"""

# How many steps the highlight is from a key or its row, and whether a press there chooses the key.
AHEAD = """(key) => {
    const keysIn = (row) => [...row.querySelectorAll(".key:enabled:not([data-by-hand])")];
    const lit = document.querySelector("[data-scan]");
    const row = key.closest(".row");
    if (lit.matches(".key")) return [keysIn(row).indexOf(key) - keysIn(row).indexOf(lit), true];
    const rows = [...document.querySelectorAll(".row")].filter((each) => keysIn(each).length);
    return [rows.indexOf(row) - rows.indexOf(lit), keysIn(row).length === 1];
}"""


class Talker:
    """The page, and what has been heard from it."""

    def __init__(self, context, url):
        context.add_init_script(path=DEVICES)
        context.clock.install(time=0)
        context.clock.pause_at(60)
        self.page = context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(f"{url}talk.html")
        self.message = self.page.locator("#message")
        self.status = self.page.locator("#status")
        self.title = self.page.locator("#screen h2")
        self.lit = self.page.locator("[data-scan]")

    def wait_for_python(self):
        self.page.evaluate(
            """async () => {
                const { engine } = await import("./engine/client.js");
                await engine.settled;
                await engine.call("ask", "talk.before_secrets", [""]);
            }"""
        )

    def reset(self, **preferences):
        """With no message, history or words, and these preferences on top of touch."""
        self.page.mouse.move(0, 0)
        self.page.evaluate(RESET, preferences)
        self.wait_for_python()
        self.wait(STEP)
        self.page.evaluate("import('./app/talk/screens.js').then(({ screens }) => screens.home())")

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def key(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def letter(self, character):
        name = "space" if character == " " else character.lower()
        return self.page.locator(f'[data-key="{name}"]')

    def offers(self):
        """The message, and the words and phrase on offer once they are up to date."""
        expect(self.page.locator("#suggestions")).to_have_attribute("aria-busy", "false")
        return self.page.evaluate(OFFERS) or self.offers()

    def device(self, name):
        return self.page.evaluate("name => devices[name]", name)

    def spoken(self):
        return [utterance["text"] for utterance in self.device("spoken")]

    def stored(self):
        """All that is in Web Storage once the page has been hidden."""
        self.wait_for_python()
        self.page.evaluate("dispatchEvent(new Event('pagehide'))")
        return self.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


class User:
    """Someone with one way of choosing a key."""

    def __init__(self, talker):
        self.talker, self.page = talker, talker.page
        self.selections = 0

    def choose(self, *keys):
        for key in keys:
            self.select(self.talker.key(key) if isinstance(key, str) else key)
            self.selections += 1

    def spell(self, text):
        self.choose(*map(self.talker.letter, text))

    def say(self, sentence):
        """Type a sentence, with every pick that helps, and speak it."""
        while True:
            typed, offers = self.talker.offers()
            if typed.strip().lower() == sentence.lower():
                break
            done = typed if sentence.lower().startswith(typed.lower()) else typed.rstrip()
            assert sentence.lower().startswith(done.lower()), typed
            if right := [offer for offer in offers if completes(offer, done, sentence)]:
                offer = max(right, key=len)
                self.choose(self.page.locator("#suggestions :enabled").nth(offers.index(offer)))
            else:
                self.spell(sentence[len(done)])
        self.choose("Speak")
        self.talker.wait_for_python()


def completes(offer, typed, sentence):
    start = typed.rfind(" ") + 1
    end = start + len(offer)
    whole = not sentence[end : end + 1].isalpha() and sentence[end : end + 1] != "'"
    return end > len(typed) and whole and sentence[start:end].lower() == offer.lower()


def centre(key):
    # A screen that is drawn again has new keys, and one that is on its way out has no box.
    box = until(key.bounding_box)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger(User):
    def select(self, key):
        self.page.mouse.click(*centre(key))
        self.talker.wait(300)


class Gaze(User):
    """Never clicks."""

    def select(self, key):
        place = centre(key)
        self.page.mouse.move(0, 0)
        self.page.mouse.move(*place)
        self.talker.wait(DWELL + 50)


class OneSwitch(User):
    """Has one key, and waits for the highlight."""

    steps = 0
    step, first_step = STEP, FIRST_STEP

    def select(self, key):
        for _ in range(2):  # the row, and then the key
            ahead, chooses = key.evaluate(AHEAD)
            self.move(ahead)
            assert key.evaluate(AHEAD)[0] == 0
            self.press()
            self.steps += ahead + 1
            if chooses:
                return

    def move(self, steps):
        if steps:
            self.talker.wait(self.first_step + self.step * (steps - 1))

    def press(self):
        self.page.keyboard.press("Space")


class TwoSwitches(OneSwitch):
    """Has two keys, and the clock never moves."""

    moves, chooses = "Space", "Enter"

    def move(self, steps):
        for _ in range(steps):
            self.page.keyboard.press(self.moves)

    def press(self):
        self.page.keyboard.press(self.chooses)
