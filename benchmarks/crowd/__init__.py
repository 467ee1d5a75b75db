"""Many phones at once, on loopback, for the load benchmark and the tests that kill servers."""
