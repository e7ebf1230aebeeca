"""Prints the notices of the code that is compiled into Domimo's libraries, each licence once."""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

SHIPPED = ["domimo-ffi", "domimo-py"]

# Each licence's opening words. Of those that a crate offers, the first one here is taken.
OPENINGS = {
    "MIT": "Permission is hereby granted, free of charge, to any person obtaining a copy of this",
    "BSL-1.0": "Boost Software License",
    "BSD-3-Clause": "Redistribution and use in source and binary forms",
    "Unicode-3.0": "UNICODE LICENSE V3",
}

# Rust links these in, but Cargo does not list them. Each offers the MIT licence. LLVM's own
# runtime code is linked in too, under an exception that waives its notice.
STANDARD_LIBRARY = {
    "The Rust standard library": [
        "Copyright (c) The Rust Project Developers",
        "Copyright (c) 2014 Alex Crichton",
        "Copyright (c) 2019 The Crossbeam Project Developers",
    ],
    "addr2line": ["Copyright (c) 2016-2018 The gimli Developers"],
    "adler2": ["By Jonas Schievink, oyvindln"],
    "compiler-builtins": [
        "Copyright (c) 2009-2016 The compiler-rt contributors",
        "Copyright (c) 2018 Jorge Aparicio",
        "Copyright (c) 2005-2020 Rich Felker, et al.",
        "Copyright (c) 1993, 2004 Sun Microsystems, Inc.",
    ],
    "dlmalloc": ["Copyright (c) 2014 Alex Crichton"],
    "gimli": ["Copyright (c) 2015 The Rust Project Developers"],
    "hashbrown": ["Copyright (c) 2016 Amanieu d'Antras"],
    "miniz_oxide": [
        "Copyright 2013-2014 RAD Game Tools and Valve Software",
        "Copyright 2010-2014 Rich Geldreich and Tenacious Software LLC",
        "Copyright (c) 2017 Frommi",
        "Copyright (c) 2017-2024 oyvindln",
    ],
    "object": ["Copyright (c) 2015 The Gimli Developers"],
    "rustc-demangle": ["Copyright (c) 2014 Alex Crichton"],
    "windows-link": ["Copyright (c) Microsoft Corporation."],
}

# These declare the MIT licence, but their packages leave out its text.
WITHOUT_TEXT = {"yore": ["By Andreas Liljeqvist"]}

PREFACE = """\
THIRD-PARTY NOTICES

Domimo's libraries contain code from the projects below; not every library has all of them.
Ship this file with your game. Where a project offers several licences, one is given here."""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def shipped_crates() -> set[tuple[str, str]]:
    """The name and version of each crate that is linked in, on any platform."""
    packages = [f"--package={name}" for name in SHIPPED]
    tree = cargo("tree", *packages, "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    return set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))


def chosen_licences(crate: str, expression: str) -> Iterator[str]:
    for term in expression.split(" AND "):
        offered = re.split(" OR |/", term.strip("()"))
        known = [licence for licence in OPENINGS if licence in offered]
        if not known:
            sys.exit(f"{crate} is under {term}: add one of those to OPENINGS in {__file__}")
        yield known[0]


def read_licence(folder: Path, licence: str) -> tuple[list[str], str]:
    """The copyright lines above a licence in a crate's files, and the licence's text."""
    opening = re.compile(r"\s+".join(map(re.escape, OPENINGS[licence].split())))
    for file in sorted(folder.iterdir()):
        if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING")):
            text = file.read_text(encoding="utf-8")
            if found := opening.search(text):
                holders = re.findall(r"^ *(Copyright.*\S)", text[: found.start()], re.MULTILINE)
                return holders, text[found.start() :]
    sys.exit(f"{folder} has no file with the text of {licence}")


def refill(text: str) -> str:
    """Wraps a text afresh, so that copies which differ only in their line breaks become equal."""
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return "\n\n".join(textwrap.fill(" ".join(each.split()), 96) for each in paragraphs)


def authors(names: list[str]) -> list[str]:
    return ["By " + ", ".join(name.split(" <")[0] for name in names)] if names else []


def main() -> None:
    shipped = {(name, version) for name, version in shipped_crates() if name not in WITHOUT_TEXT}
    holders_by_text: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], crate["version"]) in shipped:
            for licence in chosen_licences(crate["name"], crate["license"]):
                holders, text = read_licence(Path(crate["manifest_path"]).parent, licence)
                listed = holders_by_text[licence, refill(text)].setdefault(crate["name"], [])
                listed += [h for h in holders or authors(crate["authors"]) if h not in listed]

    def commonest(licence: str) -> dict[str, list[str]]:
        return max((v for (name, _), v in holders_by_text.items() if name == licence), key=len)

    commonest("MIT").update(STANDARD_LIBRARY | WITHOUT_TEXT)
    commonest("Unicode-3.0")["The Rust standard library"] = ["Copyright (c) Unicode, Inc."]

    print(PREFACE)
    for (licence, text), projects in sorted(holders_by_text.items()):
        print(f"\n{'=' * 96}\n{licence}\n")
        for project, holders in sorted(projects.items()):
            print("\n    ".join([project, *holders]))
        print(f"\n{text}")


if __name__ == "__main__":
    main()
