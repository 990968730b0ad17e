package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

var (
	andika     = fyne.NewStaticResource("Andika-Regular.ttf", art.Andika)
	andikaBold = fyne.NewStaticResource("Andika-Bold.ttf", art.AndikaBold)
)

// fynesFonts are in the program anyway, and have Greek and emoji on a system that has no fonts.
func fynesFonts() []text.Fallback {
	fonts := []text.Fallback{{theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content()}}
	if emoji := theme.DefaultEmojiFont(); emoji != nil {
		fonts = append(fonts, text.Fallback{emoji.Content(), emoji.Content()})
	}
	return fonts
}

// pondTheme dresses the little that Fyne draws itself: the file picker and a tablet's margins.
type pondTheme struct{}

func (pondTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground:
		return scene.Paper
	case theme.ColorNameForeground:
		return scene.Bark
	case theme.ColorNamePrimary:
		return scene.DeepLeaf
	case theme.ColorNameButton, theme.ColorNameSeparator, theme.ColorNameScrollBarBackground, theme.ColorNameDisabledButton:
		return scene.Sand
	case theme.ColorNameDisabled:
		return scene.Alpha(scene.Bark, 0.35)
	case theme.ColorNameSelection:
		return scene.Sun
	case theme.ColorNameScrollBar:
		return scene.Pond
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

// Size suits a finger. On a desk Fyne's lists do not follow a swipe, so the scroll bar is wide.
func (pondTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 16
	case theme.SizeNameInnerPadding:
		return 11
	case theme.SizeNameInlineIcon:
		return 24
	case theme.SizeNameScrollBar:
		return 40
	case theme.SizeNameScrollBarSmall:
		return 16 // twice this takes a touch; a wider bar would cover a long path's buttons
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius, theme.SizeNameScrollBarRadius:
		return 12
	}
	return theme.DefaultTheme().Size(name)
}
