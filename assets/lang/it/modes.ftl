## La cassa

cashier-key = Premi { $key } per ricaricare o lasciare il tavolo.
cashier-none = La cassa c'è solo al tavolo cash.
cashier-wanted = La cassa apre dopo questa mano.
cashier-not-wanted = Niente cassa, allora.
cashier-title = Cassa
cashier-deal = Gioca la prossima mano
out-of-chips = { $who ->
    [you] Hai
   *[other] { $name } ha
} finito i gettoni
rebuys-left = { $count ->
    [1] È l'ultimo rientro.
   *[other] Restano { $count } rientri.
}
rebuy = Rientra con { chips }
rebuy-decline = Rinuncia
di-chi = { $who ->
    [you] { "" }
   *[other] { $name }:{" "}
}
buy-most = { di-chi }Compra { chips }
buy-other = { di-chi }Compra un'altra cifra
leave-table = { di-chi }Lascia il tavolo

## In compagnia

hot-seat-title = In compagnia
hot-seat-intro = Da 2 a { $most } persone sullo stesso computer. Aggiungine almeno due.
hot-seat-key = Al tuo turno, { $key } ti dà le tue carte.
hot-seat-own-key = { $key } ti dà le tue carte.
hot-seat-other-key = { $key } dà a chiunque le proprie carte, in ogni momento.
whose-cards = Le carte di chi?
recap-before-flop = Prima del flop.
recap = { $count } in gioco, piatto { $pot }, tu hai { $chips }.
person-add = Aggiungi una persona
person-name = Nome
name-needed = Qui serve un nome.
name-unsayable = Una voce non potrebbe dire questo nome. Serve una lettera o una cifra.
name-is-you = Con “{ $name }” il gioco indica chi sta giocando. Scegli un altro nome.
name-taken = { $name } gioca già. Scegli un altro nome.
person-title = Le carte di { $name }
person-intro = Arrivano solo su richiesta. Se dividete gli auricolari, scegli un orecchio.
person-joined = { $name } gioca, con le carte { $way }.
person-gone = { $name } non gioca.
person-remove = Togli questa persona
value-telling = { $value ->
    [screen] solo sullo schermo
    [voice] solo a voce
    [left] solo all'orecchio sinistro
    [right] solo all'orecchio destro
   *[both] sullo schermo e a voce
}
hand-over = Tocca a { $name }. Premi Invio.
    .brief = { $name }?
telling-no-picture = Le tue carte vanno sullo schermo, ma qui non c'è immagine.
telling-no-voice = Le tue carte vanno dette a voce, ma qui nessuna voce può farlo.
telling-change = Premi { $key } e cambia Le mie carte.
help-hand-over =
    Tasti per il cambio di turno
    Dai il computer alla persona chiamata, che preme Invio.
    Le carte di ognuno si vedono o si sentono solo su sua richiesta.
    I tasti che danno informazioni sul tavolo funzionano anche qui.
    Esc apre il menu di pausa.

## Il Circuito

circuit-title = Circuito
circuit-intro = { $name }, il tuo gruzzolo è di { chips }.
circuit-unfinished = La tua partita in sospeso
circuit-one-at-a-time = Hai già una partita del Circuito in corso. Prima finiscila o abbandonala: è la prima voce sulla mappa del Circuito.
circuit-unpaid = Questa partita del Circuito non ha un'iscrizione pagata, quindi non può continuare. Il tuo gruzzolo non cambia.
bankroll = Il tuo gruzzolo è di { chips }.
    .brief = Gruzzolo: { $chips }.
room-cellar = La Cantina
room-harbour = Il Caffè del Porto
room-express = Il Treno di Notte
room-rooftop = La Terrazza
room-palace = Il Palazzo
room-shut = sala chiusa
room-fee = { $fee ->
    [0] gratis
   *[other] iscrizione { $fee }
}
player-title = Chi gioca
player-new = Nuovo nome
trophies-title = Trofei
trophy-won = vinto
trophy-not-won = non ancora
trophy-profit = In attivo
trophy-profit-for = Porta il gruzzolo sopra la cifra di partenza.
trophy-cellar = Chiave della cantina
trophy-harbour = Campana di bordo
trophy-express = Prima classe
trophy-rooftop = In cima alla città
trophy-palace = La corona
trophy-comeback = Dal nulla
trophy-comeback-for = Vinci con un'iscrizione gratuita.
trophy-sprint = Fulmine
trophy-sprint-for = Vinci una partita del Circuito entro { $hands } mani.
trophy-habit = Forza dell'abitudine
trophy-habit-for = Vinci { $wins } partite del Circuito.
trophy-fortune = Una fortuna
trophy-fortune-for = Arriva a un gruzzolo di { $chips }.
records-title = Primati
record-bankroll = Gruzzolo più alto
record-hand = Punto migliore
record-none = ancora nessuno
record-pot = Piatto più grosso
record-quickest = vittoria in { hands }
scores-title = Albo d'oro
scores-intro = Il gruzzolo più alto raggiunto da ciascuno.
score-of-house = { $name }, della casa
