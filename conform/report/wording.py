"""What the terminal, JUnit and Markdown all say in the same words."""

from conform.results import Finding, Results


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text)


def severity(finding: Finding) -> tuple[bool, int]:
    """Sorts the worst news first: a wrong number that nothing warns of."""
    return finding.kind not in ("value", "gradient"), -finding.cases


def verdict(results: Results) -> str:
    text = counted(len(results.findings), "defect")
    if results.baseline:
        known = len(results.findings) - len(results.new)
        text = f"{counted(len(results.new), 'new defect')}, {known:,} known and {len(results.fixed):,} fixed"
    if results.new_unconfirmed:
        text += f", and {counted(len(results.new_unconfirmed), 'failure')} that no case reproduces"
    return text


def describe_trigger(finding: Finding) -> str:
    return finding.trigger + "; such a case passed in the baseline" * (finding.regression == "result")


def headings(results: Results) -> list[str]:
    defects = ["new", "known", "fixed"] if results.baseline else ["defects"]
    return ["target", "version", "checks", "dialect", "unsupported", "not run", *defects]


def rows(results: Results) -> list[list[str]]:
    """One for each target, under `headings`."""
    made = []
    for target in results.targets:
        tallies = target.ops.values()
        entries = [finding.entry for finding in results.findings if finding.target == target.name]
        counts = [
            target.checks,
            sum(sum(tally.dialect.values()) for tally in tallies),
            sum(sum(tally.unsupported.values()) for tally in tallies),
            sum(tally.not_run for tally in tallies),
            entries.count(""),
        ]
        if results.baseline:
            counts += [len(entries) - entries.count(""), sum(f.target == target.name for f in results.fixed)]
        made.append([target.name, target.version, *(f"{count:,}" for count in counts)])
    return made
