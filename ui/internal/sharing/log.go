package sharing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// Each device writes a log: numbered sendings, in files that never change. The newest are in its tip, and all
// tips share one folder, so one listing tells what is new. The rest are in a folder of the log's own.
const tipsFolder = "0"

// logID names a log, at random.
type logID string

// span is the sendings from one number to another, both included.
type span struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// spans are in order, and do not touch.
type spans []span

func (all spans) cover(s span) bool {
	return slices.ContainsFunc(all, func(have span) bool { return have.From <= s.From && s.To <= have.To })
}

func (all spans) with(s span) (joined spans) {
	all = append(slices.Clone(all), s)
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.From, b.From) })
	for _, next := range all {
		if last := len(joined) - 1; last >= 0 && next.From <= joined[last].To+1 {
			joined[last].To = max(joined[last].To, next.To)
		} else {
			joined = append(joined, next)
		}
	}
	return joined
}

// logFile is one file of a log.
type logFile struct {
	span
	folder string
	log    logID
	tag    string // random: tells apart two devices that write one log, as after copying a data folder
	copy   string // random: a file that is written again without an erased child keeps its tag
	size   int64
}

var logFileName = regexp.MustCompile(`^([0-9a-f]{12})-([1-9]\d{0,8})-([1-9]\d{0,8})-([0-9a-f]{6})([0-9a-f]{6})$`)

func newLogFile(folder string, log logID, s span) logFile {
	return logFile{span: s, folder: folder, log: log, tag: randomHex(3), copy: randomHex(3)}
}

func newLog() logID { return logID(randomHex(6)) }

// folder holds all of the log but its tip.
func (l logID) folder() string { return string(l) }

func (f logFile) path() string {
	return fmt.Sprintf("%s/%s-%d-%d-%s%s", f.folder, f.log, f.From, f.To, f.tag, f.copy)
}

// logFiles picks a folder's files, oldest first. Whatever else a system or a person has put there is passed over.
func logFiles(folder string, entries []entry) (files []logFile) {
	for _, e := range entries {
		if parts := logFileName.FindStringSubmatch(e.name); parts != nil {
			from, _ := strconv.Atoi(parts[2]) // the pattern has seen to both
			to, _ := strconv.Atoi(parts[3])
			if from <= to && (folder == tipsFolder || folder == parts[1]) {
				files = append(files, logFile{span{from, to}, folder, logID(parts[1]), parts[4], parts[5], e.size})
			}
		}
	}
	slices.SortFunc(files, func(a, b logFile) int { return cmp.Or(cmp.Compare(a.To, b.To), cmp.Compare(a.path(), b.path())) })
	return files
}

func byLog(files []logFile) map[logID][]logFile {
	logs := map[logID][]logFile{}
	for _, f := range files {
		logs[f.log] = append(logs[f.log], f)
	}
	return logs
}
