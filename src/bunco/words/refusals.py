"""The message for every refusal code. Each one names the cause."""

from bunco.game.prizes.stakes import Prize
from bunco.game.refusal import Refusal
from bunco.game.rules.options import N_, spell
from bunco.words.language import Words
from bunco.words.names import prize_name

LONGEST_QUOTE = 50

MESSAGES = {
    # Names and other text
    "blank-name": N_("The name is blank. Type a name."),
    "blank-name-in-list": N_("Name number %(place)s is blank. Type a name or remove it."),
    "duplicate-name": N_("Two people are named “%(name)s”. Add an initial to tell them apart."),
    "text-too-long": N_("“%(text)s” is too long. The limit is %(longest)s characters."),
    "unprintable-text": N_("“%(text)s” has a character that cannot be shown. Type it again."),
    "too-few-players": N_("Bunco needs at least two players."),
    "too-many-players": N_("A night can have at most %(most)s players."),
    # Rules and prizes
    "unknown-preset": N_("There are no rules called “%(value)s”. Choose %(choices)s."),
    "unknown-option": N_("There is no house rule called “%(value)s”. Choose %(choices)s."),
    "bad-choice": N_("%(option)s cannot be “%(value)s”. Choose %(choices)s."),
    "bad-choice-or-dice": N_(
        "%(option)s cannot be “%(value)s”. Choose %(choices)s, or three dice such as 1-2-3."
    ),
    "bad-number": N_(
        "%(option)s must be a whole number from %(low)s to %(high)s, not “%(value)s”."
    ),
    "bad-targets": N_(
        "%(option)s must be up to %(most)s numbers from 1 to 6, such as 2,3,4,5,6, not “%(value)s”."
    ),
    "rule-has-no-effect": N_(
        "%(option)s has no effect when %(other)s is “%(value)s”. Leave it out."
    ),
    "lone-table": N_("%(option)s must be 0, or at least 2: nobody can move within one table."),
    "bad-setting": N_("“%(value)s” is not a setting. Write it as option=value, such as games=2."),
    "unknown-prize": N_("There is no prize called “%(value)s”. Choose %(choices)s."),
    "duplicate-prize": N_("The prize “%(prize)s” is listed twice."),
    "runner-up-comes-after": N_("“%(prize)s” must come after the place above it."),
    "no-such-place": N_("The prize “%(value)s” has no place %(place)s."),
    "too-many-prizes": N_("A night can have at most %(most)s prizes."),
    "prize-needs-wipeouts": N_(
        "A prize for wipeouts needs them. See “Three ones” under House rules."
    ),
    "prize-needs-even-rounds": N_("As many wins as losses takes an even number of rounds."),
    "prize-needs-name": N_("A prize that the host awards needs a name, such as Best costume."),
    "no-roll-off": N_("A roll-off is for those who tie, once the night is over."),
    "rolled-off": N_("That roll-off is settled."),
    "not-level": N_("%(name)s is not among those who are tied."),
    # Money
    "bad-amount": N_(
        "“%(value)s” is not an amount. Write it like 25 or 1200.50, without a minus sign."
    ),
    "wrong-currency": N_("“%(value)s” is in another currency. Amounts here are in %(currency)s."),
    "bad-share": N_("A share cannot be more than the whole pot."),
    "bad-pot": N_("The buy-in, and what payouts are rounded to, must be more than 0."),
    "unknown-currency": N_(
        "There is no currency “%(value)s”. Use its code, such as USD, EUR or NOK."
    ),
    "share-needs-pot": N_("A share of the pot needs a buy-in."),
    "shares-exceed-pot": N_("The percentages add up to more than 100."),
    "no-pot": N_("There is no buy-in tonight."),
    # Rule files and plans
    "unreadable-file": N_("%(path)s cannot be read (%(cause)s)."),
    "no-file": N_("Choose a file first."),
    "not-text": N_("That file is not text."),
    "no-rules-in-file": N_("That file has no rules in it. They look like this: games = 2"),
    "bad-toml": N_(
        "“%(text)s” cannot be read. Write one rule per line, with words in quotation "
        'marks, like this: rotation = "ladder"'
    ),
    "set-twice": N_("“%(text)s” sets a rule that is already set."),
    "rules-need-name": N_("Give the rules a name to save them under."),
    "rules-exist": N_(
        "There are already rules called “%(name)s”. Choose another name, or replace them."
    ),
    "bad-seconds": N_("“%(value)s” must be a number of seconds from %(low)s to %(high)s."),
    "prize-needs-traveller": N_(
        "The traveler's prize needs a traveler. Choose one under Rules, or drop the prize."
    ),
    "unknown-symbol": N_("There is no symbol called “%(value)s”. Choose %(choices)s."),
    "unknown-theme": N_("There is no theme called “%(value)s”. Choose %(choices)s."),
    "unknown-color": N_("“%(value)s” is not a color. Write it like #7b2ff7."),
    "unknown-emoji": N_("“%(value)s” is not an emoji that Bunco has a picture of."),
    "too-many-emoji": N_("A theme can have at most %(most)s emoji."),
    # Guest lists, paper and saved nights
    "not-a-list": N_("That file cannot be read as a list. Save it as xlsx, CSV or plain text."),
    "unpacks-too-large": N_("That file unpacks to more than %(megabytes)s MB, which is too large."),
    "too-many-rows": N_("That list has too many lines. The limit is %(most)s."),
    "no-names": N_("There are no names in that file."),
    "which-column": N_(
        "It is not clear which column has the names. Choose with --column: %(choices)s."
    ),
    "no-such-column": N_("There is no column “%(value)s”."),
    "no-such-sheet": N_("There is no sheet “%(value)s”. Choose from: %(choices)s."),
    "ticked-without-name": N_("The row “%(text)s” is checked. Give it a name, or uncheck it."),
    "rotation-needs-teams": N_(
        "Without partners, the winner moves up or everyone stays. The rotation "
        "“%(value)s” needs teams."
    ),
    "played-too-far": N_("That does not fit the rounds that have been played (%(rounds)s)."),
    "finals-begun": N_("The finals have begun."),
    "no-finals": N_("There are no finals in the rules, or fewer than four who can play them."),
    "no-bell-in-finals": N_("The finals have no bell. Each table plays to the goal."),
    "prize-needs-finals": N_("A prize for the champion needs finals. Choose them in the rules."),
    "one-takes-the-rest": N_("Only one share can be the rest."),
    "nothing-shown": N_("It is no longer on the screens."),
    "bad-score": N_("“%(value)s” is not a score. Type a whole number."),
    "bunco-needs-points": N_(
        "With its Buncos, that side has at least %(points)s points. Check the numbers."
    ),
    "line-added": N_("That was already added."),
    "line-voided": N_("There is no such line, or it has been voided already."),
    "list-too-long": N_("The list can have at most %(most)s entries."),
    "not-one-guest": N_("“%(name)s” does not match exactly one guest. Type the whole name."),
    "bad-payment-link": N_("“%(value)s” is not a web address that starts with https://."),
    "draw-held": N_("That was already drawn."),
    "draw-undone": N_("That drawing was already undone or drawn again."),
    "not-the-latest-draw": N_("Only the latest drawing can be undone."),
    "too-many-draws": N_("A night can have at most %(most)s drawings."),
    "nobody-to-draw": N_("There is nobody left to draw."),
    "bad-tickets": N_("Give the first and the last ticket's number, the lowest first."),
    "in-two-groups": N_("%(name)s is in more than one group."),
    "too-many-stay": N_("At most %(most)s can stay at table %(table)s, or nobody could get in."),
    "stays-at-table": N_("%(name)s stays at this table. Let them move again first."),
    "players-or-roster": N_("Give either --players or --roster."),
    "output-is-input": N_("That would overwrite the guest list. Choose another --output."),
    "unwritable-file": N_("%(path)s cannot be written (%(cause)s)."),
    "nothing-to-print": N_(
        "There is nothing to print. Check at least one item, and add some players."
    ),
    "not-a-saved-night": N_("That file is not a night saved by Bunco, or it is damaged."),
    "saved-by-newer": N_("That file was saved by a newer Bunco. Update Bunco to open it."),
    "cannot-be-unpacked": N_("That file is damaged or cut short. Copy it or save it again."),
    "damaged-night": N_(
        "That file is damaged or edited, and was not opened. Line %(place)s: %(cause)s"
    ),
    "unreadable-line": N_("It cannot be read."),
    "repeated-line": N_("It has the same id as an earlier line."),
    "unknown-event": N_("“%(value)s” is unknown here. If a newer Bunco saved it, update Bunco."),
    "unknown-sender": N_("It was sent by “%(value)s”, who is not part of the night."),
    "keys-in-file": N_("Keys and devices do not belong in a saved night."),
    "impossible-time": N_("Its time is impossible."),
    "opens-once": N_("A night is opened once, before anything else happens."),
    "cannot-happen-now": N_("That cannot happen at this point in the night."),
    "not-a-name": N_("“%(text)s” is blank, or has stray spaces or invisible marks."),
    "player-out-of-order": N_("Player number %(player)s is not the next to be added."),
    "listed-twice": N_("%(name)s is on the list twice."),
    "has-no-seat": N_("%(name)s is playing, but has no seat."),
    "wrong-tables": N_("The tables do not fit the players and the rules."),
    "ghosts-as-partners": N_("Two ghosts are partners."),
    "too-many-rounds": N_("There are more rounds than the rules allow, which is %(most)s."),
    "round-unfinished": N_("The players move on, but a result is missing in round %(round)s."),
    "not-seated-after": N_("Round %(round)s is over, but the seats for the next are missing."),
    "roll-scored-wrongly": N_("A roll is not counted as the rules say."),
    "confirmed-before-bell": N_("A table is confirmed although the bell has not rung."),
    "not-as-rolled": N_("The result at table %(table)s is not what was rolled there."),
    "winners-scored-less": N_("The winners at table %(table)s do not have the highest score."),
    "no-room-to-work": N_(
        "Bunco could not do that (%(cause)s). Check that the computer's disk has room."
    ),
    "caller-mode": N_("Tonight the scores are on paper, and the cards are typed in afterward."),
    "not-caller-mode": N_("Cards can only be typed in for a night that uses paper score cards."),
    "caller-mode-needs-real-dice": N_("Paper score cards are only for real dice."),
    "bad-total": N_("A total must be from 0 to %(highest)s."),
    "no-card": N_("%(name)s has no card."),
    "card-entered": N_("%(name)s's card was already entered, with different totals."),
    # Rolls
    "bad-dice": N_("A roll is three dice, each from 1 to 6."),
    "bad-hits": N_("hits must be 1 or 2. For a Bunco, give the dice."),
    "bad-points": N_("A turn's points must be from 1 to %(highest)s. Enter a Bunco by itself."),
    "bunco-counted": N_("%(name)s already has a Bunco in this round. Was this another one?"),
    "bad-team": N_("team must be 1 or 2."),
    "roll-needs-one-of": N_("A roll needs exactly one of dice, hits, mini and points."),
    "roll-needs-player": N_("This roll needs the player who rolled it."),
    "sits-elsewhere": N_("%(name)s is not at that table, or not on that team."),
    "unknown-player": N_("There is no player number %(player)s."),
    "unknown-table": N_("There is no table %(table)s."),
    "not-playing": N_("%(name)s is not playing right now."),
    "no-such-roll": N_("That roll is not in this round. It may already have been undone."),
    "tickets-differ": N_(
        "The first and last ticket must differ only in their number, such as B001 and B100."
    ),
    "already-counted": N_("That roll was already counted."),
    # The course of the night
    "not-seated": N_("The seats have not been assigned yet."),
    "not-started": N_("Round %(round)s has not started yet."),
    "already-started": N_("Round %(round)s has already started."),
    "other-round": N_("That was for round %(round)s, but this is round %(current)s."),
    "round-not-seated": N_("The night has not reached a round %(round)s."),
    "round-begun": N_("The round has begun. Seats can change before the next one."),
    "pairs-ghosts": N_("That would make two ghosts partners. Choose another seat."),
    "already-here": N_("%(name)s is already playing."),
    "already-rung": N_("The bell has already rung."),
    "not-rung-by-hand": N_("Only a bell that was rung by hand can be taken back this way."),
    "night-not-over": N_("The night is not over yet."),
    "night-over": N_("The night is over."),
    "not-ended-early": N_("The night was not ended early."),
    "too-many-games": N_("A night can have at most %(most)s games."),
    "other-game": N_("The number of games has changed. The next to add would be game %(game)s."),
    # Questions, whose answers are in views/core/questions.py
    "has-round-started": N_(
        "%(round_name)s: have they started playing? If not, this can move people to other seats."
    ),
    "reopening-takes-seats": N_(
        "%(round_name)s: have they started playing? Reopening takes back their seats."
        " If they have, cancel and change who won instead."
    ),
    "round-just-began": N_(
        "%(round_name)s just started, and the last round has its results. Is this one"
        " really over already?"
    ),
    "pad-disagrees": N_("The pad says %(score)s for %(ahead)s. Who won?"),
    "seats-changed": N_("The seats at table %(table)s have changed since. The host is told."),
    "which-round": N_("Everyone is changing seats. Which round was that Bunco in?"),
    "cancel-draw": N_("%(prize)s was won by %(name)s. Undo that drawing?"),
    "replace-winner": N_("%(prize)s was won by %(name)s. Take it back and draw another winner?"),
    # Results
    "before-bell": N_("The bell has not rung yet. Keep playing."),
    "level": N_("It is a tie at %(points)s. Roll the tiebreaker first."),
    "table-confirmed": N_(
        "Table %(table)s has its result. Once it is reopened, this can be sent again."
    ),
    "already-confirmed": N_("Table %(table)s has already confirmed its score."),
    "already-open": N_("Table %(table)s is already open."),
    "score-changed": N_("The score is not what the pad showed. Check it and confirm again."),
    "already-decided": N_(
        "Table %(table)s already has a different result. Check it before you change it."
    ),
    "no-traveller": N_("There is no traveler tonight."),
    "needs-scores": N_("At one table the game is won on points, so give everyone's score."),
    "unlikely-number": N_("Is that right? It is unusually high. Press Save again to keep it."),
    "scores-tied": N_("Those scores are tied. Roll the tiebreaker, and add its points."),
    "nothing-tapped": N_("Nobody has tapped this table's score. Say who won instead."),
    "host-wrote-result": N_(
        "The host has entered the result at table %(table)s. Ask the host to change it."
    ),
    "no-winner": N_("Choose who won."),
    "bad-winners": N_("The winners at table %(table)s must be one side: %(sides)s."),
    "bad-scores": N_("Give %(sides)s scores, each from 0 to %(highest)s, or none at all."),
    "scores-contradict-winners": N_(
        "The winners must have the highest score, including the tiebreaker. Change "
        "the scores, or leave them out."
    ),
    "bad-bunco-count": N_("A count of Buncos, minis or wipeouts must be from 0 to %(most)s."),
    "not-at-table": N_("Player number %(player)s did not sit at table %(table)s in that round."),
    # Dice on screen
    "computers-need-virtual-dice": N_("Computer players need dice on screen."),
    "no-people": N_("Type at least one name."),
    "fewer-seats-than-names": N_("There are %(names)s names, but only %(seats)s players."),
    "own-dice": N_("Tonight the program rolls the dice. Send only the round and the player."),
    "own-rolls-only": N_("You can only roll for yourself, or for a ghost that is your partner."),
    "out-of-turn": N_("It is not %(name)s's turn."),
    "dice-rolling": N_("The dice are still rolling."),
    "no-bunco-to-call": N_("There is no Bunco to call."),
    "paused": N_("The night is paused."),
    "not-paused": N_("The night is not paused."),
    "real-dice": N_("That is only for nights with dice on screen."),
    "dice-on-screen": N_("With dice on screen, nothing can be taken back."),
    "computer-stays": N_("%(name)s is a computer player. They come and go as seats are needed."),
    "bad-address": N_(
        "“%(value)s” is not an address. It should look like https://bunco.example.org."
    ),
    "no-address": N_("Players in other houses need a public address. Type it in."),
    "private-address": N_(
        "%(value)s only works on your own network. Other houses need a public address."
    ),
    # Keys, names and the pencil
    "no-key": N_("This page is private. Open the link or scan the code that the host gave you."),
    "wrong-key": N_(
        "That link does not work here, or it was replaced. Ask the host for a new one."
    ),
    "owner-only": N_("Only the person who started Bunco can do that, from the link it printed."),
    "night-is-closed": N_("The night is over, so only the host can change it now."),
    "night-is-the-organizers": N_("That night is over. Ask the organizer to change it."),
    "too-many-items": N_("That has too many parts. The limit is %(most)s."),
    "host-only": N_("Only the host can do that."),
    "head-table-only": N_("Only the host or the head table can do that."),
    "other-table": N_("Only the host or someone at that table can do that."),
    "other-site": N_("That request came from another website, so it was not carried out."),
    "unknown-night": N_("There is no night with the code “%(value)s”. Check it and try again."),
    "too-many-guesses": N_("Too many wrong codes. Wait a minute and try again."),
    "name-claimed": N_("%(name)s is on another phone."),
    "joining-closed": N_("Joining is closed. Ask the host for a link of your own."),
    "not-on-shelf": N_(
        "That night is not saved in this browser. Ask one of its hosts for the host link."
    ),
    "too-many-nights": N_(
        "Your network has made its %(most)s new nights for now. Try again later."
    ),
    "too-many-uploads": N_(
        "Your network has sent its %(most)s large files for this hour. Try again later."
    ),
    "too-many-requests": N_("Your network has asked for too much at once. Try again later."),
    "too-many-seatings": N_(
        "The seats were shuffled %(most)s times in a minute. Try again in a minute."
    ),
    "too-many-files": N_(
        "Your network has asked for its %(most)s files for this hour. Try again later."
    ),
    "too-many-jobs": N_(
        "Several files are being made for you already. Wait for those, and try again."
    ),
    "too-much-stored": N_(
        "Your network has stored its %(megabytes)s MB for today. Try again later."
    ),
    "too-many-entries": N_(
        "This night has reached its limit of %(most)s changes. End it, and start a new one."
    ),
    "too-many-computers": N_("On this site a night can have at most %(most)s computer players."),
    "too-many-for-instant": N_("On this site the instant pace is for at most %(most)s players."),
    "too-many-rule-sets": N_("You can save at most %(most)s sets of rules. Delete one first."),
    "too-many-screens": N_("Too many screens are open for this night."),
    "lobby-closed": N_("The seats have been assigned. Ask the host to add you."),
    "no-pencil": N_("Someone else is keeping score, and may have counted this already."),
    # Clubs
    "unknown-club": N_("There is nothing with the code “%(value)s”. It may have been deleted."),
    "needs-club-link": N_(
        "This link was replaced, or it was copied from the address bar. "
        "Ask whoever sent it to send it again with the Send button."
    ),
    "organizer-only": N_("Only the organizer can do that."),
    "unknown-person": N_("Nobody on the list has the number %(value)s."),
    "has-left": N_("%(name)s is no longer on the list."),
    "name-is-listed": N_(
        "Someone named %(name)s has already answered. If that is not you, add your last name."
    ),
    "already-a-club": N_("This party is already a club."),
    "unknown-meeting": N_("The club has no meeting number %(value)s."),
    "unknown-time-zone": N_(
        "There is no time zone “%(value)s”. Write it like America/Chicago or Europe/Oslo."
    ),
    "no-such-date": N_(
        "“%(value)s” is not a date and time that exists. Write it like 2031-01-09T19:00."
    ),
    "bad-year": N_("The year in “%(value)s” must be from %(low)s to %(high)s."),
    "not-the-last": N_("%(value)s is not the last of its weekday in that month."),
    "clocks-skip-it": N_("“%(value)s” does not exist, because daylight saving time starts then."),
    "date-has-passed": N_("That date has passed. Check the day and the year."),
    "club-needs-name": N_("Type a name or a title for it."),
    "too-many-people": N_("The list is full. It can have %(most)s people."),
    "too-many-names": N_("The list is full. It can have %(most)s names, with those who have left."),
    "too-many-meetings": N_("A club can have at most %(most)s meetings."),
    "too-many-payments": N_("A kitty can have at most %(most)s lines."),
    "too-many-clubs": N_(
        "Your network has made its %(most)s new clubs and parties for today. Try again later."
    ),
    "meeting-begun": N_("The game has started. Ask the host to make changes."),
    "meeting-has-results": N_("The winners for that date are entered. Delete them first."),
    "meeting-has-night": N_("That date was played with the app. Correct it on the host screen."),
    "meeting-skipped": N_("That date is canceled."),
    "too-early": N_("Only the organizer or that night's host can start it this early."),
    "prize-needs-winner": N_("“%(prize)s” has an amount but no winner."),
    "choose-a-person": N_("Choose the other person's name first."),
    "one-name-per-line": N_("Type one name per line. A phone number may follow the name."),
    "sheet-needs-dates": N_(
        "No dates were found. Paste a row for each night, with its date and year in one column"
        " and a column for each prize."
    ),
    "sheet-needs-headings": N_("Include the top row, which names the prizes."),
    "not-a-day": N_("“%(value)s” is not a date with a month and a year."),
    "date-is-ahead": N_("“%(value)s” is in the future."),
    "date-twice": N_("“%(value)s” is on the sheet twice."),
    "row-has-no-winner": N_("It names no winner."),
    "host-is-away": N_("%(name)s can't come on that date, and so cannot host it."),
    "no-amount": N_("The amount must be more than 0."),
    "other-currency": N_(
        "The currency cannot be changed, because money has already been counted in %(value)s."
    ),
    "not-a-saved-club": N_("That file is not a club saved by Bunco, or it is damaged."),
    "damaged-club": N_("That file is damaged or edited, and was not opened. %(cause)s"),
    "club-part-is-wrong": N_("Something under “%(field)s” cannot be right."),
    # Requests
    "not-json": N_("The request must be a JSON object."),
    "unknown-command": N_("There is no command “%(value)s”. Choose %(choices)s."),
    "bad-command-id": N_("A command needs an id: a string of 1 to %(longest)s characters."),
    "missing-field": N_("“%(field)s” is missing."),
    "unknown-field": N_("There is no field called “%(field)s”."),
    "not-a-number": N_("“%(field)s” must be a whole number, not “%(value)s”."),
    "bad-field": N_("“%(field)s” cannot be “%(value)s” (%(cause)s)."),
    "too-large": N_("That is too much at once. The limit is %(kilobytes)s kB."),
    "not-found": N_("There is nothing at this address."),
    "bad-request": N_("This address cannot be used that way."),
    "not-saved": N_("It could not be saved. Check that the computer's disk has room."),
    "database-down": N_("The database is not answering. Nothing that was saved is lost."),
    "too-busy": N_("Too much is waiting to be saved. Try again in a moment."),
    "server-fault": N_("Something went wrong in Bunco, and this was not saved."),
    # Starting the server
    "port-busy": N_(
        "Port %(port)s is in use. If Bunco is running already, go to its window."
        " Otherwise choose another port, such as --port %(other)s."
    ),
    "cannot-listen": N_(
        "Bunco cannot listen on %(host)s, port %(port)s (%(cause)s). Check --host and --port."
    ),
    "database-in-use": N_(
        "Another Bunco is using %(path)s. Stop that one, or choose another file with --database."
    ),
    "database-unwritable": N_(
        "Bunco cannot write to %(path)s (%(cause)s). Choose a file in a folder you can write to,"
        " with --database."
    ),
    "not-our-database": N_(
        "%(path)s is not a Bunco database, and was left as it is. Choose another file with"
        " --database."
    ),
    "database-too-new": N_("%(path)s was made by a newer Bunco. Update Bunco to open it."),
    "database-url": N_(
        "--database takes the path of a file, or a URL that starts with postgresql://."
    ),
    "database-unreachable": N_("Bunco cannot use %(path)s (%(cause)s)."),
    "database-taken": N_("It could not be saved: another Bunco has taken over the database."),
    "needs-postgres-extra": N_("PostgreSQL needs one more package. Install it with: %(command)s"),
    "address-gone": N_("This computer no longer has that address. Choose another."),
    "no-database": N_("There is no database at %(path)s."),
    "backup-exists": N_("%(path)s already exists. Choose a new name for the copy."),
    "backup-is-for-sqlite": N_(
        "Nothing was copied: --database or DATABASE_URL names PostgreSQL, so use pg_dump."
        " To copy an SQLite file, name it with --database."
    ),
    "being-upgraded": N_("Bunco is being upgraded, and will be back in a moment."),
}


def explain(words: Words, refusal: Refusal) -> str:
    params = {name: _shown(words, name, value) for name, value in refusal.params.items()}
    message = words.say(MESSAGES[refusal.code], **params)
    if params.get("nearest"):
        message += " " + words.say("Did you mean “%(nearest)s”?", **params)
    if "line" in params:
        return words.say("Line %(line)s: %(message)s", line=params["line"], message=message)
    return message


def quoted(text: str, longest: int = LONGEST_QUOTE) -> str:
    """Shorten user text and replace control characters, which a terminal would interpret."""
    text = text if len(text) <= longest else text[:longest] + "…"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


def _shown(words: Words, name: str, value: object) -> str:
    if isinstance(value, Refusal):
        return explain(words, value)
    if name in ("choices", "sides") and isinstance(value, list):
        return words.alternatives(quoted(str(each), 80) for each in value) if value else "–"
    text = prize_name(words, value) if isinstance(value, Prize) else spell(value)
    return quoted(text, LONGEST_QUOTE if name in ("value", "text", "field") else 1000)
