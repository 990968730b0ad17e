package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

var (
	andika     = fyne.NewStaticResource("Andika-Regular.ttf", art.Andika)
	andikaBold = fyne.NewStaticResource("Andika-Bold.ttf", art.AndikaBold)
)

// pondTheme dresses the little that Fyne draws itself: the file picker and a tablet's margins.
type pondTheme struct{}

func (pondTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground:
		return scene.Paper
	case theme.ColorNameForeground:
		return scene.Bark
	case theme.ColorNamePrimary:
		return scene.DeepPond
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

func (pondTheme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return andikaBold
	}
	return andika
}

func (pondTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (pondTheme) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameText {
		return 16
	}
	return theme.DefaultTheme().Size(name)
}
