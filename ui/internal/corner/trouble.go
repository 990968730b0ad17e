package corner

import (
	"errors"
	"io/fs"
	"syscall"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// ErrNotWhole says that a saved file did not read back as it was written.
var ErrNotWhole = errors.New("the file was not written whole")

var causes = []struct {
	err  error
	text locales.ID
}{
	{profiles.ErrNotBackup, "trouble.not-backup"},
	{profiles.ErrBackupDamaged, "trouble.backup-damaged"},
	{profiles.ErrBackupTooLarge, "trouble.backup-too-large"},
	{profiles.ErrCannotUndo, "trouble.cannot-undo"},
	{profiles.ErrNewer, "trouble.newer"},
	{profiles.ErrOverDatabase, "trouble.database"},
	{profiles.ErrNoChild, "trouble.no-child"},
	{profiles.ErrReadOnly, "trouble.not-allowed"},
	{fs.ErrPermission, "trouble.not-allowed"},
	{syscall.EROFS, "trouble.not-allowed"},
	{fs.ErrNotExist, "trouble.missing"},
	{profiles.ErrFull, "trouble.full"},
	{syscall.ENOSPC, "trouble.full"},
	{ErrNotWhole, "trouble.not-whole"},
}

var listProblems = map[profiles.ListProblem]locales.ID{
	profiles.ListTooBig:          "trouble.list-too-big",
	profiles.ListTooManyChildren: "trouble.list-too-long",
	profiles.ListNoNames:         "trouble.no-names",
	profiles.ListNoHeader:        "trouble.no-header",
	profiles.ListOtherFormat:     "trouble.other-format",
	profiles.ListDamaged:         "trouble.list-damaged",
	profiles.ListBrokenRow:       "trouble.broken-row",
	profiles.ListLostLetters:     "trouble.lost-letters",
}

// cause words an error. One that the app does not know is quoted as the system gave it.
func cause(s *scene.Scene, err error) string {
	if reason := reasonOf(err); reason != 0 && reason != sharing.StoreFailed { // the store has causes of its own
		return s.Say(reasons[reason])
	}
	var refusal *profiles.ListError
	if errors.As(err, &refusal) && listProblems[refusal.Problem] != "" {
		return joined(tail(refusal.Sheet), s.Say(listProblems[refusal.Problem],
			locales.Number("row", refusal.Row), locales.Number("megabytes", profiles.MaxListSize>>20), locales.Number("mostChildren", profiles.MaxListChildren)))
	}
	for _, known := range causes {
		if errors.Is(err, known.err) {
			return s.Say(known.text)
		}
	}
	return s.Say("trouble.other", locales.Text("reason", tail(err.Error())))
}

func (n *navigator) fail(err error) {
	n.inform(art.Warning, "trouble.title", func(s *scene.Scene) []string { return []string{cause(s, err)} })
}
