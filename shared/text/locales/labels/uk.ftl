# For a server that translates the fixed labels.

steam-form-title = Посилання на лобі Steam
steam-form-field = Посилання на лобі
refusal-invalid-steam-link = Хибне посилання на лобі Steam
leaderboard-title = Найкращі гравці
leaderboard-rating = Очки
leaderboard-wins = Пер.
leaderboard-games = Ігри
finish-done = Готово!
