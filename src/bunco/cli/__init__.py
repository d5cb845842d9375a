"""The `bunco` command. Each subcommand has a module, and defers slow imports until it runs."""

import sys

import click

from bunco import __version__
from bunco.cli.backup import backup
from bunco.cli.output import keep_letters_readable
from bunco.cli.plan import plan
from bunco.cli.play import play
from bunco.cli.print import print_kit
from bunco.cli.roster import roster
from bunco.cli.serve import serve
from bunco.cli.simulate import simulate


@click.group(
    commands=[serve, play, plan, simulate, roster, print_kit, backup],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def bunco() -> None:
    """Run a Bunco night. Without a command, it starts the server."""


def main() -> None:
    keep_letters_readable()
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments.insert(0, "serve")
    bunco(arguments, prog_name="bunco")
