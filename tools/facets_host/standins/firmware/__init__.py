"""Modules under the firmware's names. They have what Facets uses, and refuse what it refuses.

Whoever loads one sets `_machine` in it: the simulator's Machine, or on the VM rig/vm/machine.py.
"""
