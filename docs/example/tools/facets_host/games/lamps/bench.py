"""Lamps at its quietest and its busiest."""

from facets_host.bench.cases import Case

CASES = [
    Case("idle", "waiting for a press", "wait:120"),
    Case("cursor", "a step each way", "right down left up", setup={"cursor": [1, 1]}),
    Case("cascade", "the bot's first presses", "auto:2", shows="game.play.rules.presses == 2"),
]
