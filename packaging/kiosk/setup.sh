#!/bin/sh
# "on" makes this computer start Beaver Gang, and nothing else, at every boot. "off" undoes that and keeps the data.
set -eu
here=$(dirname "$0")
unit=beaver-gang-kiosk.service
rule=99-beaver-gang-usb.rules
# Remembers the target that the computer used to start.
before=/etc/beaver-gang-kiosk.before

fail() { echo "$1" >&2 && exit 1; }

case ${1:-} in on | off) ;; *) echo "usage: sudo $0 on|off" >&2 && exit 2 ;; esac
[ "$(id -u)" = 0 ] || fail "Run this with sudo."
command -v systemctl >/dev/null || fail "This set-up needs systemd."

if [ "$1" = on ]; then
	command -v beaver-gang >/dev/null || fail "Install Beaver Gang first."
	if ! command -v cage >/dev/null || ! command -v Xwayland >/dev/null ||
		! find /usr/lib*/ -maxdepth 3 -name pam_systemd.so | grep -q .; then
		fail "Install cage, Xwayland and systemd's PAM module first: sudo apt install cage xwayland libpam-systemd"
	fi
	id beaver-gang >/dev/null 2>&1 ||
		useradd --system --user-group --groups audio,video --home-dir /var/lib/beaver-gang --shell /usr/sbin/nologin beaver-gang
	install -m 644 "$here/pam" /etc/pam.d/beaver-gang-kiosk
	install -m 644 "$here/$unit" "$here/beaver-gang-kiosk.target" /etc/systemd/system/
	install -D -m 644 "$here/$rule" /etc/udev/rules.d/$rule
	# The file picker opens in the account's home, so the sticks are one tap away.
	install -d -m 755 /media/beaver-gang
	install -d -m 700 -o beaver-gang -g beaver-gang /var/lib/beaver-gang
	ln -sfn /media/beaver-gang /var/lib/beaver-gang/USB
	[ -f $before ] || systemctl get-default >$before
	systemctl set-default beaver-gang-kiosk.target
	echo "Beaver Gang starts at the next boot."
else
	[ -f $before ] || fail "The kiosk is not set up."
	systemctl set-default "$(cat $before)"
	rm -f $before /etc/pam.d/beaver-gang-kiosk /etc/systemd/system/$unit /etc/systemd/system/beaver-gang-kiosk.target \
		/etc/udev/rules.d/$rule /var/lib/beaver-gang/USB
	echo "The computer starts as before at the next boot. The children's data is still in /var/lib/beaver-gang."
fi
