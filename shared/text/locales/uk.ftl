### Ukrainian: a model-written translation of en.ftl. No native speaker has checked it.
### A player's gender is unknown, so nothing that a player did is said in the past singular.
### Names and nations arrive in the nominative and cannot be declined.

## Panel

panel-title = Ігрова панель
panel-intro = Натисніть { $modes }, щоб зібрати гру.
panel-no-games = Ігор ще не було.
panel-player-stats = Статистика гравця
panel-info = Інфо
panel-placed = Ігрова панель зараз з’явиться в цьому каналі.
choose-type = Оберіть тип гри
creating = Створюємо збір…
card-link = Ваш збір тут: { $url }
card-failed = Не вдалося надіслати картку збору. Попросіть модератора виконати `/guild setup`: команда покаже, чого бракує боту.
rematch-open = Збір на реванш уже триває в { $channel }.
info-history = Канал історії ігор: { $channel }
info-gathering = Канал збору ігор: { $channel }
info-notifications = Канал сповіщень: { $channel }
info-role-take = Кликати мене на збори
info-role-drop = Більше не кликати
role-given = Тепер у вас є роль { $role }, і вас кликатимуть на збори.
role-taken = У вас більше немає ролі { $role }.
role-failed = Бот не може змінити цю роль. Попросіть модератора перевірити `/guild config`.
stats-choose = Оберіть гравця

## Gathering

gathering-state = 🚦Збір
gathering-autodelete = Автовидалення { $when }
gathering-empty = У зборі нікого немає.
gathering-invited = Реванш! { $players }, вас запрошено.
gathering-full = { $players }, усі місця зайнято. Натисніть «Готовий».
gathering-cancelled = Збір скасовано.
gathering-started = Гра { $number } починається. Її гілка зараз відкриється.
bans-line = Бани: { $nations }
button-join = Увійти | Вийти
button-kick = Вигнати
button-bans = Бани
button-ready = Готовий
button-draft = Старт із драфтом
button-start = Старт без драфту
button-steam = Посилання Steam
button-notify = Сповістити про збір
steam-added = посилання додано
steam-open = Зайти в лобі
steam-saved = Посилання Steam збережено.
kick-choose = Оберіть, кого вигнати
kick-done = { $player } більше не у зборі.
bans-prompt = Натисніть на націю, щоб забанити її, і ще раз, щоб зняти свій бан. У вас { $left ->
        [one] { $left } бан
        [few] { $left } бани
       *[many] { $left } банів
    } у запасі.
bans-taken = Уже в бані: { $nations }
notify-field = Додайте повідомлення
notification-gathering = Збір
notification-started = Гра { $number } почалася
notification-ended = Збір закрито

## Game

state-in-progress = Триває
state-finished = Завершено
state-closed = Закрито
state-scrapped = Скасовано
game-started = Початок: { $when }
game-no-nation = націю ще не обрано
game-offers = Драфт: { $nations }
game-stake = +{ $points } за перемогу
game-substitute = Замість { $player }
game-former-substitute = Раніше на заміні: { $player }
game-quit = вихід із гри
game-winner = Переможець
game-victory = Тип перемоги
game-turns = Ходи
game-duration = Тривалість
game-hours = { $hours } год { $minutes } хв
game-scrapped-by = Скасовано за рішенням { $player }
game-reason = Причина: { $reason }
game-refreshed = Повідомлення гри { $number } оновлюються.
button-pick = Обрати націю
button-swap = Обмін слотами
button-finish = Завершити гру
button-scrap = Скасувати гру
button-redraft = Редрафт
button-rematch = Реванш
site-game = На сайті
site-results = Результати на сайті
site-profile = Профіль на сайті
site-none = Цей сервер не має сайту.
button-accept = Прийняти
button-decline = Відхилити
pick-prompt = Оберіть націю. Вибір можна змінити, доки гру не завершено.
nation-recorded = Нація { $player }: { $nation }.
assignment-title = Розподіл націй
assignment-hint = Оберіть націю, а потім гравця, який за неї грає.
assignment-choose = { $nation }: хто грає за цю націю?
choose-player = Оберіть гравця
slot-number = Слот { $slot }
swap-choose = Оберіть, з ким помінятися слотами.
swap-choose-two = Оберіть двох гравців, щоб поміняти їх місцями.
swap-choose-any = Оберіть одного гравця, щоб запропонувати обмін, або двох, щоб одразу поміняти їх місцями.
swap-done = Обмін слотами відбувся.
proposal-sent = Пропозицію для { $player } надіслано в гілку гри.
swap-asked = { $to }, { $from } пропонує вам помінятися слотами. Пропозиція спливає { $when }.
swap-accepted = { $from } і { $to } помінялися слотами.
swap-declined = { $to } відмовляється мінятися слотами з { $from }.
substitute-asked = { $to }, зіграєте в цій грі замість { $from }? Пропозиція спливає { $when }.
substitute-accepted = { $to } грає замість { $from }.
substitute-declined = { $to } відмовляється грати замість { $from }.
redraft-counted = Ваш голос за редрафт зараховано. Натисніть ще раз, щоб відкликати його.
redraft-withdrawn = Ваш голос відкликано.
redraft-carried = Голосів достатньо: нації роздано наново.
redraft-announced = { $players }, нації роздано наново. Оберіть свою.
rehost-announced = { $players }, на картці гри нове посилання Steam від { $by }.
finish-form-title = Завершення гри { $number }
scrap-form-title = Підтвердження скасування гри
scrap-form-field = Скасувати гру
scrap-form-hint = Причина (необов’язково)
scrap-done = Гру { $number } скасовано.
finish-announced = 🏁 Гру { $number } завершено. Перемога: { $outcome }. Повідомляє { $player }.
scrap-announced = 🗑️ Гру { $number } скасовано за рішенням { $player }.
ending-contestable = Якщо це не так, натисніть «Оскаржити» на картці гри до { $until }.
quit-marked = { $player }: позначено вихід із гри { $number }. Щоб зняти позначку, повторіть команду.
quit-unmarked = { $player }: позначку про вихід із гри { $number } знято.

## Leaderboard

final-table-empty = У цьому сезоні ніхто не посів місця.
leaderboard-empty = У цьому сезоні ще немає завершених ігор { $mode }.
leaderboard-footer = Оновлюється щогодини
leaderboard-placed = Таблиця лідерів зараз з’явиться в цьому каналі.

## Corrections and seasons
button-contest = Оскаржити
button-confirm = Підтвердити
button-drop = Скасувати
contest-form-title = Оскаржити гру { $number }
contest-form-field = Що не так?
contest-open = ⚖️ { $player } оскаржує: { $reason }
contest-hint = Модератор вирішує долю гри { $number } командою `/moderator result`, `void`, `reopen` або `uphold`.
contest-sent = Модераторів покликано.
uphold-done = Підсумок гри { $number } залишено без змін.
preview-game = Виправити гру { $number }?
preview-merge = Об’єднати цих гравців?
preview-nobody = Нічий рейтинг не зміниться.
preview-rerated = Буде перераховано ще { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[other] { $games } ігор
    }.
