name: pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-hunt:
    runs-on: ubuntu-latest
    # The tests mount a small file system to fill it.
    container:
      image: rust:1-bookworm
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - uses: actions/cache@v4
        with:
          path: target
          key: build-${{ hashFiles('Cargo.lock') }}
      - run: ci/test
      - name: Hunt for two minutes
        run: target/debug/irhound hunt --time 2m --seed "$GITHUB_RUN_ID" --out findings/all
      - name: Hunt where the optimizer differs from that of the base
        run: |
          cp target/debug/irhound new
          git config --global --add safe.directory "$PWD"
          git checkout --quiet HEAD^
          cargo build --locked --bin irhound && cp target/debug/irhound old
          git checkout --quiet "$GITHUB_SHA"
          ./new hunt --opt './new opt' --good './old opt' --time 2m --out findings/patch
      - name: Report
        if: ${{ !cancelled() && hashFiles('findings/**') != '' }}
        run: |
          cargo run --locked --bin irhound -- report findings --out report || true
          cat report/report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: findings
          path: report
          if-no-files-found: ignore
