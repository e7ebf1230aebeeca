"""Brings the generated files up to date, or with --check lists those that are stale."""

import sys

from . import c, csharp, gdscript, python, rust, wire
from .model import read_protocol
from .output import ROOT, render

protocol = read_protocol()
targets = (rust, c, python, csharp, gdscript, wire)
files = render(piece for target in targets for piece in target.generate(protocol))
stale = [
    path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
]

if "--check" in sys.argv and stale:
    names = "".join(f"  {path.relative_to(ROOT)}\n" for path in stale)
    sys.exit(f"These are stale:\n{names}Run domimo-core/protocol/generate.")
for path in stale:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(files[path], "utf-8", newline="\n")
