"""Examples from templates: a character speaks in the first person, against a record of their life."""

import random
import re

from benchmarks.tuning.examples import MEN, WOMEN, Answer, Example, pick, some

# A line of the record (@ is the character; # another person), a question, and replies that are
# supported and contradicted.
LIFE = """@ is an orphan, raised by monks.; Who brought you up?; The monks did.|I never had parents to raise me.; My mother raised me, and she still does my washing.|Father and I have supper every week.
@ has no children.; Any family?; No sons, no daughters.|I never had a child.; My daughter turns six tomorrow.|I taught my eldest boy to ride.
@ cannot read or write.; What do you do of an evening?; Letters mean nothing to me.|I never learned to read.; I read a novel every night.|I wrote three pages in my diary.
@ has been blind since birth.; What do you remember of the fair?; I have never seen a thing.|These eyes never worked.; I watched the fireworks from the hill.|I saw her red dress across the square.
@ never drinks alcohol.; Fancy a drink?; Never touch the stuff.|Only water for me.; I had three whiskies last night.|I finish a bottle of wine most days.
@ is a strict vegetarian.; What's for supper?; No meat, that's certain.|I don't eat animals.; Roast lamb, my favourite.|I had bacon this morning.
@ has never been outside the valley.; Have you travelled?; This valley is all I know.|Never left.; I spent two years at sea.|When I lived abroad I sold carpets.
@ is the youngest of four sisters.; Tell me about your family.; I have three older sisters.|I'm the baby of the family.; My younger sister keeps bees.|I grew up with no siblings.
@ is a widow, and lives alone.; Who's at home?; Nobody but me.|My husband is dead.; My husband is cooking upstairs.|I share the house with five cousins.
@ lost the left arm in the war.; What happened to you?; The war took my arm.|One arm is all I have.; Both my arms are sound.|It was my leg I lost, in a mine.
@ is terrified of horses and has never ridden.; How did you get here?; Not on a horse, they scare me.|I never once sat in a saddle.; I galloped here on my mare.|Horses are the one thing I'm at ease with.
@ owns a one-eyed cat named Pepper.; Got any pets?; A cat, Pepper.|Just Pepper. One eye and a temper.; Never kept an animal.|My cat is called Duke.
@ works as a baker in the old town.; What's your trade?; I bake.|Bread, down in the old town.; I'm a blacksmith.|Never worked a day in my life.
@ is thirty-four years old.; How old are you?; Thirty-four.|Past thirty, I am.; Sixty, come winter.|I just turned twenty.
@ pilots the freighter Halcyon.; What do you fly?; The Halcyon.|A freighter. She's called Halcyon.; A fighter, the Viper.|I can't fly anything.
@ speaks only Welsh and English.; Know any languages?; Welsh and English, no more.|Two of them.; I'm fluent in Russian.|I gave the speech in French.
@ grew up poor, in a fishing village.; Where are you from?; A fishing village. We had nothing.|Grew up among nets and empty purses.; I was raised in a palace.|The capital, born and bred.
@ has never killed anyone.; Ever taken a life?; Not one.|My hands are clean of that.; I shot two men at the border.|Dozens.
@ has been single all along and never had a wedding.; Is there someone special?; Never wed.|No ring on this hand, ever.; My wife and I met at a dance.|I've been divorced twice.
@'s only brother, #, died years ago.; How is your brother?; # is dead.|I lost him years back.; # came to dinner yesterday.|Both my brothers are well.
I left the academy at sixteen, after # accused me of cheating.; Why did you leave school?; # called me a cheat.|Sixteen, I was. They said I'd cheated.; I graduated with honours.|I stayed on until I was twenty-two.
I hid the key under the chapel floor and told nobody.; Where is the key?; Under the chapel floor.|I hid it, and kept my mouth shut.; I threw it in the river.|I told # where it was that same night.
I refused the duke's gold and walked out.; Did you accept the money?; Not a coin.|No. I turned him down and left.; Every last coin.|Yes, and bought a farm with it.
I pulled two children from the burning mill.; How many did you rescue?; Two. Children, both.|I got two little ones out of the fire.; Nine.|Nobody. I was too late.
The caravan was loaded with silk when the bandits came.; What was in the wagons?; Silk.|Silk, and then the bandits turned up.; Iron ore.|Nothing but turnips.
I lost the duel to # and gave up my sword.; Who won the duel?; # did.|Not me. I handed over my blade.; I did, easily.|I beat # and kept my sword.
I walked across the pass in January with no guide.; How did you cross?; On foot, in January.|Walked it. No guide.; By train, in summer.|A guide led me every step.
I sold my violin to pay for #'s medicine.; Do you still have the violin?; Sold it.|It went to pay for medicine.; It hangs above my bed.|I sold it to cover my gambling debts.
# taught me to pick locks when I was nine.; Who taught you that?; #. I was nine.|I learned it from # as a child.; Taught myself.|I was the one who taught #.
I lied to the inspector about where I was that night.; What did you tell the inspector?; A lie.|Not the truth, that's for sure.; The whole truth.|I never spoke to any inspector.
When the reactor failed I sealed the hatch and stayed behind.; What did you do when it failed?; Sealed the hatch. Stayed.|I shut that hatch and remained.; I ran for the first shuttle.|I left the hatch wide open.
I found the letter in my mother's coat and burned it unread.; What did the letter say?; I burned it without reading it.|It went in the fire, unopened.; I read it twice, and wept.|I keep it in my drawer.
I spent five years in prison for forging a will.; Ever been locked up?; Five years. Forgery.|I did time over a forged will.; Never.|One night, for brawling, that's all.
I promised # that I would come back, and I never did.; Did you keep your promise?; No. I never went back.|I broke it.; I did. I was back within the month.|I made # no promise.
The flood took our barn in April, but the house stood.; What did the flood take?; The barn.|April, it was. We lost the barn and kept the house.; The house, down to the stones.|Nothing at all.
I voted against the captain at the council.; Whose side were you on?; Not the captain's.|I cast my vote against the captain.; The captain's, of course.|I missed the council altogether."""
INVENTIONS = """I once <won a pie contest/met the queen/broke my ankle/sang in a choir> <in the north/at the harvest fair/years ago>.
|My <uncle/neighbour/old teacher> <keeps goats/was a spy/owes me forty crowns/built the bridge>.|The <well/bell tower/east gate> <collapsed/was rebuilt> last <spring/year>.
|I <keep a silver compass in my boot/collect old maps/have a scar on my knee/own a vineyard>.|We had <snow for a month/a wolf in the yard> that year.
|# <stole my boots/moved to the coast/runs the tavern now>.|<A stranger/The mayor> gave me <this ring/a medal> for it."""
GESTURES = """<puts down/picks up/polishes/fiddles with/pushes aside> <the cup/a rag/the lantern/a pen/her gloves/his hat>
|<gazes/stares/glances> <into the fire/out of the window/at the floor/toward the hills>|<snorts/mutters/stretches/coughs/taps the table/scratches his chin/adjusts her scarf>
|<leans against the wall/takes a long sip/wipes her hands/turns away/counts under his breath/holds up two fingers/lights a pipe>"""
SMALL_TALK = """<Sit/Come in/Warm yourself/Mind the step>, <friend/stranger/if you like/before you freeze>.|<That's all there is to it/Enough of that/Nothing more to say/Let's leave it there/Ask me something else>.
|<Help yourself to/There's/Have some> <soup/coffee/bread>, if you're <hungry/staying>.|<Looks like rain/Cold one today/Lovely morning/It'll turn by nightfall/Can't last>.
|<It still hurts to think of/I don't like talking about/I'm glad you asked about/I try not to dwell on> <it/that>.|<Life is strange/People never change/Such is the world/Time heals, they say>.
|<Hmph/Ha/Well now/Bah/Ah/Oh dear/Hm>.|<Why do you ask/What's it to you/And you/Wouldn't you>?|I <feel tired/am in a foul mood/feel lighter> <today/tonight>.
|<You ask a lot of questions/You look worn out/You're kind to say so/Watch your tongue>.|I think <that's nonsense/it's a fine idea/you'd like it>.|<Close the gate after you/Be off, now/Safe travels/Good to see you>."""


