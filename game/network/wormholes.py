"""Links through Magic Wormhole, which encrypts them from end to end and needs no open port.

An invitation's code works once. Both ends then derive a long secret from its key, and meet again
with codes that are made from that secret. Everything here runs on Twisted's thread.
"""

import atexit
import difflib
import hashlib
import re
import threading
from contextlib import suppress
from functools import cache
from typing import Any

import wormhole
from twisted.internet import defer, protocol, reactor, task
from twisted.logger import globalLogBeginner
from twisted.protocols.basic import Int32StringReceiver
from wormhole import errors
from wormhole._status import Connected, Connecting, ConsumedCode, Disconnected
from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from game.base.messages import Message, ProblemError
from game.network.addresses import check_server
from game.network.links import MOST_BYTES, Agreed, Invited, Link, Lost, Opened, Servers

_APPLICATION = "earshot-holdem/table"
_SECONDS_FOR_A_SERVER = 10.0
_SECONDS_FOR_AN_INVITATION = 12.0  # Its host is already waiting, if the code is right.
_SECONDS_FOR_PROOF = 5.0  # A peer that has begun to meet us, and is alive, finishes in this time.
_GUEST_WAITS, _HOST_WAITS = 20.0, 60.0  # These are seconds at one meeting place.
_SECONDS_FOR_THE_RELAY = 15.0
_SECONDS_BETWEEN_BEATS, _SECONDS_OF_SILENCE = 3.0, 10.0
_SECONDS_TO_CLOSE = 0.6
_MEETING_PLACES = 12
_MOST_UNCONFIRMED_BYTES = 4 * MOST_BYTES  # Receipts come only every few seconds.

_unfinished: set["Meeting"] = set()
_starting = threading.Lock()


@cache
def _start_reactor() -> None:
    # Otherwise Twisted would print each lost connection to the terminal.
    globalLogBeginner.beginLoggingTo([lambda _: None], redirectStandardIO=False)
    threading.Thread(target=reactor.run, args=[False], name="twisted", daemon=True).start()
    atexit.register(_let_meetings_finish)


def _let_meetings_finish() -> None:
    """Give last messages a moment to leave, and the mailbox server a moment to forget us."""
    for meeting in list(_unfinished):
        meeting.close()
    for meeting in list(_unfinished):
        if not meeting.has_finished.wait(2 * _SECONDS_TO_CLOSE):
            return


def code_from(typed: str) -> str | None:
    """Return an invitation's code, given in any case and spacing, and perhaps a little misspelt."""
    number, *words = re.findall(r"[0-9]+|[a-z]+", typed.lower())
    letters = "".join(words)
    for first in odd_words_lowercase:
        if letters.startswith(first) and letters[len(first) :] in even_words_lowercase:
            return f"{int(number)}-{first}-{letters[len(first) :]}"
    nearest = [
        difflib.get_close_matches(word, known, 1, 0.75)
        for word, known in zip(words, (odd_words_lowercase, even_words_lowercase), strict=False)
    ]
    if len(words) == 2 and all(nearest):
        return f"{int(number)}-{nearest[0][0]}-{nearest[1][0]}"
    return None


def _code_for(secret: str, place: int) -> str:
    """The server sees only the number, from which it can learn nothing of the rest."""
    digest = hashlib.sha512(f"{secret}/{place}".encode()).hexdigest()
    return f"{int(digest[:16], 16)}-{digest[64:]}"


async def _within(seconds: float, awaited: Any, problem: str, **values: str) -> Any:
    try:
        return await awaited.addTimeout(seconds, reactor)
    except defer.TimeoutError:
        raise ProblemError(problem, **values) from None


class _PacketSaver:
    """Sends each message at once, in one packet with the library's latest receipt.

    The relay holds a small packet back until the one before it has been acknowledged, so a receipt
    sent by itself would delay the next action by most of a round trip. The library has no options
    for any of this, which is why its release is pinned.
    """

    def __init__(self, manager: Any) -> None:
        self._manager, self._send_receipt = manager, manager.send_ack
        self._received: int | None = None  # A receipt covers every earlier message too.
        manager.send_ack = self._note

    def _note(self, number: int) -> None:
        self._received = number

    @property
    def unconfirmed_bytes(self) -> int:
        """The library keeps all that it has sent until the peer confirms it."""
        return sum(
            len(getattr(each, "data", b"")) for each in self._manager._outbound._outbound_queue
        )

    def prepare_to_send(self) -> None:
        if connection := self._manager._connection:
            connection.transport.setTcpNoDelay(True)
        if self._received is not None:
            self._send_receipt(self._received)
            self._received = None


