## El arcade: los jefes, cada cual con su regla, su entrada y sus frases.
## Si un mensaje tiene varias líneas, se turnan.

twist-rocco = Hay que probarlo
twist-rocco-does = Si Rocco se retira, tu victoria solo puntúa un cuarto.
boss-rocco-enters = Un portazo en la cocina. Rocco se seca las manos y arrima una silla.
boss-rocco-greets = De mi sótano no sale nada sin que yo lo pruebe.
boss-rocco-bluffed =
    ¿Y lo tiras? ¡Si tenía el plato vacío!
    Perejil. No llevaba más que perejil.
boss-rocco-wins =
    Está crudo. Que vuelva a la cocina.
    Mmm. Voy a rebañar el plato.
boss-rocco-folds =
    No lo he probado, así que apenas cuenta.
    Con el olor no se cena.
boss-rocco-loses =
    Ay. ¡Pero qué salsa!
    Fichas bien gastadas, solo por catarlo.
boss-rocco-beaten = ¡Basta, no me cabe más! Llévate la receta, y el cucharón.
boss-rocco-triumphs = Vuelve con más hambre.

twist-olga = Aduana
twist-olga-does = Olga te confisca dos cambios.
boss-olga-enters = Una sirena en la niebla. Olga deja las agujas y te mira fijamente la manga.
boss-olga-greets = ¿Algo que declarar? A ver esos brazos.
boss-olga-bluffed =
    Cuatro olas, y ya vuelves a puerto.
    Llevaba la bodega vacía. Haber mirado.
boss-olga-wins =
    Esa no da la talla. Al agua.
    He destripado manos mejores.
boss-olga-folds =
    Llévatelo. La marea siempre vuelve.
    A esa la dejo entrar en el puerto.
boss-olga-loses =
    ¿Y eso cómo me lo has colado?
    Vaya. Se me escapó un punto.
boss-olga-beaten = Puedes zarpar. Hay un suéter en tu silla. No me des las gracias.
boss-olga-triumphs = Decomisado. ¡Siguiente!

twist-ivo = Pasajes, por favor
twist-ivo-does = Una jugada que ya ha ganado en esta mesa puntúa la mitad.
boss-ivo-enters = Un silbato. Se abre la puerta del vagón, e Ivo consulta su reloj.
boss-ivo-greets = Cada pasaje vale para un solo viaje.
boss-ivo-bluffed =
    Te bajaste una parada antes.
    Ese tren iba vacío, ¿sabes?
boss-ivo-wins =
    Con toda puntualidad.
    Esa mano no es válida en este tren.
boss-ivo-folds =
    Tomaré el siguiente.
    Breve parada. Permanezcan en sus asientos.
boss-ivo-loses =
    Eso no figuraba en el horario.
    Rogamos disculpen las molestias.
boss-ivo-beaten = Llegas con adelanto. Lo mandaré enmarcar.
boss-ivo-triumphs = Final de trayecto.

twist-teo = De aquí no se baja
twist-teo-does = Retirarte baja tu calor a la mitad, igual que perder un showdown.
boss-teo-enters = Suena el ascensor. Teo sale, chasquea el encendedor y se guarda la llave.
boss-teo-greets = De mis fiestas nadie se va temprano.
boss-teo-bluffed =
    ¿Ya te vas? Si no tenía nada.
    Qué alto está esto, ¿eh? Y yo solo tenía aire.
boss-teo-wins =
    Ponlo en mi cuenta. Ah, no, que es la tuya.
    Qué buenas vistas hay desde aquí.
boss-teo-folds =
    Quédatelas. Tengo treinta pisos llenos.
    Está bien. Otra ronda, invito yo.
boss-teo-loses =
    Uy, qué buena. Repítelo y me enfurruño.
    Que alguien cierre esa ventana.
boss-teo-beaten = Toma la llave. Volverás a subir, ¿verdad?
boss-teo-triumphs = Quédate un rato. Insisto.

twist-vera = Canción de cuna
twist-vera-does = Cada bote que gana Vera te duerme un amuleto, empezando por la izquierda. Cada uno que ganas tú despierta uno.
boss-vera-enters = El Palacio enmudece. Vera da un golpecito con su anillo, y cierra los ojos.
boss-vera-greets = Qué baratijas tan ruidosas. A ver cómo suenas sin ellas.
boss-vera-bluffed =
    Ibas delante. Se oía.
    Yo solo tenía el silencio.
boss-vera-wins =
    Calla, calla. A dormir.
    Ya hay menos ruido.
boss-vera-folds =
    Quédate con ese. Estaba escuchando.
    Sí. Lo oí en tus fichas.
boss-vera-loses =
    Ah. Esa no la oí venir.
    Bien. Otra vez.
boss-vera-beaten = El anillo siempre me quedó grande. Pruébatelo.
boss-vera-triumphs = Consúltalo con la almohada.
