package facts

// placesOf returns each fact's place among those of its kind: by order, and then as given.
// It is a radix sort, because comparing took a quarter of a report's time.
func placesOf(all []Fact) (places []int32, counts [Kinds]int) {
	sorted, next := make([]int32, len(all)), make([]int32, len(all))
	orders := make([]int64, len(all))
	var differing int64
	for i := range all {
		sorted[i], orders[i] = int32(i), all[i].Order
		differing |= orders[i] ^ orders[0]
	}
	for shift := 0; differing>>shift != 0; shift += 8 {
		var starts [256 + 1]int32
		for _, order := range orders {
			starts[order>>shift&0xFF+1]++
		}
		for digit := range 256 {
			starts[digit+1] += starts[digit]
		}
		for _, i := range sorted {
			digit := orders[i] >> shift & 0xFF
			next[starts[digit]] = i
			starts[digit]++
		}
		sorted, next = next, sorted
	}
	places = next
	for _, i := range sorted {
		places[i] = int32(counts[all[i].Kind])
		counts[all[i].Kind]++
	}
	return places, counts
}
