## Charla en la mesa. Cada línea de un mensaje es un comentario.
## Las frases de cada personaje son propias de cada idioma, no traducciones.

talk = { $name }: { $line }
talk-to-you = { $name }, a ti: { $line }
long-ago = { $when ->
    [today] hace un rato
    [yesterday] ayer
    [days] el otro día
    [week] la semana pasada
   *[long] hace tiempo
}

talk-ada-hello = Una incógnita nueva. Ya te despejaré.
talk-ada-again =
    Tu columna sigue en mi libreta.
    Tú otra vez. Crece la muestra.
talk-ada-revenge = Me eliminaste { $when }. Ya repasé las cuentas.
talk-ada-gloat = Te eliminé { $when }. Espero replicar el resultado.
talk-ada-win =
    Como queríamos demostrar.
    Las cuentas, claras.
    Me llevo una, y el bote.
talk-ada-lose =
    Dentro del margen de error. Por poco.
    Esto va en números rojos.
talk-ada-beaten =
    Era la favorita. Que conste en acta.
    Cálculo correcto, universo equivocado.
talk-ada-lucky =
    Improbable no es imposible.
    No creo en la suerte, pero la contabilizo.
talk-ada-bluff = Un farol. Acerté y me equivoqué a la vez.
talk-ada-caught = Tu historia no cuadraba.
talk-ada-steal = Tres subidas a mi ciega. Eso ya es tendencia.
talk-ada-out =
    Varianza. Bien jugado.
    Cero. Al menos es un número redondo.
talk-ada-knockout =
    Menos uno.
    No es personal. Es aritmética.

talk-bruno-hello = Siéntate, siéntate. Aquí no hay prisa.
talk-bruno-again =
    ¿De vuelta? Yo ni me he movido.
    Buenas. Misma silla, mismas rodillas.
talk-bruno-revenge = Me mandaste a casa { $when }. Lo he rumiado despacio.
talk-bruno-gloat = Te despaché { $when }, y solo jugué dos manos.
talk-bruno-win =
    Todo llega.
    Valió la espera.
    Con esto tengo para una hora.
talk-bruno-lose =
    Tanto esperar para esto.
    Con lo bien que dormía.
talk-bruno-beaten =
    Cuarenta años jugando como se debe, y mira.
    Para una mano que tengo, la baraja se pone creativa.
talk-bruno-lucky =
    Bueno. A mi edad ya no me sonrojo.
    El mar me debía una.
talk-bruno-bluff = ¿Nada? ¿Y para eso me despiertas?
talk-bruno-caught = Más sabe el diablo por viejo.
talk-bruno-steal = Otra vez mi ciega. Soy viejo, pero me entero.
talk-bruno-out =
    Ya era hora de acostarse.
    Que alguien me pase el bastón.
talk-bruno-knockout =
    Con la prisa que tenías.
    Despacio se llega lejos. Abrígate.

talk-cleo-hello = ¡Una visita! Estás en tu casa.
talk-cleo-again =
    Tesoro, te guardé la silla.
    Qué ilusión. Tú siempre traes algo.
talk-cleo-revenge = Me echaste { $when }. De mi propia fiesta, tesoro.
talk-cleo-gloat = Te fuiste tan de repente { $when }. ¿Fue por mis cartas?
talk-cleo-win =
    Vuelve cuando quieras.
    Cuidado con el escalón.
    Ay, no hacía falta. ¿Todo para mí?
talk-cleo-lose =
    Qué modales. Con la mesa puesta.
    Hay visitas que se llevan hasta las cucharas.
talk-cleo-beaten =
    Todo organizado, y se cuela esa carta.
    ¿Quién invitó a esa carta?
talk-cleo-lucky =
    Tarde, como la gente elegante.
    Donde caben cuatro, caben cinco.
talk-cleo-bluff = ¿Nada de nada? Qué criatura tan mala.
talk-cleo-caught = Te dejé hablar, tesoro. Disfrutabas tanto.
talk-cleo-steal = Sírvete de mi ciega. ¿Es la tercera ración?
talk-cleo-out =
    Caí en mi propia red.
    Hay que irse cuando aún te extrañan.
