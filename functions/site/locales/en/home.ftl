home-title = A Civilization V league
home-intro = Gather a game in Discord, draft your nations, and play for a place on the leaderboard.
