"""The screens that all games share. Each is imported when shown and dropped when left."""
