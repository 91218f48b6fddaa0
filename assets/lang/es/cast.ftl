## Quién es quién

who-title = Quién es quién
who-intro = Conoces a { $count } de { $all }.
who-unmet = aún por conocer
who-home = Dónde buscar: { $room }.
who-score = { $lead ->
    [unplayed] aún sin marcador
    [mine] ganas { $most } a { $least }
    [theirs] pierdes { $least } a { $most }
   *[none] empate a { $most }
}
who-life = Historia
who-seen = Manos en común
who-heads-up = En el mano a mano.
who-games = Partidas
who-games-are = Quién duró más en cada torneo compartido.
who-pots = Botes disputados
who-biggest = { $whose ->
    [mine] { $chips }, a tu favor
    [theirs] { $chips }, en tu contra
   *[none] aún ninguno
}
who-last-knockout = { $by ->
    [me] Eliminaste a { $name } { $when }.
   *[them] { $name } te eliminó { $when }.
}
who-habit = Hábito
who-habit-unknown = aún no se sabe
who-sightings = Lo has visto { $count } de las { $all } veces que hacen falta para saberlo.
who-tell = Tell
who-tell-seen = Cuando después se vieron las cartas: fuertes { $strong }, débiles { $weak }.
who-tell-unseen = Aún no has visto sus cartas después del gesto.
setting-tells = Tells
tells-are = Tras el flop, cada personaje tiene un pequeño sonido y un gesto. Suele ir con una mano fuerte, de pareja o más, o bien con una débil. Descubrir cuál es cosa tuya.
tell-explained = Así que el gesto de { $name } { $when } iba con { $hand }.
    .terse = { "" }
tells-on = Aquí los rivales tienen tells, gestos que los delatan.
    .terse = { "" }

## La historia, el hábito y el tell de cada personaje

life-ada = Ada calculó primas de seguros durante veinte años, y demostró que su propio empleo no compensaba el riesgo. Aceptó la pensión y se compró una libreta. Ahí están todas las manos que ha jugado desde entonces, incluida una que solo dice: ¿Por qué?
habit-ada = Juega de manual
habit-ada-how = Cuando entra, sube, y sus apuestas dicen la verdad. Con ella, no infles el bote.
gesture-ada = { $name } hace clic con el bolígrafo.

life-bruno = Bruno cuidó el faro del puerto durante cuarenta años, y nada chocó con él. Cuando lo sustituyó una máquina, bajó la escalera y se sentó a la primera mesa que encontró. Aún se despierta cada hora para ver si la luz sigue encendida.
habit-bruno = Una roca
habit-bruno-how = Lo tira casi todo. Róbale las ciegas, y cuando apueste, apártate.
gesture-bruno = { $name } hace crujir los nudillos.

life-cleo = Cleo da las mejores fiestas de la ciudad, en casas cuyos dueños están de viaje. Siempre se enteran de lo bien que salió, y le piden que repita. Ha enviudado una vez y se ha prometido seis, y conserva las joyas.
habit-cleo = Tiende trampas
habit-cleo-how = Pasa con sus mejores manos, y apuesta después. Cuando pase, toma la carta gratis.
gesture-cleo = { $name } hace sonar su pulsera.

life-dante = Dante hace los fuegos artificiales de la fiesta del puerto, que por eso se celebra ahora mar adentro. Ha tenido cuatro talleres y tres pares de cejas. Juega a las cartas porque el médico le mandó buscar algo tranquilo.
habit-dante = Un maníaco
habit-dante-how = Apuesta y sube con casi todo. Espera una buena pareja, y deja que apueste él.
gesture-dante = { $name } tamborilea con los dedos.

life-felix = Felix era cabeza de cartel hasta la noche en que hizo desaparecer a la mujer de un alcalde, y ella aprovechó para no volver. Le manda postales. Desde entonces trabaja en el Tren Nocturno, con un conejo cuya existencia niega.
habit-felix = Un farolero
habit-felix-how = Apuesta para que te retires, y a menudo no tiene nada. Iguálale más de lo que parece prudente.
gesture-felix = { $name } silba.

life-greta = Greta dirigió un colegio treinta años, y aprendió póquer con las barajas que confiscaba. La mitad de los jueces de la ciudad aún se levantan cuando entra. Con lo que gana compra libros para una escuela que cree que vienen de una rifa.
habit-greta = Pocas manos, y agresiva
habit-greta-how = Espera buenas cartas, y entonces sube. Ante ella tira tus manos medianas, y llévate los botes que deje.
gesture-greta = { $name } remueve el té.

