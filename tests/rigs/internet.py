"""A private internet: computers in network namespaces of their own, and a router between them.

Each computer's only interface is a tunnel that ends in this process, which passes its packets on,
delays them or drops them. So nothing can reach a real network, and no kernel module is needed for
delay or loss. Computers in one house reach each other. All others reach only the servers.
"""

import fcntl
import heapq
import os
import random
import select
import socket
import struct
import subprocess
import sys
import threading
import time
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SERVERS_ADDRESS = "10.99.0.1"
MAILBOX, RELAY = f"ws://{SERVERS_ADDRESS}:4000/v1", f"tcp:{SERVERS_ADDRESS}:4001"
_TUNSETIFF, _TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


@cache
def why_unavailable() -> str:
    """Return the reason why no such network can be made here, or an empty string."""
    try:
        Computer("10.99.0.9").close()
    except OSError as error:
        return f"cannot make a network namespace with a tunnel in it: {error}"
    return ""


class Computer:
    def __init__(self, address: str, delay: float = 0.0, loss: float = 0.0) -> None:
        """Each packet to or from it takes ``delay`` seconds, and a share ``loss`` is dropped."""
        self.address, self.delay, self.loss = address, delay, loss
        self.is_cut_off = False
        self.packets_to_servers = 0
        self._processes: list[subprocess.Popen[Any]] = []
        self._line, theirs = socket.socketpair()
        with theirs:
            command = ["unshare", "-rn", sys.executable, __file__, address]
            self._holder = subprocess.Popen(command, stdin=theirs.fileno(), stderr=subprocess.PIPE)
        _, files, _, _ = socket.recv_fds(self._line, 1, 1)
        if not files:
            raise OSError(self._holder.communicate()[1].decode().strip().rpartition("\n")[2])
        self.tunnel = files[0]

    @property
    def house(self) -> str:
        return self.address.rpartition(".")[0]

    def start(self, *command: object, env: dict[str, str] | None = None, **options: Any) -> Any:
        """Start a program on this computer, with the private servers as its servers."""
        enter = ["nsenter", "-t", str(self._holder.pid), "-U", "-n", "--preserve-credentials"]
        own = {"EARSHOT_MAILBOX": MAILBOX, "EARSHOT_RELAY": RELAY, "EARSHOT_DISCOVERY": "on"}
        process = subprocess.Popen(
            [*enter, *map(str, command)], env=os.environ | own | (env or {}), cwd=ROOT, **options
        )
        self._processes.append(process)
        return process

    def close(self) -> None:
        for process in (*self._processes, self._holder):
            process.kill()
            process.wait()
            for stream in filter(None, (process.stdout, process.stderr)):
                stream.close()
        self._line.close()
        os.close(self.tunnel)


class PrivateInternet:
    def __init__(self) -> None:
        self._computers: dict[str, Computer] = {}
        self.servers = self.add(SERVERS_ADDRESS)
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._is_open = True
        self._router = threading.Thread(target=self._route, daemon=True)
        self._router.start()

    def add(self, address: str, delay: float = 0.0, loss: float = 0.0) -> Computer:
        computer = Computer(address, delay, loss)
        self._computers = self._computers | {address: computer}
        return computer

    def start_servers(self, *names: str) -> None:
        """Start Magic Wormhole's own servers, which remember nothing from an earlier start."""
        commands = {
            "mailbox": ["wormhole-mailbox", "--port=tcp:4000", "--channel-db=:memory:"],
            "relay": ["transitrelay", "--port=tcp:4001"],
        }
        twist = [sys.executable, "-m", "twisted"]
        for name in names or commands:
            self._running[name] = self.servers.start(
                *twist, *commands[name], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
        for name in names or commands:
            output = self._running[name].stdout
            assert output and any(b"starting on 400" in line for line in output)
            threading.Thread(target=_discard, args=[os.dup(output.fileno())], daemon=True).start()

    def kill_servers(self) -> None:
        while self._running:
            _, process = self._running.popitem()
            process.kill()
            process.wait()

    def close(self) -> None:
        self._is_open = False
        self._router.join()
        for computer in self._computers.values():
            computer.close()

    def _receivers(self, sender: Computer, packet: bytes) -> list[Computer]:
        if packet[0] >> 4 != 4:
            return []
        if packet[16] >> 4 == 0xE:  # Multicast stays in the house.
            others = (each for each in self._computers.values() if each is not sender)
            return [each for each in others if each.house == sender.house]
        receiver = self._computers.get(socket.inet_ntoa(packet[16:20]))
        sender.packets_to_servers += receiver is self.servers
        if receiver and (receiver.house == sender.house or self.servers in (sender, receiver)):
            return [receiver]
        return []

    def _route(self) -> None:
        chance, numbers = random.Random(1), count()
        on_the_way: list[tuple[float, int, int, bytes]] = []
        while self._is_open:
            senders = {each.tunnel: each for each in self._computers.values()}
            patience = on_the_way[0][0] - time.monotonic() if on_the_way else 0.05
            for tunnel in select.select(senders, [], [], max(patience, 0))[0]:
                sender, packet = senders[tunnel], os.read(tunnel, 2048)
                for receiver in self._receivers(sender, packet):
                    ends = (sender, receiver)
                    if not any(end.is_cut_off or chance.random() < end.loss for end in ends):
                        due = time.monotonic() + sender.delay + receiver.delay
                        heapq.heappush(on_the_way, (due, next(numbers), receiver.tunnel, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*heapq.heappop(on_the_way)[2:])


def _discard(descriptor: int) -> None:
    with open(descriptor, "rb") as output:
        for _ in output:
            pass


def _hold_namespace(address: str) -> None:
    """Run in a new namespace: make its tunnel, hand that to the parent, and stay until it goes."""
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, _TUNSETIFF, struct.pack("16sH", b"eth0", _TUN_WITHOUT_HEADER))
    script = (
        f"link set lo up\naddress add {address}/24 dev eth0\n"
        "link set eth0 up\nroute add default dev eth0\n"
    )
    subprocess.run(["ip", "-batch", "-"], input=script, text=True, check=True)
    parent = socket.socket(fileno=0)
    socket.send_fds(parent, [b"!"], [tunnel])
    parent.recv(1)


if __name__ == "__main__":
    _hold_namespace(sys.argv[1])
