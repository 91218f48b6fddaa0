## Sul portatile

cli-host = ospita una serata, con gli amici dal telefono
cli-bind = ascolta su questo indirizzo, invece che su quello della rete locale
cli-port = ascolta su questa porta; 0 ne prende una libera
cli-guests = qui non gioca nessuno, e si comincia quando sono arrivati tanti ospiti
cli-bots = avversari virtuali al tavolo
cli-address = --bind vuole un indirizzo come 192.168.1.20, non { $value }.
cli-seats-in-all = Ospiti e bot insieme devono essere da { $least } a { $most }.
night-title = Serata tra amici
night-intro = Gli amici entrano dal telefono, o da lontano con un invito.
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
night-play-myself = Gioco anch'io al portatile
night-person-intro = Se al portatile giochi solo tu e scegli la voce o un orecchio, le senti a ogni mano: usa le cuffie. Altrimenti le chiedi tu.
night-at-laptop = al portatile
night-finish = Chiudi la serata
night-again = Un'altra partita
night-needs-a-guest = Non è ancora entrato nessuno.
night-needs-two = Servono almeno due giocatori. Aspetta un altro ospite, o aggiungi un avversario virtuale.
night-nobody-came = Non è ancora arrivato nessuno. Forse il telefono è su un'altra rete, o il firewall di questo computer blocca il gioco. I rimedi sono qui, alla voce Se nessuno riesce a entrare.
night-trouble = Se nessuno riesce a entrare
night-remedies =
    Il telefono deve usare la stessa rete Wi-Fi di questo computer, non i dati mobili.
    Una rete per ospiti isola i dispositivi. Collegatevi tutti all'hotspot di un telefono.
    Se questo computer ha più reti o una VPN, prova Cambia indirizzo.
