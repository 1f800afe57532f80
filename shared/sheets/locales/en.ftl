## Rows and lists

row = row { $row }
row-of = row { $row } of { $sheet }
at-row = { $row }: { $cause }
and-other-rows = { $first } ({ $count } rows; also { $rows })
and-more = { $shown } and { $more } more
more-lines = … and { $count } more, which { -all } lists.
in-file = in { $file }, { $note }
note = Note: { $note }.
none = none

## The file

cannot-read = cannot read { $file }: { $cause }
file-empty = it is empty
file-old-workbook = it is an old or password-protected workbook: save it as plain xlsx or CSV
file-damaged = it is damaged, or not an xlsx workbook: save it again as xlsx or CSV
file-too-large = it is over { $megabytes } MB: split it, and import each part
file-too-many-rows = it has more than { $most } rows of seats: split it, and import each part
file-zero-bytes = it holds zero bytes: if it is UTF-16, add { -wide }
file-not-valid = line { $line } is not valid { $encoding } text: save it again, or add { -encoding }
row-too-long = row { $row } is over 1 MB long: check its line ends, and that its quotes are closed
row-too-wide = row { $row } has more than { $most } cells
workbook-too-large = it unpacks to over { $megabytes } MB: copy the results into a new workbook, or save them as CSV
workbook-part-too-large = its part { $part } unpacks to over { $megabytes } MB: copy the results into a new workbook, or save them as CSV
workbook-styles = it has too many cell styles: copy the results into a new workbook, or save them as CSV
workbook-long-text = its part { $part } has a text of over 1 MB: copy the results into a new workbook, or save them as CSV
workbook-cells = it has more than { $most } cells: split it
workbook-text = its cells hold over { $megabytes } MB of text: split it
no-rows = { $file } has no rows below its header
too-many-games = { $file } has more than { $most } games: split it, and import each part
too-many-names = { $file } has more than { $most } players: check its `player` column
too-many-seasons = the games are of more than { $most } seasons: check the `season` column, or split the file
history-too-long = this server has more than { $most } games, so its imports need `civbot import`
encoding-unknown = { $name } is no encoding: name one such as utf-8, utf-16le, windows-1250 or windows-1251
read-in = the text is not Unicode, and was read as { $encoding }
read-in-as = the text is not Unicode, and was read as { $encoding }, as in { $names }: if that is wrong, add { -encoding }
sheet-not-read = the sheet { $sheet } lacks the header, and is not read
hidden-sheet-read = the hidden sheet { $sheet } has the header, and is read too
one-part = this is one part of an export, and more games follow in the next

## The header

no-header = no row at its top names the columns, such as `game`, `date`, `player` and `winner`: add such a header, or name yours with { -column }player=NAME
no-header-of-players = no row at its top names the columns `player` and `player_id`: add such a header
header-lacks = the header in row { $row } { $cause }
lacks-column = lacks `{ $column }`: name that column with { -column }{ $column }=NAME
lacks-of-players = lacks `{ $column }`: add or rename columns
lacks-result = lacks `winner` or `place`: name that column with { -column }winner=NAME or { -column }place=NAME
lacks-date = lacks `date`: name that column with { -column }date=NAME, or give all games one day with { -date }
lacks-chosen = has no column called { $name }
header-repeats = row { $row } has more than one column for `{ $column }`, { $names }: choose with { -column }{ $column }=NAME, or delete all but one
column-unclear = { $choice } names no column: write it like date=Played, with game, date, player, winner, place, team, nation, others or another of ours first
read-as = { $name } as { $column }
columns-read = Columns: { $read }.
columns-read-but = Columns: { $read }. Not read: { $others }.

## Cells

