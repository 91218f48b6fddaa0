## Il controllo

cli-doctor = prova voce, lettore di schermo, audio, schermo e cartella, e dice che cosa fare
cli-window = mostra il controllo nella finestra del gioco
doctor-title = Controllo del computer
doctor-begun = Controllo questo computer.
doctor-trial = L'asso di picche e il re di cuori.
doctor-summary = { $count ->
    [0] È tutto a posto.
    [one] C'è un problema.
   *[other] Ci sono { $count } problemi.
}
doctor-well = Che cosa funziona
doctor-wrong = Che cosa non va
doctor-more = Prova tu
doctor-left = Suona un colpo nell'orecchio sinistro
doctor-right = Suona un colpo nell'orecchio destro
doctor-copy = Copia questo rapporto

doctor-voice = Voce
doctor-add-a-voice = { $system ->
    [win32] aggiungine una nelle Impostazioni di Windows, in Data/ora e lingua, Riconoscimento vocale
    [darwin] aggiungine una nelle Impostazioni di Sistema, in Accessibilità, Contenuto letto ad alta voce
   *[other] installa il pacchetto espeak-ng
}
doctor-voice-works = Il gioco parla con la voce di sistema { $name }.
doctor-voice-bundled = Il gioco parla con la sua voce incorporata, eSpeak NG. { $system ->
    [linux] { "" }
   *[other] Per una voce italiana più naturale, { doctor-add-a-voice }.
}
doctor-voice-none = Nessuna voce funziona, nemmeno quella incorporata. Reinstalla il gioco. Per una voce di sistema, { doctor-add-a-voice }.
doctor-voice-replaced = La voce di sistema non funziona, quindi parla quella incorporata. Scegli un'altra voce nel sistema, oppure { doctor-add-a-voice }.
doctor-voice-off = La voce funziona, ma il parlato è spento. Per accenderlo, dal menu principale premi I, Invio, P, Invio.
doctor-speech-on = Accendi subito il parlato
doctor-speech-is-on = Il parlato è acceso, e resta acceso.
doctor-voice-other-language = Non è installata una voce italiana, quindi legge una voce straniera. Per averne una italiana, { doctor-add-a-voice }.
doctor-voice-gone = La voce che avevi scelto non c'è più, quindi parla { $name }. Scegline un'altra in Impostazioni, Voce.

doctor-reader = Lettore di schermo
doctor-reader-none = Non ne è attivo nessuno con cui il gioco possa parlare, e non serve: ha una voce sua. { $system ->
    [win32] Può parlare con NVDA, JAWS o l'Assistente vocale.
   *[other] { "" }
}
doctor-reader-missing = Il gioco deve parlare con un lettore di schermo, ma nessuno risponde. Avvia il tuo, oppure cambia Parla con, in Impostazioni, Voce.
doctor-reader-hung = Il lettore di schermo non risponde, quindi parla la voce del gioco. Riavvia il lettore.
doctor-reader-no-library = La parte che parla con i lettori di schermo non è installata, perché non esiste per ogni sistema. Parla la voce del gioco, e la modalità testo funziona con ogni lettore.
doctor-reader-broken = La parte che parla con i lettori di schermo non si carica, quindi parla la voce del gioco. Reinstalla il gioco, e controlla che un antivirus non ne abbia tolto un file.
doctor-reader-old-orca = Questo Orca è troppo vecchio per ricevere le frasi del gioco, quindi parla la voce del gioco. Per la voce di Orca, imposta Parla con sul lettore di schermo, in Impostazioni, Voce. Per il braille, gioca in modalità testo.
doctor-reader-narrator = L'Assistente vocale è attivo, ma parla la voce del gioco. Per la voce dell'Assistente, imposta Parla con sul lettore di schermo, in Impostazioni, Voce.
doctor-reader-unused = { $name } è attivo, ma il gioco è impostato per non usarlo. Si cambia da Parla con, in Impostazioni, Voce.
doctor-reader-works = Il gioco parla con { $name }{ $braille ->
    [yes] , e gli manda anche il braille.
   *[no] . Per il braille, gioca in modalità testo.
} { $pace }
doctor-pace-followed = Il gioco ne segue il ritmo.
doctor-pace-guessed = Non dice quando ha finito, quindi il gioco conta { $rate } parole al minuto. Avvicina la velocità del gioco a quella del lettore.
doctor-pace-voiceover = Il gioco conta { $rate } parole al minuto: abbassa la velocità del gioco se le frasi vengono troncate. Se macOS chiede se il gioco può controllare VoiceOver, consentilo.