list-more = …і ще { $count }
request-working = Рейтинги перераховуються…
request-dropped = Нічого не змінено.
request-corrected = Гру { $number } виправлено, рейтинги оновлено.
request-merged = Об’єднано. Тепер ці ігри має { $member }.
game-ruling = Рішення модератора
game-from-save = Підтверджено за сейвом
ruling-by = Модератор: { $player }, { $when }
ruling-announced = ⚖️ Рішення ухвалює { $player }:
from-save-announced = 💾 { $player } підтверджує те, що показує сейв:
ruling-corrected = Результат: { $was } → { $now }
ruling-voided = Результат анульовано. Було: { $was }
ruling-reopened = Гра знову триває. Результат був: { $was }
ruling-unscrapped = Скасована гра знову триває.
ruling-substituted = Заміна: { $out } → { $newcomer }
ruling-upheld = Скаргу відхилено, підсумок не змінюється.
ruling-merged = Імпортоване ім’я об’єднано з учасником: { $member }.
ruling-turn = хід { $turn }
queue-contests = Відкриті скарги
queue-suspensions = Відсторонення
queue-overdue = Не завершені за 48 годин
queue-until = { $player } до { $until }
queue-more = …та інші
queue-empty = Черга порожня: немає скарг, відсторонень чи прострочених ігор.
season-numbered = Сезон { $number }
season-question-title = Почати новий сезон?
season-question = Завершиться **{ $current }**, буде опубліковано підсумкову таблицю і почнеться **{ $next }**: усі стартують із 1000. Ігри, що тривають, зарахуються в новий сезон. Скасувати це не можна.
season-started = Сезон **{ $name }** розпочато.
season-final = 🏁 Підсумкова таблиця: { $name }
ruling-detached = Сейв ходу { $turn } відкріплено.
preview-void = Анулювати гру { $number }?
preview-reopen = Відновити гру { $number }?
preview-if = Якщо підтвердити:
preview-imported = { $name } (з імпорту)
merge-who = Ігри імпортованого імені { $placeholder } отримує учасник { $member }.
merge-final = **Скасувати це не можна.**

## Statistics
tab-overview = Огляд
tab-nations = Нації
tab-opponents = Суперники
tab-recent = Останні
period-season = Цей сезон
period-30-days = 30 днів
period-all-time = За весь час
stats-none = У цьому режимі за цей період немає завершених ігор.
stats-no-nations = Для цих ігор нації не записано.
stats-games = { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[other] { $games } ігор
    }
stats-wins = { $wins ->
        [one] { $wins } перемога
        [few] { $wins } перемоги
       *[other] { $wins } перемог
    }
stats-rating = Рейтинг **{ $rating }**
stats-rank = Ранг **{ $rank }**
stats-place = Місце **{ $place }** з { $of }
stats-peak = Найвищий рейтинг **{ $rating }**
stats-winning = Серія: { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[other] { $count } перемог
    }
stats-losing = Серія: { $count ->
        [one] { $count } поразка
        [few] { $count } поразки
       *[other] { $count } поразок
    }
stats-quits = Виходів із гри за весь час: { $count }
stats-opponents-hint = Спільні ігри · власні перемоги : суперника
nations-title = Нації
nations-heading = Завершено { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[other] { $games } ігор
    }.
nations-banned = бани { $percent }%
nations-picked = вибір { $percent }%
versus-title = Особисті зустрічі
search-title = Ігри з цими гравцями
search-none = Ігор не знайдено.
search-none-yet = Серед цих ігор таких немає. Натисніть **Старіші**, щоб шукати далі.
search-page = Сторінка { $page }
button-newer = Новіші
button-older = Старіші
gametime-title = Коли починаються ігри
gametime-none = Ще не почалася жодна гра.
gametime-busiest = Найжвавіша година: { $day } { $hour }
gametime-counted = Підраховано { $when }
chart-rating = Рейтинг · { $period }
chart-months = січ лют бер кві тра чер лип сер вер жов лис гру
chart-weekdays = Пн Вт Ср Чт Пт Сб Нд
stats-rivalry = { $games } · перемоги { $wins } : { $losses }
nations-chance = Очікувано перемог за рівних шансів: { $wins }

## Saves
save-accepted = Сейв прийнято
save-not-accepted = Сейв не прийнято
save-sent = { $file } від { $player }, для гри { $number }
save-turn = 💾 Сейв ходу { $turn }
save-unmatched = гравців для зіставлення на сайті: { $count }
save-proposals = замін для підтвердження на сайті: { $count }
save-verified = ✅ Підтверджено сейвом
save-kept = Це хід { $turn }. У гри лишається її теперішній сейв; цей можна обрати на сайті.
save-differs = ⚠️ У ньому немає деяких націй цієї гри.
save-repeat = Це повтор: гра вже має саме цей файл, хід { $turn }.
save-other-game = Це сейв іншої гри: у ньому немає більшості націй цієї.
save-taken = Це сейв партії, яку зіграно як гру { $number }. Якщо ця гра переграє той самий старт, файл може надіслати модератор.
save-not-later = Цю гру закрито із сейвом ходу { $turn }, і вона приймає лише пізніший сейв тієї самої партії. Якщо той сейв хибний, модератор може його відкріпити.
save-unreadable = Не вдалося прочитати цей файл.
save-too-large = Цей файл більший за 15 МБ.
save-lost = Бот не зміг отримати цей файл із Discord. Надішліть його ще раз.
save-too-late = Поки файл надходив, гру скасували або її склад змінився.
save-scrapped = Цю гру скасовано, тож вона не приймає сейвів.
save-no-seat = Надсилати сейв повідомленням можуть лише гравці цієї гри. Для модераторів є «Додати сейв».
save-no-answer = Сайт не відповів. Спробуйте пізніше.
save-no-site = Сейви читає сайт, а в цього сервера його немає.
save-no-file = У цьому повідомленні немає файлу. Оберіть те, де є .Civ5Save.
save-found = Знайдено
save-expected = Очікувалося
found-size = Файл на { $whole },{ $tenth } МБ
found-empty = Порожній файл
found-replay = Запис гри (.Civ5Replay)
found-other-game = Сейв іншої гри серії Civilization
found-archive = Архів
found-not-a-save = Файл, який не є сейвом
found-unknown-version = Сейв невідомого формату
found-no-players = Надто старий чи пошкоджений сейв, у якому не видно гравців
found-cut-off = Обірваний сейв
found-damaged = Пошкоджений сейв
found-bloated = Файл, що розпаковується в набагато більший за будь-яку гру
found-too-slow = Файл, читання якого триває понад 10 с
expected-size = Файл .Civ5Save до 15 МБ
expected-save = Файл .Civ5Save з теки Saves гри Civilization V
expected-unpacked = Сам файл .Civ5Save, розпакований
expected-version = Сейв з поточної версії Civilization V
expected-whole = Цілий сейв, яким його записала гра. Спробуйте інший автосейв.
button-save = Додати сейв
button-take-back = Відкликати
site-attach-save = Додати сейв до гри
save-form-title = Сейв для гри { $number }
save-form-field = Файл .Civ5Save до 15 МБ
detach-done = Сейв ходу { $turn } відкріплено від гри { $number }.
save-taken-back = { $player } відкликає сейв ходу { $turn }.
chart-scores-by-turn = Очки за ходами
save-contradicts = ⚠️ Сейв суперечить записаному результату.
contradiction-winner = У сейві перемагає { $winner }.
contradiction-victory = Тип перемоги у сейві: { $victory }.
contradiction-turns = У сейві гра дійшла до ходу { $turn }.
contradiction-eliminated = У сейві записаного переможця знищено.

