"""Starts Facets. This file stays source, so that it can explain a library that won't load."""

try:
    from facets.loader import borrow

    app = borrow("facets.startup").start()
except (ImportError, ValueError) as error:
    print("Facets cannot start.")
    if "mpy" in str(error).lower():
        print("Its .mpy files do not suit this CircuitPython. Run: facets install --source")
    elif isinstance(error, ImportError):
        print(f"{error}. Copy lib, sprites and sounds to CIRCUITPY.")
    else:
        print(error)
else:
    app.run()
