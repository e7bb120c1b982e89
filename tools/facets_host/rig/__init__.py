"""Runs the handheld's files on a 32-bit MicroPython VM, and checks what a handheld would check.

vm/ is the part that runs on that VM. Everything else here runs on CPython and drives it.
"""
