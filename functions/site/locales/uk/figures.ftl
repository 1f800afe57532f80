error-parameter = В адресі хибний або невідомий параметр «{ $name }». Приберіть його та спробуйте ще раз.
how-to-play = Щоб зібрати гру, натисніть режим на панелі гри в Discord.
any = Усі
see-all = Показати всі
pages = Сторінки
period = Період
seasons = Сезони
out-of = { $part } з { $whole }
last-days = За { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
count-games = { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[other] { $games } ігор
    }
count-wins = { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[other] { $wins } перемог
    }
count-players = { $players ->
        [one] { $players } гравець
        [few] { $players } гравці
       *[other] { $players } гравців
    }

column-player = Гравець
column-nation = Нація
column-rank = Ранг
column-rating = Рейтинг
column-games = Ігри
column-wins = Перемоги
column-win-rate = % перемог
column-over-chance = Понад шанс
column-banned = Бани
column-picked = Вибір
