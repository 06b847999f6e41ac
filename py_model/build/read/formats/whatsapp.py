"""The messages in a WhatsApp export, without their dates, senders or the app's own notices.

    1/2/24, 9:15 PM - Ann Lee: see you soon          from Android
    [02.01.24, 21:15:03] Ann Lee: see you soon       from an iPhone

A line with no date carries on the message above it. Dates follow the phone's locale, so only their
outline is matched. An iPhone starts each notice with a left-to-right mark, in every language.
Android leaves the sender out of most notices, and the rest are known by their shape or wording.
"""

import re
from collections.abc import Iterable, Iterator

from py_model.build.read.limits import HeldLines
from py_model.build.read.writers import DIRECTION_MARKS, Passage, tidy_name

APP_MARK = "\u200e"
_DATE = r"\d{1,4}\u200f?[./-] ?\d{1,2}\u200f?[./-] ?\d{1,4}"
_TIME = r"\d{1,2}(?:[:.]| h )\d\d(?:[:.]\d\d)?[^\d\]:]{0,16}?"  # then "PM", "da tarde" or the like
_WHEN = rf"(?:{_DATE}\D{{1,12}}{_TIME}|{_TIME}{_DATE})"
_COPIED = rf"\d\d?[./]\d\d?\.?,? {_TIME}"  # messages copied from the app have no year
_OLD = rf"{_DATE},? \d\d?:\d\d:\d\d(?: [AP]M)?:"  # from older iPhones
HEADING = re.compile(
    rf"[\ufeff\u200e\u200f]*(?:\[[\u200e\u200f]?(?:{_WHEN}|{_COPIED})\]|{_WHEN}\s[-–]|{_OLD})\s"
    # A notice that quotes a group's name may hold a colon too, but its quotation is still open.
    r"(?:(?P<writer>(?:[^:\"“„«\n]|[\"“„«][^:\"“”»\n]*[\"“”»]){1,80}):(?:\s|$))?"
)
ENCRYPTED = re.compile("end-to-end|Ende-zu-Ende|extremo a extremo|bout en bout|pont[ao] a pont[ao]")
LINES_ABOVE = 5  # that someone may have written before the first message

