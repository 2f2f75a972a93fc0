"""What each op means: its validity rules and its plan. Nothing here knows a framework."""

from conform.reference import axes, indices, keys, masks, windows
from conform.reference.calls import plan
from conform.reference.meaning import Meaning
from conform.reference.rules import OPS, Invalid

__all__ = ["OPS", "Invalid", "Meaning", "axes", "indices", "keys", "masks", "plan", "windows"]
