"""Runs axe-core in a page."""

from tests.browser.writer import NODE_MODULES

RUN = """async () => {
    const { violations } = await axe.run({ rules: { "target-size": { enabled: true } } });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""


def violations(page):
    """What axe finds with all its default rules, and WCAG 2.2's on target size."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    return page.evaluate(RUN)
