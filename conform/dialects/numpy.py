"""Where NumPy differs from the reference on purpose."""

from conform.dialects.dialect import Dialect

NUMPY = (
    Dialect(
        "a diagonal is a read-only view",
        "the documentation of numpy.diagonal",
        ("diagonal",),
        raises="assignment destination is read-only",
    ),
)
