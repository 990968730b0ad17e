package corner

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// classReview is the progress of the children on the list.
type classReview struct {
	report.Class
	of    reviewed
	place map[profiles.ChildID]int // among the Children
}

// reviewed says when a review is out of date.
type reviewed struct {
	filter  filter
	period  tutor.Period
	changes int
}

func (r *classReview) progress(child profiles.Child) *tutor.Progress {
	return &r.Children[r.place[child.ID]].Progress
}

func (r *classReview) has(child profiles.Child) bool {
	_, ok := r.place[child.ID]
	return ok
}

func (h *home) reviewClass(period tutor.Period) {
	of := reviewed{h.filter, period, h.records.changes}
	if h.review.of == of {
		return
	}
	h.review = classReview{}
	h.records.loadClass(h.records.roster.members(of.filter), period, func(class report.Class) {
		h.review = classReview{class, of, map[profiles.ChildID]int{}}
		for i, child := range class.Children {
			h.review.place[child.ID] = i
		}
	})
}

func (r *records) loadClass(children []profiles.Child, period tutor.Period, use func(report.Class)) {
	now, task := r.now(), r.begin("class.loading")
	fetch(r.worker, func() (report.Class, error) { return report.LoadClass(r.store, children, period, now, task.step) }, use)
}

// reviewedChildren is empty while the review is under way.
func (h *home) reviewedChildren(s *scene.Scene, r scene.Rect) []profiles.Child {
	children := h.records.roster.sorted(h.filter, s.Words)
	if len(children) == 0 {
		drawEmpty(s, r, "corner.nobody")
	}
	return slices.DeleteFunc(children, func(child profiles.Child) bool { return !h.review.has(child) })
}
