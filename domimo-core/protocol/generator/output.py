"""Generated text on its way to files: marks, regions, comments, imports and formatters."""

import re
import subprocess
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
MARK = "Generated from domimo-core/protocol/protocol.toml. Do not edit."
COMMENTS = {".rs": "//", ".cs": "//", ".ts": "//", ".gd": "#", ".py": "#", ".pyi": "#"}
TRAIT_METHODS = {"Constant": [r"\.to_c\(", "::from_c"], "ToPython": ["to_python"]}
FORMATTERS = {
    ".rs": ["rustfmt", "--edition", "2024"],
    ".pyi": ["ruff", "format", "--stdin-filename", "stub.pyi"],
}


@dataclass(frozen=True)
class Piece:
    """A whole file, or the region of one between `begin generated NAME` and `end generated`."""

    path: str
    text: str
    region: str = ""


def render(pieces: Iterable[Piece]) -> dict[Path, str]:
    files: dict[Path, str] = {}
    for piece in pieces:
        path = ROOT / piece.path
        if piece.region:
            files[path] = _spliced(files.get(path) or path.read_text("utf-8"), piece)
        else:
            mark = f"{COMMENTS[path.suffix]} {MARK}\n" if path.suffix in COMMENTS else ""
            files[path] = mark + piece.text.rstrip() + "\n"
    return {path: _formatted(path, text) for path, text in files.items()}


def _spliced(text: str, piece: Piece) -> str:
    pattern = rf"(begin generated {piece.region}\n).*?^([ \t]*\S+ end generated$)"
    body = piece.text.strip("\n") + "\n"
    text, found = re.subn(pattern, lambda ends: ends[1] + body + ends[2], text, flags=re.S | re.M)
    if found != 1:
        raise SystemExit(f"{piece.path} needs one region `begin generated {piece.region}`.")
    return text


def _formatted(path: Path, text: str) -> str:
    if path.suffix not in FORMATTERS:
        return text
    return subprocess.check_output(FORMATTERS[path.suffix], input=text, cwd=ROOT, encoding="utf-8")


def lines(items: Iterable[str]) -> str:
    return "\n".join(items)


def paragraphs(items: Iterable[str]) -> str:
    return "\n\n".join(items)


def comment(text: str, prefix: str = "/// ") -> str:
    return textwrap.fill(text, 92, initial_indent=prefix, subsequent_indent=prefix)


def rust_file(path: str, about: str, code: str, paths: Iterable[str], preamble: str = "") -> Piece:
    """A Rust module, which imports those of `paths` that its code names."""
    bare = re.sub(r'///.*|"[^"\n]*"', "", code)
    used: dict[str, list[str]] = {}
    for module, _, name in (path.rpartition("::") for path in paths):
        is_declared = re.search(rf"\b(pub enum|pub struct) {name}\b", bare)
        uses = "|".join([rf"(?<![\w.])(?<!::){name}\b", *TRAIT_METHODS.get(name, [])])
        if re.search(uses, bare) and not is_declared:
            used.setdefault(module, []).append(name)
    imports = lines(f"use {module}::{{{', '.join(names)}}};" for module, names in used.items())
    return Piece(path, f"//! {about}\n\n{preamble}\n{imports}\n\n{code}")
