home-title = A Civilization V league
home-intro = Gather a game in Discord, draft your nations, and play for a place on the leaderboard. Every game, rating and rivalry is kept here.
home-enter = See the league
home-privacy = You sign in with Discord. The site learns your name, but not your email or your servers.

showcase-title = What is inside
showcase-example = Example
showcase-ladder = This season’s standings, and those of every season before it.
showcase-profiles = Profiles
showcase-profile = Each player’s rating over time, their nations and their opponents.
showcase-saves = Any save, turn by turn: score, science, armies, events and the map.

steps-title = How a game goes
step-gather = Gather
step-gather-text = Press FFA or Duel on the game panel. Players join, ban nations and mark themselves ready.
step-draft = Draft
step-draft-text = Each player is dealt three nations and picks one of them.
step-play = Play
step-play-text = The game gets a number and a thread of its own, with the link to the Steam lobby.
step-report = Report
step-report-text = Name the winner in the thread or on the game’s page. An FFA result changes the ratings at once.

ranks-title = Ranks
ranks-text = Everyone begins a season at 1000. The winner of an FFA game gains what the others lose.
home-league = Civilization V league
