"""Known defects: the file that lists them, what it means for a run, and how a run updates it."""
