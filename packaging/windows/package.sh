#!/bin/sh
# Cross-builds the .exe, and a .zip that holds it with the licences.
. packaging/common.sh

packaging/needs.sh windows
cross windows amd64 x86_64-w64-mingw32-gcc

convert packaging/icon.png -strip -define icon:auto-resize=256,64,48,32,16 "$WORK/icon.ico"
fill packaging/windows/resources.rc >"$WORK/resources.rc"
(cd "$WORK" && x86_64-w64-mingw32-windres resources.rc resources.o)
# windowsgui opens no console. Package console lets the subcommands print all the same.
build "$DIST/beaver-gang.exe" "-H windowsgui -extldflags $WORK/resources.o"

licences >"$WORK/LICENCES.txt"
runtime=/usr/share/doc/mingw-w64-common/copyright
if [ -f $runtime ]; then section "MinGW-w64 runtime" $runtime >>"$WORK/LICENCES.txt"; fi
zip=$DIST/beaver-gang-$VERSION-windows-amd64.zip
rm -f "$zip"
zip -qj "$zip" "$DIST/beaver-gang.exe" "$WORK/LICENCES.txt"
echo "Built $zip"
