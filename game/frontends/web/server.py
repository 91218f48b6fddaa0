"""The web server for guests' pages. It has its own thread, and passes only text to the game."""

import asyncio
import errno
import logging
import socket
import sys
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count
from queue import SimpleQueue

from aiohttp import WSMsgType, web

from game.base.messages import ProblemError
from game.frontends.web import addresses, site
from game.network.transport import Address, Closed, Moved, Received, TransportEvent

# A connection that passes one of these limits is cut.
MOST_BYTES = 1024  # This is for one message from a page.
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 60
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 240, 80
MOST_UNREAD_FROM_ONE_ADDRESS = 128  # These are messages that the game has not taken yet.
MOST_UNSENT_BYTES = 256 * 1024
SECONDS_FOR_A_REQUEST = 10.0
SECONDS_BETWEEN_PINGS = 25.0  # A page must answer a ping within half of this time.

SECONDS_BETWEEN_ADDRESS_CHECKS = 3.0
_SECONDS_TO_CLOSE = 1.0
_SOCKET_PATH = "/table"
_ALL_INTERFACES = "0.0.0.0"
_SEND_BUFFER_BYTES = 64 * 1024  # The system's default would hold megabytes for a stalled reader.
_EVENTS_AT_ONCE = 64

# A stranger's bad request is not the player's problem, and a token must never reach a log.
logging.getLogger("aiohttp").setLevel(logging.CRITICAL + 1)


