package classlist

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// numberFormat is as much of a cell's format as a class list depends on: an ID's
// leading zeros, the word in "Year 2", and that a date or a mark is no class.
type numberFormat struct {
	before, after string
	digits        string // such as 000-00, or "" for as many as it takes
	decimals      int
	percent, date bool
}

var (
	formatPart = pattern(`"[^"]*"|\\.|[_*].|\[[^\]]*\]|(?i:general)|.`)
	// figures matches the places for digits in a format, with the dashes and spaces among them.
	figures = pattern(`\x00([\x00\x01, -]*\x00)?(\.[\x00\x01]+)?`)
)

func builtInFormat(id string) numberFormat {
	switch n, _ := strconv.Atoi(id); {
	case n == 1, n == 3:
		return parseFormat("0")
	case n == 2, n == 4:
		return parseFormat("0.00")
	case n == 9:
		return parseFormat("0%")
	case n == 10:
		return parseFormat("0.00%")
	case n >= 14 && n <= 22, n >= 27 && n <= 36, n >= 45 && n <= 47, n >= 50 && n <= 58:
		return numberFormat{date: true}
	}
	return numberFormat{}
}

func parseFormat(code string) (f numberFormat) {
	const longest = 255       // as in Excel
	var plain strings.Builder // with 0 as \x00 and # as \x01, apart from quoted ones
	for _, part := range formatPart().FindAllString(code[:min(len(code), longest)], -1) {
		if part == ";" { // the rest is for negative numbers and text
			break
		}
		switch {
		case part == "0":
			plain.WriteByte(0)
		case part == "#", part == "?":
			plain.WriteByte(1)
		case part[0] == '"', part[0] == '\\':
			plain.WriteString(strings.Trim(part, `"\`))
		case strings.ContainsAny(part[:1], "[_*@"), strings.EqualFold(part, "general"):
		case strings.ContainsAny(part, "dmyhsDMYHS"):
			return numberFormat{date: true}
		case part == "E", part == "e": // all the digits are of more use than a rounded ID
			return numberFormat{}
		default:
			f.percent = f.percent || part == "%"
			plain.WriteString(part)
		}
	}
	text := plain.String()
	at := figures().FindStringIndex(text)
	if at == nil {
		return numberFormat{}
	}
	whole, fraction, _ := strings.Cut(text[at[0]:at[1]], ".")
	f.before, f.after = strings.TrimRight(text[:at[0]], "\x01,"), text[at[1]:]
	f.digits, f.decimals = strings.ReplaceAll(whole, ",", ""), len(fraction)
	return f
}

func (f numberFormat) show(value string) string {
	number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	const (
		largest = 1e15      // a spreadsheet keeps 15 digits
		lastDay = 2_958_465 // the end of the year 9999
	)
	switch {
	case err != nil, math.IsNaN(number):
		return value
	case math.Abs(number) >= largest:
		return strconv.FormatFloat(number, 'E', 5, 64)
	case f.date && number >= 0 && number <= lastDay:
		return time.Date(1899, time.December, 30+int(number), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	case f.digits == "" || number < 0:
		number, _ = strconv.ParseFloat(fmt.Sprintf("%.15g", number), 64)
		return strconv.FormatFloat(number, 'f', -1, 64)
	case f.percent:
		number *= 100
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(number, 'f', f.decimals, 64), ".")
	return f.before + strings.TrimSuffix(f.spread(whole)+"."+fraction, ".") + f.after
}

// spread fills the format's places from the right.
func (f numberFormat) spread(digits string) string {
	shown := []byte(f.digits)
	for i := len(shown) - 1; i >= 0; i-- {
		switch last := len(digits) - 1; {
		case shown[i] > 1:
		case last >= 0:
			shown[i], digits = digits[last], digits[:last]
		default:
			shown[i] = '0'
		}
	}
	return digits + string(shown)
}
