"""Examples from templates: things with attributes, shown as prose, a table or a JSON record.

They teach the verifier to keep a value with its owner, through pronouns and one-word answers.
"""

import json
import random
from dataclasses import dataclass

from benchmarks.tuning.examples import (
    BRANDS,
    DAYS,
    MEN,
    MONTHS,
    SURNAMES,
    TOWNS,
    WOMEN,
    Answer,
    Example,
    capital,
    pick,
    some,
)
from benchmarks.tuning.remarks import dressed

# A kind of thing: how one is named, then its attributes. An attribute is its column, its values,
# the ways to say it and the way to ask for it. One that is true or false has "?" as its values, and
# the ways to deny it too.
KINDS = {
    "the {brand} laptop": """
        Price; $#400-2400; costs {}|is priced at {}|sells for {}; How much is {}?
        RAM; #4-64 GB; has {} of RAM|comes with {} of memory; How much memory does {} have?
        Disk; #128-990 GB; has a {} disk|offers {} of disk space; How big is the disk of {}?
        Battery life; #5-22 hours; runs for {} on a charge|lasts {} on battery; How long does {} last?
        Weight; #900-2600 g; weighs {}; How heavy is {}?
        Touchscreen; ?; has a touchscreen; Does {} have a touchscreen?; has no touchscreen|lacks a touchscreen
        In stock; ?; is in stock|is available now; Is {} in stock?; is out of stock|is not in stock
        Backlit keys; ?; has backlit keys; Does {} have backlit keys?; does not have backlit keys""",
    "the {brand} tier": """
        Annual fee; €#20-900; costs {} a year|is {} per year; What does {} cost?
        Projects; #2-90; allows {} projects|lets you create {} projects; How many projects does {} allow?
        Members; #2-90; covers {} members|includes {} members; How many members can join {}?
        Support; email,phone,chat,forum; comes with {} support|gives you support by {}; What support comes with {}?
        API access; ?; includes API access|lets you use the API; Does {} include API access?; has no API access|does not include the API
        Custom domain; ?; supports a custom domain; Can I use a custom domain on {}?; does not support custom domains
        Backups; ?; includes backups|gives you backups; Are there backups with {}?; comes without backups""",
    "the {brand} Inn": """
        City; town; is in {}|is located in {}; Where is {}?
        Rooms; #8-300; has {} rooms; How many rooms does {} have?
        Check-in; clock; starts check-in at {}|lets guests check in from {}; When is check-in at {}?
        Nightly rate; £#45-320; charges {} a night|costs {} per night; What is a night at {}?
        Opened; year; opened in {}|has been open since {}; When did {} open?
        Gym; ?; has a gym|offers a fitness room; Is there a gym at {}?; has no gym|does not offer a gym
        Pets allowed; ?; allows pets|welcomes pets; Can I bring my cat to {}?; does not allow pets|bans pets
        Breakfast included; ?; includes breakfast; Is breakfast included at {}?; does not include breakfast""",
    "{person}": """
        Birthplace; town; was born in {}|is a native of {}; Where was {} born?
        Born; year; was born in {}; In which year was {} born?
        Job; architect,engineer,editor,economist,illustrator,optician; works as an {}|is an {}; What does {} do?
        Employer; brand; works for {}|is employed by {}; Who employs {}?
        Instrument; cello,piano,flute,harp,trumpet; plays the {}; What does {} play?
        Books; #2-19; has written {} books|is the author of {} books; How many books has {} written?
        Married; ?; is married; Is {} married?; is not married|is single
        Award; ?; won the city medal|received the city medal; Did {} win the city medal?; never won the city medal""",
    "{person} ": """
        Department; sales,finance,design,legal,research; heads the {} team|leads {}; Which team does {} lead?
        Start date; date; joined on {}|started work on {}; When did {} join?
        Office; town; is based in {}|works from the {} office; Where does {} work?
        Salary; $#41-180,000; earns {}|is paid {} a year; What does {} earn?
        Degree; physics,history,law,biology,music; studied {}|holds a degree in {}; What did {} study?
        Founder; ?; founded the company|is a founder of the company; Did {} found the company?; did not found the company
        Remote; ?; works remotely; Does {} work remotely?; does not work remotely""",
    "booking {code}": """
        Status; confirmed,cancelled,pending,refunded; is {}|is currently {}; What is the status of {}?
        Destination; town; is for a trip to {}|goes to {}; Where does {} go?
        Departure date; date; departs on {}|leaves on {}; When does {} leave?
        Return date; date; returns on {}; When does {} return?
        Boarding time; clock; boards at {}; What time does {} board?
        Passengers; #2-9; is for {} passengers|covers {} travellers; How many people are on {}?
        Paid; ?; has been paid|is paid in full; Has {} been paid?; has not been paid|is still unpaid
        Insured; ?; is insured|includes insurance; Is {} insured?; is not insured|has no insurance""",
    "{brand}ol": """
        Adult dose; #10-800 mg; is taken by adults at {}|has an adult dose of {}; What is the adult dose of {}?
        Child dose; #5-90 mg; is given to children at {}; How much {} can a child take?
        Interval; #4-24 hours; is taken every {}; How often is {} taken?
        Side effect; nausea,dizziness,headache,rash,drowsiness; can cause {}|may lead to {}; What can {} cause?
        Prescription needed; ?; needs a prescription; Does {} need a prescription?; needs no prescription|is sold without a prescription
        Safe in pregnancy; ?; is safe in pregnancy; Is {} safe in pregnancy?; is not safe in pregnancy""",
    "{brand} Ltd": """
        Revenue 2022; $#2-95 million; had revenue of {} in 2022|took in {} in 2022; What was the 2022 revenue of {}?
        Revenue 2023; $#2-95 million; had revenue of {} in 2023|took in {} in 2023; What was the 2023 revenue of {}?
        Margin; #3-48%; has a margin of {}; What is the margin of {}?
        Staff; #20-900; employs {} people|has {} employees; How many people work at {}?
        Headquarters; town; is based in {}|has its head office in {}; Where is {} based?
        CEO; person; is run by {}|is led by {}; Who runs {}?
        Listed; ?; is listed on the stock exchange; Is {} listed?; is not listed""",
    "the {town} branch": """
        Opens; clock; opens at {}; When does {} open?
        Closes; clock; closes at {}|is open until {}; When does {} close?
        Closed on; day; is closed on {}|does not open on {}; On which day is {} closed?
        Manager; person; is managed by {}; Who manages {}?
        Floor area; #90-900 square feet; covers {}; How large is {}?
        Wheelchair access; ?; has wheelchair access; Can a wheelchair get into {}?; has no wheelchair access
        Delivery; ?; delivers|offers delivery; Does {} deliver?; does not deliver|offers no delivery
        Car park; ?; has a car park; Can I park at {}?; has no car park""",
    "the {town} trail": """
        Length; #3-80 km; is {} long|runs for {}; How long is {}?
        Climb; #100-1900 m; climbs {}|gains {} in height; How much does {} climb?
        Grade; easy,moderate,hard,expert; is graded {}; How hard is {}?
        Best month; month; is best in {}; When is {} at its best?
        Permit required; ?; requires a permit; Do I need a permit for {}?; requires no permit|can be walked without a permit
        Camping; ?; allows camping; Can I camp on {}?; forbids camping|does not allow camping""",
}
YES = "Yes.|Yes!|Yes, that's right.|Absolutely!|Of course!|Sure.|Certainly.|Yep.|Indeed.|Correct."
NO = "No.|Nope.|I'm afraid not.|Sadly, no.|No, sorry.|Not at all.|Unfortunately not."


