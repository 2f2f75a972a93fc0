"""The error that users can act on."""

from collections.abc import Iterable
from difflib import get_close_matches


class ConformError(Exception):
    """A mistake in usage or in the environment. The message names the cause and the fix."""


def unknown(what: str, name: str, known: Iterable[str]) -> ConformError:
    """The error for a misspelt name, with the nearest real one or else all of them."""
    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1)
    fix = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(names)}."
    return ConformError(f"Unknown {what} {name!r}. {fix}")
