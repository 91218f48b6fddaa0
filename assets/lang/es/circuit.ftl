## El Circuito: mapa, salas y eventos

season = Temporada { $season }
season-next = Empezar la temporada { $season }
season-terms = Las salas se cierran de nuevo, y pierden sus estrellas. Las entradas cuestan el doble que en la primera temporada, los rivales y las metas son más difíciles, nadie tiene tells, y Vera juega a tres victorias. Conservas tu banca, tus trofeos y tus rivalidades.
season-not-yet = Aún no
season-begin = Empezar
room-house = La Casa
room-locked = Vence a { $host } para abrirla.
room-stars = { $count } de { $all } estrellas
room-hosted = Te recibe { $host }. Entrada { $fee }, nivel { $level }.
room-won = Has vencido a { $host }. Entrada { $fee }, nivel { $level }.
setting-room = Sala
rooms-to-open = En el Circuito se abren más salas.
look-around = Echar un vistazo
cashier-key-to-leave = Con { $key } dejas la mesa con tus fichas.
event-starred = con estrella, { $value }
event-prizes = { $second ->
    [0] Quien gana se lleva { $first }.
   *[other] El primer puesto paga { $first }, y el segundo { $second }.
}
event-bounty = Cada eliminación paga { $chips }.
event-staked = { $host } paga tu entrada, y se queda la mitad de lo que ganes.
    .brief = Te invita { $host }, y se queda la mitad.
event-company = { $names }: nivel { $level }.
goal-title = Meta
goal-place = { $count ->
    [1] Para la estrella: gana.
   *[other] Para la estrella: termina entre los { $count } primeros.
}
goal-knockouts = { $count ->
    [1] Para la estrella: elimina a alguien.
   *[other] Para la estrella: elimina a { $count } rivales.
}
goal-pots = Para la estrella: gana { $count } botes.
goal-showdowns = Para la estrella: gana { $count } showdowns.
goal-uncalled = Para la estrella: gana { $count } botes sin showdown.
goal-big-pot = Para la estrella: gana un bote de { $count } o más.
goal-duel = { $count ->
    [1] Vence a { $host } para ganar la sala.
   *[other] Quien gane { $count } partidas se lleva el duelo.
}
goal-cash = Lo que ganes va a tu banca.
goal-reached = Ya tienes esta estrella.
goal-so-far = { $count ->
    [0] { "" }
   *[other] Llevas { $count }.
}
match-score = El duelo: tú { $mine }, { $host } { $theirs }.
match-fee = { $fee } por partida
match-game-won = { gana } esta partida.
match-lost = { $host } gana el duelo.
bounty-won = Recompensa: { $chips }.
star-won = ¡Has ganado la estrella!
duel-locked = { $count ->
    [1] Una estrella más, y { $host } jugará contigo.
   *[other] { $count } estrellas más, y { $host } jugará contigo.
}
duel-too-dear = { $count ->
    [1] La revancha cuesta { $fee }. O juega una partida más, y { $host } te la paga.
   *[other] La revancha cuesta { $fee }. O juega { $count } partidas más, y { $host } te la paga.
}
duel-rematch = { $host } te da la revancha.
duel-open = { $host } te espera para jugar.
result-staked = Es tu mitad: { $host } pagó tu entrada, y se queda la otra.
result-staked-cash = { $host } recupera la entrada, y la mitad de la ganancia, si la hay.
result-bounties = De eso, { $chips } son recompensas.
event-staked-cash = { $host } te presta la entrada, y se queda la mitad de tu ganancia.
goal-count = { $count } de { $all } para la estrella.
duel-again = Mano a mano, por orgullo.
result-star = La nueva estrella paga { $chips }.
result-match-game = Esa partida es tuya
result-duel = Has vencido a { $host }
result-crown = El Circuito es tuyo
result-hear-host = Escuchar a { $host }
trophy-for-room = Vence a { $host }.
trophy-encore = Bis
trophy-encore-for = Vence a Vera en una segunda temporada.

## Los créditos de una carrera

