"""Word, OpenDocument, e-books, PDF, web pages and subtitles give their text alone."""

import pytest

from py_model.build.read import find_sources, limits
from py_model.errors import BuildError
from tests.build.read.samples import docx, epub, odt, pdf, run, zipped


def test_word_as_it_reads_with_changes_accepted(write, read):
    box = f"<w:txbxContent><w:p>{run('In a box')}</w:p></w:txbxContent>"
    body = f"""
    <w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr>{run("Contents")}</w:p>
    <w:p>{run("We to")}<w:proofErr/>{run("ok the ")}
      <w:del><w:r><w:delText>late</w:delText></w:r></w:del><w:ins>{run("early")}</w:ins>
      <w:moveFrom>{run("moved away")}</w:moveFrom>
      <w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>
      <w:r><w:instrText>HYPERLINK "x"</w:instrText><w:tab/></w:r>
      <w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>
      <m:oMath><m:r><m:t>x</m:t></m:r></m:oMath><w:hyperlink>{run("train.")}</w:hyperlink></w:p>
    <w:tbl><w:tr><w:tc><w:p>{run("Tea &amp; cake")}</w:p></w:tc></w:tr></w:tbl>"""
    parts = {name: f"<w:p>{run(name)}</w:p>" for name in ("comments", "header1", "footnotes")}
    expected = ["In a box", "We took the early train.", "Tea & cake", "footnotes"]
    assert read(write("a.docx", docx(body, **parts))) == expected


def test_open_document_as_it_reads_with_changes_accepted(write, read):
    body = """
    <text:tracked-changes><text:deletion><text:p>late</text:p></text:deletion>
    </text:tracked-changes><text:h>A day out</text:h>
    <text:p>We <text:span>to</text:span>ok<text:s/>the<office:annotation><text:p>Why?</text:p>
    </office:annotation> train<text:note><text:note-citation>1</text:note-citation><text:note-body>
    <text:p>A note</text:p></text:note-body></text:note> home.</text:p>"""
    expected = ["A day out", "A note", "We took the train home."]
    assert read(write("a.odt", odt(body))) == expected


def test_an_e_book_in_reading_order(write, read):
    first = '<h1>One</h1><p>It be<span epub:type="pagebreak">7</span>gan.<sup>1</sup></p>'
    assert read(write("a.epub", epub(first, "<p>It ended.</p>"))) == [
        "One",
        "It began.",
        "It ended.",
    ]


def test_a_pdf_without_its_running_heads(write, read):
    pages = [
        ["The Ferry", "The boat was late, and by the time that it came the passen-", "Page 1"],
        ["The Ferry", "gers had gone to the café.", "Nobody minded.", "Page 2"],
    ]
    assert read(write("a.pdf", pdf(*pages))) == [
        "The boat was late, and by the time that it came the passengers had gone to the café.",
        "Nobody minded.",
    ]


def test_a_web_page(write, read):
    page = """<html><head><meta charset="iso-8859-1"><title>Title</title><script>a<b</script>
    <body><nav><ul><li>Home<li>About</nav><!-- note --><![if !word]><h1>The café</h1>
    <p hidden>No<p>It’s <em>o</em>pen
    daily.<br>Come&nbsp;in!<pre>code()</pre><table><td>Tea<td>Cake</table>Q&A"""
    expected = ["The café", "It’s open daily.", "Come in!", "Tea", "Cake", "Q&A"]
    assert read(write("a.html", page.encode("cp1252"))) == expected


SUBRIP = """1
00:00:01,000 --> 00:00:02,000
{\\an8}<i>We took the
early train</i>

2
00:00:02,000 --> 00:00:03,000
<font color="red">and ran.</font> [door slams]
3
00:00:03,000 --> 00:00:04,000
- ANN: Tea & cake?
- Yes
"""
WEB_VTT = """WEBVTT
Kind: captions

NOTE never read

first cue
00:01.000 --> 00:02.000 align:start
<v Ann>We<00:01.500><c> took</c> the early train

00:02.000 --> 00:03.000
We took the early train
and ran.

00:03.000 --> 00:04.000
(sighs)
Tea &amp; cake?
&gt;&gt; Yes
"""


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.srt", SUBRIP), ("a.vtt", WEB_VTT), ("a.txt", SUBRIP)],
    ids=["SubRip", "WebVTT", "renamed"],
)
def test_subtitles(write, read, name, content):
    assert read(write(name, content)) == ["We took the early train and ran.", "Tea & cake?", "Yes"]


ENCRYPTED = '<e><CipherReference URI="Book/Text/part%200.xhtml"/></e>'
REFUSED = {
    "cut.docx": (docx("")[:-9], "is damaged"),
    "other.docx": (odt(""), "is damaged"),
    "entities.odt": (zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "is damaged"),
    "password.docx": (b"\xd0\xcf\x11\xe0", "is locked"),
    "password.odt": (odt("", **{"META-INF/manifest.xml": "<encryption-data/>"}), "is locked"),
    "bought.epub": (epub("x", **{"META-INF/encryption.xml": ENCRYPTED}), "is locked"),
    "scan.pdf": (pdf([]), "holds no text"),
    "cut.pdf": (b"%PDF-1.7\n", "is damaged"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_unreadable_document_is_refused_if_named_and_skipped_in_a_folder(write, read, name):
    content, reason = REFUSED[name]
    with pytest.raises(BuildError, match=f"{name} {reason}"):
        read(write(name, content))
    (skipped,) = find_sources(write("note.txt", "A note").parent).skipped
    assert (skipped.name, skipped.reason[: len(reason)]) == (name, reason)


def test_the_unpacked_size_is_limited(write, read, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST", 100_000)
    text = "a " * 30_000
    files = {
        "a.docx": docx(f"<w:p>{run(text * 2)}</w:p>"),
        "a.odt": odt(text * 2),
        "a.epub": epub(text, text),
        "a.pdf": pdf([text], [text]),
        "page.zip": zipped({"a.html": text * 2}),
        "chat.zip": zipped({"a.txt": "1/2/24, 9:15 - Bo: hi" + "\n" * 10_000}),
    }
    for name, content in files.items():
        assert len(content) < 5000
        with pytest.raises(BuildError, match="is too large"):
            read(write(name, content))
