"""Everything that conform reads from a file or writes to one."""

from conform.storage.documents import load, load_case
from conform.storage.folder import claim, mark_outdated, save, save_rescue_copy

__all__ = ["claim", "load", "load_case", "mark_outdated", "save", "save_rescue_copy"]
