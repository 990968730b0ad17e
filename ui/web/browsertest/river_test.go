//go:build !js

package browsertest

import (
	"testing"

	"beaver-gang/packaging/chromium"
)

// noteBitmaps keeps each picture that is decoded for a place. One that has been closed has no width.
const noteBitmaps = `{
	const create = createImageBitmap;
	window.bitmaps = [];
	window.createImageBitmap = (file) => create(file).then((bitmap) => (bitmaps.push(bitmap), bitmap));
	performance.setResourceTimingBufferSize(5000);
}`

func TestTheRiverComesAfterTheFirstScreenNeedsNoServerAndIsLetGo(t *testing.T) {
	t.Parallel()
	tab := newTab(t, chromium.Start(t, chromium.Options{}), newClassroomSite(t)) // which has no offline copy
	tab.tab.Prepare(noteBitmaps)
	tab.Open(tab.site.link)
	tab.see("new-child")
	const fetched = `performance.getEntriesByType("resource").filter((file) => file.name.includes("/pictures."))`
	tab.tab.Await(fetched + `.length >= Object.keys(JSON.parse(document.documentElement.dataset.sizes)).length`)
	early := chromium.Eval[[]string](tab.tab, fetched+`.filter((file) =>
		/\/(dam|map|sea)-/.test(file.name) && file.startTime < performance.getEntriesByName("first-frame")[0].startTime).map((file) => file.name)`)
	if decoded := chromium.Eval[int](tab.tab, "bitmaps.length"); len(early) > 0 || decoded > 0 {
		t.Errorf("the first screen waited for %v, and %d of the river's pictures are decoded", early, decoded)
	}
	tab.site.stop()

	tab.join()
	tab.tap("dam")
	for range 3 {
		tab.tap("map")
		tab.shoot("map")
		tab.tap("site/0")
		tab.shoot("dam")
	}
	const backdrops = `bitmaps.filter((bitmap) => bitmap.width >= 800 && bitmap.height >= 800).length`
	tab.tab.Await(backdrops + ` == 1`)
}
