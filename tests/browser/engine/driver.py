"""Drives a site's engine from a page, with no field in between."""

OPEN = """async (site) => {
    ({ engine: window.engine } = await import(`${site}engine/client.js`));
    window.events = [];
    engine.listen((event) => events.push(event));
}"""
CALL = """([method, args]) => engine.call(method, ...args).then(
    (result) => ({ result }),
    ({ code, message }) => ({ code, message }),
)"""


class Refused(Exception):
    """Its arguments are the code and the message."""


class Engine:
    """The engine of the page that is open, or with `url` that of an empty page of that site."""

    def __init__(self, page, url=None, **options):
        self.page = page
        if url:
            page.goto(f"{url}credits.txt")
        page.evaluate(OPEN, url or page.url.rpartition("/")[0] + "/")
        page.evaluate("(options) => (engine.start(options), engine.settled)", options)

    def __getitem__(self, name):
        return self.page.evaluate("(name) => engine[name]", name)

    def call(self, method, *args):
        reply = self.page.evaluate(CALL, [method, list(args)])
        if "code" in reply:
            raise Refused(reply["code"], reply["message"])
        return reply.get("result")

    def words(self, before, **more):
        """The words offered after a text, or None for a guess that went unanswered."""
        place = {"before": before, "after": "", "typed": 0}
        request = place | {"count": 5, "space": True, "capitals": True} | more
        offers = self.call("offer", request)
        return offers and [offer["word"] for offer in offers]

    def neural(self, *states):
        """Wait for the neural model to reach one of these states, or to stop."""
        ends = [*states, "failed", "memory", "slow"]
        self.page.evaluate(
            """(ends) => new Promise((resolve) => {
                const look = () => ends.includes(engine.neural.state) && resolve();
                engine.listen(look);
                look();
            })""",
            ends,
        )
        status = self["neural"]
        assert status["state"] in states, status
        return status
