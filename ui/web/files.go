//go:build js

package main

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"path"
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/screens"
)

const (
	pieceSize = 256 << 10 // how much of a file crosses to or from the browser at once
	// downloadLife is how long a download may take to start, while a browser asks where to put it.
	downloadLife = 10 * time.Minute
)

var mediaTypes = map[string]string{
	".csv": "text/csv", ".pdf": "application/pdf",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// files opens files through the browser's picker, and saves them as downloads.
type files struct {
	picker js.Value
	got    func(name string, file io.ReadCloser, err error) // nil unless the picker is open
}

func newFiles(handle func(event func())) *files {
	f := &files{picker: dom.ByID("picker")}
	for _, name := range []string{"change", "cancel"} {
		dom.On(f.picker, name, func(js.Value) { handle(f.picked) })
	}
	// Before iPadOS 16.4 nothing tells of a cancelled picker, but that the page is touched again.
	dom.On(dom.Document, "pointerdown", func(js.Value) {
		if f.got != nil {
			handle(f.picked)
		}
	})
	return f
}

// open works only within a tap or a key.
func (f *files) open(got func(name string, file io.ReadCloser, err error)) {
	f.got = got
	f.picker.Set("value", "") // or the same file could not be picked twice
	f.picker.Call("click")
}

func (f *files) picked() {
	got, chosen := f.got, f.picker.Get("files").Index(0)
	f.got = nil
	switch {
	case got == nil:
	case chosen.Truthy():
		file := &pickedFile{blob: chosen}
		got(file.Name(), file, nil)
	default:
		got("", nil, screens.ErrCancelled)
	}
}

func (f *files) save(name string, chosen func(screens.Destination, error)) {
	chosen(func(write func(io.Writer) error) (where string, err error) {
		pieces := blobPieces{dom.Window.Get("Array").New()}
		buffered := bufio.NewWriterSize(pieces, pieceSize)
		if err := write(buffered); err != nil {
			return "", err
		}
		if err := buffered.Flush(); err != nil {
			return "", err
		}
		return name, dom.Try(func() { download(name, pieces.array) })
	}, nil)
}

// blobPieces keeps a file outside Go's memory, which never shrinks.
type blobPieces struct{ array js.Value }

func (b blobPieces) Write(data []byte) (int, error) {
	if err := dom.Try(func() { b.array.Call("push", dom.Bytes(data)) }); err != nil {
		return 0, err
	}
	return len(data), nil
}

func download(name string, pieces js.Value) {
	kind, known := mediaTypes[path.Ext(name)]
	if !known {
		kind = "application/octet-stream"
	}
	urls := dom.Window.Get("URL")
	url := urls.Call("createObjectURL", dom.Window.Get("Blob").New(pieces, dom.Object{"type": kind}))
	time.AfterFunc(downloadLife, func() { urls.Call("revokeObjectURL", url) })
	link := dom.Create("a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
}

// pickedFile is an fs.File, and its own fs.FileInfo.
type pickedFile struct {
	blob    js.Value
	fetched int64
	unread  []byte
}

func (f *pickedFile) Read(into []byte) (int, error) {
	if len(f.unread) == 0 {
		piece, err := dom.Await(f.blob.Call("slice", f.fetched, f.fetched+pieceSize).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		f.unread = make([]byte, piece.Get("byteLength").Int())
		if js.CopyBytesToGo(f.unread, dom.Window.Get("Uint8Array").New(piece)) == 0 {
			return 0, io.EOF
		}
		f.fetched += int64(len(f.unread))
	}
	n := copy(into, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

// Seek lets a backup be read again after its preview.
func (f *pickedFile) Seek(offset int64, whence int) (int64, error) {
	if whence != io.SeekStart {
		return 0, errors.ErrUnsupported
	}
	f.fetched, f.unread = offset, nil
	return offset, nil
}

func (f *pickedFile) Close() error               { return nil }
func (f *pickedFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f *pickedFile) Name() string               { return f.blob.Get("name").String() }
func (f *pickedFile) Size() int64                { return int64(f.blob.Get("size").Float()) }
func (f *pickedFile) Mode() fs.FileMode          { return 0o444 }
func (f *pickedFile) ModTime() time.Time {
	return time.UnixMilli(int64(f.blob.Get("lastModified").Float()))
}
func (f *pickedFile) IsDir() bool { return false }
func (f *pickedFile) Sys() any    { return nil }
