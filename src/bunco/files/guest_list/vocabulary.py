"""Each language's words for guessing what a list means, as regular expressions.

They only fill in defaults. If a list is misread because a word is missing, the host corrects it.
"""

import re
from functools import cache

ENGLISH = {
    # In a column's heading.
    "name": r"(full|f|l)?names?",
    "first": r"first(name)?|given|forename|fname",
    "last": r"last(name)?|family|surname|lname",
    "guest": r"attendees?|guests?|players?|participants?|ticket ?holders?|companion|partner|spouse"
    r"|friend|captain|plus one|\+ ?1",
    "attendee": r"(attendee|participant|ticket ?holder)s?(?! ?#?\d)",
    "buyer": r"buyer|purchaser|customer|billing",
    "not a guest": r"event|ticket (name|type)|team|group|table|company|emergency|middle|user|nick"
    r"|(line)?item|product|shipping",
    "coming": r"rsvp|status|response|answer|reply|attend(ing|ance)?|coming|going|make it|join(ing)?"
    r"|^(are you |will you be )?(playing|in)\W*$|you (come|play|be there)",
    "another question": r"dinner|lunch|help|early|bringing|first time|guest\W*$",
    "table": r"table|group|team",
    "order": r"^(order|booking)\W*(id|no|number)?\W*$",
    "paid": r"paid|payment",
    "amount": r"amount|total|gross",
    "price": r"price",
    "not a payment": r"method|type|fees?|tax|not|due|owe[ds]?|balance",
    "tickets": r"qty|quantity|^tickets|^seats|party size|how many|^(number|no\.?|#) of",
    "phone": r"cell|mobile|phone|ph|tel|e-?mail|(?-i:home|work)",
    # In a cell, after a name, or above a part of the list.
    "yes": r"yes|yep|y|true|ok|coming|going|attending|confirmed|accepted|(i.?m )?in|count me in",
    "no": r"no|nope|n|not|false|out|away|absent|can.?t",
    "declines": r"declin\w*|regrets?|cancel\w*|refund\w*|reject\w*|void(ed)?|count me out"
    r"|(can.?t|cannot|won.?t|not|unable to) (be )?"
    r"(come|coming|go|going|attend(ing)?|make it|play(ing)?|there|available|this time)",
    "polite": r"sorry|sadly|unfortunately|thanks|tonight|i|we",
    "unsure": r"maybes?|not sure|unsure|tentative|wait(ing)? ?list",
    "payment": r"(not |un)?paid|cash|check|venmo|paypal|zelle",
    "owes": r"no|not|unpaid|pending|due|owes?|to come|will|door|later|false",
    "free": r"comp(ed|limentary)?|free",
    "substitute": r"subs?( ?list)?|substitutes?|alternates?",
    "member": r"members?|regulars",
    "nothing": r"none|n/?a|tb[ad]|any|nobody|no one|no guest|guest|unassigned|open"
    r"|(info requested ?)+",
    "number": r"one|two|three|four|five|six|seven|eight|nine|ten",
    "month": r"(jan|febr)uary|march|april|may|june|july|august|october|(sept|nov|dec)ember",
    "title": r"list|guests|players|roster|attendees|rsvps?|exported|report|bunco (night|.*day)",
    "note": r"(grand |sub)?totals?|number of|headcount|(last )?updated|printed|exported|as of"
    r"|generated|(sum|count|collected|balance)(?! [^\W\d])|page \d+|notes?:"
    r"|\d+ (rows|guests|people)|thanks|sent from|dear|hello|h(i|ey) (all|ladies|.*,$)",
    "sign-off": r"thanks|thank you|(best|kind|warm) (wishes|regards)|regards|cheers|hugs|sincerely",
    "and": r"and",
    "with": r"plus|with",
    "company": r"one|(a )?(guest|friend)|(her |his )?(husband|hubby|wife|spouse|partner)",
    "doubtful name": r"the \w+s|(the )?\w+ family|love|best|(hi|hey) .+|.*\bbunco\b.*",
    "suffix": r"[js]r\.?|ii|iii|iv",
    "wheelchair": r"((in|uses) a )?wheel ?chair",
    "street": r"\d{1,5}[a-z]? (\w+\.? ){1,3}(st|street|ave|avenue|rd|road|dr|drive|ln|lane|blvd|ct"
    r"|court|way|pl|place|cir|circle|trail|terrace|ter|loop|pkwy|hwy)\b",
    "to": r"to|cc|bcc",
    "from": r"from|subject|date|sent",
}
NORWEGIAN = {
    "name": r"(for|etter)?na[vm]n",
    "first": r"forna[vm]n",
    "last": r"etterna[vm]n",
    "guest": r"delta[kg]er(e|ens)?|gjest(er|ens)?|spillere?|ledsager|følge|makker|kaptein",
    "attendee": r"delta[kg]er(e|ens)?(?! ?#?\d)",
    "buyer": r"kjøpers?|kunde|bestiller",
    "not a guest": r"arrangement|firma|lag|gruppe|bord|vare|produkt",
    "coming": r"svar|påmeld\w*|deltar|deltakelse|kommer|blir du med|du (komme|delta)",
    "another question": r"middag|mat|hjelpe?|bil|gjest\W*$",
    "table": r"bord(nr|nummer)?|gruppe|lag",
    "order": r"^(ordre|bestilling)\W*(id|nr|nummer)?\W*$",
    "paid": r"(inn)?betalt|betaling",
    "amount": r"beløp|sum|brutto",
    "price": r"pris",
    "not a payment": r"ikke|gebyr|skylder|utestående|å betale",
    "tickets": r"antall|billetter|plasser|hvor mange",
    "phone": r"mobil|mob|tlf|telefon|e-?post",
    "yes": r"ja|j|sann|kommer|deltar|blir med",
    "no": r"nei|usann",
    "declines": r"avbud|avmeldt|avslått|avbestilt|kansellert|refundert|forfall"
    r"|(kan|kommer|deltar|passer)( dessverre)? ikke(?! vente)",
    "polite": r"beklager|dessverre|takk|jeg|vi",
    "unsure": r"kanskje|usikker|vet ikke|venteliste",
    "payment": r"(ikke |u)?betalt|vipps|kontant",
    "owes": r"nei|ikke|ubetalt|skylder|senere|usann",
    "free": r"gratis|fribillett",
    "substitute": r"vikar(er|liste)?|reserver?",
    "member": r"medlem(mer)?|faste",
    "nothing": r"ingen",
    "number": r"en|to|tre|fire|fem|seks|sju|syv|åtte|ni|ti",
    "month": r"(jan|febr)uar|mars|mai|juni|juli|oktober|desember",
    "title": r"\w*liste|gjester|spillere|delta[kg]ere|påmeldte|buncokveld",
    "note": r"totalt|antall|i alt|til sammen|sum betalt|(sist )?oppdatert|skrevet ut|side \d+"
    r"|hilsen|mvh|sendt fra|kjære|hallo|hei alle",
    "sign-off": r"(med )?(vennlig )?hilsen|mvh|takk",
    "currency": r"(?<![^\W\d])kr\.?(?![^\W\d])",
    "and": r"og",
    "with": r"pluss|med",
    "company": r"en|gjest|følge|venn(inne)?|(?-i:mann|kone|samboer)",
    "doubtful name": r"(familien|ekteparet) \w+|klem|hei .+",
    "wheelchair": r"((i|bruker) )?rullestol",
    "street": r"\w+(gata|gate|gaten|veien|vei|vegen|veg|bakken|stien|svingen|lia|allé) \d+",
    "to": r"til|kopi|blindkopi",
    "from": r"fra|emne|dato|sendt",
}
SIGNS = {
    "yes": r"x|1|[✅✓✔☑👍]",
    "no": r"0|[❌✗✘👎]",
    "unsure": r"\?+",
    "owes": r"^\D*[0.,]+\D*$|[❌✗✘]",
    "nothing": r"0|\W*",
    "currency": r"[$€£]",
    "and": r"[&+/]",
    "wheelchair": r"♿",
}


def any_of(*kinds: str) -> str:
    """Return a pattern for the words of these kinds, in every language."""
    found = (each[kind] for kind in kinds for each in (ENGLISH, NORWEGIAN, SIGNS) if kind in each)
    return f"(?i:{'|'.join(found)})"


@cache
def _whole_words(kinds: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_]){any_of(*kinds)}(?![^\W\d_])\W*")


def has(text: str, *kinds: str) -> bool:
    return bool(_whole_words(kinds).search(text))


def starts(text: str, *kinds: str) -> bool:
    return bool(_whole_words(kinds).match(text))


def is_only(text: str, *kinds: str) -> bool:
    return bool(_whole_words(kinds).fullmatch(text))