night-firewall = { $system ->
    [win32]
        Windows considera pubblica ogni nuova rete Wi-Fi e, se annulli la domanda del firewall, non la ripete più.
        Apri Sicurezza di Windows, Firewall e protezione rete, Consenti app tramite firewall, e poi Modifica impostazioni.
        Spunta ogni riga di Earshot o di Python, con entrambe le caselle Privata e Pubblica.
    [darwin] Apri Impostazioni di Sistema, Rete, Firewall, Opzioni. Consenti le connessioni in entrata per Earshot o Python, e disattiva Blocca tutte le connessioni in entrata.
   *[other] Se questo computer ha un firewall, apri la porta TCP { $port }.
}
night-switch = Cambia indirizzo
night-switch-keep = Tieni questo
night-switch-intro = Scegli la rete dei telefoni. Chi è già al tavolo dovrà aprire il nuovo indirizzo, e tu dovrai approvare la sua richiesta.
night-switch-none = Non ci sono altri indirizzi da scegliere.
night-requests = Richieste
night-no-requests = Nessuna richiesta in attesa
night-asks-seat = Il dispositivo { $number } chiede il posto di { $name }.
night-asks-profile = { $count ->
    [1] Su questo computer gioca già { $names }. Le mani dell'ospite contano nelle sue statistiche solo se confermi che è la stessa persona.
   *[other] Su questo computer giocano già { $names }. Le mani degli ospiti contano nelle loro statistiche solo se confermi che sono le stesse persone.
}
night-answer-at-table = Per rispondere, premi { $key } e scegli Richieste.
night-answer-in-menu = Per rispondere, scegli Richieste.
night-decide-later = Decidi dopo
night-request-seat = Posto di { $name }, dispositivo { $number }
night-request-gone = Il dispositivo { $number } non chiede più il posto, quindi non cambia nulla.
night-seat-check = Questo dispositivo avrebbe il posto, i gettoni e le carte. Chiedi a { $name } se la sua pagina mostra { $number }.
night-seat-in-use = { $name } è ancora in linea su un altro dispositivo.
night-seat-refuse = Rifiuta
night-seat-give = Dai il posto al dispositivo { $number }
night-seat-refused = Hai rifiutato il dispositivo { $number }.
night-seat-given = Ora { $name } gioca dal dispositivo { $number }.
night-request-profile = Statistiche di { $name }
night-profile = Statistiche
night-profile-ask = È la stessa persona che gioca su questo computer come { $name }? Se sì, tutte le sue mani di stasera contano in quelle statistiche.
night-profile-other = No, è un'altra persona
night-profile-own = Sì, è la stessa persona
night-profile-state = { $link ->
    [own] le mani contano
    [asked] aspettano la tua risposta
   *[other] le mani non contano
}
night-profile-now = { $link ->
    [own] Le sue mani contano nelle statistiche di { $name }.
   *[other] Le sue mani non contano nelle statistiche di { $name } su questo computer.
}
night-request-earlier = { $count ->
    [1] Una mano precedente di { $name }
   *[other] { $count } mani precedenti di { $name }
}
night-asks-earlier = Le mani giocate in precedenza con il nome { $name } aspettano ancora la tua risposta.
night-earlier-ask = Chi ha giocato allora è la stessa persona che gioca su questo computer come { $name }? Se sì, quelle giocate contano nelle sue statistiche. Se no, restano solo nello storico delle mani.
night-earlier-now = { $link ->
    [own] Le giocate precedenti ora contano per { $name }.
   *[other] Le giocate precedenti non contano per { $name }.
}
night-still-held = Alcune mani restano in sospeso finché non dici di chi sono. Se non rispondi ora vengono conservate, e la domanda torna quando quella persona rientra.
night-keep-held = e decidi un'altra volta
night-remove-held = Le sue mani in sospeso vengono conservate, e la domanda torna quando { $name } rientra.
label-requests = Richieste: { $count }
night-joined = Ecco { $name }.
night-is-back = Riecco { $name }.
night-no-network = Questo computer non è su nessuna rete locale. Collegalo a una rete Wi-Fi, o all'hotspot di un telefono, e riprova.
night-network-lost = La rete è sparita, e i telefoni sono scollegati. La partita è al sicuro, e aspetta che torni.
night-moved = Questo computer è di nuovo in rete. { $where } Se l'indirizzo è cambiato, ogni ospite lo apre e scrive il suo nome, e tu approvi la richiesta.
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
    [asleep] telefono in standby
    [sitting-out] in pausa
    [bot] gioca il computer
   *[here] presente
}
night-make-self = Restituisci il posto
night-make-sitting-out = Metti in pausa
night-make-bot = Fai giocare il computer al suo posto
night-make-removed = Togli dal tavolo
night-now-self = { $name } torna a giocare.
night-now-sitting-out = { $name } è in pausa.
night-now-bot = Il computer gioca per { $name }.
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
night-shared = La serata è di { $names }, a pari merito
night-nobody-won = Stasera nessuno ha battuto il tavolo
night-award-pot = Piatto della serata: { $name }, con { $chips }.
night-pot-to = Piatto della serata, a { $name }
night-bot-ahead = { $name }, avversario virtuale, ha fatto meglio: { $gain }.
night-award-hand = Punto della serata: { $name }, con { $hand }.
night-award-busy = Nella mischia: { $name }, in gioco in { $count } mani su { $all }.
night-award-patient = Sfinge: { $name }, in gioco in { $count } mani su { $all }.
label-guest-turn = Tocca a { $name }
label-seconds = { $seconds } s
label-code = Codice { $code }

## Per un solo ospite

guest-hello = Ciao, { $name }
guest-terms = { $game ->
    [cash] Tavolo cash
   *[tournament] Torneo
}, { chips }. { $stakes }.
guest-welcome = Hai un posto, { $name }. Si comincia quando ci sono tutti.
guest-profile = { $link ->
    [asked] Sul portatile c'è già qualcuno di nome { $name }. Le tue mani restano in sospeso, e contano in quelle statistiche quando chi ospita conferma che sei tu.
    [own] Le tue mani contano nelle statistiche di { $name }.
   *[other] Le tue mani non contano nelle statistiche di { $name } sul portatile.
}
guest-wrong-code = Il codice di questo tavolo è un altro. È sul portatile, che può anche dirlo.
guest-wait = Troppi codici sbagliati. Riprova tra { $seconds } secondi.
guest-name-taken = Il nome { $name } è già preso, come quelli che si scrivono o suonano quasi uguali. Scegline un altro.
guest-too-many-requests = Chi ospita ha ricevuto troppe richieste. Riprova tra un minuto.
guest-new-address = Ora l'indirizzo del tavolo è { $address }. Aprilo se questa pagina perde il portatile.
guest-asking = Aspetta la risposta di chi ospita
guest-asking-note = { $name } ha già un posto. Se sei tu, di' il tuo numero a chi ospita, che può spostare il posto qui.
guest-asking-number = Il tuo numero è { $number }.
guest-refused = Chi ospita ha detto di no
guest-refused-note = Il posto di { $name } non va a questo dispositivo.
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
request-refused = Ora non è possibile.
guest-wins = Vince { $chips }
guest-call-all-in = Chiama { $cost }, all-in
guest-all-in = { $is_bet ->
    [0] Rilancia all-in, { $total }
   *[1] Punta all-in, { $total }
}
guest-no-code = Scrivi il codice del tavolo. È sul portatile.
guest-no-seat-yet = I posti sono tutti presi, { $name }. Puoi guardare finché se ne libera uno.
guest-arrived = Siamo alla mano { $number }. { $stakes }.
guest-missed-hands = { $count ->
    [1] Mentre eri via è finita una mano.
   *[other] Mentre eri via sono finite { $count } mani.
}
guest-board = Board { $number }
guest-give-up-warning = Uscirai da questo torneo.
guest-renamed = { $is_now ->
    [1] Ora ti chiami { $name }.
   *[0] Dalla prossima mano ti chiami { $name }.
}

