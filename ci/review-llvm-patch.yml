# A workflow for a fork of llvm-project. Copy it to .github/workflows there, and set the variable IRHOUND_REPOSITORY to
# the git address of irhound. It fails only on what the pull request compiles wrongly and its base compiles rightly.
name: irhound

on:
  pull_request:
    paths: ["llvm/lib/**", "llvm/include/**"]

permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 360
    steps:
      - run: apt-get update && apt-get install -y cmake ninja-build libclang-dev lld qemu-user z3
      - run: cargo install --locked --git "$REPOSITORY" irhound
        env:
          REPOSITORY: ${{ vars.IRHOUND_REPOSITORY }}
      # This is the merge of the pull request, whose first parent is the base.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      - name: Build the base, and then the patch
        run: |
          git config --global --add safe.directory "$PWD"
          git checkout --quiet HEAD^
          cmake -S llvm -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DLLVM_ENABLE_ASSERTIONS=ON \
            -DLLVM_USE_LINKER=lld -DLLVM_TARGETS_TO_BUILD='X86;AArch64;RISCV'
          ninja -C build opt llc
          mkdir old && cp build/bin/opt build/bin/llc old
          git checkout --quiet "$GITHUB_SHA"
          ninja -C build opt llc
      - name: Hunt for regressions
        run: |
          cat > review.toml <<'END'
          [[hunt]]
          name = "opt"
          opt = "build/bin/opt"
          good = "old/opt"

          [[hunt]]
          name = "llc"
          llc = "build/bin/llc"
          good = "old/llc"
          END
          irhound campaign review.toml --time 10m
      - if: ${{ !cancelled() && hashFiles('findings/report.md') != '' }}
        run: cat findings/report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: findings
          path: findings
          if-no-files-found: ignore
