"""The phone is a bare socket, since a client library would answer the pings unasked."""

from contextlib import suppress
from socket import create_connection

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from bunco.web import keepalive
from bunco.web import server as serving
from tests.support.clubs import clocked_server


def test_a_phone_is_pinged_only_once_it_is_quiet_and_dropped_if_it_stays_so(tmp_path, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(keepalive, "monotonic", lambda: now[0])
    for module in (keepalive, serving):
        monkeypatch.setattr(module, "QUIET_SECONDS", 0.05)
    with clocked_server(tmp_path) as server, create_connection(("127.0.0.1", server.port)) as wire:

        def heard(seconds):
            wire.settimeout(seconds)
            with suppress(TimeoutError):
                while data := wire.recv(65536):
                    phone.receive_data(data)
            frames = (each for each in phone.events_received() if isinstance(each, Frame))
            return [frame.opcode for frame in frames if frame.opcode is not Opcode.TEXT]

        address = f"ws://127.0.0.1:{server.port}/n/{server.night().code}/socket/results"
        phone = ClientProtocol(parse_uri(address))
        phone.send_request(phone.connect())
        wire.sendall(b"".join(phone.data_to_send()))
        wire.settimeout(30)
        phone.receive_data(wire.recv(65536))
        assert heard(0.5) == []
        now[0] = 1
        assert heard(30) == [Opcode.PING, Opcode.CLOSE]
