"""A phone's Wi-Fi: a relay on loopback whose traffic can stop while its connections stay open."""

import socket
import threading
from contextlib import suppress


class Relay:
    """It has a `port`, so a phone can be pointed at it as at a server."""

    def __init__(self, server):
        self._server = server
        self._flowing = threading.Event()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        _in_background(self._accept)

    def stall(self):
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    def close(self):
        self.resume()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                _in_background(self._connect, self._listener.accept()[0])

    def _connect(self, phone):
        self._flowing.wait()
        address = ("127.0.0.1", self._server.port)
        with phone, suppress(OSError), socket.create_connection(address) as server:
            answers = _in_background(self._carry, server, phone)
            self._carry(phone, server)
            answers.join()

    def _carry(self, source, target):
        with suppress(OSError):
            while (data := source.recv(65536)) and self._flowing.wait():
                target.sendall(data)
        self._flowing.wait()
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
