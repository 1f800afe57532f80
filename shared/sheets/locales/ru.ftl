## Rows and lists

row = строка { $row }
row-of = строка { $row } в { $sheet }
at-row = { $row }: { $cause }
and-other-rows = { $first } (строк: { $count }; также { $rows })
and-more = { $shown } и ещё { $more }
more-lines = … и ещё { $count }: все есть в { -all }.
in-file = в файле { $file } { $note }
note = Примечание: { $note }.
none = нет

## The file

cannot-read = не удалось прочитать { $file }: { $cause }
file-empty = он пуст
file-old-workbook = это старая или защищённая паролем книга: сохраните её как обычный xlsx или CSV
file-damaged = он повреждён или не является книгой xlsx: сохраните его заново как xlsx или CSV
file-too-large = файл больше { $megabytes } МБ: разделите его и импортируйте по частям
file-too-many-rows = в нём больше { $most } строк с игроками: разделите его и импортируйте по частям
file-zero-bytes = в нём есть нулевые байты: если это UTF-16, добавьте { -wide }
file-not-valid = строка { $line } не является текстом в { $encoding }: сохраните файл заново или добавьте { -encoding }
row-too-long = строка { $row } длиннее 1 МБ: проверьте концы строк и закрыты ли кавычки
row-too-wide = в строке { $row } больше { $most } ячеек
workbook-too-large = распакованный, он больше { $megabytes } МБ: скопируйте результаты в новую книгу или сохраните как CSV
workbook-part-too-large = его часть { $part } больше { $megabytes } МБ: скопируйте результаты в новую книгу или сохраните как CSV
workbook-styles = в нём слишком много стилей ячеек: скопируйте результаты в новую книгу или сохраните как CSV
workbook-long-text = в его части { $part } есть текст больше 1 МБ: скопируйте результаты в новую книгу или сохраните как CSV
workbook-cells = в нём больше { $most } ячеек: разделите его
workbook-text = в его ячейках больше { $megabytes } МБ текста: разделите его
no-rows = в { $file } нет строк под заголовком
too-many-games = в { $file } больше { $most } игр: разделите его и импортируйте по частям
too-many-names = в { $file } больше { $most } игроков: проверьте столбец player
too-many-seasons = игры относятся более чем к { $most } сезонам: проверьте столбец season или разделите файл
history-too-long = на этом сервере больше { $most } игр, поэтому для импорта нужна команда civbot import
encoding-unknown = { $name } не является кодировкой: укажите, например, utf-8, utf-16le или windows-1251
read-in = текст не в Юникоде, он прочитан как { $encoding }
read-in-as = текст не в Юникоде, он прочитан как { $encoding }, например { $names }: если это неверно, добавьте { -encoding }
sheet-not-read = на листе { $sheet } нет заголовка, он не прочитан
hidden-sheet-read = у скрытого листа { $sheet } есть заголовок, он тоже прочитан
one-part = это лишь часть экспорта, остальные игры в следующих

## The header

no-header = вверху нет строки с названиями столбцов, таких как game, date, player и winner: добавьте её или укажите свои названия через { -column }player=НАЗВАНИЕ
no-header-of-players = вверху нет строки с названиями столбцов player и player_id: добавьте её
header-lacks = в заголовке (строка { $row }) { $cause }
lacks-column = нет { $column }: укажите этот столбец через { -column }{ $column }=НАЗВАНИЕ
lacks-of-players = нет { $column }: добавьте или переименуйте столбцы
lacks-result = нет winner или place: укажите этот столбец через { -column }winner=НАЗВАНИЕ или { -column }place=НАЗВАНИЕ
lacks-date = нет date: укажите этот столбец через { -column }date=НАЗВАНИЕ или дайте всем играм один день через { -date }
lacks-chosen = нет столбца { $name }
header-repeats = в строке { $row } несколько столбцов для { $column }, { $names }: выберите через { -column }{ $column }=НАЗВАНИЕ или удалите лишние
column-unclear = { $choice } не называет столбец: пишите как date=Played, где сначала стоит game, date, player, winner, place, team, nation, others или другое наше название
read-as = { $name } как { $column }
columns-read = Столбцы: { $read }.
columns-read-but = Столбцы: { $read }. Не прочитано: { $others }.

## Cells

