//go:build mobile || android || ios

package ui

func leanBuffers() {}
