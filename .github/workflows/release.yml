name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm]
        # The full one links Unicorn, and so is under the GPL.
        flavour: [full, without-unicorn]
    runs-on: ${{ matrix.runner }}
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # In a container, the checkout belongs to another user.
      - run: git config --global --add safe.directory "$PWD"
      - run: ci/release "$FLAVOUR" dist
        env:
          FLAVOUR: ${{ matrix.flavour }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}-${{ matrix.flavour }}
          path: dist

  publish:
    if: ${{ github.ref_type == 'tag' }}
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
