"""Making and checking the keys of a night or a club."""

from collections.abc import Iterable
from dataclasses import replace

from bunco.live.access.keys import KeyHolder, claimed_holder, derive_key, is_key
from bunco.live.access.rights import Sender


class Keyring:
    """A base class for anything that has keys. They are derived from `secret`, and not stored."""

    @property
    def secret(self) -> str:
        raise NotImplementedError

    def generation(self, holder: KeyHolder) -> int:
        """How many times this holder's key has been replaced."""
        raise NotImplementedError

    def key(self, holder: KeyHolder) -> str:
        return derive_key(self.secret, holder, self.generation(holder))

    def holder_of(self, key: str) -> KeyHolder | None:
        """Return the key's holder, or None if the key is wrong or has been replaced."""
        holder = claimed_holder(key)
        return holder if holder and is_key(key, self.key(holder)) else None

    def sender(self, keys: Iterable[str], owner: bool, device: str | None = None) -> Sender:
        """Return the `Sender` for someone who has these keys. Wrong keys are ignored."""
        holders = filter(None, map(self.holder_of, keys))
        return Sender({each: self.generation(each) for each in holders}, owner, device)

    def without_replaced_keys(self, sender: Sender) -> Sender:
        keys = {holder: n for holder, n in sender.keys.items() if n == self.generation(holder)}
        return sender if len(keys) == len(sender.keys) else replace(sender, keys=keys)
