"""Runs every check."""

from pathlib import Path
from typing import TextIO

from facets_host.checks import games, pictures, python, sounds
from facets_host.checks.copy import Copy, NoParserError
from facets_host.checks.findings import Finding, fault

_ORDER = ("note", "warning", "fault")  # the worst comes last, where the eye is


def survey(root: Path, as_is: bool) -> list[Finding]:
    """With `as_is`, the board reads these very files: no install converts them first."""
    copy = Copy(root, as_is)
    found = list(copy.findings)
    for module in (python, games, sounds, pictures):
        try:
            found.extend(module.check(copy))
        except NoParserError as error:
            found.append(fault(str(error)))
    return sorted(dict.fromkeys(found), key=lambda finding: _ORDER.index(finding.kind))


def tell(findings: list[Finding], stream: TextIO) -> str | None:
    """Prints them, and returns how many are faults, in words, if any are."""
    for finding in findings:
        print(finding, file=stream, flush=True)
    count = sum(finding.kind == "fault" for finding in findings)
    return f"{count} fault{'s' * (count > 1)}" if count else None
