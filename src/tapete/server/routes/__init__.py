"""The pages and JSON routes, by subject. The public ones are in `api`."""
