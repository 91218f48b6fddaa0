## Menu

menu-item = { $text } { $at } di { $count }.
menu-heading = { $label }, titolo
menu-no-value = Qui non c'è nulla da cambiare. { $item }
prose-intro = Giù continua a leggere. H salta al prossimo titolo.
menu-older = Più vecchie
menu-empty = Qui non c'è ancora nulla
title-continue = Continua
title-quick = Partita veloce
title-streak = { $streak ->
    [0] { "" }
    [1] un giorno finora
   *[other] { $streak } giorni di fila
}
title-daily-done = { $streak ->
    [0] fatta
    [1] fatta
   *[other] fatta, { $streak } giorni di fila
}
title-tutorial = Tutorial
title-more = Serata tra amici e altro
title-offer = È la prima volta? Premi G, poi due volte Invio, per una lezione di cinque minuti. Oppure premi Invio per giocare, o Giù per il resto. { $help } dà aiuto ovunque.
title-typing = Scrivi il nome di un tasto, poi Invio: una lettera, oppure down, up o esc. Una riga vuota sceglie. Puoi anche scrivere aiuto o esci.
typed-help = aiuto
quit = Esci
goodbye = A presto.
game-not-saved = Non è stato possibile salvare le ultime modifiche.
unsaved-title = Non è stato salvato tutto
unsaved-try = Riprova ed esci
unsaved-stay = Continua a giocare
unsaved-quit = Esci senza salvare
unsaved-still = Non si riesce ancora a salvare.
game-saved = Partita salvata. A presto.
setup-title = Prepara un tavolo
setup-start = { $game ->
    [cash] Siediti al tavolo cash
   *[tournament] Inizia il torneo
}
setup-preset = Formula
value-preset = { $value ->
    [standard] classica
    [turbo] turbo
    [deep] tanti gettoni
    [heads-up] testa a testa
    [re-buy] dieci posti con rientri
    [house] regole della casa
    [cash] tavolo cash
    [high-stakes] poste alte
   *[own] su misura
}
every-hands = { $hands ->
    [1] a ogni mano
   *[other] ogni { $hands } mani
}
number-instructions = Scrivi un numero da { $least } a { $most }, poi Invio.
saves-title = Partite salvate
save-lost = Una partita che non si può aprire
save-title = Partita salvata
save-shared = { $names }, mano { $number }
save-forfeit = Abbandona la partita, e perdi l'iscrizione
save-summary = { $kind }, mano { $number }, siete in { $left }, hai { chips }
save-summary-of-other = { $kind }, mano { $number }, { $left } al tavolo, { chips }
save-whose = Partita di { $name }
save-of-other = { save-whose }: { $summary }
save-continue-as = Gioca come { $name }, e continua
save-delete = Elimina per sempre questa partita
save-deleted = Salvataggio cancellato.
pause-title = Pausa
pause-resume = Riprendi
pause-leave = Torna al menu principale
pause-quit = Esci dal gioco
result-won = { $named ->
    [0] Il torneo è tuo!
   *[other] { $name }, il torneo è tuo!
}
result-out = Fine della partita
result-cash = Partita cash finita
result-intro = Chiudi { al-posto } su { $players }, dopo { hands }.
    .brief = Chiudi { al-posto } su { $players }.
result-place = { $name } chiude { al-posto }.
result-profit = { $who ->
    [you] Chiudi
   *[other] { $name } chiude
} { $gain }.
result-length = In tutto { hands }.
result-prize = { $chips ->
    [0] Stavolta niente premio.
   *[other] Il tuo premio è di { chips }.
}
    .brief = { $chips ->
        [0] { "" }
       *[other] Premio: { $chips }.
    }
result-prize-unpaid = Il tuo premio di { chips } non è ancora stato pagato.
result-not-kept = Non è stato possibile leggere il tuo profilo, quindi il risultato non c'è ancora. Riprendi questa partita più tardi per aggiungerlo.
result-habits = Hai inquadrato { $names }: guarda in Chi è chi.
result-trophies = { $count ->
    [1] Nuovo trofeo
   *[other] Nuovi trofei
}: { $names }.
result-circuit = Torna al Circuito
result-watch = Segui il resto
result-skip = Salta al risultato
watching = Segui la partita. { $skip } salta al risultato, { $pause } per uscire.
playing-out = Gli altri giocano fino alla fine.
skip-progress = Mano { $number }, restano { $left } giocatori.
result-again = Gioca ancora
result-standings = Classifica
result-title-menu = Menu principale
standing-place = { $place } posto
standing-playing = ancora in gara, { chips }
entry-by-pad = Con il controller, su e giù cambiano l'ultimo carattere, destra ne aggiunge uno e sinistra lo toglie.
entry-empty = Vuoto.
entry-too-long = Troppo lungo: il limite è di { $most } caratteri.
