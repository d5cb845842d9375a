"""Logging for an open site: tracebacks without exception messages, which may hold user data."""

import logging
import traceback
from typing import Any


class _WithoutMessages(logging.Formatter):
    def formatException(self, info: Any) -> str:  # noqa: N802
        # An exception's own message can quote whatever it was given.
        kind, _, frames = info
        return f"Traceback:\n{''.join(traceback.format_tb(frames))}{kind.__name__}"


def log_without_user_data() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutMessages("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
