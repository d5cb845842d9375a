"""Parses a typed address, and checks that it can be reached from outside the local network."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from bunco.game.refusal import Malformed

_LOCAL_NAMES = (".local", ".localhost", ".lan", ".home", ".internal", ".home.arpa", ".fritz.box")


def origin_of(typed: str) -> str:
    """Return the scheme, host and port as a browser spells them. A bare name means https."""
    typed = typed.strip()
    try:
        url = urlsplit(typed if "://" in typed else f"https://{typed}")
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise Malformed("bad-address", value=typed) from None
    extras = url.path.strip("/") or url.query or url.fragment or "@" in url.netloc
    if url.scheme not in ("http", "https") or extras or not re.fullmatch(r"[\w.:-]{1,253}", host):
        raise Malformed("bad-address", value=typed)
    usual_port = port in (None, {"http": 80, "https": 443}[url.scheme])
    return (
        f"{url.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual_port else f':{port}'}"
    )


def public_address(typed: str) -> str:
    if not typed.strip():
        raise Malformed("no-address")
    origin = origin_of(typed)
    host = (urlsplit(origin).hostname or "").rstrip(".")
    try:
        private = not ip_address(host).is_global
    except ValueError:
        private = not re.search(r"\.\D[^.]*$", host) or host.endswith(_LOCAL_NAMES)
    if private:
        raise Malformed("private-address", value=origin)
    return origin
