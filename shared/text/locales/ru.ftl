### Russian: a model-written translation of en.ftl. No native speaker has checked it.
### A player's gender is unknown, so nothing that a player did is said in the past singular.
### Names and nations arrive in the nominative and cannot be declined.

## Panel

panel-title = Игровая панель
panel-intro = Нажмите { $modes }, чтобы собрать игру.
panel-no-games = Игр ещё не было.
panel-player-stats = Статистика игрока
panel-info = Инфо
panel-placed = Игровая панель сейчас появится в этом канале.
choose-type = Выберите тип игры
creating = Создаём сбор…
card-link = Ваш сбор здесь: { $url }
card-failed = Не удалось отправить карточку сбора. Попросите модератора выполнить `/guild setup`: команда покажет, чего не хватает боту.
rematch-open = Сбор на реванш уже идёт в { $channel }.
info-history = Канал истории игр: { $channel }
info-gathering = Канал сбора игр: { $channel }
info-notifications = Канал оповещений: { $channel }
info-role-take = Звать меня на сборы
info-role-drop = Больше не звать
role-given = Теперь у вас есть роль { $role }, и вас будут звать на сборы.
role-taken = У вас больше нет роли { $role }.
role-failed = Бот не может изменить эту роль. Попросите модератора проверить `/guild config`.
stats-choose = Выберите игрока

## Gathering

gathering-state = 🚦Сбор
gathering-autodelete = Автоудаление { $when }
gathering-empty = В сборе никого нет.
gathering-invited = Реванш! { $players }, вас приглашают.
gathering-full = { $players }, все места заняты. Нажмите «Готов».
gathering-cancelled = Сбор отменён.
gathering-started = Игра { $number } начинается. Её ветка сейчас откроется.
bans-line = Баны: { $nations }
button-join = Войти | Выйти
button-kick = Выгнать
button-bans = Баны
button-ready = Готов
button-draft = Старт с драфтом
button-start = Старт без драфта
button-steam = Ссылка Steam
button-notify = Оповестить о сборе
steam-added = ссылка добавлена
steam-open = Зайти в лобби
steam-saved = Ссылка Steam сохранена.
kick-choose = Выберите, кого выгнать
kick-done = { $player } больше не в сборе.
bans-prompt = Нажмите на нацию, чтобы забанить её, и ещё раз, чтобы снять свой бан. У вас { $left ->
        [one] { $left } бан
        [few] { $left } бана
       *[many] { $left } банов
    } в запасе.
bans-taken = Уже в бане: { $nations }
notify-field = Добавьте сообщение
notification-gathering = Сбор
notification-started = Игра { $number } началась
notification-ended = Сбор закрыт

## Game

state-in-progress = Идёт
state-finished = Завершена
state-closed = Закрыта
state-scrapped = Отменена
game-started = Начало: { $when }
game-no-nation = нация ещё не выбрана
game-offers = Драфт: { $nations }
game-stake = +{ $points } за победу
game-substitute = Вместо { $player }
game-former-substitute = Ранее на замене: { $player }
game-quit = выход из игры
game-winner = Победитель
game-victory = Тип победы
game-turns = Ходы
game-duration = Длительность
game-hours = { $hours } ч { $minutes } мин
game-scrapped-by = Отменена по решению { $player }
game-reason = Причина: { $reason }
game-refreshed = Сообщения игры { $number } обновляются.
button-pick = Выбрать нацию
button-swap = Обмен слотами
button-finish = Завершить игру
button-scrap = Отменить игру
button-redraft = Редрафт
button-rematch = Реванш
site-game = На сайте
site-results = Результаты на сайте
site-profile = Профиль на сайте
site-none = У этого сервера нет сайта.
button-accept = Принять
button-decline = Отклонить
pick-prompt = Выберите нацию. Выбор можно менять, пока игра не завершена.
nation-recorded = Нация { $player }: { $nation }.
assignment-title = Распределение наций
assignment-hint = Выберите нацию, а затем игрока, который за неё играет.
assignment-choose = { $nation }: кто играет за эту нацию?
choose-player = Выберите игрока
slot-number = Слот { $slot }
swap-choose = Выберите, с кем поменяться слотами.
swap-choose-two = Выберите двух игроков, чтобы поменять их местами.
swap-choose-any = Выберите одного игрока, чтобы предложить обмен, или двух, чтобы сразу поменять их местами.
swap-done = Обмен слотами состоялся.
proposal-sent = Предложение для { $player } отправлено в ветку игры.
swap-asked = { $to }, { $from } предлагает вам поменяться слотами. Предложение истекает { $when }.
swap-accepted = { $from } и { $to } поменялись слотами.
swap-declined = { $to } отказывается меняться слотами с { $from }.
substitute-asked = { $to }, сыграете в этой игре вместо { $from }? Предложение истекает { $when }.
substitute-accepted = { $to } играет вместо { $from }.
substitute-declined = { $to } отказывается играть вместо { $from }.
redraft-counted = Ваш голос за редрафт учтён. Нажмите ещё раз, чтобы отозвать его.
redraft-withdrawn = Ваш голос отозван.
redraft-carried = Голосов достаточно: нации розданы заново.
redraft-announced = { $players }, нации розданы заново. Выберите свою.
rehost-announced = { $players }, на карточке игры новая ссылка Steam от { $by }.
finish-form-title = Завершение игры { $number }
scrap-form-title = Подтверждение отмены игры
scrap-form-field = Отменить игру
scrap-form-hint = Причина (необязательно)
scrap-done = Игра { $number } отменена.
finish-announced = 🏁 Игра { $number } завершена. Победа: { $outcome }. Сообщает { $player }.
scrap-announced = 🗑️ Игра { $number } отменена по решению { $player }.
ending-contestable = Если это не так, нажмите «Оспорить» на карточке игры до { $until }.
quit-marked = { $player }: отмечен выход из игры { $number }. Чтобы снять отметку, повторите команду.
quit-unmarked = { $player }: отметка о выходе из игры { $number } снята.

## Leaderboard

final-table-empty = В этом сезоне никто не занял места.
leaderboard-empty = В этом сезоне ещё нет завершённых игр { $mode }.
leaderboard-footer = Обновляется каждый час
leaderboard-placed = Таблица лидеров сейчас появится в этом канале.

## Corrections and seasons
button-contest = Оспорить
button-confirm = Подтвердить
button-drop = Отмена
contest-form-title = Оспорить игру { $number }
contest-form-field = Что не так?
contest-open = ⚖️ { $player } оспаривает: { $reason }
contest-hint = Модератор решает судьбу игры { $number } командой `/moderator result`, `void`, `reopen` или `uphold`.
contest-sent = Модераторы вызваны.
uphold-done = Итог игры { $number } оставлен без изменений.
preview-game = Исправить игру { $number }?
preview-merge = Объединить этих игроков?
preview-nobody = Ничей рейтинг не изменится.
preview-rerated = Пересчёт затронет ещё { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[other] { $games } игр
    }.
