# Sourced by the other scripts: installs missing Debian packages and builds into build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
    g++ cmake ninja-build fonts-dejavu-core
    qt6-base-dev qt6-charts-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins libqt6opengl6-dev libgl-dev
    libeigen3-dev libboost-dev libcli11-dev libcsv-dev libnlopt-dev
)

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build [TARGET...]
build() {
    install_missing "${build_packages[@]}"
    local generator=()
    [[ -f $root/build/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$root" -B "$root/build" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release \
        -DCLADEWISE_WERROR="${CLADEWISE_WERROR:-OFF}" --log-level=WARNING
    cmake --build "$root/build" --parallel "$(nproc)" ${1:+--target "$@"}
}
