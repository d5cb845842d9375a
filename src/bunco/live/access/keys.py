"""The format of the keys to nights and clubs."""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode
from typing import Literal, NamedTuple, cast, get_args

from bunco.game.refusal import Refusal

Role = Literal["host", "volunteer", "table", "player"]

ClubRole = Literal["calendar", "member", "organizer", "handover"]

_ROLES = "|".join([*get_args(Role), *get_args(ClubRole)])
_KEY = re.compile(rf"({_ROLES})([0-9]{{1,6}})\.[\w-]+", re.ASCII)

# Some chat apps drop these characters from the end of a link.
DROPPED_FROM_LINKS = "-_"


class Unauthorized(Refusal):
    """The sender has shown no key that works."""


class KeyHolder(NamedTuple):
    """Who a key belongs to. The subject is a table's number or a player's id, and otherwise 0."""

    role: Role | ClubRole
    subject: int = 0


HOST = KeyHolder("host")
# A host key that a club gives to its organizer alone. It can also delete the finished night.
ORGANIZERS_HOST = KeyHolder("host", 1)
VOLUNTEER = KeyHolder("volunteer")
CLUB_CALENDAR, CLUB_MEMBER = KeyHolder("calendar"), KeyHolder("member")
CLUB_ORGANIZER = KeyHolder("organizer")
# Whoever uses this key becomes the club's only organizer.
CLUB_HANDOVER = KeyHolder("handover")


def derive_key(secret: str, holder: KeyHolder, generation: int) -> str:
    """Return the key, as "role0.signature". Keys are in users' links: never change the format."""
    role, subject = holder
    signed = (
        f"{role}:{generation}" if role in get_args(ClubRole) else f"{role}:{subject}:{generation}"
    )
    digest = hmac.digest(secret.encode(), signed.encode(), "sha256")
    return f"{role}{subject}.{urlsafe_b64encode(digest[:18]).decode().rstrip(DROPPED_FROM_LINKS)}"


def claimed_holder(key: str) -> KeyHolder | None:
    """Return the holder that the key names, without checking its signature."""
    match = _KEY.fullmatch(key)
    if not match or (match[1] in get_args(ClubRole) and int(match[2])):
        return None
    return KeyHolder(cast(Role | ClubRole, match[1]), int(match[2]))


def same_key(given: str, real: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), real.encode(errors="replace"))


def is_key(given: str, signed: str) -> bool:
    """Compare keys, ignoring trailing characters that keys in older links can still have."""
    return same_key(given.rstrip(DROPPED_FROM_LINKS), signed)


def device_id(cookie: str) -> str:
    """Return an id for a browser that can be stored without revealing its cookie."""
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()[:24]