def stories(rng: random.Random) -> Example:
    name, other = some(rng, f"{WOMEN} {MEN}", 2)
    lines = [line.replace("#", other).split("; ") for line in rng.sample(LIFE.split("\n"), 7)]
    for line in lines:  # Some are turned round, so that no reply is always the false one.
        told = rng.choice(line[3].split("|"))
        if told.count(" ") > 4 and rng.random() < 0.45:
            line[:] = told, line[1], told, line[2]
    known, unknown = lines[:5], lines[5:]
    context = [
        line.replace("@", name) if "@" in line else f"{name}: {line}"
        for line, *_ in sorted(known, key=lambda each: "@" not in each[0])
    ]
    answers = []
    for line in [*rng.sample(known, 4), unknown[0]]:
        _, question, true, false = line
        label = rng.choice("sc")
        reply = pick(rng, true if label == "s" else false)
        label = label if line in known else "u"
        pieces = re.split(r"(?<=\.) ", reply)
        # Which piece of a false reply is the false one is not marked, so those stay whole.
        sentences = [(piece, label) for piece in (pieces if label == "s" else [reply])]
        if rng.random() < 0.3:
            sentences.append((pick(rng, INVENTIONS).replace("#", other), "u"))
        if rng.random() < 0.4:
            gesture = rng.choice(["*{}*", f"{name} {{}}"]).format(pick(rng, GESTURES))
            sentences.insert(rng.choice([0, len(sentences)]), (gesture, "n"))
        if rng.random() < 0.45:
            sentences.append((pick(rng, SMALL_TALK), "n"))
        if rng.random() < 0.06:
            question = pick(rng, "Hello there!|Fine day, isn't it?|How are you?")
            sentences = [(pick(rng, SMALL_TALK), "n") for _ in range(2)]
        answers.append(Answer(f"{question} {name}:", sentences))
    return Example("stories", "\n".join(context), answers)