talk-cleo-knockout =
    ¿Ya te vas? Te traigo el abrigo.
    Una visita encantadora. Y tan generosa.

talk-dante-hello = ¡Más leña para el fuego!
talk-dante-again =
    ¡Volviste! Quememos algo.
    Por fin, alguien que aguanta el calor.
talk-dante-revenge = Me apagaste { $when }. ¡Pero quedan brasas!
talk-dante-gloat = Te gané { $when }, y aún huele a humo.
talk-dante-win =
    ¡Más! ¡Reparte ya!
    ¡Esto está que arde!
    ¡Todo a la hoguera!
talk-dante-lose =
    ¡Chamuscado! ¡Otra!
    ¿Quién necesita cejas?
talk-dante-beaten =
    ¡Pólvora mojada! ¡Siempre igual!
    ¡Iba ganando! ¡Por una vez iba ganando!
talk-dante-lucky =
    ¡Me basta una chispa!
    ¡Ja! ¡De las cenizas!
talk-dante-bluff = ¡Sin nada! Ay, qué bien me caes.
talk-dante-caught = ¡Puro humo! Lo sé, yo lo vendo.
talk-dante-steal = ¡Tres veces! ¡Aquí las ciegas las robo yo!
talk-dante-out =
    ¡Qué manera de arder!
    Ni remordimientos ni fichas.
talk-dante-knockout =
    ¡Bum!
    ¡Por los aires! ¡Precioso!

talk-felix-hello = Ah, una mano inocente del público.
talk-felix-again =
    Vuelve mi ayudante estrella.
    ¿Vienes a descubrir el truco?
talk-felix-revenge = Me hiciste desaparecer { $when }. Ese número es mío.
talk-felix-gloat = Serruché tus fichas { $when }. Las dos mitades están bien.
talk-felix-win =
    Nada por aquí, todo para acá.
    Ahora las ves, ahora son mías.
    Sin aplausos, por favor. Solo fichas.
talk-felix-lose =
    En el ensayo salía.
    El conejo no entró a tiempo.
talk-felix-beaten =
    Esa no es la carta que puse ahí.
    ¡La baraja me roba la función!
talk-felix-lucky =
    ¿Es esta tu carta? No. Es la mía.
    ¡Abracadabra! Ni yo sé cómo.
talk-felix-bluff = ¡Un sombrero vacío! Y yo pagué entrada.
talk-felix-caught = Se te veían los hilos.
talk-felix-steal = ¿Tres veces el mismo truco? Un mago nunca repite.
talk-felix-out =
    Y como último número, desaparezco.
    Han sido un público horrible. ¡Buenas noches!
talk-felix-knockout =
    Y, tachán, una silla vacía.
    ¡Un aplauso para la mano inocente!

talk-greta-hello = Cara nueva en clase. Las manos, sobre el pupitre.
talk-greta-again =
    Otra vez tarde. A tu sitio.
    Espero que traigas la tarea hecha.
talk-greta-revenge = Fuiste muy insolente { $when }. Hablaremos después del flop.
talk-greta-gloat = Te saqué de clase { $when }. A ver qué aprendiste.
talk-greta-win =
    Gracias, criaturas.
    Espalda recta, y a pagar.
    Esto queda confiscado.
talk-greta-lose =
    Voy a citar a tus padres.
    Esto irá a tu expediente.
talk-greta-beaten =
    Sin las operaciones, el resultado no vale. Un cero.
    Esa carta se la copiaste a alguien.
talk-greta-lucky =
    Haz lo que digo, no lo que ligo.
    Esto no entra en el examen.
talk-greta-bluff = ¡Mintiendo! ¡Y con orgullo!
talk-greta-caught = Treinta años oyendo excusas, criatura.
talk-greta-steal = Van tres. No me hagas contar hasta cuatro.
talk-greta-out =
    Tomo nota.
    Se acabó la clase. La mía, al menos.
