// Package console lets a Windows program that opens no console of its own print to the one it was started from.
package console

// Attach connects standard output and standard error to the parent's console, where they lead nowhere yet.
// Call it before anything reads os.Stdout or os.Stderr. On other systems it does nothing.
func Attach() { attach() }
