package idb

import (
	"slices"
	"sync"
)

const (
	// cacheSize holds a year's facts of the six children at one table.
	cacheSize = 6 << 20
	// fewestCached stay whatever their size: the four tables that every transaction asks for, and two children's.
	fewestCached = 6
)

// cache holds the tables that were used last. Emptying it is always safe, since a transaction holds on to its own.
type cache struct {
	lock   sync.Mutex
	tables []cached // the latest last
}

type cached struct {
	name  string
	table *table
}

func (c *cache) get(name string) *table {
	c.lock.Lock()
	defer c.lock.Unlock()
	found := c.take(name)
	if found != nil {
		c.tables = append(c.tables, cached{name, found})
	}
	return found
}

// put keeps a table, or forgets it if it is nil.
func (c *cache) put(name string, t *table) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.take(name); t != nil {
		c.tables = append(c.tables, cached{name, t})
	}
	size := 0
	for _, each := range c.tables {
		size += each.table.memory()
	}
	for size > cacheSize && len(c.tables) > fewestCached {
		size -= c.take(c.tables[0].name).memory()
	}
}

func (c *cache) empty() {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.tables = nil
}

func (c *cache) take(name string) *table {
	i := slices.IndexFunc(c.tables, func(each cached) bool { return each.name == name })
	if i < 0 {
		return nil
	}
	found := c.tables[i].table
	c.tables = slices.Delete(c.tables, i, i+1)
	return found
}
