"""Get targets ready to be asked."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from conform.engine.smoke_test import run_smoke_test
from conform.targets.environments import interpreter
from conform.targets.server import Endpoint, Server
from conform.targets.spec import Target


@contextmanager
def endpoints_of(
    targets: Sequence[Target], tell: Callable[[str], None], preload: bool = False, verify: bool = True
) -> Iterator[list[Endpoint]]:
    """The targets, imported side by side and ready to fork workers. For a search it pays to `preload`.

    With `verify`, raise ConformError if one of them cannot run a trivial call.
    """
    # Those with a Python of their own go first: a mistake there should not wait for a long build.
    pythons = {
        each.name: interpreter(each, tell) for each in sorted(targets, key=lambda each: not each.python)
    }
    with ExitStack() as stack:
        servers = [
            stack.enter_context(closing(Server(each, pythons[each.name], preload))) for each in targets
        ]
        endpoints = [server.ready() for server in servers]
        for endpoint in endpoints if verify else ():
            run_smoke_test(endpoint)
        yield endpoints
