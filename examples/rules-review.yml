# Copy to .github/workflows/ in a repository that has havenlab as a dependency, and its rules in rules.yaml.
name: Rules review
on: pull_request
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix: { part: [1, 2, 3, 4] }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with: { ref: "${{ github.base_ref }}", path: base }
      - uses: actions/setup-node@v7
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - run: >-
          npx havenlab balance --rules rules.yaml --baseline base/rules.yaml --fights 1000
          --shard ${{ matrix.part }}/4 --out shard-${{ matrix.part }}.json
      - uses: actions/upload-artifact@v7
        with: { name: "shard-${{ matrix.part }}", path: shard-*.json }

  report:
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
      - run: npx havenlab merge shard-*.json --out balance.html
      - uses: actions/upload-artifact@v7
        with: { name: report, path: balance.html }
      - run: npx havenlab check shard-*.json --balance classes=1.5 --balance difficulty=10%
