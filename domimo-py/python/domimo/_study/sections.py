"""The charts behind the findings, a section for each topic."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from . import charts, estimates
from .charts import Bar
from .estimates import Balance, Entry, Estimate, Stickiness
from .experiments import Study
from .markup import Html, card, join, tag
from .wording import Wording

HARDEST_SHOWN, EASIEST_SHOWN = 10, 6
STUCK_TONES = {1: "above", 0: "usual", -1: "below"}
ENDING_TONES = {"tied": "main", "close": "light", "clear": "faint"}


def sections(study: Study, words: Wording) -> Iterator[tuple[str, Html]]:
    if study.modes:
        yield from ((table, _stickiness(study, table, words)) for table in ("cards", "themes"))
        if study.played.packet_names:
            yield "colours", _colours(study, words)
        yield "seats", _seats(study, words)
        yield "skill", _skill(study, words)
        yield "length", _length(study, words)
        yield "endings", _endings(study, words)
    yield "deck", _deck(study, words)


def _stickiness(study: Study, table: str, words: Wording) -> Html:
    report = next(iter(study.modes.values())).usual
    sticky, thin = Stickiness.of(report, table), {one.text for one in report.thin_cards}
    sides = {one: one.side for one in sticky.hard + sticky.easy}

    def label(entry: Entry) -> Html:
        return join([card(entry.name), " †" if entry.name in thin else ""])

    def bar(entry: Entry) -> Bar:
        tone = STUCK_TONES[sides.get(entry, 0)]
        return Bar(label(entry), entry.estimate, words.share(entry.estimate), tone)

    entries, rest = sticky.entries, []
    rows: list[Bar | None] = list(map(bar, entries[:HARDEST_SHOWN]))
    if len(entries) > HARDEST_SHOWN + EASIEST_SHOWN:
        rows += [None, *map(bar, entries[-EASIEST_SHOWN:])]
        items = (
            tag("li", tag("span", label(one)), tag("span", words.share(one.estimate)))
            for one in entries
        )
        summary = tag("summary", words.say(f"{table}_all", len(entries)))
        rest.append(tag("details", summary, tag("ul", *items, class_="ranking")))
    else:
        rows += map(bar, entries[HARDEST_SHOWN:])
    notes = [
        words.say(f"{table}_guide"),
        words.say(f"stuck_in_{report.mode}"),
        words.say("stuck_key"),
    ]
    if any(one.name in thin for one in entries):
        notes.append(words.say("thin_key"))
    title = _at_table(report.mode, report.players, words)
    chart = _figure(title, charts.bars(rows, sticky.average.value, estimates.RARELY_STUCK))
    return join([_guide(*notes), chart, *rest])


def _colours(study: Study, words: Wording) -> Html:
    figures, unplayed = [], set(study.played.packet_names)
    for mode, one in study.modes.items():
        balance = Balance.of_colours(one.usual)
        unplayed -= {entry.name for entry in balance.entries}
        rows = [
            Bar(card(it.name), it.estimate, words.share(it.estimate), charts.tone_of(it))
            for it in balance.entries
        ]
        figures.append(
            _figure(_at_table(mode, one.usual.players, words), charts.bars(rows, balance.even))
        )
    notes = [words.say("colours_guide"), words.say("balance_key")]
    if unplayed:
        notes.append(
            words.say("colours_unplayed", names=words.list([*map(card, sorted(unplayed))]))
        )
    return join([_guide(*notes), *figures])


def _seats(study: Study, words: Wording) -> Html:
    balances = {mode: Balance.of_seats(one.tables) for mode, one in study.modes.items()}
    every = [balance for by_size in balances.values() for balance in by_size.values()]
    scale = max(seat.estimate.high for balance in every for seat in balance.entries)
    figures = []
    for mode, by_size in balances.items():
        panels = (
            tag("div", charts.columns(balance, scale, words), tag("p", words.say("players", size)))
            for size, balance in by_size.items()
        )
        figures.append(_figure(words.say(f"{mode}_title"), tag("div", *panels, class_="panels")))
    return join([_guide(words.say("seats_guide"), words.say("balance_key")), *figures])


def _skill(study: Study, words: Wording) -> Html:
    figures = []
    for mode, one in study.modes.items():
        wins = {"_".join(levels): estimates.skill(report) for levels, report in one.skill.items()}
        rows = [Bar(words.say(name), share, words.share(share)) for name, share in wins.items()]
        players = one.usual.players
        figures.append(_figure(_at_table(mode, players, words), charts.bars(rows, 1 / players, 1)))
    return join([_guide(words.say("skill_guide")), *figures])


def _length(study: Study, words: Wording) -> Html:
    def bar(row: Mapping[str, float]) -> Bar:
        spread = Estimate(row["minutes_mean"], row["minutes_p10"], row["minutes_p90"])
        mean, low, high = (words.number(it, 1) for it in (spread.value, spread.low, spread.high))
        usually = tag("span", words.say("mostly", low=low, high=high), class_="interval")
        value = join([tag("b", words.say("minutes", minutes=mean)), usually], " ")
        return Bar(words.say("players", int(row["players"])), spread, value)

    rows = {
        mode: [bar(report.rows("durations")[0]) for report in one.tables.values()]
        for mode, one in study.modes.items()
    }
    scale = max(row.estimate.high for own in rows.values() for row in own)
    figures = (
        _figure(words.say(f"{mode}_title"), charts.bars(own, scale=scale))
        for mode, own in rows.items()
    )
    return join([_guide(words.say("length_guide")), *figures])


def _endings(study: Study, words: Wording) -> Html:
    figures, margin = [], 0.0
    for mode, one in study.modes.items():
        rows = []
        for players, report in one.tables.items():
            shares = estimates.endings(report)
            margin = max(margin, *(share.margin for share in shares.values()))
            parts = {ENDING_TONES[name]: share.value for name, share in shares.items()}
            keyed = (
                _keyed(name, words.percent(shares[name].value, 0)) for name in ("tied", "close")
            )
            rows.append((words.say("players", players), parts, tag("b", *keyed)))
        figures.append(_figure(words.say(f"{mode}_title"), charts.stacks(rows)))
    keys = (tag("li", _keyed(name, words.say(name))) for name in ENDING_TONES)
    guide = words.say("endings_guide", margin=words.number(100 * margin, 1))
    return join([_guide(guide), tag("ul", *keys, class_="legend"), *figures])


def _keyed(ending: str, text: str) -> Html:
    return tag("span", tag("i", class_=ENDING_TONES[ending]), text, class_="key")


def _deck(study: Study, words: Wording) -> Html:
    report, spots = study.deck.report(), study.blind_spots
    summary, *notes = (report.message_fr if words.is_french else report.message).split("\n- ")
    parts = [tag("p", summary), *([_list(notes)] if notes else [])]
    for name, cards in [("unknown", spots.unknown), ("thin", spots.thin)]:
        if cards:
            parts.append(tag("h3", words.say(f"{name}_title", len(cards))))
            parts.append(_guide(words.say(f"{name}_guide")))
            parts.append(_list((card(one.text) for one in cards), class_="chips"))
    if not (spots.unknown or spots.thin):
        parts.append(tag("p", words.say("all_known")))
    return join(parts)


def _at_table(mode: str, players: int, words: Wording) -> Html:
    return join([words.say(f"{mode}_title"), words.say("players", players)], ", ")


def _guide(*sentences: Html) -> Html:
    return tag("p", join(sentences, " "), class_="guide")


def _figure(caption: Html, chart: Html) -> Html:
    return tag("figure", tag("figcaption", caption), chart)


def _list(items: Iterable[object], **attributes: object) -> Html:
    return tag("ul", *(tag("li", item) for item in items), **attributes)
