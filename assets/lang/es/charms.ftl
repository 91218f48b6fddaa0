## El arcade: los amuletos
## $amount es el número del amuleto. $value es lo que vale ahora un amuleto que crece.

family-steal = los robos
family-showdown = los showdowns
family-sleeve = la manga
family-suits = los palos
family-ranks = los valores
family-heat = el calor
family-money = el dinero
family-magic = la magia
family-teamwork = la unión
rarity = { $rarity ->
    [rare] raro
    [uncommon] poco común
   *[common] común
}

charm-feather = Pluma
charm-feather-does = Suma { $amount } puntos si todos se retiran.
charm-rooster = Gallo
charm-rooster-does = Multiplica por { $amount } si todos se retiran antes del river.
charm-drum = Tambor
charm-drum-does = Suma { $amount } de calor por cada apuesta tuya de medio bote o más.
charm-mask = Máscara
charm-mask-does = Multiplica por { $amount } si haces que se retire una mano mejor.
charm-fox = Zorro
charm-fox-does = Suma { $value } de calor, y crece { $amount } cada vez que todos se retiran.
charm-ghost = Fantasma
charm-ghost-does = Multiplica por { $value }, y crece { $amount } cada vez que ganas sin ligar pareja.
charm-lantern = Linterna
charm-lantern-does = Suma { $amount } puntos en un showdown.
charm-net = Red
charm-net-does = Suma { $amount } de calor si has igualado una apuesta.
charm-turtle = Tortuga
charm-turtle-does = Suma { $amount } de calor por cada vez que pasaste.
charm-dice = Dados
charm-dice-does = El bote cuenta doble.
charm-umbrella = Paraguas
charm-umbrella-does = Suma { $value } de calor, y crece { $amount } con cada showdown que pierdes.
charm-honey = Tarro de miel
charm-honey-does = Multiplica por { $amount } si alguien igualó tu apuesta.
charm-scales = Balanza
charm-scales-does = Suma { $value } puntos, y crece { $amount } con cada showdown que ganas.
charm-glove = Guante
charm-glove-does = Multiplica por { $amount } en un showdown con all-in.
charm-whale = Ballena
charm-whale-does = Multiplica por { $value }, y crece { $amount } cada vez que el bote vale más que tu jugada.
charm-rabbit = Conejo
charm-rabbit-does = Suma { $amount } de calor si hiciste un cambio en esta mano.
charm-thimble = Dedal
charm-thimble-does = Suma { $amount } de calor por cada cambio que te queda.
charm-magpie = Urraca
charm-magpie-does = Suma el valor de la carta de tu manga multiplicado por { $amount }, y el as vale 14.
charm-cufflink = Gemelos
charm-cufflink-does = Da { $amount } cambios más en cada mesa.
charm-dove = Paloma
charm-dove-does = Suma { $value } puntos, y crece { $amount } con cada cambio.
charm-handcuffs = Esposas
charm-handcuffs-does = Multiplica por { $amount }, pero tienes un cambio menos.
charm-wand = Varita
charm-wand-does = Cada cambio en esta mano multiplica por { $amount }.
charm-locket = Medallón
charm-locket-does = Suma { $amount } puntos por cada corazón entre tus cinco mejores.
charm-shovel = Pala
charm-shovel-does = Suma { $amount } de calor por cada pica entre tus cinco mejores.
charm-ring = Anillo
charm-ring-does = Da una moneda por cada diamante entre tus cinco mejores.
charm-oak = Roble
charm-oak-does = Suma { $value } puntos, y crece { $amount } por cada trébol entre tus cinco mejores.
charm-stethoscope = Estetoscopio
charm-stethoscope-does = Suma { $value } de calor, y crece { $amount } cuando hay dos corazones o más entre tus cinco mejores.
charm-socks = Calcetines
charm-socks-does = Multiplica por { $amount } si tus dos cartas son del mismo palo.
charm-rainbow = Arcoíris
charm-rainbow-does = Multiplica por { $amount } si entre tus cinco mejores están los cuatro palos.
charm-rose = Rosa
charm-rose-does = Cada corazón entre tus cinco mejores multiplica por { $amount }.
charm-acorn = Bellota
charm-acorn-does = Suma { $amount } puntos si tienes solo una pareja.
charm-cherries = Cerezas
charm-cherries-does = Suma { $amount } de calor con doble pareja o más.
charm-crown = Corona
charm-crown-does = Suma { $amount } puntos por cada rey, reina o jota entre tus cinco mejores.
charm-mouse = Ratón
charm-mouse-does = Suma { $amount } de calor por cada una de tus dos cartas menor que diez.
charm-horseshoe = Herradura
charm-horseshoe-does = Suma { $value } de calor, y crece { $amount } por cada siete entre tus cinco mejores.
charm-rocket = Cohete
charm-rocket-does = Cada as entre tus cinco mejores multiplica por { $amount }.
charm-trident = Tridente
charm-trident-does = Multiplica por { $amount } con trío o más.
charm-chameleon = Camaleón
charm-chameleon-does = Suma { $value } de calor, y crece { $amount } cuando ganas con una jugada nueva en esa mesa.
charm-abacus = Ábaco
charm-abacus-does = Suma { $amount } de calor por cada nivel de mano que tienes.
charm-prism = Prisma
charm-prism-does = Las cartas marcadas cuentan dos veces.
charm-quill = Tintero
charm-quill-does = Suma { $value } de calor, y crece { $amount } por cada carta marcada entre tus cinco mejores.
charm-book = Libro
charm-book-does = Cada jugada sube un nivel cuando ganas con ella.
charm-match = Fósforo
charm-match-does = Cada victoria se puntúa con { $amount } más de calor.
charm-ladder = Peldaño
charm-ladder-does = Suma { $value } puntos, y crece { $amount } con cada victoria.
charm-kettle = Tetera
charm-kettle-does = Suma { $amount } puntos por cada unidad de calor con que empezaste la mano.
charm-candle = Vela
charm-candle-does = Suma { $value } de calor, y al consumirse pierde { $amount } con cada victoria.
charm-anchor = Ancla
charm-anchor-does = Tras cada mano, tu calor es al menos { $amount }.
charm-bellows = Fuelle
charm-bellows-does = Ganar suma dos a tu calor.
charm-ember = Brasa
charm-ember-does = Perder un showdown no te cuesta calor.
charm-snowball = Bola de nieve
charm-snowball-does = Suma { $value } puntos y crece { $amount } con cada victoria, pero un showdown perdido derrite la mitad.
charm-bell = Campana
charm-bell-does = Multiplica por { $amount } en las cuatro últimas manos de la mesa.
charm-hourglass = Reloj de arena
charm-hourglass-does = Cada mesa te da { $amount } manos más.
charm-cannon = Cañón
charm-cannon-does = Multiplica por { $amount }, pero tienes tres manos menos.
charm-dragon = Dragón
charm-dragon-does = Multiplica por { $amount }, pero un showdown perdido deja tu calor en uno.
charm-goose = Oca
charm-goose-does = Pone { $amount } monedas con cada victoria.
charm-piggy = Alcancía
charm-piggy-does = Suma { $amount } puntos por cada moneda que tienes.
charm-receipt = Recibo
charm-receipt-does = Suma { $amount } puntos por cada moneda gastada en esta escalada.
charm-vault = Caja fuerte
charm-vault-does = Suma { $amount } de calor por cada moneda que tienes.
charm-bat = Murciélago
charm-bat-does = Multiplica por { $amount } mientras tengas monedas, y te chupa una con cada victoria.
charm-mirror = Espejo
charm-mirror-does = Una vez por mesa, descubre las cartas de un rival, y esa mano se multiplica por { $amount }.
charm-compass = Brújula
charm-compass-does = Una vez por mesa, descubre quién va delante, y esa mano se multiplica por { $amount }.
charm-telescope = Telescopio
charm-telescope-does = Una vez por mesa, descubre las cartas que vienen, y esa mano se multiplica por { $amount }.
charm-top-hat = Chistera
charm-top-hat-does = Una vez por mesa, convierte tu peor carta en un as, y esa mano se multiplica por { $amount }.
charm-clover = Trébol
charm-clover-does = Una vez por mesa, empareja tu mejor carta, y esa mano se multiplica por { $amount }.
charm-broom = Escoba
charm-broom-does = Una vez por mesa, te da la mejor de tres manos nuevas, que se multiplica por { $amount }.
charm-boomerang = Bumerán
charm-boomerang-does = Una vez por mesa, saca un turn o un river mejor, y esa mano se multiplica por { $amount }.
charm-magnet = Imán
charm-magnet-does = Una vez por mesa, la próxima carta empareja la mejor de las tuyas, y esa mano se multiplica por { $amount }.
charm-key = Llave de cuerda
charm-key-does = Cada victoria recarga tus amuletos gastados.
charm-owl = Búho
charm-owl-does = Suma { $amount } de calor por cada amuleto a su izquierda que actuó.
charm-nightcap = Gorro de dormir
charm-nightcap-does = Suma { $amount } puntos por cada amuleto a su izquierda que no actuó.
charm-flag = Bandera
charm-flag-does = Cada amuleto de tu familia más numerosa multiplica por { $amount }.
charm-magnifier = Lupa
charm-magnifier-does = Los puntos de los amuletos a su izquierda cuentan triple.
charm-watering-can = Regadera
charm-watering-can-does = Tus amuletos que crecen lo hacen el doble de rápido.
charm-parrot = Loro
charm-parrot-does = Repite lo que puntúa el amuleto a su izquierda.

