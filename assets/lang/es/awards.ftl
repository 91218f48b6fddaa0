## Los logros

awards-title = Logros
award-won = ¡Logro: { $award }! Has ganado { $prize }.
    .brief = ¡Logro: { $award }!
award-won-by = ¡Logro de { $name }: { $award }! Desbloquea { $prize }.
    .brief = ¡Logro de { $name }: { $award }!
award-opens = Desbloquea { $prize }.
prize-charm = un amuleto, { $name }
prize-kit = un kit inicial, { $name }
prize-face = una cara, { $name }
prize-card-back = un nuevo diseño de cartas, { $name }
prize-felt = un nuevo color de mesa, { $name }
prize-chip-sound = un sonido de fichas, { $name }
prize-tune = una melodía, { $name }
award-first-table = Calentamiento
award-first-table-for = Supera una mesa del arcade.
award-climber = Alpinista
award-climber-for = Llega a la mesa { $goal } del arcade.
award-giant-killer = Matagigantes
award-giant-killer-for = Gana una escalada del arcade.
award-graduate = Con diploma
award-graduate-for = Gana una escalada de grado { $goal }.
award-legend = Leyenda
award-legend-for = Gana una escalada de grado { $goal }.
award-encore = Bis
award-encore-for = Sigue tras una victoria, y supera otra mesa.
award-storyteller = Cuentacuentos
award-storyteller-for = Cuela { $goal } faroles en el arcade.
award-escape-artist = Escapista
award-escape-artist-for = Retírate con { $goal } manos perdedoras en el arcade.
award-detective = Detective
award-detective-for = Consigue la hazaña Buen olfato { $goal } veces en el arcade.
award-merchant = Comerciante
award-merchant-for = Gana { $goal } botes del arcade en los que igualen tu apuesta.
award-sure-thing = Sobre seguro
award-sure-thing-for = Gana { $goal } veces un all-in en el arcade.
award-ablaze = En llamas
award-ablaze-for = Llega a calor { $goal } en el arcade.
award-jackpot = Premio gordo
award-jackpot-for = Haz { $goal } puntos con una mano.
award-conjuror = Ilusionista
award-conjuror-for = Usa un amuleto en tu turno { $goal } veces.
award-last-gasp = Por los pelos
award-last-gasp-for = Supera una mesa del arcade en su última mano.
award-card-sharp = Tahúr
award-card-sharp-for = Haz { $goal } cambios con la carta de la manga.
award-pickpocket = Carterista
award-pickpocket-for = Gana { $goal } botes sin showdown en el arcade.
award-nest-egg = Buen colchón
award-nest-egg-for = Ten { $goal } monedas a la vez.
award-gatecrasher = Sin invitación
award-gatecrasher-for = Vence a un jefe en el arcade.
award-contender = Aspirante
award-contender-for = Llega a la mesa de Vera en el arcade.
award-early-edition = Primera edición
award-early-edition-for = Juega una escalada del día en su fecha.
award-creature-of-habit = De costumbres
award-creature-of-habit-for = Juega la escalada del día { $goal } días seguidos.
award-full-week = Semana completa
award-full-week-for = Juega la escalada del día { $goal } días seguidos.
award-collector = Coleccionista
award-collector-for = Gana { $goal } botes, en cualquier partida.
award-regular = Habitual
award-regular-for = Juega { $goal } manos, en cualquier partida.
award-night-owl = Turno de noche
award-night-owl-for = Juega { $goal } manos, en cualquier partida.
award-straight-and-narrow = Peldaño a peldaño
award-straight-and-narrow-for = Gana un bote con escalera.
award-well-suited = A todo color
award-well-suited-for = Gana un bote con color.
award-housewarming = Casa llena
award-housewarming-for = Gana un bote con full.
award-four-corners = Cuatro esquinas
award-four-corners-for = Gana un bote con póquer.
award-hammer = El martillo
award-hammer-for = Gana un bote con un siete y un dos.
award-windfall = Caído del cielo
award-windfall-for = Gana un bote de { $goal } ciegas grandes.
award-headhunter = Francotirador
award-headhunter-for = Elimina a { $goal } rivales, en cualquier partida.
award-last-one-sitting = La última silla
award-last-one-sitting-for = Gana un torneo.
award-serial-winner = Triunfos en serie
award-serial-winner-for = Gana { $goal } torneos.
award-quit-while-ahead = Retirada a tiempo
award-quit-while-ahead-for = Deja una mesa de cash con ganancias.
award-good-company = Buena compañía
award-good-company-for = Termina una partida del modo En compañía.
award-underground = Bajo tierra
award-underground-for = Vence a Rocco en el Sótano, en el Circuito.
award-full-steam = A todo vapor
award-full-steam-for = Vence a Ivo en el Tren Nocturno, en el Circuito.
award-palace-coup = Golpe palaciego
award-palace-coup-for = Vence a Vera en el Palacio, en el Circuito.

## El aspecto y el sonido de quien juega

wardrobe-title = Tu estilo
wardrobe-intro = Con los logros desbloqueas más opciones.
wardrobe-open = Tienes { $count } de { $all }.
setting-face = Cara
setting-card-back = Dorso
setting-felt = Tapete
setting-chip-sound = Sonido de fichas
setting-tune = Melodía
value-face = { $value ->
    [curls] grandes rizos
    [braids] trenzas largas
    [beanie] barba y gorro de lana
    [headscarf] pañuelo
    [silver] pelo plateado
    [quiff] tupé alto
    [turban] turbante
    [shades] gafas oscuras
    [fox] zorro
    [cat] gato
    [robot] robot
    [pirate] pirata
    [astronaut] astronauta
    [wizard] mago
    [shark] tiburón
   *[plain] auriculares
}
value-card-back = { $value ->
    [waves] olas
    [sunburst] rayos de sol
    [circuit] circuitos
    [peacock] pavo real
   *[house] el de la sala
}
value-felt = { $value ->
    [moss] verde musgo
    [ruby] rojo rubí
    [midnight] azul noche
    [plum] ciruela
   *[house] el de la sala
}
value-chip-sound = { $value ->
    [wood] madera
    [glass] cristal
    [coins] monedas
    [pebbles] guijarros
    [bells] campanas
    [bubbles] burbujas
    [pixels] píxeles
   *[clay] arcilla
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] vals
    [blues] blues
    [nocturne] nocturno
   *[lounge] lounge
}
