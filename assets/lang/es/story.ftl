## La historia del Circuito. Cada línea de una escena es un párrafo. "-again" es para las temporadas siguientes.

story-so-far = La historia hasta ahora
story-welcome = Conoces a { $host }
story-farewell = { $host } cede la mesa
scene-speaks = { $setting } Habla { $host }.
scene-go-on = Seguir
scene-again = Oírlo otra vez
scene-cellar-welcome =
    Cuidado con el escalón, con el tubo y con la sopa. Soy Rocco.
    Inés siempre dejaba vacía esa silla. Ella fundó el Circuito. Ciega de nacimiento, y la mejor crupier que ha tenido esta ciudad.
    Al jubilarse repartió cinco cartas de su baraja entre cinco anfitriones, cada una con una palabra en braille. Nadie ha leído nunca las cinco.
    Gana dos estrellas en mis mesas, vénceme, y la mía es tuya. Pero antes come algo.
scene-cellar-won =
    ¡Me dejaste el plato limpio! Toma: el diez de corazones. Perdona la salsa.
    ¿Notas los puntos? Dicen: Siempre. ¿Siempre qué? Llevo veinte años pensándolo. Siempre sala el agua, digo yo.
    La siguiente la tiene Olga, en el Bar del Puerto. No le digas que vas de mi parte. No ayuda.
scene-harbour-welcome =
    Cierra la puerta, que entra el mar. Olga.
    Así que Rocco soltó su carta. Inés repartía aquí la noche del gran temporal. Se fue la luz, y fue la única que no lo notó. Jugamos hasta el alba fiándonos de su palabra.
    Dos estrellas, y luego yo. A mí no me asusta nadie, ni lo intentes.
scene-harbour-won =
    Vaya. Buena pesca. La jota de corazones. Dice: Deja.
    Siempre deja. Muy suyo. Un viernes tomó el tren nocturno y nos dejó, sin despedirse. El enojo me duró diez años.
    Pregúntale a Ivo dónde se bajó. Él le revisó el pasaje.
scene-express-welcome =
    Buenas noches. Ivo, revisor. Este es el vagón de juego, y no para por nadie.
    Sí, Inés viajó con nosotros. Iba con una niña que apareció dormida en el furgón de equipajes, sin pasaje. Inés se lo pagó, le acercó una silla y le dio cartas.
    El resto es para pasajeros con dos estrellas que hayan vencido al revisor.
scene-express-won =
    Todo en regla. La reina de corazones, y la palabra es: Un. Siempre deja un. Un minuto, entiendo yo, para los transbordos.
    La niña me ganó el reloj antes del primer túnel, y me lo devolvió. No le quitaba los ojos de encima a Inés, y luego probó con ellos cerrados.
    Se bajaron al pie del hotel alto. Pregunta por Teo. Fingirá que no te espera.
scene-rooftop-welcome =
    No te esperaba. Teo. No te apoyes en nada.
    Una vez le dije a Inés que mi mesa era solo para socios. Dobló el delantal y se fue, y todos mis jugadores bajaron tras ella cuarenta pisos. A pie.
    Aun así me mandó una de las cinco cartas. Nunca he entendido por qué. Dos estrellas, y luego yo, si insistes.
scene-rooftop-won =
    Bueno. Casi lo he disfrutado. El rey de corazones. Tuve que aprender braille para leerlo; no se lo digas a nadie. Dice: Asiento.
    Siempre deja un asiento. Creí que se metía con mis muebles.
    La última está en el Palacio, con la niña del tren. Se llama Vera, y desde entonces no ha perdido un duelo.
scene-palace-welcome =
    Cuatro cartas en tu bolsillo. Las oigo. Soy Vera.
    Inés me enseñó que una mesa te lo cuenta todo, si dejas de mirarla. Me dejó la última palabra, y me pidió dársela solo a quien supiera quitármela.
    Tus cuatro anfitriones han venido a mirar, y a jugar si quieres practicar. Cuando quieras: tú y yo, a dos victorias.
scene-palace-won =
    Ya está. Me preguntaba cómo sonaría.
    El as de corazones. Con él tienes escalera real, y la última palabra es: Libre.
    Siempre deja un asiento libre. Ese era todo el mensaje. No es un secreto para ganar. Gracias a él, la niña de un furgón tuvo una vida, y tú, una silla en un sótano.
    Inés tiene noventa y un años, vive junto al mar y hace trampas al dominó. Esta noche la llamo para decirle que por fin alguien lo ha leído.
    La corona es tuya. Ya sabes qué hacer con la silla de al lado.
scene-cellar-welcome-again =
    ¡La corona, en mi sótano! Llamó Inés. Dice que las cartas deben volver a casa, para quien venga después.
    Pero no puedo quedarme la mía sin más. Hay que jugársela, y he practicado. Hasta me retiré una vez. Ahora, tres estrellas.
scene-cellar-won-again =
    ¿Pierdo otra vez, y me quedo la carta? Me gustan estas reglas.
    La guardo otra vez detrás de la harina. Llévale esta empanada a Olga. Di que no es de nadie.
scene-harbour-welcome-again =
    Tú. Hemos estado hablando de cómo juegas, así que se acabaron los gestos y los golpecitos.
    Tres estrellas, y luego yo. ¿Eso es una empanada?
scene-harbour-won-again =
    La jota vuelve a estar sobre la barra. Fui a verla, ¿sabes? Veinte años de cosas que decirle, y me suelta: Cierra, que entra el mar.
    Jugamos hasta el alba. Anda, que pierdes el tren.
