"""What the bots of all games share. How to play each game is in that game's `bot.py`."""
