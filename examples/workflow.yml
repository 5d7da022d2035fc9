name: Operator support

on: [push, pull_request]

permissions:
  contents: read

jobs:
  opmatrix:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # the summary compares with the commit before the change
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      # Install here whatever your backend needs, too.
      - name: Install
        env:
          OPMATRIX: "PATH_OR_GIT_URL"  # a folder or a wheel, or git+URL@COMMIT
        run: pip install "$OPMATRIX"

      - name: Check the declarations and the document
        run: opmatrix check --format github

      - name: Probe the backend again
        run: opmatrix check --probe --format github

      - name: Write the job's summary
        if: ${{ !cancelled() }}
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          exec >>"$GITHUB_STEP_SUMMARY"
          printf '# Operator support\n\n'
          { opmatrix check 2>&1 || true; } | sed 's/^/    /'
          echo
          if git cat-file -e "$BASE:kernels" 2>/dev/null; then
            scratch=$(mktemp -d)
            git archive --prefix=before/ "$BASE:kernels" | tar -x -C "$scratch"
            cp -RL kernels "$scratch/after"
            cd "$scratch"
            opmatrix diff ./before ./after --format markdown || test $? = 1  # 1 means that they differ
          fi
