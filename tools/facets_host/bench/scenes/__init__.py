"""One module for the shell and one for each game, found by name. Each has a list, `CASES`.

    from facets_host.bench.cases import Case

    CASES = [
        Case("idle", "waiting for a move", keys="wait:120"),
        Case("swap", "a refused swap", setup={"cursor": [3, 4]}, prepare="a", keys="up settle"),
        Case("find_moves", "a fresh deal", call="game.rules.find_moves()"),
    ]

cases.py says what each field does.
"""
