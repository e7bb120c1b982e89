"""`facets bench`: the worst frame of each scene, in modelled PyGamer time."""