## Event log

log-created = 🆕 [Збір] Гру створено
log-joined = ➕ [Збір] Вхід гравця
log-left = ➖ [Збір] Вихід гравця
log-kicked = 👢 [Збір] Гравця вигнано
log-kicked-who = { $by } виганяє { $player }
log-cancelled = 🗑️ [Збір] Гру скасовано
log-notified = 🔔 [Збір] Сповіщення надіслано
log-swapped = 🔁 [Гра { $number }] Обмін слотами
log-swapped-who = { $first } і { $second }, за згодою { $by }
log-scrapped = 🗑️ [Гра { $number }] Гру скасовано
log-quit = 🚪 [Гра { $number }] Позначено вихід
log-unquit = 🚪 [Гра { $number }] Позначку про вихід знято
log-quit-who = { $player }, за рішенням { $by }
log-ruled = ⚖️ [Гра { $number }] Рішення модератора
log-from-save = 💾 [Гра { $number }] Підтверджено за сейвом
log-merged = 🔗 Гравців об’єднано
log-suspended = ⛔ Учасника відсторонено
log-unsuspended = ✅ Відсторонення знято

## Set-up and settings

setup-done = CivBot налаштовано
setup-incomplete = Налаштування CivBot не завершено
locale-prompt = Мова сервера: **{ $language }**. Часовий пояс: **{ $zone }**. Тут їх можна змінити.
settings-title = Налаштування CivBot
settings-placeholder = Оберіть, що налаштувати…
settings-none = не задано
settings-item-channels = Канали
settings-item-roles = Ролі
settings-item-bans = Бани сервера
settings-item-zone = Часовий пояс
settings-item-language = Мова
settings-item-ranks = Ролі за ранги
settings-moderators = Ролі модераторів
settings-admins-only = лише адміністратори
settings-notifications = Кого кликати: { $role }. Для однієї гри — не частіше ніж раз на { $minutes } хв
settings-no-role = нікого
settings-to-mend = Що виправити
settings-channels-prompt = Оберіть канал збору ігор, а потім канал історії ігор.
settings-roles-prompt = Оберіть ролі, що дають права модератора. Адміністратори мають ці права завжди.
settings-bans-prompt = Оберіть до { $limit ->
        [one] { $limit } нації
       *[many] { $limit } націй
    }, які на цьому сервері не дістануться нікому.
settings-ranks-prompt = Оберіть ранг, а потім роль для нього. Щоб більше не видавати роль, очистьте вибір.
settings-rank = Ранг { $stars }, від { $rating }
settings-follow-discord = Як у налаштуваннях Discord
settings-zone-field = Назва IANA, напр. Europe/Kyiv
purpose-gathering = Канал збору ігор
purpose-history = Канал історії ігор
purpose-notifications = Канал сповіщень
purpose-log = Журнал подій
notifications-on = Сповіщення про збори надходитимуть у { $channel }, для однієї гри — не частіше ніж раз на { $minutes } хв.
notifications-off = Сповіщення про збори вимкнено.
log-on = Журнал подій ведеться в { $channel }.
log-off = Журнал подій вимкнено.
suspend-done = { $player } не зможе грати до { $until }.
unsuspend-done = { $player } знову може грати.

## What a moderator has to mend

trouble-lacks = У { $channel } боту бракує дозволів: { $permissions }. Надайте їх у налаштуваннях каналу й виконайте `/guild setup`.
trouble-channel-gone = { $purpose }: канал видалено. Виконайте { $command }, щоб задати його знову.
trouble-panel-gone = Канал з ігровою панеллю видалено. Виконайте `/moderator panel` там, де має бути панель.
trouble-leaderboard-gone = Канал із таблицею лідерів видалено. Виконайте `/leaderboard show` там, де має бути таблиця.
trouble-thread-locked = Гілку { $thread } заблоковано, тож бот не може оновити гру. Розблокуйте її або надайте боту дозвіл «Керувати гілками», а потім виконайте в ній `/game оновити`.
trouble-too-many-threads = На сервері забагато активних гілок, і для нової гри немає місця. Закрийте кілька й виконайте `/game оновити` з номером гри.
trouble-two-factor = Цей сервер вимагає 2FA для модерації, тож бот може створювати канали й видавати ролі, лише якщо його власник увімкнув 2FA.
trouble-filtered = AutoMod або фільтр посилань не пропустив повідомлення бота в { $channel }. Додайте роль бота до винятків і виконайте `/guild setup`.
trouble-cannot-create = { $purpose }: бот не зміг його створити. Надайте боту дозвіл «Керувати каналами» або вкажіть канал у `/guild setup`.
trouble-role = Бот не може видати роль { $role }. Йому потрібен дозвіл «Керувати ролями», а його власна роль має стояти вище. Ролей із правами модерації він не видає ніколи.
permission-view-channel = Переглядати канал
permission-send-messages = Надсилати повідомлення
permission-embed-links = Вбудовувати посилання
permission-attach-files = Прикріплювати файли
permission-read-message-history = Читати історію повідомлень
permission-mention-everyone = Згадувати @everyone, @here та всі ролі
permission-manage-threads = Керувати гілками
permission-create-public-threads = Створювати публічні гілки
permission-send-messages-in-threads = Надсилати повідомлення в гілках

## Refusals

refusal-busy = Бот зайнятий і не встиг підтвердити дію. Погляньте на картку за кілька секунд і, якщо нічого не змінилося, спробуйте ще раз.
refusal-disk-full = На диску бота немає місця, тому дію не збережено. Повідомте того, хто керує ботом, і спробуйте ще раз, коли місце звільнять.
refusal-being-restored = Лігу цього сервера саме відновлюють із резервної копії. Якщо відновлення перервалося, той, хто керує ботом, має ще раз запустити `civbot restore`.
refusal-fault = У бота щось пішло не так. Спробуйте ще раз, а якщо це повториться, скажіть модератору.
refusal-unknown = На жаль, бот не знає цієї кнопки чи команди. Що він уміє, підкаже `/help`.
refusal-not-in-server = CivBot працює лише на сервері. Виконайте команду в одному з його каналів.
refusal-not-set-up = CivBot на цьому сервері не налаштовано. Адміністратор може зробити це командою `/guild setup`.
refusal-not-allowed = У вас немає прав на цю дію.
refusal-not-a-moderator = Ця команда доступна лише модераторам.
refusal-not-an-admin = Це можуть лише адміністратори: потрібен дозвіл «Адміністратор» або «Керувати сервером». Зверніться до одного з них.
refusal-menu-expired = Час дії цього меню минув. Відкрийте його знову.
refusal-too-long = Текст задовгий: щонайбільше { $limit ->
        [one] { $limit } символ
        [few] { $limit } символи
       *[many] { $limit } символів
    }. Скоротіть його і спробуйте ще раз.
