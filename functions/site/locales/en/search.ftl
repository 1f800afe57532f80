search-heading = Search
search-nothing-typed = Who or what are you looking for?
search-nobody = No player is called “{ $typed }”
search-no-game = There is no game { $number }
search-advice = Type a game’s number, or the first letters of a name. A player can be found from their first game on.
search-type-more = There may be more. Type more of the name.
