"""What `try` and `replay` print: each target's answer beside the reference's."""

from collections.abc import Sequence

import numpy as np
from rich.text import Text

from conform.question.answers import Answer
from conform.report.terminal import console, show_table
from conform.report.wording import printable

MOST_OUTPUTS = 8
STYLES = {"pass": "green", "defect": "red", "dialect": "yellow", "unsupported": "dim"}


def show_answers(answers: Sequence[Answer]) -> None:
    def shown(array: np.ndarray) -> str:
        text = np.array2string(array, threshold=60, separator=", ", floatmode="unique")
        return f"{text}\n{array.dtype} {list(array.shape)}" if not array.size or array.ndim > 2 else text

    def result(outputs: list[np.ndarray]) -> str:
        rest = len(outputs) - MOST_OUTPUTS
        return "\n".join([*map(shown, outputs[:MOST_OUTPUTS]), *[f"and {rest} more"] * (rest > 0)])

    out = console()
    names = list(dict.fromkeys(name for answer in answers for name in answer.gradients))
    status = [Text(a.status + f" ({a.kind})" * bool(a.kind), STYLES[a.status]) for a in answers[1:]]
    rows: list[list[str | Text]] = [["status", "", *status]]
    if any(answer.outputs for answer in answers):
        rows.append(["result", *[result(answer.outputs) for answer in answers]])
    rows += [
        [name, *[shown(a.gradients[name]) if name in a.gradients else "" for a in answers]] for name in names
    ]
    show_table(["", *[answer.target for answer in answers]], rows, lines=True)
    for answer in answers:
        if answer.note:
            out.print(
                printable(f"\n{answer.target}: {answer.call}{': ' * bool(answer.call)}{answer.note}"),
                soft_wrap=True,
            )
    if names:
        out.print("\nDerivatives are for a cotangent of 3, 4, 5, ... unless the case has its own.")
