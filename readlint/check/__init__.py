"""`scan`, `diff` and `explain` each run the flow and return a Report. The other modules are their steps."""
