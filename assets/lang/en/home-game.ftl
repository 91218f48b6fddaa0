# A home game: coming and going, blinds by the clock, two boards and chat.

levels-too-long = A list of blinds may have { $most } entries and { $letters } characters at most.
levels-out-of-order = { $part } cannot be a level. The small blind comes first, and the big blind never falls.
levels-unreadable = { $part } is neither a level nor a break. Start with a level, such as 10/20, or 50/100/10 with an ante. A break is like break 5, for 1 to { $most } minutes. Put commas between them.
house-straddle = The player after the big blind straddles for twice as much, and acts last.
house-run-twice = After an all-in there are two boards, each for half of the pot.
