"""The file that `npm pack` writes, installed into a new Vite and React project."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[3]
APP = Path(__file__).parent / "app"
VITE = ["node", "node_modules/vite/bin/vite.js"]
TYPED = """
import { attach, suggest, type Suggestion } from "foreword";

attach(document.body, { language: "es", onError: ({ code }) => code.length }).detach();
export const found: Suggestion[] = await suggest("See you", { count: 3 });
// @ts-expect-error
attach(document.body, { display: "sideways" });
"""


def run(*command, cwd):
    program, *arguments = command
    done = subprocess.run(
        [shutil.which(program), *arguments], cwd=cwd, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tarball(site, tmp_path_factory):
    """Packed as `prepack` would, but around the site that the tests already have."""
    checkout = tmp_path_factory.mktemp("checkout")
    shutil.copy(ROOT / "package.json", checkout)
    shutil.copytree(site, checkout / "build/npm/site")
    run("node", ROOT / "scripts/package.js", "build/npm", cwd=checkout)
    run("npm", "pack", "--ignore-scripts", cwd=checkout)
    return next(checkout.glob("*.tgz"))


@pytest.fixture(scope="module")
def project(tarball, tmp_path_factory):
    project = shutil.copytree(APP, tmp_path_factory.mktemp("project") / "app")
    (project / "package.json").write_text(json.dumps({"name": "app", "type": "module"}))
    cache = tmp_path_factory.mktemp("npm-cache")
    run("npm", "install", "--offline", "--no-audit", "--cache", cache, tarball, cwd=project)
    modules = project / "node_modules"
    assert [path.name for path in modules.glob("[!.]*")] == ["foreword"]
    # The checkout has the rest already, which spares a download.
    for name in "vite", "react", "react-dom":
        (modules / name).symlink_to((ROOT / "node_modules" / name).resolve())
    return project


def expect_a_pick(page, url):
    problems = []
    page.on("pageerror", lambda error: problems.append(error.stack))
    page.goto(url)
    page.locator("textarea").press_sequentially("See you tomorr")
    word = page.locator("[aria-busy=false] [data-suggestion=tomorrow]")
    expect(word).to_have_css("cursor", "pointer")
    word.click()
    expect(page.locator("output")).to_have_text("See you tomorrow")
    assert not problems


def test_in_development(project, page):
    command = [*VITE, "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, encoding="utf-8") as vite:
        try:
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in vite.stdout)
            url = next(found[0] for line in plain if (found := re.search(r"http://\S+", line)))
            expect_a_pick(page, url)
        finally:
            vite.terminate()


def test_in_a_production_build_under_a_sub_path(project, page, serve):
    run(*VITE, "build", "--base", "/shop/", cwd=project)
    expect_a_pick(page, serve({"/shop/": project / "dist"}).url)


def test_it_has_types(project):
    (project / "typed.ts").write_text(TYPED)
    compiler = ROOT / "node_modules/typescript/bin/tsc"
    run("node", compiler, "--noEmit", "--strict", "--module", "nodenext", "typed.ts", cwd=project)


def test_a_server_that_renders_pages_can_import_it(project):
    script = "console.log(Object.keys(await import('foreword')).join())"
    assert run("node", "--input-type=module", "-e", script, cwd=project).strip() == "attach,suggest"
