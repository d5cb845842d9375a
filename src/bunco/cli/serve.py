"""`bunco serve`."""

import errno
import os
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import quote

import click

from bunco.cli import shared
from bunco.game.refusal import Refusal
from bunco.live.policy import OPEN_SITE_KEEPS_DAYS, SitePolicy
from bunco.words.expiry import how_long_kept
from bunco.words.language import Words

DEFAULT_PORT = 2121
PORTS = click.IntRange(0, 65535)


@click.command()
@click.option(
    "--host",
    default="0.0.0.0",
    envvar="BUNCO_HOST",
    help="Where to listen; by default every network.",
)
@click.option("--port", type=PORTS, envvar="BUNCO_PORT", help=f"By default {DEFAULT_PORT}.")
@shared.database_option
@click.option(
    "--public-url",
    metavar="URL",
    envvar="BUNCO_PUBLIC_URL",
    help="The address for every link, such as a tunnel's.",
)
@click.option(
    "--no-browser", is_flag=True, envvar="BUNCO_NO_BROWSER", help="Do not open the browser."
)
@click.option(
    "--open", "is_open", is_flag=True, envvar="BUNCO_OPEN", help="Let anyone host, within quotas."
)
@click.option(
    "--keep-days",
    type=click.IntRange(0, 36_500),
    metavar="DAYS",
    envvar="BUNCO_KEEP_DAYS",
    help="Delete any night that is unused for this long, your own too; 0 means never. By default"
    f" only what visitors made with --open is deleted, after {OPEN_SITE_KEEPS_DAYS} days.",
)
@shared.lang_option
def serve(
    host: str,
    port: int | None,
    database: str | None,
    public_url: str | None,
    no_browser: bool,
    is_open: bool,
    keep_days: int | None,
    words: Words,
) -> None:
    """Run the server. BUNCO_OWNER_KEY sets the owner's key; otherwise one is made and kept.

    Each option can also come from the environment, such as BUNCO_KEEP_DAYS. With --open, PORT and
    DATABASE_URL are read too.
    """
    from bunco.live.access.public import origin_of
    from bunco.live.nights import Nights
    from bunco.store.database import locate, open_database, without_password
    from bunco.store.location import Places
    from bunco.store.sql_log import SqlLog, setting
    from bunco.web.addresses import CHOSEN_ADDRESS, Addresses
    from bunco.web.server import run_server
    from bunco.web.site import Site
    from bunco.web.standby import open_database_when_free

    # Other programs set DATABASE_URL and PORT too. Ignore them on a laptop (without --open).
    hosted_env = os.environ if is_open else {}
    database = database or hosted_env.get("DATABASE_URL")
    if port is None:
        port = PORTS(hosted_env.get("PORT") or DEFAULT_PORT)
    policy = SitePolicy(is_open, OPEN_SITE_KEEPS_DAYS * is_open)
    if keep_days is not None:
        policy = SitePolicy(is_open, keep_days, expires_owners=True)
    places = Places.here()
    with ExitStack() as stack:
        with shared.refusals_in(words):
            public = origin_of(public_url) if public_url else None
            listener = stack.enter_context(_listen(host, port))
            location = database or str(places.settled())
            if is_open and not isinstance(locate(location), Path):
                engine = stack.enter_context(open_database_when_free(location, listener, words))
            else:
                engine = stack.enter_context(open_database(location))
            given_key = os.environ.get("BUNCO_OWNER_KEY")
            owner_key = given_key or setting(engine, "owner_key", secrets.token_hex(16))
            chosen = setting(engine, CHOSEN_ADDRESS, "")
        addresses = Addresses(listener.getsockname()[0], listener.getsockname()[1], public, chosen)
        # An open site's operator is rarely at the server, so use the public address.
        home = public if is_open and public else addresses.own
        sign_in = f"{home}/enter#{quote(owner_key, safe='')}"
        # Hide the key if it came from the environment or an open site's output may go to a log.
        secret = given_key or (is_open and not sys.stdout.isatty())
        shown = f"{home}/enter#BUNCO_OWNER_KEY" if secret else sign_in
        if is_open:
            _welcome_operator(words, home, shown, without_password(location))
        else:
            _welcome(words, addresses.for_guests(), shown, without_password(location))
        _say_what_expires(words, policy)
        for other in [] if database else places.databases()[1:]:
            note = words.say("There are older nights in %(path)s. --database opens it.", path=other)
            click.echo(note)
        if not no_browser and not is_open:
            # The socket is listening already, so the browser just waits for the first answer.
            threading.Thread(target=webbrowser.open, args=[sign_in], daemon=True).start()
        log = stack.enter_context(closing(SqlLog(engine)))
        run_server(Site(Nights(log, policy=policy), owner_key, addresses), listener)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Refusal("port-busy", port=port, other=port % 65535 + 1) from None
        raise Refusal("cannot-listen", host=host, port=port, cause=error) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _say_what_expires(words: Words, policy: SitePolicy) -> None:
    if not policy.keep_days:
        return
    whose = words.say("That is only for what visitors make. Your own nights and clubs are kept.")
    if policy.expires_owners:
        whose = words.say("Because of --keep-days, that includes your own nights and clubs.")
    counted = words.say("Days count only while Bunco is running with these settings.")
    click.echo("\n".join([*how_long_kept(words, policy), whose, counted]))


def _welcome_operator(words: Words, address: str, sign_in: str, location: str) -> None:
    click.echo(words.say("Anyone can host at %(link)s", link=address))
    click.echo(words.say("The operator signs in at %(link)s", link=sign_in))
    click.echo(words.say("Nights are saved in %(path)s", path=location))


def _welcome(words: Words, for_guests: list[str], sign_in: str, location: str) -> None:
    import segno

    say = words.say
    click.secho(say("Bunco is running. Keep this window open; Ctrl-C stops it."), bold=True)
    click.echo("\n" + say("Host, start here: %(link)s", link=sign_in))
    if for_guests:
        click.echo(say("Guests go to: %(link)s", link=for_guests[0]) + "\n")
        blocks = sys.stdout.encoding.lower().startswith("utf")
        segno.make_qr(for_guests[0]).terminal(sys.stdout, border=2, compact=blocks)
        if sys.platform == "win32":
            click.echo(say("If Windows asks about Python, allow both private and public networks."))
    else:
        click.echo(say("Phones cannot reach this computer: it is not listening on any network."))
    click.echo("\n" + say("Nights are saved in %(path)s", path=location))
