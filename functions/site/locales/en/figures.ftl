error-parameter = The address has a wrong or unknown “{ $name }”. Remove it and try again.
how-to-play = To gather a game, press a mode on the game panel in Discord.
any = Any
see-all = See all
pages = Pages
period = Period
seasons = Seasons
out-of = { $part } of { $whole }
last-days = Last { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
count-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
count-wins = { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
count-players = { $players ->
        [one] { $players } player
       *[other] { $players } players
    }

column-player = Player
column-nation = Nation
column-rank = Rank
column-rating = Rating
column-games = Games
column-wins = Wins
column-win-rate = Win rate
column-over-chance = Over chance
column-banned = Banned
column-picked = Picked
