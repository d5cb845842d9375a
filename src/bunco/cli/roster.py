"""`bunco roster`."""

import click

from bunco.cli import shared
from bunco.files.guest_list import How
from bunco.words.language import Words


@click.command()
@click.argument("file")
@shared.column_option
@shared.sheet_option
@shared.encoding_option
@shared.lang_option
def roster(file: str, column: str, sheet: str, encoding: str | None, words: Words) -> None:
    """Print the names in a guest list (text, CSV, TSV or xlsx), one a line."""
    with shared.refusals_in(words):
        guests = shared.read_roster(words, file, How(column, sheet, encoding or ""))
        click.echo("\n".join(guests.names))
