# The site's own wording of the bot's refusals. Any other is told in the bot's words.
refusal-not-set-up = CivBot is not set up on the site’s server yet. An admin can run /guild setup there.
refusal-game-not-found = There is no game with this number. A game gets its number when it starts.
refusal-not-in-game = Only those with a seat in this game can change it here. Moderators manage games in Discord.
refusal-not-in-progress = This game has already ended.
refusal-not-offered = That nation is not among your offers.
refusal-newcomer-suspended = That member cannot be given a seat now. Reject the substitution, or ask a moderator.
refusal-proposal-closed = This substitution is no longer proposed.
refusal-past-season = This game’s season has ended, so only an admin can record the substitution, with /game substitute.
