"""What keeps rooms going by themselves: loading them, bots, timers and races."""
