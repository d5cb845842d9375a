"""Exceptions for refused requests. Each has a code and parameters, and is worded elsewhere."""

from functools import partial


class Refusal(Exception):
    """A request was refused, and nothing was changed."""

    def __init__(self, code: str, **params: object) -> None:
        details = ", ".join(f"{name}={value!r}" for name, value in params.items())
        super().__init__(f"{code} ({details})" if details else code)
        self.code = code
        self.params = params

    def __reduce__(self) -> tuple[object, ...]:
        """Support pickling, so that a refusal can be returned from another process."""
        return partial(type(self), self.code, **self.params), ()


class Malformed(Refusal):
    """The request is invalid, whatever state the night is in."""


class TooLarge(Malformed):
    """A file or a request is past its limit."""


class Untimely(Refusal):
    """The request is not possible in the night's current state."""


class AlreadyDone(Untimely):
    """The request has already been carried out, so the sender has what they wanted."""


class Forbidden(Refusal):
    """The sender is not allowed to do this."""
