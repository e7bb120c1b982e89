"""Runs at power-on, before USB: the one moment when the board may write to its own drive."""

try:
    from facets.hardware.backup import back_up

    back_up()
except Exception:
    # The game runs without a backup, and code.py explains a broken library. The text is
    # fixed because any change in it makes the firmware rewrite boot_out.txt.
    print("Facets made no backup.")
