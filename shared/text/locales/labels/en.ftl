# For a server that translates the fixed labels.

steam-form-title = Set Steam Lobby Link
steam-form-field = Steam Lobby Link
refusal-invalid-steam-link = Invalid Steam lobby link
leaderboard-title = Top players
leaderboard-rating = Rating
leaderboard-wins = Wins
leaderboard-games = Games
finish-done = Done!
