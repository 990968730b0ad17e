# Shared by the Android and iOS scripts.
# shellcheck shell=sh
. packaging/common.sh

FYNE_VERSION=v1.7.4
FYNE=$PWD/.tools/fyne-$FYNE_VERSION/fyne

lacking=
lacks() { lacking="$lacking
  - $1"; }

# prepare TARGET stops if anything is lacking. Otherwise it moves to a copy of the source,
# because fyne writes beside main.go and raises the build number in FyneApp.toml.
prepare() {
	[ -z "$lacking" ] || { echo "make $1 needs:$lacking" >&2 && exit 1; }
	[ -x "$FYNE" ] || GOBIN=$(dirname "$FYNE") go install fyne.io/tools/cmd/fyne@$FYNE_VERSION
	mkdir -p "$WORK/source/assets"
	for entry in *; do
		case $entry in dist | docs | beaver-gang) ;; *) cp -R "$entry" "$WORK/source/" ;; esac
	done
	cd "$WORK/source" || exit
	rm -rf ui/internal/sharing/bundle/app # a tablet runs no subcommand, and so serves nothing
	(export GOOS="$1" GOARCH=arm64 CGO_ENABLED=1 && licences) >assets/LICENCES.txt
}
