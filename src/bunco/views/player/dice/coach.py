"""The explanations that a practice game shows to a new player."""

from bunco.game.night import Stage
from bunco.game.prizes.standings import ranked
from bunco.game.round import Round
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content
from bunco.views.player.learn import PlayNow
from bunco.views.player.reports import spelt_score
from bunco.views.widgets.controls import Note
from bunco.words.lesson import why_it_scored


def coach(ctx: NightContext, player: int | None) -> Content:
    night, say = ctx.night, ctx.say
    if not night.dice.practice or not player:
        return None
    match night.stage:
        case Stage.GATHERING:
            return None
        case Stage.ROUNDS | Stage.FINALS:
            round = night.rounds[-1]
            if round.started:
                return Note(_explain_last_roll(ctx, round, player), "coach")
            before = night.round_before(round)
            return Note(
                _explain_result(ctx, before, player) if before else _explain_goal(ctx, round),
                "coach",
            )
        case Stage.OVER:
            places = {card.player: place for place, card in ranked(night)}
            place = say(
                "You finished number %(place)s out of %(all)s.",
                place=places.get(player),
                all=len(places),
            )
            last = _explain_result(ctx, night.rounds[-1], player)
            return [Note([last, place], "coach"), PlayNow(say("Play again"), "primary large")]


def _explain_goal(ctx: NightContext, round: Round) -> str:
    return ctx.say(
        "Each die that shows %(target)s is a point for you and your partner. Table 1 "
        "is the head table. The round ends when a team there has %(goal)s.",
        target=round.target,
        goal=ctx.night.rules.goal,
    )


def _explain_last_roll(ctx: NightContext, round: Round, player: int) -> str:
    rolls = round.table_of[player].rolls if player in round.table_of else []
    dice = next((roll.dice for roll in reversed(rolls) if roll.player == player), None)
    if not dice:
        return _explain_goal(ctx, round)
    why = why_it_scored(ctx.words, dice, round.target, ctx.night.rules)
    return ctx.say("You rolled %(dice)s.", dice=ctx.words.listing(dice)) + f" {why}"


def _explain_result(ctx: NightContext, round: Round, player: int) -> str:
    say, night, table = ctx.say, ctx.night, round.table_of.get(player)
    if not table or not table.result:
        return ""
    won = say("%(names)s won", names=ctx.names.side(table.winners))
    result = f"{won} {spelt_score(table.scores or ())}."
    if round is night.round:
        return result
    to = night.rounds[-1].table_of[player].number
    stays, place = to == table.number, ctx.names.to_table(to)
    if player in table.winners:
        why = (
            say("Winners at the head table stay.")
            if stays
            else say("Winners move up, so you go to %(table)s.", table=place)
        )
    else:
        why = (
            say("Losers stay, so you do too.")
            if stays
            else say("Losers at the head table go down to %(table)s.", table=place)
        )
    return f"{result} {why} " + say("You get a new partner every round.")