talk-greta-knockout =
    Necesita mejorar.
    Al pasillo, criatura.

talk-luna-hello = ¡Ay! Soñé que alguien se sentaba ahí.
talk-luna-again =
    Sabía que vendrías. Lo decía el té.
    Hola otra vez. Tu aura se cortó el pelo.
talk-luna-revenge = Me eliminaste { $when }, pero Saturno ya se movió.
talk-luna-gloat = Te eliminé { $when }. Perdón. Estaba escrito.
talk-luna-win =
    Lo decían los astros.
    Ay, ¿es para mí?
    Olvidé que estaba jugando.
talk-luna-lose =
    Mercurio retrógrado, seguro.
    Creo que leí el horóscopo de ayer.
talk-luna-beaten =
    Un eclipse. Justo encima de mí.
    Alguien lo deseó más fuerte.
talk-luna-lucky =
    Es que se la pedí al universo con educación.
    Ahí está. Mi estrella fugaz.
talk-luna-bluff = Pero si vibrabas con tanta sinceridad.
talk-luna-caught = Te tembló el aura.
talk-luna-steal = Mi ciega no para de orbitar hacia ti.
talk-luna-out =
    Me vuelvo a las nubes.
    Estaré en el jardín, mirando arriba.
talk-luna-knockout =
    Ay, no, ¿fui yo?
    Nos vemos en otra vida. O el viernes.

talk-max-hello = ¿Te unes a la banda? Tú sigue el ritmo.
talk-max-again =
    ¡Eh, la gira del reencuentro!
    ¡Tú otra vez! ¿En el mismo tono?
talk-max-revenge = Me desenchufaste { $when }. Hoy vuelvo al escenario.
talk-max-gloat = Te bajé del escenario { $when }. ¿Quieres un bis?
talk-max-win =
    ¡Esa es mi canción!
    ¡Sube el volumen!
    ¡Directo al número uno!
talk-max-lose =
    Vaya gallo. Tú sigue tocando.
    Esa era la cara B, colega.
talk-max-beaten =
    Se me rompió la cuerda en el último acorde.
    ¡Era mi solo, y la baraja entró antes!
talk-max-lucky =
    Así es el jazz.
    Ensayar es de cobardes.
talk-max-bluff = ¡Solo movías los labios! ¡Toda la canción!
talk-max-caught = Desafinaste, colega.
talk-max-steal = Tres veces el mismo acorde. ¡Apréndete otro!
talk-max-out =
    Me voy con la música a otra parte.
    ¡Gracias y buenas noches, estemos donde estemos!
talk-max-knockout =
    Y fundido a silencio.
    Se acabó tu disco.

talk-rocco-hello = ¡Cara nueva! ¿Ya comiste?
talk-rocco-again =
    ¡Ahí estás! Te veo en los huesos.
    ¡Qué alegría! Te guardé el mejor trozo.
talk-rocco-revenge = Te comiste mis fichas { $when }. Ni una miga para Rocco.
talk-rocco-gloat = Te merendé { $when }. En su punto.
talk-rocco-win =
    La cena la pago yo.
    Siempre hay que probar.
    Qué rico. Repito.
talk-rocco-lose =
    Caro, pero tenía que probarlo.
    Adiós al postre.
talk-rocco-beaten =
    ¡Estaba hecho! ¡Estaba en el plato!
    En la puerta del horno se quema el pan.
talk-rocco-lucky =
    A fuego lento, algo sale.
    Una pizca de esto, otra de aquello, ¡y mira!
talk-rocco-bluff = ¡Una empanada de aire! ¡Y por una vez no mordí!
talk-rocco-caught = Mucha masa y poco relleno.
talk-rocco-steal = Tres veces tu tenedor en mi plato.
talk-rocco-out =
    Es que tenía que verlo.
    Mejor. Se me pega la salsa.
talk-rocco-knockout =
    No te vayas con hambre. Llévate pan.
    La cocina está cerrada.

