"""Rainbow: dig up five balls, and put them in order."""
