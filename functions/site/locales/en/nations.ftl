nations-all-types = All types
nations-empty = No nations to count
nations-empty-advice = Only finished games count. Try another mode, type or period.
nations-legend = Over chance: wins beyond the one in N that luck gives in games of N players. Banned: by a player, out of the games whose bans are known. Picked: out of the times that a draft offered it.
