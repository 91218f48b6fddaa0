## Awards

awards-title = Awards
award-won = Award: { $award }! You have earned { $prize }.
    .brief = Award: { $award }!
award-won-by = Award for { $name }: { $award }! It opens { $prize }.
    .brief = Award for { $name }: { $award }!
award-opens = It opens { $prize }.
prize-charm = a charm, { $name }
prize-kit = a starting kit, { $name }
prize-face = a face, { $name }
prize-card-back = a new card design, { $name }
prize-felt = a new table colour, { $name }
prize-chip-sound = a new sound for chips, { $name }
prize-tune = a tune, { $name }
award-first-table = Warmed up
award-first-table-for = Clear a table in the arcade.
award-climber = Climber
award-climber-for = Reach table { $goal } in the arcade.
award-giant-killer = Giant killer
award-giant-killer-for = Win a run in the arcade.
award-graduate = Graduate
award-graduate-for = Win a run at grade { $goal }.
award-legend = Legend
award-legend-for = Win a run at grade { $goal }.
award-encore = Encore
award-encore-for = Play on after a win, and clear another table.
award-storyteller = Storyteller
award-storyteller-for = Score { $goal } bluffs in the arcade.
award-escape-artist = Escape artist
award-escape-artist-for = Fold { $goal } beaten hands in the arcade.
award-detective = Detective
award-detective-for = Score Caught you { $goal } times in the arcade.
award-merchant = Merchant
award-merchant-for = Win { $goal } arcade pots in which your bet is called.
award-sure-thing = Sure thing
award-sure-thing-for = Win { $goal } all-ins in the arcade.
award-ablaze = Ablaze
award-ablaze-for = Reach a heat of { $goal } in the arcade.
award-jackpot = Jackpot
award-jackpot-for = Score { $goal } points with one hand.
award-conjuror = Conjuror
award-conjuror-for = Use a charm on your turn { $goal } times.
award-last-gasp = Last gasp
award-last-gasp-for = Clear an arcade table with its last hand.
award-card-sharp = Card sharp
award-card-sharp-for = Swap with your sleeve { $goal } times.
award-pickpocket = Pickpocket
award-pickpocket-for = Win { $goal } arcade pots without a showdown.
award-nest-egg = Nest egg
award-nest-egg-for = Hold { $goal } coins at once.
award-gatecrasher = Gatecrasher
award-gatecrasher-for = Beat a boss in the arcade.
award-contender = Contender
award-contender-for = Reach Vera's table in the arcade.
award-early-edition = Early edition
award-early-edition-for = Play a daily run on its day.
award-creature-of-habit = Creature of habit
award-creature-of-habit-for = Play the daily run { $goal } days in a row.
award-full-week = Full week
award-full-week-for = Play the daily run { $goal } days in a row.
award-collector = Collector
award-collector-for = Win { $goal } pots, in any games.
award-regular = Regular
award-regular-for = Play { $goal } hands, in any games.
award-night-owl = Night shift
award-night-owl-for = Play { $goal } hands, in any games.
award-straight-and-narrow = Straight and narrow
award-straight-and-narrow-for = Win a pot with a straight.
award-well-suited = Well suited
award-well-suited-for = Win a pot with a flush.
award-housewarming = Housewarming
award-housewarming-for = Win a pot with a full house.
award-four-corners = Four corners
award-four-corners-for = Win a pot with four of a kind.
award-hammer = The hammer
award-hammer-for = Win a pot holding a seven and a two.
award-windfall = Windfall
award-windfall-for = Win a pot of { $goal } big blinds.
award-headhunter = Headhunter
award-headhunter-for = Knock out { $goal } players, in any games.
award-last-one-sitting = Last one sitting
award-last-one-sitting-for = Win a tournament.
award-serial-winner = Serial winner
award-serial-winner-for = Win { $goal } tournaments.
award-quit-while-ahead = Quit while ahead
award-quit-while-ahead-for = Leave a cash table with a profit.
award-good-company = Good company
award-good-company-for = Finish a hot-seat game.
award-underground = Underground
award-underground-for = Beat Rocco in the Cellar, on the Circuit.
award-full-steam = Full steam
award-full-steam-for = Beat Ivo on the Night Express, on the Circuit.
award-palace-coup = Palace coup
award-palace-coup-for = Beat Vera in the Palace, on the Circuit.

## A player's look and sound

wardrobe-title = Your look and sound
wardrobe-intro = Awards open more of each.
wardrobe-open = { $count } open, out of { $all }.
setting-face = Face
setting-card-back = Card back
setting-felt = Felt
setting-chip-sound = Chip sound
setting-tune = Tune
value-face = { $value ->
    [curls] big curls
    [braids] long braids
    [beanie] beard and woolly hat
    [headscarf] headscarf
    [silver] silver hair
    [quiff] tall quiff
    [turban] turban
    [shades] dark glasses
    [fox] fox
    [cat] cat
    [robot] robot
    [pirate] pirate
    [astronaut] astronaut
    [wizard] wizard
    [shark] shark
   *[plain] headphones
}
value-card-back = { $value ->
    [waves] waves
    [sunburst] sunburst
    [circuit] circuit board
    [peacock] peacock
   *[house] the room's own
}
value-felt = { $value ->
    [moss] moss green
    [ruby] ruby red
    [midnight] midnight blue
    [plum] plum
   *[house] the room's own
}
value-chip-sound = { $value ->
    [wood] wood
    [glass] glass
    [coins] coins
    [pebbles] pebbles
    [bells] bells
    [bubbles] bubbles
    [pixels] pixels
   *[clay] clay
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] waltz
    [blues] blues
    [nocturne] nocturne
   *[lounge] lounge
}
