"""The rig's half that runs on the MicroPython VM: a driver, and what standins/ lacks.

The stand-ins take the heap that native objects take and refuse what those refuse. They draw
nothing: they report each operation over the link, and CPython works out what it would cost.
Where the native call allocates nothing, so must they: no tuples, slices, floats or formatting.
"""
