"""The firmware's main loop: boot.py, then code.py, again after a reload, or safemode.py."""

import sys

from greenlet import greenlet

from facets_host.errors import FacetsError
from facets_host.simulator.interpreter import Interpreter
from facets_host.simulator.machine import Machine
from facets_host.simulator.memory import SleepMemory
from facets_host.simulator.power import PowerCut, Reload, Reset

RELOAD_MS = 22
_IDLE_SECONDS = 1 / 60
_MAX_RESTARTS = 20


class Runtime:
    """Runs the board in a greenlet, which hands control back whenever it sleeps."""

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.vm = Interpreter(machine)
        self.running = False  # whether a script is
        self.sleep_ms = 0
        self._restarts = 0
        self._board: greenlet | None = None
        machine.sleep = self._sleep

    def power_on(self, safe_mode_reason: str) -> None:
        """Starts the board, and runs it up to its first sleep."""
        self.machine.supply.on = True
        self.machine.safe_mode_reason = safe_mode_reason
        self._board = greenlet(self._main)
        self.resume()

    def power_off(self) -> None:
        self.machine.supply.on = False
        if self._board:
            self._board.throw(PowerCut)

    def resume(self) -> None:
        """Runs the board up to its next sleep."""
        display = self.machine.display
        display.begin_tick()
        if self._board is None or self._board.dead:
            return
        self._restarts = 0
        self._board.switch()
        if display.auto_refresh and self.machine.supply.on:
            display.refresh()

    def _sleep(self, seconds: float) -> None:
        ending = sys.exception()
        if isinstance(ending, Reload):  # A reload is one tick, however it sleeps on its way out.
            self.machine.advance(round(seconds * 1000))
            return
        if ending and not isinstance(ending, Exception):  # With no power, nothing winds down.
            raise ending
        self.sleep_ms = round(seconds * 1000)
        board = self._board
        if board is None or board.parent is None or greenlet.getcurrent() is not board:
            raise RuntimeError("only the board's own loop may sleep")
        board.parent.switch()

    def _main(self) -> None:
        try:
            while True:
                try:
                    self._start_from_reset()
                except Reset:
                    self.machine.safe_mode_reason = "NONE"
                    self.machine.uptime_ms = 0
        except PowerCut:
            self.sleep_ms = round(_IDLE_SECONDS * 1000)

    def _start_from_reset(self) -> None:
        machine = self.machine
        machine.drive.writable = False
        machine.display.brightness = 1.0
        machine.run_reason = "STARTUP"
        if machine.safe_mode_reason == "NONE":
            self._run("boot.py")
            while self._run("code.py"):
                machine.run_reason = "SUPERVISOR_RELOAD"
                machine.advance(RELOAD_MS)
                machine.display.refresh()  # the firmware has time to paint its console
                if not machine.keeps_sleep_memory:
                    machine.sleep_memory = SleepMemory()
        else:
            if machine.safe_mode_reason != "USER":  # the player asked for it
                self._run("safemode.py")
            machine.write("Running in safe mode! Not running saved code.\n")
        while True:
            self._sleep(_IDLE_SECONDS)

    def _run(self, script: str) -> bool:
        """Runs a script in a fresh VM. Returns whether it asked for a reload."""
        machine = self.machine
        self._restarts += 1
        if self._restarts > _MAX_RESTARTS:
            raise FacetsError(f"the board restarts for ever in {script}")
        self.vm = Interpreter(machine)
        machine.script_name = script
        machine.run_began_at = len(machine.serial)
        self.running = True
        try:
            if machine.drive.is_file(script):
                self.vm.run(script)
        except Reload:
            return True
        except SystemExit:
            pass
        except Exception as error:
            self.vm.module("traceback").print_exception(error)
        finally:
            self.running = False
            machine.release()
        return False
