"""Why something was not done: a code with parameters, put into words elsewhere."""

from functools import partial


class Refusal(Exception):
    """Nothing was changed."""

    def __init__(self, code: str, **params: object) -> None:
        details = ", ".join(f"{name}={value!r}" for name, value in params.items())
        super().__init__(f"{code} ({details})" if details else code)
        self.code = code
        self.params = params

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from another process."""
        return partial(type(self), self.code, **self.params), ()


class Malformed(Refusal):
    """It could never be right."""


class TooLarge(Malformed):
    """A file or a request is past its limit."""


class Untimely(Refusal):
    """It is not possible now."""


class AlreadyDone(Untimely):
    """Someone else got there first, so the sender has what they wanted."""


class Forbidden(Refusal):
    """The sender is not allowed to do this."""
