package classlist

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestAVietnameseListKeepsTheFamilyNameFirst(t *testing.T) {
	for file, want := range map[string]string{
		"Họ và tên;Lớp;Mã học sinh\nLê An;1A1;701\nNGUYỄN Thị Lan;1A2;702\nTRẦN Bình;1A2;703\n": "Lê An/1A1/701; NGUYỄN Thị Lan/1A2/702; TRẦN Bình/1A2/703",
		"STT,Họ đệm,Tên,Lớp\n1,Nguyễn Văn,An,1A\n2,Trần Thanh,Thanh,1A\n":                       "Nguyễn Văn An/1A; Trần Thanh Thanh/1A",
		"TÊN,HỌ VÀ TÊN ĐỆM\nAn,Nguyễn Văn\n":                                                    "Nguyễn Văn An",
		"Họ,Tên đệm,Tên\nNguyễn,Thị Minh,Anh\nLê,,An\n":                                         "Nguyễn Thị Minh Anh; Lê An",
		"Ho dem,Ten,Lop\nNguyen Van,An,1A\n":                                                    "Nguyen Van An/1A",
		"Họ và tên,Tên\nNguyễn Văn An,An\n":                                                     "Nguyễn Văn An",
		"Họ và tên,,Lớp\nNguyễn Văn An,Nam,1A\nLê Lan,Nữ,1A\n":                                  "Nguyễn Văn An/1A; Lê Lan/1A",
		"STT,Họ và tên,,Lớp\n,Họ đệm,Tên,\n1,Nguyễn Văn,An,1A\n2,Lê Quỳnh,Giao,1A\n":            "Nguyễn Văn An/1A; Lê Quỳnh Giao/1A",
		"Họ tên,Vai trò,Trạng thái\nLê An,Học sinh,Đang học\nVũ Hà,Giáo viên,\nĐỗ Vy,,Thôi học": "Lê An",
		"DANH SÁCH LỚP 1A\nGVCN: Vũ Thu Hà\nSTT,Họ và tên\n1,Lê An\n,Tổng số: 1\n":              "Lê An",
		"1. Nguyễn Văn An\n2. Lê Lan\n":                                                         "Nguyễn Văn An; Lê Lan",
		norm.NFD.String("Họ đệm,Tên\nNguyễn Thị,Mỹ\n"):                                          "Nguyễn Thị Mỹ",
	} {
		list := wantChildren(t, file, "", want)
		if again, err := Read(strings.NewReader(file), "", rolesOf(list)...); err != nil || brief(again) != want {
			t.Errorf("%q by the columns that it shows is %q, %v", file, brief(again), err)
		}
	}
}
