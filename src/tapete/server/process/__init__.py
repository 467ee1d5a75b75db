"""The server as a program: its port, its chores, its memory and its figures."""
