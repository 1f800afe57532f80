game-title = Игра { $number }
game-thread = Ветка в Discord
game-no-result = За 48 часов с начала результат не поступил. Игрок всё ещё может завершить игру.
game-contested = Оспорено.
game-contested-by = { $player } просит модераторов пересмотреть эту игру: { $reason }

game-seats = Игроки
game-turn-order = по порядку слотов
seats-no-nation = без нации
seats-offers = Драфт
game-substitute-for = Вместо
seats-former-substitute = Ранее на замене

game-details = Подробности
game-mode = Режим
game-type = Тип
game-start = Начало
game-end = Окончание
game-rated = Рейтинговая
game-yes = Да
game-no = Нет
game-redrafted = Роздан дважды
game-lobby = Сохранённое лобби Steam
game-bans = Баны
game-server-bans = Сервер

game-pick-title = Выберите нацию
game-pick-seat = Игрок
game-pick-nation = Нация
game-pick-save = Сохранить
game-choose = Выберите…

game-join = Присоединиться к игре
game-join-no-lobby = Лобби этой игры неизвестно. Добавьте ссылку на него в ветке игры или попросите хоста нажать «Привязать Steam» в своём профиле.
game-join-too-late = Эта игра началась больше 48 часов назад, поэтому сайт уже не ищет её лобби.

game-finish = Завершить игру
game-finish-title = Завершить игру?
game-finish-waiting = Ещё без нации: { $players }
game-finish-from-save = Заполнено из сейва. Проверьте, прежде чем завершить.
game-finish-rated = Рейтинг изменится сразу.
game-finish-final = Исправить результат потом сможет только модератор.
game-finish-confirm = Завершить

history-title = История
history-by = кем:
history-started = Игра началась
history-took-over = Замена: { $out } → { $newcomer }
history-took-over-later = Позже в игре произошла замена: { $out } → { $newcomer }
history-imported = Импортирована из таблицы как «{ $label }»
history-finished = Внесён результат
history-scrapped = Игра отменена
history-contested = Оспорено
history-detached = Сейв хода { $turn } откреплён
history-upheld = Жалоба отклонена: итог остаётся в силе
history-quit = { $player }: отмечен выход
history-unquit = { $player }: отметка о выходе снята
game-note = Примечание
game-other-places = Места после победителя
game-places-hint = Одинаковое число — общее место. Остальные делят следующее.
history-corrected = Результат исправлен: { $was } → { $now }
history-voided = Результат аннулирован: { $was }
history-withdrawn = Игра возобновлена, результат снят: { $was }
history-reopened = Игра возобновлена
history-substituted = Записана замена: { $out } → { $newcomer }
history-merged = Импортированный ник сопоставлен с участником { $member }