talk-zoe-hello = Dicen que juegas bien. Lo dudo.
talk-zoe-again =
    ¿Vienes con más cuentos?
    Qué bien. Ya no tenía de qué dudar.
talk-zoe-revenge = Dicen que me eliminaste { $when }. Lo estoy verificando.
talk-zoe-gloat = Te eliminé { $when }. Tengo dos fuentes.
talk-zoe-win =
    Lo sabía.
    Bonito cuento, eso sí.
    A primera plana.
talk-zoe-lose =
    Vaya. Un hecho.
    Saldrá en la fe de erratas. Página cuarenta.
talk-zoe-beaten =
    Tenía la exclusiva, y esa carta me la pisó.
    Esto no se lo cree nadie. Yo tampoco.
talk-zoe-lucky =
    Yo tampoco me lo creería.
    Sin comentarios.
talk-zoe-bluff = ¡Para una vez que le creo a alguien!
talk-zoe-caught = No te creí ni las comas.
talk-zoe-steal = Tres buenas manos en mi ciega. Sí, claro.
talk-zoe-out =
    Bueno. Esa era verdad.
    Estoy fuera. Presuntamente.
talk-zoe-knockout =
    Ya tengo tu necrológica.
    ¿Unas últimas palabras? No las voy a creer.

talk-ivo-hello = Buen viaje. No pierdas de vista tus fichas.
talk-ivo-again =
    Ah, el abono de temporada.
    Tu asiento de siempre, en sentido de la marcha.
talk-ivo-revenge = Me bajaste del tren { $when }. Consta en mi informe.
talk-ivo-gloat = Acorté tu viaje { $when }. No lamentamos las molestias.
talk-ivo-win =
    Según el horario.
    Pasajes, por favor.
    Con suplemento. Gracias.
talk-ivo-lose =
    Breve retraso, por causas ajenas a la compañía.
    Una vaca en la vía.
talk-ivo-beaten =
    Descarrilar, con el andén a la vista.
    Esa carta no figura en el horario.
talk-ivo-lucky =
    Efectúa su entrada la carta que esperaba.
    Con retraso, pero llegó.
talk-ivo-bluff = ¡Sin pasaje, y saludando!
talk-ivo-caught = Ese pasaje no vale para esta mano.
talk-ivo-steal = Tercera vez que te cuelas sin pagar.
talk-ivo-out =
    Esta es mi parada.
    Este servicio termina aquí.
talk-ivo-knockout =
    Fin de trayecto. Cuidado al bajar.
    Se te fue el tren.

talk-mina-hello = Hola. No dejes nada suelto por ahí.
talk-mina-again =
    La otra vez se te cayó algo. Me lo quedé.
    Ah, eres tú. ¿Con los bolsillos abiertos?
talk-mina-revenge = Me lo quitaste todo { $when }. Me duele como profesional.
talk-mina-gloat = Encontré todas tus fichas { $when }. Nadie las reclama.
talk-mina-win =
    Quien lo encuentra se lo queda.
    ¿Esto no era de nadie?
    Las guardo en lugar seguro.
talk-mina-lose =
    Solo eran prestadas.
    Vaya. Vinieron a reclamarlas.
talk-mina-beaten =
    ¡Robarme! ¡A mí!
    Ya lo tenía en el bolsillo, y se salió por un agujero.
talk-mina-lucky =
    Mira lo que había al fondo de la baraja.
    Siempre está en el último sitio donde buscas.
talk-mina-bluff = ¡Una cartera vacía! Y yo sin tocarla.
talk-mina-caught = Te revisé los bolsillos. Pelusa.
talk-mina-steal = Tres ciegas mías. Aquí la urraca soy yo.
talk-mina-out =
    Lo que fácil viene, fácil se va.
    Si alguien ve mis fichas, que las entregue.
talk-mina-knockout =
    Te las cuido hasta que vuelvas.
    Otro objeto perdido. Sin recompensa.

talk-nico-hello = Ah del barco. ¿De paso?
talk-nico-again =
    Te trajo la misma marea, veo.
    Esa cara la he visto en algún puerto.
