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
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: target
          key: build-${{ hashFiles('Cargo.lock') }}
      - run: ci/test
      - name: Hunt for two minutes
        run: target/debug/irhound hunt --time 2m --seed "$GITHUB_RUN_ID"
      - name: Report
        if: ${{ !cancelled() && hashFiles('findings/**') != '' }}
        run: |
          target/debug/irhound report findings --out findings || true
          cat findings/report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: findings
          path: findings
          if-no-files-found: ignore
