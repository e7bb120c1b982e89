"""The displayio toolkit: sheets, text, panels and lists."""
