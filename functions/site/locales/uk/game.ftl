game-title = Гра { $number }
game-thread = Гілка в Discord
game-no-result = За 48 годин від початку результату не надійшло. Гравець і досі може завершити гру.
game-contested = Оскаржено.
game-contested-by = { $player } просить модераторів переглянути цю гру: { $reason }

game-seats = Гравці
game-turn-order = за порядком слотів
seats-no-nation = без нації
seats-offers = Драфт
game-substitute-for = Замість
seats-former-substitute = Раніше на заміні

game-details = Подробиці
game-mode = Режим
game-type = Тип
game-start = Початок
game-end = Завершення
game-rated = Рейтингова
game-yes = Так
game-no = Ні
game-redrafted = Роздано двічі
game-lobby = Збережене лобі Steam
game-bans = Бани
game-server-bans = Сервер

game-pick-title = Оберіть націю
game-pick-seat = Гравець
game-pick-nation = Нація
game-pick-save = Зберегти
game-choose = Оберіть…

game-join = Приєднатися до гри
game-join-no-lobby = Лобі цієї гри невідоме. Додайте посилання на нього в гілці гри або попросіть хоста натиснути «Прив’язати Steam» у своєму профілі.
game-join-too-late = Ця гра почалася понад 48 годин тому, тож сайт більше не шукає її лобі.

game-finish = Завершити гру
game-finish-title = Завершити гру?
game-finish-waiting = Ще без нації: { $players }
game-finish-from-save = Заповнено із сейву. Перевірте, перш ніж завершити.
game-finish-rated = Рейтинг зміниться одразу.
game-finish-final = Виправити результат потім зможе лише модератор.
game-finish-confirm = Завершити

history-title = Історія
history-by = ким:
history-started = Гра почалася
history-took-over = Заміна: { $out } → { $newcomer }
history-took-over-later = Пізніше у грі сталася заміна: { $out } → { $newcomer }
history-imported = Імпортовано з таблиці як «{ $label }»
history-finished = Внесено результат
history-scrapped = Гру скасовано
history-contested = Оскаржено
history-detached = Сейв ходу { $turn } відкріплено
history-upheld = Скаргу відхилено: підсумок лишається чинним
history-quit = { $player }: позначено вихід
history-unquit = { $player }: позначку про вихід знято
game-note = Примітка
game-other-places = Місця після переможця
game-places-hint = Однакове число — спільне місце. Решта ділять наступне.
history-corrected = Результат виправлено: { $was } → { $now }
history-voided = Результат анульовано: { $was }
history-withdrawn = Гру відновлено, результат знято: { $was }
history-reopened = Гру відновлено
history-substituted = Записано заміну: { $out } → { $newcomer }
history-merged = Імпортований нік зіставлено з учасником { $member }
