## Rows and lists

row = рядок { $row }
row-of = рядок { $row } у { $sheet }
at-row = { $row }: { $cause }
and-other-rows = { $first } (рядків: { $count }; також { $rows })
and-more = { $shown } і ще { $more }
more-lines = … і ще { $count }: усі є в { -all }.
in-file = у файлі { $file } { $note }
note = Примітка: { $note }.
none = немає

## The file

cannot-read = не вдалося прочитати { $file }: { $cause }
file-empty = він порожній
file-old-workbook = це стара або захищена паролем книга: збережіть її як звичайний xlsx або CSV
file-damaged = він пошкоджений або не є книгою xlsx: збережіть його знову як xlsx або CSV
file-too-large = файл більший за { $megabytes } МБ: розділіть його та імпортуйте частинами
file-too-many-rows = у ньому понад { $most } рядків із гравцями: розділіть його та імпортуйте частинами
file-zero-bytes = у ньому є нульові байти: якщо це UTF-16, додайте { -wide }
file-not-valid = рядок { $line } не є текстом у { $encoding }: збережіть файл знову або додайте { -encoding }
row-too-long = рядок { $row } довший за 1 МБ: перевірте кінці рядків і чи закрито лапки
row-too-wide = у рядку { $row } понад { $most } клітинок
workbook-too-large = розпакований, він більший за { $megabytes } МБ: скопіюйте результати в нову книгу або збережіть як CSV
workbook-part-too-large = його частина { $part } більша за { $megabytes } МБ: скопіюйте результати в нову книгу або збережіть як CSV
workbook-styles = у ньому забагато стилів клітинок: скопіюйте результати в нову книгу або збережіть як CSV
workbook-long-text = у його частині { $part } є текст понад 1 МБ: скопіюйте результати в нову книгу або збережіть як CSV
workbook-cells = у ньому понад { $most } клітинок: розділіть його
workbook-text = у його клітинках понад { $megabytes } МБ тексту: розділіть його
no-rows = у { $file } немає рядків під заголовком
too-many-games = у { $file } понад { $most } ігор: розділіть його та імпортуйте частинами
too-many-names = у { $file } понад { $most } гравців: перевірте стовпець player
too-many-seasons = ігри належать до понад { $most } сезонів: перевірте стовпець season або розділіть файл
history-too-long = на цьому сервері понад { $most } ігор, тож для імпорту потрібна команда civbot import
encoding-unknown = { $name } не є кодуванням: вкажіть, наприклад, utf-8, utf-16le або windows-1251
read-in = текст не в Юнікоді, його прочитано як { $encoding }
read-in-as = текст не в Юнікоді, його прочитано як { $encoding }, наприклад { $names }: якщо це неправильно, додайте { -encoding }
sheet-not-read = на аркуші { $sheet } немає заголовка, його не прочитано
hidden-sheet-read = прихований аркуш { $sheet } має заголовок, його теж прочитано
one-part = це лише частина експорту, решта ігор у наступних

## The header

no-header = угорі немає рядка з назвами стовпців, як-от game, date, player і winner: додайте його або вкажіть свої назви через { -column }player=НАЗВА
no-header-of-players = угорі немає рядка з назвами стовпців player і player_id: додайте його
header-lacks = у заголовку (рядок { $row }) { $cause }
lacks-column = немає { $column }: вкажіть цей стовпець через { -column }{ $column }=НАЗВА
lacks-of-players = немає { $column }: додайте або перейменуйте стовпці
lacks-result = немає winner чи place: вкажіть цей стовпець через { -column }winner=НАЗВА або { -column }place=НАЗВА
lacks-date = немає date: вкажіть цей стовпець через { -column }date=НАЗВА або дайте всім іграм один день через { -date }
lacks-chosen = немає стовпця { $name }
header-repeats = у рядку { $row } кілька стовпців для { $column }, { $names }: виберіть через { -column }{ $column }=НАЗВА або видаліть зайві
column-unclear = { $choice } не називає стовпця: пишіть як date=Played, де спершу стоїть game, date, player, winner, place, team, nation, others чи інша наша назва
read-as = { $name } як { $column }
columns-read = Стовпці: { $read }.
columns-read-but = Стовпці: { $read }. Не прочитано: { $others }.

## Cells

