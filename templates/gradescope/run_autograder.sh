#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission.
root=$(cd "$(dirname "$0")" && pwd)
# The script lies in source/, and Gradescope runs a copy from the folder above.
if [ ! -d "$root/source" ]; then root=$(dirname "$root"); fi

# Written first, so that there is a valid result whatever happens next.
mkdir -p "$root/results"
cp "$root/source/unfinished.json" "$root/results/results.json"

python=$root/source/venv/bin/python
if [ ! -x "$python" ]; then python=python3; fi

# At ten minutes Gradescope would discard the result, so stop short of that.
PYTHONPATH=$root/source/lib XDG_CACHE_HOME=$root/source/cache \
    timeout --kill-after=10 540 "$python" -Pm harness.report.gradescope.results "$root"
exit 0
