"""The rulebook for a real deck: its chapters, one-page summaries and blank score sheets."""
