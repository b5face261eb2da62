"""One module a command. Each runs the flow and returns a Report."""
