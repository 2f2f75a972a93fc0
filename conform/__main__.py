"""The entry point of the `conform` command."""

import sys

lazy from conform import cli


def main() -> None:
    try:
        cli.main()
    except KeyboardInterrupt:
        # The import of the command line, and the parsing of its arguments, are outside its own handler.
        sys.exit(130)


if __name__ == "__main__":
    main()
