game-title = Game { $number }
game-thread = Thread in Discord
game-no-result = No result came within 48 hours of the start. A player can still finish the game.
game-contested = Contested.
game-contested-by = { $player } has asked the moderators to look at this game: { $reason }

game-seats = Players
game-turn-order = in slot order
seats-no-nation = no nation
seats-offers = Draft
game-substitute-for = Substitute for
seats-former-substitute = Former substitute

game-details = Details
game-mode = Mode
game-type = Type
game-start = Started
game-end = Finished
game-rated = Rated
game-yes = Yes
game-no = No
game-redrafted = Dealt twice
game-lobby = Saved Steam lobby
game-bans = Bans
game-server-bans = Server

game-pick-title = Pick a nation
game-pick-seat = Player
game-pick-nation = Nation
game-pick-save = Save
game-choose = Choose…

game-join = Join the game
game-join-no-lobby = No lobby is known for this game. Add its link with “Steam Link” in the game’s thread, or ask the host to press “Link Steam” on their profile.
game-join-too-late = This game started over 48 hours ago, so the site no longer looks for its lobby.

game-finish = Finish game
game-finish-title = Finish the game?
game-finish-waiting = Still without a nation: { $players }
game-finish-from-save = Filled in from the save. Check it before you finish.
game-finish-rated = Ratings change at once.
game-finish-final = Only a moderator can correct the result afterwards.
game-finish-confirm = Finish

history-title = History
history-by = by
history-started = The game started
history-took-over = { $newcomer } took over from { $out }
history-took-over-later = Later in the game, { $newcomer } took over from { $out }
history-imported = Imported from a spreadsheet as “{ $label }”
history-finished = Result reported
history-scrapped = Scrapped
history-contested = Contested
history-detached = The save of turn { $turn } was detached
history-upheld = Contest dismissed: the outcome stands
history-quit = { $player } was marked as having quit
history-unquit = The quit mark of { $player } was taken off
game-note = Note
game-other-places = Places after the winner
game-places-hint = The same number is a tie. Those without one share the next place.
history-corrected = Result corrected: { $was } → { $now }
history-voided = Result voided: { $was }
history-withdrawn = Reopened, and the result withdrawn: { $was }
history-reopened = Reopened
history-substituted = Substitution recorded: { $out } → { $newcomer }
history-merged = An imported nickname was matched to { $member }
