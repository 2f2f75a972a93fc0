"""Make one set of results from what searches, shards and matrix jobs brought in."""

from conform.merge.discovery import discover_runs
from conform.merge.matrix import side_by_side
from conform.merge.runs import Run
from conform.merge.settling import report_unchecked_targets, settle
from conform.merge.shards import whole_runs

__all__ = ["Run", "discover_runs", "report_unchecked_targets", "settle", "side_by_side", "whole_runs"]
