#!/usr/bin/env bash
# Builds everything and runs all tests. Arguments go to CTest.
set -euo pipefail
source "$(dirname "$0")/../packaging/dependencies.sh"

build
ctest --test-dir "$root/build" --output-on-failure --parallel "$(nproc)" "$@"
