"""Which targets to compare."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from operator import attrgetter

from conform.errors import ConformError, unknown
from conform.results import Finding, Results, TargetResult
from conform.targets.releases import release
from conform.triage.matching import profiles_of


class Side:
    """One target of one run."""

    def __init__(self, results: Results, target: TargetResult) -> None:
        self.results, self.target = results, target
        self.label = f"{target.name} ({target.version})"
        self.findings = [finding for finding in results.findings if finding.target == target.name]
        self.profiles = {finding.id: profiles_of(finding) for finding in self.findings}
        self._by_op: dict[str, dict[str, Finding]] = defaultdict(dict)
        for finding in self.findings:
            for shape in finding.shapes():
                self._by_op[shape.op][finding.id] = finding

    def near(self, finding: Finding) -> Iterable[Finding]:
        """Its findings that show in an op in which this one does."""
        near: dict[str, Finding] = {}
        for op in dict.fromkeys(shape.op for shape in finding.shapes()):
            near |= self._by_op[op]
        return near.values()

    def same_cases(self, other: Side, op: str) -> bool:
        one, two = self.results, other.results
        made = [(run.conform, run.seed, run.size, run.coverage.get(op)) for run in (one, two)]
        # A slow mode runs only a share of the cases that are made.
        alike = self.target.family == other.target.family
        return alike and made[0] == made[1] and one.time is None and two.time is None


def paired(old: Results, new: Results, first: str | None, second: str | None) -> list[tuple[Side, Side]]:
    """The named targets; or else, in two runs those that correspond, and in one the versions of each."""
    olds, news = _named(old, first), _named(new, second)
    if first and second:
        pairs = [(olds[0], news[0])]
    elif old is not new:
        pairs = _corresponding(olds, news)
    elif first or second:
        pairs = _corresponding(
            [each for each in olds if first or each not in news],
            [each for each in news if second or each not in olds],
        )
    else:
        ordered = sorted(olds, key=lambda each: (each.family, release(each.version)))
        pairs = [(one, other) for one, other in pairwise(ordered) if one.family == other.family]
    if not pairs:
        before, after = (", ".join(target.name for target in run.targets) for run in (old, new))
        there = (
            f"The run has {before}" if old is new else f"The old run has {before}, and the new one {after}"
        )
        raise ConformError(f"{there}. Say which targets to compare, with --from and --to.")
    return [(Side(old, one), Side(new, other)) for one, other in pairs]


def _named(results: Results, spec: str | None) -> list[TargetResult]:
    if not spec:
        return results.targets
    for name in (spec, spec.partition("@")[0]):
        if found := [each for each in results.targets if name in (each.name, each.pinned)]:
            return found[:1]
    if len(found := [each for each in results.targets if each.family == spec]) == 1:
        return found
    raise unknown("target", spec, [target.name for target in results.targets])


def _corresponding(
    olds: list[TargetResult], news: list[TargetResult]
) -> list[tuple[TargetResult, TargetResult]]:
    """By name; and then by framework, device and mode, where that leaves no choice."""
    pairs: list[tuple[TargetResult, TargetResult]] = []
    key: Callable[[TargetResult], str]
    for key in map(attrgetter, ("name", "pinned", "family")):
        for value in dict.fromkeys(map(key, news)):
            ones, others = ([each for each in side if key(each) == value] for side in (olds, news))
            if len(ones) == len(others) == 1:
                pairs.append((ones[0], others[0]))
                olds, news = [e for e in olds if e is not ones[0]], [e for e in news if e is not others[0]]
    return pairs
