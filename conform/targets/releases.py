"""The order of the versions that frameworks report."""

import re

from packaging.version import InvalidVersion, Version

UNNUMBERED = Version("99999")
"""A build from source that calls itself 0.0.0, or by a commit, is taken to be later than any release."""
_COMMIT_HASH = re.compile(r"[0-9a-f]{7,64}(\+.*)?", re.IGNORECASE)
"""One such as 1234567 or 12345a6 would otherwise parse as a version."""


def release(version: str) -> Version:
    """A version without its build tag."""
    try:
        number = Version(Version(version).public)
    except InvalidVersion:
        return UNNUMBERED
    return number if any(number.release) and not _COMMIT_HASH.fullmatch(version) else UNNUMBERED
