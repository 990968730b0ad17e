// Package browsertest holds only tests. They build the browser app, serve it on loopback, and use it as
// a child or a teacher would, finding their way by the elements that a screen reader is given.
package browsertest
