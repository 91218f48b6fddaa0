## Training

training-title = Entrenamiento
training-blinds = { $tenths ->
    [10] una ciega grande
   *[other] { $amount } ciegas grandes
}
training-day = { $day } de { month }
training-damaged = Se apartó un archivo dañado como { $file }. Tus partidas se analizarán de nuevo.
training-failed = No se puede usar { $file }: { $cause }.
cli-review = repasa los errores de un archivo, un { "zip" } o una carpeta de manos
cli-practice = las preguntas de hoy, sacadas de tus errores

## Reviewing hands in the background

reviewing = Analizando
reviewing-counting = contando las manos
reviewing-count = { $done } de { $total } manos
reviewing-left = { $minutes ->
    [0] queda menos de un minuto
    [1] queda cerca de un minuto
   *[other] quedan unos { $minutes } minutos
}
reviewing-key = Si pulsas Escape, el análisis sigue en segundo plano.
reviewing-quit-key = Control C cierra el juego, y lo hecho se conserva.
reviewing-begun = Analizando en segundo plano. Puedes jugar mientras tanto. Enter lo detiene.
reviewing-about = Puedes jugar mientras tanto.
reviewing-stop = Detener el análisis
reviewing-stopped = Detenido. Lo hecho se conserva.
reviewing-resume = Seguir analizando
reviewing-to-go = Manos pendientes: { $count }.
review-process-lost = El análisis se interrumpió. Lo hecho se conserva.
review-not-judged = El entrenador no pudo valorar una mano: { $reason }.
label-dont-wait = No esperar
import-title = Importar manos
import-about = De una sala de póquer o de una partida entre amigos: un archivo, un { "zip" } o una carpeta.
import-latest = Última importación
import-done = Análisis de { $name } terminado: { $count ->
    [0] ninguna mano nueva
    [1] una mano nueva
   *[other] { $count } manos nuevas
}.
import-known = Ya tenías { $count }.
import-skipped = Omitidas: { $count }.

## The review

review-title = Repaso
review-game = Repasar esta partida
review-count = { $count ->
    [0] nada todavía
    [1] una decisión para repetir
   *[other] { $count } decisiones para repetir
}
review-about = Vuelve a jugarlas antes de oír la respuesta. La más cara costó { $blinds }.
review-about-none = Juega unas manos. Aquí estarán las decisiones que merezcan otra mirada.
review-none = Nada que repetir
review-nothing = En esta partida no tuviste nada que decidir.
review-intro = Primero las más caras. Elige una para volver a jugarla.
review-sound = Decisiones correctas: { $count } de { $all }.
review-mark = Tu juego, al margen de las cartas: { $mark } sobre 100{ $band ->
    [1] , es decir, bueno
    [2] , es decir, excelente
   *[other] { "" }
}.
    .brief = Tu juego: { $mark } de 100.
review-move = { $move ->
    [fold] Retirarse
    [check] Pasar
    [call] Igualar
    [bet] Apostar
    [all-in] Ir all-in
   *[raise] Subir
} { on-street }
on-street = { $street ->
    [preflop] antes del flop
    [flop] en el flop
    [turn] en el turn
   *[river] en el river
}
review-unit = ciegas grandes
review-cost = Costó { $blinds }.
review-times-right = { $count ->
    [1] Acertada una vez desde entonces.
   *[other] Acertada { $count } veces desde entonces.
}
review-heading = Decisión { $number } de { $count }
review-no-later = Era la última.
review-no-earlier = Era la primera.
label-costlier = Anteriores
label-cheaper = Más

## A question at the table

question-ask = ¿Qué harías?
question-keys = Juega como en la mesa. Con Izquierda retrocedes en la mano.
question-seat = { $role ->
    [button] Estás en el botón
    [both] Estás en el botón
    [small] Eres la ciega pequeña
    [big] Eres la ciega grande
   *[other] { $before ->
        [1] Estás un asiento antes del botón
       *[other] Estás { $before } asientos antes del botón
    }
}.
question-raiser = { $name } { $role ->
    [button] está en el botón
    [both] está en el botón
    [small] es la ciega pequeña
    [big] es la ciega grande
   *[other] { $before ->
        [1] está un asiento antes del botón
       *[other] está { $before } asientos antes del botón
    }
}.
question-led = { $who ->
    [you] { $move ->
        [raise] Subiste
       *[other] Apostaste
    }
   *[other] { $name } { $move ->
        [raise] subió
       *[other] apostó
    }
} { on-street }.
question-choose-first = Primero decide. Con { $coach } preguntas al entrenador.
question-stops-here = La pregunta termina aquí. Enter para seguir.
question-right = Sí: { $action }.
question-also-right = Sí. El entrenador aconseja { $action }, que es igual de bueno.
question-close = También vale. El entrenador aconseja { $action }.
question-wrong = Hay algo mejor: { $action }.
question-unit = Ciegas grandes, frente a { $free ->
    [1] pasar
   *[0] retirarte
}
question-worths = En ciegas grandes de { $chips } fichas: { $worths }.
question-worth = { $action } { $way ->
    [up] gana { $amount }
    [down] pierde { $amount }
   *[level] ni gana ni pierde
}
question-played = En la mano real la elección fue { $action }, y costó { $blinds }.
    .brief = { "" }
question-then = Enter para la siguiente.{ $more ->
    [0] { "" }
   *[other] { " " }Derecha muestra el resto de la mano.
}
label-next-question = Siguiente pregunta
label-to-decision = Decidir
label-show-cards = Destapar
label-hide-cards = Tapar
replay-show-key = { $key } destapa las cartas de todos.
    .brief = { "" }
