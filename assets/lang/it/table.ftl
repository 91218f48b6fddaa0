label-log = Cronaca
all-in-outs = { $count ->
    [1] un out
   *[other] { $count } out
} per { $who ->
    [you] te
   *[other] { $name }
}
all-in-outs-named = { $heading }: { $cards }.
cue-heartbeat = Un all-in è ancora aperto
cue-card-peel = Il river viene spillato piano
cue-ahead = La carta è buona per il tuo all-in
cue-behind = La carta è brutta per il tuo all-in
cue-rake = Chi vince incassa un grosso piatto
