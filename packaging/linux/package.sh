#!/bin/sh
# Builds the .deb and the tarball for amd64 or arm64.
. packaging/common.sh
arch=$1

packaging/needs.sh build deb
if [ "$arch" != "$(go env GOHOSTARCH)" ]; then
	packaging/needs.sh "$arch"
	triplet=$(dpkg-architecture -a"$arch" -qDEB_HOST_GNU_TYPE 2>/dev/null)
	cross linux "$arch" "$triplet-gcc"
	export PKG_CONFIG_LIBDIR="/usr/lib/$triplet/pkgconfig:/usr/share/pkgconfig"
fi

root=$WORK/root
share=$root/usr/share
mkdir -p "$root/DEBIAN" "$root/usr/bin" "$share/applications" "$share/beaver-gang" "$share/doc/beaver-gang"
build "$root/usr/bin/beaver-gang"
cp packaging/linux/beaver-gang.desktop "$share/applications/$ID.desktop"
for size in 48 128 256; do
	mkdir -p "$share/icons/hicolor/${size}x$size/apps"
	convert packaging/icon.png -strip -resize $size "$share/icons/hicolor/${size}x$size/apps/beaver-gang.png"
done
cp -R packaging/kiosk packaging/server "$share/beaver-gang/"
cp -R README.md docs "$share/doc/beaver-gang/"
licences >"$share/doc/beaver-gang/copyright"
chmod -R u=rwX,go=rX "$root"

# The tarball is the same tree, to run in place or to unpack over /usr/local.
name=beaver-gang-$VERSION-linux-$arch
tar -C "$root" --owner=0 --group=0 --sort=name --transform "s/^usr/$name/" -czf "$DIST/$name.tar.gz" usr

# dpkg-shlibdeps insists on a source package around it.
mkdir "$WORK/debian" && : >"$WORK/debian/control"
linked=$(cd "$WORK" && DEB_HOST_ARCH=$arch dpkg-shlibdeps --warnings=0 -O root/usr/bin/beaver-gang)
# Fyne draws with OpenGL ES on Arm, and GLFW loads its libraries only once it runs.
[ "$arch" = arm64 ] && linked="$linked, libegl1, libgles2"
fill packaging/linux/control | sed "s/@ARCH@/$arch/; s/@SIZE@/$(du -sk "$root/usr" | cut -f1)/; s/@LINKED@/${linked#*=}/" >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k2) >"$root/DEBIAN/md5sums"
install -m 755 packaging/linux/prerm "$root/DEBIAN/"
dpkg-deb --root-owner-group -Zxz --build "$root" "$DIST/beaver-gang_${VERSION}_$arch.deb"
