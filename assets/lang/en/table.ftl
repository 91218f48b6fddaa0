label-log = Log
all-in-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} for { $name }
all-in-outs-named = { $heading }: { $cards }.
cue-heartbeat = An all-in is still open
cue-card-peel = The river is slowly peeled
cue-ahead = The card is good for your all-in
cue-behind = The card is bad for your all-in
cue-rake = The winner rakes in a big pot