doctor-sound = Suono
doctor-sound-works = { $count ->
    [one] Il gioco suona su { $name }.
   *[other] Il gioco suona sul dispositivo scelto nel sistema.
} Se non senti nulla, alza il volume di sistema.
doctor-sound-muted = Il dispositivo audio funziona, ma i suoni del gioco sono a zero, in Impostazioni, Suoni e musica.
doctor-sound-none = Non c'è un dispositivo audio. Collega cuffie o casse, oppure attivane uno nelle impostazioni audio del sistema. Il gioco lo trova da solo.
doctor-sound-forced = Non si sente nulla, perché la variabile d'ambiente SDL_AUDIODRIVER vale { $driver }. Toglila.

doctor-display = Schermo
doctor-display-works = La finestra si apre, su uno schermo di { $width } per { $height }.
doctor-display-none = Non c'è uno schermo, quindi funziona solo la modalità testo. { $system ->
    [linux] Per la finestra, avvia il gioco da un ambiente grafico.
   *[other] Per la finestra, avvia il gioco dal computer stesso.
}
doctor-display-no-window = La finestra non si apre: { $cause }. Aggiorna il driver grafico. La modalità testo funziona comunque.
doctor-display-small = Lo schermo è di { $width } per { $height }, e al tavolo serve { $least_width } per { $least_height }. Aumenta la risoluzione, o gioca a orecchio.

doctor-folder = Cartella
doctor-folder-works = Le tue partite sono salvate in { $folder }. { $damaged ->
    [0] { "" }
    [one] Lì è messo da parte un file danneggiato.
   *[other] Lì sono messi da parte { $damaged } file danneggiati.
} { $logs ->
    [0] { "" }
   *[other] Nella cartella logs ci sono i dettagli di un errore passato, utili per segnalarlo.
}
doctor-folder-in-use = È aperta un'altra copia del gioco, e solo quella può salvare. Se è quella con cui stai giocando, va tutto bene.
doctor-folder-unwritable = Non si può salvare nulla in { $folder }: { $cause }. Puoi giocare lo stesso. Per salvare, libera spazio su quel disco, o chiedi il permesso di scriverci a chi gestisce il computer. La variabile d'ambiente EARSHOT_HOME può indicare un'altra cartella.
doctor-folder-nearly-full = Sul disco di { $folder } restano solo { $megabytes } megabyte. Libera spazio, o i salvataggi si fermeranno.
doctor-folder-settings = { $cause } Il gioco parte lo stesso, con le impostazioni che riesce a usare. Il file è settings.toml, in { $folder }.

doctor-firewall = Serata tra amici
doctor-firewall-open = Su questa rete il firewall di Windows lascia entrare gli ospiti.
doctor-firewall-blocked = Su questa rete il firewall di Windows blocca gli ospiti, e non te lo chiederà più. { $remedy }
doctor-firewall-unsure = Se Windows te lo chiede quando ospiti, consenti anche le reti pubbliche, perché considera pubblica ogni nuova rete Wi-Fi. Se gli ospiti non entrano lo stesso, forse li blocca il firewall. { $remedy }
doctor-firewall-remedy = Nel menu Start cerca Consenti app attraverso Windows Firewall. Scegli Modifica impostazioni, e spunta il nome, Privata e Pubblica per { $program }. Può comparire col nome del gioco, o di Python.