talk-nico-revenge = Me hundiste { $when }. Apenas me he secado.
talk-nico-gloat = Te mandé a pique { $when }. ¿Qué tal el agua?
talk-nico-win =
    Viento en popa.
    Mira lo que trajo la marea.
    Y sin tocar el timón.
talk-nico-lose =
    A achicar agua.
    Adiós a la carga.
talk-nico-beaten =
    Tanto nadar para morir en la orilla.
    Cielo limpio, mar en calma, y de pronto eso.
talk-nico-lucky =
    A la deriva también se llega.
    Con temporal, cualquier puerto es bueno.
talk-nico-bluff = ¡Bandera falsa! Pirata.
talk-nico-caught = Ese barco hacía agua.
talk-nico-steal = Tercer abordaje a mi ciega. Compraré un cañón.
talk-nico-out =
    Encallé.
    Desde aquí sigo a nado.
talk-nico-knockout =
    Por la borda.
    La próxima vez te lanzo un cabo.

talk-olga-hello = Límpiate los pies. Y sin empujar.
talk-olga-again =
    Mira lo que soltaron las gaviotas.
    ¿Otra vez en mi anzuelo?
talk-olga-revenge = Me rompiste la red { $when }. Ya la remendé.
talk-olga-gloat = Te pesqué { $when }. Eras así de grande.
talk-olga-win =
    Buena pesca.
    Arriba esa red.
    Esto va al hielo.
talk-olga-lose =
    Se escapó el gordo.
    Me rompió el sedal.
talk-olga-beaten =
    ¡Ya lo tenía en cubierta!
    Esto huele peor que mi bodega.
talk-olga-lucky =
    A río revuelto, gano yo.
    Último lance del día, y mira.
talk-olga-bluff = Un gusano de goma, y yo solté el anzuelo.
talk-olga-caught = Por la boca muere el pez.
talk-olga-steal = Tres mordiscos a mi ciega. El próximo lleva anzuelo.
talk-olga-out =
    Hay más peces en el mar.
    Bien. Tengo redes que coser.
talk-olga-knockout =
    No das la talla. Al agua.
    Sin escamas, sin espinas y para llevar.

talk-teo-hello = Oh. ¿Alguien dejó abierto el ascensor?
talk-teo-again =
    Tú otra vez. Hablaré con el portero.
    ¿Aún con esa ropa? Qué lealtad.
talk-teo-revenge = Me dicen que me ganaste { $when }. Lo mandé borrar de mi agenda.
talk-teo-gloat = Te gané { $when }, ¿no? Uno pierde la cuenta.
talk-teo-win =
    Qué vistas, desde aquí arriba.
    Procura seguirme.
    Que me las suban al cuarto.
talk-teo-lose =
    Quédatelo. Tengo más.
    Gasto más en hielo.
talk-teo-beaten =
    Qué cosa tan vulgar.
    Compraré esa carta y la mandaré triturar.
talk-teo-lucky =
    Uno no tiene suerte. Uno hereda.
    Las cosas suelen venir a mí.
talk-teo-bluff = ¡Bisutería! ¿Y encima la enseñas?
talk-teo-caught = Siempre reconozco una imitación.
talk-teo-steal = Mi ciega, tres veces. ¿Necesitas un préstamo?
talk-teo-out =
    Bajaré por la escalera.
    Ya me iba. Hay una fiesta mejor.
talk-teo-knockout =
    ¿Bajas?
    Te acompañarán a la puerta.

talk-vera-hello = Me han hablado de ti. Ahora déjame escuchar.
talk-vera-again =
    Bien. Esperaba que fueras tú.
    Respiras más despacio que la otra vez.
talk-vera-revenge = Me ganaste { $when }. Hacía años que no dormía tan bien.
talk-vera-gloat = Gané { $when }. Estuviste más cerca de lo que crees.
talk-vera-win =
    Ahora ya sabes por qué.
    Viniste de lejos para esto.
    Sin hacer ruido.
