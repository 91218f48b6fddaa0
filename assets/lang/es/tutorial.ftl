## El tutorial

tutorial-welcome = Hola. Vamos a jugar tres manos de práctica contra Ada y Bruno. Para salir en cualquier momento, pulsa { $pause }.
tutorial-rules =
    Esas dos cartas son tuyas, y luego salen cinco comunes. Quien forme la mejor jugada de cinco cartas se lleva las fichas del centro, el bote.
    Cada mano empieza con dos apuestas obligatorias, las ciegas. Luego cada cual se retira, iguala la apuesta o la sube.
    Una campanilla avisa de que te toca, y el juego te espera.
lesson-1-1-my-cards = No hay prisa. Pulsa { $key } para oír tus cartas otra vez.
lesson-1-1-my-chips = El rey es una carta alta, así que no empiezas mal. Pulsa { $key } para oír cuántas fichas tienes.
lesson-1-1-call-cost = Para seguir, debes poner lo mismo que Bruno. Eso es igualar. Pulsa { $key } para oír cuánto cuesta.
lesson-1-1-call = Tu ciega ya pagó una parte. Pulsa { $key } para igualar.
lesson-1-2-board = Las cartas comunes son la mesa, y las tres primeras, el flop. Pulsa { $key } para oírlas.
lesson-1-2-my-hand = Nunca tienes que calcular tu jugada. Pulsa { $key } y el juego te la dice.
lesson-1-2-pot = Tu nueve hace pareja con el de la mesa. Pulsa { $key } para oír cuánto puedes ganar.
lesson-1-2-odds = ¿Compensa pagar la apuesta de Bruno? Pulsa { $key } para saber tus probabilidades.
lesson-1-2-call = Tu probabilidad supera el precio, así que sigue. Pulsa { $key } para igualar.
lesson-1-3-card-6 = Los números del 1 al 7 dicen una carta cada uno: primero las tuyas, y luego las de la mesa. Pulsa { $key } para la más reciente, que se llama turn.
lesson-1-3-earlier = Si te pierdes algo, puedes retroceder por lo dicho. Pulsa { $key }.
lesson-1-3-call = Nadie ha apostado, así que seguir es gratis. Eso es pasar, con la misma tecla que igualar. Pulsa { $key }.
lesson-1-4-ranking = Era la última carta. ¿Qué gana a una pareja? Pulsa { $key }{ $key ->
    [Y] , la i griega,
   *[other] { "" }
} para oír el orden de las manos, y luego { $back } para volver.
lesson-1-4-call = Pulsa { $key } para pasar, y se comparan las manos.
lesson-2-1-still-in = Bruno ha subido el precio. Pulsa { $key } para oír quién sigue, y cuánto ha apostado.
lesson-2-1-coach = ¿No sabes qué hacer? Pregunta al entrenador. Pulsa { $key }.
lesson-2-1-fold = Siete y dos de distinto palo es la peor mano inicial. Tírala: pulsa { $key } para retirarte. En una partida real, { $skip } salta después a tu próximo turno.
lesson-3-1-raise = Dos ases: la mejor mano inicial. Que paguen los demás. Pulsa { $key } para subir. Luego escribe { $total } y pulsa Enter.
lesson-3-2-all-chips = Bruno ha vuelto a subir. Pulsa { $key } para oír las fichas de todos.
lesson-3-2-all-in = Ninguna mano inicial gana a la tuya, así que apuéstalo todo. Pulsa { $key } para ir all-in, y Enter para confirmar.
tutorial-done = Tutorial terminado
tutorial-closing = Ya conoces las teclas. Ahora juega con el entrenador a tu lado, o aprende a ganar en la escuela. En la mesa, { $help } dice todas las teclas. Las teclas { $slower } y { $faster } cambian mi velocidad.
