"""The web table. `app` puts it together, and `docs/architecture.md` has its packages' order."""