refusal-creation-in-progress = Гра вже створюється…
refusal-gathering-gone = Ця гра закінчилася або її видалено. Створіть нову гру.
refusal-full = У цьому зборі немає вільних місць. Дочекайтеся вільного місця або відкрийте інший збір на ігровій панелі.
refusal-not-in-gathering = Цього гравця вже немає у зборі. Хто в ньому зараз, видно на картці.
refusal-nobody-to-kick = Немає кого виганяти. Щоб вийти, натисніть «Увійти | Вийти».
refusal-not-everyone-ready = Гру можна почати, коли гравців достатньо й усі готові. Попросіть тих, хто без ✅, натиснути «Готовий».
refusal-suspended = Вас відсторонено від ігор до { $until }. Причина: { $reason }
refusal-already-banned = Ця нація вже в бані у { $player }.
refusal-banned-on-server = Цю націю забанено на всьому сервері. Використайте свій бан на іншу.
refusal-ban-limit = Не можна забанити більше ніж { $limit ->
        [one] { $limit } націю
        [few] { $limit } нації
       *[many] { $limit } націй
    }
refusal-notifications-off = На цьому сервері немає сповіщень про збори. Модератор може ввімкнути їх командою `/guild notifications configure`.
refusal-notified-recently = Сповістити про цю гру знову можна буде { $when }.
refusal-too-many-gatherings = Ви досягли ліміту власних відкритих зборів: { $limit }. Спершу почніть або скасуйте один із них.
refusal-too-many-notifications = Ви надіслали стільки сповіщень, скільки дозволено одному учаснику. Наступне можна надіслати { $when }.
refusal-game-not-found = Гру з таким номером не знайдено.
refusal-not-in-game = Вас немає в цьому лобі.
refusal-not-in-progress = У поточному стані лобі ця команда недоступна.
refusal-no-such-seat = Такого гравця в цій грі немає. Оберіть когось зі списку.
refusal-nations-missing = Перед завершенням усі гравці мають обрати нації!
refusal-turns-out-of-range = Кількість ходів — це ціле число від { $min } до { $max }.
refusal-unknown-victory = Оберіть тип перемоги зі списку.
refusal-unknown-nation = Оберіть націю зі списку.
refusal-nation-banned = У цій грі цю націю забанено. Оберіть іншу.
refusal-not-offered = Цієї нації немає у вашому драфті. Натисніть «Обрати націю» ще раз.
refusal-redraft-closed = Редрафт можливий один раз, у перші 15 хвилин гри. Натисніть «Обрати націю», щоб узяти одну із запропонованих.
refusal-already-seated = У цього гравця вже є місце в цій грі. Оберіть когось без місця.
refusal-newcomer-suspended = Цього гравця відсторонено від ігор до { $until }. Оберіть когось іншого.
refusal-not-a-person = Оберіть людину, а не бота.
refusal-proposal-closed = Ця пропозиція вже не діє. Попросіть іншого гравця повторити її.
refusal-already-asked = Ця пропозиція вже відкрита в гілці гри. На неї можна відповісти там або повторити її, коли вона завершиться.
refusal-choose-two-players = Оберіть двох різних гравців.
refusal-too-many-server-bans = На сервері можна забанити щонайбільше { $limit ->
        [one] { $limit } націю
        [few] { $limit } нації
       *[many] { $limit } націй
    }. Зніміть один бан, перш ніж додавати інший.
refusal-unknown-time-zone = Такого часового поясу немає. Вкажіть назву IANA, наприклад Europe/Kyiv або UTC.
refusal-cooldown-out-of-range = Пауза має тривати від { $min } до { $max ->
        [one] { $max } хвилини
       *[many] { $max } хвилин
    }.
refusal-days-out-of-range = Відсторонення триває від { $min } до { $max ->
        [one] { $max } дня
       *[many] { $max } днів
    }.
refusal-not-suspended = Цю людину не відсторонено. Відсторонених показує `/moderator queue`.
refusal-own-suspension = Ніхто не може відсторонити себе чи зняти власне відсторонення. Зверніться до адміністратора.
refusal-moderators-suspension = Це модератор. Відсторонити його чи зняти відсторонення може адміністратор: зверніться до нього.
refusal-not-a-text-channel = Виконайте цю команду в текстовому каналі, а не в гілці.
refusal-unsuitable-role = Оберіть будь-яку роль, крім @everyone.
refusal-role-has-two-uses = Роль має одне призначення: модератори, сповіщення або ранг. Ця вже має інше, тож оберіть іншу роль.
refusal-bot-lacks = У цьому каналі боту бракує дозволів: { $permissions }. Надайте їх і повторіть команду.
refusal-not-finished = Ця гра не має результату. Якщо її скасовано, відкрийте її через `/moderator reopen` і завершіть знову.
refusal-not-ended = Ця гра ще триває. Завершіть або скасуйте її на її картці.
refusal-reason-missing = Укажіть причину.
refusal-nothing-changes = Ця гра вже має такий результат. Вкажіть переможця, тип перемоги або ходи, які треба змінити.
refusal-too-many-rulings = Для цієї гри вичерпано ліміт рішень: { $limit }.
refusal-past-season = Змінювати минулий сезон може лише адміністратор. Попросіть його виконати цю команду.
refusal-changed-since-preview = Відколи ви запитали, хтось уже вніс зміни. Нічого не зроблено; виконайте команду ще раз.
refusal-contest-closed = Гру можна оскаржити лише протягом 48 годин після її завершення. Напишіть модератору: він і далі може її виправити.
refusal-already-contested = Ви вже оскаржили цей підсумок. Усе інше напишіть у гілці гри.
refusal-not-contested = Щодо цієї гри немає відкритої скарги. Ігри зі скаргами показує `/moderator queue`.
refusal-no-such-placeholder = Такого імпортованого імені немає серед необ’єднаних. Оберіть одне з підказаних.
refusal-played-together = Обоє є у грі { $number }, тож це не може бути один гравець. Перевірте ім’я та учасника.
refusal-too-many-seasons = Це змінило б більше сезонів за раз, ніж дозволено: { $limit }.
refusal-season-name-missing = Дайте сезону назву.
refusal-season-name-taken = Сезон із такою назвою вже є. Оберіть іншу.
refusal-not-your-card = Гортати цю картку може лише той, хто її відкрив. Виконайте команду, щоб отримати власну.
refusal-still-playing = Спершу вийдіть зі зборів і дочекайтеся завершення своїх ігор.
refusal-game-closed = Цю гру закрито: її сейв і зіставлення остаточні. Модератор може відкріпити сейв.
refusal-no-such-save = У гри немає такого сейву. Можливо, його замінили або відкріпили. Наявні сейви є на її сторінці.
refusal-not-your-save = Відкликати сейв може лише відправник або модератор. Зверніться до когось із них.
refusal-save-in-doubt = У цьому сейві бракує деяких націй гри або він суперечить її результату, тож записати заміну може лише модератор. Відхиліть її або зверніться до нього.
refusal-seat-paired-twice = Двоє гравців із сейву не можуть мати одне місце. Дайте одному з них інше.
refusal-too-many-uploads = Забагато завантажень. Спробуйте трохи пізніше.

