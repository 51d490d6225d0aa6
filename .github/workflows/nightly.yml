name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly

jobs:
  shard:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 330
    strategy:
      fail-fast: false
      matrix:
        shard: [0, 1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - name: Recall the findings
        uses: actions/cache/restore@v4
        with:
          path: state/findings
          key: findings-${{ github.run_id }}
          restore-keys: findings-
      - name: Recall the fuzzers' corpus
        uses: actions/cache/restore@v4
        with:
          path: state/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}
          restore-keys: corpus-${{ matrix.shard }}-
      # New findings and work left undone are for the merge to report, once. Old runs would stand in for a shard
      # that never ends.
      - name: Fuzz and hunt
        env:
          SHARD: ${{ strategy.job-index }}/${{ strategy.job-total }}
        run: |
          rm -rf state/findings/*/runs
          ci/nightly state --seed "$GITHUB_RUN_ID" --shard "$SHARD" || case $? in 1 | 3) ;; *) exit 2 ;; esac
      - uses: actions/cache/save@v4
        if: ${{ always() }}
        with:
          path: state/fuzz/corpus
          key: corpus-${{ matrix.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ always() }}
        with:
          name: shard-${{ matrix.shard }}
          overwrite: true
          path: |
            state
            !state/fuzz/corpus

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: state/findings
          key: findings-${{ github.run_id }}
          restore-keys: findings-
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge, and fail on a new finding
        run: cargo run --locked --no-default-features --package irhound -- report shards --out state/findings
      - name: Summarize
        if: ${{ !cancelled() }}
        run: cat state/findings/report.md >> "$GITHUB_STEP_SUMMARY"
      - name: Remember the findings
        uses: actions/cache/save@v4
        if: ${{ !cancelled() }}
        with:
          path: state/findings
          key: findings-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: findings
          overwrite: true
          path: state/findings
