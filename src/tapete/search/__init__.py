"""The search behind `hard`. It knows no game: each brings a `Playbook`."""