@dataclass
class Attribute:
    column: str
    values: str
    says: str
    asks: str
    denies: str = ""

    def value(self, rng: random.Random) -> object:
        if self.values == "?":
            return rng.random() < 0.5
        if "#" in self.values:
            before, rest = self.values.split("#")
            low, rest = rest.split("-", 1)
            after = rest.lstrip("0123456789")
            return f"{before}{rng.randint(int(low), int(rest.removesuffix(after)))}{after}"
        return _drawn(rng, self.values)

    def told(self, rng: random.Random, subject: str, value: object) -> str:
        predicate = pick(rng, self.denies if value is False else self.says)
        return capital(f"{subject} {predicate.format(_reworded(rng, value))}.")


def _drawn(rng: random.Random, kind: str) -> str:
    lists = {"town": TOWNS, "brand": BRANDS, "month": MONTHS, "day": DAYS}
    made = {
        "person": f"{some(rng, f'{WOMEN} {MEN}', 1)[0]} {some(rng, SURNAMES, 1)[0]}",
        "year": str(rng.randint(1950, 2004)),
        "date": f"{rng.randint(2019, 2026)}-{rng.randint(1, 12):02}-{rng.randint(1, 12):02}",
        "clock": f"{rng.randint(6, 22):02}:{rng.choice(['00', '15', '30', '45'])}",
        "code": f"{rng.choice('BKRX')}{rng.randint(100, 9999)}",
    }
    return made.get(kind) or rng.choice(lists[kind].split() if kind in lists else kind.split(","))


def _reworded(rng: random.Random, value: object) -> str:
    """A date or a time of day, perhaps written another way."""
    text = str(value)
    if len(text) == 10 and text[4] == text[7] == "-":
        year, month, day = map(int, text.split("-"))
        name = MONTHS.split()[month - 1]
        return rng.choice([text, f"{day} {name} {year}", f"{name} {day}, {year}", f"{name} {day}"])
    if len(text) == 5 and text[2] == ":" and rng.random() < 0.6:
        hour = int(text[:2])
        return f"{hour % 12 or 12}{text[2:].removesuffix(':00')} {'pm' if hour > 11 else 'am'}"
    return text


