## El tutorial

tutorial-welcome = Hola. Vamos a jugar tres manos de práctica contra Ada y Bruno. Para salir en cualquier momento, pulsa { $pause }.
tutorial-rules =
    Esas dos cartas son tuyas, y luego salen cinco comunes. Quien forme la mejor jugada de cinco cartas se lleva las fichas del centro, el bote.
    Los palos son tréboles, diamantes, corazones y picas. Las cartas suben del dos al diez, y luego jota, reina, rey y as.
    Cada mano empieza con dos apuestas obligatorias, las ciegas. Luego cada cual se retira, iguala la apuesta o la sube.
    Una campanilla avisa de que te toca, y el juego te espera.
lesson-not-yet = Todavía no.
lesson-1-1-my-cards = No hay prisa. Pulsa { $key } para oír tus cartas otra vez.
lesson-1-1-call = El rey es una carta alta, así que no empiezas mal. Para seguir, debes poner lo mismo que Bruno. Eso es igualar. Pulsa { $key } para igualar.
lesson-1-2-board = Las cartas comunes son la mesa, y las tres primeras, el flop. Pulsa { $key } para oírlas.
lesson-1-2-my-hand = Nunca tienes que calcular tu jugada. Pulsa { $key } y el juego te la dice.
lesson-1-2-odds = Tu nueve hace pareja con la carta intermedia de las tres: es la pareja media. ¿Compensa pagar la apuesta de Bruno? Pulsa { $key } para saber tus probabilidades.
lesson-1-2-call = Tu probabilidad supera el precio, así que sigue. Pulsa { $key } para igualar.
lesson-1-3-earlier = Esa cuarta carta se llama turn. Si te pierdes algo, puedes retroceder por lo dicho. Pulsa { $key }.
lesson-1-3-call = Nadie ha apostado, así que seguir es gratis. Eso es pasar, con la misma tecla que igualar. Pulsa { $key }.
lesson-1-4-ranking = Era la última carta, el river. ¿Qué gana a una pareja? Pulsa { $key }{ $key ->
    [Y] , la i griega,
   *[other] { "" }
} para oír el orden de las manos, y luego { $back } para volver.
lesson-1-4-call = Pulsa { $key } para pasar, y se comparan las manos.
lesson-2-1-coach = Bruno ha subido el precio. ¿No sabes qué hacer? Pregunta al entrenador. Pulsa { $key }.
lesson-2-1-fold = Siete y dos de distinto palo es la peor mano inicial. Tírala: pulsa { $key } para retirarte. En una partida real, { $skip } salta después a tu próximo turno.
lesson-3-1-raise = Dos ases: la mejor mano inicial. Que paguen los demás. Pulsa { $key } para subir. Luego escribe { $total } y pulsa Enter.
lesson-3-2-all-in = Bruno ha vuelto a subir. Ninguna mano inicial gana a la tuya, así que apuéstalo todo. Luego oirás sus outs: las cartas que aún pueden salvarlo. Pulsa { $key } para ir all-in, y Enter para confirmar.
tutorial-done = Tutorial terminado
tutorial-closing = Ya conoces las teclas. Ahora juega con el entrenador a tu lado, o aprende a ganar en la escuela. En la mesa, { $help } dice todas las teclas. Las teclas { $slower } y { $faster } cambian mi velocidad.
