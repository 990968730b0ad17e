package classlist

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// checkParts refuses a workbook's XML before excelize spends time and memory on it.
func checkParts(parts []*zip.File) error {
	tags := 0
	for _, part := range parts {
		content, err := unzip(part)
		if err != nil {
			return err
		}
		if tags += bytes.Count(content, []byte("<")); tags > maxTags {
			return &Error{Problem: TooBig}
		}
		if strings.Contains(part.Name, "worksheets") {
			if err := checkSheet(content); err != nil {
				return err
			}
		}
	}
	return nil
}

func unzip(part *zip.File) ([]byte, error) {
	r, err := part.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(r)
	return content, errors.Join(err, r.Close())
}

// checkSheet is needed because excelize takes a broken sheet for a shorter one.
func checkSheet(content []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(content))
	for depth := 0; depth <= maxDepth; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
	}
	return &Error{Problem: Damaged}
}
