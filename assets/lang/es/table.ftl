label-log = Registro
all-in-outs = { $count ->
    [1] un out
   *[other] { $count } outs
} para { $who ->
    [you] ti
   *[other] { $name }
}
all-in-outs-named = { $heading }: { $cards }.
cue-heartbeat = Un all-in sigue abierto
cue-card-peel = El river se descubre despacio
cue-ahead = La carta es buena para tu all-in
cue-behind = La carta es mala para tu all-in
cue-rake = Quien gana recoge un bote grande