roll-item = Tu carrera
roll-title = La corona es de { $name }
roll-games = Partidas jugadas: { $games }. Torneos y duelos ganados: { $wins }.
roll-stars = Estrellas: { $count } de { $all }.
roll-bankroll = Tu banca: { $low } en lo más bajo, { $high } en lo más alto.
roll-hand = Tu mejor mano: { $hand }.
roll-companion = Tu compañía más fiel: { $name }, durante { $count } manos.
roll-pot = Tu mayor bote: { $count }, contra { $name }.
roll-nemesis = { $count ->
    [1] { $name } te eliminó una vez, y aún lo cuenta.
   *[other] Tu pesadilla: { $name }, que te eliminó { $count } veces.
}
roll-victim = { $count ->
    [1] Eliminaste a { $name } una vez, y te lo perdona.
   *[other] Eliminaste a { $name } { $count } veces, y casi te lo perdona.
}
roll-habits = Hábitos descubiertos: { $count } de { $all }.
roll-end = Y un asiento, que queda libre.

## El nombre de cada evento, y qué es

-cash-table = Una mesa de cash más suave, para recuperarse: una entrada, y te vas cuando quieras.
event-cellar-friday = La del viernes
event-cellar-friday-is = La partida que no ha fallado ni una semana.
event-cellar-turbo = Antes de que hierva
event-cellar-turbo-is = Un turbo: pocas fichas, y las ciegas suben cada tres manos.
event-cellar-open-card = Sin tapa
event-cellar-open-card-is = Todos juegan con una carta boca arriba.
event-cellar-duel = Duelo con Rocco
event-cellar-duel-is = Mano a mano, por la primera carta y el camino al Bar del Puerto.
event-cellar-cash = Mesa de cocina
event-cellar-cash-is = { -cash-table }
event-harbour-bounty = Pesca del día
event-harbour-bounty-is = Con recompensas: cada cabeza tiene precio.
event-harbour-deep = Mar adentro
event-harbour-deep-is = Muchas fichas y ciegas lentas.
event-harbour-pot-limit = La ley del puerto
event-harbour-pot-limit-is = Pot-limit: ninguna apuesta puede superar el bote.
event-harbour-duel = Duelo con Olga
event-harbour-duel-is = Mano a mano, por la segunda carta y un pasaje para el Tren Nocturno.
event-harbour-cash = La trastienda
event-harbour-cash-is = { -cash-table }
event-express-turbo = Entre estaciones
event-express-turbo-is = Un turbo: pocas fichas, y las ciegas suben cada tres manos.
event-express-dark-river = El túnel
event-express-dark-river-is = La última carta sigue boca abajo hasta el showdown.
event-express-bounty = Polizones
event-express-bounty-is = Con recompensas: cada cabeza tiene precio.
event-express-duel = Duelo con Ivo
event-express-duel-is = Mano a mano, por la tercera carta y el ascensor a la Azotea.
event-express-cash = Vagón comedor
event-express-cash-is = { -cash-table }
event-rooftop-deep = Hasta el alba
event-rooftop-deep-is = Muchas fichas y ciegas lentas.
event-rooftop-bomb = Pirotecnia
event-rooftop-bomb-is = Botes bomba: todos ponen, y cada mano empieza en el flop.
event-rooftop-bounty = Lista de invitados
event-rooftop-bounty-is = Con recompensas: cada cabeza tiene precio.
event-rooftop-duel = Duelo con Teo
event-rooftop-duel-is = Mano a mano, por la cuarta carta y una invitación al Palacio.
event-rooftop-cash = Junto a la piscina
event-rooftop-cash-is = { -cash-table }
event-palace-deep = Los anfitriones
event-palace-deep-is = Los cuatro anfitriones a la vez, con muchas fichas y ciegas lentas.
event-palace-turbo = Baile de medianoche
event-palace-turbo-is = Un turbo, con alguien de cada sala.
event-palace-duel = El duelo con Vera
event-palace-duel-is = Por la última carta y la corona.
event-palace-cash = El salón
event-palace-cash-is = { -cash-table }
