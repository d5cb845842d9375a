"""Bunco with every commit taking 20 ms longer, as on a Mac or with a distant PostgreSQL."""

import time

import sqlalchemy as sa

from bunco.cli import main

COMMIT_SECONDS = 0.02

if __name__ == "__main__":
    sa.event.listen(sa.Engine, "commit", lambda connection: time.sleep(COMMIT_SECONDS))
    main()