list-more = …и ещё { $count }
request-working = Рейтинги пересчитываются…
request-dropped = Ничего не изменено.
request-corrected = Игра { $number } исправлена, рейтинги обновлены.
request-merged = Объединено. Теперь этими играми владеет { $member }.
game-ruling = Решение модератора
game-from-save = Подтверждено по сейву
ruling-by = Модератор: { $player }, { $when }
ruling-announced = ⚖️ Решение принимает { $player }:
from-save-announced = 💾 { $player } подтверждает то, что показывает сейв:
ruling-corrected = Результат: { $was } → { $now }
ruling-voided = Результат аннулирован. Было: { $was }
ruling-reopened = Игра снова идёт. Результат был: { $was }
ruling-unscrapped = Отменённая игра снова идёт.
ruling-substituted = Замена: { $out } → { $newcomer }
ruling-upheld = Жалоба отклонена, итог не меняется.
ruling-merged = Импортированное имя объединено с участником: { $member }.
ruling-turn = ход { $turn }
queue-contests = Открытые жалобы
queue-suspensions = Отстранения
queue-overdue = Не завершены за 48 часов
queue-until = { $player } до { $until }
queue-more = …и другие
queue-empty = Очередь пуста: нет жалоб, отстранений и просроченных игр.
season-numbered = Сезон { $number }
season-question-title = Начать новый сезон?
season-question = Завершится **{ $current }**, будет опубликована итоговая таблица и начнётся **{ $next }**: все стартуют с 1000. Идущие игры засчитаются в новый сезон. Отменить это нельзя.
season-started = Сезон **{ $name }** начался.
season-final = 🏁 Итоговая таблица: { $name }
ruling-detached = Сейв хода { $turn } откреплён.
preview-void = Аннулировать игру { $number }?
preview-reopen = Возобновить игру { $number }?
preview-if = Если подтвердить:
preview-imported = { $name } (из импорта)
merge-who = Игры импортированного имени { $placeholder } получает участник { $member }.
merge-final = **Отменить это нельзя.**

## Statistics
tab-overview = Обзор
tab-nations = Нации
tab-opponents = Соперники
tab-recent = Последние
period-season = Этот сезон
period-30-days = 30 дней
period-all-time = За всё время
stats-none = В этом режиме за этот период нет завершённых игр.
stats-no-nations = Для этих игр нации не записаны.
stats-games = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[other] { $games } игр
    }
stats-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[other] { $wins } побед
    }
