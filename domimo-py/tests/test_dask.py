"""Simulations on a local cluster, against those of one machine."""

import subprocess
import sys

import distributed
import pytest
from playing import MODES, coloured_deck, refusal

import domimo
import domimo.dask

BOTS = ["hard", domimo.Bot("easy", seed=3, strict=True), "medium"]


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    loopback = {"host": "127.0.0.1", "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(**options, **loopback) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("games", "chunk"), [(100, None), (100, 3), (1, None), (0, None)])
def test_the_report_is_that_of_one_machine(client, mode, games, chunk):
    options = {"mode": mode, "bots": BOTS, "seed": 4, "start": 11, "rules": {"hand_size": 3}}
    report = domimo.dask.simulate(games, client=client, chunk=chunk, **options)
    assert report == domimo.simulate(games, **options)


def test_a_comparison_with_shuffled_colours_is_that_of_one_machine(client):
    options = {"mode": "speed", "bots": BOTS, "deck": coloured_deck(), "shuffle_packets": True}
    options["rules"] = {"usual": None, "short": {"hand_size": 2}}
    compared = domimo.dask.compare(30, client=client, chunk=7, **options)
    alone = domimo.compare(30, seed=compared["usual"].seed, **options)
    assert compared == alone
    for table in ["themes", "packets", "durations", "endings"]:
        assert compared.rows(table) == alone.rows(table) != []


def test_own_deck_and_links_and_a_drawn_seed(client):
    deck = domimo.Deck([f"karte{n}" for n in range(15)], ["thema"], language="de")
    cards = deck.cards + deck.themes
    rows = [(f"wort{n}", card, "strong") for n in range(40) for card in cards if (n + card.id) % 3]
    options = {"mode": "strategy", "bots": BOTS, "deck": deck, "rotate": False}
    options["links"] = domimo.Links("de", rows, builtin=False)
    with client.as_current():
        report = domimo.dask.simulate(40, **options)
    alone = domimo.simulate(40, seed=report.seed, **options)
    assert report == alone
    assert report.game(39).save() == alone.game(39).save()


def test_python_players(client):
    class Imitator:
        def decide(self, view):
            return domimo.Bot("hard").decide(view)

    class Cheat:
        def decide(self, view):
            return domimo.Timeout()

    options = {"mode": "strategy", "bots": [Imitator(), "easy"], "seed": 1}
    report = domimo.dask.simulate(20, client=client, **options)
    alone = domimo.simulate(20, **options)
    assert report == alone
    assert report.game(13).save() == alone.game(13).save()
    error = refusal(domimo.dask.simulate, 1, client=client, mode="strategy", bots=[Cheat(), "easy"])
    assert (error.code, error.game) == ("not_allowed", 0)


def test_bad_arguments(client):
    options = {"mode": "strategy", "bots": BOTS}
    assert refusal(domimo.dask.simulate, 5, **options).field == "client"
    assert refusal(domimo.dask.simulate, 5, client=client, chunk=0, **options).field == "chunk"
    assert (
        "threads" in refusal(domimo.dask.simulate, 5, client=client, threads=2, **options).message
    )


@pytest.mark.parametrize(("extra", "needed"), [("dask", "distributed"), ("pettingzoo", "numpy")])
def test_a_missing_extra_says_what_to_install(extra, needed):
    code = f"import sys; sys.modules[{needed!r}] = None; import domimo.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    last_line = done.stderr.splitlines()[-1]
    assert last_line.startswith("ImportError")
    assert last_line.endswith(f"pip install 'domimo[{extra}]'")
