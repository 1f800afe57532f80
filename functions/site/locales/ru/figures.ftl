error-parameter = В адресе неверный или неизвестный параметр «{ $name }». Уберите его и попробуйте снова.
how-to-play = Чтобы собрать игру, нажмите режим на панели игры в Discord.
any = Все
see-all = Показать все
pages = Страницы
period = Период
seasons = Сезоны
out-of = { $part } из { $whole }
last-days = За { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
count-games = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[other] { $games } игр
    }
count-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    }
count-players = { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }

column-player = Игрок
column-nation = Нация
column-rank = Ранг
column-rating = Рейтинг
column-games = Игры
column-wins = Победы
column-win-rate = % побед
column-over-chance = Сверх шанса
column-banned = Баны
column-picked = Выбор
