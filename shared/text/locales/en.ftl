## Panel

panel-title = Game panel
panel-intro = Press { $modes } to gather a game.
panel-no-games = No games yet.
panel-player-stats = Player Stats
panel-info = Info
panel-placed = The game panel is on its way to this channel.
choose-type = Choose game type
creating = Creating the gathering…
card-link = Your gathering is here: { $url }
card-failed = The gathering card could not be posted. Ask a moderator to run `/guild setup`: it says what the bot lacks.
rematch-open = A rematch is already gathering in { $channel }.
info-history = Games history channel: { $channel }
info-gathering = Game collection channel: { $channel }
info-notifications = Notification channel: { $channel }
info-role-take = Ping me for gatherings
info-role-drop = Stop pinging me
role-given = You have { $role } now, and will be pinged for gatherings.
role-taken = You no longer have { $role }.
role-failed = The bot cannot change this role. Ask a moderator to check `/guild config`.
stats-choose = Choose a player

## Gathering

gathering-state = 🚦Gathering
gathering-autodelete = Autodelete { $when }
gathering-empty = Nobody is signed up.
gathering-invited = Rematch! { $players }, you are invited.
gathering-full = { $players }, the gathering is full. Press “Ready”.
gathering-cancelled = The gathering is cancelled.
gathering-started = Game { $number } is starting. Its thread opens in a moment.
bans-line = Bans: { $nations }
button-join = Join | Leave
button-kick = Kick
button-bans = Bans
button-ready = Ready
button-draft = Start with Draft
button-start = Skip Draft & Start
button-steam = Steam Link
button-notify = Notify gathering
steam-added = link added
steam-open = Join the lobby
steam-saved = The Steam link is saved.
kick-choose = Choose a player to kick
kick-done = { $player } is out of the gathering.
bans-prompt = Press a nation to ban it, and press it again to lift your ban. You have { $left ->
        [one] { $left } ban
       *[other] { $left } bans
    } left.
bans-taken = Already banned: { $nations }
notify-field = Add a message
notification-gathering = Gathering
notification-started = Game { $number } has started
notification-ended = The gathering has ended

## Game

state-in-progress = In progress
state-finished = Finished
state-closed = Closed
state-scrapped = Scrapped
game-started = Started { $when }
game-no-nation = no nation yet
game-offers = Draft: { $nations }
game-stake = +{ $points } for a win
game-substitute = Substitute for { $player }
game-former-substitute = Former substitute: { $player }
game-quit = quit
game-winner = Winner
game-victory = Victory
game-turns = Turns
game-duration = Duration
game-hours = { $hours } h { $minutes } min
game-scrapped-by = Scrapped by { $player }
game-reason = Reason: { $reason }
game-refreshed = The messages of game { $number } are being redrawn.
button-pick = Pick nation
button-swap = Swap slot
button-finish = Finish game
button-scrap = Cancel game
button-redraft = Redraft
button-rematch = Rematch
site-game = On site
site-results = Results on site
site-profile = Profile on site
site-none = This server has no site.
button-accept = Accept
button-decline = Decline
pick-prompt = Pick your nation. You can change it until the game is finished.
nation-recorded = { $player } plays { $nation }.
assignment-title = Nation Assignment
assignment-hint = Choose a nation, then who plays it.
assignment-choose = Who plays { $nation }?
choose-player = Choose a player
slot-number = Slot { $slot }
swap-choose = Choose a player to swap slots with.
swap-choose-two = Choose two players to swap their slots.
swap-choose-any = Choose one player to ask for a swap, or two to swap them at once.
swap-done = The slots are swapped.
proposal-sent = { $player } has been asked in the game's thread.
swap-asked = { $to }, { $from } asks to swap slots with you. The offer ends { $when }.
swap-accepted = { $from } and { $to } have swapped slots.
swap-declined = { $to } declined to swap slots with { $from }.
substitute-asked = { $to }, will you take over from { $from } in this game? The offer ends { $when }.
substitute-accepted = { $to } takes over from { $from }.
substitute-declined = { $to } declined to take over from { $from }.
redraft-counted = Your vote for a new deal is counted. Press again to take it back.
redraft-withdrawn = Your vote is taken back.
redraft-carried = The vote has carried: the nations are dealt again.
redraft-announced = { $players }, the nations have been dealt again. Pick yours.
rehost-announced = { $players }, { $by } has set a new Steam link. It is on the game card.
finish-form-title = Finish game { $number }
scrap-form-title = Cancel game confirmation
scrap-form-field = Cancel game
scrap-form-hint = Reason (optional)
scrap-done = Game { $number } is scrapped.
finish-announced = 🏁 Game { $number } is finished. Winner: { $outcome }. Reported by { $player }.
scrap-announced = 🗑️ Game { $number } is scrapped by { $player }.
ending-contestable = If that is wrong, press “Contest” on the game card by { $until }.
quit-marked = { $player } is marked as having quit game { $number }. Run the command again to undo this.
quit-unmarked = { $player } is no longer marked as having quit game { $number }.

## Leaderboard

final-table-empty = Nobody took a place in this season.
leaderboard-empty = No finished { $mode } games this season yet.
leaderboard-footer = Updated every hour
leaderboard-placed = The leaderboard is on its way to this channel.

## Corrections and seasons
button-contest = Contest
button-confirm = Confirm
button-drop = Cancel
contest-form-title = Contest game { $number }
contest-form-field = What is wrong?
contest-open = ⚖️ Contested by { $player }: { $reason }
contest-hint = A moderator settles game { $number } with `/moderator result`, `void`, `reopen` or `uphold`.
contest-sent = The moderators have been called.
uphold-done = Game { $number } stands as it ended.
preview-game = Correct game { $number }?
preview-merge = Merge these players?
preview-nobody = Nobody's rating changes.
preview-rerated = This re-rates { $games ->
        [one] { $games } other game
       *[other] { $games } other games
    }.