## Le parole della pagina. Le vengono mandate tutte, quindi nessuna può avere variabili.

page-code = Codice del tavolo
page-name = Il tuo nome
page-face = Scegli un volto
page-join = Entra
page-patience = Le carte si danno dal portatile.
page-return = Gioca qui
page-other-tab = Il tuo posto ora è aperto in un'altra scheda.
page-moved-on = Chi ospita ha spostato il tuo posto su un altro dispositivo.
page-withdraw = Scegli un altro nome
page-searching = Cerco il portatile.
page-removed = Chi ospita ti ha tolto dal tavolo.
page-closed = Il portatile ha chiuso il tavolo.
page-lost = Cerco il portatile. Il posto resta tuo.
page-table = Il tavolo
page-hand = La tua mano
page-peek = Scopri le mie carte su questo schermo
page-say-cards = Dimmi le mie carte
page-cards-hint = Le tue carte si sentono solo su richiesta: il pulsante è sotto La tua mano. Con le cuffie, dal Menu puoi sentirle a ogni mano.
page-hold = Tieni premuto per sbirciare, tocca per scoprire
page-button = ha il bottone
page-actions = Mosse
page-slider = Quanto
page-amount = Importo, poi Invio
page-not-now = Non tocca a te.
page-fold-is-needless = Il check è gratis: premi C. Per foldare, premi ancora F.
page-fold-tapped = Il check è gratis. Tocca di nuovo per foldare.
page-call-tapped = Aspetta un attimo, poi tocca ancora per confermare.
page-enter-confirms = Premi Invio per confermare, Esc per annullare.
page-cancelled = Annullato.
page-chips = gettoni.
page-in-front = davanti
page-to-win = di vincere
page-you = tu
page-not-ahead = Ora non puoi sceglierlo prima del tuo turno.
page-help = C chiama, R rilancia, A va all-in, F folda. D dice le tue carte, E il tavolo, G il tuo punto, P il piatto, L ripete, virgola e punto scorrono quel che è stato detto. Gli altri tasti sono in Aiuto.
page-back = Sono di nuovo qui
page-show = Mostra le carte se nessuno chiama
page-top-up = Ricarica dopo questa mano
page-leave = Alzati dopo questa mano
page-guide = Come si gioca
guest-rules =
    Ricevi due carte tue, poi ne arrivano cinque comuni. Il miglior punto di cinque carte vince il piatto.
    Due giocatori cominciano con puntate obbligate, i bui. Al tuo turno puoi foldare, chiamare la puntata o rilanciare. Se nessuno ha puntato, il check è gratis.
    All-in è puntare tutti i tuoi gettoni. Hai dubbi? Chiedi un consiglio.
    I pulsanti tratteggiati scelgono la mossa prima del tuo turno. Per annullarla, tocca di nuovo.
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
page-next-game = Se ci sarà un'altra partita, avrai un posto. Per andartene, apri il Menu.
page-left = Hai lasciato la serata.
page-leave-night = Lascia la serata
page-leave-night-warning = Per tornare ti servirà di nuovo il codice.
page-whole-number = Scrivi un numero intero di gettoni.
page-group-advice = Consigli
page-group-cards = Carte
page-group-chips = Gettoni
page-group-players = Giocatori
page-opponents = Come giocano
page-likely-hands = Mani probabili
page-key-list = Tasti
page-chat = Scrivi
page-send = Invia
page-save = Salva
page-mute = Silenzia
page-latest = Ultime notizie
page-board = Le carte comuni
page-first-board = Le prime carte comuni
