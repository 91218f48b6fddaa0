## Probabilidades, consejos y rivales

command-odds = Mis probabilidades
command-coach = Un consejo; otra vez para saber más
command-opponents = Qué sé del siguiente rival
label-odds = Prob.
label-coach = Consejo
setting-level = Rivales
value-level = { $value ->
    [easy] fácil
    [hard] difícil
    [expert] experto
    [champion] campeón
   *[normal] normal
}
setting-odds = Probabilidades
setting-coach = Consejos
setting-table-talk = Charla en la mesa
chances = Para ganar: { $shares } por ciento.
    .brief = { $shares } por ciento.
chances-main = Bote principal: { $shares } por ciento.
chances-side = Bote lateral: { $shares } por ciento.
chances-largest-side = Mayor bote lateral: { $shares } por ciento.
odds-chance = Ganas cerca del { $percent } por ciento de las veces.
odds-chance-of-pots = Ganas cerca del { $percent } por ciento de las veces, contando el bote lateral.
odds-chance-against = Ganas cerca del { $percent } por ciento de las veces contra { $count ->
    [1] una mano
   *[other] { $count } manos
}.
odds-exact = Ganas el { $percent } por ciento de las veces.
with-foresight = Contando lo que has previsto.
odds-price = El precio es del { $percent } por ciento: necesitas al menos esa probabilidad.
    .brief = Igualar es el { $percent } por ciento del bote.
odds-decided = Ya no hay más apuestas.
odds-off = En esta partida no hay probabilidades.
coach-off = En esta partida no hay consejos.
coach-thinking = El entrenador está pensando.
coach-later = El entrenador habla en tu turno.
advice-action = { $kind ->
    [all-in] ir all-in, con { $total }
    [covers] forzar su all-in, por un total de { $total }
    [fold] retirarte
    [check] pasar
    [call] igualar
    [bet] apostar { $total }
   *[raise] subir a { $total }
}
advice-doing = { $kind ->
    [all-in] ir all-in
    [covers] forzar su all-in
    [fold] retirarte
    [check] pasar
    [call] igualar
    [bet] apostar { $total }
   *[raise] subir a { $total }
}
still-to-act = { $behind ->
    [0] sin nadie por hablar
    [1] con un rival por hablar
   *[other] con { $behind } rivales por hablar
}
you-win = con { $hand }, ganas cerca del { $chance } por ciento de las veces
reason-plain = { you-win }.
reason-value = { you-win }, y el { $called } si te igualan. Haz pagar a las manos peores.
reason-value-fewer = { you-win }, y el { $called } si te igualan, porque alguien se retirará. Haz pagar a las manos peores.
reason-side-value = { you-win }, y el { $called } contra quienes aún pueden igualar.
reason-ahead = { you-win }, así que es probable que vayas delante, y te llevas el bote al instante el { $folds } por ciento.
reason-crowd = { you-win }, y con tanto en el bote es suficiente.
reason-semi-bluff = un semifarol con { $hand }. Gana el bote al instante el { $folds } por ciento de las veces, y si te igualan aún ganas el { $called }.
reason-pressure = { you-win } en un showdown. Así te llevas el bote al instante el { $folds } por ciento, y si te igualan ganas el { $called }.
reason-bluff = un farol, porque { you-win } en un showdown. Gana el bote al instante el { $folds } por ciento de las veces.
reason-price = { you-win }, y para igualar te basta el { $price }.
reason-close-call = { you-win }, y para igualar necesitas el { $price }.
reason-too-dear = { you-win }, y para igualar necesitas { $tied ->
    [1] un poco más
   *[0] el { $price }
}.
reason-to-come = { you-win } si nadie vuelve a apostar, y para igualar necesitas el { $price }.
caveat-short = Pero con tan pocas fichas en juego nada sale barato: la próxima apuesta es un all-in.
reason-trap = { you-win }. Pasar oculta tu fuerza, y puede provocar una apuesta.
reason-showdown-value = { you-win }, pero solo el { $called } contra las manos que igualarían una apuesta. No infles el bote.
reason-free-card = { you-win }. Intenta ver gratis la próxima carta.
reason-no-bluff = { you-win }. Un farol tendría que funcionar el { $needs } por ciento de las veces, y solo funcionaría el { $folds }.
reason-nobody-folds = { you-win }, y un farol no puede llevarse el bote.
reason-free = no cuesta nada, y { you-win }.
caveat-behind = Pero los que aún no han hablado pueden tener algo mejor.
caveat-position = Pero hablarías antes en las próximas rondas, y a menudo te echarían del bote.
caveat-to-come = Pero es probable que haya más apuestas, y esta mano no las aguanta.
caveat-implied = Pero falta poco: cuando esta mano liga, las apuestas siguientes lo compensan.
caveat-bluffs = Pero es por poco, y si tiras todas las manos dudosas invitas a los faroles.
caveat-steal = Pero una subida puede ganar el bote al instante.
caveat-more-chips = Pero si subes, los demás pagan más o renuncian a su parte.
both-right = Aquí también es correcto { $action }.
reason-prizes = { you-win }, y, contando solo las fichas, para igualar necesitas el { $price }.
hint-prizes = con { $hand }, no compensa arriesgar tu premio.
caveat-prizes = Pero con premios en juego, las fichas que puedes perder valen más que las que puedes ganar.
caveat-token = Pero una lectura puede fallar, y el precio es pequeño frente al bote.
caveat-bounty = Pero la recompensa cubre la diferencia.
worth-less = Con eso, tu probabilidad se queda cerca del { $worth } por ciento.
more-bets-too = Además, es probable que haya más apuestas.
more-bets = Pero es probable que haya más apuestas.
tipped-by-position = { $last ->
    [0] Lo que decide es que hablas antes.
   *[1] Lo que decide es que hablas después.
}
read-folds = { $name } se rinde pronto: se retiró { $count } de { $chances } veces en casos así.
read-stays = { $name } odia retirarse: siguió { $count } de { $chances } veces en casos así.
read-bets = { $name } apuesta con alegría: { $count } de { $chances } veces en casos así.
read-waits = { $name } apuesta poco, { $count } de { $chances } veces en casos así: créele.
deep-worth = { $action } { $way ->
    [gains] gana cerca de { $chips }
    [loses] pierde cerca de { $chips }
   *[even] ni gana ni pierde
}
deep-not-enough = { $action } aporta muy poco para el riesgo.
deep-steal = La subida gana el bote al instante cerca del { $folds } por ciento de las veces.
hint-opening = { $hand } es buena mano desde este asiento.
hint-cheap-start = { $hand } merece ver un flop barato.
hint-weak-start = { $hand } es poca mano desde este asiento.
hint-push = tienes pocas fichas, y { $hand } basta.
hint-no-push = toca ir all-in o retirarse, y { $hand } es poca mano.
hint-value = con { $hand }, te pagarán manos peores.
hint-ahead = con { $hand }, es probable que vayas delante.
hint-crowd = con { $hand }, vale la pena pelear este bote.
hint-semi-bluff = puede que nadie iguale, y si alguien lo hace, tienes { $hand }.
hint-pressure = tienes { $hand }, y es fácil que nadie iguale.
hint-bluff = un farol: tienes { $hand }, pero es fácil que nadie iguale.
hint-price = con { $hand }, este precio te compensa.
hint-close-call = con { $hand }, compensa, aunque por poco.
hint-too-dear = con { $hand }, el precio es demasiado alto.
hint-to-come = con { $hand }, no aguantas las apuestas que vendrán.
hint-behind = con { $hand }, los que aún no han hablado pueden tener algo mejor.
hint-trap = tienes { $hand }, y pasar puede provocar una apuesta.
hint-showdown-value = con { $hand }, no infles el bote.
hint-free-card = con { $hand }, intenta ver gratis otra carta.
hint-no-bluff = tienes { $hand }, y un farol no compensa.
hint-free = tienes { $hand }, y no cuesta nada.
reputation-folds = Los rivales de este nivel se rinden pronto.
reputation-stays = Los rivales de este nivel odian retirarse.
reputation-bets = Los rivales de este nivel apuestan con alegría.
reputation-waits = Los rivales de este nivel rara vez apuestan sin buena mano.
deep-worths = Comparado con { $free ->
    [1] pasar
   *[0] retirarte
}, { $worths }.
deep-worths-with-prizes = Comparado con { $free ->
    [1] pasar
   *[0] retirarte
}, y contando los premios, { $worths }.
deep-position = Tras el flop { $last ->
    [0] no hablas en último lugar.
   *[1] hablas en último lugar.
}
between-even = Igualar da más o menos lo mismo.
between-loses = Igualar pierde cerca de { $chips }.
between-no-folds = Igualar pierde cerca de { $chips }: solo una subida puede ganar el bote al instante.

