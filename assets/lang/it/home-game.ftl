# Una partita in casa: chi va e chi viene, bui a tempo, due tavoli di carte e chiacchiere.

levels-too-long = Un elenco di bui può avere al massimo { $most } voci e { $letters } caratteri.
levels-out-of-order = { $part } non può essere un livello. Prima viene il piccolo buio, e il grande buio non scende mai.
levels-unreadable = { $part } non è un livello né una pausa. Comincia con un livello, come 10/20, o 50/100/10 con l'ante. Una pausa si scrive pausa 5, da 1 a { $most } minuti. Separali con virgole.
house-straddle = Chi siede dopo il grande buio mette un controbuio doppio, e parla per ultimo.
house-run-twice = Dopo un all-in le carte comuni escono due volte, ogni volta per metà del piatto.
minutes = { $minutes ->
    [1] un minuto
   *[other] { $minutes } minuti
}

## Coming and going

home-sat-down = { $who ->
    [you] Ti siedi con { chips }.
   *[other] { $name } si siede con { chips }.
}
home-gave-up-seat = { $name } cede il posto.
home-sat-out = { $who ->
    [you] Resti fuori per ora.
   *[other] { $name } resta fuori per ora.
}
home-came-back = { $who ->
    [you] Torni in gioco.
   *[other] { $name } torna in gioco.
}
home-renamed = { $former } ora si chiama { $name }.
seat-away = fuori per ora
label-away = Assente
home-in-queue = { $place ->
    [1] Il prossimo posto libero è tuo, tra una mano e l'altra.
   *[other] Sei il numero { $place } in fila per un posto.
}
home-watching = Stai guardando.
home-no-seat = Questa partita non accetta altri giocatori. Giochi dalla prossima.
home-needs-players = Giocano in pochi. Si aspetta che qualcuno torni.
label-needs-players = Si aspettano giocatori

## My seat

home-title = Il mio posto
home-key = Con { $key } puoi restare fuori, ricaricare o alzarti.
home-sit-out-on = Resta fuori dopo questa mano
home-sit-out-on-done = Resterai fuori dopo questa mano.
home-sit-out-off = Sono di nuovo qui
home-sit-out-off-done = Eccoti di nuovo.
home-play-on = Non restare fuori
home-playing-on = Continui a giocare.
home-way-back = Per tornare, premi { $key }.
home-top-up-on = Ricarica dopo questa mano
home-top-up-on-done = Ricarichi dopo questa mano.
home-top-up-off = Non ricaricare
home-top-up-off-done = Non ricarichi.
home-auto-top-up-on = Ricarica in automatico
home-auto-top-up-on-done = Ricarichi ogni volta che scendi sotto tre quarti del buy-in massimo.
home-auto-top-up-off = Basta ricariche automatiche
home-auto-top-up-off-done = Niente più ricariche automatiche.
home-leave-cash = Il tuo risultato resta, e puoi sederti di nuovo.
home-leave-forfeit = Rinunci ai tuoi gettoni, e non puoi rientrare in questo torneo.
home-leaving = Ti alzi dopo questa mano.
home-stay = Resta al tavolo
home-staying = Resti al tavolo.
home-sit-down = Siediti con { chips }
home-sit-down-other = Siediti con un'altra somma
home-leave-queue = Non aspettare più un posto
home-rename = Correggi il mio nome
home-rename-asked = Se quel nome è libero, è tuo dalla prossima mano.
home-bad-name = Tieni il tuo nome. Quello nuovo somiglia troppo a un altro, è troppo lungo, o non si può pronunciare.
command-my-result = Il mio risultato finora
answer-result-cash = { $who ->
    [you] Finora: { $gain }.
   *[other] { $name }: { $gain }.
}
answer-result-place = { $who ->
    [you] Sei { al-posto } su { $count }.
   *[other] { $name } è { al-posto } su { $count }.
}

## The clock

answer-blinds-by-clock = { $now }. Si sale a { $then } tra circa { minutes }.
label-blinds-by-clock = salgono tra { minutes }
terms-rebuy-minutes = Rientri e nuovi ingressi ancora per circa { minutes }.
break-begins = Pausa di { minutes }.
break-last-minute = Tutti ai posti: la pausa finisce tra un minuto.
break-over = La pausa è finita.
break-end = Finisci la pausa
label-break = Pausa: ancora { minutes }

## Two boards

first-board = Primo board, per metà piatto.
second-board = Secondo board: { $cards }.
answer-two-boards = Primo board: { $first }. Secondo board: { $second }.

## Chat

command-chat = Messaggi, in una serata tra amici
chat-title = Messaggi
chat-key = { $is_typed ->
    [1] Per parlare al tavolo, scrivi { $word } e le tue parole.
   *[other] { $key } parla al tavolo.
}
chat-type = Scrivi qualcosa
chat-instructions = Al massimo { $most } caratteri, poi Invio.
chat-said = { $name } dice: { $line }
chat-laptop = Chi ospita
chat-from = Quel che dice { $name }
chat-heard = si sente
chat-muted = silenziato
chat-too-often = Non inviato. Il limite è di { $count } messaggi ogni { $seconds } secondi.
chat-nice-hand = Bella mano!
chat-unlucky = Che sfortuna!
chat-thanks = Grazie!
chat-good-luck = Buona fortuna a tutti!
chat-one-moment = Un attimo.
chat-good-game = Bella partita!

## Setting up

setting-straddle = Controbuio
setting-run-twice = Due board dopo un all-in
setting-level-minutes = Bui a tempo
setting-game-minutes = Durata della partita
setting-hourly-break = Una pausa ogni ora
setting-own-levels = Bui scelti da me
value-every-minutes = ogni { minutes }
value-about-minutes = circa { minutes }
value-minutes = { minutes }
own-levels-instructions = Scrivi i livelli separati da virgole, come 10/20, 25/50, pausa 5, 50/100/10. Il terzo numero è l'ante. Dopo l'ultimo livello i bui raddoppiano. Lascia vuoto per quelli soliti.
cli-game = un torneo o un tavolo cash
cli-rebuys = rientri per giocatore; finché durano entra anche chi arriva tardi
cli-straddle = un tavolo cash con un controbuio a ogni mano
cli-run-twice = un tavolo cash con due board dopo un all-in
cli-level-minutes = un torneo con i bui che salgono ogni N minuti
cli-minutes = un torneo di circa N minuti
cli-break = con i bui a tempo, una pausa di N minuti ogni ora
cli-blinds = livelli scelti da te, come 10/20,25/50,pausa5,50/100/10
value-levels = { $levels ->
    [1] il primo livello
   *[other] i primi { $levels } livelli
}
