#!/usr/bin/env bash
# Builds Cladewise and opens its window with the lizard example, or with the files given.
# With no display, it runs the example and writes its figures instead.
set -euo pipefail
source "$(dirname "$0")/dependencies.sh"

build cladewise cladewise-cli
window=$root/build/bin/cladewise

if [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} && $(uname) == Linux ]]; then
    echo "There is no display, so running the lizard example without a window."
    QT_QPA_PLATFORM=offscreen exec "$window" --example-figures "$root/build/example"
fi
exec "$window" "${@:---example}"