stats-rating = Рейтинг **{ $rating }**
stats-rank = Ранг **{ $rank }**
stats-place = Место **{ $place }** из { $of }
stats-peak = Наивысший рейтинг **{ $rating }**
stats-winning = Серия: { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
stats-losing = Серия: { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
       *[other] { $count } поражений
    }
stats-quits = Выходов из игры за всё время: { $count }
stats-opponents-hint = Общие игры · свои победы : соперника
nations-title = Нации
nations-heading = Завершено игр: { $games }.
nations-banned = баны { $percent }%
nations-picked = выбор { $percent }%
versus-title = Личные встречи
search-title = Игры с этими игроками
search-none = Игр не найдено.
search-none-yet = Среди этих игр таких нет. Нажмите **Старее**, чтобы искать дальше.
search-page = Страница { $page }
button-newer = Новее
button-older = Старее
gametime-title = Когда начинаются игры
gametime-none = Ещё не началась ни одна игра.
gametime-busiest = Самый оживлённый час: { $day } { $hour }
gametime-counted = Подсчитано { $when }
chart-rating = Рейтинг · { $period }
chart-months = янв фев мар апр мая июн июл авг сен окт ноя дек
chart-weekdays = Пн Вт Ср Чт Пт Сб Вс
stats-rivalry = { $games } · победы { $wins } : { $losses }
nations-chance = Ожидаемо побед при равных шансах: { $wins }

## Saves
save-accepted = Сейв принят
save-not-accepted = Сейв не принят
save-sent = { $file } от { $player }, для игры { $number }
save-turn = 💾 Сейв хода { $turn }
save-unmatched = игроков для сопоставления на сайте: { $count }
save-proposals = замен для подтверждения на сайте: { $count }
save-verified = ✅ Подтверждено сейвом
save-kept = Это ход { $turn }. У игры остаётся её нынешний сейв; этот можно выбрать на сайте.
save-differs = ⚠️ В нём нет некоторых наций этой игры.
save-repeat = Это повтор: у игры уже есть именно этот файл, ход { $turn }.
save-other-game = Это сейв другой игры: в нём нет большинства наций этой.
save-taken = Это сейв партии, сыгранной как игра { $number }. Если эта игра переигрывает тот же старт, файл может отправить модератор.
save-not-later = Эта игра закрыта с сейвом хода { $turn } и принимает только более поздний сейв той же партии. Если тот сейв неверный, модератор может его открепить.
save-unreadable = Не удалось прочитать этот файл.
save-too-large = Этот файл больше 15 МБ.
save-lost = Бот не смог получить этот файл из Discord. Отправьте его ещё раз.
save-too-late = Пока файл шёл, игру отменили или её состав изменился.
save-scrapped = Эта игра отменена, поэтому не принимает сейвов.
save-no-seat = Отправлять сейв сообщением могут только игроки этой игры. Для модераторов есть «Добавить сейв».
save-no-answer = Сайт не ответил. Попробуйте позже.
save-no-site = Сейвы читает сайт, а у этого сервера его нет.
save-no-file = В этом сообщении нет файла. Выберите то, где есть .Civ5Save.
save-found = Найдено
save-expected = Ожидалось
found-size = Файл на { $whole },{ $tenth } МБ
found-empty = Пустой файл
found-replay = Запись игры (.Civ5Replay)
found-other-game = Сейв другой игры серии Civilization
found-archive = Архив
found-not-a-save = Файл, который не является сейвом
found-unknown-version = Сейв неизвестного формата
found-no-players = Слишком старый или повреждённый сейв, в котором не видно игроков
found-cut-off = Оборванный сейв
found-damaged = Повреждённый сейв
found-bloated = Файл, который распаковывается в намного больший, чем любая игра
found-too-slow = Файл, чтение которого занимает больше 10 с
expected-size = Файл .Civ5Save до 15 МБ
expected-save = Файл .Civ5Save из папки Saves игры Civilization V
expected-unpacked = Сам файл .Civ5Save, распакованный
expected-version = Сейв из текущей версии Civilization V
expected-whole = Целый сейв, каким его записала игра. Попробуйте другой автосейв.
button-save = Добавить сейв
button-take-back = Отозвать
site-attach-save = Добавить сейв к игре
save-form-title = Сейв для игры { $number }
save-form-field = Файл .Civ5Save до 15 МБ
detach-done = Сейв хода { $turn } откреплён от игры { $number }.
save-taken-back = { $player } отзывает сейв хода { $turn }.
chart-scores-by-turn = Очки по ходам
save-contradicts = ⚠️ Сейв противоречит записанному результату.
contradiction-winner = В сейве побеждает { $winner }.
contradiction-victory = Тип победы в сейве: { $victory }.
contradiction-turns = В сейве игра дошла до хода { $turn }.
contradiction-eliminated = В сейве записанный победитель уничтожен.

## Event log

log-created = 🆕 [Сбор] Игра создана
log-joined = ➕ [Сбор] Вход игрока
log-left = ➖ [Сбор] Выход игрока
log-kicked = 👢 [Сбор] Игрока выгнали
log-kicked-who = { $by } выгоняет { $player }
log-cancelled = 🗑️ [Сбор] Игра отменена
log-notified = 🔔 [Сбор] Оповещение отправлено
log-swapped = 🔁 [Игра { $number }] Обмен слотами
log-swapped-who = { $first } и { $second }, с согласия { $by }
log-scrapped = 🗑️ [Игра { $number }] Игра отменена
log-quit = 🚪 [Игра { $number }] Отмечен выход
log-unquit = 🚪 [Игра { $number }] Отметка о выходе снята
log-quit-who = { $player }, по решению { $by }
log-ruled = ⚖️ [Игра { $number }] Решение модератора
log-from-save = 💾 [Игра { $number }] Подтверждено по сейву
log-merged = 🔗 Игроки объединены
log-suspended = ⛔ Участник отстранён
log-unsuspended = ✅ Отстранение снято

## Set-up and settings

setup-done = CivBot настроен
setup-incomplete = Настройка CivBot не закончена
locale-prompt = Язык сервера: **{ $language }**. Часовой пояс: **{ $zone }**. Здесь их можно изменить.
settings-title = Настройки CivBot
settings-placeholder = Выберите, что настроить…
settings-none = не задано
settings-item-channels = Каналы
settings-item-roles = Роли
settings-item-bans = Баны сервера
settings-item-zone = Часовой пояс
settings-item-language = Язык
settings-item-ranks = Роли за ранги
settings-moderators = Роли модераторов
settings-admins-only = только администраторы
settings-notifications = Кого звать: { $role }. Для одной игры — не чаще раза в { $minutes } мин
settings-no-role = никого
settings-to-mend = Что исправить
settings-channels-prompt = Выберите канал сбора игр, а затем канал истории игр.
settings-roles-prompt = Выберите роли, которые дают права модератора. У администраторов эти права есть всегда.
settings-bans-prompt = Выберите до { $limit ->
        [one] { $limit } нации
       *[many] { $limit } наций
    }, которые на этом сервере не достанутся никому.
settings-ranks-prompt = Выберите ранг, а затем роль для него. Чтобы больше не выдавать роль, очистите выбор.
settings-rank = Ранг { $stars }, от { $rating }
settings-follow-discord = Как в настройках Discord
settings-zone-field = Название IANA, напр. Europe/Kyiv
purpose-gathering = Канал сбора игр
purpose-history = Канал истории игр
purpose-notifications = Канал оповещений
purpose-log = Журнал событий
notifications-on = Оповещения о сборах будут приходить в { $channel }, для одной игры — не чаще раза в { $minutes } мин.
notifications-off = Оповещения о сборах выключены.
log-on = Журнал событий ведётся в { $channel }.
log-off = Журнал событий выключен.
suspend-done = { $player } не сможет играть до { $until }.
unsuspend-done = { $player } снова может играть.

## What a moderator has to mend

trouble-lacks = В { $channel } боту не хватает прав: { $permissions }. Выдайте их в настройках канала и выполните `/guild setup`.
trouble-channel-gone = { $purpose }: канал удалён. Выполните { $command }, чтобы задать его заново.
trouble-panel-gone = Канал с игровой панелью удалён. Выполните `/moderator panel` там, где должна быть панель.
trouble-leaderboard-gone = Канал с таблицей лидеров удалён. Выполните `/leaderboard show` там, где должна быть таблица.
trouble-thread-locked = Ветка { $thread } заблокирована, и бот не может обновить игру. Разблокируйте её или выдайте боту право «Управлять ветками», а затем выполните в ней `/game refresh`.
trouble-too-many-threads = На сервере слишком много активных веток, и для новой игры нет места. Закройте несколько и выполните `/game refresh` с номером игры.
trouble-two-factor = Этот сервер требует 2FA для модерации, поэтому бот может создавать каналы и выдавать роли, только если его владелец включил 2FA.
trouble-filtered = AutoMod или фильтр ссылок не пропустил сообщение бота в { $channel }. Добавьте роль бота в исключения и выполните `/guild setup`.
trouble-cannot-create = { $purpose }: бот не смог его создать. Выдайте боту право «Управлять каналами» или укажите канал в `/guild setup`.
trouble-role = Бот не может выдать роль { $role }. Ему нужно право «Управлять ролями», а его собственная роль должна стоять выше. Роли с правами модерации он не выдаёт никогда.
permission-view-channel = Просматривать канал
permission-send-messages = Отправлять сообщения
permission-embed-links = Встраивать ссылки
permission-attach-files = Прикреплять файлы
permission-read-message-history = Читать историю сообщений
permission-mention-everyone = Упоминание @everyone, @here и всех ролей
permission-manage-threads = Управлять ветками
permission-create-public-threads = Создавать публичные ветки
permission-send-messages-in-threads = Отправлять сообщения в ветках

## Refusals

refusal-busy = Бот занят и не успел подтвердить действие. Посмотрите на карточку через несколько секунд и, если ничего не изменилось, попробуйте ещё раз.
refusal-disk-full = На диске бота нет места, поэтому действие не сохранено. Сообщите тому, кто управляет ботом, и попробуйте ещё раз, когда место освободят.
refusal-being-restored = Лига этого сервера сейчас восстанавливается из резервной копии. Если восстановление прервалось, тому, кто управляет ботом, нужно ещё раз запустить `civbot restore`.
refusal-fault = У бота что-то пошло не так. Попробуйте ещё раз, а если это повторится, скажите модератору.
refusal-unknown = К сожалению, бот не знает этой кнопки или команды. Что он умеет, подскажет `/help`.
refusal-not-in-server = CivBot работает только на сервере. Выполните команду в одном из его каналов.
refusal-not-set-up = CivBot на этом сервере не настроен. Администратор может сделать это командой `/guild setup`.
refusal-not-allowed = У вас нет прав на это действие.
refusal-not-a-moderator = Эта команда доступна только модераторам.
refusal-not-an-admin = Это могут только администраторы: нужно право «Администратор» или «Управлять сервером». Обратитесь к одному из них.
refusal-menu-expired = Время действия этого меню истекло. Откройте его заново.
refusal-too-long = Текст слишком длинный: максимум { $limit ->
        [one] { $limit } символ
        [few] { $limit } символа
       *[many] { $limit } символов
    }. Сократите его и попробуйте снова.
refusal-creation-in-progress = Игра уже создаётся…
refusal-gathering-gone = Эта игра закончилась или удалена. Создайте новую игру.
refusal-full = В этом сборе нет свободных мест. Дождитесь свободного места или откройте другой сбор на игровой панели.
refusal-not-in-gathering = Этого игрока уже нет в сборе. Кто в нём сейчас, видно на карточке.
refusal-nobody-to-kick = Выгонять некого. Чтобы выйти, нажмите «Войти | Выйти».
refusal-not-everyone-ready = Игру можно начать, когда игроков достаточно и все готовы. Попросите тех, кто без ✅, нажать «Готов».
refusal-suspended = Вас отстранили от игр до { $until }. Причина: { $reason }
refusal-already-banned = Эта нация уже в бане у { $player }.
refusal-banned-on-server = Эта нация забанена на всём сервере. Используйте свой бан на другую.
refusal-ban-limit = Нельзя забанить больше чем { $limit ->
        [one] { $limit } нацию
        [few] { $limit } нации
       *[many] { $limit } наций
    }
refusal-notifications-off = На этом сервере нет оповещений о сборах. Модератор может включить их командой `/guild notifications configure`.
refusal-notified-recently = Снова оповестить об этой игре можно будет { $when }.
refusal-too-many-gatherings = Вы достигли лимита собственных открытых сборов: { $limit }. Сначала начните или отмените один из них.
refusal-too-many-notifications = Вы отправили столько уведомлений, сколько разрешено одному участнику. Следующее можно отправить { $when }.
refusal-game-not-found = Игра с таким номером не найдена.
refusal-not-in-game = Вас нет в этом лобби.
refusal-not-in-progress = В текущем состоянии лобби эта команда недоступна.
refusal-no-such-seat = Такого игрока в этой игре нет. Выберите кого-нибудь из списка.
refusal-nations-missing = Перед завершением все игроки должны выбрать нации!
refusal-turns-out-of-range = Количество ходов — это целое число от { $min } до { $max }.
refusal-unknown-victory = Выберите тип победы из списка.
refusal-unknown-nation = Выберите нацию из списка.
refusal-nation-banned = В этой игре эта нация забанена. Выберите другую.
refusal-not-offered = Этой нации нет в вашем драфте. Нажмите «Выбрать нацию» ещё раз.
refusal-redraft-closed = Редрафт возможен один раз, в первые 15 минут игры. Нажмите «Выбрать нацию», чтобы взять одну из предложенных.
refusal-already-seated = У этого игрока уже есть место в этой игре. Выберите кого-нибудь без места.
refusal-newcomer-suspended = Этого игрока отстранили от игр до { $until }. Выберите кого-нибудь другого.
refusal-not-a-person = Выберите человека, а не бота.
refusal-proposal-closed = Это предложение уже не действует. Попросите другого игрока повторить его.
refusal-already-asked = Это предложение уже открыто в ветке игры. На него можно ответить там или повторить его, когда оно истечёт.
refusal-choose-two-players = Выберите двух разных игроков.
refusal-too-many-server-bans = На сервере можно забанить максимум { $limit ->
        [one] { $limit } нацию
        [few] { $limit } нации
       *[many] { $limit } наций
    }. Снимите один бан, прежде чем добавлять другой.
refusal-unknown-time-zone = Такого часового пояса нет. Укажите название IANA, например Europe/Kyiv или UTC.
refusal-cooldown-out-of-range = Пауза должна длиться от { $min } до { $max ->
        [one] { $max } минуты
       *[many] { $max } минут
    }.
refusal-days-out-of-range = Отстранение длится от { $min } до { $max ->
        [one] { $max } дня
       *[many] { $max } дней
    }.
refusal-not-suspended = У этого участника нет отстранения. Отстранённых показывает `/moderator queue`.
refusal-own-suspension = Никто не может отстранить себя или снять собственное отстранение. Обратитесь к администратору.
refusal-moderators-suspension = Это модератор. Отстранить его или снять отстранение может администратор: обратитесь к нему.
refusal-not-a-text-channel = Выполните эту команду в текстовом канале, а не в ветке.
refusal-unsuitable-role = Выберите любую роль, кроме @everyone.
refusal-role-has-two-uses = У роли одно назначение: модераторы, уведомления или ранг. У этой уже есть другое, поэтому выберите другую роль.
refusal-bot-lacks = В этом канале боту не хватает прав: { $permissions }. Выдайте их и повторите команду.
refusal-not-finished = У этой игры нет результата. Если она отменена, откройте её через `/moderator reopen` и завершите заново.
refusal-not-ended = Эта игра ещё идёт. Завершите или отмените её на её карточке.
refusal-reason-missing = Укажите причину.
refusal-nothing-changes = У этой игры уже такой результат. Укажите победителя, тип победы или ходы, которые нужно изменить.
refusal-too-many-rulings = Для этой игры исчерпан лимит решений: { $limit }.
refusal-past-season = Менять прошлый сезон может только администратор. Попросите его выполнить эту команду.
refusal-changed-since-preview = С момента запроса кто-то уже внёс изменения. Ничего не сделано; выполните команду ещё раз.
refusal-contest-closed = Игру можно оспорить только в течение 48 часов после её окончания. Напишите модератору: он по-прежнему может её исправить.
refusal-already-contested = Вы уже оспорили этот итог. Всё остальное напишите в ветке игры.
refusal-not-contested = По этой игре нет открытой жалобы. Игры с жалобами показывает `/moderator queue`.
refusal-no-such-placeholder = Такого импортированного имени нет среди необъединённых. Выберите одно из предложенных.
refusal-played-together = Оба есть в игре { $number }, поэтому это не может быть один игрок. Проверьте имя и участника.
refusal-too-many-seasons = Это изменило бы больше сезонов за раз, чем разрешено: { $limit }.
refusal-season-name-missing = Дайте сезону название.
refusal-season-name-taken = Сезон с таким названием уже есть. Выберите другое.
refusal-not-your-card = Листать эту карточку может только тот, кто её открыл. Выполните команду, чтобы получить свою.
refusal-still-playing = Сначала выйдите из сборов и дождитесь окончания своих игр.
refusal-game-closed = Эта игра закрыта: её сейв и сопоставление окончательны. Модератор может открепить сейв.
refusal-no-such-save = У игры нет такого сейва. Возможно, его заменили или открепили. Имеющиеся сейвы есть на её странице.
refusal-not-your-save = Отозвать сейв может только отправитель или модератор. Обратитесь к одному из них.
refusal-save-in-doubt = В этом сейве не хватает некоторых наций игры или он противоречит её результату, поэтому записать замену может только модератор. Отклоните её или обратитесь к нему.
refusal-seat-paired-twice = Два игрока из сейва не могут занимать одно место. Дайте одному из них другое.
refusal-too-many-uploads = Слишком много загрузок. Попробуйте чуть позже.

## Help

help-title = Как играть с CivBot
help-playing =
    1. **Сбор.** Нажмите { $modes } на игровой панели либо **Войти | Выйти** на карточке сбора.
    2. **Готовность.** Если хотите, забаньте нации, а затем нажмите **Готов**.
    3. **Старт.** Когда все готовы, начните игру с драфтом или без. Она получит номер и ветку.
    4. **Нации** выбирают в ветке.
    5. **Результат** запишите кнопкой **Завершить игру** или командой `/game finish`. `/mode list` покажет, какие режимы рейтинговые.
    6. **Сейв**, если у сервера есть сайт: отправьте его в ветку или используйте **Добавить сейв**, `/game save` либо **Приложения → Добавить сейв к игре** на сообщении.

    `/game substitute` передаёт ваше место кому-то другому. `/game refresh` восстанавливает сообщения игры. `/stats`, `/gametime` и `/search` показывают статистику. `/game plan` планирует игру, `/game adjourn` откладывает её, а `/game quit` отмечает выход игрока. `/leaderboard top` показывает ваше место.
help-moderating-title = Для модераторов
help-moderating =
    `/guild setup`, `/guild config` — каналы и настройки
    `/guild notifications` — оповещения о сборах
    `/guild log_channel` — журнал событий
    `/moderator panel` — перенести игровую панель
    `/leaderboard show` — разместить таблицу лидеров
    `/moderator suspend`, `/moderator unsuspend` — отстранения
    `/moderator record`, `warn`, `purge` — история участника
    `/moderator quit`, `/game nation` — отметить выход, записать нацию
    `/moderator result`, `void`, `reopen`, `uphold` — исправления
    `/moderator detach` — открепить сейв игры
    `/moderator queue`, `merge` — очередь; импортированные имена
    `/season start` — новый сезон
    `/league import`, `export` — прошлые результаты
    `/mode add`, `edit`, `remove` — режимы и их правила
    `/nation`, `/leaderboard rules` — нации типа игры; кто есть в таблицах

## Commands

command-help = Как играть с CivBot
command-game = Действия с начатой игрой
command-game-finish = Записать результат игры
command-game-refresh = Обновить сообщения игры и вернуть удалённые
command-game-substitute = Предложить место в игре кому-то другому
command-game-nation = Записать нацию игрока (для модераторов)
command-guild = Настроить CivBot для этого сервера
command-guild-setup = Создать или выбрать каналы и разместить игровую панель
command-guild-config = Посмотреть и изменить настройки
command-guild-notifications = Оповещения о сборах
command-guild-notifications-configure = Выбрать, куда отправлять оповещения о сборах
command-guild-notifications-disable = Выключить оповещения о сборах
command-guild-log-channel = Выбрать канал журнала событий или выключить журнал
command-moderator = Инструменты модераторов
command-moderator-panel = Разместить игровую панель в этом канале
command-moderator-suspend = Временно отстранить участника от сборов
command-moderator-unsuspend = Снять отстранение
command-moderator-quit = Отметить выход игрока из игры или снять отметку
command-leaderboard = Лучшие игроки сезона
command-leaderboard-show = Разместить таблицу лидеров в этом канале
option-winner = Чья победа
option-victory = Тип победы
option-turns = Сколько ходов длилась игра
option-number = Номер игры; в её ветке можно не указывать
option-game = Номер игры
option-seat = Кто-то из игроков этой игры
option-out = Кто выходит из игры
option-in = Кто заходит на замену
option-nation = Нация
option-gathering = Канал для карточек сбора
option-history = Канал для веток игр
option-notification-channel = Канал для оповещений
option-role = Роль, которую звать
option-cooldown = Пауза между оповещениями одной игры, в минутах; по умолчанию 15
option-log-channel = Канал для журнала; не указывайте, чтобы выключить журнал
option-member = Кого это касается
option-days = На сколько дней
option-reason = Причина; её покажут участнику
option-title = Свой заголовок
command-moderator-result = Исправить результат игры и пересчитать рейтинги
command-moderator-void = Аннулировать результат игры и пересчитать рейтинги
command-moderator-reopen = Вернуть отменённую или завершённую игру в процесс
command-moderator-uphold = Отклонить жалобу и оставить итог игры
command-moderator-merge = Передать участнику игры импортированного имени
command-moderator-queue = Показать жалобы, отстранения и просроченные игры
command-game-save = Добавить к игре сейв
command-moderator-detach = Открепить сейв игры, даже закрытой
option-save = Файл .Civ5Save до 15 МБ
command-season = Сезоны
command-season-start = Завершить текущий сезон и начать новый
command-stats = Статистика
command-stats-show = Показать статистику игрока
command-stats-nations = Показать статистику наций
command-stats-versus = Показать общие игры двух игроков
command-gametime = Показать, когда начинаются игры, по дням и часам
command-search = Поиск
command-search-games = Найти игры, в которых есть все эти игроки
option-ruling = Причина; её увидят игроки
option-placeholder = Импортированное имя
option-heir = Участник, которому принадлежит это имя
option-season = Название нового сезона
option-stats-player = Игрок; если не указан, то вы
option-player = Игрок
option-mode = Режим; если не указан, то первый рейтинговый
option-type = Тип игры; если не указан, то все
option-period = Период; если не указан, то этот сезон
option-force-update = Пересчитать игры сейчас

## Victories

victory-domination = Военная
victory-science = Научная
victory-culture = Культурная
victory-diplomacy = Дипломатическая
victory-time = По времени
victory-concession = Соперники сдались

## Modes, teams and places

modes-title = Режимы
modes-hint = Админ добавляет режим командой `/mode add`. Обязательно только `name`, например `/mode add name:3v3 teams:2 min_players:6`. `/mode edit` меняет любое правило.
mode-players = Игроков: { $players }
mode-draft = Банов на игрока: { $bans } · наций на выбор в драфте: { $offers }
mode-types = { $types } · последний ход: { $turns }
result-kind-winner = Результат называет победителя.
result-kind-places = Результат определяет все места.
rating-system-stakes = Рейтинг Stakes: победитель забирает очки у остальных.
rating-system-skill = Рейтинг Skill: чем неожиданнее результат, тем больше он весит.
mode-unrated = Без рейтинга.
mode-rated = Рейтинг: { $system }.
mode-saved = **{ $mode }** есть на игровой панели с этими правилами. Начатые сборы и игры сохраняют свои.
mode-removed = **{ $mode }** убран с игровой панели. Игры и таблица остаются, а `/mode add` с этим названием вернёт режим.
preview-mode = Пересчитать этот сезон режима { $mode }?
list-or = { $most } или { $last }
team = Команда { $number }
team-choose = Выберите команду
team-any = Любая команда
team-hint = На старте команды будут дополнены как можно ровнее.
game-chance = шанс победы { $percent }%
game-place = Место { $place }
places-prompt = Чьё место { $place }? Если его делят, выберите нескольких. До последнего места ничего не будет записано.
button-rest-share = Остальные делят следующее место
ruling-quit = { $player }: отмечен выход, в рейтинге это последнее место.
ruling-unquit = { $player }: отметка о выходе снята.
rating-provisional = ? отмечает предварительный рейтинг: меньше { $games } игр.
settings-rank-ladder = Таблица, по которой выдают роли рангов
settings-translate = Перевести неизменные надписи
settings-untranslate = Вернуть неизменные надписи
command-mode = Форматы игр на этом сервере
command-mode-add = Добавить режим на игровую панель
command-mode-edit = Изменить правила режима
command-mode-remove = Убрать режим с игровой панели; игры останутся
command-mode-list = Показать правила каждого режима
command-leaderboard-top = Показать текущую таблицу с вашего места
option-which-mode = Режим
option-mode-name = Надпись на его кнопке
option-min-players = Минимум игроков; в новом режиме 3
option-max-players = Максимум игроков; в новом режиме 6
option-teams = Сколько равных команд; 0 — без команд
option-bans = Банов на игрока; в новом режиме 2
option-offers = Наций на выбор в драфте; в новом режиме 3
option-types = Типы игры из: Vanilla, Patch, KEK, LEK
option-max-turns = Последний ход; в новом режиме 330
option-result = Что спрашивать в конце: победителя или все места
option-rating = Как считать рейтинг; в новом режиме Skill
option-note = Для карточек: карта, таймер, ссылка на правила; - чтобы убрать
option-places = Имена или слоты по порядку; = означает ничью: Оля > Тарас = Ирина
refusal-unknown-mode = На этом сервере нет такого режима. `/mode list` покажет, какие есть.
refusal-plain-name = Название должно начинаться с буквы или цифры. Кроме них, в нём могут быть пробелы и - + & ' / ( ).
refusal-mode-name-taken = Это название носит другой режим, возможно удалённый. Выберите другое.
refusal-too-many-modes = Наибольшее число режимов — { $limit }. Сначала уберите один.
refusal-last-mode = Серверу нужен хотя бы один режим. Сначала добавьте другой.
refusal-no-ladder = Этот режим без рейтинга, поэтому таблицы лидеров у него нет. Админ может задать `rating` командой `/mode edit`.
refusal-option-out-of-range = `{ $option }` должно быть от { $min } до { $max }.
refusal-min-above-max = `min_players` ({ $min }) не может превышать `max_players` ({ $max }).
refusal-uneven-teams = `max_players` ({ $players }) не делится поровну на `teams` ({ $teams }). Измените одно из двух.
refusal-unknown-game-type = Перечислите через запятую типы из Vanilla, Patch, KEK и LEK.
refusal-stakes-need-one-winner = Для Stakes нужны `result: Winner` и игра без команд: в режиме и в его играх этого сезона. Выберите `rating: Skill`.
refusal-too-few-nations = Для { $mode } нужно наций: { $needed }, а в { $kind } их { $has }. Игроки ({ $players }) × (баны ({ $bans }) + на выбор ({ $offers })) + баны сервера ({ $server }). Уменьшите что-то из этого.
refusal-short-draft = Для драфта нужно наций: { $needed }, а после банов осталось { $left }. Снимите бан или начните без драфта.
refusal-team-full = В этой команде нет мест. Выберите другую.
refusal-teams-not-ready = Из этих игроков не получаются равные команды. Подождите других или измените выбор команд.
refusal-places-unclear = Укажите одного победителя, затем остальных по порядку, каждого один раз; `=` означает ничью: `Оля > Тарас = Ирина`.
refusal-nation-id = Укажите `id` нации так, как в сейве, например `CIVILIZATION_AKKAD`. Его показывает `civbot inspect --json`.
refusal-nation-name-taken = Это название носит нация с другим id. Не указывайте `id`, чтобы добавить её, или выберите другое название.
refusal-too-many-nations = Лимит собственных наций сервера: { $limit }.
nation-added = **{ $nation }** есть в { $kind } со следующего сбора. Наций в { $kind }: { $all }.
nation-retired = **{ $nation }** убрана из { $kind } со следующего сбора. Сыгранные игры остаются, а `/nation add` вернёт нацию. Наций в { $kind }: { $all }.
command-nation = Нации типа игры
command-nation-add = Добавить нацию в тип игры или вернуть её
command-nation-retire = Убрать нацию из новых игр этого типа
option-nation-type = Тип игры
option-nation-name = Как её называют игроки
option-nation-id = Её id в сейве, например CIVILIZATION_AKKAD; нужен для новой
command-leaderboard-rules = Выбрать, кого не показывать в таблицах
option-min-games = Сколько игр нужно игроку за сезон; 0 — без ограничения
option-idle-days = Через сколько дней без игр скрывать игрока; 0 — без ограничения
board-games = Игр, нужных для места: { $games }.
board-idle = Дней без игр, после которых игрок скрыт: { $days }. Рейтинг сохраняется.
board-open = В таблицах есть все, кто сыграл рейтинговую игру, кроме отстранённых.

## Plans, reserves, pauses, votes and records

button-wait = Ждать места
button-move = Перенести
button-restore = Восстановить
gathering-reserves = Резерв: { $players }
reserve-waiting = Ваш номер в очереди: { $number }. Вас позовут, как только появится место. «Войти | Выйти» уберёт вас из очереди.
reserve-seated = Место освободилось, и оно ваше. Нажмите «Готов» на карточке.
notice-promoted = { $players }, место ваше. Нажмите «Готов».
notice-replaced = { $players }, вы занимаете место { $late }: время на готовность вышло. Нажмите «Готов».
notice-soon = { $players }, ваша игра запланирована на { $when }. Нажмите «Готов», когда будете на месте.
notice-now = { $players }, пора играть. Нажмите «Готов», если ещё не нажали.
notice-moved = { $players }, ваша игра перенесена на { $when }.
notice-cancelled = { $players }, ваш сбор { $kind } отменён по решению { $player }. Любой из вас может его восстановить; эта возможность исчезнет { $when }.
log-restored = Сбор восстановлен
plan-weekly = каждую неделю
time-past = (уже прошло)
time-too-far = (дальше 30 дней)
move-form-title = Перенести игру
move-form-field = Когда, по часовому поясу сервера?
move-form-hint = сб 19:00
mode-needs = Игроку нужно: { $needs }
mode-steam = привязанный Steam
mode-host = Выгоняет и отменяет только хост.
mode-ready = Время на готовность: { $minutes } мин.
mode-confirm-opponent = Результат подтверждает соперник.
mode-confirm-majority = Результат подтверждает большинство.
mode-scrap-two-thirds = Игру отменяют две трети.
mode-scrap-everyone = Игру отменяют только все вместе.
mode-rerated = Новые правила **{ $mode }** действуют, а его игры этого сезона пересчитаны.
state-adjourned = Отложена
state-result-waits = Ждёт подтверждения
adjourned-until = Игра продолжится { $when }.
adjourned-open = Время не назначено. `/game adjourn` назначает его, а `/game resume` продолжает игру.
adjourned-save = Последний сейв: { $link }
adjourn-done = Игра { $number } отложена.
resume-done = Игра { $number } продолжается.
news-adjourned = ⏸️ Игра отложена по решению { $player }.
news-now = Пора продолжать. Когда начнёте, введите `/game resume`.
news-resumed = ⚔️ Игра продолжена по решению { $player }.
news-seat-taken = { $newcomer } занимает место { $out }.
news-stands = 🏁 Результат засчитан: { $outcome }.
news-quit = Остальные игроки отметили выход из игры: { $player }. Они могут предложить это место замене, а { $player } может оспорить отметку.
button-coming = Я буду
button-absent = Не смогу
button-call = Позвать замену
button-take-seat = Занять место
coming-noted = Записано: вы будете.
absent-noted = Записано: вы не сможете. Вы или другие игроки можете позвать замену.
call-choose = На чьё место нужна замена?
call-sent = Призыв отправлен. Место займёт тот, кто откликнется первым.
call-title = Игре { $number } нужна замена
call-instead = Вместо { $player }
seat-taken = У вас есть место в игре { $number }. { $thread }
finish-waits = Результат записан. Рейтинг изменится, когда остальные согласятся или пройдёт 24 часа.
finish-placed = 🏁 Игра { $number } завершена: { $outcome }. Сообщает { $player }.
ballot-result = { $player } сообщает результат: 🏆 { $outcome }.
ballot-stands-at = Если его не оспорят, он вступит в силу { $until }.
ballot-contested = Он оспорен и вступит в силу, только если его подтвердит модератор или большинство проигравших.
ballot-scrap = { $player } предлагает отменить игру. Голосование закончится { $when }.
ballot-quit = { $player } сообщает о выходе из игры: { $quitter }. Голосование закончится { $when }.
ballot-count = Голоса: { $ayes }/{ $needed }
button-confirm-result = Подтвердить результат
button-vote-scrap = Голосовать за отмену
button-vote-quit = Отметить выход
vote-counted = Ваш голос учтён: { $ayes }/{ $needed }.
vote-carried = Вопрос решён.
lapsed-scrap = Голосование за отмену не прошло: { $ayes }/{ $needed }. Игра продолжается.
lapsed-quit = Голосование о выходе { $player } не прошло: { $ayes }/{ $needed }.
game-quit-last = выход из игры, последнее место в рейтинге
contest-quit = ⚖️ { $player } сообщает о выходе из игры: { $quitter }.
contest-quit-hint = Модератор ставит или снимает отметку в игре { $number } командой `/moderator quit` либо оставляет всё как есть командой `/moderator uphold`.
ruling-finished = Отменённая игра получает результат: { $now }
quit-days = Дней отстранения за выход из игры в течение 90 дней: { $first } за первый, { $second } за второй, { $later } за следующие.
warned = ⚠️ { $player }, вам предупреждение от { $by }.
warn-done = { $player } получает предупреждение в этом канале; оно записано в историю.
log-warned = Предупреждение
record-title = История: { $player }
record-empty = Записей нет.
record-quits = Всего выходов из игры: { $quits }
record-suspended = Отстранение до { $until }
record-unsuspended = Отстранение снято
record-warned = Предупреждение
record-quit = Выход из игры { $number }
record-contested = Жалоба на игру { $number }
record-overturned = Сообщённый результат игры { $number } отменён
record-by = по решению { $player }
record-by-vote = по решению остальных игроков
preview-purge = Аннулировать все игры игрока в этом сезоне?
purge-what = Игры { $player }, всего { $count }: { $games }
request-purged = Игры { $player } в этом сезоне аннулированы.
log-purged = Игры сезона аннулированы
queue-odd = Выглядит подозрительно
queue-hasty = Рейтинговая игра **{ $number }** длилась { $minutes } мин
queue-steam = Один аккаунт Steam: { $players }
queue-quit = выход из игры: { $player }
board-nobody = Пока ни у кого нет места.
command-game-plan = Открыть сбор на время в пределах 30 дней
command-game-adjourn = Отложить игру до другого вечера
command-game-resume = Продолжить отложенную игру
command-game-quit = Предложить отметить выход игрока из игры
command-guild-quits = Задать дни отстранения за выход из игры
command-moderator-warn = Предупредить участника в этом канале
command-moderator-record = Показать отстранения, предупреждения, выходы и жалобы участника
command-moderator-purge = Аннулировать все игры игрока в этом сезоне
option-when = По часовому поясу сервера, например: завтра 20:00
option-plan-title = Заголовок для карточки
option-weekly = Повторять ли каждую неделю
option-first-quit = Дней за первый выход; 0 — без отстранения
option-second-quit = Дней за второй выход в течение 90 дней
option-later-quit = Дней за каждый следующий выход в течение 90 дней
option-control = Кто выгоняет из сбора и отменяет его
option-ready-minutes = Минут на готовность, пока место не займёт резерв; 0 — без таймера
option-needed-role = Роль, нужная игроку; @everyone — никакой
option-needs-steam = Нужен ли игроку привязанный аккаунт Steam
option-confirm = Кто должен согласиться с результатом
option-scrap = Кто должен согласиться на отмену игры
refusal-type-not-played = В этом режиме нет такого типа игры. Его типы показывает `/mode list`.
refusal-not-the-host = В этом режиме это может только хост, отмеченный 👑, или модератор.
refusal-not-the-planner = Перенести или отменить эту игру может только тот, кто её запланировал, или модератор.
refusal-kicked-out = Вас выгнали из этого сбора, и вернуться в него нельзя.
refusal-too-many-reserves = Очередь тоже заполнена. Откройте другой сбор на панели игры.
refusal-lacks-role = Для этого режима нужна роль { $role }.
refusal-lacks-steam = Для этого режима нужен привязанный аккаунт Steam. Привяжите его в своём профиле на сайте.
refusal-steam-needs-site = Аккаунты Steam привязывают на сайте, а у этого сервера его нет.
refusal-restore-closed = Этот сбор уже восстановлен, или время для этого вышло.
refusal-join-first = Сначала войдите в сбор.
refusal-time-unreadable = Не удалось прочитать время. Попробуйте `сб 19:00`, `завтра 20:00` или `2027-01-09 19:00`.
refusal-time-ambiguous = Это может быть { $one } или { $other }. Выберите подсказку или напишите как `2027-01-09 19:00`, в часовом поясе сервера.
refusal-time-past = Это прочитано как { $read }, а это время уже прошло.
refusal-time-too-far = Это прочитано как { $read }, а это дальше 30 дней.
refusal-not-adjourned = Эта игра не отложена.
refusal-no-seat-to-offer = Замену можно позвать один раз на своё место или на место игрока, который вышел или не сможет прийти. Таких мест нет.
refusal-seat-gone = Это место больше не предлагают.
refusal-result-waits = Для этой игры уже сообщён результат. Подтвердите или оспорьте его в ветке игры.
refusal-vote-closed = Это голосование закончено.
refusal-no-say = У вас нет голоса в этом вопросе.
refusal-needs-an-opponent = Этот результат должен подтвердить соперник того, кто его сообщил.
refusal-already-marked = Выход этого игрока уже отмечен.
refusal-own-quit = Себя отметить нельзя. `/game substitute` передаёт ваше место другому.
refusal-winner-needed = Эта игра отменена, поэтому укажите победителя в `winner`.
refusal-winner-quit = В этом режиме вышедший получает последнее место и не может быть единственным победителем. Сначала укажите другого.
refusal-nothing-to-purge = У этого игрока нет завершённых игр в этом сезоне.
refusal-nobody-called = В этой игре нет ровно одного игрока с именем «{ $name }». Укажите полное имя или номер слота.
## A league's own files

command-league = Импорт и экспорт истории лиги
command-league-import = Добавить прошлые результаты из таблицы, после предпросмотра
command-league-undo = Отменить последний импорт, после предпросмотра
command-league-placeholders = Передать импортированные имена участникам
command-league-export = Скачать все результаты как CSV
option-results = CSV или xlsx, до 8 МБ и 10 000 игр
option-players-file = Файл со столбцами player и player_id, который даёт именам их Discord id
option-columns = Ваши заголовки, например: date=Когда, winner=Чемпион
option-date = День для игр без даты, например 2024-01-31
option-dates = Как читать дату вроде 03/04/2024
option-first-place = Место победителя в файле
option-import-mode = Отнести все игры к этому режиму
option-encoding = Кодировка текста, например windows-1251
option-skip-bad = Импортировать исправные игры и перечислить остальные
import-preview = Импортировать эти игры?
import-stopped = Ничего не импортировано
import-done = Игры импортированы
import-lost = Не удалось получить файл из Discord. Выполните команду ещё раз.
import-can-undo = /league undo отменяет этот импорт.
preview-undo = Отмена последнего импорта
undo-what = Импорт от { $when } будет отменён вместе с его результатами ({ $count }). Игры, сыгранные после него, остаются.
request-undone = Импорт отменён.
refusal-nothing-to-undo = Нет импорта, который можно отменить.
export-whole = Все результаты: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }, по строке на игрока.
export-part = Часть { $part }: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }. **Более ранние игры — в следующей части.**
export-last = Часть { $part }, последняя: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }.
button-next-part = Следующая часть
button-placeholders = Передать имена участникам
placeholders-title = Импортированные имена: { $count } (страница { $page } из { $pages })
placeholders-none = Все импортированные имена уже переданы участникам.
placeholders-how = Стрелка указывает на участника с похожим именем. Для остальных используйте `/moderator merge`.
placeholders-choose = Передать имя участнику…
## The story of a game

