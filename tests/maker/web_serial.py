"""Gives a page a serial port, by Web Serial's interface, whose other end is a workbench's socket."""

import contextlib
import socket
import threading
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

_PORT = """
const port = Object.assign(new EventTarget(), {
  readable: null,
  writable: null,
  getInfo: () => ({ usbVendorId: 0x10c4, usbProductId: 0xea60 }),
  async setSignals() {},
  async open() {
    const line = (this.line = new WebSocket(ADDRESS));
    line.binaryType = "arraybuffer";
    await new Promise((opened) => (line.onopen = opened));
    const listen = () => {
      this.readable = new ReadableStream({
        start: (stream) => (line.onmessage = ({ data }) => stream.enqueue(new Uint8Array(data))),
        cancel: listen,
      });
    };
    listen();
    this.writable = new WritableStream({ write: (bytes) => line.send(bytes) });
  },
  async close() {
    this.readable = this.writable = null;
    await new Promise((closed) => ((this.line.onclose = closed), this.line.close()));
  },
});
if (navigator.serial) navigator.serial.requestPort = async () => port;
"""


@contextlib.contextmanager
def plugged_in(page, bench):
    """The bench is served meanwhile."""

    def carry(browser):
        with socket.create_connection(("127.0.0.1", urlsplit(bench.url).port)) as board:
            board.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

            def answer():
                with contextlib.suppress(OSError, ConnectionClosed):
                    while said := board.recv(4096):
                        browser.send(said)

            threading.Thread(target=answer, daemon=True).start()
            with contextlib.suppress(OSError, ConnectionClosed):
                for message in browser:
                    board.sendall(message)
                board.shutdown(socket.SHUT_RDWR)

    done = threading.Event()
    with serve(carry, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        serving = threading.Thread(target=bench.serve_until, args=[done.is_set], daemon=True)
        serving.start()
        page.add_init_script(_PORT.replace("ADDRESS", f"'ws://127.0.0.1:{server.socket.getsockname()[1]}'"))
        try:
            yield
        finally:
            page.goto("about:blank")
            done.set()
            serving.join()
