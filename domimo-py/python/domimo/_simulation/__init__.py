"""Many games played out, and what they add up to."""

from .comparison import Comparison, compare
from .report import Report
from .run import simulate

__all__ = ["Comparison", "Report", "compare", "simulate"]