recap-title = Как прошла игра { $number }
recap-scrapped = Игра отменена, результата нет.
recap-no-replay = Для этого сейва нет повтора.
recap-film = Карта игры { $number }, ход за ходом
recap-caption = Игра { $number } · { $mode }
recap-turn = Ход { $turn }
recap-scores = Очки на ходу { $turn }
turning-points = Переломные моменты
twist-lead = { $who } выходит в лидеры по очкам
twist-comeback = { $who } выходит в лидеры, отыграв { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    } отставания на ходу { $turn }
twist-capital = { $who } захватывает столицу соперника: { $of }
twist-capital-back = { $who } возвращает свою столицу
twist-out = { $who } выбывает из игры
button-replay = Смотреть повтор
button-as-saved = Как в сейве
places-proposed = Сейв предлагает: { $places }
command-stats-records = Рекорды лиги
option-all-time = За все сезоны, а не только за текущий
records = Рекорды
records-none = Рекордов пока нет. Они появятся с первым результатом.
records-game = игра { $number }
feat-rating = Высший рейтинг
feat-streak = Самая длинная серия за сезон
feat-upset = Главная сенсация
feat-comeback = Самый большой камбэк
feat-fastest = Самая быстрая победа: { $victory }
feat-wins = { $value ->
        [one] { $value } победа
        [few] { $value } победы
       *[other] { $value } побед
    } подряд
feat-gap = с рейтингом ниже на { $value }
feat-behind = после отставания на { $value ->
        [one] { $value } очко
        [few] { $value } очка
       *[other] { $value } очков
    }
feat-turns = { $value ->
        [one] { $value } ход
        [few] { $value } хода
       *[other] { $value } ходов
    }
command-guild-site = Выбрать, кто видит лигу на сайте
option-access = Кто видит игры, профили и таблицы
access-members = Участники сервера
access-signed-in = Все, кто вошёл
access-public = Все желающие
access-chosen-members = Теперь дальше главной страницы сайта, как и в API, проходят только участники этого сервера.
access-chosen-signed-in = Теперь сайт и его API показывают лигу всем, кто войдёт через Discord.
access-chosen-public = Теперь лига открыта: игры, профили, таблицы, рекорды и повторы доступны без входа, и их могут показывать поисковики. Причины, отметки о выходе, Steam id, ссылки на лобби и сейвы текущих игр остаются закрытыми.
