package classlist

import (
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestArabicListsAreUnderstood(t *testing.T) {
	wantEach(t, map[string]string{
		"الاسم الأول,اسم العائلة,الصف\nليلى,حداد,1أ\n":               "ليلى حداد/1أ",
		"الاسم الاول,العائلة,الفصل\nليلى,حداد,1أ\n":                  "ليلى حداد/1أ",
		"اللقب,الإسم,القسم\nحداد,ليلى,1أ\n":                          "ليلى حداد/1أ",
		"اسم ولي الأمر,اسم الطالبة,الشعبة\nسمير حداد,ليلى حداد,1أ\n": "ليلى حداد/1أ",
		"الاسم,الصفة\nليلى,طالبة\nهدى,معلمة\nعمر,طالب\n":             "ليلى; عمر",
		"أسماء\nمساعد\nعمر\n":                                        "أسماء; مساعد; عمر",
	})
}

func TestAnArabicHeaderSettlesTheCodePage(t *testing.T) {
	file, err := charmap.Windows1256.NewEncoder().String("اسم الطالب,الصف\nعمر حداد,1أ\n")
	if err != nil {
		t.Fatal(err)
	}
	wantChildren(t, file, "", "عمر حداد/1أ")
}
