## Aprender

learn-title = Aprender
learn-tutorial-is = tus primeras manos
learn-school-is = cómo ganar
learn-training-is = corrige tus errores
learn-rules = Reglas del juego
rules =
    Reglas del juego
    # El objetivo
    Todos empiezan con las mismas fichas.
    Ganas fichas con las mejores cartas, o apostando hasta que los demás se rindan.
    Si te quedas sin fichas estás fuera, y gana quien queda al final.
    # Las cartas
    La baraja tiene 52 cartas de cuatro palos: tréboles, diamantes, corazones y picas.
    De menor a mayor, los valores van del dos al diez, y luego jota, reina, rey y as.
    Recibes dos cartas que solo tú conoces.
    Se reparten hasta cinco más boca arriba, para todos: se llaman la mesa.
    Tu mano son las cinco mejores de esas siete cartas, y el juego la encuentra por ti.
    # El botón y las ciegas
    Una marca llamada botón avanza un asiento a la izquierda en cada mano.
    Los dos asientos siguientes deben apostar antes de ver sus cartas: primero la ciega pequeña, y luego la ciega grande, que es el doble.
    Si solo juegan dos, el botón pone la ciega pequeña.
    Algunas partidas añaden un ante, unas pocas fichas que ponen todos y que no cuentan para igualar.
    # Tus opciones
    Si nadie ha apostado, puedes pasar, que no cuesta nada, o apostar.
    Si alguien ha apostado, puedes retirarte y dejar la mano, igualar la apuesta o subirla.
    Lo que ya apostaste en la ronda cuenta, así que igualar solo cuesta la diferencia.
    La apuesta mínima es la ciega grande.
    Una subida debe añadir al menos tanto como la última apuesta o subida.
    Lo que nadie iguala vuelve a quien lo puso.
    # Las cuatro rondas
    La primera ronda de apuestas llega tras recibir tus cartas, y empieza a la izquierda de la ciega grande.
    Luego salen tres cartas a la mesa, el flop; después una cuarta, el turn; y una quinta, el river.
    Tras el flop, el turn y el river hay otra ronda de apuestas, que empieza a la izquierda del botón.
    La ronda acaba cuando todos los que siguen han hablado y han puesto lo mismo.
    Todas las apuestas van al bote.
    # All-in
    Siempre puedes poner todas tus fichas, aunque no lleguen a la apuesta.
    Entonces sigues hasta el final, pero a cada rival solo puedes ganarle tanto como pusiste.
    Lo que los demás apuesten por encima forma un bote lateral, que solo ellos pueden ganar.
    Un all-in menor que una subida completa no permite volver a subir a quienes ya hablaron.
    # El showdown
    Si todos los demás se retiran, ganas el bote sin mostrar tus cartas.
    Si no, las manos se comparan tras la última ronda, y gana la mejor.
    Si dos tienen la misma jugada, decide la más alta de las cartas que completan sus cinco: se llama kicker.
    Los palos nunca deciden, y las manos iguales se reparten el bote.
    Una mano perdedora se puede tirar sin mostrarla.
    # El torneo
    Las ciegas suben cada pocas manos, así que tómate el tiempo que quieras. Solo en una noche de póquer pueden subir por reloj.
    Si dos quedan fuera en la misma mano, se clasifica mejor quien la empezó con más fichas.
    Algunos torneos permiten recompras: en los primeros niveles, quien se queda sin fichas puede recibir otra vez las iniciales.
    # La mesa de cash
    Las ciegas nunca suben, y no se elimina a nadie.
    Entre manos puedes comprar más fichas, hasta el límite de la mesa, o irte con lo que tengas.
ranking-title = Orden de las manos
ranking-example = Por ejemplo: { $cards }.
ranking-intro = De mejor a peor. H salta a la siguiente mano.
ranking-order = De mejor a peor.
ranking-royal =
    Escalera real
    As, rey, reina, jota y diez, todos del mismo palo. Nada le gana.
ranking-straight-flush =
    Escalera de color
    Cinco cartas seguidas del mismo palo, como del cinco al nueve de corazones.
ranking-quads =
    Póquer
    Las cuatro cartas de un valor, como cuatro reinas.
ranking-full-house =
    Full
    Tres de un valor y dos de otro. Primero se compara el trío.
ranking-flush =
    Color
    Cinco cartas del mismo palo. Decide la más alta que sea distinta.
ranking-straight =
    Escalera
    Cinco cartas seguidas, de varios palos. El as puede ir sobre el rey o bajo el dos.
ranking-trips =
    Trío
    Tres cartas del mismo valor, como tres sietes.
ranking-two-pair =
    Doble pareja
    Dos parejas, como ases y ochos. Primero se compara la más alta.
ranking-pair =
    Pareja
    Dos cartas del mismo valor, como dos jotas.
ranking-high-card =
    Carta alta
    Nada de lo anterior. Decide la carta más alta, y luego la siguiente.