class _Stream(Int32StringReceiver):  # type: ignore[misc]
    """Messages over a wormhole. An empty one is a heartbeat, so a dead peer is soon noticed."""

    MAX_LENGTH = MOST_BYTES
    packets: _PacketSaver

    def __init__(self, link: Link) -> None:
        self._link = link
        self.opened, self.ended = defer.Deferred(), defer.Deferred()
        self._heart = task.LoopingCall(self._beat)
        self._heard_at = self._sent_at = 0.0

    def connectionMade(self) -> None:
        self._heard_at = reactor.seconds()
        self._heart.start(1.0, now=False)
        self._link.report(Opened())
        self.opened.callback(None)

    def sendString(self, string: bytes) -> None:
        self._sent_at = reactor.seconds()
        self.packets.prepare_to_send()
        super().sendString(string)

    def _beat(self) -> None:
        if reactor.seconds() - self._sent_at > _SECONDS_BETWEEN_BEATS:
            self.sendString(b"")
        is_silent = reactor.seconds() - self._heard_at > _SECONDS_OF_SILENCE
        if is_silent or self.packets.unconfirmed_bytes > _MOST_UNCONFIRMED_BYTES:
            self.end("join-link-lost")

    def dataReceived(self, data: bytes) -> None:
        self._heard_at = reactor.seconds()
        if self._heart.running:
            super().dataReceived(data)

    def stringReceived(self, string: bytes) -> None:
        if string:
            self._link.report(string.decode(errors="replace"))

    def lengthLimitExceeded(self, length: int) -> None:
        self.end("join-nonsense")

    def connectionLost(self, reason: object = None) -> None:
        self.end("join-hung-up")

    def end(self, problem: str) -> None:
        if self._heart.running:
            self._heart.stop()
        if not self.ended.called:
            self.ended.callback(problem)


class _OneStream(protocol.Factory):  # type: ignore[misc]
    """A peer that opens a second stream finds nobody reading it."""

    def __init__(self, stream: _Stream) -> None:
        self._unused = [stream]

    def buildProtocol(self, addr: object) -> Any:
        return self._unused.pop() if self._unused else protocol.Protocol()


