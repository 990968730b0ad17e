//go:build !js

package text

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// systemFonts lists the system's fonts, or is nil if they cannot be read. The list is kept on
// disk between runs, in the same file as Fyne's.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	cacheFolder := "" // the user's own
	if runtime.GOOS == "android" {
		cacheFolder = filepath.Join(os.Getenv("FILESDIR"), "fontcache")
	}
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.UseSystemFonts(cacheFolder); err != nil {
		return nil
	}
	return fonts
})

// systemFace returns the system's best font for a letter. It may be nil, or lack the letter.
func systemFace(letter rune, w Weight) *font.Face {
	fonts := systemFonts()
	if fonts == nil {
		return nil
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if w == Bold {
		query.Aspect.Weight = font.WeightBold
		fonts.SetQuery(query)
		if face := fonts.ResolveFace(letter); has(face, letter) {
			return face
		}
		query.Aspect.Weight = font.WeightNormal // many scripts come in one weight only
	}
	fonts.SetQuery(query)
	return fonts.ResolveFace(letter)
}