replay-shown = Se verán las cartas de todos.
replay-hidden = Solo queda lo que sabías.
replay-nothing-hidden = No se conocen más cartas.
help-question =
    Teclas de una pregunta
    Retírate, iguala o sube con las mismas teclas que en la mesa.
    Funcionan todas las teclas de las cartas, el bote, los jugadores y las probabilidades.
    El entrenador te dice la respuesta, y entonces la pregunta vuelve otro día.
    Izquierda y Derecha recorren la mano. Inicio va al principio.
    Enter repite la pregunta o, si ya has respondido, va a la siguiente.
    Tab va a la siguiente en cualquier momento, y en un repaso Mayúscula Tab retrocede.
    La tecla de mostrar tus cartas, normalmente Mayúscula H, destapa las de todos.
    Escape cierra. Tus respuestas se conservan.

## Practice

practice-title = Práctica
practice-due = { $count } para hoy
practice-left = { $count ->
    [0] hecha por hoy
    [1] una pregunta hoy
   *[other] { $count } preguntas hoy
}
practice-about = Tus manos con otros palos y otras caras, y situaciones nuevas parecidas. Unos cinco minutos.
practice-about-new = Por ahora situaciones nuevas, y tus manos cuando hayas jugado. Unos cinco minutos.
practice-done = Mañana habrá más. Elígela otra vez para ver situaciones nuevas.
practice-heading = Pregunta { $number } de { $count }
practice-heading-new = Pregunta { $number } de { $count }, situación nueva
practice-dealing = Repartiendo.
practice-no-going-back = La práctica solo va hacia delante.
practice-learnt = Tres veces seguidas: esta ya la sabes.
practice-score = Aciertos: { $count } de { $all }.
practice-weak-spot = Para mejorar: { $leak }.

## Progress

progress-title = Progreso
progress-by-week = Por semana
progress-by-street = Por ronda
progress-by-position = Por posición
progress-by-kind = Qué mejorar
progress-keys = Con Avance de página cambias de pestaña.
progress-next = Siguiente
progress-export = Exportar como { "CSV" }
progress-exported = Guardado como { $file }.
progress-unit = Ciegas grandes regaladas cada 100 manos
progress-unit-total = Ciegas grandes regaladas
progress-in-blinds = Los costes se cuentan en ciegas grandes. La ciega grande es la mayor apuesta obligatoria.
progress-total = coste de { $blinds }
progress-unit-won = Ciegas grandes ganadas cada 100 manos
progress-too-soon = { $count ->
    [0] Juega { $more } manos, y aquí verás tu progreso.
   *[other] Aún son pocas manos para saberlo. Por jugar: { $more }.
}
progress-too-few = Pocas para saberlo: hacen falta { $count }.
progress-overall = Hasta ahora regalas { $blinds } cada 100 manos.
progress-latest = En la semana del { $day } regalaste { $blinds } cada 100 manos.
progress-change = { $way ->
    [down] Has bajado desde { $amount }.
    [up] Antes eran { $amount }.
   *[level] Igual que antes.
}
progress-expert = El experto regala { $amount }.
progress-week = Semana del { $day }
progress-rate = regalas { $blinds } cada 100 manos
progress-street = { $street ->
    [preflop] antes del flop
    [flop] flop
    [turn] turn
   *[river] river
}
progress-costliest-street = En { $count } manos, donde más puedes mejorar es { on-street }.
progress-position = { $position ->
    [early] Temprana
    [late] Tardía
    [button] Botón
    [small-blind] Ciega pequeña
    [big-blind] Ciega grande
   *[all] Todas
}
progress-win-rate = { $way ->
    [up] Ganas { $blinds } cada 100 manos.
    [down] Pierdes { $blinds } cada 100 manos.
   *[level] Ni ganas ni pierdes.
}
progress-luck = Con tan pocas manos, es sobre todo suerte.
progress-habit-enter = Entrar en el bote
progress-habit-reraise = Resubir
progress-habit-fold = Retirarte ante una apuesta
progress-share = { $habit }: { $share } por ciento, el experto { $expert }.
progress-share-few = Pocos casos para saberlo: { $habits }.
progress-habit-few = { $habit }, el experto { $expert } por ciento
progress-few = pocos casos
progress-times = { $count ->
    [1] Una vez.
   *[other] { $count } veces.
}
label-expert = Experto
leak-loose = Manos iniciales débiles
leak-loose-tip = Retírate más antes del flop, sobre todo en posición temprana y ante una subida.
leak-tight = Tirar buenas manos
leak-tight-tip = Juega más manos cerca del botón, y defiende tu ciega grande.
leak-limping = Entrar igualando
leak-limping-tip = Si una mano merece abrir el juego, suele merecer una subida.
leak-calling = Igualar caro
leak-calling-tip = Antes de igualar, piensa si ganas lo bastante a menudo para ese precio.
leak-folding = Rendirte pronto
leak-folding-tip = Una pareja o un buen proyecto suelen valer el precio.
leak-passive = Pasar de más
leak-passive-tip = Apuesta cuando puedan pagarte manos peores, o retirarse manos mejores.
leak-wild = Apostar de más
leak-wild-tip = Si solo igualan manos mejores, no infles el bote.
leak-sizing = Tamaño de las apuestas
leak-sizing-tip = Ajusta la apuesta al bote, y a las manos que pueden igualarla.
