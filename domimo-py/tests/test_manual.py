"""Runs the manual's Python blocks, each page in one namespace, and the examples."""

import re
import shutil
import subprocess
import sys
import types

import pytest
from playing import ROOT

import domimo

BLOCK = re.compile(r"^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for pattern in ["README.md", "domimo-py/README.md", "docs/*.md"]
    for page in sorted(ROOT.glob(pattern))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]


def test_pages_are_found():
    assert ROOT / "docs/python.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_page(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    module = types.ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        lines_before = "\n" * text.count("\n", 0, block.start(1))
        exec(compile(lines_before + block[1], page, "exec"), vars(module))


@pytest.mark.parametrize("name", ["docs/bots.md", "docs/study.md", "examples/study/README.md"])
def test_terminal_commands(name, tmp_path):
    shutil.copytree(ROOT / "examples/decks", tmp_path / "examples/decks")
    page = (ROOT / name).read_text(encoding="utf-8")
    commands = re.findall(r"^python (-m domimo .*)$", page, re.MULTILINE)
    assert commands
    for command in commands:
        fewer_games = ["--games", "20"] if " study " in command else []
        arguments = [sys.executable, *command.split(), *fewer_games]
        done = subprocess.run(arguments, input=b"", capture_output=True, timeout=120, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, b"")
        assert done.stdout


def run_example(name, *arguments):
    command = [sys.executable, "-X", "utf8", ROOT / "examples/python" / name, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_example_game():
    output = run_example("game.py")
    assert "same_family" in output
    assert "Winners" in output


def test_example_study():
    report = domimo.simulate(20, mode="strategy", bots=["hard"] * 4, seed=1)
    lines = [line.split() for line in run_example("../study/last_seat.py", "20").splitlines()]
    shares = [
        [cell for cell in line if "%" in cell][:4] for line in lines if line[:1] == ["rulebook"]
    ]
    assert [f"{wins / 20:.1%}" for wins in report.wins_by_seat] in shares


def test_example_server():
    output = run_example("server.py")
    assert output.count("wins the race") == 1
    assert output.count("loses the race") == 1
    assert "reconnects" in output
    assert "a bot takes over" in output
    assert output.count("ends with the server's view: True") == 3