## El arcade: marcas, niveles y hazañas

mark-ruby = Rubí
mark-ruby-does = Cada carta así entre tus cinco mejores suma { $amount } puntos.
mark-gold = Oro
mark-gold-does = Cada carta así entre tus cinco mejores da { $amount } monedas.
mark-fire = Fuego
mark-fire-does = Cada carta así entre tus cinco mejores multiplica por { $amount }.
marked-rank = { $ranks } de { $mark }
kind-of-hand = { $kind ->
    [0] carta alta
    [1] pareja
    [2] doble pareja
    [3] trío
    [4] escalera
    [5] color
    [6] full
    [7] póquer
   *[8] escalera de color
}
level-name = { kind-of-hand }, nivel { $level }
level-does = Vale { $points } puntos en vez de { $before }.
feat-chips = Bote
feat-chips-does = Cada ficha del bote es un punto.
feat-hand = Mano
feat-hand-does = Tus cinco mejores cartas puntúan según la jugada, desde { $least } por carta alta hasta { $most } por escalera de color.
feat-bluff = Farol
feat-bluff-does = Suma { $amount } puntos si haces que se retire una mano mejor.
feat-caught-you = Buen olfato
feat-caught-you-does = Suma { $amount } puntos si igualas en el river con una pareja como mucho, y ganas.
feat-knockout = Eliminación
feat-knockout-does = Da { $amount } monedas por quitarle a alguien su última ficha.

