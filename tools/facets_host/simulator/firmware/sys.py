from types import SimpleNamespace

from facets_host.simulator.interpreter import Interpreter

_interpreter: Interpreter

modules = _interpreter.modules
stdout = stderr = SimpleNamespace(write=_interpreter.machine.write)
implementation = SimpleNamespace(name="circuitpython", version=(10, 2, 1, ""))
platform = "MicroChip SAMD51"
byteorder = "little"
maxsize = 2**31 - 1


def exit(status: object = 0) -> None:  # noqa: A001
    raise SystemExit(status)
