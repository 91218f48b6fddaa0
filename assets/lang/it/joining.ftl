## Joining another computer's table

cli-join = gioca al tavolo di un altro computer, con il suo indirizzo o con un invito
cli-name = il tuo nome al tavolo
join-title = Unisciti a un tavolo
join-intro = Gioca alla serata di poker di un amico, con i tuoi tasti e i tuoi suoni. I tavoli di questa rete compaiono qui appena vengono trovati.
join-table-of = Il tavolo di { $name }
join-nearby = su questa rete
join-found = Trovato: { $table }.
join-again = Torna a { $where }
join-friends-table = tavolo di amici
join-type = Scrivi un indirizzo o un invito
join-type-how = Scrivi ciò che ti ha dato chi ospita, poi premi Invio. Un invito è un numero seguito da due parole.
join-your-name = Il tuo nome al tavolo
join-code = Il codice del tavolo
join-code-how = Chiedi le cinque cifre a chi ospita, scrivile, poi premi Invio.
join-looking = Cerco il tavolo
join-stop = Smetti di cercare
join-lobby = Si comincia quando ci sono tutti.
join-here = Per ora: { $names }.
join-disconnected = { $name } non ha il collegamento.
join-state-disconnected = senza collegamento
join-arrived = Arrivi alla mano { $number }. { $stakes }.
join-has-left = { $name } ha lasciato la serata.
join-leave = Lascia questa serata
join-stepped-away = Il tuo posto resta tuo. Per tornare, scegli Unisciti a un tavolo.
join-not-left = Non è stato possibile avvisare chi ospita che te ne vai, quindi il tuo posto resta tuo. Per tornare, scegli Unisciti a un tavolo.
join-dealt-in = Chi ospita ha dato le carte prima che potessi uscire, quindi sei in questa partita.
join-not-said = Il messaggio non è partito, perché il collegamento con il tavolo è caduto.
join-interrupted = Il collegamento con il tavolo è caduto. Il tuo posto resta tuo mentre lo cerco.
join-restored = Il collegamento è tornato.
join-closed = Chi ospita ha chiuso il tavolo.

## Why a table cannot be joined

join-not-an-address = "{ $value }" non è né un indirizzo, come 192.168.1.20:8642, né un invito, cioè un numero seguito da due parole.
join-no-answer = Nessun tavolo risponde a { $address }: controlla l'indirizzo, e che i due computer siano sulla stessa rete.
join-not-a-table = A { $address } non risponde un tavolo: usa l'indirizzo esattamente come lo dà il computer di chi ospita.
join-silent = Il computer di chi ospita è stato raggiunto, ma il suo gioco non risponde.
join-link-lost = Il collegamento è caduto prima che avessi un posto: riprova.
join-hung-up = Il computer di chi ospita ha chiuso prima che avessi un posto.
join-gave-up = Il tavolo è irraggiungibile da dieci minuti, ma se ti unisci di nuovo più tardi avrai lo stesso posto.
join-nonsense = Il computer di chi ospita ha inviato qualcosa che non fa parte di una partita, quindi hai lasciato il suo tavolo.
join-release-too-old = La versione del gioco di chi ospita accetta solo telefoni: deve aggiornarla.
join-other-release = Chi ospita ha la versione { $theirs } e tu la { $ours }: { $older ->
    [theirs] deve aggiornare il gioco.
   *[ours] devi aggiornare il gioco.
}
night-other-release = Un ospite con la versione { $theirs } non può unirsi alla tua { $ours }: { $older ->
    [theirs] deve aggiornare il gioco.
   *[ours] devi aggiornare il gioco.
}

## Invitations

cli-invite = crea anche questo numero di inviti, per amici lontani
invite-title = Invita un amico lontano
invite-notice-title = Giocare a distanza
invite-notice = Gli inviti usano due server pubblici, che l'autore di Magic Wormhole offre senza garanzie. Vedono il tuo indirizzo di rete e quando giochi, ma non nomi, carte o messaggi. Anche l'altro giocatore potrebbe conoscere il tuo indirizzo. Le carte le dà il computer di chi ospita, quindi bisogna fidarsi. Puoi scegliere altri server nelle impostazioni.
invite-not-now = Non ora
invite-go-on = Continua
invite-needs-download = Per gli inviti bisogna scaricare circa { $size } MB, solo questa volta.
invite-adding = Scarico ciò che serve agli inviti.
invite-not-added = Non è stato possibile scaricare ciò che serve agli inviti: controlla la connessione e riprova.
invite-not-installed = Gli inviti richiedono Magic Wormhole: avvia il gioco con { $python } run.py, che lo aggiunge, o installa { $package } con pip.
invite-cannot-load = Magic Wormhole, che serve agli inviti, non si carica: { $detail }.
invite-making = Preparo un invito.
invite-ready = Di' al tuo amico: { $code }. Deve scegliere Unisciti a un tavolo e scriverlo. Vale una volta sola.
invite-item = Invito
invite-unseated = Invito usato, ancora senza posto
invite-seated = Questa persona ora ha un posto. Puoi toglierla dall'elenco degli ospiti.
invite-spell = Scandiscilo
invite-copy = Copialo
invite-withdraw = Ritiralo
invite-withdrawn = Quell'invito non vale più.
invite-too-many = Ci sono già tanti inviti quanti posti.
invite-guessed = Qualcuno ha scritto il numero di un invito con le parole sbagliate.
invite-void = L'invito { $code } non vale più.
invite-not-words = Quelle non sono le due parole di un invito: chiedi a chi ospita di scandirle.
invite-wrong-words = Le parole erano sbagliate, e un invito ammette un solo tentativo: chiedine uno nuovo a chi ospita.
invite-not-waiting = Nessuno aspetta con quell'invito: il numero è sbagliato, o è già stato usato, o chi ospita se n'è andato.
invite-host-absent = Il tavolo del tuo amico non è aperto: riprova quando ospita, o chiedi un nuovo invito.
invite-no-mailbox = Il server degli inviti, { $server }, non è raggiungibile: controlla la connessione o scegline un altro nelle impostazioni.
invite-no-relay = Il tuo amico è stato trovato, ma il server che trasporta la partita, { $server }, non è raggiungibile.
invite-bad-mailbox = Il server degli inviti deve avere la forma { $form }, non "{ $value }".
invite-bad-relay = Il server della partita deve avere la forma { $form }, non "{ $value }".
settings-servers = Server per gli inviti
settings-servers-intro = Chi ospita e chi è invitato devono usare lo stesso server degli inviti.
setting-mailbox = Server degli inviti
setting-relay = Server della partita
settings-server-usual = quello pubblico
settings-server-how = Scrivi un indirizzo nella forma { $form }, o niente per il server pubblico, poi premi Invio.
