## En la pantalla

label-fold = Retirarse
label-check = Pasar
label-call = Igualar { $cost }
label-call-plain = Igualar
label-bet = Apostar
label-raise = Subir
label-all-in = All-in
label-bet-amount = Apostar { $total }
label-raise-amount = Subir a { $total }
label-confirm = Confirmar
label-cancel = Cancelar
label-erase = Borrar
label-back = Atrás
label-menu = Menú
label-ranking = Manos
label-skip = Saltar
label-hand-number = Mano { $number }
label-blinds = Ciegas { $stakes }
label-ante = Ante de { $ante }
label-blinds-rise = { $hands ->
    [1] suben en la próxima
   *[other] suben en { $hands } manos
}
label-cashier = Caja
label-left = Se fue
label-look = Mirar
label-hand-over = Habla { $name }
label-ready = Vamos
label-step-back = Retroceder
label-step-on = Avanzar
label-hand-back = Mano ant.
label-hand-on = Mano sig.
label-play = Ver
label-stop = Parar
label-go-to = Ir a
label-help = Ayuda
label-close = Cerrar
label-step = paso { $count } de { $all }
label-preset-smallest = Mínimo
label-preset-half = ½ bote
label-preset-three-quarters = ¾ bote
label-preset-pot = Bote
label-preset-all-in = All-in
label-pot = Bote
label-main-pot = Bote
label-side-pot = Lateral
label-button = D
label-out = Fuera
label-did = { $move ->
    [fold] Se retira
    [check] Pasa
    [call] Iguala
    [bet] Apuesta
   *[raise] Sube
}
label-blinds-up = Suben ciegas
label-victory = ¡Victoria!
label-tagline = Póquer sin límite para ver y oír
window-audio-only = Earshot Hold'em, solo audio
