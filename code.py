"""Starts Facets. This file stays source, so that it can explain a library that won't load."""

try:
    from facets.modules import borrow

    app = borrow("facets.start").start()
except (ImportError, ValueError) as error:
    import time

    print("Facets cannot start.")
    if "mpy" in str(error).lower():
        print("Its .mpy files do not suit\nthis CircuitPython. Run:\nfacets install --source")
    elif isinstance(error, ImportError):
        print(f"{error}. Copy lib, sprites and sounds to CIRCUITPY.")
    else:
        print(error)
    while True:  # at its end, the firmware would print enough to scroll this away
        time.sleep(1 / 60)

app.run()
