"""Convert the stored records of what passed to sets and back, and update them with a run."""

from collections.abc import Iterable

import msgspec

from conform.case_hashes import (
    DAMAGED_RECORD,
    compress_to_text,
    decode_hashes,
    decompress_text,
    encode_hashes,
)
from conform.errors import ConformError
from conform.results import PassRecord, Rejection, RunRecord, SupportTable

SupportKey = tuple[str, str, str]
"""An API variant, a derivative and a dtype."""


def build_support_table(keys: Iterable[SupportKey]) -> SupportTable:
    table: SupportTable = {}
    for api_variant, probe, dtype in sorted(keys):
        table.setdefault(api_variant, {}).setdefault(probe, []).append(dtype)
    return table


def get_support_keys(table: SupportTable) -> set[SupportKey]:
    return {
        (api_variant, probe, dtype)
        for api_variant, dtypes_by_probe in table.items()
        for probe, dtypes in dtypes_by_probe.items()
        for dtype in dtypes
    }


def encode_rejections(rejections: Iterable[Rejection]) -> str:
    """Return them as compressed JSON lines, which are less than a tenth of the size."""
    return compress_to_text(msgspec.json.Encoder().encode_lines(rejections))


def decode_rejections(text: str) -> list[Rejection]:
    try:
        return msgspec.json.Decoder(Rejection).decode_lines(decompress_text(text))
    except msgspec.MsgspecError, RecursionError:
        raise ConformError(DAMAGED_RECORD) from None


def update_pass_record(old: PassRecord, run: RunRecord) -> PassRecord:
    """Return `old` with the passes of `run` added.

    If a case in `old` no longer passes, the target has changed, and only `run` is known to hold for it.
    """
    accepted, rejected = decode_hashes(run.passed.accepted), decode_hashes(run.passed.rejected)
    old_accepted, old_rejected = decode_hashes(old.accepted), decode_hashes(old.rejected)
    if (old_accepted | old_rejected) & decode_hashes(run.not_passed) or old_accepted & rejected:
        return run.passed
    supported = get_support_keys(old.supported) | get_support_keys(run.passed.supported)
    return PassRecord(
        build_support_table(supported - get_support_keys(run.unsupported)),
        encode_hashes(old_accepted | accepted),
        encode_hashes(old_rejected - accepted | rejected),
    )
