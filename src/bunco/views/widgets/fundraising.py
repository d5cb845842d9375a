"""What a fundraiser shows: its total, its sponsors, and a code to scan for paying."""

from bunco.game.prizes.takings import raised
from bunco.views.core.context import NightContext
from bunco.views.core.view import View
from bunco.views.widgets.guests import QrCode, qr_code
from bunco.views.widgets.outcome import amount_of


class Raised(View):
    """`percent` is the progress toward the `goal`, if there is one."""

    amount: str
    goal: str
    percent: int


class Sponsors(View):
    names: list[str]


class PayHere(View):
    qr: QrCode
    domain: str


def raised_so_far(ctx: NightContext) -> Raised | None:
    if not (found := raised(ctx.night)):
        return None
    goal = ctx.night.fundraiser.goal
    percent = min(max(100 * found.raised // goal, 0), 100) if goal else 0
    return Raised(amount_of(ctx, found.raised), amount_of(ctx, goal) if goal else "", percent)


def sponsors(ctx: NightContext) -> Sponsors | None:
    names = [*dict.fromkeys(each.name for each in ctx.night.fundraiser.sponsors)]
    return Sponsors(names) if names else None


def pay_here(ctx: NightContext) -> PayHere | None:
    link, domain = ctx.night.fundraiser.payment_link, ctx.night.fundraiser.payment_domain
    return PayHere(qr_code(link, ctx.say("QR code for paying")), domain) if link else None
