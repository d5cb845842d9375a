"""The sentences of the history page. Ordinary rolls are left out."""

from bunco.game import events as e
from bunco.game.prizes.awards import agreed_prizes
from bunco.live.access import events as a
from bunco.live.facts import Fact
from bunco.views.core.context import NightContext
from bunco.views.host.alerts import late_tap
from bunco.views.widgets.outcome import amount_of
from bunco.words.draws import draw_name, winner_of


class Sentences(NightContext):
    """Describes a night's facts. A fact that the history omits gets an empty string."""

    def what(self, fact: Fact) -> str:
        return self._play(fact) or self._people(fact) or self._evening(fact) or self._prizes(fact)

    def _play(self, fact: Fact) -> str:
        say, names = self.say, self.names
        match fact:
            case e.RoundStarted() | e.RoundBegun():
                return say("Started: %(round)s.", round=self.names.round_number(fact.round))
            case e.SlipForgotten():
                return say(
                    "Not started after all: %(round)s.", round=names.round_number(fact.round)
                )
            case e.TravellerTakenBack():
                return say("Took back the traveler.")
            case a.TapCameLate(outcome="stored" | "refused"):
                return self._at(fact, say("Came late: %(tap)s.", tap=late_tap(self, fact)))
            case e.BellRung(by_timer=False, by_table=None):
                return say("Rang the bell by hand.")
            case e.BellWithdrawn():
                return say("Took back the bell.")
            case e.RollUndone(roll=roll):
                what, who = names.roll(roll.kind, roll.points), self._roller(roll)
                return self._at(roll, say("Undid “%(roll)s” for %(name)s.", roll=what, name=who))
            case e.BuncoShouted(roll=roll):
                return self._at(roll, say("Bunco! %(names)s", names=names.player(roll.player or 0)))
            case e.TableConfirmed():
                return self._at(fact, say("Confirmed: %(result)s.", result=self._result(fact)))
            case e.ResultSet():
                return self._at(fact, say("Entered: %(result)s.", result=self._result(fact)))
            case e.TravellerGiven():
                return say("Gave the traveler to %(name)s.", name=names.player(fact.player))
            case e.PartnersChanged():
                return self._at(fact, say("They had other partners") + ".")
            case e.TableReopened():
                return self._at(fact, say("Reopened the table."))
            case a.PencilTaken():
                return self._at(fact, say("Took over keeping score."))
            case _:
                return ""

    def _roller(self, roll: e.Rolled) -> str:
        """Name the roller without using the round, which may have been reseated or undone."""
        if roll.player:
            return self.names.player(roll.player)
        return self.say("Seats 2 and 4") if roll.side else self.say("Seats 1 and 3")

    def _people(self, fact: Fact) -> str:
        say, name = self.say, self.names.player
        match fact:
            case e.PlayerAdded(ghost=False):
                return say("Added %(name)s.", name=fact.name)
            case e.PlayerLeft():
                return say("%(name)s left.", name=name(fact.player))
            case e.PlayerReturned():
                return say("%(name)s is here.", name=name(fact.player))
            case e.PlayerAway():
                return say("Began to roll for %(name)s.", name=name(fact.player))
            case e.PlayerBack():
                return say("%(name)s took over again.", name=name(fact.player))
            case e.PlayerRenamed():
                return say("Renamed %(was)s to %(name)s.", was=fact.was, name=fact.name)
            case e.SeatsSwapped():
                both = self.names.players([fact.player, fact.other])
                return say("Swapped the seats of %(names)s.", names=both)
            case e.GroupsSet():
                return say("Changed who starts together.")
            case e.KeptAtTable(table=int(table)):
                where = self.names.to_table(table)
                return say("%(name)s stays at %(table)s.", name=name(fact.player), table=where)
            case e.KeptAtTable():
                return say("%(name)s moves again.", name=name(fact.player))
            case a.NameClaimed(moved=True):
                return say("Moved the name %(name)s to another phone.", name=name(fact.player))
            case a.NameClaimed():
                return say("Joined as %(name)s.", name=name(fact.player))
            case a.KeyRenewed(role="player"):
                return say("Signed out %(name)s's phone.", name=name(fact.subject))
            case a.KeyRenewed(role="table"):
                return say("Made a new link for table %(table)s.", table=fact.subject)
            case a.KeyRenewed(role="volunteer"):
                return say("Made a new link for volunteers.")
            case a.KeyRenewed():
                return say("Made a new host link.")
            case _:
                return ""

    def _evening(self, fact: Fact) -> str:
        say = self.say
        match fact:
            case e.NightOpened():
                return say("Opened the night.")
            case e.DetailsSet():
                return say("Set the title and the theme.")
            case e.RoundSeated(round=1):
                return say("Seated round 1.")
            case e.TableNamed():
                return say("Changed the name or symbol of table %(table)s.", table=fact.table)
            case e.RulesChanged() | e.HouseNotesSet():
                return say("Changed the rules.")
            case e.FinalsCalled():
                return say("Went on to the finals.")
            case e.Announced():
                return say("Announced: %(text)s", text=fact.text or say("Time for a break"))
            case e.DrawHeld():
                name, winner = draw_name(self.words, fact), winner_of(self.words, self.night, fact)
                return f"{name}: {winner}."
            case e.DrawUndone():
                return say("Undid the latest drawing.")
            case e.GameAdded():
                return say("Added game %(game)s.", game=fact.game)
            case e.Paused():
                return say("Paused the night.")
            case e.Unpaused():
                return say("Ended the pause.")
            case e.VirtualDiceSet():
                return say("Changed the time to roll or to call.")
            case a.AddressSet():
                return say("Changed the public address to %(address)s.", address=fact.url)
            case a.JoiningSet():
                return say("Opened joining.") if fact.open else say("Closed joining.")
            case e.NightEnded():
                return say("Ended the night.")
            case e.NightResumed():
                return say("Continued the night.")
            case _:
                return ""

    def _prizes(self, fact: Fact) -> str:
        say, names = self.say, self.names
        match fact:
            case e.CardEntered():
                totals = names.totals(fact)
                return say(
                    "Typed in %(name)s's card: %(totals)s.",
                    name=names.player(fact.player),
                    totals=totals,
                )
            case e.CardRemoved():
                return say("Took back %(name)s's card.", name=names.player(fact.player))
            case e.StakesSet():
                return say("Changed the prizes or the pot.")
            case e.PrizeAwarded(winners=None) if fact.prize.startswith("by-hand/"):
                return say("Took back “%(prize)s”.", prize=self._prize(fact.prize))
            case e.PrizeAwarded(winners=None):
                return say("Let the cards decide “%(prize)s”.", prize=self._prize(fact.prize))
            case e.PrizeAwarded():
                winners = names.some_players(fact.winners or ()) or say("Not awarded")
                return say(
                    "Awarded “%(prize)s”: %(names)s.", prize=self._prize(fact.prize), names=winners
                )
            case e.RolledOff():
                winner, prize = names.player(fact.winner), self._prize(fact.prize)
                return say("%(name)s won the roll-off for “%(prize)s”.", name=winner, prize=prize)
            case e.LineAdded(line=line):
                return (line.note or say("Other")) + f": {amount_of(self, line.amount)}."
            case e.LineVoided():
                return say(
                    "Voided: %(line)s", line=self._prizes(e.LineAdded(self.night.lines[fact.line]))
                )
            case e.PricesSet():
                return say(
                    "Noted the ticket price for %(names)s.", names=names.some_players(fact.prices)
                )
            case e.TakingsSet():
                return say(
                    "Corrected the 50/50 to %(amount)s.", amount=amount_of(self, fact.takings)
                )
            case e.FundraiserSet():
                return say("Changed the goal, the sponsors, the raffle or the link for paying.")
            case e.PaidSet(paid=True):
                return say("Paid: %(names)s.", names=names.some_players(fact.players))
            case e.PaidSet():
                return say("Not paid: %(names)s.", names=names.some_players(fact.players))
            case _:
                return ""

    def _prize(self, key: str) -> str:
        prizes = agreed_prizes(self.night)
        return next((self.names.prize(prize) for prize in prizes if prize.key == key), key)

    def _at(
        self,
        fact: e.Rolled
        | e.TableConfirmed
        | e.ResultSet
        | e.TableReopened
        | e.PartnersChanged
        | a.PencilTaken
        | a.TapCameLate,
        what: str,
    ) -> str:
        return self.say(
            "%(round)s, table %(table)s. %(what)s",
            round=self.names.round_number(fact.round),
            table=fact.table,
            what=what,
        )

    def _result(self, fact: e.TableConfirmed | e.ResultSet) -> str:
        parts = [self.say("%(names)s won", names=self.names.side(fact.winners))]
        if fact.scores:
            parts.append("–".join(map(str, sorted(fact.scores, reverse=True))))
        for player, buncos in fact.buncos.items() if isinstance(fact, e.ResultSet) else ():
            counted = self.count("%(num)s Bunco", "%(num)s Buncos", buncos)
            parts.append(f"{self.names.player(player)}: {counted}")
        return ", ".join(parts)
