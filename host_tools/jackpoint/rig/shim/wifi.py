"""Adds the ESP32's `network`, and its `socket` over the unix port's real ones, which stay on loopback."""

import json
from typing import Any, Final

import shim
import uselect
import usocket

ACTIVE: Final = 16
CONNECT: Final = 17
DISCONNECT: Final = 18
STATUS: Final = 19
SCAN: Final = 20
CONFIG: Final = 21
HOSTNAME: Final = 22
ADDRESS: Final = 23
DRIVER: Final = 24
_GOT_IP: Final = 1010
_MOST_SOCKETS: Final = 10
_ENFILE: Final = 23
# As measured: what the driver's start took of a small block before it failed, and of the large one if not.
_FIRST_BUFFERS: Final = 7168
_OTHER_BUFFERS: Final = 20480
_OUT_OF_MEMORY: Final = 12

_number = bytearray(2)
_open: list[Any] = []


def _ask(what: int, argument: int = 0, first: Any = b"", second: Any = b"") -> int:
    """The port's errors hold text where a number would be."""
    try:
        shim.call(what, argument, first, second)
    except OSError as error:
        if error.errno == _OUT_OF_MEMORY:
            raise OSError("WiFi Out of Memory")
        raise OSError("Wifi Internal Error") if error.errno == 1 else RuntimeError("Wifi Unknown Error")
    return _answer()


def _answer() -> int:
    shim.replies.readinto(_number)
    return _number[0] | _number[1] << 8


class WLAN:
    PM_NONE = 0
    tried = False

    def __init__(self, interface: int) -> None:
        """The first one starts the driver, which takes its buffers from the system and keeps them."""
        needed, WLAN.tried = shim.has_system and not WLAN.tried, True
        _ask(
            DRIVER, not needed or (shim.chipheap.take(_FIRST_BUFFERS) and shim.chipheap.take(_OTHER_BUFFERS))
        )

    def active(self, on: bool) -> None:
        _ask(ACTIVE, on)

    def config(self, *, pm: int = 0, txpower: float = 0) -> None:
        _ask(CONFIG, int(4 * txpower))

    def connect(self, ssid: bytes, password: bytes) -> None:
        _ask(CONNECT, len(ssid), ssid, password)

    def disconnect(self) -> None:
        _ask(DISCONNECT)

    def status(self) -> int:
        return _ask(STATUS)

    def isconnected(self) -> bool:
        shim.call(STATUS)  # an idle deck asks this, and `_ask` would allocate its frame
        return _answer() == _GOT_IP

    def ifconfig(self) -> tuple[str]:
        return ("127.0.0." + str(_ask(ADDRESS)),)

    def scan(self) -> list[Any]:
        heard = json.loads(shim.replies.read(_ask(SCAN)))
        return [(bytes(ssid), bytes(6), 1, signal, security, False) for ssid, signal, security in heard]


def _address(host: str, port: int) -> Any:
    return usocket.getaddrinfo(host, port)[0][-1]


class Socket:
    """Takes and gives addresses as tuples, which the unix port refuses. It cannot dial, or wait."""

    def __init__(self, family: int, kind: int, real: Any = None) -> None:
        self.real = real or usocket.socket(family, kind)
        if len(_open) == _MOST_SOCKETS:
            self.real.close()
            raise OSError(_ENFILE)
        _open.append(self)
        self.blocking, self.ended = True, False

    def __getattr__(self, name: str) -> Any:
        if name not in ("listen", "setsockopt", "recv", "send") or (self.blocking and name == "recv"):
            raise AssertionError(name + " could block a board")
        return getattr(self.real, name)

    def setblocking(self, blocking: bool) -> None:
        self.blocking = blocking
        self.real.setblocking(blocking)

    def bind(self, address: Any) -> None:
        self.real.bind(_address("127.0.0." + str(_ask(ADDRESS)), address[1]))

    def accept(self) -> Any:
        return Socket(0, 0, self.real.accept()[0]), None

    def recvfrom(self, size: int) -> Any:
        """The port takes an empty datagram for the end of a stream, and never reads that socket again."""
        if self.ended:
            return b"", ("0.0.0.0", 0)
        data, sender = self.real.recvfrom(size)
        self.ended = not data
        family, host, port = usocket.sockaddr(sender)
        return data, (usocket.inet_ntop(family, host), port)

    def sendto(self, data: bytes, address: Any) -> None:
        self.real.sendto(data, _address(*address))

    def close(self) -> None:
        _open.remove(self)
        self.real.close()


class Poll(shim.Console):
    def register(self, stream: Any, events: int) -> None:
        if isinstance(stream, Socket):
            if not hasattr(self, "real"):
                self.real = uselect.poll()
                self.ipoll = self.real.ipoll
            self.real.register(stream.real, events)

    def unregister(self, stream: Socket) -> None:
        self.real.unregister(stream.real)

    def poll(self, timeout: int) -> list[Any]:
        ready = [entry[0] for entry in self.real.poll(timeout)]
        return [(stream, 1) for stream in _open if stream.real in ready]


shim.Module("select", poll=Poll, POLLIN=1)
shim.Module(
    "network", WLAN=WLAN, STA_IF=0, STAT_NO_AP_FOUND=201, hostname=lambda name: _ask(HOSTNAME, 0, name)
)
shim.Module(
    "socket",
    usocket,
    "AF_INET SOCK_DGRAM SOCK_STREAM SOL_SOCKET SO_REUSEADDR",
    socket=Socket,
    IPPROTO_TCP=6,
    TCP_NODELAY=1,
)
