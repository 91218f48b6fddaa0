## Il tutorial

tutorial-welcome =
    Ciao! Giocheremo tre mani di prova contro Ada e Bruno. Per uscire quando vuoi, premi { $pause }.
    Ricevi due carte tutte tue, poi ne arrivano cinque comuni. Le migliori cinque vincono i gettoni al centro, cioè il piatto.
    Ogni mano comincia con due puntate obbligate, i bui. Un campanello dice che tocca a te, e allora il gioco ti aspetta.
lesson-1-preflop-my-cards = Fai con calma. Premi { $key } per risentire le tue carte.
lesson-1-preflop-my-chips = Il re è una carta alta, quindi è un discreto inizio. Premi { $key } per i tuoi gettoni.
lesson-1-preflop-call-cost = Per restare in gioco devi pareggiare la puntata più alta: si dice chiamare. Premi { $key } per sapere quanto costa.
lesson-1-preflop-call = Costa poco. Premi { $key } per chiamare.
lesson-1-flop-board = Le prime tre carte comuni si chiamano flop. Premi { $key } per sentire le carte sul tavolo.
lesson-1-flop-my-hand = Non devi mai calcolare il tuo punto. Premi { $key } e te lo dice il gioco.
lesson-1-flop-pot = Il tuo re fa coppia con quello sul tavolo. Premi { $key } per sapere quanto c'è da vincere.
lesson-1-flop-call = Con la coppia più alta, conviene pagare la puntata di Bruno. Premi { $key } per chiamare.
lesson-1-turn-card-6 = I numeri da 1 a 7 dicono una carta ciascuno: le tue due, poi quelle comuni. Premi { $key } per la più recente.
lesson-1-turn-call = Nessuno ha puntato, quindi restare è gratis. Si dice bussare, e il tasto è lo stesso. Premi { $key }.
lesson-1-river-earlier = Questa era l'ultima carta. Se ti sfugge qualcosa, puoi tornare indietro tra le frasi dette. Premi { $key }.
lesson-1-river-call = Premi { $key } per bussare, e si confrontano i punti.
lesson-2-preflop-still-in = Ada ha alzato il prezzo. Premi { $key } per sapere chi è in gioco e quanto ha puntato.
lesson-2-preflop-fold = Sette e due è l'inizio peggiore che ci sia. Lascia stare: premi { $key } per ritirarti. Dopo, { $skip } salta al tuo prossimo turno.
lesson-3-preflop-raise-limits = Due assi: l'inizio migliore che ci sia. Falli pagare. Premi { $key } per sapere di quanto puoi rilanciare.
lesson-3-preflop-raise = Premi { $key } per rilanciare. Poi scrivi 80 e premi Invio.
lesson-3-flop-all-chips = Probabilmente i tuoi assi sono ancora i migliori. Premi { $key } per sentire i gettoni di tutti.
lesson-3-flop-all-in = Hai più gettoni di Bruno, quindi punta tutto. Premi { $key } per andare all-in, poi Invio per confermare.
tutorial-done = Lezione finita
tutorial-closing = Ora sai tutto quello che serve. Al tavolo, { $help } elenca tutti i tasti, mentre { $slower } e { $faster } cambiano la velocità della voce.
