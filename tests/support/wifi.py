"""Wifi that can fail: a relay on loopback between one device and the server."""

import socket
import threading
from contextlib import suppress

from tests.support.party import HOST_NAME


class Wifi:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links = []
        self._down = False
        # What becomes of a request for a socket: it may be "cut" or "ignored".
        self.sockets = "carried"
        self.port = self._listener.getsockname()[1]
        self.url = f"http://{HOST_NAME}:{self.port}"
        threading.Thread(target=self._accept, daemon=True).start()

    def fail(self):
        """Connections are cut, and new ones too."""
        self._down = True
        for link in list(self._links):
            self._cut(link)

    def recover(self):
        self._down = False

    def swallow(self, *directions):
        """Today's connections lose what goes "up" or "down", or the "goodbye". New ones work."""
        for link in self._links:
            link["lost"] = directions

    def close(self):
        self.fail()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            for _ in range(1000):
                phone = self._listener.accept()[0]
                if self._down:
                    phone.close()
                    continue
                server = socket.create_connection(self._target)
                link = {"ends": (phone, server), "lost": ()}
                self._links.append(link)
                for way in ((link, "up", phone, server), (link, "down", server, phone)):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, link, direction, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"upgrade: websocket" in data.lower() and self.sockets != "carried":
                    if self.sockets == "cut":
                        break
                elif direction not in link["lost"]:
                    sink.sendall(data)
        if "goodbye" not in link["lost"]:
            self._cut(link)

    def _cut(self, link):
        for end in link["ends"]:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
