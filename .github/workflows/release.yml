name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against package.json
        run: |
          expected="v$(jq -r .version package.json)"
          if [ "$TAG" != "$expected" ]; then
            echo "::error::The release is tagged $TAG, but package.json says $expected."
            exit 1
          fi
      - name: Move the major tag, such as v1, to this release
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
