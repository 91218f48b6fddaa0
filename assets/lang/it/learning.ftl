## Imparare

learn-title = Guida
learn-tutorial-is = le prime mani
learn-school-is = come si vince
learn-training-is = correggi i tuoi errori
learn-rules = Regole del gioco
rules =
    Regole del gioco
    # Lo scopo
    Tutti cominciano con lo stesso numero di gettoni.
    Vinci gettoni se hai le carte migliori, o se punti in modo che tutti gli altri foldino.
    Chi finisce i gettoni esce, e vince l'ultima persona che resta.
    # Le carte
    Il mazzo ha 52 carte di quattro semi: fiori, quadri, cuori e picche.
    Dal più basso al più alto, i valori vanno dal due al dieci, poi jack, donna, re e asso.
    Ricevi due carte che conosci solo tu.
    Altre cinque, al massimo, vengono scoperte sul tavolo e valgono per tutti.
    Il tuo punto è fatto dalle migliori cinque di queste sette carte, e lo trova il gioco per te.
    # Il bottone e i bui
    Un segnalino, il bottone del mazziere, si sposta di un posto a sinistra a ogni mano.
    I due posti dopo il bottone devono puntare prima di vedere le carte: prima il piccolo buio, poi il grande buio, che vale il doppio.
    Quando si resta in due, il piccolo buio lo paga chi ha il bottone.
    In certe partite c'è anche l'ante: pochi gettoni che pagano tutti, e che non contano per chiamare.
    # Le tue scelte
    Se nessuno ha puntato puoi fare check, che non costa nulla, oppure puntare.
    Se qualcuno ha puntato puoi foldare, cioè lasciare la mano, chiamare pagando la stessa cifra, oppure rilanciare.
    I gettoni che hai già puntato nel giro contano, quindi per chiamare paghi solo la differenza.
    La puntata minima è il grande buio.
    Un rilancio deve aggiungere almeno quanto l'ultima puntata o l'ultimo rilancio.
    Quello che nessuno chiama torna a chi lo ha puntato.
    # I quattro giri
    Il primo giro di puntate viene dopo le tue due carte, e parte a sinistra del grande buio.
    Poi si scoprono tre carte, il flop; poi la quarta, il turn; poi l'ultima, il river.
    Ogni volta segue un giro di puntate, che parte a sinistra del bottone.
    Un giro finisce quando chi è ancora in gioco ha parlato e ha pagato la stessa cifra.
    Tutte le puntate vanno nel piatto.
    # Andare all-in
    Puoi sempre mettere tutti i tuoi gettoni, anche se sono meno della puntata.
    Resti così in gioco fino alla fine, ma da ognuno puoi vincere solo quanto hai messo tu.
    Quello che gli altri puntano in più forma un piatto laterale, che si giocano tra loro.
    Un all-in più piccolo di un rilancio intero non permette di rilanciare a chi ha già parlato.
    # Lo showdown
    Se tutti gli altri foldano, vinci il piatto senza mostrare le carte.
    Altrimenti dopo l'ultimo giro si confrontano i punti, e vince il migliore.
    A parità di combinazione decide la più alta tra le altre carte delle cinque: è il kicker.
    I semi non decidono mai, e a punti uguali il piatto si divide.
    Chi ha già perso può scartare le carte senza mostrarle.
    # Il torneo
    I bui salgono dopo un certo numero di mani, quindi puoi fare con tutta calma. Solo in una serata tra amici possono salire a tempo.
    Se due persone escono nella stessa mano, si piazza meglio chi l'ha cominciata con più gettoni.
    Alcuni tornei permettono i rientri: nei primi livelli, chi resta senza gettoni può ripartire con quelli iniziali.
    # Il tavolo cash
    I bui non salgono mai, e nessuno viene escluso.
    Tra una mano e l'altra puoi comprare altri gettoni, fino al limite del tavolo, o alzarti con quelli che hai.
ranking-title = Ordine dei punti
ranking-example = Per esempio: { $cards }.
ranking-intro = Dal più forte al più debole. H salta al prossimo punto.
ranking-order = Dal più forte al più debole.
ranking-royal =
    Scala reale
    Asso, re, donna, jack e dieci, tutti dello stesso seme. È imbattibile.
ranking-straight-flush =
    Scala a colore
    Cinque carte in fila dello stesso seme, come dal cinque al nove di cuori.
ranking-quads =
    Poker
    Tutte e quattro le carte di un valore, come quattro donne.
ranking-full-house =
    Full
    Un tris più una coppia. Si confronta prima il tris.
ranking-flush =
    Colore
    Cinque carte qualsiasi dello stesso seme. Decide la più alta che è diversa.
ranking-straight =
    Scala
    Cinque carte in fila, di qualsiasi seme. L'asso può stare sopra il re o sotto il due.
ranking-trips =
    Tris
    Tre carte dello stesso valore, come tre sette.
ranking-two-pair =
    Doppia coppia
    Due coppie, come assi e otto. Si confronta prima la più alta.
ranking-pair =
    Coppia
    Due carte dello stesso valore, come due jack.
ranking-high-card =
    Carta alta
    Nessuno dei punti precedenti. Decide la carta più alta, poi la successiva.
