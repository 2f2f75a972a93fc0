name: conformance

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.release.framework }} ${{ matrix.release.version }}, shard ${{ matrix.shard }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        release:
          - { framework: torch, version: "2.16.0" }
          - { framework: paddle, version: "2.6.2" }
          - { framework: paddle, version: "3.3.1" }
          - { framework: oneflow, version: "0.9.0" }
          - { framework: jax, version: "0.12.2" }
        shard: [1, 2]
    env:
      TARGET: ${{ matrix.release.framework }}==${{ matrix.release.version }}
      SHARD: ${{ matrix.shard }}/2
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - name: Install conform
        run: pip install .
      # conform builds the target's environment. With exec, a cancelled job's signal gets to conform,
      # which then writes what it has.
      - name: Check
        run: exec conform run --target "$TARGET" --shard "$SHARD" --baseline reports/baseline.json --out shard
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.release.framework }}-${{ matrix.release.version }}-${{ matrix.shard }}
          path: shard/results.json
          overwrite: true
          retention-days: 7

  report:
    needs: check
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - name: Install conform
        run: pip install .
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: conform report shards --out report --junit report/junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: report
          overwrite: true
      # A target whose every job died has left no shard for the merge to miss.
      - name: Require every job
        env:
          RESULT: ${{ needs.check.result }}
        run: test "$RESULT" = success
