"""Running the application under uvicorn."""

import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.config import LOGGING_CONFIG

from bunco.web.app import create_app
from bunco.web.connection import LARGEST_MESSAGE
from bunco.web.logs import log_without_user_data
from bunco.web.polls import LONGEST_WAIT
from bunco.web.site import Site

# On Windows, one asyncio loop stops listening if a phone disconnects at the wrong moment, and the
# other is limited to 512 sockets. Winloop is the Windows port of uvloop, which other systems use.
LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"


# Each socket is pinged this often, and has as long to answer.
PING_SECONDS = 10.0


def configure(site: Site) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(site),
        loop=LOOP,
        log_level="warning",
        log_config=None if site.policy.open else LOGGING_CONFIG,
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        # Compression would cost tens of kilobytes for every phone, to shrink a few hundred bytes.
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # Long enough for a polling page's request to end by itself.
        timeout_graceful_shutdown=int(LONGEST_WAIT) + 1,
    )


def tune_garbage_collection() -> None:
    """Keep young collections short and full ones rare, since a collection pauses every table.

    Python counts new objects minus freed ones, so with many sockets far more objects are young than
    the threshold suggests.
    """
    gc.freeze()
    gc.set_threshold(100, 1, 150_000)


def allow_many_sockets() -> None:
    """Raise the limit on open files, which starts at 256 on a Mac and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _stop_cleanly() -> None:
    # uvicorn re-raises a signal once it has stopped. Treating it as Ctrl-C lets the database close.
    for name in ("SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    # Stop when the terminal is closed, except under nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def run_server(site: Site, listener: socket.socket) -> None:
    if site.policy.open:
        log_without_user_data()
    server = uvicorn.Server(configure(site))
    tune_garbage_collection()
    allow_many_sockets()
    _stop_cleanly()
    with suppress(KeyboardInterrupt):
        server.run([listener])
