package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The files whose names stay. All else is under hashedFolder, and never changes.
const (
	pageFile     = "index.html"
	workerFile   = "worker.js"
	manifestFile = "manifest.webmanifest"
	hashedFolder = "files"
)

// programFile gets a hash in its name, like the rest.
const programFile = "beaver-gang.wasm"

// site is the content of each file, by its path.
type site map[string][]byte

// add puts the hash of a file in its name, and returns its path.
func (s site) add(name string, content []byte) string {
	extension := path.Ext(name)
	hashed := path.Join(hashedFolder, strings.TrimSuffix(name, extension)+"."+site{name: content}.hash()+extension)
	s[hashed] = content
	return hashed
}

// addFolder is add for many files under one hash. The path ends with a slash.
func (s site) addFolder(name string, files site) string {
	folder := path.Join(hashedFolder, name+"."+files.hash()) + "/"
	for name, content := range files {
		s[folder+name] = content
	}
	return folder
}

func (s site) hash() string {
	const length = 6 // bytes, which is plenty to tell versions apart
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(s[name]))
	}
	return hex.EncodeToString(sum.Sum(nil)[:length])
}

// addWorker comes last, since the worker lists every other file.
func (s site) addWorker(script []byte) error {
	hashes := map[string]string{}
	for name, content := range s {
		if name == pageFile {
			name = "./" // some servers redirect index.html there, and a page cannot start from a kept redirect
		}
		sum := sha256.Sum256(content)
		hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	list, err := json.MarshalIndent(hashes, "", "  ")
	s[workerFile] = script
	s[workerFile] = fmt.Appendf(nil, "const VERSION = %q;\nconst FILES = %s;\n\n%s", s.hash(), list, script)
	return err
}

// write replaces an earlier build in the folder, and leaves anything else there alone.
func (s site) write(folder string) error {
	if err := removeEarlierBuild(folder); err != nil {
		return err
	}
	for name, content := range s {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func removeEarlierBuild(folder string) error {
	hashed := os.DirFS(filepath.Join(folder, hashedFolder))
	if programs, _ := fs.Glob(hashed, "*.wasm"); len(programs) > 0 {
		return os.RemoveAll(filepath.Join(folder, hashedFolder))
	}
	if _, err := os.Stat(filepath.Join(folder, pageFile)); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s holds another site's %s", folder, pageFile)
	}
	return nil
}
