"""One target's part in the search of one op."""

from conform.station.station import Station

__all__ = ["Station"]
