"""Read the native stack that a crashing repro leaves in its log."""

import re

MOST_FRAMES = 6
_FRAME = re.compile(r"^(?:\S*/)?([^/\s(]+)\(([^+)]*)\+?(0x[0-9a-f]+)?\)", re.MULTILINE)
_PLUMBING = re.compile(r"lib(c|pthread|ffi|stdc|gcc_s)\b|_Z(N?K?St|nw)|(lib)?python|_ctypes|.*(google|glog)")


def native_trace(log: str) -> list[str]:
    """The innermost frames that belong to the framework, as `library: function`."""
    frames = [
        f"{library}: {_readable(symbol) or offset}"
        for library, symbol, offset in _FRAME.findall(log.partition("native trace:")[2])
        if not any(map(_PLUMBING.match, (library, symbol, _readable(symbol))))
    ]
    return frames[:MOST_FRAMES]


def _readable(symbol: str) -> str:
    """The qualified name in a mangled C++ symbol, without its template arguments and parameters."""
    names, rest = [], re.sub(r"^_Z+N?K?", "", symbol)
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        names.append(rest[length.end() : end])
        rest = rest[end:]
    return "::".join(names) or symbol