talk-vera-lose =
    Bien. Hazlo otra vez.
    A Inés le habría gustado.
talk-vera-beaten =
    Las cartas no le deben nada a nadie. Reparte.
    Mañana la jugaría igual.
talk-vera-lucky =
    Fue la baraja, no yo.
    Tú jugaste mejor. Yo gané. Recuerda las dos cosas.
talk-vera-bluff = Gracias por mostrarlo. Te saldrá caro.
talk-vera-caught = Una apuesta valiente. Pero llega una carta tarde.
talk-vera-steal = Tres veces. Quería saber si te atrevías.
talk-vera-out =
    La mesa es tuya. Cuídala.
    Bien jugado. Lo digo en serio.
talk-vera-knockout =
    Esta noche no. Pero vuelve.
    Tu silla se queda donde está.

## Entre dos personajes: lo que dice el primero, una barra y la respuesta.

banter-rocco-luna = Luna, ¿qué dicen los astros de mi lasaña? / Que sigue en el horno.
banter-luna-max = Max, ¿oyes los planetas? / Solo el bajo.
banter-max-rocco = Rocco, ¿tú nunca te retiras? / Retiro platos. Todos los días.
banter-rocco-max = Max, me debes la sopa del martes. / Te pagué con publicidad, colega.
banter-luna-rocco = Esta albahaca tiene un alma muy vieja. / Es del lunes.
banter-olga-nico = Nico, ¿y el barco que te presté? / Casi todo está aquí cerca.
banter-dante-bruno = ¡Bruno! ¡Juega una mano! ¡La que sea! / Ya jugué una en marzo.
banter-bruno-olga = ¿Llueve fuera, Olga? / Llueve dentro. Mueve la silla.
banter-olga-dante = Dante, suelta ese fósforo. / ¡Si es pequeñito!
banter-nico-bruno = ¿Extrañas el faro, Bruno? / Extraño el silencio, Nico.
banter-ivo-mina = Mina, ¿has visto mi silbato? / Descríbelo. Tengo varios.
banter-felix-zoe = Elige una carta, Zoe. Cualquiera. / La tienes en la otra mano.
banter-zoe-ivo = ¿De verdad llegamos a la hora, Ivo? / A alguna hora, sí.
banter-mina-felix = ¿Es tuya esta paloma, Felix? / Depende. ¿Qué ha hecho?
banter-ivo-felix = Felix, el conejo necesita pasaje. / ¿Qué conejo?
banter-teo-ada = Ada, ¿cuánto valgo? / ¿Con o sin el hotel, Teo?
banter-greta-teo = Esos codos, Teo. / La mesa es mía, Greta.
banter-cleo-greta = ¿Más té, Greta? ¿O algo más fuerte? / Té más fuerte.
banter-ada-cleo = Cleo, pasas con una frecuencia sospechosa. / Es que sé escuchar, tesoro.
banter-teo-cleo = ¿Quién es toda esta gente, Cleo? / Tus amigos, tesoro. Los contraté yo.
banter-olga-teo = ¿Aún te asusta el pescado, Teo? / Solo si tiene cara.
banter-ivo-rocco = Cuatro minutos tarde, Rocco. / El arroz no espera.
banter-greta-dante = Dante, ¿tú estabas en mi clase? / Hasta el incendio, señorita.
banter-zoe-luna = Tú no crees de verdad en el horóscopo. / Eso es tan de Virgo.
banter-ada-max = Max, ¿conoces la ley de los grandes números? / No, pero si la tarareas te sigo.
banter-bruno-felix = ¿Puedes quitarme el dolor de espalda? / Puedo pasárselo a otro.
banter-cleo-rocco = Rocco, tesoro, ¿qué llevas en la corbata? / El jueves.
banter-dante-ada = ¡Ada! ¡Vive un poco! / Lo tengo previsto para junio.
banter-max-greta = ¿Alguna petición, Greta? / Sí. Que pares.
banter-felix-cleo = Su reloj, señora. / Y tu cartera, tesoro.