## Help

help-title = Як грати з CivBot
help-playing =
    1. **Збір.** Натисніть { $modes } на ігровій панелі чи **Увійти | Вийти** на картці збору.
    2. **Готовність.** За бажання забаньте нації, а потім натисніть **Готовий**.
    3. **Старт.** Коли всі готові, почніть гру з драфтом або без. Вона отримає номер і гілку.
    4. **Нації** обирають у гілці.
    5. **Результат** запишіть кнопкою **Завершити гру** або командою `/game завершити`. `/mode list` покаже, які режими рейтингові.
    6. **Сейв**, якщо сервер має сайт: надішліть його в гілку або скористайтеся **Додати сейв**, `/game save` чи **Застосунки → Додати сейв до гри** на повідомленні.

    `/game substitute` передає ваше місце комусь іншому. `/game оновити` відновлює повідомлення гри. `/stats`, `/gametime` і `/search` показують статистику. `/game plan` планує гру, `/game adjourn` відкладає її, а `/game quit` позначає вихід гравця. `/leaderboard top` показує ваше місце.
help-moderating-title = Для модераторів
help-moderating =
    `/guild setup`, `/guild config` — канали й налаштування
    `/guild notifications` — сповіщення про збори
    `/guild log_channel` — журнал подій
    `/moderator panel` — перенести ігрову панель
    `/leaderboard show` — розмістити таблицю лідерів
    `/moderator suspend`, `/moderator unsuspend` — відсторонення
    `/moderator record`, `warn`, `purge` — історія учасника
    `/moderator quit`, `/game nation` — позначити вихід, записати націю
    `/moderator result`, `void`, `reopen`, `uphold` — виправлення
    `/moderator detach` — відкріпити сейв гри
    `/moderator queue`, `merge` — черга; імпортовані імена
    `/season start` — новий сезон
    `/league import`, `export` — минулі результати
    `/mode add`, `edit`, `remove` — режими та їхні правила
    `/nation`, `/leaderboard rules` — нації типу гри; хто є в таблицях

## Commands

command-help = Як грати з CivBot
command-game = Дії з грою, що вже почалася
command-game-finish = Записати результат гри
command-game-refresh = Оновити повідомлення гри й повернути видалені
command-game-substitute = Запропонувати місце у грі комусь іншому
command-game-nation = Записати націю гравця (для модераторів)
command-guild = Налаштувати CivBot для цього сервера
command-guild-setup = Створити або обрати канали й розмістити ігрову панель
command-guild-config = Переглянути й змінити налаштування
command-guild-notifications = Сповіщення про збори
command-guild-notifications-configure = Обрати, куди надсилати сповіщення про збори
command-guild-notifications-disable = Вимкнути сповіщення про збори
command-guild-log-channel = Обрати канал журналу подій або вимкнути журнал
command-moderator = Інструменти модераторів
command-moderator-panel = Розмістити ігрову панель у цьому каналі
command-moderator-suspend = Тимчасово відсторонити учасника від зборів
command-moderator-unsuspend = Зняти відсторонення
command-moderator-quit = Позначити вихід гравця з гри або зняти позначку
command-leaderboard = Найкращі гравці сезону
command-leaderboard-show = Розмістити таблицю лідерів у цьому каналі
option-winner = Чия перемога
option-victory = Тип перемоги
option-turns = Скільки ходів тривала гра
option-number = Номер гри; у її гілці можна не вказувати
option-game = Номер гри
option-seat = Хтось із гравців цієї гри
option-out = Хто виходить із гри
option-in = Хто заходить на заміну
option-nation = Нація
option-gathering = Канал для карток збору
option-history = Канал для гілок ігор
option-notification-channel = Канал для сповіщень
option-role = Роль, яку кликати
option-cooldown = Пауза між сповіщеннями однієї гри, у хвилинах; типово 15
option-log-channel = Канал для журналу; не вказуйте, щоб вимкнути журнал
option-member = Кого це стосується
option-days = На скільки днів
option-reason = Причина; її покажуть учаснику
option-title = Власний заголовок
command-moderator-result = Виправити результат гри й перерахувати рейтинги
command-moderator-void = Анулювати результат гри й перерахувати рейтинги
command-moderator-reopen = Повернути скасовану чи завершену гру в процес
command-moderator-uphold = Відхилити скаргу й залишити підсумок гри
command-moderator-merge = Передати учаснику ігри імпортованого імені
command-moderator-queue = Показати скарги, відсторонення й прострочені ігри
command-game-save = Додати до гри сейв
command-moderator-detach = Відкріпити сейв гри, навіть закритої
option-save = Файл .Civ5Save до 15 МБ
command-season = Сезони
command-season-start = Завершити поточний сезон і почати новий
command-stats = Статистика
command-stats-show = Показати статистику гравця
command-stats-nations = Показати статистику націй
command-stats-versus = Показати спільні ігри двох гравців
command-gametime = Показати, коли починаються ігри, за днями й годинами
command-search = Пошук
command-search-games = Знайти ігри, у яких є всі ці гравці
option-ruling = Причина; її побачать гравці
option-placeholder = Імпортоване ім’я
option-heir = Учасник, якому належить це ім’я
option-season = Назва нового сезону
option-stats-player = Гравець; якщо не вказано, то ви
option-player = Гравець
option-mode = Режим; якщо не вказано, то перший рейтинговий
option-type = Тип гри; якщо не вказано, то всі
option-period = Період; якщо не вказано, то цей сезон
option-force-update = Перерахувати ігри зараз

## Victories

victory-domination = Воєнна
victory-science = Наукова
victory-culture = Культурна
victory-diplomacy = Дипломатична
victory-time = За часом
victory-concession = Суперники здалися

## Modes, teams and places

