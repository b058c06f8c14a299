# The artifact actions do not work under act, so the reports pass through the folder in $ARTIFACTS.
name: Memory
on:
  pull_request:
  push: { branches: [main] }
permissions: { contents: read, pull-requests: write, checks: write }
jobs:
  evaluate:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: { shard: [1, 2] }
    steps:
      - uses: actions/checkout@v5
      - id: memeval
        uses: org/memeval-action@v1
        with:
          mode: evaluate
          shard: ${{ matrix.shard }}/2
          adapters: ./memory/adapter.ts
          scenarios: builtin:smoke, memeval_scenarios
      - if: ${{ !cancelled() }}
        run: cp -r "$REPORT_DIR" "$ARTIFACTS/memeval-${{ matrix.shard }}"
        env:
          REPORT_DIR: ${{ steps.memeval.outputs.report-dir }}
  publish:
    needs: evaluate
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: org/memeval-action@v1
        with:
          mode: publish
          reports: ${{ env.ARTIFACTS }}
          scenarios: builtin:smoke, memeval_scenarios
