package text

// generation is how many entries a cache takes before it forgets those not used since it last did so.
// The fullest screen has a few hundred lines.
const generation = 2048

// cache remembers what was worked out for the texts in recent use, since a screen is drawn anew
// at every event. It never holds more than two generations.
type cache[T any] struct{ recent, older map[string]T }

func (c *cache[T]) get(text string, compute func(string) T) T {
	if value, ok := c.recent[text]; ok {
		return value
	}
	value, ok := c.older[text]
	if !ok {
		value = compute(text)
	}
	if c.recent == nil || len(c.recent) == generation {
		c.older, c.recent = c.recent, map[string]T{}
	}
	c.recent[text] = value
	return value
}
