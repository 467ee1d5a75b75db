"""The `tapete` command: one module for each subcommand."""
