package corner

import (
	"io"
	"io/fs"
)

// reading makes reading a file the steps of the task, and lets it be stopped.
func (t *task) reading(r io.Reader) io.Reader {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return &measuredFile{File: file, task: t, size: int(info.Size())}
		}
	}
	return stoppableReader{r, t}
}

// writing lets the task be stopped at any write.
func (t *task) writing(w io.Writer) io.Writer { return stoppableWriter{w, t} }

// measuredFile is still a file, so that one that is too large can be refused unread.
type measuredFile struct {
	fs.File
	task       *task
	read, size int
}

func (f *measuredFile) Read(p []byte) (int, error) {
	if err := f.task.step(f.read, f.size); err != nil {
		return 0, err
	}
	n, err := f.File.Read(p)
	f.read += n
	return n, err
}

type stoppableReader struct {
	from io.Reader
	task *task
}

func (r stoppableReader) Read(p []byte) (int, error) {
	if err := r.task.check(); err != nil {
		return 0, err
	}
	return r.from.Read(p)
}

type stoppableWriter struct {
	to   io.Writer
	task *task
}

func (w stoppableWriter) Write(p []byte) (int, error) {
	if err := w.task.check(); err != nil {
		return 0, err
	}
	return w.to.Write(p)
}
