label-log = Cronaca
all-in-outs = { $count ->
    [1] 1 carta utile
   *[other] { $count } carte utili
} per { $who ->
    [you] te
   *[other] { $name }
}
all-in-outs-named = { $heading }: { $cards }.
cue-heartbeat = Un all-in è ancora aperto
cue-card-peel = Il river viene spillato piano
cue-ahead = La carta è buona per il tuo all-in
cue-behind = La carta è cattiva per il tuo all-in
cue-rake = Chi vince rastrella un grosso piatto