class Things:
    """A few things of one kind. A value of None is one that the context does not give."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, kind = rng, rng.choice(list(KINDS))
        lines = KINDS[kind].strip().split("\n")
        self.attributes = rng.sample([Attribute(*a.strip().split("; ")) for a in lines], 5)
        self.pronoun = rng.choice(["she", "he"]) if "person" in kind else "it"
        given = some(rng, WOMEN if self.pronoun == "she" else MEN, 4)
        names = [
            kind.strip().format(brand=b, town=t, person=f"{g} {s}", code=_drawn(rng, "code"))
            for b, t, g, s in zip(
                some(rng, BRANDS, 4),
                some(rng, TOWNS, 4),
                given,
                some(rng, SURNAMES, 4),
                strict=True,
            )
        ]
        self.form = rng.choice(["prose", "prose", "table", "table", "record"])
        gaps = {"prose": 0.4, "table": 0, "record": 0.2}[self.form]
        self.values = {
            name: [None if rng.random() < gaps else a.value(rng) for a in self.attributes[:4]]
            + [None]
            for name in names[: rng.randint(1 if self.form == "record" else 2, 3)]
        }

    def context(self) -> str:
        return {"prose": self._prose, "table": self._table, "record": self._record}[self.form]()

    def _prose(self) -> str:
        sentences = []
        for name, values in self.values.items():
            known = [(a, v) for a, v in zip(self.attributes, values, strict=True) if v is not None]
            for number, (attribute, value) in enumerate(known):
                subject = self.pronoun if number and self.rng.random() < 0.5 else name
                sentences.append(attribute.told(self.rng, subject, value))
        return " ".join(sentences)

    def _table(self) -> str:
        marks = self.rng.choice([("No", "Yes"), ("no", "yes"), ("✗", "✓"), ("false", "true")])
        rows = [["Name", *(attribute.column for attribute in self.attributes[:4])]] + [
            [name.removeprefix("the "), *(marks[v] if isinstance(v, bool) else v for v in row[:4])]
            for name, row in self.values.items()
        ]
        if self.rng.random() < 0.3:
            rows = [list(column) for column in zip(*rows, strict=True)]
            rows[0][0] = self.rng.choice(["", "Feature"])
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _record(self) -> str:
        keys = [attribute.column.lower().replace(" ", "_") for attribute in self.attributes[:4]]
        records = []
        for name, row in self.values.items():
            fields = list(zip(keys, row, strict=False))
            cut = self.rng.choice([2, 4])
            nested = {"details": dict(fields[cut:])} if fields[cut:] else {}
            records.append({"name": name.removeprefix("the "), **dict(fields[:cut]), **nested})
        return json.dumps(records if len(records) > 1 else records[0], ensure_ascii=False)

    def claim(self, name: str, at: int, true: bool) -> tuple[object, str]:
        """A value for an attribute, and its class. A false one is often a neighbour's."""
        attribute, real = self.attributes[at], self.values[name][at]
        if true and real is not None:
            return real, "s"
        others = [row[at] for row in self.values.values() if row[at] not in (None, real)]
        value = self.rng.choice(others) if others and self.rng.random() < 0.8 else real
        while value in (real, None):
            value = attribute.value(self.rng)
        return value, "u" if real is None else "c"

    def answer(self) -> Answer:
        rng, name = self.rng, self.rng.choice(list(self.values))
        known = [at for at, value in enumerate(self.values[name]) if value is not None]
        chosen = rng.sample(range(5), rng.randint(1, 3))
        if len(known) > 1 and rng.random() < 0.6:
            chosen = rng.sample(known, min(len(known), len(chosen)))
        asked = self.attributes[chosen[0]]
        question = rng.choice([asked.asks.format(name)] * 3 + [f"Tell me about {name}.", ""])
        sentences = []
        for number, at in enumerate(chosen):
            attribute, (value, label) = (
                self.attributes[at],
                self.claim(name, at, rng.random() < 0.6),
            )
            subject = self.pronoun if (number or question) and rng.random() < 0.6 else name
            text = attribute.told(rng, subject, value)
            if not number and question.endswith("?") and rng.random() < 0.45:
                bare = capital(pick(rng, "{}.|{}|That would be {}.").format(_reworded(rng, value)))
                text = pick(rng, YES if value else NO) if isinstance(value, bool) else bare
            elif number and sentences[-1][0].count(" ") > 3 and rng.random() < 0.25:
                first, earlier = sentences.pop()
                second = attribute.told(rng, "and", value)
                text, label = f"{first[:-1]} a{second[1:]}", max(earlier, label, key="suc".index)
            sentences.append((text, label))
        return dressed(rng, Answer(question, sentences), self.attributes[4].column.lower())


def facts(rng: random.Random) -> Example:
    things = Things(rng)
    return Example("facts", things.context(), [things.answer() for _ in range(4)])
