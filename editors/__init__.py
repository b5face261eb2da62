"""The run of the VS Code extension in code-server."""
