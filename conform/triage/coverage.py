"""Count how many cases had each feature."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from conform.case import Variant
from conform.triage.features import Features, variant_settings


class Coverage:
    def __init__(self) -> None:
        self.structures: defaultdict[str, int] = defaultdict(int)
        self.fields: dict[str, Counter[Any]] = {name: Counter() for name in Variant.__struct_fields__}
        """Each field of a variant has features of its own, so they are put in words once, at the end."""
        self.waiting: list[Variant] = []

    def add(self, features: Features, variants: Sequence[Variant]) -> None:
        for words in features.words():
            self.structures[words] += len(variants)
        self.waiting += variants
        if len(self.waiting) > 1000:
            self._count_waiting()

    def _count_waiting(self) -> None:
        for name, values in self.fields.items():
            values.update(map(attrgetter(name), self.waiting))
        self.waiting.clear()

    def counts(self) -> Counter[str]:
        self._count_waiting()
        counts = Counter(self.structures)
        for name, values in self.fields.items():
            for value, count in values.items():
                for setting in variant_settings(Variant(**{name: value})).items():
                    counts[": ".join(setting)] += count
        return counts
