## Menús

menu-item = { $text } { $at } de { $count }.
menu-heading = { $label }, título
menu-no-value = Aquí no hay nada que cambiar. { $item }
prose-intro = Pulsa Abajo para seguir leyendo. H salta al siguiente título.
menu-older = Anteriores
menu-empty = Aún no hay nada
title-continue = Continuar
title-quick = Partida rápida
title-streak = { $streak ->
    [0] { "" }
    [1] un día por ahora
   *[other] { $streak } días seguidos
}
title-daily-done = { $streak ->
    [0] hecha
    [1] hecha
   *[other] hecha, { $streak } días seguidos
}
title-tutorial = Tutorial
title-more = Noche de póquer y más
title-offer = ¿Es tu primera vez? Baja hasta Aprender y pulsa dos veces Enter: el tutorial dura cinco minutos. Si no, pulsa Enter para jugar, o Abajo para ver más. { $help } es la ayuda.
title-typing = Escribe el nombre de una tecla y pulsa Enter: una letra, down, up o esc. Una línea vacía elige. También puedes escribir ayuda o salir.
typed-help = ayuda
quit = Salir
goodbye = Hasta pronto.
game-not-saved = No se pudieron guardar los últimos cambios.
unsaved-title = No se ha guardado todo
unsaved-try = Reintentar y salir
unsaved-stay = Seguir jugando
unsaved-quit = Salir sin guardar
unsaved-still = Sigue sin poder guardarse.
game-saved = Partida guardada. Hasta pronto.
setup-title = Preparar una mesa
setup-start = { $game ->
    [cash] Sentarse a la mesa de cash
   *[tournament] Empezar el torneo
}
setup-preset = Formato
value-preset = { $value ->
    [standard] estándar
    [turbo] turbo
    [deep] muchas fichas
    [heads-up] mano a mano
    [re-buy] diez con recompras
    [house] reglas de la casa
    [cash] mesa de cash
    [high-stakes] ciegas altas
   *[own] a tu medida
}
every-hands = { $hands ->
    [1] en cada mano
   *[other] cada { $hands } manos
}
number-instructions = Escribe un número de { $least } a { $most } y pulsa Enter.
saves-title = Partidas guardadas
save-lost = Una partida que no se pudo abrir
save-title = Partida guardada
save-shared = { $names }, mano { $number }
save-forfeit = Abandonar la partida, y su entrada
save-summary = { $kind }, mano { $number }, quedan { $left } jugadores, tienes { chips }
save-summary-of-other = { $kind }, mano { $number }, quedan { $left } jugadores, { chips }
save-whose = Partida de { $name }
save-of-other = { save-whose }: { $summary }
save-continue-as = Continuar como { $name }
save-delete = Borrar esta partida para siempre
save-deleted = Partida borrada.
pause-title = Pausa
pause-resume = Reanudar
pause-leave = Ir al menú principal
pause-quit = Salir del juego
result-won = { $named ->
    [0] ¡El torneo es tuyo!
   *[other] ¡{ $name }, el torneo es tuyo!
}
result-out = Fin de la partida
result-cash = Fin de la sesión
result-intro = Terminas en { $place } puesto de { $players }, tras { hands }.
    .brief = Quedas en { $place } puesto de { $players }.
result-place = { $name } queda en { $place } puesto.
result-profit = { sale } { $gain }.
result-length = En total, { hands }.
result-prize = { $chips ->
    [0] Esta vez no hay premio.
   *[other] Tu premio es de { chips }.
}
    .brief = { $chips ->
        [0] { "" }
       *[other] Premio: { $chips }.
    }
result-prize-unpaid = Tu premio de { chips } aún no se ha pagado.
result-not-kept = No se pudo leer tu perfil, así que el resultado aún no está en él. Continúa esta partida más tarde para añadirlo.
result-habits = Ya has calado a { $names }: mira en Quién es quién.
result-trophies = { $count ->
    [1] Nuevo trofeo
   *[other] Nuevos trofeos
}: { $names }.
result-circuit = Volver al Circuito
result-watch = Seguir el resto
result-skip = Saltar al resultado
watching = Sigues la partida. { $skip } salta al resultado, { $pause } sale.
playing-out = Se juega hasta el final.
skip-progress = Mano { $number }, quedan { $left } jugadores.
result-again = Jugar otra vez
result-standings = Clasificación
result-title-menu = Menú principal
standing-place = { $place } puesto
standing-playing = sigue en juego, { chips }
entry-by-pad = Con el mando, arriba y abajo cambian el último carácter, derecha añade uno e izquierda lo quita.
entry-empty = Vacío.
entry-too-long = Muy largo: el límite es de { $most } caracteres.
