#!/bin/sh
# Makes sure that the system has what the named jobs need.
# On Debian and Ubuntu it installs the missing packages; elsewhere it names them.
set -eu

# Each need is a Debian package and the sign that it is there:
# a program, a pkg-config module (pc:), or nothing if only dpkg can tell.
needs() {
	case $1 in
	build) echo gcc=gcc libc6-dev= pkg-config=pkg-config libgl1-mesa-dev=pc:gl libx11-dev=pc:x11 \
		libxcursor-dev=pc:xcursor libxrandr-dev=pc:xrandr libxinerama-dev=pc:xinerama libxi-dev=pc:xi \
		libxxf86vm-dev=pc:xxf86vm libegl-dev=pc:egl libgles-dev=pc:glesv2 libasound2-dev=pc:alsa libgl1-mesa-dri= ;;
	voice) echo espeak-ng=espeak-ng ;;
	screen) echo xvfb=Xvfb xauth=xauth xdotool=xdotool openbox=openbox imagemagick=import ;;
	test) echo poppler-utils=pdftotext default-jdk-headless=javac rclone=rclone ;;
	browser) echo chromium=chromium npm=npm ;; # npm fetches axe-core
	browsers) echo webkit2gtk-driver=WebKitWebDriver firefox-esr=firefox-esr ;;
	bench) echo gcompris-qt= libqt5svg5= qt5-image-formats-plugins= ;; # without these two it draws no pictures
	deb) echo dpkg-dev=dpkg-shlibdeps imagemagick=convert ;;
	windows) echo gcc-mingw-w64-x86-64-win32=x86_64-w64-mingw32-gcc imagemagick=convert zip=zip ;;
	amd64 | arm64)
		compiler=$(echo "$1" | sed 's/amd64/x86_64/; s/arm64/aarch64/')-linux-gnu
		echo "gcc-$(echo "$compiler" | tr _ -)=$compiler-gcc" "libc6-dev-$1-cross="
		for library in gl gles egl x11 xcursor xrandr xinerama xi xxf86vm asound2; do echo "lib$library-dev:$1="; done
		;;
	*) echo "needs.sh: no job is called $1" >&2 && exit 2 ;;
	esac
}

has() { command -v "$1" >/dev/null 2>&1; }

present() {
	case $2 in
	pc:*) pkg-config --exists "${2#pc:}" 2>/dev/null ;;
	?*) has "$2" ;;
	*) ! has dpkg-query || dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
	esac
}

as_root() {
	if [ "$(id -u)" = 0 ]; then env "$@"; else sudo env "$@"; fi
}

if ! has go; then
	echo "Go is missing. Install it from https://go.dev/dl/ and try again." >&2
	exit 1
fi

# macOS and Windows bring their own graphics, sound and voices, and have no Xvfb.
if [ "$(uname -s)" != Linux ]; then
	has "$(go env CC)" && exit 0
	echo "A C compiler is missing: on macOS run xcode-select --install, on Windows install MSYS2's gcc." >&2
	exit 1
fi

missing=
for job; do
	list=$(needs "$job")
	for need in $list; do
		present "${need%%=*}" "${need#*=}" || missing="$missing ${need%%=*}"
	done
done
[ -n "$missing" ] || exit 0

if ! has apt-get; then
	echo "Please install these, under your system's names for them:$missing" >&2
	exit 1
fi
if [ "$(id -u)" != 0 ] && ! has sudo; then
	echo "Please run as root: apt-get install$missing" >&2
	exit 1
fi

echo "Installing:$missing"
for arch in amd64 arm64; do
	case $missing in *:$arch*) as_root dpkg --add-architecture $arch ;; esac
done
as_root apt-get -qq update || echo "Some package lists are out of date; trying with what there is." >&2
# shellcheck disable=SC2086 # one word for each package
as_root DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
	--no-install-recommends --no-remove install $missing