ATTACHMENT = (
    r"(?:image|video|audio|sticker|GIF|document|contact card|video note) omitted"
    r"|(?:Bild|Video|Audio|Sticker|GIF|Dokument) weggelassen"
    r"|(?:imagen?|imagem|v[ií]d[eé]o|[aá]udio|sticker|figurinha|GIF|documento?|immagine|afbeelding)"
    r" (?:omitid[oa]|omise?|absente?|retirée?|ocultad[oa]|omess[oa]|weggelaten)"
)
WORDINGS = (  # in English, German, Spanish, French, Italian, Dutch and Portuguese
    "this message was deleted|you deleted this message|diese nachricht wurde gelöscht"
    "|du hast diese nachricht gelöscht|se eliminó este mensaje|este mensaje fue eliminado"
    "|eliminaste este mensaje|ce message a été supprimé|vous avez supprimé ce message"
    "|questo messaggio è stato eliminato|hai eliminato questo messaggio|dit bericht is verwijderd"
    "|(?:u hebt|je hebt) dit bericht verwijderd|(?:esta |essa )?mensagem (?:foi )?apagada"
    "|(?:você apagou|apagou|apagaste) es[ts]a mensagem"
    "|missed (?:group )?(?:voice|video) call|verpasster (?:sprach|video)anruf"
    "|(?:video)?llamada (?:de voz )?perdida|appel (?:vocal|vidéo) manqué"
    "|(?:video)?chiamata (?:vocale )?persa|gemiste (?:spraak|video)oproep"
    "|chamada de (?:voz|vídeo) perdida"
    "|live location shared|live-standort wird geteilt|ubicación en tiempo real compartida"
    "|position en direct partagée|posizione in tempo reale condivisa|live locatie gedeeld"
    "|localização em tempo real compartilhada"
    "|waiting for this message.*|messages and calls are end-to-end encrypted.*|null"
)
NOTICE = re.compile(
    rf"(?:{WORDINGS}|{ATTACHMENT})\.?"
    r"|<[^\W\d][^<>]*>"  # <Media omitted>
    r"|\w{3}-\d{8}-WA\d+\.\w* \([^()]+\)"  # IMG-20240102-WA0001.jpg (file attached)
    r"|.{1,200} \((?:file (?:attached|allegato)|datei angehängt|archivo adjunto|fichier joint"
    r"|bestand bijgevoegd|(?:arquivo|ficheiro) anexado)\)"
    r"|.{1,200}\.\w{2,5} (?:• .*|<[^<>]+>)"  # notes.pdf • 3 pages
    r"|\w+ ?: https://maps\.google\.com/\S+",
    re.IGNORECASE,
)
POLL = re.compile(r"(?:POLL|EVENT|UMFRAGE|ENCUESTA|SONDAGE|SONDAGGIO|PEILING|ENQUETE) ?:")
APPENDED = re.compile(
    rf"{APP_MARK}(?:<[^<>]*>|{ATTACHMENT})$"
    r"|<[^<>]{0,40}(?:edited|bearbeitet|edit[óa]|modifi|bewerkt)[^<>]{0,20}>$",
    re.IGNORECASE,
)
FILE_NAME = re.compile(r"<[^<>:]+: (?P<iphone>[^<>]+)>$|^(?P<android>.+\.\w+) \([^()]+\)$")
MENTION = re.compile("@\u2068[^\u2068\u2069]*\u2069")
EMPHASIS = re.compile(r"(?<!\w)([*_~])(?=\S)([^*_~\n]+)(?<=\S)\1(?!\w)")


def is_export(opening: str) -> bool:
    """Whether dated lines start at once, and name senders, as those of a diary do not."""
    headings = [HEADING.match(line) for line in opening.split("\n", 200)[:200] if line.strip()]
    dated = [heading for heading in headings if heading]
    senders = [heading["writer"] for heading in dated if heading["writer"]]
    return any(headings[:LINES_ABOVE]) and (
        3 * len(senders) >= len(dated) or bool(ENCRYPTED.search(dated[0].string))
    )


def messages(lines: Iterable[str]) -> Iterator[Passage]:
    for writer, body in _grouped(lines):
        if text := _written(body):
            yield Passage(text + "\n", writer)


def attached(lines: Iterable[str]) -> Iterator[str]:
    """The names of the files that were sent."""
    for _, body in _grouped(lines):
        if sent := FILE_NAME.search(DIRECTION_MARKS.sub("", body[0])):
            yield sent["iphone"] or sent["android"]


def _grouped(lines: Iterable[str]) -> Iterator[tuple[str | None, list[str]]]:
    """Each message's sender and lines. Notices with no sender are left out."""
    writer, is_notice = None, False
    body = HeldLines()
    for line in lines:
        if heading := HEADING.match(line):
            if body:
                yield writer, body
            is_notice = not heading["writer"]
            writer, body = tidy_name(heading["writer"] or ""), HeldLines()
            line = line[heading.end() :]
        if not is_notice:
            body.append(line.strip())
    if body:
        yield writer, body


def _written(body: list[str]) -> str:
    """What the sender typed. The lines below an attachment are its caption."""
    first = DIRECTION_MARKS.sub("", body[0])
    if POLL.fullmatch(first):
        return ""
    if body[0].startswith(APP_MARK) or NOTICE.fullmatch(first):
        # Android repeats the name of a document below it.
        body = [line for line in body[1:] if not first.startswith(f"{line} (")]
    text = "\n".join(APPENDED.sub("", line).rstrip() for line in body)
    return EMPHASIS.sub(r"\2", DIRECTION_MARKS.sub("", MENTION.sub("@", text))).strip()
