search-heading = Поиск
search-nothing-typed = Кого или что вы ищете?
search-nobody = Игрока с именем «{ $typed }» нет
search-no-game = Игры { $number } нет
search-advice = Введите номер игры или первые буквы имени. Игрока можно найти после начала его первой игры.
search-type-more = Могут быть и другие. Введите больше букв имени.
