from types import SimpleNamespace

from facets_host.simulator.interpreter import Interpreter

_interpreter: Interpreter

modules = _interpreter.modules
stdout = stderr = SimpleNamespace(write=_interpreter.machine.write)
implementation = SimpleNamespace(name="circuitpython", version=(10, 2, 1, ""))
