## Sul portatile

cli-host = ospita una serata, con gli amici dal telefono
cli-bind = ascolta su questo indirizzo, invece che su quello della rete locale
cli-port = ascolta su questa porta; 0 ne prende una libera
cli-guests = qui non gioca nessuno, e si comincia quando sono arrivati tanti ospiti
cli-bots = giocatori del computer al tavolo
cli-address = --bind vuole un indirizzo come 192.168.1.20, non { $value }.
cli-seats-in-all = Ospiti e bot insieme devono essere da { $least } a { $most }.
night-title = Serata tra amici
night-intro = Gli amici entrano dal telefono.
night-where = Sulla stessa rete Wi-Fi, apri { $host }, due punti { $port }. Il codice è { $code }.
night-keys = { $is_typed ->
    [0] S scandisce l'indirizzo, e C lo copia.
   *[1] S scandisce l'indirizzo.
}
night-dot = punto
night-colon = due punti
night-slash = barra
night-spell = Scandisci l'indirizzo
night-copy = Copia l'indirizzo
night-deal = Dai le carte
night-players = { $count ->
    [0] ancora nessuno
    [1] un giocatore
   *[other] { $count } giocatori
}
night-add-person = Aggiungi qualcuno al portatile
night-at-laptop = al portatile
night-finish = Chiudi la serata
night-again = Un'altra partita
night-needs-a-guest = Non è ancora entrato nessuno.
night-needs-two = Servono almeno due giocatori. Aspetta un altro ospite, o aggiungine uno del computer.
night-nobody-came = Non è ancora arrivato nessuno. Di solito il telefono usa i dati mobili o un'altra rete; oppure questa è una rete per ospiti, che isola i dispositivi; oppure il firewall di questo computer blocca il gioco. L'hotspot di un telefono risolve i primi due casi.
night-joined = Ecco { $name }.
night-is-back = Riecco { $name }.
night-no-network = Questo computer non è su nessuna rete locale. Collegalo a una rete Wi-Fi, o all'hotspot di un telefono, e riprova.
night-network-lost = La rete è sparita, e i telefoni sono scollegati. La partita è al sicuro, e aspetta che torni.
night-moved = Questo computer è di nuovo in rete. { $where } Se l'indirizzo è cambiato, ogni ospite lo apre e scrive lo stesso nome.
night-port-in-use = La porta { $port } è usata da un altro programma. Chiudilo, o scegli un'altra porta.
night-other-port = La porta { $port } è usata da un altro programma, quindi questo tavolo ne ha un'altra.
night-not-our-address = { $address } non è un indirizzo di questo computer.
night-cannot-listen = Il gioco non può ascoltare sulla porta { $port }: { $cause }.
night-door = Ingresso
night-door-state = { $is_open ->
    [0] chiuso
   *[1] aperto
}
night-clock = Tempo per decidere
night-clock-state = { $seconds ->
    [0] senza limite
   *[other] { $seconds } secondi
}
night-guest-state = { $state ->
    [asleep] telefono spento
    [sitting-out] in pausa
    [bot] gioca il computer
   *[here] presente
}
night-make-self = Restituisci il posto
night-make-sitting-out = Metti in pausa: bussa o si ritira a ogni mano
night-make-bot = Fai giocare il computer al suo posto
night-make-free = Fai rientrare da un altro telefono
night-make-removed = Togli dal tavolo
night-now-self = { $name } torna a giocare.
night-now-sitting-out = { $name } è in pausa.
night-now-bot = Il computer gioca per { $name }.
night-now-free = Il prossimo telefono che scrive il nome { $name } prende quel posto.
night-now-removed = { $name } non è più al tavolo, e ora il codice è { $code }.
night-remove-sure = Togliere { $name }? Perde il posto.
night-keep = Tieni { $name }
night-host-key = { $key } apre i comandi di chi ospita, in Serata tra amici.
night-asleep = Il telefono di { $name } non risponde.
night-may-buy = { $name } può rientrare.
night-hurry = { $name }, { $seconds } secondi.
night-last-hand = Chiudi la partita dopo questa mano
night-last-hand-called = Questa è l'ultima mano.
night-won = La serata è di { $name }
night-nobody-won = Stasera nessuno ha battuto il tavolo
night-award-pot = Piatto della serata: { $name }, con { $chips }.
night-award-hand = Punto della serata: { $name }, con { $hand }.
night-award-busy = Prezzemolo: { $name }, in gioco in { $count } mani su { $all }.
night-award-patient = Sfinge: { $name }, in gioco in { $count } mani su { $all }.
label-guest-turn = Tocca a { $name }
label-seconds = { $seconds } s
label-code = Codice { $code }

## Per un solo ospite

