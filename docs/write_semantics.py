"""Rewrite the generated part of semantics.md from the op records, adapters and dialects.

python docs/write_semantics.py
"""

import re
from collections.abc import Iterator
from pathlib import Path

from conform.adapters import ADAPTERS
from conform.dialects import DIALECTS
from conform.reference import OPS, Meaning
from conform.strategies import arguments_of, grid

PAGE = Path(__file__).with_name("semantics.md")
MARK = "<!-- What follows is written by docs/write_semantics.py. -->"


def dialects() -> Iterator[str]:
    yield "## Dialects\n\n| framework | what happens instead | ops | source |\n| --- | --- | --- | --- |"
    for framework, declared in DIALECTS.items():
        for each in declared:
            yield f"| {framework}{each.versions} | {each.name} | {', '.join(each.ops)} | {each.source} |"


def op_section(op: str) -> Iterator[str]:
    yield f"\n### {op}\n\n`{op}({', '.join(arguments_of(op))})`: {OPS[op].rule}\n"
    meanings = [Meaning(structure.call) for structure in grid(op, 1200)]
    rules = {
        "Must raise when": {each.broken for each in meanings if not each.unspecified} - {""},
        "May be refused when": {reason for each in meanings for reason in each.plan.latitude},
        "Unspecified when": {each.broken for each in meanings if each.unspecified},
    }
    yield from (f"- {heading}: {'; '.join(sorted(found))}." for heading, found in rules.items() if found)
    for adapter in ADAPTERS:
        sources = (re.sub(r"\{(\w+)(:\w+)?\}", r"\1", way.source) for way in adapter.spellings.get(op, ()))
        if not adapter.mode and (spelt := ", ".join(f"`{source}`" for source in dict.fromkeys(sources))):
            yield f"- {adapter.name}: {spelt}"


def page() -> str:
    lines = [MARK, "", *dialects(), "\n## Ops", *(line for op in sorted(OPS) for line in op_section(op))]
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
