## Il Circuito: mappa, sale ed eventi

season = Stagione { $season }
season-next = Comincia la stagione { $season }
season-terms = Le sale si richiudono e le stelle si azzerano. Le iscrizioni costano il doppio della prima stagione, avversari e obiettivi sono più duri, nessuno ha più tell, e per battere Vera servono tre partite. Gruzzolo, trofei e rivali restano tuoi.
season-not-yet = Non ancora
season-begin = Comincia
room-house = La Casa
room-locked = Per aprirla, batti { $host }.
room-stars = stelle { $count } su { $all }
room-hosted = Ti riceve { $host }. Iscrizione { $fee }, avversari { $level }.
room-won = Hai battuto { $host }. Iscrizione { $fee }, avversari { $level }.
setting-room = Sala
rooms-to-open = Altre sale si aprono nel Circuito.
look-around = Guardati intorno
cashier-key-to-leave = { $key } per alzarti con i tuoi gettoni.
event-starred = { $value }, stella già vinta
event-prizes = { $second ->
    [0] Chi vince prende { $first }.
   *[other] Primo premio { $first }, secondo { $second }.
}
event-bounty = Ogni eliminazione vale { $chips }.
event-staked = { $host } ti paga l'iscrizione, e tiene metà della vincita.
    .brief = Paga { $host }, e fate a metà.
event-company = { $names }: avversari { $level }.
goal-title = Obiettivo
goal-place = { $count ->
    [1] Per la stella: vinci.
   *[other] Per la stella: arriva nei primi { $count }.
}
goal-knockouts = { $count ->
    [1] Per la stella: elimina qualcuno.
   *[other] Per la stella: elimina { $count } avversari.
}
goal-pots = Per la stella: vinci { $count } piatti.
goal-showdowns = Per la stella: vinci { $count } showdown.
goal-uncalled = Per la stella: vinci { $count } piatti senza showdown.
goal-big-pot = Per la stella: vinci un piatto di almeno { $count }.
goal-duel = { $count ->
    [1] Batti { $host }, e la sala è tua.
   *[other] Vince la sfida chi arriva prima a { $count } partite.
}
goal-cash = Quello che guadagni va nel tuo gruzzolo.
goal-reached = Questa stella è tua.
goal-so-far = { $count ->
    [0] { "" }
   *[other] Finora: { $count }.
}
match-score = La sfida: tu { $mine }, { $host } { $theirs }.
match-fee = { $fee } a partita
match-game-won = { vince } questa partita.
match-lost = La sfida va a { $host }.
bounty-won = Taglia: { $chips }.
star-won = Hai vinto la stella!
duel-locked = { $count ->
    [1] Ancora una stella, e { $host } giocherà con te.
   *[other] Ancora { $count } stelle, e { $host } giocherà con te.
}
duel-too-dear = { $count ->
    [1] La rivincita costa { $fee }. Oppure gioca un'altra partita, e te la paga { $host }.
   *[other] La rivincita costa { $fee }. Oppure gioca altre { $count } partite, e te la paga { $host }.
}
duel-rematch = { $host } ti concede la rivincita.
duel-open = { $host } ti aspetta per il duello.
result-staked = È la tua metà: { $host } ti ha pagato l'iscrizione, e tiene l'altra.
result-staked-cash = { $host } si riprende l'iscrizione, e metà di ogni guadagno.
result-bounties = Di questi, { $chips } sono di taglie.
event-staked-cash = { $host } ti presta l'iscrizione, e tiene metà del guadagno.
goal-count = { $count } su { $all } per la stella.
duel-again = Testa a testa, per la gloria.
result-star = La nuova stella vale { $chips }.
result-match-game = Questa partita è tua
result-duel = Hai battuto { $host }
result-crown = Il Circuito è tuo
result-hear-host = Ascolta { $host }
trophy-for-room = Batti { $host }.
trophy-encore = Bis
trophy-encore-for = Batti Vera nella seconda stagione.

## I titoli di coda

