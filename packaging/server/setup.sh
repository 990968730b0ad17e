#!/bin/sh
# "on" serves a class from this computer at every boot, and "off" undoes that and keeps the data.
# "link" prints the links that join it, and "new-link" replaces them.
set -eu
name=beaver-gang-server
unit=/etc/systemd/system/$name.service
links=/run/$name.links

fail() { echo "$1" >&2 && exit 1; }

print_links() {
	for _ in $(seq 60); do
		[ -s $links ] && exec cat $links
		sleep 1
	done
	fail "The server has not started. See: journalctl -u $name"
}

case ${1:-} in on | off | link | new-link) ;; *) echo "usage: sudo $0 on|off|link|new-link" >&2 && exit 2 ;; esac
[ "$(id -u)" = 0 ] || fail "Run this with sudo."
command -v systemctl >/dev/null || fail "This set-up needs systemd."
[ "$1" = on ] || [ -f $unit ] || fail "The server is not set up."

case $1 in
on)
	command -v beaver-gang >/dev/null || fail "Install Beaver Gang first."
	command -v avahi-daemon >/dev/null || echo "For a .local name, install avahi-daemon." >&2
	id $name >/dev/null 2>&1 || useradd --system --user-group --home-dir /var/lib/$name --shell /usr/sbin/nologin $name
	[ -f /etc/default/$name ] || install -m 600 /dev/null /etc/default/$name
	install -m 644 "$(dirname "$0")/$name.service" $unit
	systemctl daemon-reload
	systemctl enable --now $name
	print_links
	;;
off)
	systemctl disable --now $name
	rm -f $unit $links
	echo "The server is off. The children's data is still in /var/lib/$name."
	;;
link) print_links ;;
new-link)
	systemctl stop $name
	rm -f $links
	status=0
	systemd-run --quiet --wait --pipe --uid=$name -p EnvironmentFile=-/etc/default/$name \
		"$(command -v beaver-gang)" new-link --data /var/lib/$name || status=$?
	systemctl start $name
	[ $status = 0 ] || fail "The link may be unchanged."
	print_links
	;;
esac
