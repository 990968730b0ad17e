package corner

import (
	"errors"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

var reasons = map[sharing.Reason]locales.ID{
	sharing.NotSharing:   "sync.not-sharing",
	sharing.BadLink:      "sync.bad-link",
	sharing.BadPlace:     "sync.bad-place",
	sharing.Withdrawn:    "sync.withdrawn",
	sharing.OutOfReach:   "sync.out-of-reach",
	sharing.Unreachable:  "sync.unreachable",
	sharing.Refused:      "sync.refused",
	sharing.Busy:         "sync.busy",
	sharing.PlaceFull:    "sync.place-full",
	sharing.DeviceFull:   "sync.device-full",
	sharing.Altered:      "sync.altered",
	sharing.Cut:          "sync.cut",
	sharing.Oversized:    "sync.oversized",
	sharing.Newer:        "sync.newer",
	sharing.NotHost:      "sync.not-host",
	sharing.CannotListen: "sync.cannot-listen",
	sharing.StoreFailed:  "sync.store-failed",
}

// reasonText says what is wrong and what to do, which for some reasons depends on the kind of place.
func reasonText(reason sharing.Reason, place sharing.Kind) locales.ID {
	switch {
	case reason == sharing.Unreachable && place == sharing.BuiltIn:
		return "sync.computer-off"
	case reason == sharing.Unreachable && place == sharing.Folder:
		return "sync.no-folder"
	case reason == sharing.Refused && place == sharing.Folder:
		return "trouble.not-allowed"
	}
	return reasons[reason]
}

// reasonOf is 0 for an error that is not sharing's.
func reasonOf(err error) sharing.Reason {
	if failure, ok := errors.AsType[*sharing.Error](err); ok {
		return failure.Reason
	}
	reason, _ := errors.AsType[sharing.Reason](err)
	return reason
}

func (m *sharingMenu) failThrough(place sharing.Kind, err error) {
	m.nav.inform(art.Warning, "trouble.title", func(s *scene.Scene) []string {
		return []string{s.Say(reasonText(sharing.ReasonOf(err), place))}
	})
}
