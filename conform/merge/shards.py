"""Put shards together again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice, permutations
from typing import NamedTuple

from conform.errors import ConformError
from conform.merge.runs import Run, added_up, basis, mismatch, require_same_builds
from conform.merge.settling import report_unchecked_targets, settle
from conform.results import Haul, Shard

MOST_NAMED = 12


class Part(NamedTuple):
    run: Run
    shard: Shard

    def terms(self) -> dict[str, object]:
        """What the shards of one run agree on."""
        results = self.run.results
        return basis(results) | {
            "number of shards": self.shard.count,
            "targets": ", ".join(sorted(f"{each.name} {each.version}" for each in results.targets)),
            "interpreters": ", ".join(self.shard.interpreters) or "none named",
            "ops": ", ".join(sorted(self.shard.ops)),
            "time": f"{results.time:g} s" if results.time else "a fixed amount of work",
            "baseline": f"entries {self.shard.baseline}" if self.shard.baseline else "none",
        }


def whole_runs(runs: Sequence[Run]) -> list[Run]:
    """The runs, with each set of shards as one. A set that lacks a shard is marked incomplete."""
    sets: dict[str, dict[int, Part]] = defaultdict(dict)
    for run in runs:
        if shard := run.results.shard:
            part = Part(run, shard)
            if (twin := sets[repr(part.terms())].setdefault(shard.index, part)) is not part:
                raise ConformError(
                    f"Shard {shard.index}/{shard.count} is repeated: {twin.run.place} and {run.place} "
                    "both hold it. Name each shard once."
                )
    for one, other in permutations(sets.values(), 2):
        first, second = next(iter(one.values())), next(iter(other.values()))
        names = [{target.name for target in part.run.results.targets} for part in (first, second)]
        # The shard that a set lacks may be here, made with other options.
        if len(one) < first.shard.count and len(other) < second.shard.count and names[0] & names[1]:
            raise mismatch(first.run, second.run, first.terms(), second.terms())
    united = [_united([parts[index] for index in sorted(parts)]) for parts in sets.values()]
    return [run for run in runs if not run.results.shard] + united


def _united(parts: list[Part]) -> Run:
    require_same_builds([part.run for part in parts])
    results, first = added_up([part.run.results for part in parts]), parts[0].shard
    results.command, results.ops = first.command, first.ops
    names = ", ".join(target.name for target in results.targets)
    results.gaps = [
        f"Shard {shard.index}/{shard.count} of {names}: {gap}"
        for run, shard in parts
        for gap in run.results.gaps
    ]
    if lacking := first.count - len(parts):
        present = {part.shard.index for part in parts}
        missing = (f"{index}/{first.count}" for index in range(1, first.count + 1) if index not in present)
        listed = ", ".join(islice(missing, MOST_NAMED)) + f" and {lacking - MOST_NAMED} more" * (
            lacking > MOST_NAMED
        )
        results.complete = False
        results.gaps.append(
            f"Shard {listed} of {names} is missing."
            if lacking == 1
            else f"Shards {listed} of {names} are missing."
        )
    hauls = [part.shard.haul for part in parts]
    haul = Haul(
        [finding for each in hauls for finding in each.findings],
        sum((Counter(each.explained) for each in hauls), Counter()),
        [entry for each in hauls for entry in each.replayed],
    )
    settle(results, haul)
    report_unchecked_targets(results)
    return Run(" + ".join(part.run.place for part in parts), results)
