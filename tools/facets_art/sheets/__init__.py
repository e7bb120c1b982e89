"""One module a folder of sprites/, each with `sheets() -> {name: picture}`."""
