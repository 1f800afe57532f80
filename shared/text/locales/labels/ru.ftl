# For a server that translates the fixed labels.

steam-form-title = Ссылка на лобби Steam
steam-form-field = Ссылка на лобби
refusal-invalid-steam-link = Неверная ссылка на лобби Steam
leaderboard-title = Топ игроков
leaderboard-rating = Очки
leaderboard-wins = Поб.
leaderboard-games = Игры
finish-done = Готово!
