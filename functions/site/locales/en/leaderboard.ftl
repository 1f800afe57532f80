ladder-now = now
ladder-imported = imported
ladder-rules = Finished { $mode } games are rated here. Equal ratings go by more wins, then by fewer games.
ladder-week = Under a rating are its points of the last 7 days.
ladder-played = { $days ->
        [0] played today
        [one] played yesterday
       *[other] played { $days } days ago
    }
ladder-top = ← To the top
ladder-next = Next →
ladder-empty = Nobody is rated in this season
ladder-empty-advice = Finishing a game of { $mode } puts a player here.
ladder-no-more = The table ends here
ladder-no-more-advice = Go back to the top.
ladder-no-such-season = There is no such season.
