# Copy to .github/workflows/ in a repository that has havenlab as a dependency.
name: Balance
on: [push, pull_request]
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: >-
          npx havenlab check encounters --bestiary monsters --baseline baseline.json
          --junit balance.xml --summary "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with: { name: junit, path: balance.xml }

  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix: { part: [1, 2, 3, 4] }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: npx havenlab fight finale.yaml --fights 4m --shard ${{ matrix.part }}/4 --out shard-${{ matrix.part }}.json
      - uses: actions/upload-artifact@v7
        with: { name: "shard-${{ matrix.part }}", path: shard-*.json }

  merge:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - uses: actions/download-artifact@v8
        with: { pattern: shard-*, merge-multiple: true }
      - run: npx havenlab merge shard-*.json --format md >> "$GITHUB_STEP_SUMMARY"
      - run: npx havenlab check shard-*.json
