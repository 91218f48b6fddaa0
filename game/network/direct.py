"""A link to a poker night's web server, over the same WebSocket that a phone uses."""

import asyncio
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

import aiohttp

from game.base.messages import Message
from game.network.links import MOST_BYTES, Link, Lost, Opened

_SECONDS_TO_CONNECT = 8.0
_SECONDS_BETWEEN_PINGS = 6.0  # The host must answer a ping within half of this time.
# The server allows 20 messages a second and 60 at once. A slow network may bunch them up.
_MESSAGES_A_SECOND, _MESSAGES_AT_ONCE = 16, 20
_SECONDS_TO_CLOSE = 0.5


class DirectLink(Link):
    def __init__(self, host: str, port: int) -> None:
        super().__init__()
        self._address = host if port == 80 else f"{host}:{port}"
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the link.
        loops: SimpleQueue[asyncio.AbstractEventLoop] = SimpleQueue()
        threading.Thread(
            target=lambda: asyncio.run(self._run(loops)), name="link", daemon=True
        ).start()
        self._loop = loops.get()

    def send(self, text: str) -> None:
        self._queue(text)

    def close(self) -> None:
        self._queue(None)

    def _queue(self, text: str | None) -> None:
        with suppress(RuntimeError):  # The loop has ended with the link.
            self._loop.call_soon_threadsafe(self._unsent.put_nowait, text)

    async def _run(self, loops: "SimpleQueue[asyncio.AbstractEventLoop]") -> None:
        loops.put(asyncio.get_running_loop())
        problem = "join-link-lost"
        try:
            async with aiohttp.ClientSession(middlewares=[_refuse_redirects]) as session:
                async with asyncio.timeout(_SECONDS_TO_CONNECT):
                    websocket = await session.ws_connect(
                        f"http://{self._address}/table",
                        origin=f"http://{self._address}",
                        heartbeat=_SECONDS_BETWEEN_PINGS,
                        max_msg_size=MOST_BYTES,
                        timeout=aiohttp.ClientWSTimeout(ws_close=_SECONDS_TO_CLOSE),
                    )
                problem = await self._carry(websocket)
        except aiohttp.ClientResponseError:
            problem = "join-not-a-table"
        except (aiohttp.ClientError, OSError, ValueError):
            problem = "join-no-answer"
        finally:
            self.report(Lost(Message(problem, address=self._address)))

    async def _carry(self, websocket: aiohttp.ClientWebSocketResponse) -> str:
        """Pass messages both ways until the link ends, and return the key of the reason."""
        self.report(Opened())
        sending = asyncio.create_task(self._keep_sending(websocket))
        try:
            async for message in websocket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self.report(message.data)
                elif isinstance(message.data, bytes | aiohttp.WebSocketError):
                    return "join-nonsense"
            is_orderly = websocket.close_code == aiohttp.WSCloseCode.OK
            return "join-hung-up" if is_orderly else "join-link-lost"
        finally:
            sending.cancel()

    async def _keep_sending(self, websocket: aiohttp.ClientWebSocketResponse) -> None:
        due = 0.0  # At the steady rate, every message so far would have been sent by this time.
        with suppress(aiohttp.ClientError, OSError):
            while (text := await self._unsent.get()) is not None:
                await websocket.send_str(text)
                now = time.monotonic()
                due = max(due, now) + 1 / _MESSAGES_A_SECOND
                await asyncio.sleep(due - now - _MESSAGES_AT_ONCE / _MESSAGES_A_SECOND)
            await websocket.close()


async def _refuse_redirects(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A host must not be able to make this computer fetch some other address."""
    response = await send(request)
    if 300 <= response.status < 400:
        response.close()
        raise aiohttp.ClientResponseError(response.request_info, (), status=response.status)
    return response