list-more = …and { $count } more
request-working = Replaying the ratings…
request-dropped = Nothing was changed.
request-corrected = Game { $number } is corrected, and the ratings are up to date.
request-merged = Merged: the games now belong to { $member }.
game-ruling = Moderator's decision
game-from-save = Confirmed from the save
ruling-by = By { $player }, { $when }
ruling-announced = ⚖️ Decision by { $player }:
from-save-announced = 💾 { $player } confirms what the save shows:
ruling-corrected = Result: { $was } → { $now }
ruling-voided = The result is void. It was: { $was }
ruling-reopened = The game is in progress again. Its result was: { $was }
ruling-unscrapped = The scrapped game is in progress again.
ruling-substituted = Substitution: { $out } → { $newcomer }
ruling-upheld = The contest is turned down; the ending stands.
ruling-merged = An imported name was merged into { $member }.
ruling-turn = turn { $turn }
queue-contests = Open contests
queue-suspensions = Suspensions
queue-overdue = Unfinished after 48 hours
queue-until = { $player } until { $until }
queue-more = …and more
queue-empty = Nothing is waiting: no contests, suspensions or overdue games.
season-numbered = Season { $number }
season-question-title = Start a new season?
season-question = This ends **{ $current }**, posts its final table and starts **{ $next }**, with everyone at 1000. Games in progress will count in the new season. It cannot be undone.
season-started = The season **{ $name }** has started.
season-final = 🏁 Final table: { $name }
ruling-detached = The save of turn { $turn } was detached.
preview-void = Void game { $number }?
preview-reopen = Reopen game { $number }?
preview-if = If you confirm:
preview-imported = { $name } (imported)
merge-who = The games of the imported name { $placeholder } go to the member { $member }.
merge-final = **This cannot be undone.**

