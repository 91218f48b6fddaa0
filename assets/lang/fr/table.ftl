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
cue-card-peel = La rivière est soulevée lentement
cue-ahead = La carte est bonne pour ton tapis
cue-behind = La carte est mauvaise pour ton tapis
cue-rake = Le gagnant ramasse un gros pot
