"""The screens that both programs show."""
