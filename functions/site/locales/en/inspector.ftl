upload-drop = Drop a .Civ5Save file here
upload-choose = Choose a file
upload-sample = Try a generated sample
upload-terms = Up to 16 MB. The file is deleted once it is read, and the result after a day. Passwords and chat are never shown.
upload-needs-scripts = Sending a file needs JavaScript.
upload-sending = Sending
upload-reading = Reading the save…
upload-failed = The file was not sent
upload-offline = The connection broke, or the site is busy. Try again.
upload-unreadable = We could not read this file

unreadable-empty = The file is empty.
unreadable-too-large = The file is over 16 MB.
unreadable-replay = This is a replay, not a save. Pick a .Civ5Save file.
unreadable-other-game = This is a save of another game, not of Civilization V.
unreadable-archive = This is an archive. Unpack it, and pick the .Civ5Save file inside.
unreadable-not-a-save = This is not a Civilization V save. Pick a .Civ5Save file.
unreadable-unknown-version = The save has a format version that we do not know.
unreadable-cut-off = The file is cut off before the end of its list of players. Copy it from the game’s folder again.
unreadable-damaged = The save is damaged. Try another one from the same game.
unreadable-bloated = The file unpacks to far more than any real game holds.
unreadable-too-slow = Reading it took longer than 10 seconds.
unreadable-lost = The file never reached the reader. Send it again.

quota-address = Your address has used up its uploads for today ({ $limit }). Sign in for more, or come back after midnight UTC.
quota-anonymous = The site takes no more files today from visitors who have not signed in. Sign in, or come back after midnight UTC.
quota-account = You have used up your uploads for today ({ $limit }). Come back after midnight UTC.

inspector-try = Look inside a save
inspector-try-more = See its players, turn, map and winner at once. After signing in you get the whole Save inspector: charts, timeline and territories.
inspector-offers-charts = Score, science, gold, army and everything else that the game records, turn by turn.
inspector-offers-map = The whole world, with its territories and cities.
inspector-offers-timeline = Wars, wonders, religions, and cities founded and taken.
inspector-offers-settings = Players and nations, the host’s options, mods and DLC.
inspector-where = On Windows, the game keeps its saves in
inspector-another = Inspect another file
inspector-kept = Anyone with this link can open it. It expires in { $hours } h.
inspector-awaited = This page reloads by itself.
inspector-gone = There is no such result. Results are kept for a day: upload the file again.
inspector-sign-in = Sign in to see this save’s charts, timeline, map and settings.
inspector-withheld = This save belongs to a running game, and a save holds everyone’s secrets. Its charts, timeline and map open when that game has ended.
inspector-withheld-game = Game #{ $number }

save-turn-label = Turn
save-map = Map
save-era = Era: { $era }
save-size = Size: { $size }
save-ruleset = Rules
save-patch-or-kek = Patch or KEK
save-winner = Winner
save-no-winner = None recorded
save-unknown = Unknown
save-players = Players
save-nation = Nation
save-player = Player
save-team = Team
save-person = Human
save-computer = Computer
save-eliminated = Eliminated
save-left = Left the game
save-barbarians = Barbarians
save-city-states = City-states
save-charts = Charts
save-chart-hint = Point, tap or use the arrow keys for each turn’s values
save-show = Show
save-csv = Download as CSV
save-timeline = Timeline
save-settings = Settings
save-options = Options
save-mods = Mods
save-dlc = DLC
save-game-name = Game name
save-game-type = Played as
save-single = Single player
save-network = Network game
save-hotseat = Hotseat
save-speed = Speed
save-start-era = Starting era
save-turn-order = Turns
save-sequential = Sequential
save-simultaneous = Simultaneous
save-hybrid = Hybrid
save-timer = Turn timer
save-timer-automatic = Automatic
save-timer-seconds = { $seconds } s
save-timer-hours = { $hours } h
save-turn-limit = Turn limit
save-victories = Victories
save-map-seed = Map seed
save-version = Game version

timeline-all = All
timeline-major = Wars, wonders
timeline-cities = Cities
timeline-faith = Religion
timeline-a-city = a city
timeline-captured = Captured: { $city }
timeline-razed = Razed: { $city }
timeline-cut = Earlier events left out: { $count }

map-label = The world, with each nation’s territory and cities
map-zoom = Zoom in, with city names
map-holdings = { $cities ->
        [one] { $cities } city
       *[other] { $cities } cities
    }, { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }

save-missing = Missing: { $parts }.
missing-players = players
missing-settings = settings
missing-game = scores and winner
missing-events = timeline
missing-map = map
missing-series = charts
missing-some-series = some players’ charts
missing-old-version = The save is from a version of the game before 2012.
missing-cut-off = The file is cut off.
missing-damaged = The file is damaged.
missing-unknown-layout = This version of the game, or this mod, stores them in a way that we do not know.
missing-inconsistent = The records do not match the players.
missing-not-recorded = The game has recorded nothing yet.
missing-too-large = There is far more than in any real game.