quote-not-closed = лапки не закрито, і вони поглинають рядки нижче
too-many-cells = клітинок більше, ніж у заголовку: візьміть у лапки текст зі знаком { $separator }
empty-cell = клітинка { $column } порожня
bad-cell = значення { $cell } у { $column } { $cause }
bad-nickname = ім’я { $name } { $cause }
too-long = задовге: найбільше символів — { $most }
control-character = містить керівний символ
formula-error = є помилкою формули
name-of-nobody = нікого не називає: впишіть гравця або - для порожнього місця
name-lost-letters = втратило літери під час збереження: збережіть файл як CSV UTF-8 або xlsx
empty-seat-used = порожнє місце має id або перемогу: впишіть ім’я в player
neither-yes-nor-no = { $cell } у { $column } не означає ні «так», ні «ні»
type-unknown = { $cell } не є типом гри: вкажіть один із { $types } або пропустіть стовпець через { -column }type=
no-such-mode = режиму { $cell } немає: вкажіть один із { $modes } або додайте його через /mode add
mode-unknown = { $cause }; { -column }mode= пропускає цей стовпець
turns-unreadable = { $cell } не є кількістю ходів від 1 до { $most }
place-unreadable = { $cell } у place не є числом
place-zero = тут місце 0, а інші ігри рахують від 1: додайте { -first-one }, якщо 0 означає «без місця», або { -first-zero }, якщо це переможець
places-from-zero = місця рахуються від 0, тож 0 — це переможець: якщо перемагає 1, додайте { -first-one }
others-are-a-number = { $cell } — це число, а не інші гравці: вкажіть їхній стовпець через { -column }others=НАЗВА
placed-stranger = { $name } має місце, але не є серед гравців
nations-unknown = ці нації невідомі, тож їх не записано: { $words }
victories-unknown = ці типи перемоги невідомі, тож їх не записано: { $words }

## Dates

bad-date = дата { $date } { $cause }
date-number = є просто числом: задайте стовпцю формат дати й збережіть знову
date-unreadable = не читається: пишіть як 2024-01-31 або 31.01.2024
date-too-old = передує виходу Civilization V
date-time = має незрозумілий час: пишіть як 21:30
date-future = ще не настала
date-swapped = могла втратити порядок дня й місяця в табличному редакторі, який лишив { $row } текстом: перевірте її, і якщо вона правильна, додайте { -day-first } або { -month-first } для того тексту
date-mixed = неоднозначна, бо { $day } починається з дня, а { $month } — з місяця: пишіть усі дати однаково
date-both-ways = читається і як { $one }, і як { $other }: додайте { -day-first } або { -month-first }
date-against-order = не відповідає порядку, заданому в { -dates }
game-undated = гра не має дати: впишіть її або дайте всім таким іграм один день через { -date }

## Ids

bad-id = ідентифікатор { $id } { $cause }
id-zeros = закінчується нулями, ніби його округлено: скопіюйте його знову в текстову клітинку або, якщо він правильний, напишіть <@{ $digits }>
id-rounded = округлено табличним редактором: зробіть стовпець текстовим і скопіюйте його знову
id-not-discords = не належить користувачеві Discord: у тих від 17 до 20 цифр
id-differs = { $name } тут має id { $id }, а { $row } дає { $other }
id-one-of-two = { $name } має два різні id ({ $one } і { $other }): впишіть потрібний
id-another = { $name } має інший id ({ $row })
ids-own = ідентифікатори належать лізі, а не Discord
ids-own-and = ідентифікатори належать лізі, а не Discord, і за ними { $found }; { -column }player_id= лишає тільки імена
ids-not-read = ідентифікатори не з Discord і не відповідають іменам, тож їх не прочитано
id-renamed = { $name } — це { $first }
id-namesake = ще один гравець { $name } — це { $apart }

## A game

