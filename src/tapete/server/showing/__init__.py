"""What the pages are sent about a room: its state, its log and its replay."""
