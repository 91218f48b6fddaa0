## Menus

menu-item = { $text } { $at } of { $count }.
menu-heading = { $label }, heading
menu-no-value = Nothing to change here. { $item }
prose-intro = Down reads on. H jumps to the next heading.
menu-older = Older ones
menu-empty = Nothing here yet
title-continue = Continue
title-quick = Quick game
title-streak = { $streak ->
    [0] { "" }
    [1] 1 day so far
   *[other] { $streak } days in a row
}
title-daily-done = { $streak ->
    [0] done
    [1] done
   *[other] done, { $streak } days in a row
}
title-tutorial = Tutorial
title-more = Poker night and more
title-offer = New here? Press L, then Enter twice, for a five-minute tutorial. Or press Enter to play, or Down for more. { $help } gives help anywhere.
title-typing = Type a key's name, then Enter: a letter, down, up or esc. An empty line chooses. You can also type help or quit.
typed-help = help
quit = Quit
goodbye = Goodbye.
game-not-saved = Your latest changes could not be saved.
unsaved-title = Not everything is saved
unsaved-try = Try again, and quit
unsaved-stay = Keep playing
unsaved-quit = Quit without saving
unsaved-still = It still cannot be saved.
game-saved = Game saved. Goodbye.
setup-title = Set up a table
setup-start = { $game ->
    [cash] Sit down at the cash table
   *[tournament] Start the tournament
}
setup-preset = Preset
value-preset = { $value ->
    [standard] standard
    [turbo] turbo
    [deep] deep stacks
    [heads-up] heads-up
    [re-buy] ten seats with re-buys
    [house] house rules
    [cash] cash table
    [high-stakes] high stakes
   *[own] your own
}
every-hands = { $hands ->
    [1] every hand
   *[other] every { $hands } hands
}
number-instructions = Type a number from { $least } to { $most }, then Enter.
saves-title = Saved games
save-lost = A game that could not be opened
save-title = Saved game
save-shared = { $names }, hand { $number }
save-forfeit = Give up this game, and its buy-in
save-summary = { $kind }, hand { $number }, { $left } players, you have { chips }
save-summary-of-other = { $kind }, hand { $number }, { $left } players, { chips }
save-whose = { $name }'s game
save-of-other = { save-whose }: { $summary }
save-continue-as = Change player to { $name }, and continue
save-delete = Delete this game for good
save-deleted = Game deleted.
pause-title = Paused
pause-resume = Resume
pause-leave = Leave for the title menu
pause-quit = Quit the game
result-won = { $named ->
    [0] The tournament is yours!
   *[other] { $name }, the tournament is yours!
}
result-out = Game over
result-cash = Up from the table
result-intro = You finish in { $place } place out of { $players }, after { hands }.
    .brief = You are { $place } of { $players }.
result-place = { $name } is { $place }.
result-profit = { $name } { is } { $gain }.
result-length = { hands } played.
result-prize = { $chips ->
    [0] No prize this time.
   *[other] Your prize is { chips }.
}
    .brief = { $chips ->
        [0] { "" }
       *[other] Prize { $chips }.
    }
result-prize-unpaid = Your prize of { chips } has not been paid yet.
result-not-kept = Your profile could not be read, so this result is not in it yet. Continue this game later to add it.
result-habits = You have worked out { $names }: see Who's who.
result-trophies = { $count ->
    [1] New trophy
   *[other] New trophies
}: { $names }.
result-circuit = Back to the Circuit
result-watch = Watch the rest
result-skip = Skip to the result
watching = Watching. { $skip } skips to the result, { $pause } leaves.
playing-out = Playing it out.
skip-progress = Hand { $number }, with { $left } players left.
result-again = Play again
result-standings = Standings
result-title-menu = Title menu
standing-place = { $place } place
standing-playing = still playing, { chips }
entry-by-pad = On a gamepad, up and down change the last character, right adds one and left takes one away.
entry-empty = Empty.
entry-too-long = Too long: the limit is { $most } characters.
