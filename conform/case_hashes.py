"""Content hashes of cases, and the compact text in which sets of them are stored."""

import hashlib
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence

import numpy as np
from msgspec import msgpack
from msgspec.structs import replace

from conform.case import Case
from conform.errors import ConformError

HASH_BYTES = 5
"""Two cases of one op then collide in fewer than one in a thousand runs with a new seed."""
MAX_RECORD_BYTES = 50_000_000
DAMAGED_RECORD = (
    f"The record of an op's cases is damaged, or exceeds the limit of {MAX_RECORD_BYTES // 10**6} MB. "
    "Restore the file, or record it again."
)


def hash_case(case: Case, api_variants: Sequence[str]) -> int:
    """Return the hash of `case` when it is called through `api_variants`, which are source templates.

    The variant's index into the adapter's list is left out, since that list changes between releases.
    """
    content = msgpack.encode((case.call, replace(case.variant, spelling=0), api_variants))
    return int.from_bytes(hashlib.blake2b(content, digest_size=HASH_BYTES).digest())


def encode_hashes(hashes: Iterable[int]) -> str:
    """Return the differences between the sorted hashes, grouped by byte, compressed and in Base64."""
    deltas = np.diff(np.sort(np.fromiter(hashes, np.int64)), prepend=0).astype("<i8")
    byte_planes = deltas.view(np.uint8).reshape(-1, 8)[:, :HASH_BYTES].T
    return compress_to_text(byte_planes.tobytes())


def decode_hashes(text: str) -> set[int]:
    content = decompress_text(text)
    if len(content) % HASH_BYTES:
        raise ConformError(DAMAGED_RECORD)
    byte_planes = np.frombuffer(content, np.uint8).reshape(HASH_BYTES, -1)
    return set((256 ** np.arange(HASH_BYTES) @ byte_planes).cumsum().tolist())


def compress_to_text(content: bytes) -> str:
    return b64encode(zlib.compress(content)).decode() if content else ""


def decompress_text(text: str) -> bytes:
    decompressor = zlib.decompressobj()
    try:
        content = decompressor.decompress(b64decode(text, validate=True), MAX_RECORD_BYTES)
    except ValueError, zlib.error:
        raise ConformError(DAMAGED_RECORD) from None
    if text and not decompressor.eof:
        raise ConformError(DAMAGED_RECORD)
    return content
