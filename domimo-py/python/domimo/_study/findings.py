"""What a study found, in plain sentences."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from . import estimates
from .estimates import Balance, Entry, Stickiness
from .experiments import MATCHUPS, Study
from .markup import Html, card, join, tag
from .wording import Wording

NAMED_IN_A_SENTENCE = 3
LISTED_IN_A_SENTENCE = 8


@dataclass(frozen=True)
class Finding:
    topic: str
    headline: Html
    evidence: list[Html]
    tone: str = "plain"
    """Or `good`, or `warning`."""


def findings(study: Study, words: Wording) -> Iterator[Finding]:
    """What limits the study comes first."""
    is_limited = study.played is not study.deck or not study.modes
    if is_limited:
        yield from _blind_spots(study, words)
    for mode, why in study.undealt.items():
        headline = words.say("too_small", mode=words.say(mode))
        yield Finding(
            "deck",
            headline,
            [join([why.message_fr if words.is_french else why.message])],
            "warning",
        )
    if study.modes:
        yield from _stickiness(study, "cards", words)
        yield from _stickiness(study, "themes", words)
        yield _colours(study, words)
        yield _seats(study, words)
        yield _skill(study, words)
        yield _length(study, words)
        yield _endings(study, words)
    if not is_limited:
        yield from _blind_spots(study, words)


def _blind_spots(study: Study, words: Wording) -> Iterator[Finding]:
    spots, evidence = study.blind_spots, []
    if not (spots.unknown or spots.thin):
        return
    if study.played is not study.deck:
        headline = words.say(
            "partly_played", len(study.played.cards), total=words.number(len(study.deck.cards))
        )
    elif not study.modes and len(study.undealt) < 2:
        headline = words.say("unplayable")
    else:
        headline = words.say("blind_spots", len(spots.unknown) + len(spots.thin))
    if spots.likelier_language:
        evidence.append(words.say(f"seems_{spots.likelier_language}"))
    for name, cards in [("unknown", spots.unknown), ("thin", spots.thin)]:
        if cards:
            named = _some([card(one.text) for one in cards], LISTED_IN_A_SENTENCE, words)
            evidence.append(words.say(f"{name}_named", cards=named))
    yield Finding("deck", headline, [*evidence, words.say("teach")], "warning")


def _stickiness(study: Study, table: str, words: Wording) -> Iterator[Finding]:
    """Strategy mode tells most, since there a card sticks for want of a link and not of time."""
    report = next(iter(study.modes.values())).usual
    sticky = Stickiness.of(report, table)
    where = {"mode": words.say(report.mode), "players": report.players}
    average = words.say("stuck_average", None, rate=words.share(sticky.average), **where)
    context = [average] if table == "cards" else []
    hard, free = sticky.hard, sticky.free
    if not sticky.entries:
        return
    if not hard:
        are_all_free = len(free) == len(sticky.entries)
        highest = words.say(f"{table}_highest", rates=_rates(sticky.entries[:1], table, words))
        headline = words.say(f"{table}_all_free" if are_all_free else f"{table}_alike")
        yield Finding(table, headline, [*context, highest], "good" if are_all_free else "plain")
        if are_all_free:
            return
        context = []
    for kind, entries in [("hard", hard), ("free", free) if free else ("easy", sticky.easy)]:
        if named := entries[:NAMED_IN_A_SENTENCE]:
            names = words.list([card(one.name) for one in named])
            evidence = [*context, words.say(f"{table}_rates", rates=_rates(named, table, words))]
            if kind == "free" and len(free) > len(named):
                rarely = words.percent(estimates.RARELY_STUCK, 0)
                evidence.append(words.say(f"{table}_free_count", len(free), rarely=rarely))
            headline = words.say(f"{table}_{kind}", len(named), names=names)
            yield Finding(table, headline, evidence, "warning" if kind == "hard" else "plain")
            context = []


def _rates(entries: list[Entry], table: str, words: Wording) -> Html:
    rates = [
        words.say(f"{table}_rate", name=card(one.name), rate=words.share(one.estimate))
        for one in entries
    ]
    return words.list(rates)


def _colours(study: Study, words: Wording) -> Finding:
    if not study.played.packet_names:
        return Finding("colours", words.say("no_colours"), [words.say("no_colours_why")])
    balances = {mode: Balance.of_colours(one.usual) for mode, one in study.modes.items()}
    verdicts = {mode: balance.verdict for mode, balance in balances.items()}
    return _balance("colours", balances, verdicts, study, words)


def _seats(study: Study, words: Wording) -> Finding:
    balances, verdicts, elsewhere = {}, {}, []
    for mode, one in study.modes.items():
        others = Balance.of_seats(one.tables)
        balances[mode] = others.pop(one.usual.players)
        verdicts[mode] = balances[mode].verdict
        if sizes := [size for size, balance in others.items() if balance.verdict == "uneven"]:
            verdicts[mode] = "uneven" if verdicts[mode] == "uneven" else "uneven_elsewhere"
            elsewhere.append(
                words.say("seats_elsewhere", mode=words.say(mode), sizes=words.list(sizes))
            )
    finding = _balance("seats", balances, verdicts, study, words)
    return replace(finding, evidence=finding.evidence + elsewhere)


def _balance(
    topic: str,
    balances: Mapping[str, Balance],
    verdicts: Mapping[str, str],
    study: Study,
    words: Wording,
) -> Finding:
    label = card if topic == "colours" else str
    evidence = [
        words.say(
            f"{topic}_evidence",
            mode=words.say(mode),
            players=study.modes[mode].usual.players,
            best=label(balance.best.name),
            most=words.share(balance.best.estimate),
            worst=label(balance.worst.name),
            least=words.share(balance.worst.estimate),
            even=words.percent(balance.even),
        )
        for mode, balance in balances.items()
    ]
    found = set(verdicts.values())
    tone = (
        "warning"
        if found & {"uneven", "uneven_elsewhere"}
        else "plain"
        if "unsure" in found
        else "good"
    )
    return Finding(topic, _by_mode(topic, verdicts, words), evidence, tone)


def _skill(study: Study, words: Wording) -> Finding:
    reports = {mode: one.skill[MATCHUPS[0]] for mode, one in study.modes.items()}
    evidence = [
        words.say(
            "skill_evidence",
            report.players - 1,
            mode=words.say(mode),
            wins=words.share(estimates.skill(report)),
            even=words.percent(1 / report.players),
        )
        for mode, report in reports.items()
    ]
    verdicts = {mode: estimates.skill_verdict(report) for mode, report in reports.items()}
    return Finding("skill", _by_mode("skill", verdicts, words), evidence)


def _length(study: Study, words: Wording) -> Finding:
    evidence, means = [], []
    for mode, one in study.modes.items():
        lengths = {players: estimates.minutes(report) for players, report in one.tables.items()}
        means += [length.value for length in lengths.values()]
        each = [
            words.say(
                "length_next" if index else "length_first",
                minutes=tag("b", words.number(length.value, 1)),
                players=players,
            )
            for index, (players, length) in enumerate(lengths.items())
        ]
        # The tenth that is shown may be 0.05 off.
        margin = math.ceil(10 * (max(length.margin for length in lengths.values()) + 0.05)) / 10
        values = {"lengths": words.list(each), "margin": words.number(margin, 1)}
        evidence.append(words.say("length_evidence", None, mode=words.say(mode), **values))
    least, most = (max(1, round(extreme(means))) for extreme in (min, max))
    headline = words.say("length_about" if least == most else "length_range", most, least=least)
    return Finding("length", headline, evidence)


def _endings(study: Study, words: Wording) -> Finding:
    evidence, verdicts = [], {}
    for mode, one in study.modes.items():
        shares = estimates.endings(one.usual)
        verdicts[mode] = estimates.endings_verdict(shares["clear"])
        values = {name: words.share(shares[name]) for name in ("tied", "close")}
        where = {"mode": words.say(mode), "players": one.usual.players}
        evidence.append(words.say("endings_evidence", None, **where, **values))
    return Finding("endings", _by_mode("endings", verdicts, words), evidence)


def _by_mode(topic: str, verdicts: Mapping[str, str], words: Wording) -> Html:
    """One sentence if the modes agree, or else one for each."""
    clauses = {mode: words.template(f"{topic}_{verdict}") for mode, verdict in verdicts.items()}
    first, *others = dict.fromkeys(clauses.values())
    if not others:
        return join([first[0].upper(), first[1:], "."])
    each = (words.say("in_mode", mode=words.say(mode), clause=it) for mode, it in clauses.items())
    return join(each, " ")


def _some(items: Sequence[Html], most: int, words: Wording) -> Html:
    rest = [words.say("more", len(items) - most)] if len(items) > most else []
    return words.list([*items[:most], *rest])
