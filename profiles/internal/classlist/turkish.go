package classlist

import "strings"

// turkish leaves out words that are names too, such as Veli (a parent) and Sıra (a row).
//
//nolint:misspell // the words are Turkish
var turkish = language{
	page: turkishPage,
	headers: map[column]string{
		givenColumn:    "ad,adı",
		familyColumn:   "soyad,soyadı,soy adı,soyisim,soyismi",
		nameColumn:     "isim,isimler",
		wholeColumn:    "ad soyad,adı soyadı,ad ve soyad,adı ve soyadı,isim soyisim,tam adı",
		turnedColumn:   "soyad ad,soyadı adı",
		classColumn:    "sınıf,sınıfı,sınıf adı,sınıf şube,sınıfı şubesi,sınıf ve şube,sınıfı ve şubesi",
		groupColumn:    "şube,şubesi,şube adı,grup,grubu",
		yearColumn:     "sınıf düzeyi,sınıf seviyesi",
		idColumn:       "okul no,okul numarası,öğr no",
		numberColumn:   "sıra no,numara,numarası",
		roleColumn:     "görev,görevi,kullanıcı türü",
		statusColumn:   "durum,durumu,kayıt durumu",
		unwantedColumn: "tc no,tc kimlik no,tc kimlik numarası,kimlik no,cinsiyet,cinsiyeti,doğum tarihi,şifre,parola,e-posta,adres,adresi,anne adı,baba adı,veli adı",
	},
	pupils: "öğrenci,öğrencinin,öğrenciler,çocuk,çocuğun,çocuklar",
	staff:  "öğretmen,öğretmeni,öğretmenin,müdür,müdürü,yardımcısı,yönetici,personel",
	gone:   "pasif,ayrıldı,nakil,nakil gitti,nakil giden,mezun,silindi,kaydı silindi",
	totals: "toplam,genel toplam,ortalama,sınıf ortalaması,tarih,sayfa,mevcut,sınıf mevcudu,kız sayısı,erkek sayısı,toplam sayısı",
	notes:  "listesi,şubesi,ilkokulu,okulu,müdürlüğü,valiliği,kaymakamlığı,sayısı,toplam",
}

// joinSinifAndSube takes "Sınıf" for the year where "Şube" stands beside it with the class's letter.
func (h *header) joinSinifAndSube(r row) {
	class, letter := key(r.cell(h.at[classColumn])), key(r.cell(h.at[groupColumn]))
	if (class == "sinif" || class == "sinifi") && strings.HasPrefix(letter, "sube") && !h.has(yearColumn) {
		h.at[yearColumn], h.at[classColumn] = h.at[classColumn], h.at[groupColumn]
	}
}
