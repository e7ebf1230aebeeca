"""A study as one HTML page, which loads nothing else."""

from __future__ import annotations

from importlib import resources

from .._native import __version__
from .._simulation.printing import changed_rules
from .experiments import Study
from .findings import Finding, findings
from .markup import Html, join, tag
from .sections import sections
from .wording import Wording

HEAD = Html(
    '<meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)


def page(study: Study, name: str, words: Wording) -> str:
    style = Html(resources.files(__package__).joinpath("style.css").read_text("utf-8"))
    head = tag("head", HEAD, tag("title", words.say("title", name=name)), tag("style", style))
    charts = dict(sections(study, words))
    found = (_finding(one, one.topic in charts, words) for one in findings(study, words))
    main = [
        tag(
            "section",
            tag("h2", words.say("findings")),
            _caveat(study, words),
            tag("ul", *found, class_="findings"),
        ),
        *(
            tag("section", tag("h2", words.say(f"{topic}_title")), content, id=topic)
            for topic, content in charts.items()
        ),
    ]
    footer = tag("footer", words.say("footer", version=__version__, seed=study.seed))
    body = tag("body", _header(study, name, words), tag("main", *main), footer)
    return f"<!doctype html>\n{tag('html', head, body, lang=words.language)}\n"


def _header(study: Study, name: str, words: Wording) -> Html:
    deck = study.deck
    counts = {"cards": len(deck.cards), "themes": len(deck.themes)}
    counts |= {"colours": len(deck.packet_names), "games": study.games}
    facts = [words.say(f"{what}_count", count) for what, count in counts.items() if count]
    if rules := changed_rules(study.rules):
        facts.append(words.say("house_rules", rules=", ".join(rules)))
    kicker = tag("p", words.say("kicker"), class_="kicker")
    return tag("header", kicker, tag("h1", tag("bdi", name)), tag("p", join(facts, " · ")))


def _caveat(study: Study, words: Wording) -> Html:
    rest = [words.say("bots_why"), *([words.say("intervals")] if study.modes else [])]
    return tag("p", join([tag("strong", words.say("bots")), *rest], " "), class_="caveat")


def _finding(finding: Finding, has_section: bool, words: Wording) -> Html:
    topic = words.say(f"{finding.topic}_topic")
    label = tag("a", topic, href=f"#{finding.topic}") if has_section else topic
    text = tag("div", tag("h3", finding.headline), *(tag("p", one) for one in finding.evidence))
    return tag("li", tag("p", label, class_="topic"), text, class_=finding.tone)
