"""What a visitor to a hosted site does, and should see."""

from playwright.sync_api import expect


def expect_suggestions(page):
    """Write a new draft, with a word that only the predictor can finish."""
    text = page.locator("#text")
    text.fill("See you tomorr")
    page.locator("[aria-busy=false] [data-suggestion=tomorrow]").click()
    expect(text).to_have_value("See you tomorrow ")


def expect_offline_state(page, state):
    expect(page.locator("#offline")).to_have_attribute("data-state", state)


def save_for_offline(page, url):
    page.goto(url)
    expect_offline_state(page, "ready")
