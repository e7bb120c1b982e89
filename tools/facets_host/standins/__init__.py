"""The hardware and firmware that the simulator and the rig both stand in for.

This code runs on CPython and on the MicroPython VM, where the heap is measured. So an object has
no more attributes than make up the native one's weight, and where the native call allocates
nothing, so must this: no tuples, slices, floats or formatting.
"""
