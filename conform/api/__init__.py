"""What the command line does, for use from Python. The package `conform` exports it."""
