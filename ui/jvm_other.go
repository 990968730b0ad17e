//go:build !android

package ui

import "beaver-gang/ui/internal/sound"

var jvm sound.JVM
