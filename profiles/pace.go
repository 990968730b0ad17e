package profiles

import (
	"io"

	"beaver-gang/profiles/internal/kv"
)

// paced lets a back end that shares its thread give way while r is being read.
func (s *Store) paced(r io.Reader) io.Reader {
	if pacer, ok := s.db.(kv.Pacer); ok {
		return pacedReader{r, pacer}
	}
	return r
}

type pacedReader struct {
	reader io.Reader
	pacer  kv.Pacer
}

func (r pacedReader) Read(p []byte) (int, error) {
	r.pacer.Pause()
	return r.reader.Read(p)
}
