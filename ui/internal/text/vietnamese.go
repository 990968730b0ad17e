package text

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Vietnamese name ends with the given name, and a third of a class may begin with Nguyễn.
// The name itself has to tell, since one class has names from many countries.
var (
	// familyOnly are hardly ever given names, and tell even without their accents.
	familyOnly = strings.Fields("nguyễn trần lê phạm huỳnh phan vũ võ đặng bùi đỗ hồ ngô đinh trịnh trương đoàn " +
		"nguyen tran pham huynh vu bui")
	// familyOrGiven may be either, or a word of another language.
	familyOrGiven = strings.Fields("hoàng dương lý mai hà lâm cao đào lưu tô tạ chu châu thái phùng lương vương " +
		"giàng vàng sùng thào mùa lò lù cà nông bàn quách hứa " +
		"le trinh truong hoang vo dang do ho ngo dinh doan duong ly ha lam dao luu luong vuong")

	// syllable matches a Vietnamese word without its accents.
	syllable = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(ngh?|[cgknpt]h|tr|[bcdđghklmnpqrstvx])?[aeiouy]{1,3}(ch|n[gh]|[cmnpt])?$`)
	})
	// telltale matches what few other languages write: a horn, a hook, a dot below, a tone on a hat, or a final nh.
	telltale = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[ơư\x{1EA0}-\x{1EF9}]|nh\b`) })
)

// VietnameseCalls returns what a Vietnamese name is shortened to, the longest first, and nothing for any other name, or for a list.
func VietnameseCalls(name string) []string {
	words, small := strings.Fields(name), strings.Fields(strings.ToLower(name))
	if len(words) < 2 || strings.Contains(name, ",") {
		return nil
	}
	last := len(words) - 1
	switch {
	case areSyllables(small) && words[0] != small[0] && slices.Equal(words[1:], small[1:]) && !isFamilyOnly(small[0]):
		return []string{name} // no name but a word, as "Cá voi" is a whale
	case familyComesFirst(small) && (last == 1 || isGirlsMark(small[last-1])):
		return words[last:]
	case familyComesFirst(small):
		return []string{words[last-1] + " " + words[last], words[last]}
	case last == 1 && looksVietnamese(small) && !isFamilyOnly(small[last]):
		return []string{name} // a double given name, such as "Minh Anh"
	}
	return nil
}

// familyComesFirst is false for a name that was turned round for use abroad: "An Nguyễn Văn".
func familyComesFirst(words []string) bool {
	first, last := words[0], words[len(words)-1]
	switch {
	case isFamilyOnly(first):
		return areSyllables(words) || telltale().MatchString(first)
	case len(words) == 2, isFamilyOnly(last), isGirlsMark(last):
		return false
	case slices.Contains(familyOrGiven, first):
		return areSyllables(words)
	}
	return looksVietnamese(words) && !slices.ContainsFunc(words, isFamilyOnly)
}

func isFamilyOnly(word string) bool { return slices.Contains(familyOnly, word) }

// isGirlsMark knows the middle name by which nobody is called.
func isGirlsMark(word string) bool { return word == "thị" }

func looksVietnamese(words []string) bool {
	return areSyllables(words) && slices.ContainsFunc(words, telltale().MatchString)
}

func areSyllables(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !syllable().MatchString(unaccented(word)) })
}

func unaccented(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFD.String(word))
}