modes-title = Режими
modes-hint = Адмін додає режим командою `/mode add`. Обовʼязкове лише `name`, наприклад `/mode add name:3v3 teams:2 min_players:6`. `/mode edit` змінює будь-яке правило.
mode-players = Гравців: { $players }
mode-draft = Банів на гравця: { $bans } · націй на вибір у драфті: { $offers }
mode-types = { $types } · останній хід: { $turns }
result-kind-winner = Результат називає переможця.
result-kind-places = Результат визначає всі місця.
rating-system-stakes = Рейтинг Stakes: переможець забирає очки в решти.
rating-system-skill = Рейтинг Skill: що несподіваніший результат, то більше він важить.
mode-unrated = Без рейтингу.
mode-rated = Рейтинг: { $system }.
mode-saved = **{ $mode }** є на ігровій панелі з цими правилами. Розпочаті збори та ігри зберігають свої.
mode-removed = **{ $mode }** прибрано з ігрової панелі. Ігри й таблиця лишаються, а `/mode add` із цією назвою поверне режим.
preview-mode = Перерахувати цей сезон режиму { $mode }?
list-or = { $most } або { $last }
team = Команда { $number }
team-choose = Оберіть команду
team-any = Будь-яка команда
team-hint = На старті команди буде доповнено якомога рівніше.
game-chance = шанс перемоги { $percent }%
game-place = Місце { $place }
places-prompt = Чиє місце { $place }? Якщо його ділять, оберіть кількох. До останнього місця нічого не буде записано.
button-rest-share = Решта ділять наступне місце
ruling-quit = { $player }: позначено вихід, у рейтингу це останнє місце.
ruling-unquit = { $player }: позначку про вихід знято.
rating-provisional = ? позначає орієнтовний рейтинг: менше ніж { $games } ігор.
settings-rank-ladder = Таблиця, за якою видають ролі рангів
settings-translate = Перекласти незмінні написи
settings-untranslate = Повернути незмінні написи
command-mode = Формати ігор на цьому сервері
command-mode-add = Додати режим на ігрову панель
command-mode-edit = Змінити правила режиму
command-mode-remove = Прибрати режим з ігрової панелі; ігри лишаться
command-mode-list = Показати правила кожного режиму
command-leaderboard-top = Показати поточну таблицю з вашого місця
option-which-mode = Режим
option-mode-name = Напис на його кнопці
option-min-players = Найменше гравців; у новому режимі 3
option-max-players = Найбільше гравців; у новому режимі 6
option-teams = Скільки рівних команд; 0 — без команд
option-bans = Банів на гравця; у новому режимі 2
option-offers = Націй на вибір у драфті; у новому режимі 3
option-types = Типи гри з-поміж: Vanilla, Patch, KEK, LEK
option-max-turns = Останній хід; у новому режимі 330
option-result = Що питати наприкінці: переможця чи всі місця
option-rating = Як рахувати рейтинг; у новому режимі Skill
option-note = Для карток: мапа, таймер, посилання на правила; - щоб прибрати
option-places = Імена або слоти за порядком; = означає нічию: Оля > Тарас = Ірина
refusal-unknown-mode = На цьому сервері немає такого режиму. `/mode list` покаже наявні.
refusal-plain-name = Назва має починатися з літери або цифри. Крім них, у ній можуть бути пробіли та - + & ' / ( ).
refusal-mode-name-taken = Цю назву має інший режим, можливо вилучений. Оберіть іншу.
refusal-too-many-modes = Найбільша кількість режимів — { $limit }. Спершу приберіть один.
refusal-last-mode = Серверу потрібен хоча б один режим. Спершу додайте інший.
refusal-no-ladder = Цей режим без рейтингу, тож таблиці лідерів у нього немає. Адмін може задати `rating` командою `/mode edit`.
refusal-option-out-of-range = `{ $option }` має бути від { $min } до { $max }.
refusal-min-above-max = `min_players` ({ $min }) не може перевищувати `max_players` ({ $max }).
refusal-uneven-teams = `max_players` ({ $players }) не ділиться порівну на `teams` ({ $teams }). Змініть одне з двох.
refusal-unknown-game-type = Перелічіть через кому типи з-поміж Vanilla, Patch, KEK і LEK.
refusal-stakes-need-one-winner = Для Stakes потрібні `result: Winner` і гра без команд: у режимі та в його іграх цього сезону. Оберіть `rating: Skill`.
refusal-too-few-nations = Для { $mode } потрібно націй: { $needed }, а в { $kind } їх { $has }. Гравці ({ $players }) × (бани ({ $bans }) + на вибір ({ $offers })) + бани сервера ({ $server }). Зменште щось із цього.
refusal-short-draft = Для драфту потрібно націй: { $needed }, а після банів лишилося { $left }. Зніміть бан або почніть без драфту.
refusal-team-full = У цій команді немає місць. Оберіть іншу.
refusal-teams-not-ready = Із цих гравців не виходять рівні команди. Зачекайте на інших або змініть вибір команд.
refusal-places-unclear = Вкажіть одного переможця, далі решту за порядком, кожного один раз; `=` означає нічию: `Оля > Тарас = Ірина`.
refusal-nation-id = Вкажіть `id` нації так, як у сейві, наприклад `CIVILIZATION_AKKAD`. Його показує `civbot inspect --json`.
refusal-nation-name-taken = Цю назву має нація з іншим id. Не вказуйте `id`, щоб додати її, або оберіть іншу назву.
refusal-too-many-nations = Ліміт власних націй сервера: { $limit }.
nation-added = **{ $nation }** є в { $kind } з наступного збору. Націй у { $kind }: { $all }.
nation-retired = **{ $nation }** вилучено з { $kind } з наступного збору. Зіграні ігри залишаються, а `/nation add` поверне націю. Націй у { $kind }: { $all }.
command-nation = Нації типу гри
command-nation-add = Додати націю до типу гри або повернути її
command-nation-retire = Вилучити націю з нових ігор цього типу
option-nation-type = Тип гри
option-nation-name = Як її називають гравці
option-nation-id = Її id у сейві, наприклад CIVILIZATION_AKKAD; потрібен для нової
command-leaderboard-rules = Обрати, кого не показувати в таблицях
option-min-games = Скільки ігор потрібно гравцеві за сезон; 0 — без обмеження
option-idle-days = Через скільки днів без ігор приховувати гравця; 0 — без обмеження
board-games = Ігор, потрібних для місця: { $games }.
board-idle = Днів без ігор, після яких гравця приховано: { $days }. Рейтинг зберігається.
board-open = У таблицях є всі, хто зіграв рейтингову гру, крім відсторонених.

## Plans, reserves, pauses, votes and records

