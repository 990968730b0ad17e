package text

import "strings"

// inArabicDigits leaves the digits of a Latin phrase alone, as in a file's name.
func inArabicDigits(text string) string {
	return wordsOrFigures().ReplaceAllStringFunc(text, func(found string) string {
		if isWord, _ := directionsIn(found); isWord {
			return found
		}
		return strings.Map(func(letter rune) rune {
			switch {
			case letter >= '0' && letter <= '9':
				return letter - '0' + '٠'
			case letter == '%':
				return '٪'
			case letter == '?':
				return '؟'
			}
			return letter
		}, found)
	})
}

// PlainDigit turns an Arabic-Indic or Persian digit into one of 0123, and leaves any other letter as it is.
func PlainDigit(letter rune) rune {
	for _, zero := range []rune{'٠', '۰'} {
		if letter >= zero && letter <= zero+9 {
			return letter - zero + '0'
		}
	}
	return letter
}
