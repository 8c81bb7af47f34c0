"""What a support bot puts around its facts: courtesies, abstentions and citations."""

import random

from benchmarks.tuning.examples import SURNAMES, Answer, capital, pick, some

OPENINGS = """<I'm/I am> <so/really/very/> sorry <to hear about this/for the trouble/about the mix-up/you ran into this>.
|<Thanks/Thank you> for <reaching out/getting in touch/your patience/contacting us/waiting>!
|I <completely/totally/> understand <your concern/how annoying that must be/the frustration>.
|<Oh no/Ugh/Oh dear>, that <must be stressful/is no fun/sounds like a hassle>.
|Let me <check that for you/look into it/see what I can find/explain>.|<Hi/Hello/Hey> <there/again/Sam>!
|<Great/Good> <question/news/choice>!|<Apologies/My apologies> for <the delay/any confusion/the inconvenience>.
|Here is <what I found/a quick summary/the short version/what you need to know>.|No problem at all!
|Don't worry, <we can sort this out/I can help with that>.|Congratulations on the new <job/house>!
|I'd be <glad/delighted> to <walk you through it/help you out>.|Let's <get this fixed/take a look>."""
CLOSINGS = """<Is there/Do you need> anything else <today/I can do>?|Have a <great/lovely/nice> <day/trip/weekend>!
|<Please/Feel free to/Don't hesitate to> <reach out/get in touch/write back/contact us> if <anything is unclear/the problem persists/you have more questions>.
|I hope that <clears things up/answers your question/is useful>.|<Best regards/Kind regards/Cheers>,|Thanks for choosing us!
|Just let me know <how it goes/what you decide>.|Happy to <help further/go into more detail>.|Good luck with it!
|For <more details/the latest information/anything else>, <please contact customer service/check with the staff/see the official website>."""
ABSTENTIONS = """<The/These/Your> <documents/sources/search results/excerpts/notes/articles> <say nothing about/do not cover/don't specify/give no details on/are silent on> the {}.
|I <could not find/don't see/wasn't able to locate/have> <any information/no details/nothing> <on/about> the {} <here/in what I was given/in our knowledge base/>.
|There is no <mention of/information about/reference to> the {} in the <context/material provided/text/records>.
|The {} is not <listed/specified/covered/given/mentioned> <in the sources/anywhere in the passages/in the data I have>.
|<Unfortunately/Sadly/However>, <it is unclear/I can't confirm/I cannot determine/it is not possible to tell> from <this/the excerpts/the available information> what the {} is.
|<That/This> <isn't something I have information on/is outside what I can see/cannot be answered from the given material>.
|Neither <passage/source> <addresses/discusses> the {}.|As for the {}, I'm <unable to say/not able to tell>."""
REFERRALS = """You <could/might/may wish to> <ask/check with/call> <the provider/the team/a specialist/them directly>.
|I'd <suggest/recommend> <contacting support/asking a member of staff/checking the manual> <to be sure/for that/>."""
PROMISES = """Our <team/agents> <will call you back within an hour/are available around the clock/reply in ten minutes>.
|I have <added a $20 credit to your account/waived the fee/upgraded you for free>.
|<Everyone/Every customer> gets <a free gift/20% off next time/a lifetime warranty>.
|You can <reach us on 555-0142/visit our desk on the third floor>.|It is the <best-selling/top-rated> one in the country."""
CITATIONS = """[{n}]|[{n}][{m}]|[{n}, {m}]|[doc{n}]|(source {n})|(see passage {n})|【{n}†source】|({name}, {year})
|({name} et al., {year})|[Source: <handbook/faq/report_v2/terms>.<pdf/md/docx>, <p./page/section> {m}]|(<Help Centre/Annual Review/Product Guide>, <p. {m}/{year}>)"""
REFERENCES = """[{n}] {name}, <Field Notes/Company Handbook/Quarterly Review>, {year}|Source: <pricing/policy/overview>.<pdf/html>, page {m}
|<Sources/References>: [{n}] <Customer FAQ/Service Terms/Staff Directory>, <section/p.> {m}|<References/Sources>: {name} ({year}). <A Short Guide/Collected Data>.
|[{n}] https://example.org/<docs/help>/{year}|(Source: <internal wiki/product sheet>)"""
HEDGES = "I'm not <completely/entirely/> sure, but|I think|As far as I know,|I believe"
SOURCED = "According to <the documents/passage 2/source 1/our records>,|Based on the <context/data>,|Good news:"


def dressed(rng: random.Random, answer: Answer, missing: str) -> Answer:
    """The answer, with some remarks added. The context says nothing about `missing`."""

    def cite(template: str) -> str:
        numbers = {"n": rng.randint(1, 4), "m": rng.randint(2, 30), "year": rng.randint(2005, 2024)}
        return pick(rng, template).format(name=some(rng, SURNAMES, 1)[0], **numbers)

    def joined(opening: str, text: str) -> str:
        common = text.split()[0] in ("The", "It", "He", "She", "You", "We")
        return f"{opening} {text[0].lower() if common else text[0]}{text[1:]}"

    sentences, cited = [], rng.random() < 0.15
    for text, label in answer.sentences:
        if text.count(" ") > 3 and text.endswith("."):
            if cited:
                text = f"{text[:-1]} {cite(CITATIONS)}."
            elif (draw := rng.random()) < 0.08:
                text = joined(pick(rng, f"{HEDGES}|{SOURCED}"), text)
            elif draw < 0.13:
                text = joined(f"{pick(rng, ABSTENTIONS).format(missing)[:-1]}, but", text)
            elif draw < 0.16:
                text = joined(f"{text[:-1]}, though", pick(rng, ABSTENTIONS).format(missing))
        sentences.append((text, label))
    if rng.random() < 0.15:
        abstention = capital(pick(rng, ABSTENTIONS).format(missing))
        referral = [(pick(rng, REFERRALS), "n")] * (rng.random() < 0.4)
        if rng.random() < 0.4:
            return Answer(f"What about the {missing}?", [(abstention, "n"), *referral])
        sentences += [(abstention, "n"), *referral]
    if rng.random() < 0.15:
        sentences.insert(0, (pick(rng, OPENINGS), "n"))
    if rng.random() < 0.05:
        sentences.append((pick(rng, PROMISES), "u"))
    if cited and rng.random() < 0.6:
        sentences.append((cite(REFERENCES), "n"))
    elif rng.random() < 0.12:
        sentences.append((pick(rng, CLOSINGS), "n"))
    return Answer(answer.question, sentences)
