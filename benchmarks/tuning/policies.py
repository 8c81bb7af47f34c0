"""Examples from templates: rules that hold on a condition, and amounts that are rounded or wrong."""

import random

from benchmarks.tuning.examples import BRANDS, Answer, Example, capital, pick, some
from benchmarks.tuning.remarks import dressed

# What holds; the same in other words; its condition; the same in other words; another condition.
RULES = """shipping is free; you pay nothing for shipping; on orders over $60; if you spend more than $60; on orders over $20
parking is free; you can park at no charge; for hotel guests; if you are staying at the hotel; for all visitors
the deposit is refunded; you get your deposit back; if you cancel a week ahead; when you give a week's notice; even if you cancel on the day
the warranty covers the screen; screen repairs are covered; unless it was dropped; as long as it has not been dropped; even after a drop
entry is half price; you get 50% off admission; for students with a valid card; if you show a student card; for everyone
staff may work from home; employees can work remotely; with their manager's approval; if their manager agrees; without asking anyone
the drug is safe; the medicine can be taken safely; for adults without kidney disease; by adults whose kidneys are healthy; for all patients
transfers are instant; the money arrives at once; between accounts at our bank; when both accounts are with us; to any bank
seats can be changed at no cost; you can change your seat for free; on flexible fares; if you hold a flexible fare; on every fare
the fee is waived; there is no fee; during the first year; for your first twelve months; for life
unused leave carries over; you keep your unused holiday; up to a limit of five days; for at most five days; without limit
bikes are allowed on trains; you can take a bike on the train; outside rush hour; at off-peak times; at any hour
files can be restored; you can recover deleted files; within 30 days of deletion; for 30 days after you delete them; at any time
installation is included; we install it at no extra cost; for customers in the city; if you live in the city; wherever you live
children eat free; kids' meals cost nothing; on Sundays; if you come on a Sunday; every day
the loan is interest-free; you pay no interest; if it is repaid in six months; provided you repay within six months; however long you take
calls are unlimited; you can call as much as you like; to domestic numbers; within the country; worldwide
the case is waterproof; the case keeps water out; while the port cover is closed; when the port is covered; with the port cover open
upgrades are complimentary; you are upgraded for free; for Gold cardholders; if you have a Gold card; for Silver cardholders
visitors need no visa; you can enter without a visa; for stays under 90 days; if you stay less than 90 days; for stays of any length
the grant pays tuition in full; tuition is fully funded; for first-year applicants; if you apply in your first year; for all applicants
exchanges are accepted; you can exchange an item; with the original receipt; if you still have the receipt; without a receipt
the app syncs automatically; your data syncs by itself; when Wi-Fi is on; while you are on Wi-Fi; on any connection
dental care is covered; the policy pays for the dentist; after a six-month waiting period; once you have waited six months; from the first day"""
STATED = "{0} {1}.|{0}, but only {1}.|{0} only {1}.|{1}, {0}."
# A sentence, and units of which no two are equal.
AMOUNTS = """{} raised {} last spring.; ${} million,${} billion,€{} million,${} thousand
The {} parcel weighs {}.; {} kg,{} g,{} pounds
The {} cable is {} long.; {} metres,{} cm,{} km,{} feet
A {} licence lasts {}.; {} days,{} weeks,{} months,{} years
The {} tank holds {}.; {} litres,{} ml,{} gallons
The {} service costs {}.; ${} a month,${} a year,${} a week,£{} a month
Sales at {} {} this year.; rose by {}%,fell by {}%
The {} course takes {}.; at least {} hours,at most {} hours,at least {} days"""


def policies(rng: random.Random) -> Example:
    rules = [line.split("; ") for line in rng.sample(RULES.split("\n"), 3)]
    context, answers = [], []
    for holds, reworded, condition, same, other in rules:
        conditional = rng.random() < 0.7
        stated = pick(rng, STATED).format(holds, condition) if conditional else f"{holds}."
        context.append(capital(stated.replace("only unless", "not if")))
        said = rng.choice([holds, reworded])
        ways = [(f"{said}.", "s")] * 2
        if conditional:
            ways = [
                (f"{said} {rng.choice([condition, same])}.", "s"),
                (f"{same}, {said}.", "s"),
                (f"{said}.", "u"),
                (pick(rng, f"<yes, /good news, /> {said}<./!/, no matter what.>"), "uc"),
                (f"{said} {other}.", "uc"),
            ]
        for text, label in rng.sample(ways, 1 + conditional):
            answer = Answer(pick(rng, "|What is the policy?|How does it work?"), [])
            answer.sentences.append((capital(text), label))
            answers.append(dressed(rng, answer, pick(rng, "dress code|opening date|age limit")))
    return Example("policies", " ".join(context), answers)


def amounts(rng: random.Random) -> Example:
    context, answers = [], []
    for line, name in zip(rng.sample(AMOUNTS.split("\n"), 2), some(rng, BRANDS, 2), strict=True):
        sentence, units = line.split("; ")
        unit, other = rng.sample(units.split(","), 2)
        whole = rng.randint(12, 98)
        exact = f"{whole}.{rng.randint(1, 3)}"
        context.append(sentence.format(name, unit.format(exact)))
        ways = [
            (unit.format(exact), "s"),
            (unit.format(whole).replace(str(whole), f"roughly {whole}").replace("$r", "r"), "s"),
            (other.format(exact), "c"),
            (unit.format(exact.replace(".", "")), "c"),
            (unit.format(f"{whole + rng.randint(1, 9)}{exact[-2:]}"), "c"),
        ]
        if "$" in unit or "£" in unit or "€" in unit:
            ways[1] = (f"just over {unit.format(whole)}", "s")
        for amount, label in [rng.choice(ways[:2]), rng.choice(ways[2:])]:
            answers.append(Answer("", [(sentence.format(name, amount), label)]))
    return Example("amounts", " ".join(context), answers)
