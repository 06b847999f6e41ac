"""Telling what the sender of a mail wrote from what is quoted, forwarded or added by a program.

    Yes, gladly.                                  kept
    On 2 Jan 2024, Bob <bob@example.org> wrote:   an attribution
    > Will you come?                              a quotation, after which the reply may go on
    --                                            a signature, or another's mail: the end

Wordings are known in English, German, Spanish, French, Italian, Dutch and Portuguese.
"""

import re

QUOTED = re.compile(r" {0,3}>")
WROTE = re.compile(r"\b(?:wrote|writes|schrieb|escribió|a écrit|ha scritto|schreef|escreveu)\b")
DATED = re.compile(r"\d:\d\d|\d{4}|\d[./]\d|\w@\w")
ATTRIBUTION_START = re.compile(r"(?:On|Am|El|Le|Il|Op|Em|No dia) .{0,30}\d")
LAST_LINE = re.compile(
    r"--|_{20,}|-----BEGIN PGP SIGNATURE-----"
    r"|-{2,} ?[\w '’]{0,25}(?:messag|mensa|nachricht|bericht|forward|original)[\w '’-]{0,50}--"
    r"|(?:begin forwarded message|anfang der weitergeleiteten nachricht"
    r"|inicio del mensaje reenviado|début du message (?:réexpédié|transféré)"
    r"|inizio messaggio inoltrato|begin doorgestuurd bericht"
    r"|início da mensagem (?:re)?encaminhada) ?:",
    re.IGNORECASE,
)
FROM = re.compile(r"\*?(?:From|Von|De|Da|Van|Från|Fra|Od|От) ?:\*? \S")
TO = re.compile(r"(?:To|Nach|[AÀ]|Para|Naar) ?:")
HEADER = re.compile(r"\*?[^\W\d]+(?: \w+)? ?:\*? \S")
ADDED = re.compile(
    r"(?:sent (?:from|with|via)|get|von meinem|gesendet (?:von|mit)|enviado d\w+|envoyé d\w+"
    r"|inviato da\w*|ver(?:zonden|stuurd) \w+) .{0,20}"
    r"\b(?:iphone|ipad|android|galaxy|samsung|outlook|blackberry|(?:proton|yahoo) mail|mail for)"
    r"\b[\w ]{0,25}\.?(?: ?<\S+>)?",
    re.IGNORECASE,
)
PICTURE = re.compile(r"\[(?:cid|image):[^\[\]]*\]|<(?:mailto:|https?://)[^<>\s]*>")


def own_lines(body: str) -> list[str]:
    lines = [line.replace("\xa0", " ").rstrip() for line in body.split("\n")]
    kept: list[str] = []
    for line, following in zip(lines, _next_filled(lines), strict=True):
        if QUOTED.match(line) and line.strip() != "> wrote:":
            kept.append("")
        elif LAST_LINE.fullmatch(line.strip()) or _are_headers(line, following):
            break
        elif length := _attribution(kept[-1] if kept else "", line, following):
            del kept[len(kept) + 1 - length :]
            if not QUOTED.match(following):  # then nothing shows where the quotation ends
                break
        elif not ADDED.fullmatch(line):
            kept.append(PICTURE.sub("", line))
    return kept


def _next_filled(lines: list[str]) -> list[str]:
    """For each line, the next that is not blank."""
    following = [""]
    for line in reversed(lines[1:]):
        following.append(line or following[-1])
    return following[::-1]


def _are_headers(line: str, following: str) -> bool:
    """Whether another mail starts here. "From: Oban" and "To: Mull" are only a journey."""
    if not (FROM.match(line) and HEADER.match(following)):
        return False
    return "@" in line or not TO.match(following)


def _attribution(previous: str, line: str, following: str) -> int:
    """How many lines an attribution has that ends with `line`: two if it was wrapped, or none."""
    if not line.endswith(":"):
        return 0
    is_wrapped = ATTRIBUTION_START.match(previous) and not ATTRIBUTION_START.match(line)
    text = f"{previous} {line}" if is_wrapped else line
    if QUOTED.match(following):
        found = WROTE.search(text) or DATED.search(text)
    else:
        found = WROTE.search(text) and DATED.search(text) and ATTRIBUTION_START.match(text)
    return 0 if not found else 2 if is_wrapped else 1
