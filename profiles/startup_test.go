package profiles

import (
	"fmt"
	"testing"

	"beaver-gang/tutor"
)

func TestSkippingAssignmentsLeavesTheRestOfARecordWhole(t *testing.T) {
	for _, typed := range []string{"1a", `}}"`, `{\`, `"assignments":{`} {
		s := inMemory()
		must(s.AddChild(Child{Name: typed, Class: typed}))
		ofClass := work(tutor.ForClass, tutor.Doubles)
		ofClass.Class = typed
		succeed(t, s.Assign(ofClass))
		whole, light := must(view(s, tables.records))[0], must(view(s, tables.recordsWithoutWork))[0]
		same(t, "assignments in "+typed, [2]int{len(whole.Assignments), len(light.Assignments)}, [2]int{1, 0})
		light.Assignments = whole.Assignments
		same(t, "the rest of "+typed, string(must(light.encode())), string(must(whole.encode())))
	}
}

// BenchmarkWorkOfASchool reads 300 children: as the first frame does, and as sitting down to play does.
func BenchmarkWorkOfASchool(b *testing.B) {
	for _, given := range []int{0, 40} {
		s := inMemory()
		succeed(b, s.edit(func(t tables, now editTime) error {
			var copies planning
			for range given {
				a := assignment{For: tutor.ForChild}
				a.Terms.set(terms{"doubles", thisDay, thisDay + 13, 1_800_000_000}, now.after)
				copies.Assignments = mergedWith(copies.Assignments, storeID(tutor.NewID()), a)
			}
			for i := range 300 {
				r := &record{ID: ChildID(storeID(tutor.NewID())), planning: copies}
				r.edit(Child{Name: fmt.Sprint("Child ", i)}, now.after)
				person{r}.setArchived(false, now)
				succeed(b, t.putRecords(r))
			}
			return nil
		}))
		b.Run(fmt.Sprint(given, "-assignments/children"), func(b *testing.B) {
			for b.Loop() {
				must(s.Children())
			}
		})
		b.Run(fmt.Sprint(given, "-assignments/plans"), func(b *testing.B) {
			for b.Loop() {
				must(s.Plans())
			}
		})
	}
}
