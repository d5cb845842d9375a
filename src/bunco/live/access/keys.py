"""Keys, derived from a night's secret so that none is stored and any can be shown again."""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode
from typing import Literal, NamedTuple, cast

from bunco.game.refusal import Refusal

Role = Literal["host", "volunteer", "table", "player"]

_KEY = re.compile(r"(host|volunteer|table|player)([0-9]{1,6})\.[\w-]+", re.ASCII)


# Some chat apps leave these out when they end a link.
DROPPED_FROM_LINKS = "-_"


class Unknown(Refusal):
    """The sender has shown no key that works."""


class Forbidden(Refusal):
    """The sender's key does not allow this."""


class Holder(NamedTuple):
    """Whose a key is. The subject is a table's number or a player's id, and otherwise 0."""

    role: Role
    subject: int = 0


HOST = Holder("host")
# A host key that a club gives to its organizer alone. It can also delete the finished night.
ORGANIZERS_HOST = Holder("host", 1)
VOLUNTEER = Holder("volunteer")


def derive_key(secret: str, holder: Holder, generation: int) -> str:
    signed = signature(secret, f"{holder.role}:{holder.subject}:{generation}")
    return f"{holder.role}{holder.subject}.{signed}"


def signature(secret: str, message: str) -> str:
    digest = hmac.digest(secret.encode(), message.encode(), "sha256")
    return urlsafe_b64encode(digest[:18]).decode().rstrip(DROPPED_FROM_LINKS)


def claimed_holder(key: str) -> Holder | None:
    """Whose the key says it is. Nothing is proved yet."""
    match = _KEY.fullmatch(key)
    return Holder(cast(Role, match[1]), int(match[2])) if match else None


def same_key(given: str, real: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), real.encode(errors="replace"))


def is_key(given: str, signed: str) -> bool:
    """Keys handed out by earlier releases can end in marks that `signature` now leaves off."""
    return same_key(given.rstrip(DROPPED_FROM_LINKS), signed)


def device_id(cookie: str) -> str:
    """Names a browser in the log without giving away its cookie."""
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()[:24]
