package main

import (
	"encoding/json"
	"os"
	"path/filepath"

	"beaver-gang/locales"
)

// fetchedLanguages are all but English, which stays in the program for whatever another lacks.
func fetchedLanguages() []locales.Tag { return locales.Tags()[1:] }

func messageFile(tag locales.Tag) string {
	return filepath.Join("locales", "messages", string(tag)+".toml")
}

// languageFiles end in .txt, since web servers compress only the types that they know.
func languageFiles() (files site, err error) {
	files = site{}
	for _, tag := range fetchedLanguages() {
		if files[string(tag)+".txt"], err = os.ReadFile(messageFile(tag)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// writeHeads returns an overlay for go build, with which the program holds only the head of each fetched language.
func writeHeads(folder string) (overlay string, err error) {
	heads := map[string]string{}
	for _, tag := range fetchedLanguages() {
		head := filepath.Join(folder, string(tag)+".toml")
		if err := os.WriteFile(head, tag.Head(), 0o600); err != nil {
			return "", err
		}
		heads[messageFile(tag)] = head
	}
	list, err := json.Marshal(struct{ Replace map[string]string }{heads})
	if err != nil {
		return "", err
	}
	overlay = filepath.Join(folder, "overlay.json")
	return overlay, os.WriteFile(overlay, list, 0o600)
}
