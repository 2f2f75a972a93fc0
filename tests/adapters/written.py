"""An adapter in a file of its own, as a user would write it."""

from textwrap import dedent, indent

SOUND = """
from conform.adapters import SUBSCRIPTS, Adapter, Spelling, forms
from conform.dialects import Dialect

class Mine(Adapter):
    name = "mine"
    module = "numpy"
    imports = ()
    dtypes = Adapter.dtypes - {"bfloat16"}
    tensor = "{name} = {array}"
    numpy = "np.asarray({t})"
    spellings = {"flip": forms("F", "np", "flip", "{axis:tuple}")}
"""


def written(path, extra=""):
    """The spec of a file with that adapter, and with `extra` at the end of its class."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(SOUND + indent(dedent(extra), "    "))
    return str(path)