quote-not-closed = a quote is not closed, and swallows the rows below it
too-many-cells = it has more cells than the header: put quotes around text with a { $separator }
empty-cell = `{ $column }` is empty
bad-cell = the { $column } { $cell } { $cause }
bad-nickname = the nickname { $name } { $cause }
too-long = is longer than { $most } characters
control-character = holds a control character
formula-error = is a formula's error
name-of-nobody = names nobody: write who played, or - for an empty seat
name-lost-letters = lost its letters when the file was saved: save it as CSV UTF-8 or xlsx
empty-seat-used = an empty seat has an id or a win: put a nickname under `player`
neither-yes-nor-no = { $cell } under `{ $column }` is neither yes nor no
type-unknown = { $cell } is not a game type: use one of { $types }, or leave the column out with { -column }type=
no-such-mode = { $cell } is not a mode: use one of { $modes }, or add it with /mode add
mode-unknown = { $cause }; { -column }mode= leaves the column out
turns-unreadable = { $cell } is not a number of turns from 1 to { $most }
place-unreadable = { $cell } under `place` is not a number
place-zero = its place is 0, while other games count from 1: add { -first-one } if 0 is no place, or { -first-zero } if it is the winner's
places-from-zero = places are counted from 0, so 0 is the winner: if 1 is, add { -first-one }
others-are-a-number = { $cell } is a number, not the other players: name their column with { -column }others=NAME
placed-stranger = { $name } has a place, but is not among the players
nations-unknown = these nations are unknown, so their seats have none: { $words }
victories-unknown = these victories are unknown, so their games have none: { $words }

## Dates

bad-date = the date { $date } { $cause }
date-number = is a bare number: format the column as dates, and save again
date-unreadable = is not a date: write it like 2024-01-31 or 31.01.2024
date-too-old = is before Civilization V came out
date-time = has no readable time: write it like 21:30
date-future = is in the future
date-swapped = may have had its day and month swapped by a spreadsheet, which left { $row } as text: check it, and if it is right add { -day-first } or { -month-first }, to say how that text reads
date-mixed = is in doubt, since { $day } has the day first and { $month } the month: write all dates one way
date-both-ways = reads both as { $one } and as { $other }: add { -day-first } or { -month-first }
date-against-order = does not fit the order given with { -dates }
game-undated = its game has no date: fill it in, or give all such games one day with { -date }

## Ids

bad-id = the id { $id } { $cause }
id-zeros = ends in zeros, as if a spreadsheet rounded it: copy it again into a cell formatted as text, or write <@{ $digits }> if it is right
id-rounded = was rounded by a spreadsheet: format the column as text, and copy the id again
id-not-discords = is not a Discord user id, which has 17 to 20 digits
id-differs = { $name } has the id { $id } here, but { $other } in { $row }
id-one-of-two = { $name } has one id in { $one } and another in { $other }: add theirs
id-another = { $name } has another id in { $row }
ids-own = the ids are the league's own, not Discord's
ids-own-and = the ids are the league's own, not Discord's, and by them { $found }; { -column }player_id= goes by nicknames alone
ids-not-read = the ids are not Discord's and do not follow the nicknames, so they are not read
id-renamed = { $name } is { $first }
id-namesake = another { $name } is { $apart }

## A game

game-called = game { $label } { $cause }
game-with-namesake = game { $label } { $cause } ({ $row } gives the game another date)
this-game = the game { $cause }
game-of-date = the game of this date { $cause } ({ -column }game=NAME tells games apart)
differs-in = has a different `{ $column }` in { $row }
player-twice = already has { $name } in { $row }
too-few-players = has fewer than 2 players
too-many-players = has { $players } players, but a game has at most { $most }
starts-after-finish = started after it finished
no-winner = has no winner: put yes under `winner` in one row
nobody-first = has nobody in first place: mend it, or if places count otherwise add { -first-zero } or { -first-one }
tie-for-first = has a tie for first: mark one `winner` or, if they are a team, name a mode of teams with { -mode }
several-winners = already has a winner in { $row }: keep one or, if they are a team, name a mode of teams with { -mode }
winner-not-first = has a winner who is not first under `place`
winner-stranger = has the winner { $name }, who is not among its players
team-missing = has teams, but none in this row
team-places-differ = gives this team another `place` in { $row }
teams-unclear = has { $teams } teams, but its result does not show who is in which: add a `team` column
replaced-nowhere = has a replaced player whose `slot` nobody holds
mode-teams = has { $teams } teams, but { $mode } has { $own }
mode-size = has { $players } players, but { $mode } takes { $least } to { $most }
fits-no-mode = has { $players } players{ $teams ->
        [0] {""}
       *[other] {" "}in { $teams } teams
    }, which fits no mode: run `{ $command }`