class Meeting:
    """One link's life: finding the peer, opening a stream to it, and closing.

    Any thread may make one, and call ``send`` and ``close``.
    """

    def __init__(self, link: Link, servers: Servers, purpose: str, key: str) -> None:
        """``key`` is the typed code for "accept", and the secret when meeting again."""
        self._link, self._servers = link, servers
        self._is_host = purpose in ("invite", "await-guest")
        self._stream = _Stream(link)
        self._wormhole: Any = None
        self._life: Any = None
        self._is_finishing = False
        self.has_finished = threading.Event()
        _unfinished.add(self)
        with _starting:
            _start_reactor()
        reactor.callFromThread(self._begin, purpose, key)

    def send(self, text: str) -> None:
        reactor.callFromThread(self._send, text.encode())

    def close(self) -> None:
        reactor.callFromThread(self._cancel)

    def _begin(self, purpose: str, key: str) -> None:
        self._life = defer.Deferred.fromCoroutine(self._live(purpose, key))

    def _send(self, data: bytes) -> None:
        if self._stream.connected and not self._stream.ended.called:
            self._stream.sendString(data)

    def _cancel(self) -> None:
        if not self._is_finishing:
            self._life.cancel()

    async def _live(self, purpose: str, key: str) -> None:
        problem = Message("join-link-lost")
        try:
            check_server("mailbox", self._servers.mailbox)
            check_server("relay", self._servers.relay)
            if purpose == "invite":
                await self._invite()
            elif purpose == "accept":
                await self._accept(key)
            else:
                await self._meet_again(key)
            await _within(
                _SECONDS_FOR_THE_RELAY,
                defer.Deferred.fromCoroutine(self._open_stream()),
                "invite-no-relay",
                server=self._servers.relay,
            )
            problem = Message(await self._stream.ended)
        except ProblemError as error:
            problem = error.message
        except errors.WrongPasswordError:
            problem = Message("invite-guessed" if self._is_host else "invite-wrong-words")
        except errors.ServerError:  # Usually, two others have already used this code.
            problem = Message("invite-not-waiting")
        except errors.WormholeError:
            problem = Message("invite-no-mailbox", server=self._servers.mailbox)
        except defer.CancelledError:
            pass
        finally:
            self._link.report(Lost(problem))
            await self._finish()

    async def _finish(self) -> None:
        self._is_finishing = True
        self._stream.end("")
        if self._stream.connected:
            with suppress(Exception):  # The peer may have closed the stream already.
                self._stream.transport.loseConnection()
            await task.deferLater(reactor, _SECONDS_TO_CLOSE / 2)
        await self._close_wormhole()
        _unfinished.discard(self)
        self.has_finished.set()

    async def _close_wormhole(self) -> None:
        closing, self._wormhole = self._wormhole, None
        if closing:
            # Closing repeats whatever went wrong before, and waits for a server that may be gone.
            with suppress(errors.WormholeError, errors.WormholeClosed, defer.TimeoutError):
                await closing.close().addTimeout(_SECONDS_TO_CLOSE, reactor)

    async def _reach_mailbox(self) -> None:
        """Make a wormhole. ``_arrival`` fires once anyone else has been at its code."""
        self._arrival = arrival = defer.Deferred()
        has_connected = False

        def follow(status: Any) -> None:
            nonlocal has_connected
            has_connected |= isinstance(status.mailbox_connection, Connected)
            is_down = isinstance(status.mailbox_connection, Connecting | Disconnected)
            if arrival.called:
                return
            # If a third party has crowded the code, this is the only sign that the library gives.
            if isinstance(status.code, ConsumedCode):
                reactor.callLater(0, lambda: arrival.called or arrival.callback(None))
            elif has_connected and is_down:  # A server that restarts forgets who was waiting.
                arrival.errback(ProblemError("invite-no-mailbox", server=self._servers.mailbox))

        self._wormhole = wormhole.create(
            _APPLICATION,
            self._servers.mailbox,
            reactor,
            versions={"is_host": self._is_host},
            dilation=True,
            on_status_update=follow,
        )
        await self._from_mailbox(self._wormhole.get_welcome())

    async def _from_mailbox(self, answer: Any) -> Any:
        server = self._servers.mailbox
        return await _within(_SECONDS_FOR_A_SERVER, answer, "invite-no-mailbox", server=server)

    async def _is_peer_proved(self) -> bool:
        """Return whether the peer is alive and has the other role. A wrong code raises an error."""
        try:
            theirs = await self._wormhole.get_versions().addTimeout(_SECONDS_FOR_PROOF, reactor)
        except defer.TimeoutError:
            return False
        return bool(theirs == {"is_host": not self._is_host})

    async def _agree_on_secret(self) -> None:
        if not await self._is_peer_proved():
            raise ProblemError("invite-not-waiting")
        self._link.report(Agreed(self._wormhole.derive_key(f"{_APPLICATION}/again", 32).hex()))

    async def _invite(self) -> None:
        await self._reach_mailbox()
        self._wormhole.allocate_code()
        self._link.report(Invited(await self._from_mailbox(self._wormhole.get_code())))
        await self._arrival
        await self._agree_on_secret()

    async def _accept(self, typed: str) -> None:
        if not (code := code_from(typed)):
            raise ProblemError("invite-not-words")
        await self._reach_mailbox()
        self._wormhole.set_code(code)
        await _within(_SECONDS_FOR_AN_INVITATION, self._arrival, "invite-not-waiting")
        await self._agree_on_secret()

    async def _meet_again(self, secret: str) -> None:
        """Wait at the first meeting place that is usable.

        A program that is killed while it waits spoils that place until the server forgets it,
        about a quarter of an hour later. Both ends can tell, so both move on to the next. They
        start again from the first now and then, in case only one of them saw it spoilt.
        """
        seconds = _HOST_WAITS if self._is_host else _GUEST_WAITS
        for place in range(_MEETING_PLACES):
            await self._reach_mailbox()
            self._wormhole.set_code(_code_for(secret, place))
            with suppress(errors.ServerError, errors.WrongPasswordError):
                await _within(seconds, self._arrival, "invite-host-absent")
                if await self._is_peer_proved():
                    return
            await self._close_wormhole()
        raise ProblemError("invite-host-absent")

    async def _open_stream(self) -> None:
        dilated = self._wormhole.dilate(self._servers.relay, no_listen=True)
        self._stream.packets = _PacketSaver(dilated._manager)
        if self._is_host:
            await dilated.listener_for("table").listen(_OneStream(self._stream))
        else:
            await dilated.connector_for("table").connect(_OneStream(self._stream))
        await self._stream.opened
