"""A table's link, as someone pasted it."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.table.codes import read_code

EXAMPLE = "such as http://127.0.0.1:8710/t/123456"
PATH = re.compile(r"(?P<folder>.*?)/(?P<kind>t|api/tables|c|teach|projector)/(?P<code>[^/]+)/?")
AROUND_A_LINK = "<>()\"'“”\u2018’.,;:!? \t\r\n"


class TableLink(NamedTuple):
    server: str
    code: str


def read_link(typed: str) -> TableLink:
    """What follows a # may be a secret, so it is dropped, and no message repeats the link."""
    text = typed.partition("#")[0].strip(AROUND_A_LINK)
    if "/" not in text:
        raise HanabiError(f"give the table's whole link, {EXAMPLE}. Its invitation shows it.")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        host = (url.hostname or "").encode("idna").decode()
        port = "" if url.port is None else f":{url.port}"
    except ValueError:
        raise HanabiError(f"that link's address cannot be read. Give one {EXAMPLE}.") from None
    found = PATH.fullmatch(url.path)
    if not (found and host and url.scheme in ("http", "https")):
        raise HanabiError(f"that is not a link to a table. Give one {EXAMPLE}.")
    if found["kind"] not in ("t", "api/tables"):
        raise HanabiError(
            "that is a link to a class, whose tables only its teacher can fill. "
            "Start a table from the front page, and give its link."
        )
    host = f"[{host}]" if ":" in host else host
    server = f"{url.scheme}://{host}{port}{found['folder']}"
    return TableLink(server, read_code(unquote(found["code"])))
