"""The top of the results: the score and its stars, how it compares, and the game's summary."""

from __future__ import annotations

from facets.core.wording import as_share, as_text
from facets.ui import headings, theme
from facets.ui.sheets import Sheet
from facets.ui.text import CENTRE, spread

if False:  # for the type checker
    from facets.play.program import GameProgram
    from facets.ui.page import Page


def add_card(page: Page, app: GameProgram) -> None:
    game = app.game
    session = app.session
    is_time = app.mode.is_timed
    facts = game.summary()
    for at in range(len(facts) - 1, -1, -1):  # so that a close row leaves the tails above it
        y = 58 + 11 * at if len(facts) < 3 else 55 + 9 * at
        page.add_line(y, spread(" " + facts[at][0], facts[at][1] + " ", 24), theme.DIM)

    page.add_line(44, summary(app), theme.GREEN if session.is_best else theme.PALE, CENTRE)

    stars = game.result_stars()
    left = 68 if stars >= 0 else 32 if session.is_best else 8
    if left > 8:  # The sheet has an empty star, a full one and a cup.
        grid = Sheet("results/small", 60, 20).grid(20, 20, left // 20, 1, 8, 22, 2)
        for at in range(3 if stars >= 0 else 0):
            grid[at] = int(at < stars)
        page.group.append(grid)
    text = as_text(session.score(), is_time).encode()
    if is_time and game.result != "won":  # which has no time
        text = as_share(game.result_percent())
    scale = 2 if 2 * headings.width(text) <= 152 - left else 1
    ink = theme.GOLD if session.is_best else theme.WHITE
    page.group.append(headings.Heading(text, (left + 152) // 2, 32 - 4 * scale, ink, scale))


def summary(app: GameProgram) -> str | bytes:
    """How the result compares with the best, or with a win."""
    game = app.game
    best = game.kit.best
    text = as_text(best, app.mode.is_timed)
    percent = game.result_percent() if game.result == "lost" else -1
    level = app.session.level()
    if app.session.is_best:
        return "New best! Was " + text if best else "Your first best!"
    if percent >= 0 and app.mode.is_timed:  # The headline has the percentage.
        return "Best to beat " + text if best else b"of the way"
    if percent >= 0:
        return f"{percent}% there. Best {text}" if best else f"{percent}% of the way"
    if best > game.score or (best and not level):
        return "Best to beat " + text
    return f"Level {level} cleared" if level and game.result == "won" else ""