## Advice from the solved table

after-limpers = { $place }{ $count ->
    [0] { "" }
    [1] , tras un rival que iguala
   *[other] , tras { $count } rivales que igualan
}
reason-opening = { $place }, sube con { $hands }.
reason-open-all-in = { $place }, ve all-in con { $hands }.
reason-cheap-start = { $place }, solo iguala con { $hands }.
reason-weak-start = { $is_below ->
    [0] { $place }, tira { $hands }.
   *[1] { $hand } no basta. { chart-edge }
}
chart-edge = Necesitas una { $is_pair ->
    [1] pareja
   *[0] segunda carta
} más alta: { $hands }, { $place }.
short-stack = con { $blinds ->
    [1] tan pocas fichas
   *[other] solo { $blinds } ciegas grandes
} en juego
reason-push = { short-stack }, { $place }, entra con { $hands }.
reason-no-push = { short-stack }, { reason-weak-start }
reason-table-call = contra esta subida, { $hand } rinde lo bastante tras el flop para igualar.
reason-table-fold = contra esta subida, { $hand } no recupera lo que cuesta igualar, contando las apuestas siguientes.
hint-table-call = { $hand } basta contra esta subida.
hint-table-fold = { $hand } no basta contra esta subida.

## An opponent's likely hands

command-likely-hands = Las manos probables de un rival; otra vez para el siguiente
likely-hands = { $name }, en porcentaje: { $shares }.
likely-group = { $group ->
    [big-pair] pareja de dieces o mejor
    [small-pair] una pareja menor
    [ace] as y otra carta
    [high-cards] otras dos cartas altas
    [other] el resto
    [strong] top pair o mejor
    [pair] una pareja más débil
    [draw] proyectos
   *[nothing] nada
}
