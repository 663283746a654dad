#!/usr/bin/env bash
# Leaves a Debian package, and an archive that runs from any folder, in build/.
set -euo pipefail
source "$(dirname "$0")/dependencies.sh"

install_missing dpkg-dev file patchelf qt6-translations-l10n
build cladewise cladewise-cli
cd "$root/build"
cpack

version=$(bin/cladewise-cli --version)
name=cladewise-${version##* }-linux-$(uname -m)
rm -rf "$name"
cmake --install . --component programs --prefix "$name" --strip >/dev/null
mkdir -p "$name"/{lib,translations,share/doc/libraries}

# copy FILE TARGET: with the licence of the Debian package that it comes from.
copy() {
    local package
    install -D "$1" "$2"
    package=$(dpkg-query -S "*/$(basename "$(realpath "$1")")" | sed -n '1s/[:,].*//p')
    cp "/usr/share/doc/$package/copyright" "$name/share/doc/libraries/$package" 2>/dev/null || true
}

qtpaths=/usr/lib/qt6/bin/qtpaths
for plugin in platforms/libq{xcb,offscreen} iconengines/libqsvgicon imageformats/libqsvg \
    platforminputcontexts/libcomposeplatforminputcontextplugin; do
    copy "$($qtpaths --query QT_INSTALL_PLUGINS)/$plugin.so" "$name/plugins/$plugin.so"
done
for catalogue in "$root"/translations/cladewise_*.ts; do
    language=${catalogue##*_}
    cp "$($qtpaths --query QT_INSTALL_TRANSLATIONS)/qtbase_${language%.ts}.qm" "$name/translations"
done

# Every library but the C library, which must be the system's own.
ldd "$name"/bin/* "$name"/plugins/*/* | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -Ev '/lib(c|m|dl|rt|pthread|resolv)\.so' |
    while read -r library; do copy "$library" "$name/lib/$(basename "$library")"; done
patchelf --set-rpath '$ORIGIN/../lib' "$name"/bin/* "$name"/lib/*
patchelf --set-rpath '$ORIGIN/../../lib' "$name"/plugins/*/*
printf '[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n' >"$name/bin/qt.conf"

tar --owner=0 --group=0 -czf "$name.tar.gz" "$name"
rm -r "$name"
ls -1 "$PWD"/cladewise*.deb "$PWD/$name.tar.gz"
