## La escuela: los menús

school-title = Escuela
school-intro = { $done ->
    [0] { $count } lecciones de un minuto, y luego dos ejercicios.
   *[other] Lecciones hechas: { $done } de { $count }.
}
school-mark = hecha, aciertos: { $right } de { $count }
school-game = Una partida fácil, con pistas
school-perfect = ¡Todo bien!
school-done = Lección terminada
school-score = Aciertos: { $right } de { $count }.
school-summary = Era la última lección. Juega pocas manos, y entra subiendo. Apuesta con top pair o más. Sin nada, ríndete. El entrenador valora más cosas que estas reglas, así que a veces te dirá algo distinto.
school-next = Siguiente: { $lesson }
school-again = Repetir la lección
school-back = Volver a la escuela
school-status = { $at ->
    [0] { $count } preguntas
   *[other] Pregunta { $at } de { $count }
}
label-next = Seguir
label-whose = { $whose ->
    [mine] Tú
    [board] Mesa
   *[theirs] Ada
}

## Responder

school-begin = Pulsa Enter.
school-reread = Abajo lo relee línea a línea.
school-go-on = Enter para seguir.
school-how-arrows = Elige con las flechas y responde con Enter. { $again } repite.
school-how-winner = Izquierda si ganas tú, Derecha si gana Ada, Arriba si hay empate; luego Enter. { $again } repite.
school-how-keys = Pulsa { $keys }, como en la mesa. { $again } repite.
school-how-typed = Escribe tu respuesta: { $answers }. { $again } repite.
school-how-pad = Izquierda y derecha eligen, el botón inferior responde y el izquierdo repite.
school-work-it-out = Esa es la pregunta. ¡Responde primero!
school-right = { $streak ->
    [1] ¡Bien!
    [2] ¡Sí!
   *[other] ¡{ $streak } seguidas!
}
school-wrong = No, la respuesta es: { $answer }.
school-wrong-winner = { $winner ->
    [mine] No, ganas tú.
    [theirs] No, gana Ada.
   *[split] No, es empate.
}
school-choice = { $choice ->
    [mine] Tú
    [theirs] Ada
    [split] Empate
    [fold] Retirarse
    [check] Pasar
    [call] Igualar
    [bet] Apostar
    [bet-small] Apostar poco
    [bet-big] Apostar mucho
    [raise] Subir
    [bluff] Farol
   *[all-in] All-in
}
help-school =
    Teclas de la escuela
    Elige una respuesta con las flechas o Tab, y confírmala con Enter. Pulsa Enter otra vez para seguir.
    Con { $fold } te retiras, con { $call } igualas o pasas, con { $raise } apuestas o subes y con { $all_in } vas all-in, cuando esas son las respuestas.
    { $skip } repite la pregunta o su explicación.
    Con { $my_cards } oyes tus cartas y sus palos; con { $board }, la mesa, y con { $opponents }, las cartas de Ada.
    Las teclas de { $card_1 } a { $card_7 } dicen una carta cada una. { $my_hand } dice tus cinco mejores.
    { $pot } dice el bote, { $call_cost } cuánto cuesta igualar, y { $score } cómo vas.
    La tecla { $ranking }{ $ranking ->
        [Y] , la i griega,
       *[other] { "" }
    } abre el orden de las manos.
    Con el mando, arriba dice la mesa, abajo tus cartas y el botón superior las de Ada. El botón izquierdo repite.
    Escape termina.

## Cartas, manos y precios

school-cards-board = Mesa: { $cards }.
school-cards-mine = Tú: { $cards }.
school-cards-theirs = Ada: { $cards }.
school-cards-hidden = No se ven las cartas de nadie más.
school-best-five = { $hand }: { $cards }.
school-ask-showdown = ¿Ganas tú, hay empate o gana Ada?
school-hands = Tienes { $mine }. Ada tiene { $ada }.
school-hands-alike = Tienes { $mine }, y Ada también.
school-point-kind = { $high } gana a { $low }.
school-point-higher = Decide la más alta: { $high } contra { $low }.
school-point-kicker = Decide el kicker: { $high } gana a { $low }.
school-on-board = { $rank } de la mesa
school-point-same-five = Las cinco mejores son iguales: { $cards }. Ninguna otra carta cuenta.
school-point-board = Todo está en la mesa, y nadie lo mejora.
school-point-counterfeit = La pareja de { $pocket } en mano es la tercera, y no cuenta. Decide la quinta carta: { $high } gana a { $low }.
school-ask-draw = ¿Cuántos outs: 4, 8 o 9?
school-outs = { $outs } outs
school-have-outs = Tienes { $outs } outs.
school-ask-price = Ada va all-in. Bote { $pot }, y { $cost } para igualar. ¿Te retiras o igualas?
school-outs-for = { $outs } para { $kind }
school-outs-one-way = { $outs } outs, para { $kind }.
school-outs-many-ways = { $outs } outs: { $ways }.
school-false-outs = { $count ->
    [1] Otra carta completaría tu proyecto, pero daría
   *[other] Otras { $count } completarían tu proyecto, pero darían
} a Ada una mano mejor.
school-chance = { $left ->
    [1] El doble de los outs da { $rough }
   *[2] Con dos cartas por salir, los outs por cuatro dan { $rough }
}, y tu probabilidad real es del { $exact } por ciento.
school-price = El precio es { $cost } de { $final }, es decir, el { $price } por ciento: { $answer ->
    [call] bastante barato
   *[fold] demasiado caro
}.

