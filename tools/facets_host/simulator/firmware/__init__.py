"""Stand-ins for the firmware's modules, under the firmware's names. standins/ has the rest.

Nothing imports them from here. Each run of the VM executes its own copy, in which `_machine` (and
`_interpreter`) are already set. They have what Facets uses, and refuse what the firmware refuses.
"""