## El arcade: los equipos

kit-newcomer = Debutante
kit-newcomer-does = Empiezas con { $amount } monedas.
kit-conjuror = Mago
kit-conjuror-does = En cada mesa tienes dos cambios más, pero una mano menos.
kit-bandit = Bandido
kit-bandit-does = Cada farol da { $amount } monedas.
kit-banker = Banquero
kit-banker-does = Empiezas con { $amount } monedas y cobras más intereses, pero tienes una vida menos.
kit-sweetheart = Rompecorazones
kit-sweetheart-does = Las reinas llevan la marca de fuego.
kit-daredevil = Temerario
kit-daredevil-does = Ganar un showdown suma tres a tu calor, pero tienes un cambio menos.

## El arcade: las variantes

twist-bomb = Botes bomba
twist-bomb-does = El ante se triplica, y todos los botes son grandes.
twist-open-card = Carta a la vista
twist-open-card-does = Cada mano tiene una carta boca arriba, también la tuya.
twist-dark-river = River a oscuras
twist-dark-river-does = El river sigue boca abajo hasta el showdown.
twist-pot-limit = Pot-limit
twist-pot-limit-does = Ninguna apuesta o subida puede superar el bote.
twist-seven-deuce = Siete-dos
twist-seven-deuce-does = Cada siete o dos que tengas en la mano multiplica por { $amount }.
twist-doubling = Avalancha
twist-doubling-does = El ante sube en cada mano.
twist-wanted = Se busca
twist-wanted-does = Un rival tiene pocas fichas, y una eliminación multiplica por { $amount }.
twist-deep = Aguas profundas
twist-deep-does = Todos empiezan con el triple de fichas.
twist-duel = Duelo
twist-duel-does = Solo tú y un rival.
twist-sprint = Esprint
twist-sprint-does = Tres manos menos, con un objetivo más bajo.
twist-throne = Trono
twist-throne-does = Conservas el botón, y siempre hablas en último lugar.
twist-masquerade = Mascarada
twist-masquerade-does = Multiplica por { $amount } si haces que se retire una mano mejor.
twist-happy-hour = Hora feliz
twist-happy-hour-does = Igualan con casi cualquier cosa.
