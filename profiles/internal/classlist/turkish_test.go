package classlist

import (
	"slices"
	"testing"
)

func TestTurkishListsAreRead(t *testing.T) {
	wantEach(t, map[string]string{
		"Adı Soyadı;Sınıf;Öğrenci No\nIşıl Çağlar;Papatya;1041\n":              "Işıl Çağlar/Papatya/1041",
		"SIRA NO;OKUL NO;ADI;SOYADI;SINIFI\n1;204;İPEK;YILDIZ;1-A\n":           "İPEK YILDIZ/1-A/204",
		"Adi,Soyadi,Sinif\nVeli,Kaya,1B\n":                                     "Veli Kaya/1B",
		"Öğrencinin Adı Soyadı;Sınıfı;Şubesi\nAli Er;1;A\nEce Su;1;B\n":        "Ali Er/1A; Ece Su/1B",
		"Ad Soyad;Sınıf/Şube;Veli Adı;T.C. Kimlik No\nAli Er;1/A;Can Er;100\n": "Ali Er/1/A",
		"İsim;Görevi;Durumu\nAli;Öğrenci;\nCan;Öğretmen;\nEce;Öğrenci;Pasif\n": "Ali",
		"Sayfa1\nSıla\nVeli\n": "Sıla; Veli",
		"Adı\nIrmak\nİlker\n":  "Irmak; İlker",
		"Çınar İlkokulu\n1. Sınıf / A Şubesi Sınıf Listesi\nSınıf Öğretmeni: Gül Ak\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n" +
			"1;12;AYŞE;IŞIK;Kız\n2;57;YİĞİT;ÖZ;Erkek\nKız Öğrenci Sayısı :;1;;;\nToplam Öğrenci Sayısı;2;;;\n": "AYŞE IŞIK//12; YİĞİT ÖZ//57",
	})
}

func TestANameThatIsAlsoATurkishOrVietnameseWordStaysAChild(t *testing.T) {
	wantEach(t, map[string]string{
		"Ho\nAva\nBen\n":                        "Ho; Ava; Ben",
		"Ava\nTen\nBen\n":                       "Ava; Ten; Ben",
		"Ad\nAva\n":                             "Ad; Ava",
		"An\nTrung Bình\nLan\n":                 "An; Trung Bình; Lan",
		"Name,Class,AD\nAva Li,1A,x\n":          "Ava Li/1A",
		"Name,Ten\nAva Li,yes\n":                "Ava Li",
		"Ho,Ten\nLe,An\n":                       "Le An",
		"AD,SOYAD\nAli,Er\n":                    "Ali Er",
		"Ava\nAdi\nBen\n":                       "Ava; Adi; Ben",
		"ADI\nBEN\n":                            "ADI; BEN",
		"Name,Sort\nAva,student\nAdi,student\n": "Ava; Adi",
	})
}

func TestTurkishExcelsCodePageIsSettledByTheHeaderOrOffered(t *testing.T) {
	for _, header := range []string{"Adı Soyadı", "Ad Soyad", "İSİM"} {
		wantChildren(t, encoded(t, header+"\nIşıl Çığ\nİpek Öğüt\n", "cp1254"), "", "Işıl Çığ; İpek Öğüt")
	}
	choices := wantRefusal(t, encoded(t, "Name\nYağız\n", "cp1254"), "", WhichEncoding).Choices
	if !slices.ContainsFunc(choices, func(c Choice) bool { return c.Preview[0] == "Yağız" }) {
		t.Errorf("the choices are %q", choices)
	}
}
