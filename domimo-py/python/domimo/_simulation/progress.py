"""A progress bar on standard error."""

from __future__ import annotations

import sys
import time

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.1
BAR_WIDTH = 24
WORDING = "{done:,}/{total:,} games, {left} left"


class ProgressBar:
    """Appears once a run has lasted a while, and leaves no trace. `None` means on a terminal."""

    def __init__(self, total: int, wanted: bool | None, wording: str = WORDING) -> None:
        self._total, self._wording = total, wording
        self._is_on = sys.stderr is not None and (_on_a_terminal() if wanted is None else wanted)
        self._began = time.monotonic()
        self._due = self._began + QUIET_SECONDS
        self._width = 0

    def close(self) -> None:
        if self._width:
            self._draw("")

    def update(self, done: int) -> None:
        if not (self._is_on and done) or (now := time.monotonic()) < self._due:
            return
        self._due = now + REDRAW_SECONDS
        bar = ("#" * (BAR_WIDTH * done // self._total)).ljust(BAR_WIDTH, ".")
        minutes, seconds = divmod(round((now - self._began) * (self._total - done) / done), 60)
        words = self._wording.format(done=done, total=self._total, left=f"{minutes}:{seconds:02}")
        self._draw(f"[{bar}] {words}")

    def _draw(self, line: str) -> None:
        self._width = max(self._width, len(line))
        print(f"\r{line:{self._width}}", end="\r", file=sys.stderr, flush=True)


def _on_a_terminal() -> bool:
    try:
        return sys.stderr.isatty()
    except (AttributeError, ValueError):
        return False
