## Preparazione. Si leggono senza Fluent: ogni messaggio su una riga, con sole variabili.

set-up-first = Preparazione di Earshot Hold'em. Succede una volta sola, e dura circa un minuto.
set-up-python-changed = Python è cambiato, quindi il gioco viene preparato di nuovo.
set-up-moved = La cartella è stata spostata, quindi il gioco viene preparato di nuovo.
set-up-broken = Le librerie del gioco non funzionano, quindi vengono preparate di nuovo.
set-up-repairing = Mancano alcune librerie del gioco. Riparazione in corso.
set-up-unfinished = La preparazione riprende da dove era rimasta.
set-up-updating = Vengono aggiunte le librerie che ora servono.
set-up-waiting = Un'altra copia sta preparando il gioco. Attendi che finisca.
set-up-fetching = Libreria { $number } di { $count }: { $name }.
set-up-installing = Installazione.
set-up-extra = Libreria facoltativa: { $name }.
set-up-still-working = Ancora al lavoro.
set-up-done = Pronto. Partite salvate e impostazioni restano intatte.
set-up-first-done = Pronto.
set-up-stopped = Preparazione interrotta. Avvia di nuovo per finirla.
set-up-kept-old = La preparazione precedente funziona ancora, quindi per ora si usa quella.
set-up-put-aside = La cartella .venv precedente può contenere file tuoi, quindi è conservata in { $folder }.
set-up-failed = Preparazione non riuscita.
set-up-log = I dettagli sono in { $file }.
set-up-which-tool = Indica uno di questi strumenti: { $names }.

## Perché non è riuscita

set-up-no-network = Impossibile scaricare le librerie. Controlla la connessione alla rete, poi riprova.
set-up-certificate = Il certificato del sito da cui si scarica non è attendibile. Controlla la data del computer, e se un antivirus o la rete aziendale ispeziona il traffico.
set-up-proxy = Il proxy ha bloccato il download. Controlla le sue impostazioni e le credenziali, poi riprova.
set-up-refused = Il sito da cui si scarica ha risposto con un errore. Riprova più tardi, o da un'altra rete.
set-up-bad-download = Un file scaricato è arrivato danneggiato. Riprova.
set-up-disk-full = Il disco è pieno. Libera circa 300 megabyte, poi riprova.
set-up-read-only = Impossibile scrivere in { $folder }. Chiudi ogni altra copia del gioco, oppure copia la sua cartella in un posto tuo, come Documenti.
set-up-long-path = Il percorso della cartella è troppo lungo per questo sistema. Sposta il gioco in una cartella dal percorso più breve.
set-up-no-wheel = La libreria { $name } non esiste per Python { $python } su { $system }. Prova un Python a 64 bit, o una versione precedente dalla 3.11 in poi.
set-up-python-incomplete = A questo Python manca una delle sue parti di base. Installane uno completo, poi riprova.
set-up-other = L'errore è: { $detail }

## Librerie facoltative

set-up-no-optional-wheel = La libreria { $name } non esiste per questo sistema.
set-up-without-prismatoid = Quindi il gioco non può parlare con un lettore di schermo, e usa la propria voce. La modalità testo funziona comunque con ogni lettore.
set-up-without-onnxruntime = Quindi il gioco non può usare le voci naturali, e parla con quelle del sistema.
set-up-voices = Il motore delle voci naturali c'è. Scegline una in Impostazioni, Voce, Voci naturali.
set-up-without-magic-wormhole = Quindi il gioco non può usare gli inviti. I tavoli sulla stessa rete funzionano comunque.
set-up-invitations = Gli inviti sono pronti. Ora puoi invitare un amico a una serata di poker, o unirti al suo tavolo.
set-up-without-espeakng-loader = Quindi il gioco non ha una voce di riserva, e parla solo con quelle del sistema.

## Un modulo che non si carica

set-up-cannot-load = Una parte di Earshot Hold'em non si carica: { $detail }
set-up-run = Per preparare tutto e giocare, esegui: { $command }
set-up-run-to-repair = Il prossimo avvio la ripara. Esegui ancora una volta: { $command }
set-up-reinstall = Scarica o installa di nuovo il gioco. Le partite salvate stanno altrove, e non andranno perse.
set-up-rebuilt-in-vain = Preparare tutto da capo non è bastato. Prova un'altra versione di Python, o segnala questo messaggio.
