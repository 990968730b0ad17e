package screens

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestAVietnameseChildIsCalledByTheLastWordOfTheirName(t *testing.T) {
	for name, want := range map[string]string{
		"Nguyễn Văn An": "An", "NGUYỄN THỊ LAN": "LAN", "Lê An": "An", "Nguyen Van An": "An", "Tran Khoi Nguyen": "Nguyen",
		"Hoàng Nguyễn Bảo Châu": "Châu", "Le Thi Mai": "Mai", "Lò Thị Mỷ": "Mỷ", "Giàng A Páo": "Páo", "Trần Gia Kevin": "Kevin", "Nguyễn văn an": "an",
		"Minh Anh": "Minh Anh", "Hoàng Anh": "Hoàng Anh", "Cá voi": "Cá voi", "Người lớn": "Người lớn",
		"An Nguyễn": "An", "Linh Nguyen": "Linh", "An Nguyễn Văn": "An", "Mai Trần Thị": "Mai", "Trinh Nguyen": "Trinh",
		"Mai Schmidt": "Mai", "Tim Bach": "Tim", "Ana de Souza": "Ana", "Mary Kate Olsen": "Mary", "Ben Tom Lee": "Ben", "Nguyễn ": "Nguyễn", "": "",
	} {
		if got := callName(name); got != want {
			t.Errorf("%q is called %q, not %q", name, got, want)
		}
	}
}

func TestANarrowTileKeepsTheEndOfAVietnameseName(t *testing.T) {
	style := scene.Style{Size: 20}
	for _, c := range []struct{ name, room, want string }{
		{"Nguyễn Thị Minh Anh", "Nguyễn Thị Minh Anh", "Nguyễn Thị Minh Anh"},
		{"Nguyễn Thị Minh Anh", "Minh Anh", "Minh Anh"},
		{"Nguyễn Thị Minh Anh", "Anh", "Anh"},
		{"Nguyễn Thị Lan", "Thị Lan", "Lan"},
	} {
		if got := shorten(c.name, style, style.Width(c.room)); got != c.want {
			t.Errorf("%q in the room of %q is %q, not %q", c.name, c.room, got, c.want)
		}
	}
}

func TestARowTooShortForAVietnameseNameCutsItsStart(t *testing.T) {
	style := scene.Style{Size: 20}
	s := scene.New(1280, 768, locales.For(locales.English))
	s.Name("Nguyễn Thị Minh Anh", scene.At(0, 0, style.Width("Nguyễn Thị M"), 26), style)
	if got := scenetest.Texts(s); !slices.Equal(got, []string{"…Minh Anh"}) {
		t.Errorf("the row shows %q", got)
	}
}