quote-not-closed = кавычка не закрыта и поглощает строки ниже
too-many-cells = ячеек больше, чем в заголовке: возьмите в кавычки текст со знаком { $separator }
empty-cell = ячейка { $column } пуста
bad-cell = значение { $cell } в { $column } { $cause }
bad-nickname = имя { $name } { $cause }
too-long = слишком длинное: максимум символов — { $most }
control-character = содержит управляющий символ
formula-error = является ошибкой формулы
name-of-nobody = никого не называет: впишите игрока или - для пустого места
name-lost-letters = потеряло буквы при сохранении: сохраните файл как CSV UTF-8 или xlsx
empty-seat-used = у пустого места есть id или победа: впишите имя в player
neither-yes-nor-no = { $cell } в { $column } не означает ни «да», ни «нет»
type-unknown = { $cell } не является типом игры: укажите один из { $types } или пропустите столбец через { -column }type=
no-such-mode = режима { $cell } нет: укажите один из { $modes } или добавьте его через /mode add
mode-unknown = { $cause }; { -column }mode= пропускает этот столбец
turns-unreadable = { $cell } не является числом ходов от 1 до { $most }
place-unreadable = { $cell } в place не является числом
place-zero = здесь место 0, а другие игры считают с 1: добавьте { -first-one }, если 0 значит «без места», или { -first-zero }, если это победитель
places-from-zero = места считаются с 0, так что 0 — это победитель: если побеждает 1, добавьте { -first-one }
others-are-a-number = { $cell } — это число, а не другие игроки: укажите их столбец через { -column }others=НАЗВАНИЕ
placed-stranger = у { $name } есть место, но среди игроков такого имени нет
nations-unknown = эти нации неизвестны, поэтому не записаны: { $words }
victories-unknown = эти типы победы неизвестны, поэтому не записаны: { $words }

## Dates

bad-date = дата { $date } { $cause }
date-number = является просто числом: задайте столбцу формат даты и сохраните заново
date-unreadable = не читается: пишите как 2024-01-31 или 31.01.2024
date-too-old = раньше выхода Civilization V
date-time = содержит непонятное время: пишите как 21:30
date-future = ещё не наступила
date-swapped = могла потерять порядок дня и месяца в табличном редакторе, где { $row } осталась текстом: проверьте её, и если она верна, добавьте { -day-first } или { -month-first } для того текста
date-mixed = неоднозначна, так как { $day } начинается с дня, а { $month } — с месяца: пишите все даты одинаково
date-both-ways = читается и как { $one }, и как { $other }: добавьте { -day-first } или { -month-first }
date-against-order = не соответствует порядку, заданному в { -dates }
game-undated = у игры нет даты: впишите её или дайте всем таким играм один день через { -date }

## Ids

bad-id = идентификатор { $id } { $cause }
id-zeros = оканчивается нулями, будто его округлили: скопируйте его заново в текстовую ячейку или, если он верен, напишите <@{ $digits }>
id-rounded = округлён табличным редактором: сделайте столбец текстовым и скопируйте его заново
id-not-discords = не принадлежит пользователю Discord: в тех от 17 до 20 цифр
id-differs = у { $name } здесь id { $id }, а { $row } даёт { $other }
id-one-of-two = у { $name } два разных id ({ $one } и { $other }): впишите нужный
id-another = у { $name } другой id ({ $row })
ids-own = идентификаторы принадлежат лиге, а не Discord
ids-own-and = идентификаторы принадлежат лиге, а не Discord, и по ним { $found }; { -column }player_id= оставляет только имена
ids-not-read = идентификаторы не из Discord и не соответствуют именам, поэтому не прочитаны
id-renamed = { $name } — это { $first }
id-namesake = ещё один игрок { $name } — это { $apart }

## A game

