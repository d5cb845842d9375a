"""An open site's log says where something went wrong, and never with whose words or keys."""

import logging
import traceback
from typing import Any


class _Discreet(logging.Formatter):
    def formatException(self, info: Any) -> str:  # noqa: N802
        # An exception's own message can quote whatever it was given.
        kind, _, frames = info
        return f"Traceback:\n{''.join(traceback.format_tb(frames))}{kind.__name__}"


def log_discreetly() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
