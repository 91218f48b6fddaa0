# A home game: coming and going, blinds by the clock, two boards and chat.

levels-too-long = A list of blinds may have { $most } entries and { $letters } characters at most.
levels-out-of-order = { $part } cannot be a level. The small blind comes first, and the big blind never falls.
levels-unreadable = { $part } is neither a level nor a break. Start with a level, such as 10/20, or 50/100/10 with an ante. A break is like break 5, for 1 to { $most } minutes. Put commas between them.
house-straddle = The player after the big blind straddles for twice as much, and acts last.
house-run-twice = After an all-in there are two boards, each for half of the pot.
minutes = { $minutes ->
    [1] 1 minute
   *[other] { $minutes } minutes
}

## Coming and going

home-sat-down = { $who ->
    [you] You sit down with { chips }.
   *[other] { $name } sits down with { chips }.
}
home-gave-up-seat = { $name } makes room.
home-sat-out = { $who ->
    [you] You are sitting out.
   *[other] { $name } is sitting out.
}
home-came-back = { $who ->
    [you] You are back in.
   *[other] { $name } is back in.
}
home-renamed = { $former } is now called { $name }.
seat-away = sitting out
label-away = Sitting out
home-in-queue = { $place ->
    [1] You get the next free seat, between hands.
   *[other] You are number { $place } in the queue for a seat.
}
home-watching = You are watching.
home-no-seat = This game takes no more players. You will be dealt into the next.
home-needs-players = Too few are playing. The deal waits for someone to come back.
label-needs-players = Waiting for players

## My seat

home-title = My seat
home-key = { $key } is for your seat: sitting out, chips and leaving.
home-sit-out-on = Sit out after this hand
home-sit-out-on-done = You will sit out after this hand.
home-sit-out-off = I am back
home-sit-out-off-done = Welcome back.
home-play-on = Do not sit out
home-playing-on = You will play on.
home-way-back = To come back, press { $key }.
home-top-up-on = Top up after this hand
home-top-up-on-done = You will top up after this hand.
home-top-up-off = Do not top up
home-top-up-off-done = You will not top up.
home-auto-top-up-on = Top up automatically
home-auto-top-up-on-done = You will top up whenever you fall below three quarters of the largest buy-in.
home-auto-top-up-off = Stop topping up automatically
home-auto-top-up-off-done = No more automatic top-ups.
home-leave-cash = Your result is kept, and you can sit down again.
home-leave-forfeit = You give up your chips, and cannot come back into this tournament.
home-leaving = You will leave after this hand.
home-stay = Stay at the table
home-staying = You are staying.
home-sit-down = Sit down with { chips }
home-sit-down-other = Sit down with another amount
home-leave-queue = Stop waiting for a seat
home-rename = Correct my name
home-rename-asked = If that name is free, it is yours from the next hand.
home-bad-name = You keep your name. The new one is too like another here, too long, or cannot be said.
command-my-result = My result so far
answer-result-cash = { $who ->
    [you] So far you are { $gain }.
   *[other] { $name } is { $gain }.
}
answer-result-place = { $who ->
    [you] You are { $place } of { $count }.
   *[other] { $name } is { $place } of { $count }.
}

## The clock

answer-blinds-by-clock = { $now }. Up to { $then } in about { minutes }.
label-blinds-by-clock = up in { minutes }
terms-rebuy-minutes = Re-buys and late entries are open for about { minutes }.
break-begins = A break of { minutes }.
break-last-minute = Back to your seats: the break ends in a minute.
break-over = The break is over.
break-end = End the break
label-break = Break: { minutes } left

## Two boards

first-board = The first board, for half.
second-board = The second board: { $cards }.
answer-two-boards = First board: { $first }. Second board: { $second }.

## Chat

command-chat = Chat, at a poker night
chat-title = Talk to the table
chat-key = { $is_typed ->
    [1] To talk to the table, type { $word } and your words.
   *[other] { $key } talks to the table.
}
chat-type = Type something
chat-instructions = Up to { $most } characters, then Enter.
chat-said = { $name } says: { $line }
chat-laptop = The host
chat-from = What { $name } says
chat-heard = heard
chat-muted = muted
chat-too-often = That was not sent. The limit is { $count } lines in { $seconds } seconds.
chat-nice-hand = Nice hand!
chat-unlucky = Unlucky!
chat-thanks = Thank you!
chat-good-luck = Good luck, everyone!
chat-one-moment = Give me a second.
chat-good-game = Good game!

## Setting up

setting-straddle = Straddle
setting-run-twice = Run it twice
setting-level-minutes = Blinds by the clock
setting-game-minutes = Length of the game
setting-hourly-break = A break each hour
setting-own-levels = My own blinds
value-every-minutes = every { minutes }
value-about-minutes = about { minutes }
value-minutes = { minutes }
own-levels-instructions = Type the levels with commas between them, such as 10/20, 25/50, break 5, 50/100/10. A third number is the ante. After the last level the blinds double. Leave it empty for the usual ones.
cli-game = a tournament or a cash table
cli-rebuys = re-buys for each player; latecomers may enter while they last
cli-straddle = a cash table with a straddle in every hand
cli-run-twice = a cash table with two boards after an all-in
cli-level-minutes = a tournament whose blinds rise after so many minutes
cli-minutes = a tournament of about so many minutes
cli-break = with blinds by the clock, the minutes of a break each hour
cli-blinds = your own levels, such as 10/20,25/50,break5,50/100/10
value-levels = { $levels ->
    [1] the first level
   *[other] the first { $levels } levels
}
