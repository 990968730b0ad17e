package classlist

import (
	"slices"
	"sync"
)

// vietnamesePage writes most tones as accents that follow their letters, which clean joins.
const vietnamesePage codePage = "windows-1258"

// vietnamese leaves Trung Bình (an average) out of the totals, since it is a name too.
var vietnamese = language{
	page: vietnamesePage,
	headers: map[column]string{
		givenColumn: "tên,tên gọi,tên học sinh,tên hs",
		familyColumn: "họ,họ đệm,ho dem,họ lót,họ và,họ và đệm,họ và tên đệm,ho va ten dem,họ tên đệm,họ và chữ đệm," +
			"họ và tên lót,họ và chữ lót,họ chữ lót",
		secondFamilyColumn: "tên đệm,ten dem,chữ đệm,đệm,tên lót,chữ lót",
		wholeColumn: "họ và tên,họ tên,họ và tên học sinh,họ tên học sinh,họ và tên hs,họ tên hs,họ và tên trẻ,họ tên trẻ," +
			"họ và tên khai sinh,tên đầy đủ",
		pupilColumn:    "học sinh",
		classColumn:    "lớp,lớp học,tên lớp,mã lớp",
		idColumn:       "mã học sinh,mã hs,mã số học sinh,mshs,số danh bộ,số đăng bộ",
		numberColumn:   "stt,tt,số thứ tự,số tt",
		roleColumn:     "vai trò",
		statusColumn:   "trạng thái,tình trạng,trạng thái hs,trạng thái học sinh",
		unwantedColumn: "mật khẩu,ngày sinh,ngày tháng năm sinh,giới tính,dân tộc,địa chỉ,điện thoại,số điện thoại,sđt,số định danh cá nhân",
	},
	staff:  "giáo,gv,gvcn",
	gone:   "thôi học,đã thôi học,nghỉ học,đã nghỉ học,bỏ học,chuyển đi,đã chuyển đi,chuyển trường,đã chuyển trường",
	totals: "tổng số,tổng cộng,tổng số học sinh,sĩ số,điểm trung bình,trung bình cộng,người lập,người lập biểu,hiệu trưởng,giáo viên chủ nhiệm,họ tên,họ đệm tên",
}

var (
	vietnameseMeanings dictionary = sync.OnceValue(func() map[string]meaning { return meaningsIn([]language{vietnamese}) })

	oneName = pattern(`^\p{Lu}\pL*$`)
)

// inVietnameseOrder keeps the family name first under a Vietnamese header.
// "Họ và tên" is often merged over two columns, of which the second has the given name.
func (s section) inVietnameseOrder() section {
	at := s.first(familyColumn, wholeColumn)
	if _, s.familyFirst = vietnameseMeanings.of(s.top.cell(at)); !s.familyFirst || s.told || at != s.at[wholeColumn] || s.top.cell(at+1) != "" {
		return s
	}
	given := slices.DeleteFunc(slices.Clone(s.body), func(r row) bool { return !oneName().MatchString(r.cell(at + 1)) })
	named := slices.DeleteFunc(slices.Clone(s.body), func(r row) bool { return r.cell(at) == "" })
	sexes := slices.ContainsFunc(given, func(r row) bool { return r.cell(at+1) == "Nữ" })
	if 2*len(given) > len(named) && !sexes {
		s.at[wholeColumn], s.at[familyColumn], s.at[givenColumn] = -1, at, at+1
		s.width = max(s.width, at+2)
	}
	return s
}
