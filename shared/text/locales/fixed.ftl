# Labels that are the same on every server and in every client.

type-vanilla = Vanilla
type-patch = Patch
type-kek = KEK
type-lek = LEK

language-en = English
language-uk = Українська
language-ru = Русский

steam-form-title = Set Steam Lobby Link
steam-form-field = Steam Lobby Link
refusal-invalid-steam-link = Invalid Steam lobby link

leaderboard-title = Топ игроков
leaderboard-rating = Rating
leaderboard-wins = Wins
leaderboard-games = Games

finish-done = Done!

# Only Ukrainian clients show these two command names translated.
command-name-finish = завершити
command-name-refresh = оновити
