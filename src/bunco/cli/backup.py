"""`bunco backup`."""

import os
from pathlib import Path

import click

from bunco.cli import shared
from bunco.words.language import Words


@click.command()
@click.argument("output", type=click.Path(path_type=Path))
@shared.database_option
@shared.lang_option
def backup(output: Path, database: str | None, words: Words) -> None:
    """Copy every night to a new file. The server may be running.

    Without --database, DATABASE_URL is read too.
    """
    from bunco.store.backup import back_up
    from bunco.store.location import Places

    with shared.refusals_in(words):
        back_up(database or os.environ.get("DATABASE_URL") or str(Places.here().current()), output)
    click.echo(words.say("Nights are saved in %(path)s", path=output))