guest-hello = Ciao, { $name }
guest-welcome = Hai un posto, { $name }. Si comincia quando ci sono tutti.
guest-wrong-code = Il codice di questo tavolo è un altro. È sul portatile, che può anche dirlo.
guest-wait = Troppi codici sbagliati. Riprova tra { $seconds } secondi.
guest-name-taken = { $name } c'è già. Scegli un altro nome. Se sei tu, chiedi a chi ospita di farti rientrare da questo telefono.
guest-name-length = Scrivi un nome da 1 a { $most } caratteri.
guest-door-closed = Chi ospita ha chiuso l'ingresso.
guest-table-full = Il tavolo è al completo.
guest-watching = Questa partita la guardi. Giochi dalla prossima.
guest-missed = Mentre non c'eri:
guest-turn = Tocca a te. { $price }
guest-your-turn = Tocca a te
guest-waiting = Si aspetta { $name }
guest-away = { $playing ->
    [sitting-out] Sei in pausa.
    [bot] Il computer gioca per te.
   *[self] Torni a giocare.
}
guest-broke = Hai finito i gettoni. Vuoi rientrare?
guest-buy = Compra { chips }
guest-leave = Lascia il tavolo
guest-hurry = Ancora { $seconds } secondi.
guest-clock = { $seconds ->
    [0] Non c'è limite di tempo.
   *[other] Hai { $seconds } secondi per ogni turno.
}
guest-paused = Chi ospita ha messo in pausa la partita.
guest-resumed = Si riprende.
guest-too-slow = Tempo scaduto.
guest-too-late = Troppo tardi: non è successo nulla.
guest-wins = Vince { $chips }
guest-call-all-in = Chiama { $cost }, all-in
guest-all-in = { $is_bet ->
    [0] Rilancia all-in, { $total }
   *[1] Punta all-in, { $total }
}
guest-wished = { $is_on ->
    [0] { $wish }: no.
   *[1] { $wish }: sì.
}

## Le parole della pagina. Le vengono mandate tutte, quindi nessuna può avere variabili.

page-code = Codice del tavolo
page-name = Il tuo nome
page-face = Scegli una faccia
page-join = Entra
page-patience = Le carte si danno dal portatile.
page-return = Gioca qui
page-other-tab = Il tuo posto ora è aperto in un'altra scheda.
page-moved-on = Chi ospita ha liberato il tuo posto per un altro telefono.
page-removed = Chi ospita ti ha tolto dal tavolo.
page-closed = Il portatile ha chiuso il tavolo.
page-lost = Cerco il portatile. Il posto resta tuo.
page-table = Il tavolo
page-hand = La tua mano
page-peek = Scopri le mie carte su questo schermo
page-hold = Tieni premuto per sbirciare, tocca per scoprire
page-button = ha il bottone
page-actions = Mosse
page-slider = Quanto
page-amount = Importo, poi Invio
page-not-now = Non tocca a te.
page-fold-is-needless = Bussare è gratis: C bussa. Di nuovo F per ritirarti.
page-fold-tapped = Bussare è gratis. Tocca di nuovo per ritirarti.
page-call-tapped = Aspetta un attimo, poi tocca ancora per confermare.
page-enter-confirms = Premi Invio per confermare, Esc per annullare.
page-cancelled = Annullato.
page-chips = gettoni.
page-in-front = davanti
page-to-win = di vincere
page-you = tu
page-laptop-only = Quel tasto funziona solo sul portatile.
page-help = C chiama, R rilancia, A va all-in, e con F ti ritiri. D dice le tue carte, E il tavolo, G il tuo punto, P il piatto, L ripete, virgola e punto scorrono quel che è stato detto. Gli altri tasti sono sui pulsanti di Chiedi.
page-seat = Il tuo posto
page-back = Sono di nuovo qui
page-show = Mostra le carte se nessuno chiama
page-top-up = Ricarica dopo questa mano
page-leave = Alzati dopo questa mano
page-ask = Chiedi
page-more = Aiuto
page-to-table = Torna al tavolo
page-guide = Come si gioca
guest-rules =
    Ricevi due carte tue, poi ne arrivano cinque comuni. Il miglior punto di cinque carte vince il piatto.
    Due giocatori cominciano con puntate obbligate, i bui. Al tuo turno puoi ritirarti, chiamare la puntata o rilanciare. Se nessuno ha puntato, bussare è gratis.
    All-in è puntare tutti i tuoi gettoni. Hai dubbi? Chiedi un consiglio.
page-one-by-one = Una carta o un posto alla volta
page-log = Cos'è successo
page-settings = Impostazioni
page-language = Lingua
page-verbosity = Quanto dire
page-speak = Parla ad alta voce, senza lettore di schermo
page-speaking = Ora questa pagina parla.
page-headphones = Ho le cuffie: dimmi le carte appena arrivano
page-private-only = Sento il portatile: dimmi solo ciò che è per me
page-chime = Suona e vibra al mio turno
page-keys = Tasti del tavolo, come D per le mie carte
page-plain-http = Gettoni finti, e solo sulla rete locale. Il collegamento non è cifrato: chi può leggere il traffico di questa rete potrebbe vedere le tue carte.
