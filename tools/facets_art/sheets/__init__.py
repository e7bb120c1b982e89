"""The folders of sprites/ that belong to no game, each with `sheets() -> {name: picture}`."""
