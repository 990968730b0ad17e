package classlist

import (
	"slices"
	"strings"
	"sync"
)

// language holds the words of class lists in one language, with commas between.
// Case, accents, spaces and punctuation do not count. A header is also found
// with words for a pupil in it: "Student's first name", "Nom de l'élève".
type language struct {
	page    codePage
	headers map[column]string
	pupils  string // single words
	staff   string // single words, for any grown-up
	titles  string // what stands before a grown-up's name
	gone    string // a status
	totals  string // whole cells
	notes   string // single words that no child's name has
}

// vocabulary is a set of keys. It is built when first asked, since most starts read no list.
type vocabulary func() map[string]bool

func gather(part func(language) string) vocabulary {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, l := range slices.Concat(languages, laterHeaders) {
			for word := range strings.SplitSeq(part(l), ",") {
				set[key(word)] = true
			}
		}
		delete(set, "")
		return set
	})
}

func (v vocabulary) has(word string) bool { return v()[word] }

func (v vocabulary) hasAny(words []string) bool { return slices.ContainsFunc(words, v.has) }

var (
	pupilWords = gather(func(l language) string { return l.pupils })
	staffWords = gather(func(l language) string { return l.staff })
	titleWords = gather(func(l language) string { return l.titles })
	goneWords  = gather(func(l language) string { return l.gone })
	totalWords = gather(func(l language) string { return l.totals })
	noteWords  = gather(func(l language) string { return l.notes })
	classWords = gather(func(l language) string { return l.headers[classColumn] + "," + l.headers[yearColumn] })
	// smallWords join a header to its word for a pupil, or give that word a gender.
	smallWords = gather(func(language) string {
		return "s,of,the,and,des,der,und,in,innen,de,del,la,l,du,d,et,y,e,do,da,a,o,i,ir,та,і"
	})
)

// meaning is what a header says, and the code pages of the languages that say it so.
type meaning struct {
	column column
	pages  []codePage
}

// dictionary gives headers their meanings. It is built when first asked.
type dictionary func() map[string]meaning

var (
	firstMeanings dictionary = sync.OnceValue(func() map[string]meaning { return meaningsIn(languages) })
	laterMeanings dictionary = sync.OnceValue(func() map[string]meaning { return meaningsIn(laterHeaders) })
)

func meaningsIn(languages []language) map[string]meaning {
	all := map[string]meaning{}
	add := func(k string, c column, page codePage) {
		all[k] = meaning{column: c, pages: append(all[k].pages, page)}
	}
	for _, l := range languages {
		for c, headers := range l.headers {
			for header := range strings.SplitSeq(headers, ",") {
				add(strings.Join(slices.DeleteFunc(words(header), smallWords.has), ""), c, l.page)
			}
		}
		for pupil := range strings.SplitSeq(l.pupils, ",") {
			add(key(pupil), pupilColumn, l.page)
		}
	}
	delete(all, "")
	return all
}