life-luna = Luna escribe el horóscopo del diario de la tarde, y es la única lectora a la que sorprende. Bajó al Sótano a resguardarse de una mala conjunción, hace tres años. Cree que dos cartas cualesquiera tienen futuro.
habit-luna = Ve cada flop, y se rinde
habit-luna-how = Entra con cualquier cosa, y se retira si no liga. Apuesta en el flop.
gesture-luna = { $name } tararea.

life-max = Max tocó el bajo en un disco de éxito, y renunció a los derechos. Desde entonces ha estado en diecinueve bandas, en varias a sabiendas. Duerme en la furgoneta, y deja que un par de dados elija dónde pararla.
habit-max = Un temerario
habit-max-how = Una subida no lo asusta. Con él no vayas de farol; sube fuerte con tus buenas manos.
gesture-max = { $name } agita sus dados.

life-rocco = El restaurante de Rocco, arriba, quebró porque no tenía corazón para llevarle la cuenta a nadie. Bajó la cocina al sótano, e Inés trajo una mesa. Iguala cada apuesta por lo mismo que prueba cada olla: necesita saber.
habit-rocco = Lo iguala todo
habit-rocco-how = Paga por ver tus cartas. Con él nunca vayas de farol, y apuesta cada buena mano hasta el final.
gesture-rocco = { $name } mastica una almendra.

life-zoe = Zoe verificaba datos en un periódico, hasta que no quedó ninguno. Subió al Tren Nocturno para denunciar que su partida era un fraude, descubrió que era limpia, y se queda hasta poder explicarlo.
habit-zoe = Nunca te cree
habit-zoe-how = Iguala con cualquier pareja, por si mientes. Apuesta tus manos medianas, y olvida los faroles.
gesture-zoe = { $name } revienta un globo de chicle.

life-ivo = Ivo nació en el Tren Nocturno, entre dos estaciones, y nunca ha sabido decir de dónde es. Llegó tarde una vez, y tiene el informe enmarcado. En algún sitio hay una casa suya, y la saluda al pasar.
habit-ivo = Espera su momento
habit-ivo-how = Juega pocas manos, y con las buenas primero pasa. Cuidado con la apuesta que llega tarde.
gesture-ivo = { $name } da cuerda al reloj.

life-mina = Mina llevaba la oficina de objetos perdidos del ferrocarril, donde las cosas empezaron a llegar antes de perderse. No se probó nada. Tiene doscientos paraguas, y jamás ha tardado más de una noche en devolver un juguete.
habit-mina = Se lleva botes sin dueño
habit-mina-how = Cuando nadie muestra interés, apuesta. Pasa con una buena mano, y deja que lo intente.
gesture-mina = { $name } baraja sus fichas.

life-nico = Nico zarpó para dar la vuelta al mundo, y paró en el Bar del Puerto a comprar hielo. De eso hace once años. Se va el jueves, si hay buen viento, y ya le han prestado tres barcos para ello.
habit-nico = Se deja llevar
habit-nico-how = Entra igualando en muchos botes, y rara vez sube. Súbele cuando se limite a igualar, y créele cuando apueste.
gesture-nico = { $name } hace girar el hielo.

life-olga = Olga capitaneaba un pesquero a los diecinueve, y le ganó el Bar del Puerto a un hombre que la creyó capaz de retirarse. Teje un suéter para el grumete de cada barco, y lo deja de noche en cubierta, para que no le den las gracias.
habit-olga = No se deja intimidar
habit-olga-how = Aguanta las subidas, y contraataca. Súbele solo con una mano que quiera pelea.
gesture-olga = { $name } hace sonar las agujas de tejer.

life-teo = Teo heredó un hotel a los veintidós, y desde entonces no baja del piso treinta. Dice que es por el aire. En realidad fue un niño solo en un edificio enorme, y la mesa de juego es la única forma que conoce de invitar a alguien.
habit-teo = No deja de presionar
habit-teo-how = Juega alguna mano de más, y no para de apostar. Aguanta con una buena pareja.
gesture-teo = { $name } juega con el encendedor.

life-vera = Nadie sabe de dónde salió Vera, y ella dice que de un tren. Lleva en el Palacio más tiempo que nadie, y juega las grandes manos con los ojos cerrados. El anillo era de su maestra, y le queda grande.
habit-vera = Indescifrable
habit-vera-how = Ya la has observado bastante para saberlo. Juega lo mejor que sepas, y cambia de ritmo.
gesture-vera = { $name } da toques con el anillo.
