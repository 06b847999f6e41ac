"""The page's Python reads every kind of file, with the readers that it fetches when asked."""

from py_model.bridge import files
from tests.build.read.samples import every_format, mail

READ = """async (chosen) => {
    const { engine } = await import("./engine/client.js");
    const replies = [];
    for (const [name, bytes, options] of chosen) {
        const reply = engine.call("readFile", new File([new Uint8Array(bytes)], name), options);
        replies.push(await reply.catch((error) => error.code || error.message));
    }
    return replies;
}"""


def test_the_browser_reads_files_as_native_python_does(writer):
    samples = every_format(["Élise’s café is open today.", "Come in and sit down!"])
    chosen = [(name, data, {"field": "text"}) for name, data in samples.items()]
    old = "Le café est ouvert".encode("cp1252")
    chosen += [
        ("old.txt", old, {"encoding": "cp1252"}),
        ("wide.txt", "Le café est ouvert".encode("utf-16"), {}),
        ("russian.eml", bytes(mail("Привет всем", charset="koi8-r")), {}),
        ("japanese.eml", bytes(mail("こんにちは", charset="iso-2022-jp")), {}),
    ]
    expected = [files.read(None, data, name, options) for name, data, options in chosen]
    asked = [[name, list(data), options] for name, data, options in [*chosen, ("a.txt", old, {})]]
    assert writer.page.evaluate(READ, asked) == [*expected, "file-encoding"]
