"""Trace a failure that does not recur alone to the earlier case that left the worker broken."""

from collections.abc import Sequence

from conform.checker import Check, Checker, Prepared


def culprit(checker: Checker, victim: Prepared, earlier: Sequence[Prepared]) -> tuple[Check, Check] | None:
    """The checks of one earlier case and of the victim, if that one case is enough to make it fail."""

    def after(cases: Sequence[Prepared]) -> list[Check] | None:
        checker.worker.retire()
        checks = checker.run([*cases, victim])
        checker.worker.retire()
        return checks if len(checks) > len(cases) and checks[-1].verdict.kind else None

    checks = after(earlier) if earlier else None
    while checks and len(earlier) > 1:
        later, sooner = earlier[len(earlier) // 2 :], earlier[: len(earlier) // 2]
        earlier, checks = (later, found) if (found := after(later)) else (sooner, after(sooner))
    return (checks[0], checks[1]) if checks and not after([]) else None
