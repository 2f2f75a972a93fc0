"""Run a campaign over several processes or machines, and report it as events. Prints nothing."""

from conform.engine.endpoints import endpoints_of
from conform.engine.loop import Ending, run
from conform.engine.work import Campaign, Event, Known, Listener, Started, silent

__all__ = ["Campaign", "Ending", "Event", "Known", "Listener", "Started", "endpoints_of", "run", "silent"]