button-wait = Чекати на місце
button-move = Перенести
button-restore = Відновити
gathering-reserves = Резерв: { $players }
reserve-waiting = Ваш номер у черзі: { $number }. Вас покличуть, щойно з’явиться місце. «Увійти | Вийти» прибере вас із черги.
reserve-seated = Місце звільнилося, і воно ваше. Натисніть «Готовий» на картці.
notice-promoted = { $players }, місце ваше. Натисніть «Готовий».
notice-replaced = { $players }, ви займаєте місце { $late }: час на готовність вийшов. Натисніть «Готовий».
notice-soon = { $players }, вашу гру заплановано на { $when }. Натисніть «Готовий», коли будете на місці.
notice-now = { $players }, час грати. Натисніть «Готовий», якщо ще не натиснули.
notice-moved = { $players }, вашу гру перенесено на { $when }.
notice-cancelled = { $players }, ваш збір { $kind } скасовано за рішенням { $player }. Будь-хто з вас може його відновити; ця можливість зникне { $when }.
log-restored = Збір відновлено
plan-weekly = щотижня
time-past = (уже минуло)
time-too-far = (далі ніж за 30 днів)
move-form-title = Перенести гру
move-form-field = Коли, за часовим поясом сервера?
move-form-hint = сб 19:00
mode-needs = Гравцеві потрібно: { $needs }
mode-steam = прив’язаний Steam
mode-host = Виганяє і скасовує лише хост.
mode-ready = Час на готовність: { $minutes } хв.
mode-confirm-opponent = Результат підтверджує суперник.
mode-confirm-majority = Результат підтверджує більшість.
mode-scrap-two-thirds = Гру скасовують дві третини.
mode-scrap-everyone = Гру скасовують лише всі разом.
mode-rerated = Нові правила **{ $mode }** діють, а його ігри цього сезону переоцінено.
state-adjourned = Відкладено
state-result-waits = Чекає підтвердження
adjourned-until = Гра продовжиться { $when }.
adjourned-open = Час не призначено. `/game adjourn` призначає його, а `/game resume` продовжує гру.
adjourned-save = Останній сейв: { $link }
adjourn-done = Гру { $number } відкладено.
resume-done = Гра { $number } триває далі.
news-adjourned = ⏸️ Гру відкладено за рішенням { $player }.
news-now = Час продовжувати. Коли почнете, введіть `/game resume`.
news-resumed = ⚔️ Гру продовжено за рішенням { $player }.
news-seat-taken = { $newcomer } займає місце { $out }.
news-stands = 🏁 Результат зараховано: { $outcome }.
news-quit = Інші гравці позначили вихід із гри: { $player }. Вони можуть запропонувати це місце заміні, а { $player } може оскаржити позначку.
button-coming = Я буду
button-absent = Не зможу
button-call = Покликати заміну
button-take-seat = Зайняти місце
coming-noted = Записано: ви будете.
absent-noted = Записано: ви не зможете. Ви або інші гравці можете покликати заміну.
call-choose = На чиє місце потрібна заміна?
call-sent = Заклик надіслано. Місце займе той, хто відгукнеться першим.
call-title = Грі { $number } потрібна заміна
call-instead = Замість { $player }
seat-taken = Ви маєте місце в грі { $number }. { $thread }
finish-waits = Результат записано. Рейтинг зміниться, коли інші погодяться або мине 24 години.
finish-placed = 🏁 Гру { $number } завершено: { $outcome }. Повідомляє { $player }.
ballot-result = { $player } повідомляє результат: 🏆 { $outcome }.
ballot-stands-at = Якщо його не оскаржать, він набуде чинності { $until }.
ballot-contested = Його оскаржено. Він набуде чинності, лише якщо його підтвердить модератор або більшість тих, хто програв.
ballot-scrap = { $player } пропонує скасувати гру. Голосування завершиться { $when }.
ballot-quit = { $player } повідомляє про вихід із гри: { $quitter }. Голосування завершиться { $when }.
ballot-count = Голоси: { $ayes }/{ $needed }
button-confirm-result = Підтвердити результат
button-vote-scrap = Голосувати за скасування
button-vote-quit = Позначити вихід
vote-counted = Ваш голос враховано: { $ayes }/{ $needed }.
vote-carried = Питання вирішено.
lapsed-scrap = Голосування за скасування не пройшло: { $ayes }/{ $needed }. Гра триває.
lapsed-quit = Голосування про вихід { $player } не пройшло: { $ayes }/{ $needed }.
game-quit-last = вихід із гри, останнє місце в рейтингу
contest-quit = ⚖️ { $player } повідомляє про вихід із гри: { $quitter }.
contest-quit-hint = Модератор ставить або знімає позначку в грі { $number } командою `/moderator quit`, або залишає все як є командою `/moderator uphold`.
ruling-finished = Скасована гра отримує результат: { $now }
quit-days = Днів відсторонення за вихід із гри протягом 90 днів: { $first } за перший, { $second } за другий, { $later } за наступні.
warned = ⚠️ { $player }, вам попередження від { $by }.
warn-done = { $player } отримує попередження в цьому каналі; його записано в історію.
log-warned = Попередження
record-title = Історія: { $player }
record-empty = Записів немає.
record-quits = Усього виходів із гри: { $quits }
record-suspended = Відсторонення до { $until }
record-unsuspended = Відсторонення знято
record-warned = Попередження
record-quit = Вихід із гри { $number }
record-contested = Оскарження гри { $number }
record-overturned = Повідомлений результат гри { $number } скасовано
record-by = за рішенням { $player }
record-by-vote = за рішенням інших гравців
preview-purge = Анулювати всі ігри гравця в цьому сезоні?
purge-what = Ігри { $player }, усього { $count }: { $games }
request-purged = Ігри { $player } у цьому сезоні анульовано.
log-purged = Ігри сезону анульовано
queue-odd = Виглядає підозріло
queue-hasty = Рейтингова гра **{ $number }** тривала { $minutes } хв
queue-steam = Один акаунт Steam: { $players }
queue-quit = вихід із гри: { $player }
board-nobody = Ще ніхто не має місця.
command-game-plan = Відкрити збір на час у межах 30 днів
command-game-adjourn = Відкласти гру до іншого вечора
command-game-resume = Продовжити відкладену гру
command-game-quit = Запропонувати позначити вихід гравця з гри
command-guild-quits = Задати дні відсторонення за вихід із гри
command-moderator-warn = Попередити учасника в цьому каналі
command-moderator-record = Показати відсторонення, попередження, виходи та скарги учасника
command-moderator-purge = Анулювати всі ігри гравця в цьому сезоні
option-when = За часовим поясом сервера, наприклад: завтра 20:00
option-plan-title = Заголовок для картки
option-weekly = Чи повторювати щотижня
option-first-quit = Днів за перший вихід; 0 — без відсторонення
option-second-quit = Днів за другий вихід протягом 90 днів
option-later-quit = Днів за кожен наступний вихід протягом 90 днів
option-control = Хто виганяє зі збору і скасовує його
option-ready-minutes = Хвилин на готовність, доки місце не займе резерв; 0 — без таймера
option-needed-role = Роль, потрібна гравцеві; @everyone — жодної
option-needs-steam = Чи потрібен гравцеві прив’язаний акаунт Steam
option-confirm = Хто має погодитися з результатом
option-scrap = Хто має погодитися на скасування гри
refusal-type-not-played = У цьому режимі немає такого типу гри. Його типи показує `/mode list`.
refusal-not-the-host = У цьому режимі це може лише хост, позначений 👑, або модератор.
refusal-not-the-planner = Перенести чи скасувати цю гру може лише той, хто її запланував, або модератор.
refusal-kicked-out = Вас вигнали з цього збору, і повернутися до нього не можна.
refusal-too-many-reserves = Черга теж заповнена. Відкрийте інший збір на панелі гри.
refusal-lacks-role = Для цього режиму потрібна роль { $role }.
refusal-lacks-steam = Для цього режиму потрібен прив’язаний акаунт Steam. Прив’яжіть його у своєму профілі на сайті.
refusal-steam-needs-site = Акаунти Steam прив’язують на сайті, а цей сервер його не має.
refusal-restore-closed = Цей збір уже відновлено, або час для цього минув.
refusal-join-first = Спершу увійдіть у збір.
refusal-time-unreadable = Не вдалося прочитати час. Спробуйте `сб 19:00`, `завтра 20:00` або `2027-01-09 19:00`.
refusal-time-ambiguous = Це може бути { $one } або { $other }. Оберіть підказку або напишіть як `2027-01-09 19:00`, у часовому поясі сервера.
refusal-time-past = Це прочитано як { $read }, а цей час уже минув.
refusal-time-too-far = Це прочитано як { $read }, а це далі ніж за 30 днів.
refusal-not-adjourned = Цю гру не відкладено.
refusal-no-seat-to-offer = Заміну можна покликати один раз на своє місце або на місце гравця, який вийшов чи не зможе прийти. Таких місць немає.
refusal-seat-gone = Це місце більше не пропонують.
refusal-result-waits = Для цієї гри вже повідомлено результат. Підтвердьте або оскаржте його в гілці гри.
refusal-vote-closed = Це голосування завершено.
refusal-no-say = Ви не маєте голосу в цьому питанні.
refusal-needs-an-opponent = Цей результат має підтвердити суперник того, хто його повідомив.
refusal-already-marked = Вихід цього гравця вже позначено.
refusal-own-quit = Себе позначити не можна. `/game substitute` передає ваше місце іншому.
refusal-winner-needed = Цю гру скасовано, тому вкажіть переможця в `winner`.
refusal-winner-quit = У цьому режимі той, хто вийшов, отримує останнє місце, тож не може бути єдиним переможцем. Спершу вкажіть іншого.
refusal-nothing-to-purge = У цього гравця немає завершених ігор у цьому сезоні.
refusal-nobody-called = У цій грі немає рівно одного гравця з іменем «{ $name }». Вкажіть повне ім’я або номер слота.
## A league's own files