fits-no-possible-mode = has { $players } players in { $teams } teams, which no mode can have
may-lack-row = is left out too, since the bad { $row } may be one of its own
games-open = { $count ->
        [one] 1 game has no result yet, and is
       *[other] { $count } games have no result yet, and are
    } left out: { $rows }

## The outcome

bad-rows-to-mend = { $file } has { $count ->
        [one] 1 bad row
       *[other] { $count } bad rows
    }: mend that, or add { -skip-bad } to import the sound games
bad-rows-stopped = { $file } has { $count ->
        [one] 1 bad row
       *[other] { $count } bad rows
    }, so nothing was imported: mend that, or add { -skip-bad } to import the sound games
bad-rows-skipped = The games of { $count ->
        [one] 1 bad row
       *[other] { $count } bad rows
    } are left out. Once mended, the same file adds them.
nothing-new = There is nothing new to import.
would-import = Would import { $count ->
        [one] 1 game
       *[other] { $count } games
    }, { $how }.
imported = Imported { $count ->
        [one] 1 game
       *[other] { $count } games
    }, { $how }.
span = { $lowest } to { $highest }
numbers-kept = numbered { $span } as in the file
numbers-given = numbered { $span } in finishing order
skipped = Skipped { $count ->
        [one] 1 game
       *[other] { $count } games
    } imported before.
season-new = a new past season
season-past = a past season
season-current = the current season
ladder = { $season } ({ $kind }), { $mode }
rated-games = { $ladder }: { $count ->
        [one] 1 game
       *[other] { $count } games
    }. Top: { $top }
unrated-games = { $ladder }: { $count ->
        [one] 1 game
       *[other] { $count } games
    }, not rated
table-head = {"    "}#  Rating  Wins  Games  Player
as-placeholder = { $name } (placeholder)
placeholders = { $count ->
        [one] 1 placeholder
       *[other] { $count } placeholders
    } with no Discord id, for /league placeholders: { $names }
would-link = Would link { $count ->
        [one] 1 placeholder
       *[other] { $count } placeholders
    } to Discord ids: { $names }
linked = Linked { $count ->
        [one] 1 placeholder
       *[other] { $count } placeholders
    } to Discord ids: { $names }
link-disputed = The earlier games of { $nickname } stay with { $name }, whose id { $id } is not the file's.
look-alike = { $one } is a look-alike of { $other }: they count as two players.
look-alike-by-letter = { $one } is a look-alike of { $other }, with { $letter } for { $usual }: they count as two players.
namesake-of-other-day = Game { $label } of { $date } is new: the server's game { $game } has its label, players and winner, but the dates are over a day apart.
namesake-of-others = Game { $label } of { $date } is new: the server's game { $game } has its label and day, but other players.
game-differs = Game { $label } is the server's game { $game }, and differs in { $differences }.
unlabelled-differs = The server's game { $game } is in the file, and differs in { $differences }.
difference = { $what } ({ $file } in the file, { $server } on the server)
its-date = date
its-time = time
its-start = start
its-players = players
its-winner = winner
its-nation = the nation of { $name }
its-place = the place of { $name }
its-season = season
its-mode = mode
its-type = type
its-victory = victory
its-turns = turns
seated-twice = game { $label } has { $name } twice, under nicknames that were merged, so nothing was imported
played-together = { $name } cannot have the id { $id }, which has another seat in the server's game { $game }, so nothing was imported
lacks-ids = game { $label } of { $date } may be the server's game { $game }, which was imported with Discord ids, so nothing was imported: add { -players }, or relabel it if it is another game
