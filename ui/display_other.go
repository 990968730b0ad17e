//go:build !(linux || freebsd || openbsd || netbsd) || android || wayland

package ui

func checkDisplay() error { return nil }
