// Package idb is the back end for browsers. It keeps each table in IndexedDB as a run of
// records, one for each commit that changed it. docs/formats.md describes them.
//
// Every call may wait for the page, so none may be made inside a js.Func.
package idb