roll-item = La tua carriera
roll-title = { $name }, la corona è tua
roll-games = Partite giocate: { $games }. Tornei e sfide vinti: { $wins }.
roll-stars = Stelle: { $count } su { $all }.
roll-bankroll = Il tuo gruzzolo: { $low } al minimo, { $high } al massimo.
roll-hand = Il tuo punto migliore: { $hand }.
roll-companion = Sempre al tuo fianco: { $name }, per { $count } mani.
roll-pot = Il tuo piatto più grosso: { $count }, a spese di { $name }.
roll-nemesis = { $count ->
    [1] { $name } ti ha fatto uscire una volta, e lo racconta ancora.
   *[other] La tua bestia nera: { $name }, che ti ha fatto uscire { $count } volte.
}
roll-victim = { $count ->
    [1] Hai fatto uscire { $name } una volta, e non ti porta rancore.
   *[other] Hai fatto uscire { $name } { $count } volte, e quasi non ti porta rancore.
}
roll-habits = Abitudini scoperte: { $count } su { $all }.
roll-end = E un posto, lasciato libero.

## Il nome di ogni evento, e che cos'è

-cash-table = Un tavolo cash più tranquillo, per rifarsi: un solo buy-in, e ti alzi quando vuoi.
event-cellar-friday = Partita del venerdì
event-cellar-friday-is = Non ha mai saltato una settimana.
event-cellar-turbo = Prima che bolla l'acqua
event-cellar-turbo-is = Si corre: pochi gettoni, e i bui salgono ogni tre mani.
event-cellar-open-card = Senza coperchio
event-cellar-open-card-is = Ognuno gioca con una carta scoperta.
event-cellar-duel = Duello con Rocco
event-cellar-duel-is = Testa a testa, per la prima carta e la strada del porto.
event-cellar-cash = Tavolo di cucina
event-cellar-cash-is = { -cash-table }
event-harbour-bounty = Pescato del giorno
event-harbour-bounty-is = C'è una taglia su ogni testa.
event-harbour-deep = Mare aperto
event-harbour-deep-is = Molti gettoni, e bui lenti.
event-harbour-pot-limit = Regole del porto
event-harbour-pot-limit-is = Nessuna puntata può superare il piatto.
event-harbour-duel = Duello con Olga
event-harbour-duel-is = Testa a testa, per la seconda carta e un biglietto del treno.
event-harbour-cash = Retrobottega
event-harbour-cash-is = { -cash-table }
event-express-turbo = Tra due stazioni
event-express-turbo-is = Si corre: pochi gettoni, e i bui salgono ogni tre mani.
event-express-dark-river = La galleria
event-express-dark-river-is = Il river resta coperto fino allo showdown.
event-express-bounty = Caccia ai clandestini
event-express-bounty-is = C'è una taglia su ogni testa.
event-express-duel = Duello con Ivo
event-express-duel-is = Testa a testa, per la terza carta e l'ascensore della Terrazza.
event-express-cash = Carrozza ristorante
event-express-cash-is = { -cash-table }
event-rooftop-deep = Fino all'alba
event-rooftop-deep-is = Molti gettoni, e bui lenti.
event-rooftop-bomb = Fuochi d'artificio
event-rooftop-bomb-is = Piatti bomba: pagano tutti, e ogni mano comincia dal flop.
event-rooftop-bounty = Lista degli invitati
event-rooftop-bounty-is = C'è una taglia su ogni testa.
event-rooftop-duel = Duello con Teo
event-rooftop-duel-is = Testa a testa, per la quarta carta e un invito a Palazzo.
event-rooftop-cash = A bordo piscina
event-rooftop-cash-is = { -cash-table }
event-palace-deep = Tavolo dei padroni di casa
event-palace-deep-is = Tutti e quattro insieme, con molti gettoni e bui lenti.
event-palace-turbo = Ballo di mezzanotte
event-palace-turbo-is = Si corre, con un ospite da ogni sala.
event-palace-duel = La sfida con Vera
event-palace-duel-is = Per l'ultima carta e la corona.
event-palace-cash = Il salotto
event-palace-cash-is = { -cash-table }
