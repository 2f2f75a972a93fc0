"""Prepare text from frameworks and file names for results, which are published as UTF-8."""

import os
import re


def sanitize_text(text: str) -> str:
    """Return `text` with the home directory written as `~`, and each lone surrogate as an escape."""
    home = os.path.expanduser("~")
    for directory in dict.fromkeys([os.path.realpath(home), home.rstrip(os.sep)]):
        if directory.strip(os.sep) and directory in text:
            text = re.sub(rf"(?<![\w.~-]){re.escape(directory)}(?![\w-]|\.\w)", "~", text)
    return escape_surrogates(text)


def escape_surrogates(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