command-league = Імпорт та експорт історії ліги
command-league-import = Додати минулі результати з таблиці, після попереднього перегляду
command-league-undo = Скасувати останній імпорт, після попереднього перегляду
command-league-placeholders = Передати імпортовані імена учасникам
command-league-export = Завантажити всі результати як CSV
option-results = CSV або xlsx, до 8 МБ і 10 000 ігор
option-players-file = Файл зі стовпцями player і player_id, що дає іменам їхні Discord id
option-columns = Ваші заголовки, наприклад: date=Коли, winner=Чемпіон
option-date = День для ігор без дати, наприклад 2024-01-31
option-dates = Як читати дату на зразок 03/04/2024
option-first-place = Місце переможця у файлі
option-import-mode = Віднести всі ігри до цього режиму
option-encoding = Кодування тексту, наприклад windows-1251
option-skip-bad = Імпортувати справні ігри й перелічити решту
import-preview = Імпортувати ці ігри?
import-stopped = Нічого не імпортовано
import-done = Ігри імпортовано
import-lost = Не вдалося отримати файл із Discord. Виконайте команду ще раз.
import-can-undo = /league undo скасовує цей імпорт.
preview-undo = Скасування останнього імпорту
undo-what = Імпорт від { $when } буде скасовано разом із його результатами ({ $count }). Ігри, зіграні після нього, лишаються.
request-undone = Імпорт скасовано.
refusal-nothing-to-undo = Немає імпорту, який можна скасувати.
export-whole = Усі результати: { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }, по рядку на гравця.
export-part = Частина { $part }: { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }. **Давніші ігри — у наступній частині.**
export-last = Частина { $part }, остання: { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }.
button-next-part = Наступна частина
button-placeholders = Передати імена учасникам
placeholders-title = Імпортовані імена: { $count } (сторінка { $page } з { $pages })
placeholders-none = Усі імпортовані імена вже передано учасникам.
placeholders-how = Стрілка вказує на учасника зі схожим ім’ям. Для інших скористайтеся `/moderator merge`.
placeholders-choose = Передати ім’я учасникові…
## The story of a game

recap-title = Як минула гра { $number }
recap-scrapped = Гру скасовано, результату немає.
recap-no-replay = Для цього сейву немає повтору.
recap-film = Мапа гри { $number }, хід за ходом
recap-caption = Гра { $number } · { $mode }
recap-turn = Хід { $turn }
recap-scores = Очки на ході { $turn }
turning-points = Переломні моменти
twist-lead = { $who } виходить у лідери за очками
twist-comeback = { $who } виходить у лідери, відігравши { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[other] { $points } очок
    } відставання на ході { $turn }
twist-capital = { $who } захоплює столицю суперника: { $of }
twist-capital-back = { $who } повертає свою столицю
twist-out = { $who } вибуває з гри
button-replay = Переглянути повтор
button-as-saved = Як у сейві
places-proposed = Сейв пропонує: { $places }
command-stats-records = Рекорди ліги
option-all-time = За всі сезони, а не лише за поточний
records = Рекорди
records-none = Рекордів ще немає. Вони з’являться з першим результатом.
records-game = гра { $number }
feat-rating = Найвищий рейтинг
feat-streak = Найдовша серія за сезон
feat-upset = Найбільша сенсація
feat-comeback = Найбільший камбек
feat-fastest = Найшвидша перемога: { $victory }
feat-wins = { $value ->
        [one] { $value } перемога
        [few] { $value } перемоги
       *[other] { $value } перемог
    } поспіль
feat-gap = з рейтингом, нижчим на { $value }
feat-behind = після відставання на { $value ->
        [one] { $value } очко
        [few] { $value } очки
       *[other] { $value } очок
    }
feat-turns = { $value ->
        [one] { $value } хід
        [few] { $value } ходи
       *[other] { $value } ходів
    }
command-guild-site = Вибрати, хто бачить лігу на сайті
option-access = Хто бачить ігри, профілі й таблиці
access-members = Учасники сервера
access-signed-in = Усі, хто ввійшов
access-public = Усі охочі
access-chosen-members = Тепер далі головної сторінки сайту, як і в API, проходять лише учасники цього сервера.
access-chosen-signed-in = Тепер сайт і його API показують лігу всім, хто ввійде через Discord.
access-chosen-public = Тепер ліга відкрита: ігри, профілі, таблиці, рекорди й повтори доступні без входу, і їх можуть показувати пошуковики. Причини, позначки виходу, Steam id, посилання на лобі та сейви поточних ігор лишаються закритими.