game-called = у грі { $label } { $cause }
game-with-namesake = у грі { $label } { $cause } ({ $row } дає їй іншу дату)
this-game = у грі { $cause }
game-of-date = у грі цієї дати { $cause } ({ -column }game=НАЗВА розрізняє ігри)
differs-in = розходиться { $column } ({ $row })
player-twice = уже є { $name } ({ $row })
too-few-players = менше ніж 2 гравці
too-many-players = гравців: { $players }, а може бути найбільше { $most }
starts-after-finish = початок пізніший за кінець
no-winner = немає переможця: впишіть «так» у winner в одному рядку
nobody-first = нікого немає на першому місці: виправте це або додайте { -first-zero } чи { -first-one }
tie-for-first = перше місце поділено: позначте одного у winner або, якщо це команда, вкажіть командний режим у { -mode }
several-winners = уже є переможець ({ $row }): лишіть одного або, якщо це команда, вкажіть командний режим у { -mode }
winner-not-first = переможець не перший за place
winner-stranger = переможця { $name } немає серед гравців
team-missing = є команди, але в цьому рядку її не вказано
team-places-differ = ця команда має й інше місце ({ $row })
teams-unclear = команд: { $teams }, але з результату не видно, хто в якій: додайте стовпець team
replaced-nowhere = є замінений гравець, чийого slot ніхто не займає
mode-teams = команд: { $teams }, а в режимі { $mode } їх { $own }
mode-size = гравців: { $players }, а в режимі { $mode } їх від { $least } до { $most }
fits-no-mode = гравців: { $players }{ $teams ->
        [0] {""}
       *[other] , команд: { $teams }
    }, і жоден режим не підходить: виконайте { $command }
fits-no-possible-mode = гравців: { $players }, команд: { $teams }, а такого режиму бути не може
may-lack-row = може бракувати гравця ({ $row } має помилку), тож її теж пропущено
games-open = ігор ще без результату: { $count }, їх пропущено: { $rows }

## The outcome

bad-rows-to-mend = рядків із помилками у { $file }: { $count }. Виправте їх або додайте { -skip-bad }, щоб імпортувати решту ігор
bad-rows-stopped = рядків із помилками у { $file }: { $count }, тож нічого не імпортовано. Виправте їх або додайте { -skip-bad }
bad-rows-skipped = Рядків із помилками: { $count }, їхні ігри пропущено. Після виправлення той самий файл додасть їх.
nothing-new = Нових ігор для імпорту немає.
would-import = Буде імпортовано { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[other] { $count } ігор
    }, { $how }.
imported = Імпортовано { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[other] { $count } ігор
    }, { $how }.
span = від { $lowest } до { $highest }
numbers-kept = номери { $span }, як у файлі
numbers-given = номери { $span } у порядку завершення
skipped = Пропущено ігор, які вже є на сервері: { $count }.
season-new = новий минулий сезон
season-past = минулий сезон
season-current = поточний сезон
ladder = { $season } ({ $kind }), { $mode }
rated-games = { $ladder }: { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }. Лідери: { $top }
unrated-games = { $ladder }: { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }, без рейтингу
table-head = {"    "}# Рейтинг  Пер.   Ігри  Гравець
as-placeholder = { $name } (без Discord)
placeholders = Імен без Discord id, для /league placeholders: { $count }. Це { $names }
would-link = Буде прив’язано до Discord імен: { $count }. Це { $names }
linked = Прив’язано до Discord імен: { $count }. Це { $names }
link-disputed = Попередні ігри { $nickname } лишаються в { $name }, чий id { $id } не такий, як у файлі.
look-alike = { $one } схоже на { $other }, але це два різні гравці.
look-alike-by-letter = { $one } схоже на { $other }, з { $letter } замість { $usual }, але це два різні гравці.
namesake-of-other-day = Гра { $label } від { $date } нова: гра { $game } на сервері має ту саму назву, гравців і переможця, але дати різняться більш ніж на добу.
namesake-of-others = Гра { $label } від { $date } нова: гра { $game } на сервері має ту саму назву й день, але інших гравців.
game-differs = Гра { $label } — це гра { $game } на сервері. Відмінності: { $differences }.
unlabelled-differs = Гра { $game } із сервера є у файлі. Відмінності: { $differences }.
difference = { $what } ({ $file } у файлі, { $server } на сервері)
its-date = дата
its-time = час
its-start = початок
its-players = гравці
its-winner = переможець
its-nation = нація { $name }
its-place = місце { $name }
its-season = сезон
its-mode = режим
its-type = тип
its-victory = перемога
its-turns = ходи
seated-twice = у грі { $label } двічі є { $name } під об’єднаними іменами, тож нічого не імпортовано
played-together = { $name } не може мати id { $id }, який уже має інше місце в грі { $game } на сервері, тож нічого не імпортовано
lacks-ids = гра { $label } від { $date } може бути грою { $game } на сервері, імпортованою з Discord id, тож нічого не імпортовано: додайте { -players } або, якщо це інша гра, перейменуйте її
