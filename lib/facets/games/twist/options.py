"""How Twist's orbs fall."""

FIELDS = (("fall_by_rows", 0, 1, 0),)
ROWS = (("fall_by_rows", "Orbs fall", "Or a row at a time", ("smoothly", "by rows")),)
SAVED_AT = ("options", 7)  # where save version 1 has it