class _LimitedServer(web.Server):
    """An HTTP server that counts connections as they open, so that idle ones cannot pile up."""

    def __init__(self, respond: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        super().__init__(respond, keepalive_timeout=SECONDS_FOR_A_REQUEST, auto_decompress=False)
        self._sources: dict[web.RequestHandler, str] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = transport.get_extra_info("peername")  # This is None if the peer has already gone.
        source = self._sources[handler] = peer[0] if peer else ""
        from_there = Counter(self._sources.values())[source]
        if from_there > MOST_FROM_ONE_ADDRESS or len(self._sources) > MOST_CONNECTIONS:
            transport.abort()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        del self._sources[handler]
        super().connection_lost(handler, exc)


@dataclass(frozen=True, slots=True)
class _Connection:
    """A page's WebSocket, and the TCP connection under it."""

    websocket: web.WebSocketResponse
    tcp: asyncio.Transport


def _listening_socket(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        raise _listening_problem(error, host, port) from error
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    return listener


def _listening_problem(error: OSError, host: str, port: int) -> ProblemError:
    # Windows refuses access to a port that another program holds for itself.
    is_taken = error.errno == errno.EADDRINUSE
    if is_taken or (sys.platform == "win32" and error.errno == errno.EACCES):
        return ProblemError("night-port-in-use", port=str(port))
    if error.errno == errno.EADDRNOTAVAIL:
        return ProblemError("night-not-our-address", address=host)
    return ProblemError("night-cannot-listen", port=str(port), cause=error.strerror or str(error))


def _address_of(listener: socket.socket) -> Address:
    host, port = listener.getsockname()
    if host == _ALL_INTERFACES:
        host = next(iter(addresses.on_the_local_network()), "127.0.0.1")
    return Address(host, port)


def _allowed_hosts(tcp: asyncio.Transport) -> list[str]:
    """Return the values that the Host header of a request on this connection may have."""
    host, port = tcp.get_extra_info("sockname")
    names = [host, "localhost"] if host.startswith("127.") else [host]
    return [f"{name}:{port}".removesuffix(":80") for name in names]


class WebTransport:
    """The `Transport` for browsers. The game calls its public methods from another thread."""

    def __init__(self, bind: str, port: int) -> None:
        """With an empty `bind`, listen on the local network and follow any change of address."""
        self._bind = bind
        self._events: SimpleQueue[TransportEvent] = SimpleQueue()
        self._connections: dict[int, _Connection] = {}
        self._unread: Counter[str] = Counter()
        self._numbers = count(1)
        # Each socket put here replaces the one in use, and None stops the server.
        self._listeners: asyncio.Queue[socket.socket | None] = asyncio.Queue()
        listener = self._listen(port)
        self.address = _address_of(listener)
        started: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._run(listener, started)), name="guests", daemon=True
        )
        self._thread.start()
        started.result()

    def take_events(self) -> list[TransportEvent]:
        taken = [self._events.get() for _ in range(min(self._events.qsize(), _EVENTS_AT_ONCE))]
        if sources := [each.source for each in taken if isinstance(each, Received)]:
            self._loop.call_soon_threadsafe(self._unread.subtract, sources)
        return taken

    def send(self, connection: int, text: str) -> None:
        asyncio.run_coroutine_threadsafe(self._send(connection, text), self._loop)

    def drop(self, connection: int) -> None:
        asyncio.run_coroutine_threadsafe(self._drop(connection), self._loop)

    def choices(self) -> dict[str, str]:
        # The owner asked to listen on this computer only.
        is_private = self._bind.startswith("127.")
        return {} if is_private else addresses.private_addresses()

    def move_to(self, host: str) -> Address:
        if self._bind != _ALL_INTERFACES:
            listener = _listening_socket(host, self.address.port)
            self._loop.call_soon_threadsafe(self._listeners.put_nowait, listener)
        return Address(host, self.address.port)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._listeners.put_nowait, None)
            self._thread.join(2)

    def _listen(self, port: int) -> socket.socket:
        host = self._bind or next(iter(addresses.on_the_local_network()), None)
        if host is None:
            raise ProblemError("night-no-network")
        return _listening_socket(host, port)

    async def _run(self, listener: socket.socket, started: Future[None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(lambda *_: None)  # A peer may reset at any time.
        self._http = _LimitedServer(self._respond)
        try:
            server = await self._loop.create_server(self._http, sock=listener)
        except OSError as error:
            started.set_exception(_listening_problem(error, self.address.host, self.address.port))
            return
        started.set_result(None)
        await self._serve_until_closed(server)
        drops = asyncio.gather(*map(self._drop, self._connections))
        with suppress(TimeoutError):
            await asyncio.wait_for(drops, _SECONDS_TO_CLOSE / 2)
        for handler in self._http.connections:
            if handler.transport:
                handler.transport.abort()

    async def _serve_until_closed(self, server: asyncio.Server | None) -> None:
        while True:
            try:
                async with asyncio.timeout(SECONDS_BETWEEN_ADDRESS_CHECKS):
                    listener = await self._listeners.get()
            except TimeoutError:
                if not self._bind:
                    with suppress(OSError):  # An interface may vanish while it is being listed.
                        server = await self._follow_the_network(server)
                continue
            if server:
                server.close()  # This only stops listening, so connected phones play on.
            if listener is None:
                return
            server = await self._loop.create_server(self._http, sock=listener)

    async def _follow_the_network(self, server: asyncio.Server | None) -> asyncio.Server | None:
        """Listen elsewhere if this computer has lost the address. Return the server now in use."""
        own = addresses.private_addresses()
        if server and any(each.getsockname()[0] in own for each in server.sockets):
            return server
        if server:
            server.close()
        for connection in self._connections.values():
            if connection.tcp.get_extra_info("sockname")[0] not in own:
                connection.tcp.abort()
        try:
            listener = self._listen(self.address.port)
        except ProblemError:
            if server:
                self._events.put(Moved(None))
            return None
        self._events.put(Moved(_address_of(listener)))
        return await self._loop.create_server(self._http, sock=listener)

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        tcp, host = request.transport, request.headers.get("Host", "")
        # Another site can point its own name at this address, but it cannot forge these headers.
        if tcp is None or host not in _allowed_hosts(tcp):
            response = site.error_response(HTTPStatus.MISDIRECTED_REQUEST)
        elif request.method != "GET":
            response = site.error_response(HTTPStatus.METHOD_NOT_ALLOWED)
        elif request.path != _SOCKET_PATH:
            response = site.file_response(request.path, host)
        elif request.headers.getall("Origin", []) != [f"http://{host}"]:
            response = site.error_response(HTTPStatus.FORBIDDEN)
        else:
            return await self._serve_websocket(request, tcp)
        response.force_close()  # An idle connection would count against the limits.
        return response

    async def _serve_websocket(
        self, request: web.BaseRequest, tcp: asyncio.Transport
    ) -> web.WebSocketResponse:
        websocket = web.WebSocketResponse(
            timeout=_SECONDS_TO_CLOSE,
            heartbeat=SECONDS_BETWEEN_PINGS,
            compress=False,
            max_msg_size=MOST_BYTES + 1,  # aiohttp refuses a message of exactly this size.
        )
        await websocket.prepare(request)
        number, source = next(self._numbers), request.remote or ""
        self._connections[number] = _Connection(websocket, tcp)
        allowance, last = float(MESSAGES_AT_ONCE), time.monotonic()  # This is a token bucket.
        try:
            async for message in websocket:
                now = time.monotonic()
                allowance = min(allowance + (now - last) * MESSAGES_A_SECOND, MESSAGES_AT_ONCE) - 1
                last = now
                is_hogging = self._unread[source] >= MOST_UNREAD_FROM_ONE_ADDRESS
                if allowance < 0 or is_hogging or message.type is not WSMsgType.TEXT:
                    tcp.abort()
                    break
                self._unread[source] += 1
                self._events.put(Received(number, source, message.data))
        finally:
            del self._connections[number]
            self._events.put(Closed(number))
            # An ordinary close would wait for ever for a page that has stopped reading.
            self._loop.call_later(_SECONDS_TO_CLOSE, tcp.abort)
        return websocket

    async def _send(self, number: int, text: str) -> None:
        """Messages stay in order, because `send_str` writes before it first waits."""
        if connection := self._connections.get(number):
            if connection.tcp.get_write_buffer_size() + len(text) > MOST_UNSENT_BYTES:
                connection.tcp.abort()
            else:
                with suppress(ConnectionError):
                    await connection.websocket.send_str(text)

    async def _drop(self, number: int) -> None:
        if connection := self._connections.get(number):
            await connection.websocket.close(drain=False)
