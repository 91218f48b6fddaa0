"""Reads what a player types to reach a table, and checks the addresses of the two servers."""

import re
import unicodedata
from dataclasses import dataclass

from game.base.messages import ProblemError

USUAL_PORT = 8642
LONGEST_ADDRESS = 80
SERVER_FORMS = {"mailbox": "ws://HOST:PORT/v1", "relay": "tcp:HOST:PORT"}

_HOST = r"[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?"
_DIRECT = re.compile(rf"(?:http://)?({_HOST})(?::([0-9]{{1,5}}))?(?:/([0-9]{{5}})?)?\.?")
_INVITATION = re.compile(r"[0-9]{1,6}[\s,.-]*[a-z][a-z\s,.-]{3,}")
_MAILBOX = re.compile(rf"wss?://{_HOST}(?::([0-9]{{1,5}}))?(?:/[\w./-]*)?", re.IGNORECASE)
_RELAY = re.compile(rf"tcp:{_HOST}:([0-9]{{1,5}})", re.IGNORECASE)
_PORTS = range(1, 65536)


@dataclass(frozen=True, slots=True)
class DirectAddress:
    host: str
    port: int
    code: str = ""  # This is the table's code, if the address included it.

    @property
    def key(self) -> str:
        """What a visit to this table is remembered by."""
        return f"{self.host}:{self.port}"


@dataclass(frozen=True, slots=True)
class InvitationCode:
    typed: str

    @property
    def key(self) -> str:
        return "".join(filter(str.isalnum, self.typed))


Destination = DirectAddress | InvitationCode


def destination_of(typed: str) -> Destination:
    """Raises ProblemError if the text is neither a table's address nor an invitation's code."""
    text = unicodedata.normalize("NFKC", typed[: 4 * LONGEST_ADDRESS]).strip().lower()
    text = re.sub("[\u2010-\u2015]", "-", text)  # A messaging app may have changed the hyphens.
    if len(text) <= LONGEST_ADDRESS:
        if _INVITATION.fullmatch(text):
            return InvitationCode(text)
        if (found := _DIRECT.fullmatch(text)) and not found[1].isdigit():
            host, port, code = found.groups("")
            if int(port or USUAL_PORT) in _PORTS:
                return DirectAddress(host, int(port or USUAL_PORT), code)
    raise ProblemError("join-not-an-address", value=typed[:40])


def check_server(kind: str, address: str) -> None:
    """Raises ProblemError if the address has the wrong form for a "mailbox" or a "relay"."""
    pattern = _MAILBOX if kind == "mailbox" else _RELAY
    found = pattern.fullmatch(address) if len(address) <= LONGEST_ADDRESS else None
    if not (found and int(found[1] or 80) in _PORTS):
        raise ProblemError(f"invite-bad-{kind}", form=SERVER_FORMS[kind], value=address[:40])
