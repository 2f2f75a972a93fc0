"""Where the entries of a key fall."""

from conform.case import Dots, Entry, Mask


def first_axes(key: tuple[Entry, ...], rank: int) -> list[int] | None:
    """The axis at which each entry starts; None if the key has two Ellipses or too many indices."""
    widths = [len(e.shape) if isinstance(e, Mask) else int(not isinstance(e, Dots | None)) for e in key]
    spare = rank - sum(widths)
    if spare < 0 or key.count(Dots()) > 1:
        return None
    axes = [0]
    for entry, width in zip(key, widths):
        axes.append(axes[-1] + (spare if isinstance(entry, Dots) else width))
    return axes[:-1]
