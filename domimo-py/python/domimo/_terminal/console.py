"""The screen and the keyboard."""

from __future__ import annotations

import importlib
import os
import shutil
import sys
import textwrap
import time
from contextlib import suppress

from .._error import DomimoError
from .._languages import language_code
from .._text import printable
from .phrases import PHRASES

PLAIN, BOLD, FAINT, WARNING = "", "1", "2", "33"
PROMPT = "> "


class Console:
    """Speaks one language. All text goes through `printable`, so only styles are escapes."""

    def __init__(self, language: str) -> None:
        self.language = "fr" if language_code(language) == "fr" else "en"
        self.is_live = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        knows_styles = os.environ.get("TERM", "dumb") != "dumb" and not os.environ.get("NO_COLOR")
        self._is_styled = knows_styles and sys.stdout.isatty()
        if self.is_live:
            # Importing it gives `input` line editing, and the echo of a key pressed beforehand.
            with suppress(ImportError):
                importlib.import_module("readline")

    def phrase(self, name: str, **values: object) -> str:
        return PHRASES[name][self.language == "fr"].format(**values)

    def message(self, error: DomimoError) -> str:
        return error.message_fr if self.language == "fr" else error.message

    def show(self, text: str = "", style: str = PLAIN) -> None:
        text = printable(text)
        print(f"\x1b[{style}m{text}\x1b[0m" if style and self._is_styled else text, flush=True)

    def say(self, name: str, style: str = PLAIN, **values: object) -> None:
        self.wrap(self.phrase(name, **values), style)

    def wrap(self, text: str, style: str = PLAIN) -> None:
        """On a terminal, long lines break between words."""
        if sys.stdout.isatty():
            width = shutil.get_terminal_size().columns
            text = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
        self.show(text, style)

    def ask(self, prompt: str) -> str:
        if sys.stdin is None:
            raise EOFError
        answer = input(printable(prompt))
        if not self.is_live:
            self.show(answer)
        return " ".join(answer.split())

    def key_within(self, seconds: float) -> bool:
        """Shows the prompt until a key is pressed or the time is up, and leaves the key unread."""
        print(PROMPT, end="", flush=True)
        is_typing = _key_within(seconds)
        print("\r", " " * len(PROMPT), "\r", sep="", end="", flush=True)
        return is_typing

    def pause(self, seconds: float) -> None:
        if self.is_live:
            time.sleep(seconds)


if sys.platform == "win32":
    import msvcrt

    def _key_within(seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.02)
        return bool(msvcrt.kbhit())

else:
    import select
    import termios

    def _key_within(seconds: float) -> bool:
        """Leaves the key unread. A terminal only reports whole lines unless told otherwise."""
        usual, by_key = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        by_key[3] &= ~(termios.ICANON | termios.ECHO)
        by_key[6][termios.VMIN], by_key[6][termios.VTIME] = 1, 0
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, by_key)
            return bool(select.select([sys.stdin], [], [], seconds)[0])
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
