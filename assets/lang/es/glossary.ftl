## El glosario. Cada línea es un término, dos puntos y su significado; el juego los ordena.

glossary-title = Glosario
glossary-intro = Una letra salta a las palabras que empiezan por ella.
glossary =
    All-in: apostar o igualar con todas tus fichas. Sigues en la mano hasta el final.
    Suerte en los all-in: lo que ganaste en ellos por encima de lo que valían tus probabilidades. A la larga cuenta poco.
    Ante: unas pocas fichas que todos ponen antes del reparto. No cuentan para igualar.
    Arcade: una forma de jugar por puntos, en seis mesas cortas, con amuletos, jefes y una carta en la manga.
    Logro: una meta de cualquier tipo de partida, que desbloquea un amuleto, una cara u otro extra.
    Bad beat: perder por una carta afortunada del rival, tras poner las fichas con mucha ventaja.
    Banca: tus fichas en el Circuito, de donde salen las entradas y adonde van los premios. También se dice bankroll.
    Apostar: poner las primeras fichas de una ronda. Los demás deben igualar, subir o retirarse.
    Ciega grande: la mayor apuesta obligatoria, y el asiento que la pone. Las fichas y las ganancias se suelen contar en ciegas grandes.
    Ciegas: las dos apuestas que deben poner antes del reparto quienes siguen al botón.
    Farol: una apuesta con mano débil, para que se retire una mejor.
    Mesa: las cinco cartas comunes, repartidas boca arriba.
    Bote bomba: una mano en la que todos ponen lo mismo, y se empieza en el flop.
    Jefe: quien te espera en la tercera o la sexta mesa de una escalada, con su propia regla.
    Pareja baja: la que se forma con la carta más baja de la mesa.
    Botón: la marca de quien reparte, que avanza a la izquierda en cada mano. Su asiento habla el último tras el flop.
    Entrada: lo que pagas por jugar un torneo, o lo que llevas a una mesa de cash.
    Igualar: poner lo mismo que la apuesta más alta, y seguir en la mano. También se dice pagar, o ver.
    Mesa de cash: una partida cuyas ciegas nunca suben. Entre manos puedes comprar fichas o irte.
    Caja: donde recargas o te vas, en una mesa de cash.
    Buen olfato: una hazaña del arcade. Igualas en el river con una pareja como mucho, y ganas.
    Amuleto: un poder que compras en una escalada del arcade. Puedes llevar cinco, y actúan de izquierda a derecha.
    Pasar: seguir en la mano sin apostar, cuando no hay nada que igualar.
    Fichas: con lo que apuestas. Nunca son dinero de verdad.
    Circuito: una carrera por cinco salas, cada una más cara y difícil que la anterior.
    Entrenador: el experto que dice qué haría con tus cartas, y por qué. No ve las de nadie más.
    Moneda: el dinero del arcade. Superar mesas da monedas, y las que ahorras rinden intereses.
    Cutoff: el asiento justo anterior al botón.
    Conectadas: dos cartas de valores seguidos, como ocho y nueve. Ligan más escaleras.
    Pareja anulada: una pareja pequeña que deja de contar, porque la mesa ha formado dos más altas.
    Escalada del día: una escalada del arcade con las mismas cartas para todos ese día. Solo cuenta tu primer intento.
    Crupier: quien reparte las cartas. Aquí lo hace el juego.
    Stack profundo: muchas fichas, en comparación con las ciegas.
    Puerta: tu elección de la siguiente mesa del arcade, con su variante y su premio.
    Subidas al doble: una regla de la casa. Una subida debe al menos doblar la apuesta.
    Proyecto: una mano a la que le falta una carta para escalera o color.
    Ejercicio: las preguntas sin fin de la escuela, por puntos.
    Posición temprana: un asiento que habla antes que casi todos. Pide mejores cartas.
    Favorita: la mano con más probabilidad de ganar.
    Hazaña: una acción que paga más en el arcade: Farol, Buen olfato o Eliminación.
    Flop: las tres primeras cartas de la mesa, repartidas juntas.
    Color: cinco cartas del mismo palo. Gana a la escalera.
    Proyecto de color: cuatro cartas del mismo palo, con nueve outs para la quinta.
    Retirarse: abandonar la mano, y lo que hayas puesto. También se dice no ir.
    Póquer: las cuatro cartas de un mismo valor. Gana al full.
    Full: tres cartas de un valor y dos de otro. Gana al color.
    Grado: la dificultad de una escalada del arcade. Ganar abre el siguiente.
    Mano: un reparto, desde las ciegas hasta el bote. También tus cinco mejores cartas.
    Historial de manos: el registro de una mano, que se puede repetir. El juego los escribe en archivos PHH.
    Nivel de mano: una mejora de la tienda del arcade, que hace que una jugada pague más.
    Mano a mano: el juego entre solo dos personas, o heads-up. El botón pone la ciega pequeña.
    Calor: lo que multiplica tus puntos en el arcade. Ganar suma uno, perder un showdown lo baja a la mitad, y retirarte lo conserva.
    Carta alta: una mano sin pareja ni nada mejor. La jugada más débil.
    Cartas propias: tus dos cartas, que nadie más ve.
    Kicker de mano: una regla de la casa. Con jugadas iguales, gana la carta propia más alta.
    En compañía: varias personas que juegan por turnos en un mismo equipo.
    Reglas de la casa: cambios en las reglas habituales, elegidos para una mesa.
    Proyecto de escalera interna: una escalera con un hueco que solo llena un valor. Tiene cuatro outs.
    Kicker: una de tus cinco mejores cartas que no forma parte de la jugada. Sirve para desempatar.
    Kit: el amuleto y la regla con los que empiezas una escalada del arcade.
    Eliminación: quitarle a alguien su última ficha. En el arcade da monedas.
    Ciega de entrada: una ciega puesta fuera de turno, para unirse a una mesa de cash sin esperar.
    Posición tardía: el botón, o el asiento justo anterior. Puede jugar más manos.
    Fuga: un hábito que te cuesta fichas una y otra vez, como igualar demasiado.
    Nivel: un tramo de un torneo con las mismas ciegas.
    Vida: uno de tus intentos en una escalada del arcade. Fallar un objetivo o perder tus fichas cuesta una, y la mesa empieza de nuevo.
    Entrar igualando: poner solo la ciega grande antes del flop, en vez de subir. También se dice limpear.
    Juego suelto: jugar muchas manos.
    Mano hecha: pareja o más, sin necesidad de más cartas.
    Bote principal: la parte del bote que pueden ganar todos los que siguen en la mano.
    Carta marcada: en el arcade, una carta cuyo valor lleva la marca de rubí, oro o fuego. Paga si está entre tus cinco mejores.
    Pareja media: la que se forma con el valor intermedio de tres en la mesa. Con más valores, es la segunda, tercera o cuarta pareja.
    Tirar sin mostrar: descartar una mano perdedora sin que nadie la vea.
    Sin límite: cualquier apuesta puede llegar a todas tus fichas.
    Nuts: la mejor mano que se puede tener con esta mesa.
    Probabilidades: las opciones que tienes de ganar la mano.
    De distinto palo: dos cartas de palos diferentes.
    Proyecto de escalera abierta: cuatro valores seguidos, que se completan por cualquier extremo. Tiene ocho outs.
    Out: una carta por salir que mejoraría tu mano, y con la que probablemente ganarías.
    Sobrecarta: una carta tuya más alta que todas las de la mesa, o una de la mesa más alta que tu pareja.
    Sobrepareja: una pareja de mano más alta que todas las cartas de la mesa.
    Pareja: dos cartas del mismo valor. Gana a la carta alta.
    Figura: una jota, una reina, también llamada dama, o un rey.
    Pareja de mano: dos cartas propias del mismo valor.
    Posición: dónde te sientas respecto al botón. Cuanto más tarde hablas, más sabes.
    Bote: todas las fichas apostadas en una mano, que se lleva quien gana.
    Pot odds: el nombre que suelen dar los jugadores al precio.
    Pot-limit: una regla de la casa. Ninguna apuesta o subida puede superar el bote.
    Precio: lo que cuesta igualar, en porcentaje del bote una vez que has pagado. Iguala si tu probabilidad es mayor.
    Subir: aumentar la apuesta que ha hecho alguien.
    Rake: la comisión que una sala de póquer se queda del bote. Este juego no cobra ninguna.
    Rango: todas las manos que alguien puede tener, según cómo ha jugado.
    Valor: la altura de una carta, del dos al as.
    Recompra: nuevas fichas iniciales, para quien lo pierde todo al principio de algunos torneos.
    Repetición: una mano grabada, para recorrerla paso a paso.
    River: la quinta y última carta de la mesa.
    Sala: uno de los cinco lugares donde se juega, en el Circuito y en el arcade.
    Ronda: una vuelta de apuestas. Una mano tiene hasta cuatro.
    Escalera real: as, rey, reina, jota y diez del mismo palo. Nada le gana.
    Escalada: una partida del arcade, desde la primera mesa hasta que ganas o te quedas sin vidas.
    Semifarol: una apuesta con un proyecto. Pueden retirarse ahora, o puedes ligar después.
    Set: un trío formado con una pareja de mano.
    Tienda: donde gastas monedas entre las mesas del arcade, en amuletos, niveles de mano y cartas marcadas.
    Stack corto: pocas fichas en comparación con las ciegas. Con diez ciegas grandes o menos, ve all-in o retírate.
    Showdown: la comparación de las manos tras la última ronda de apuestas.
    Bote lateral: las fichas apostadas por encima del all-in de alguien, que no puede ganarlas.
    Manga: donde guardas una carta de reserva en el arcade. Se queda ahí hasta que la cambias.
    Ciega pequeña: la menor apuesta obligatoria, que pone el asiento a la izquierda del botón.
    Bote dividido: el que se reparte entre manos iguales.
    Stack: las fichas que alguien tiene en la mesa.
    Límites: el tamaño de las ciegas.
    Estrella: el premio por cumplir la meta de un evento del Circuito. Las estrellas abren el duelo de la sala.
    Mano inicial: tus dos cartas, antes del flop.
    Straddle: una ciega extra, normalmente el doble de la grande, que alguien decide poner antes del reparto.
    Escalera: cinco valores seguidos. El as puede ir arriba o abajo. Gana al trío.
    Proyecto de escalera: cuatro cartas de una escalera, a falta de una más.
    Escalera de color: cinco cartas seguidas, todas del mismo palo. Gana al póquer.
    Racha: aciertos seguidos en la escuela, o días seguidos de escalada del día.
    Palo: tréboles, diamantes, corazones o picas. Ningún palo gana a otro.
    Del mismo palo: dos cartas que comparten palo. Ligan más colores.
    Cambio: dar una de tus dos cartas por la de la manga. Sueles tener tres cambios por mesa.
    Objetivo: los puntos que superan una mesa del arcade.
    Tell: un gesto que suele ir con una mano fuerte, o con una débil.
    Trío: tres cartas del mismo valor. Gana a la doble pareja.
    Juego cerrado: jugar pocas manos.
    Top pair: la pareja que se forma con la carta más alta de la mesa.
    Recargar: comprar más fichas en una mesa de cash.
    Torneo: una partida con ciegas que suben, hasta que alguien tiene todas las fichas.
    Trampa: pasar o igualar con una mano fuerte, para que apuesten los demás.
    Trofeo: un premio por una gesta en el Circuito.
    Turbo: un torneo cuyas ciegas suben rápido.
    Turn: la cuarta carta de la mesa.
    Variante: una regla que cambia una mesa del arcade.
    Doble pareja: dos cartas de un valor y dos de otro. Gana a la pareja.
    Apuesta por valor: una apuesta con buena mano, para que iguale una peor.
    Kicker débil: una carta baja junto a tu pareja, que pierde contra la misma pareja con una más alta.

# A hint explains each of these terms the first time that it uses one.
glossary-in-hints = Conectadas, Farol, Kicker, Pareja baja, Pareja de mano, Pareja media, Proyecto de color, Proyecto de escalera, Proyecto de escalera abierta, Proyecto de escalera interna, Sobrepareja, Top pair
