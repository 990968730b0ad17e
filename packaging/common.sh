# Shared by the packaging scripts, which make runs from the top of the checkout.
# shellcheck shell=sh disable=SC2034
set -eu
umask 022

detail() { sed -n "s/^$1 *= *\"\{0,1\}\([^\"]*\)\"\{0,1\}\$/\1/p" FyneApp.toml; }
VERSION=$(detail Version)
BUILD=$(detail Build)
ID=$(detail ID)

# no_emoji leaves out a 4 MB font that no screen uses.
TAGS=release,no_emoji,migrated_fynedo

DIST=$PWD/dist
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
mkdir -p "$DIST"

# build OUTPUT [LINKER FLAGS] builds the stripped program for the target in the environment.
build() { go build -tags $TAGS -ldflags "-s -w ${2:-}" -o "$1" .; }

# cross OS ARCH COMPILER sets that target. -O1 without -g shortens the build of the OpenGL bindings.
cross() { export GOOS="$1" GOARCH="$2" CC="$3" CGO_ENABLED=1 CGO_CFLAGS=-O1; }

# fill TEMPLATE prints it with the details from FyneApp.toml.
fill() { sed "s/@VERSION@/$VERSION/g; s/@BUILD@/$BUILD/g; s/@ID@/$ID/g; s/@COMMAS@/$(echo "$VERSION" | tr . ,)/g" "$1"; }

# licences [PACKAGE] prints our licence, and that of every font and module in the program for the target.
licences() {
	section "Beaver Gang $VERSION" LICENSE
	section Andika ui/internal/art/font/OFL.txt
	section "Noto Sans Arabic" ui/internal/art/font/NotoSansArabic-OFL.txt
	section Go "$(go env GOROOT)/LICENSE" 2>/dev/null || # some distributions move it; x/sys has the same text
		cat "$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE"
	go list -deps -tags $TAGS -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "${1:-.}" >"$WORK/modules"
	sort -u "$WORK/modules" | while read -r module dir; do
		(cd "$dir" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
			! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' ! -path '*/example*') | sort >"$WORK/files"
		[ -s "$WORK/files" ] || { echo "$module has no licence file." >&2 && exit 1; }
		while read -r file; do section "$module${file#.}" "$dir/$file"; done <"$WORK/files"
	done
}

section() { printf '==== %s ====\n\n' "$1" && cat "$2" && printf '\n\n'; }
