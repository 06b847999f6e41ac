"""Nothing leaves the device."""

import pytest
from playwright.sync_api import expect

from tests.browser.visiting import expect_suggestions, save_for_offline


def watch_requests(context):
    """The address of each request from now on, by pages and workers of any kind."""
    urls = []
    context.on("request", lambda request: urls.append(request.url))
    return urls


def test_no_request_goes_to_another_origin(context, page, host):
    urls = watch_requests(context)
    save_for_offline(page, host.url)
    expect_suggestions(page)
    page.get_by_role("button", name="My words").first.click()
    for panel in ("settings", "explore", "help"):
        page.locator(f"#panels [data-panel={panel}]").click()
        expect(page.locator(f"#{panel} h2").first).to_be_visible()

    assert f"{host.url}model.msgpack" in urls, "the worker's requests went unseen"
    # A blob is the page's own memory, and is never sent anywhere.
    assert [url for url in urls if not url.startswith((host.url, f"blob:{host.origin}/"))] == []


def test_no_request_at_all_is_made_while_typing(new_context, host):
    context = new_context(service_workers="block")  # So that none could be answered unseen.
    page = context.new_page()
    page.goto(host.url)
    expect_suggestions(page)
    page.wait_for_load_state("networkidle")
    urls = watch_requests(context)
    host.requests.clear()

    page.keyboard.type("at the clinci.\nDear Zorvik, thank you for the lov", delay=10)
    page.locator("[aria-busy=false] [data-suggestion=lovely]").click()
    page.evaluate("import('./engine/client.js').then(m => m.engine.call('saveWords'))")
    assert urls == host.requests == []


@pytest.mark.parametrize("name", ["index.html", "example.html"])
def test_the_policy_stops_other_origins_and_inline_scripts(page, host, serve, site, name):
    elsewhere = serve({"/": site})
    page.goto(host.url + name)
    blocked = page.evaluate(
        """(url) => new Promise((resolve) => {
            const directives = [];
            addEventListener("securitypolicyviolation", (event) => {
                if (directives.push(event.effectiveDirective) === 3) resolve(directives);
            });
            fetch(url, { mode: "no-cors" }).catch(() => {});
            new Image().src = url;
            const script = document.createElement("script");
            script.text = "document.title = 'ran'";
            document.head.append(script);
            setTimeout(() => resolve(directives), 10_000);
        })""",
        elsewhere.url,
    )
    assert sorted(blocked) == ["connect-src", "img-src", "script-src-elem"]
    assert elsewhere.requests == []


def test_the_page_and_python_both_run_under_the_policy_as_a_header(page, host):
    """A policy in a meta tag does not bind a worker, so this shows that the worker obeys it too."""
    host.headers["Content-Security-Policy"] = (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
    )
    save_for_offline(page, host.url)
    page.reload()
    expect_suggestions(page)