## Las lecciones. Cada una es su título, y luego lo que enseña.

school-ranks =
    Qué gana a qué
    Tu mano son las cinco mejores entre tus dos cartas y la mesa. Si hay empate, el bote se divide.
    Por encima del diez van jota, reina, rey y as.
    De peor a mejor: carta alta, pareja, doble pareja, trío.
    Luego escalera, cinco seguidas. Color, cinco del mismo palo. Full, un trío y una pareja.
    Lo mejor y más raro: póquer, y luego escalera de color.

school-kickers =
    Kickers y empates
    Una pareja más alta gana a una más baja.
    Con la misma pareja, decide la más alta de las otras cartas: el kicker.
    Solo cuentan cinco cartas. Si las cinco son iguales, el bote se divide.

school-board =
    Leer la mesa
    La mesa es de todos. Pregúntate qué le añaden tus cartas, y qué puede dar a los demás.
school-shared-pair-why = Una pareja en la mesa es de todos.
school-three-hearts-ask = ¿Cuál es la mejor mano posible de un rival: trío, escalera o color?
school-three-hearts-why = En la mesa hay tres corazones, así que otros dos cualesquiera ganan a tus reyes.

school-starts =
    Manos iniciales
    Juega solo tres tipos de mano: cualquier pareja, cualquier as, o dos cartas de diez o más.
    Si nadie ha subido, sube a unas tres veces la ciega grande, la mayor apuesta obligatoria.
    Tira todo lo demás, salvo que pasar sea gratis.
school-first-in = Hablas en primer lugar. ¿Te retiras, igualas o subes?
school-two-high-ask = { school-first-in }
school-two-high-why = Dos cartas altas ligan parejas altas. Sube, y que paguen las manos peores.
school-one-high-ask = { school-first-in }
school-one-high-why = Una carta alta no basta. Aunque ligues la reina, te gana un kicker mejor.
school-pocket-pair-ask = { school-first-in }
school-pocket-pair-why = Ya tienes pareja, y la mayoría de las manos no ligan en el flop.

school-position =
    La posición
    Una marca llamada botón va dando la vuelta a la mesa, y { $position } te dice dónde estás.
    Tras el flop el botón habla el último, sabiendo qué han hecho los demás.
    Por eso en el botón, si nadie ha subido, también puedes subir con dos cartas del mismo palo.
school-early-suited-ask = { school-first-in }
school-early-suited-why = Faltan tres por hablar, y a menudo alguien tiene algo mejor.
school-late-suited-ask = Las mismas cartas en el botón, y nadie ha entrado. ¿Te retiras, igualas o subes?
school-late-suited-why = Solo quedan las ciegas, y hablarás después de ellas.

school-value =
    Apostar por valor
    Si ligas la carta más alta de la mesa, tienes top pair.
    Con eso o más, apuesta unos tres cuartos del bote en cada ronda. Te pagarán manos peores.
    Con menos, pasa.
school-top-pair-ask = Bote { $pot }. Ada pasa. ¿Pasas o apuestas?
school-top-pair-why = Top pair con el mejor kicker. Puede igualar cualquier pareja peor.
school-low-pair-ask = { school-top-pair-ask }
school-low-pair-why = Los cuatros son la pareja baja. Las manos peores se retirarían, y las mejores igualarían.
school-two-pair-ask = Bote { $pot }. Ada pasa. ¿Pasas, apuestas poco o apuestas mucho?
school-two-pair-why = La mejor doble pareja, y tu última ocasión de cobrar. Aquí es donde se ganan las fichas.

