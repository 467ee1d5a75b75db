"""Every address that the server answers. `api` has the public ones."""