game-called = в игре { $label } { $cause }
game-with-namesake = в игре { $label } { $cause } ({ $row } даёт ей другую дату)
this-game = в игре { $cause }
game-of-date = в игре этой даты { $cause } ({ -column }game=НАЗВАНИЕ различает игры)
differs-in = расходится { $column } ({ $row })
player-twice = уже есть { $name } ({ $row })
too-few-players = меньше 2 игроков
too-many-players = игроков: { $players }, а может быть не больше { $most }
starts-after-finish = начало позже конца
no-winner = нет победителя: впишите «да» в winner в одной строке
nobody-first = никого нет на первом месте: исправьте это или добавьте { -first-zero } либо { -first-one }
tie-for-first = первое место поделено: отметьте одного в winner или, если это команда, укажите командный режим в { -mode }
several-winners = уже есть победитель ({ $row }): оставьте одного или, если это команда, укажите командный режим в { -mode }
winner-not-first = победитель не первый по place
winner-stranger = победителя { $name } нет среди игроков
team-missing = есть команды, но в этой строке она не указана
team-places-differ = у этой команды есть и другое место ({ $row })
teams-unclear = команд: { $teams }, но из результата не видно, кто в какой: добавьте столбец team
replaced-nowhere = есть заменённый игрок, чей slot никто не занимает
mode-teams = команд: { $teams }, а в режиме { $mode } их { $own }
mode-size = игроков: { $players }, а в режиме { $mode } их от { $least } до { $most }
fits-no-mode = игроков: { $players }{ $teams ->
        [0] {""}
       *[other] , команд: { $teams }
    }, и ни один режим не подходит: выполните { $command }
fits-no-possible-mode = игроков: { $players }, команд: { $teams }, а такого режима быть не может
may-lack-row = может не хватать игрока ({ $row } с ошибкой), поэтому она тоже пропущена
games-open = игр пока без результата: { $count }, они пропущены: { $rows }

## The outcome

bad-rows-to-mend = строк с ошибками в { $file }: { $count }. Исправьте их или добавьте { -skip-bad }, чтобы импортировать остальные игры
bad-rows-stopped = строк с ошибками в { $file }: { $count }, поэтому ничего не импортировано. Исправьте их или добавьте { -skip-bad }
bad-rows-skipped = Строк с ошибками: { $count }, их игры пропущены. После исправления тот же файл добавит их.
nothing-new = Новых игр для импорта нет.
would-import = Будет импортировано: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }, { $how }.
imported = Импортировано: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }, { $how }.
span = от { $lowest } до { $highest }
numbers-kept = номера { $span }, как в файле
numbers-given = номера { $span } в порядке завершения
skipped = Пропущено игр, которые уже есть на сервере: { $count }.
season-new = новый прошлый сезон
season-past = прошлый сезон
season-current = текущий сезон
ladder = { $season } ({ $kind }), { $mode }
rated-games = { $ladder }: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }. Лидеры: { $top }
unrated-games = { $ladder }: { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }, без рейтинга
table-head = {"    "}# Рейтинг  Поб.   Игры  Игрок
as-placeholder = { $name } (без Discord)
placeholders = Имён без Discord id, для /league placeholders: { $count }. Это { $names }
would-link = Будет привязано к Discord имён: { $count }. Это { $names }
linked = Привязано к Discord имён: { $count }. Это { $names }
link-disputed = Прежние игры { $nickname } остаются у { $name }, чей id { $id } не такой, как в файле.
look-alike = { $one } похоже на { $other }, но это два разных игрока.
look-alike-by-letter = { $one } похоже на { $other }, с { $letter } вместо { $usual }, но это два разных игрока.
namesake-of-other-day = Игра { $label } от { $date } новая: у игры { $game } на сервере те же название, игроки и победитель, но даты расходятся больше чем на сутки.
namesake-of-others = Игра { $label } от { $date } новая: у игры { $game } на сервере те же название и день, но другие игроки.
game-differs = Игра { $label } — это игра { $game } на сервере. Отличия: { $differences }.
unlabelled-differs = Игра { $game } с сервера есть в файле. Отличия: { $differences }.
difference = { $what } ({ $file } в файле, { $server } на сервере)
its-date = дата
its-time = время
its-start = начало
its-players = игроки
its-winner = победитель
its-nation = нация { $name }
its-place = место { $name }
its-season = сезон
its-mode = режим
its-type = тип
its-victory = победа
its-turns = ходы
seated-twice = в игре { $label } дважды есть { $name } под объединёнными именами, поэтому ничего не импортировано
played-together = у { $name } не может быть id { $id }, у которого уже другое место в игре { $game } на сервере, поэтому ничего не импортировано
lacks-ids = игра { $label } от { $date } может быть игрой { $game } на сервере, импортированной с Discord id, поэтому ничего не импортировано: добавьте { -players } или, если это другая игра, переименуйте её