school-defence =
    Cuando te apuestan
    Antes del flop, iguala una subida solo con pareja, o con dos cartas de diez o más.
    Después, iguala con top pair o más. Una pareja menor puede igualar medio bote, pero no más.
school-weak-ace-ask = Ada sube a { $cost }. ¿Te retiras o igualas?
school-weak-ace-why = Quien sube a menudo tiene también un as, con mejor kicker.
school-good-pair-ask = Ada apuesta { $cost }, y el bote ya es de { $pot }. ¿Te retiras o igualas?
school-good-pair-why = Con top pair ganas a muchas de sus manos: no te rindas.
school-big-bet-ask = { school-good-pair-ask }
school-big-bet-why = Ha doblado el bote, y cualquier rey, jota o nueve gana a tus seises.

school-draws =
    Proyectos y outs
    Si te falta una carta para color o escalera, tienes un proyecto. Las cartas que lo completan son tus outs.
    Cuéntalos: cada palo tiene trece cartas, y cada valor, cuatro.
    Cada out tiene cerca de un dos por ciento de ser la siguiente carta.
school-flush-draw-why = Trece corazones, menos los cuatro a la vista. Un proyecto de color tiene { $outs } outs: cerca del { $rough } por ciento.
school-open-draw-why = Cualquier cinco o cualquier diez. Un proyecto de escalera abierta tiene { $outs } outs: cerca del { $rough } por ciento.
school-inside-draw-why = Solo un siete llena el hueco. Un proyecto de escalera interna tiene { $outs } outs: cerca del { $rough } por ciento.

school-prices =
    Los precios
    El precio es lo que cuesta igualar, en porcentaje del bote una vez que has pagado. Igualar 25 con un bote de 75 es el 25 por ciento.
    Con un proyecto, multiplica tus outs por dos. Iguala solo si eso supera el precio.
    En la mesa, la tecla { $odds } hace estas cuentas por ti.

school-bluff =
    El farol
    Un farol es apostar sin nada, y solo gana si se retiran. Con medio bote, debe funcionar más de una vez de cada tres.
    A los rivales fáciles les encanta igualar, así que con ellos no vayas de farol.
school-caller-ask = No tienes nada. { $opponent } se retira { $folds ->
    [1] una
   *[other] { $folds }
} de cada 10 veces. ¿Pasas, o vas de farol con { $bet } por un bote de { $pot }?
school-caller-why = En diez intentos, el farol gana { $won } y pierde { $lost }. Guarda tus apuestas para las buenas manos.
school-folder-ask = Lo mismo contra { $opponent }, que se retira { $folds } de cada 10 veces. ¿Pasas, o vas de farol con { $bet } por { $pot }?
school-folder-why = En diez intentos gana { $won } y pierde { $lost }. El farol depende del rival, no de las cartas.

school-short =
    Pocas fichas
    Las ciegas no paran de subir. Con diez ciegas grandes o menos, no puedes permitirte subir y luego retirarte.
    Ve all-in con las manos que jugarías, y tira el resto.
school-short-ace-ask = Tienes { $stack }, y la ciega grande es { $big }. Nadie ha entrado. ¿Te retiras, igualas o vas all-in?
school-short-ace-why = Ocho ciegas grandes y un as. A menudo se retiran, y si no, tienes buenas probabilidades.
school-short-rags-ask = Las mismas fichas, y hablas en primer lugar. ¿Te retiras, igualas o vas all-in?
school-short-rags-why = Tienes pocas fichas, pero no desesperes. Espera una mano que pueda ganar si la igualan.

## Los ejercicios. Cada uno es su título, y luego cómo funciona.

drill-scoring = En racha puntúas más, y las preguntas se complican. Escape para terminar.
drill-winner =
    Ejercicio: qué mano gana
    Busca tus cinco mejores cartas y las de Ada. Los palos solo se dicen cuando pueden importar.
    { drill-scoring }
drill-price =
    Ejercicio: igualar o retirarse
    Tu probabilidad es más o menos tus outs por dos, o por cuatro si faltan dos cartas.
    Iguala si eso supera el precio: lo que pones, en porcentaje del bote una vez que has pagado.
    { drill-scoring }
drill-mark = récord { $score }, racha { $streak }
drill-status = Puntos { $score }, racha { $streak }
drill-harder = Ahora, más difícil.
drill-record = ¡Superas tu récord!
drill-score = Puntos: { $score }
drill-new-best = ¡Nuevo récord: { $score }!
drill-result = Aciertos: { $right } de { $count }. Mejor racha { $streak }.
drill-to-beat = Tu récord es { $best }.
drill-again = Otra ronda