## Statistics
tab-overview = Overview
tab-nations = Nations
tab-opponents = Opponents
tab-recent = Recent
period-season = This season
period-30-days = 30 days
period-all-time = All time
stats-none = No finished games in this mode and period.
stats-no-nations = No nations were recorded for these games.
stats-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
stats-wins = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
stats-rating = Rating **{ $rating }**
stats-rank = Rank **{ $rank }**
stats-place = Place **{ $place }** of { $of }
stats-peak = Highest rating **{ $rating }**
stats-winning = Streak: { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
stats-losing = Streak: { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
stats-quits = Quits, all time: { $count }
stats-opponents-hint = Games together · own wins : theirs
nations-title = Nations
nations-heading = From { $games ->
        [one] { $games } finished game
       *[other] { $games } finished games
    }.
nations-banned = banned { $percent }%
nations-picked = picked { $percent }%
versus-title = Head to head
search-title = Games with these players
search-none = No games found.
search-none-yet = None among these games. Press **Older** to look further back.
search-page = Page { $page }
button-newer = Newer
button-older = Older
gametime-title = When games start
gametime-none = No game has started yet.
gametime-busiest = Busiest hour: { $day } { $hour }
gametime-counted = Counted { $when }
chart-rating = Rating · { $period }
chart-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
chart-weekdays = Mon Tue Wed Thu Fri Sat Sun
stats-rivalry = { $games } · wins { $wins } : { $losses }
nations-chance = Wins expected by chance: { $wins }

## Saves
save-accepted = Save accepted
save-not-accepted = Save not accepted
save-sent = { $file } from { $player }, for game { $number }
save-turn = 💾 Save of turn { $turn }
save-unmatched = players to match on the site: { $count }
save-proposals = substitutions to confirm on the site: { $count }
save-verified = ✅ Verified by save
save-kept = It is of turn { $turn }. The game keeps the save that it has; you can choose this one on the site.
save-differs = ⚠️ Some of the game's nations are not in it.
save-repeat = It is a repeat: the game already has this very file, of turn { $turn }.
save-other-game = It is a save of another game: most of this game's nations are not in it.
save-taken = It is a save of the match that was played as game { $number }. If this game replays the same start, a moderator can send the file.
save-not-later = This game is closed on its save of turn { $turn }, and takes only a later save of the same match. If that one is wrong, a moderator can detach it.
save-unreadable = We could not read this file.
save-too-large = This file is over 15 MB.
save-lost = The bot could not fetch this file from Discord. Send it again.
save-too-late = The game was scrapped, or its seats changed, while the file was on its way.
save-scrapped = This game is scrapped, so it takes no saves.
save-no-seat = Only the game's players can send a save as a message. A moderator uses “Add save”.
save-no-answer = The site did not answer. Try again later.
save-no-site = Saves are read by the site, and this server has none.
save-no-file = That message has no file. Choose one with a .Civ5Save.
save-found = Found
save-expected = Expected
found-size = A file of { $whole }.{ $tenth } MB
found-empty = An empty file
found-replay = A replay (.Civ5Replay)
found-other-game = A save of another Civilization game
found-archive = An archive
found-not-a-save = A file that is not a save
found-unknown-version = A save in an unknown format
found-no-players = A save too old or too damaged to name its players
found-cut-off = A save that is cut off
found-damaged = A damaged save
found-bloated = A file that unpacks to far more than any game holds
found-too-slow = A file that takes over 10 s to read
expected-size = A .Civ5Save up to 15 MB
expected-save = A .Civ5Save from Civilization V's Saves folder
expected-unpacked = The .Civ5Save itself, unpacked
expected-version = A save from the current version of Civilization V
expected-whole = A whole save, as the game wrote it. Try another autosave.
button-save = Add save
button-take-back = Take back
site-attach-save = Attach save to game
save-form-title = Add a save to game { $number }
save-form-field = A .Civ5Save up to 15 MB
detach-done = The save of turn { $turn } is detached from game { $number }.
save-taken-back = { $player } has taken the save of turn { $turn } back.
chart-scores-by-turn = Score by turn
save-contradicts = ⚠️ The save contradicts the recorded result.
contradiction-winner = In the save, the winner is { $winner }.
contradiction-victory = In the save, the victory is { $victory }.
contradiction-turns = In the save, the game has reached turn { $turn }.
contradiction-eliminated = In the save, the recorded winner has been eliminated.

## Event log

log-created = 🆕 [Gathering] Game Created
log-joined = ➕ [Gathering] Player Joined
log-left = ➖ [Gathering] Player Left
log-kicked = 👢 [Gathering] Player Kicked
log-kicked-who = { $by } kicked { $player }
log-cancelled = 🗑️ [Gathering] Game Cancelled
log-notified = 🔔 [Gathering] Notification Sent
log-swapped = 🔁 [Game { $number }] Slots Swapped
log-swapped-who = { $first } and { $second }, confirmed by { $by }
log-scrapped = 🗑️ [Game { $number }] Game Scrapped
log-quit = 🚪 [Game { $number }] Quit marked
log-unquit = 🚪 [Game { $number }] Quit mark removed
log-quit-who = { $player }, by decision of { $by }
log-ruled = ⚖️ [Game { $number }] Moderator's decision
log-from-save = 💾 [Game { $number }] Confirmed from the save
log-merged = 🔗 Players merged
log-suspended = ⛔ Member suspended
log-unsuspended = ✅ Suspension lifted

## Set-up and settings

setup-done = CivBot is set up
setup-incomplete = CivBot needs a little more
locale-prompt = The server's language is **{ $language }** and its time zone is **{ $zone }**. You can change both here.
settings-title = CivBot settings
settings-placeholder = Select what you want to configure ...
settings-none = not set
settings-item-channels = Channels
settings-item-roles = Roles
settings-item-bans = Server bans
settings-item-zone = Time zone
settings-item-language = Language
settings-item-ranks = Rank roles
settings-moderators = Moderator roles
settings-admins-only = admins only
settings-notifications = Pings { $role }, at most every { $minutes } min for a game
settings-no-role = nobody
settings-to-mend = To mend
settings-channels-prompt = Choose the game gathering channel, then the game history channel.
settings-roles-prompt = Choose the roles whose members are moderators. Admins always are.
settings-bans-prompt = Choose up to { $limit } nations that nobody gets on this server.
settings-ranks-prompt = Choose a rank, then its role. Clear the role to stop using it.
settings-rank = Rank { $stars }, from { $rating }
settings-follow-discord = As set in Discord
settings-zone-field = IANA name, such as Europe/Kyiv
purpose-gathering = Game gathering channel
purpose-history = Game history channel
purpose-notifications = Notification channel
purpose-log = Event log
notifications-on = Gathering notifications go to { $channel }, at most every { $minutes } min for a game.
notifications-off = Gathering notifications are off.
log-on = The event log goes to { $channel }.
log-off = The event log is off.
suspend-done = { $player } is suspended until { $until }.
unsuspend-done = { $player } is no longer suspended.

## What a moderator has to mend

trouble-lacks = The bot lacks { $permissions } in { $channel }. Allow it in the channel's permissions, then run `/guild setup`.
trouble-channel-gone = { $purpose }: the channel was deleted. Run { $command } to set it again.
trouble-panel-gone = The game panel's channel was deleted. Run `/moderator panel` where the panel should be.
trouble-leaderboard-gone = The leaderboard's channel was deleted. Run `/leaderboard show` where the leaderboard should be.
trouble-thread-locked = { $thread } is locked, so the bot cannot update its game. Unlock it or give the bot Manage Threads, then run `/game refresh` in it.
trouble-too-many-threads = The server has too many active threads for a new game's. Close some, then run `/game refresh` with the game's number.
trouble-two-factor = This server requires 2FA for moderation, so the bot can create channels and give roles only if its owner has 2FA switched on.
trouble-filtered = AutoMod or a link filter stopped the bot's message in { $channel }. Exempt the bot's role, then run `/guild setup`.
trouble-cannot-create = { $purpose }: the bot could not create it. Give the bot Manage Channels, or name a channel in `/guild setup`.
trouble-role = The bot cannot give { $role }. It needs Manage Roles and its own role above that one, and it never gives out a role with moderation powers.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-read-message-history = Read Message History
permission-mention-everyone = Mention @everyone, @here and All Roles
permission-manage-threads = Manage Threads
permission-create-public-threads = Create Public Threads
permission-send-messages-in-threads = Send Messages in Threads

## Refusals

refusal-busy = The bot is busy and could not confirm that. Check the card in a few seconds, and try again if nothing has changed.
refusal-disk-full = The bot's disk is full, so that was not saved. Tell whoever runs the bot, and try again once they have made room.
refusal-being-restored = This server's league is being restored from a backup. If that was interrupted, whoever runs the bot has to run `civbot restore` again.
refusal-fault = Something went wrong on the bot's side. Try again, and tell a moderator if it keeps happening.
refusal-unknown = Sorry, the bot does not know this button or command. `/help` lists what it can do.
refusal-not-in-server = CivBot works only on a server. Run the command in one of its channels.
refusal-not-set-up = CivBot is not set up on this server. An admin can set it up with `/guild setup`.
refusal-not-allowed = You are not allowed to perform this action.
refusal-not-a-moderator = You must be a moderator to use this command.
refusal-not-an-admin = Only an admin can do this: it takes Administrator or Manage Server. Ask one of them.
refusal-menu-expired = This menu has expired. Open it again.
refusal-too-long = That text is too long: the limit is { $limit } characters. Shorten it and try again.
refusal-creation-in-progress = Game creation already in progress...
refusal-gathering-gone = This game has ended or was deleted. Create a new game.
refusal-full = This gathering is full. Wait for a free place, or open another on the game panel.
refusal-not-in-gathering = That player is no longer in this gathering. The card shows who is.
refusal-nobody-to-kick = There is nobody to kick. To leave, press “Join | Leave”.
refusal-not-everyone-ready = The game starts when there are enough players and everyone is ready. Ask those without ✅ to press “Ready”.
refusal-suspended = You are suspended until { $until }. Reason: { $reason }
refusal-already-banned = Nation already banned by { $player }.
refusal-banned-on-server = This nation is banned on the whole server. Spend your ban on another.
refusal-ban-limit = You can't ban more than { $limit } nations
refusal-notifications-off = This server has no gathering notifications. A moderator can set them up with `/guild notifications configure`.
refusal-notified-recently = This game can notify again { $when }.
refusal-too-many-gatherings = You have reached the limit of open gatherings of your own: { $limit }. Start or cancel one of them first.
refusal-too-many-notifications = You have sent as many notifications as one member may. You can send another { $when }.
refusal-game-not-found = Game ID not found.
refusal-not-in-game = You are not in this lobby.
refusal-not-in-progress = Can't do this command in current lobby state.
refusal-no-such-seat = That player has no seat in this game. Choose one from the list.
refusal-nations-missing = All players must pick their nations before finishing!
refusal-turns-out-of-range = Turns must be a whole number from { $min } to { $max }.
refusal-unknown-victory = Choose a victory from the list.
refusal-unknown-nation = Choose a nation from the list.
refusal-nation-banned = That nation is banned in this game. Choose another.
refusal-not-offered = That nation is not among your offers. Press “Pick nation” again.
refusal-redraft-closed = A game can be redrafted once, in its first 15 minutes. Press “Pick nation” to take one of your offers.
refusal-already-seated = That player already has a seat in this game. Choose someone who has none.
refusal-newcomer-suspended = That player is suspended until { $until }. Choose someone else.
refusal-not-a-person = Choose a member, not a bot.
refusal-proposal-closed = This offer has ended. Ask the other player to make it again.
refusal-already-asked = This offer is already open in the game's thread. It can be answered there, or made again once it ends.
refusal-choose-two-players = Choose two different players.
refusal-too-many-server-bans = A server can ban up to { $limit } nations. Lift a ban before you add another.
refusal-unknown-time-zone = That is not a time zone. Use an IANA name, such as Europe/Kyiv or UTC.
refusal-cooldown-out-of-range = The pause must be from { $min } to { $max } minutes.
refusal-days-out-of-range = A suspension lasts from { $min } to { $max } days.
refusal-not-suspended = That member is not suspended. `/moderator queue` lists those who are.
refusal-own-suspension = Nobody can suspend or free themselves. Ask an admin.
refusal-moderators-suspension = That member is a moderator. Ask an admin to suspend or free them.
refusal-not-a-text-channel = Run this command in a text channel, not in a thread.
refusal-unsuitable-role = Choose a role other than @everyone.
refusal-role-has-two-uses = A role has one use: moderators, notifications or a rank. This one has another already, so choose a different role.
refusal-bot-lacks = The bot lacks { $permissions } in this channel. Allow it, then run the command again.
refusal-not-finished = This game has no result. If it was scrapped, `/moderator reopen` it and finish it again.
refusal-not-ended = This game is still in progress. Finish or cancel it from its card.
refusal-reason-missing = Give a reason.
refusal-nothing-changes = That is already this game's result. Give the winner, victory or turns that should change.
refusal-too-many-rulings = This game has reached the limit of decisions: { $limit }.
refusal-past-season = Only an admin can change a past season. Ask one to run this command.
refusal-changed-since-preview = Someone has changed this since you asked. Nothing was done; run the command again.
refusal-contest-closed = A game can be contested only in the 48 hours after it ends. Write to a moderator, who can still correct it.
refusal-already-contested = You have already contested this ending. Write anything more in the game's thread.
refusal-not-contested = This game has no open contest. `/moderator queue` lists those that have one.
refusal-no-such-placeholder = No imported name like that is waiting to be merged. Choose one of the suggestions.
refusal-played-together = They both played in game { $number }, so they cannot be one player. Check the name and the member.
refusal-too-many-seasons = This would change more seasons at once than the limit of { $limit }.
refusal-season-name-missing = Give the season a name.
refusal-season-name-taken = A season already has this name. Choose another.
refusal-not-your-card = Only the person who opened this card can turn its pages. Run the command to get your own.
refusal-still-playing = Leave your gatherings and wait until your games have ended.
refusal-game-closed = This game is closed: its save and its matching are final. A moderator can detach the save.
refusal-no-such-save = The game has no such save. It may have been replaced or detached. Its page lists those that it has.
refusal-not-your-save = Only its sender or a moderator can take a save back. Ask one of them.
refusal-save-in-doubt = This save lacks some of the game's nations or contradicts its result, so only a moderator can record the substitution. Reject it, or ask one.
refusal-seat-paired-twice = Two of the save's players cannot have the same seat. Give one of them another.
refusal-too-many-uploads = Too many uploads. Try again a little later.

## Help

help-title = How to play with CivBot
help-playing =
    1. **Gather.** Press { $modes } on the game panel, or **Join | Leave** on a gathering card.
    2. **Get ready.** Ban nations if you like, then press **Ready**.
    3. **Start.** When everyone is ready, start with or without a draft. The game gets a number and a thread.
    4. **Pick nations** in the thread.
    5. **Report** the result with **Finish game** or `/game finish`. `/mode list` says which modes are rated.
    6. **Add the save**, if the server has a site: drop it in the thread, or use **Add save**, `/game save`, or **Apps → Attach save to game** on a message.

    `/game substitute` hands your seat to someone else. `/game refresh` restores a game's messages. `/stats`, `/gametime` and `/search` show the figures. `/game plan` sets an evening, `/game adjourn` pauses a game, and `/game quit` marks a quitter. `/leaderboard top` shows your place.
help-moderating-title = For moderators
help-moderating =
    `/guild setup`, `/guild config` — channels and settings
    `/guild notifications` — calls for players
    `/guild log_channel` — the event log
    `/moderator panel` — move the game panel
    `/leaderboard show` — post the leaderboard
    `/moderator suspend`, `/moderator unsuspend` — suspensions
    `/moderator record`, `warn`, `purge` — a member's record
    `/moderator quit`, `/game nation` — mark a quit, set a nation
    `/moderator result`, `void`, `reopen`, `uphold` — corrections
    `/moderator detach` — take a game's save away
    `/moderator queue`, `merge` — what is waiting; imported names
    `/season start` — a new season
    `/league import`, `export` — past results
    `/mode add`, `edit`, `remove` — modes and their rules
    `/nation`, `/leaderboard rules` — nations of a type; who is on the boards

## Commands

command-help = How to play with CivBot
command-game = Act on a game that has started
command-game-finish = Record the result of a game
command-game-refresh = Redraw a game's messages and restore deleted ones
command-game-substitute = Offer a seat to another member
command-game-nation = Record a player's nation (moderators)
command-guild = Set CivBot up for this server
command-guild-setup = Create or choose the channels and post the game panel
command-guild-config = See and change the settings
command-guild-notifications = Gathering notifications
command-guild-notifications-configure = Choose where gathering notifications go
command-guild-notifications-disable = Turn gathering notifications off
command-guild-log-channel = Choose the event log's channel, or turn the log off
command-moderator = Tools for moderators
command-moderator-panel = Post the game panel in this channel
command-moderator-suspend = Keep a member out of gatherings for a time
command-moderator-unsuspend = End a member's suspension
command-moderator-quit = Mark a player as having quit a game, or undo the mark
command-leaderboard = The season's best players
command-leaderboard-show = Post the leaderboard in this channel
option-winner = Who won
option-victory = How they won
option-turns = How many turns the game took
option-number = The game's number; in its thread you can leave this out
option-game = The game's number
option-seat = A player of the game
option-out = The player who leaves
option-in = The member who takes over
option-nation = The nation
option-gathering = The channel for gathering cards
option-history = The channel for game threads
option-notification-channel = The channel for notifications
option-role = The role to ping
option-cooldown = Minutes between one game's notifications; 15 if left out
option-log-channel = The channel for the log; leave it out to turn the log off
option-member = The member
option-days = For how many days
option-reason = Why; the member is told this
option-title = A title of your own
command-moderator-result = Correct a game's result and replay the ratings
command-moderator-void = Void a game's result and replay the ratings
command-moderator-reopen = Put a scrapped or finished game back in progress
command-moderator-uphold = Turn down a contest and let the game's ending stand
command-moderator-merge = Give an imported name's games to a member
command-moderator-queue = List contests, suspensions and overdue games
command-game-save = Give a game its save
command-moderator-detach = Take a game's save away, even from a closed game
option-save = A .Civ5Save up to 15 MB
command-season = Seasons
command-season-start = End the current season and start a new one
command-stats = Statistics
command-stats-show = Show a player's statistics
command-stats-nations = Show how each nation does
command-stats-versus = Show two players' games together
command-gametime = Show when games start, by weekday and hour
command-search = Search
command-search-games = Find the games that have all of these players
option-ruling = Why; the players will see it
option-placeholder = The imported name
option-heir = The member who played under it
option-season = The new season's name
option-stats-player = The player; yourself if left out
option-player = A player
option-mode = The mode; the first rated one if left out
option-type = The game type; all if left out
option-period = The period; this season if left out
option-force-update = Count the games again now

## Victories

victory-domination = Domination
victory-science = Science
victory-culture = Culture
victory-diplomacy = Diplomacy
victory-time = Time
victory-concession = Concession

## Modes, teams and places

modes-title = Modes
modes-hint = An admin adds one with `/mode add`. Only `name` is needed, as in `/mode add name:3v3 teams:2 min_players:6`. `/mode edit` changes any rule.
mode-players = Players: { $players }
mode-draft = Bans for each player: { $bans } · nations offered in a draft: { $offers }
mode-types = { $types } · last turn: { $turns }
result-kind-winner = The result names the winner.
result-kind-places = The result gives every place.
rating-system-stakes = Rated by Stakes: the losers pay the winner.
rating-system-skill = Rated by Skill: the more surprising a result, the more it counts.
mode-unrated = Not rated.
mode-rated = Rated by { $system }.
mode-saved = **{ $mode }** is on the game panel with these rules. Gatherings and games that are under way keep theirs.
mode-removed = **{ $mode }** is off the game panel. Its games and its ladder stay, and `/mode add` with this name brings it back.
preview-mode = Rate this season of { $mode } anew?
list-or = { $most } or { $last }
team = Team { $number }
team-choose = Choose a team
team-any = Any team
team-hint = Teams are filled as evenly as possible at the start.
game-chance = { $percent }% to win
game-place = Place { $place }
places-prompt = Who took place { $place }? Choose several for a tie. Nothing is recorded until the last place is given.
button-rest-share = The rest share the next place
ruling-quit = { $player } is marked as having quit, and is rated last.
ruling-unquit = The quit mark of { $player } is taken off.
rating-provisional = ? marks a provisional rating, from fewer than { $games } games.
settings-rank-ladder = The ladder that rank roles follow
settings-translate = Translate the fixed labels
settings-untranslate = Restore the fixed labels
command-mode = The formats that this server plays
command-mode-add = Add a mode to the game panel
command-mode-edit = Change a mode's rules
command-mode-remove = Take a mode off the game panel; its games stay
command-mode-list = Show each mode's rules
command-leaderboard-top = Show the current table, at your own place
option-which-mode = The mode
option-mode-name = The label of its button
option-min-players = The fewest players; 3 in a new mode
option-max-players = The most players; 6 in a new mode
option-teams = How many equal teams; 0 for none
option-bans = Bans for each player; 2 in a new mode
option-offers = Nations offered to each player in a draft; 3 in a new mode
option-types = Game types, out of: Vanilla, Patch, KEK, LEK
option-max-turns = The last turn; 330 in a new mode
option-result = Whether a finish asks for the winner, or for every place
option-rating = How its ladder is rated; Skill in a new mode
option-note = For its cards: map, timer, a link to the rules; - for none
option-places = Names or slots in order, with = for a tie: Olha > Taras = Iryna
refusal-unknown-mode = This server has no such mode. `/mode list` shows those that it has.
refusal-plain-name = The name must begin with a letter or a digit. Apart from those it can have spaces and - + & ' / ( ).
refusal-mode-name-taken = Another mode has this name, perhaps a removed one. Choose another name.
refusal-too-many-modes = The limit is { $limit } modes. Remove one first.
refusal-last-mode = A server needs at least one mode. Add another first.
refusal-no-ladder = This mode is not rated, so it has no leaderboard. An admin can give it a `rating` with `/mode edit`.
refusal-option-out-of-range = `{ $option }` must be from { $min } to { $max }.
refusal-min-above-max = `min_players` ({ $min }) cannot be above `max_players` ({ $max }).
refusal-uneven-teams = `max_players` ({ $players }) does not divide into { $teams } equal teams. Change one of the two.
refusal-unknown-game-type = List the types with commas, out of Vanilla, Patch, KEK and LEK.
refusal-stakes-need-one-winner = Stakes needs `result: Winner` and no teams, in the mode and in its games of this season. Choose `rating: Skill`.
refusal-too-few-nations = { $mode } would need { $needed } nations, and { $kind } has { $has }: { $players } players × ({ $bans } banned + { $offers } offered) + { $server } banned by the server. Lower `max_players`, `bans` or `offers`.
refusal-short-draft = The draft needs { $needed } nations, and the bans leave { $left }. Lift a ban, or start without a draft.
refusal-team-full = That team is full. Choose another.
refusal-teams-not-ready = These players do not make equal teams. Wait for more, or choose other teams.
refusal-places-unclear = Give one winner and then the others in order, each once, with `=` for a tie: `Olha > Taras = Iryna`.
refusal-nation-id = Give the nation's `id` as a save has it, such as `CIVILIZATION_AKKAD`. `civbot inspect --json` shows it.
refusal-nation-name-taken = A nation with another id has this name. Leave out `id` to add that one, or choose another name.
refusal-too-many-nations = The limit is { $limit } nations of the server's own.
nation-added = **{ $nation }** is in { $kind } from the next gathering on. Nations in { $kind }: { $all }.
nation-retired = **{ $nation }** is out of { $kind } from the next gathering on. Its games stay, and `/nation add` brings it back. Nations in { $kind }: { $all }.
command-nation = The nations of a game type
command-nation-add = Add a nation to a game type, or bring one back
command-nation-retire = Take a nation out of new games of a type
option-nation-type = The game type
option-nation-name = What players call it
option-nation-id = Its id in a save, such as CIVILIZATION_AKKAD; needed for a new one
command-leaderboard-rules = Choose who is kept off the leaderboards
option-min-games = Games that a player needs in the season; 0 for no limit
option-idle-days = Days without a game, after which a player is hidden; 0 for no limit
board-games = Games needed for a place: { $games }.
board-idle = Days without a game before a player is hidden: { $days }. Their rating stays.
board-open = Everyone with a rated game is on the leaderboards, unless they are suspended.

## Plans, reserves, pauses, votes and records

button-wait = Wait for a place
button-move = Move
button-restore = Restore
gathering-reserves = Reserves: { $players }
reserve-waiting = You are number { $number } in line, and will be mentioned when a place is yours. “Join | Leave” takes you out of the line.
reserve-seated = A place came free, and it is yours. Press “Ready” on the card.
notice-promoted = { $players }, a place is yours. Press “Ready”.
notice-replaced = { $players }, you take the place of { $late }, who was not ready in time. Press “Ready”.
notice-soon = { $players }, your game is planned for { $when }. Press “Ready” when you are here.
notice-now = { $players }, it is time to play. Press “Ready”, if you have not yet.
notice-moved = { $players }, your game is moved to { $when }.
notice-cancelled = { $players }, your { $kind } gathering was cancelled by { $player }. Any of you can restore it; that offer ends { $when }.
log-restored = Gathering restored
plan-weekly = every week
time-past = (has passed)
time-too-far = (over 30 days ahead)
move-form-title = Move the game
move-form-field = When, by the server's time zone?
move-form-hint = sat 19:00
mode-needs = A player needs: { $needs }
mode-steam = linked Steam
mode-host = Only the host kicks and cancels.
mode-ready = Ready timer: { $minutes } min.
mode-confirm-opponent = An opponent confirms a result.
mode-confirm-majority = Most players confirm a result.
mode-scrap-two-thirds = Two thirds cancel a game.
mode-scrap-everyone = Only all together cancel a game.
mode-rerated = The new rules of **{ $mode }** hold, and its games of this season are rated anew.
state-adjourned = Adjourned
state-result-waits = Result pending
adjourned-until = The game goes on { $when }.
adjourned-open = No time is set. `/game adjourn` sets one, and `/game resume` goes on.
adjourned-save = The last save: { $link }
adjourn-done = Game { $number } is adjourned.
resume-done = Game { $number } goes on.
news-adjourned = ⏸️ Adjourned by { $player }.
news-now = It is time to go on. Run `/game resume` when you begin.
news-resumed = ⚔️ Resumed by { $player }.
news-seat-taken = { $newcomer } takes the seat of { $out }.
news-stands = 🏁 The result stands: { $outcome }.
news-quit = The other players have marked { $player } as having quit. They can offer the seat to a substitute, and { $player } can contest the mark.
button-coming = I am coming
button-absent = I cannot come
button-call = Call a substitute
button-take-seat = Take the seat
coming-noted = Noted: you are coming.
absent-noted = Noted: you cannot come. You or the others can call a substitute.
call-choose = Whose seat needs a substitute?
call-sent = The call is out. Whoever answers it first takes the seat.
call-title = Game { $number } needs a substitute
call-instead = In place of { $player }
seat-taken = You have a seat in game { $number }. { $thread }
finish-waits = Reported. No rating moves until the others agree, or 24 hours pass.
finish-placed = 🏁 Game { $number } is finished: { $outcome }. Reported by { $player }.
ballot-result = { $player } reports the result: 🏆 { $outcome }.
ballot-stands-at = Unless it is contested, it stands by itself on { $until }.
ballot-contested = It is contested, and stands only if a moderator or most of the losing players confirm it.
ballot-scrap = { $player } proposes to cancel the game. The vote ends { $when }.
ballot-quit = { $player } says that { $quitter } has quit. The vote ends { $when }.
ballot-count = Votes: { $ayes }/{ $needed }
button-confirm-result = Confirm result
button-vote-scrap = Vote to cancel
button-vote-quit = Mark as quit
vote-counted = Your vote is counted: { $ayes }/{ $needed }.
vote-carried = That settles it.
lapsed-scrap = The vote to cancel has lapsed at { $ayes }/{ $needed }. The game goes on.
lapsed-quit = The vote to mark { $player } has lapsed at { $ayes }/{ $needed }.
game-quit-last = quit, rated last
contest-quit = ⚖️ { $player } says that { $quitter } has quit.
contest-quit-hint = A moderator sets or lifts the mark in game { $number } with `/moderator quit`, or leaves it as it is with `/moderator uphold`.
ruling-finished = The cancelled game gets a result: { $now }
quit-days = Days of suspension for a quit within 90 days: { $first } for the first, { $second } for the second, { $later } for a later one.
warned = ⚠️ { $player }, you have a warning from { $by }.
warn-done = { $player } is warned in this channel, and it is on their record.
log-warned = Warning
record-title = The record of { $player }
record-empty = Nothing is on it.
record-quits = Quits in all: { $quits }
record-suspended = Suspended until { $until }
record-unsuspended = Suspension lifted
record-warned = Warned
record-quit = Quit game { $number }
record-contested = Contested game { $number }
record-overturned = Their report of game { $number } was overturned
record-by = by { $player }
record-by-vote = by the other players
preview-purge = Void all of a player's games of this season?
purge-what = The games of { $player }, { $count } in all: { $games }
request-purged = This season's games of { $player } are void.
log-purged = Season purged
queue-odd = Looks wrong
queue-hasty = Rated game **{ $number }** lasted { $minutes } min
queue-steam = One Steam account: { $players }
queue-quit = { $player } has quit
board-nobody = Nobody has a place yet.
command-game-plan = Open a gathering for a time up to 30 days ahead
command-game-adjourn = Pause a game until another evening
command-game-resume = Go on with an adjourned game
command-game-quit = Ask the others to mark a player who has quit
command-guild-quits = Set the days of suspension for quitting
command-moderator-warn = Warn a member in this channel
command-moderator-record = Show a member's suspensions, warnings, quits and contests
command-moderator-purge = Void all of a player's games of this season
option-when = By the server's time zone, such as: sat 19:00
option-plan-title = A title for its card
option-weekly = Whether it repeats every week
option-first-quit = Days for a first quit; 0 for none
option-second-quit = Days for a second quit within 90 days
option-later-quit = Days for each later quit within 90 days
option-control = Who kicks from a gathering and cancels it
option-ready-minutes = Minutes to get ready before a reserve takes the place; 0 for no timer
option-needed-role = A role that a player needs; @everyone for none
option-needs-steam = Whether a player needs a linked Steam account
option-confirm = Who must agree to a result
option-scrap = Who must agree to cancel a game
refusal-type-not-played = This mode is not played with that game type. `/mode list` shows its types.
refusal-not-the-host = In this mode only the host, marked 👑, or a moderator can do that.
refusal-not-the-planner = Only whoever planned this game, or a moderator, can move or cancel it.
refusal-kicked-out = You were kicked from this gathering, and cannot join it again.
refusal-too-many-reserves = The line is full too. Open another gathering on the game panel.
refusal-lacks-role = A player of this mode needs the role { $role }.
refusal-lacks-steam = A player of this mode needs a linked Steam account. Link yours in your profile on the site.
refusal-steam-needs-site = Steam accounts are linked on the site, and this server has none.
refusal-restore-closed = This gathering can no longer be restored, or has been already.
refusal-join-first = Join the gathering first.
refusal-time-unreadable = That cannot be read as a time. Try `sat 19:00`, `tomorrow 20:00` or `2027-01-09 19:00`.
refusal-time-ambiguous = That can be { $one } or { $other }. Choose a suggestion, or write it like `2027-01-09 19:00`, in the server's time zone.
refusal-time-past = That was read as { $read }, which has passed.
refusal-time-too-far = That was read as { $read }, which is over 30 days ahead.
refusal-not-adjourned = This game is not adjourned.
refusal-no-seat-to-offer = You can call once for your own seat, and for that of a player who has quit or cannot come. No such seat is left.
refusal-seat-gone = This seat is no longer on offer.
refusal-result-waits = A result has been reported for this game. Confirm or contest it in the game's thread.
refusal-vote-closed = This vote is over.
refusal-no-say = You have no vote in this.
refusal-needs-an-opponent = An opponent of whoever reported this result has to confirm it.
refusal-already-marked = This player is marked as having quit already.
refusal-own-quit = You cannot mark yourself. `/game substitute` hands your seat to someone else.
refusal-winner-needed = This game was cancelled, so give its `winner`.
refusal-winner-quit = A quitter is rated last in this mode, and so cannot be its only winner. Name another winner first.
refusal-nothing-to-purge = This player has no finished game in this season.
refusal-nobody-called = No one player of this game is called “{ $name }”. Give a whole name, or a slot's number.
## A league's own files

command-league = Bring the league's history in, or take it out
command-league-import = Add past results from a spreadsheet, after a preview
command-league-undo = Take back the latest import, after a preview
command-league-placeholders = Hand imported nicknames to members
command-league-export = Download all results as CSV
option-results = CSV or xlsx, up to 8 MB and 10,000 games
option-players-file = A file with the columns player and player_id, which gives nicknames their Discord ids
option-columns = Your own headers, such as: date=Played, winner=Champion
option-date = The day of the games that have no date, such as 2024-01-31
option-dates = How to read a date such as 03/04/2024
option-first-place = The winner's place in the file
option-import-mode = Send every game to this mode
option-encoding = How the text is encoded, such as windows-1250
option-skip-bad = Import the sound games, and list the rest
import-preview = Import these games?
import-stopped = Nothing was imported
import-done = The games are in
import-lost = The file could not be fetched from Discord. Run the command again.
import-can-undo = /league undo takes this import back.
preview-undo = Undo the latest import
undo-what = The import of { $when } is taken back, with { $count ->
        [one] its one result
       *[other] its { $count } results
    }. Games played since stay.
request-undone = The import is undone.
refusal-nothing-to-undo = There is no import to undo.
export-whole = All results: { $count ->
        [one] 1 game
       *[other] { $count } games
    }, a row for each seat.
export-part = Part { $part }: { $count ->
        [one] 1 game
       *[other] { $count } games
    }. **Older games follow in the next part.**
export-last = Part { $part }, the last: { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
button-next-part = Next part
button-placeholders = Hand nicknames to members
placeholders-title = Imported nicknames: { $count } (page { $page } of { $pages })
placeholders-none = No imported nickname is left without a member.
placeholders-how = An arrow points to a member with a similar name. For anyone else, use `/moderator merge`.
placeholders-choose = Hand a nickname to its member…
## The story of a game

recap-title = How game { $number } went
recap-scrapped = The game was scrapped, and has no result.
recap-no-replay = This save has no replay.
recap-film = The map of game { $number }, turn by turn
recap-caption = Game { $number } · { $mode }
recap-turn = Turn { $turn }
recap-scores = Scores on turn { $turn }
turning-points = Turning points
twist-lead = { $who } takes the lead on points
twist-comeback = { $who } takes the lead, from { $points ->
        [one] 1 point
       *[other] { $points } points
    } behind on turn { $turn }
twist-capital = { $who } takes the capital of { $of }
twist-capital-back = { $who } takes their capital back
twist-out = { $who } is eliminated
button-replay = Watch the replay
button-as-saved = As the save has it
places-proposed = The save proposes: { $places }
command-stats-records = The league's records
option-all-time = Of all seasons, not only the current one
records = Records
records-none = No records yet. They begin with the first result.
records-game = game { $number }
feat-rating = Highest rating
feat-streak = Longest streak in a season
feat-upset = Biggest upset
feat-comeback = Biggest comeback
feat-fastest = Fastest win: { $victory }
feat-wins = { $value } wins in a row
feat-gap = rated { $value } lower
feat-behind = from { $value } points behind
feat-turns = { $value ->
        [one] 1 turn
       *[other] { $value } turns
    }
command-guild-site = Choose who may see the league on the site
option-access = Who may see games, profiles and boards
access-members = Members
access-signed-in = Signed in
access-public = Public
access-chosen-members = Only members of this server get past the site's home page now, in the API too.
access-chosen-signed-in = The site and its API now show the league to anyone who signs in with Discord.
access-chosen-public = The league is public now: games, profiles, boards, records and replays need no sign-in, and search engines may list them. Typed reasons, quit marks, Steam ids, lobby links and running games' saves stay private.
