"""The menu program: the title, and the screens that only it shows."""
