"""Headers for every response: load nothing from other sites, and cache no pages."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_NEW_FORMS = ("/", "/clubs/new", "/parties/new")


class SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                # Going back to a posted form shows an error unless the browser has cached it.
                is_form = scope["method"] == "POST" and scope["path"] in _NEW_FORMS
                headers.setdefault("Cache-Control", "private, no-cache" if is_form else "no-store")
                if headers.get("content-type", "").startswith("text/html"):
                    headers["Content-Security-Policy"] = _policy(Headers(scope=scope))
                    if scope["path"].startswith(("/n/", "/c/")):
                        headers["X-Robots-Tag"] = "noindex"
                    headers["Referrer-Policy"] = "same-origin"
            await send(message)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)


def _policy(request: Headers) -> str:
    # Older Safari does not count a socket to our own host as 'self'.
    host = request.get("host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host, re.ASCII) else ""
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    )
