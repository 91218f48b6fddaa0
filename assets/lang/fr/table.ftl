label-log = Journal
all-in-outs = { $count ->
    [1] 1 out
   *[other] { $count } outs
} pour { $who ->
    [you] toi
   *[other] { $name }
}
all-in-outs-named = { $heading } : { $cards }.
cue-heartbeat = Un tapis est encore indécis
cue-card-peel = La river est dévoilée lentement
cue-ahead = À tapis, la carte t'arrange
cue-behind = À tapis, la carte ne t'arrange pas
cue-rake = Le gagnant ramasse un gros pot