scene-express-welcome-again =
    Un pasaje de vuelta. No se ven muchos.
    He revisado tu último viaje, mano por mano, y he hallado varias irregularidades. Tres estrellas, por favor.
scene-express-won-again =
    La reina vuelve a mi gorra. Ahora reviso el furgón cada noche, y dejo algo de cenar.
    De momento, un gato. Juega con prudencia.
scene-rooftop-welcome-again =
    Notarás una silla vacía. Es cosa del decorador.
    La semana pasada se sentó el limpiacristales, y me ganó novecientas. Lo he vuelto a invitar. Tres estrellas.
scene-rooftop-won-again =
    Ya sé por qué me mandó la carta. Los demás ya sabían lo que decía.
    Sube. Vera ha estado practicando. No sabía que pudiera mejorar.
scene-palace-welcome-again =
    Nunca había sido la aspirante. Es maravilloso. Me despierto con hambre.
    A tres victorias. Y esta noche reparte alguien que viene de muy lejos, así que siéntate bien.
scene-palace-won-again =
    Dos veces. Así que no eran las cartas.
    Inés dice que respiras como una tetera cuando vas de farol, y que hacía años que no disfrutaba tanto.
    Las cinco están en casa. Y acaba de llamar Rocco: hay alguien en la escalera del sótano, dudando si entrar.

## En la puerta: con la sala ganada, a quien no tiene dinero, antes de abrirse el duelo, y después.

host-cellar-won =
    ¡Mira quién se acuerda de los pobres! Siéntate, come.
    A todos les digo que te enseñé yo.
host-cellar-broke =
    Con los bolsillos vacíos se juega mejor. No suena nada.
    Siéntate. Yo me quedo la mitad, y tú repites plato.
    ¿Sin dinero? ¿Desde cuándo le cobro a la familia?
    Te lo apunto en la pizarra. La pizarra es la tabla de quesos.
host-cellar-stars =
    Primero las estrellas, luego Rocco. Como un aperitivo.
    Algo se quema. O es la cebolla o es Max.
    Escucha a esta gente. Nadie se está quieto.
host-cellar-rematch =
    ¡Te gané! Ya llamé a mi madre.
    ¿Vienes a repetir? La receta es la misma.
host-cellar-duel =
    ¿Tú y yo, entonces? Me quito el delantal.
    Estoy listo. Cené ligero, seis platos.
host-harbour-won =
    Tu jarra está en su gancho.
    ¿Vienes a presumir? Pide algo.
host-harbour-broke =
    ¿Otra vez marea baja? Ya subirá.
    He remolcado naufragios peores.
    ¿Sin un centavo? Yo pongo el cebo, por media pesca.
    Todos vuelven alguna vez con la red vacía. Siéntate.
host-harbour-stars =
    Sin estrellas no hay Olga.
    Cambia la marea. Elige mesa.
    Si Dante te ofrece fuego, di que no.
host-harbour-rematch =
    Ya te hundí una vez. ¿Te secaste?
    Tus fichas están tras la barra. Ven por ellas.
host-harbour-duel =
    Bien. A remangarse.
    Despejé la mesa del rincón. Vamos.
host-express-won =
    La primera clase es por aquí.
    Retuvimos el tren por ti. Once segundos.
host-express-broke =
    Te registraré como equipaje.
    Artículo doce: no se baja a nadie de un tren en marcha.
    ¿Sin pasaje? Hay un precedente.
    La compañía te adelanta el pasaje, por la mitad de lo que ganes.
host-express-stars =
    A tu pasaje le faltan estrellas.
    Túnel a la vista. Sujeta tus fichas.
    Si pierdes algo, avisa a Mina. Lo tendrá ella.
host-express-rematch =
    Tu último viaje acabó en mi mesa. ¿Ida y vuelta?
    He archivado tu derrota. Cabe recurso.
host-express-duel =
    Pasa. El revisor te espera.
    Tengo hasta la próxima señal. ¿Vamos?
host-rooftop-won =
    Le dije al portero que eres una excentricidad mía.
    Ah, bien. Alguien con quien da gusto perder.
host-rooftop-broke =
    Te anoté como gasto de representación. Se deduce.
    Toma mi dinero. Tengo más abajo.
    ¿Sin fondos? Qué pintoresco. Permíteme.
    Considérame un mecenas. Me quedo la mitad.
host-rooftop-stars =
    Solo juego con gente con estrellas. Orden del médico.
    Admira la vista. La mandé poner yo.
    ¿Aún aquí? Qué tenacidad.
host-rooftop-rematch =
    ¿No te había ganado ya? Qué manía de volver.
    Mandé enmarcar nuestra última partida.
host-rooftop-duel =
    Supongo que tengo un hueco antes de cenar.
    Muy bien. Procura no ser memorable.
host-palace-won =
    Aquí está la corona. Tu silla, y la de al lado.
    Quédate un rato. Hay demasiado silencio cuando nadie puede ganarme.
host-palace-broke =
    No te invité por tu dinero.
    Tu asiento está pagado. Ahora gánatelo.
    Una vez alguien pagó mi pasaje. Siéntate.
    El dinero solo sirve para llevar la cuenta. Yo lo pongo.
host-palace-stars =
    Juega antes con los demás. Quiero escuchar.
    Aún no. Todavía tienes prisa.
host-palace-rematch =
    Estuviste más cerca de lo que crees. Otra vez.
    Yo perdí once veces con Inés. Siéntate.
host-palace-duel =
    Cuando quieras. Yo llevo años lista.
    Respira. Y luego ven a sentarte.
