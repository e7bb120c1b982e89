"""Starts Facets. This file stays source, so that it can explain a library that won't load."""

import time

import board

display = getattr(board, "DISPLAY", None)
if display:
    display.auto_refresh = False  # first, as each repaint of the console takes 70 ms
try:
    from facets.modules import borrow

    app = borrow("facets.start").start()
except Exception as error:
    if display:
        display.auto_refresh = True
    print("Facets cannot start.")
    if "mpy" in str(error).lower():
        print("Its .mpy files do not suit this CircuitPython. Run:\nfacets install --source")
    elif isinstance(error, ImportError):
        print(f"{error}. Copy lib, sprites and sounds to CIRCUITPY.")
    elif isinstance(error, ValueError):
        print(error)
    else:
        raise
    while True:  # at its end, the firmware would print enough to scroll this away
        time.sleep(1 / 60)

app.run()
