## Il tutorial

tutorial-welcome = Ciao! Giocheremo tre mani di prova contro Ada e Bruno. Per uscire quando vuoi, premi { $pause }.
tutorial-rules =
    Queste due carte sono solo tue, poi ne arrivano cinque comuni. Chi fa il punto migliore con cinque carte vince i gettoni al centro, cioè il piatto.
    Ogni mano comincia con due puntate obbligate, i bui. Poi ognuno chiama la puntata, la rilancia, oppure folda, cioè lascia la mano.
    Un campanello dice che tocca a te, e allora il gioco ti aspetta.
lesson-1-1-my-cards = Fai con calma. Premi { $key } per risentire le tue carte.
lesson-1-1-my-chips = Il re è una carta alta, quindi è un discreto inizio. Premi { $key } per i tuoi gettoni.
lesson-1-1-call-cost = Per restare in gioco devi pareggiare la puntata di Bruno: si dice chiamare. Premi { $key } per sapere quanto costa.
lesson-1-1-call = Una parte l'hai già pagata con il buio. Premi { $key } per chiamare.
lesson-1-2-board = Le prime tre carte comuni si chiamano flop. Premi { $key } per sentire le carte sul tavolo.
lesson-1-2-my-hand = Non devi mai calcolare il tuo punto. Premi { $key } e te lo dice il gioco.
lesson-1-2-pot = Il tuo nove fa coppia con quello sul tavolo. Premi { $key } per sapere quanto c'è da vincere.
lesson-1-2-odds = Conviene pagare la puntata di Bruno? Premi { $key } per le tue probabilità.
lesson-1-2-call = La probabilità supera il prezzo, quindi resta. Premi { $key } per chiamare.
lesson-1-3-card-6 = I numeri da 1 a 7 dicono una carta ciascuno: le tue due, poi quelle comuni. Premi { $key } per la più recente, la quarta sul tavolo: il turn.
lesson-1-3-earlier = Se ti sfugge qualcosa, puoi tornare indietro tra le frasi dette. Premi { $key }.
lesson-1-3-call = Nessuno ha puntato, quindi restare è gratis. Si dice fare check, e il tasto è quello per chiamare. Premi { $key }.
lesson-1-4-ranking = Questa era l'ultima carta, il river. Che cosa batte una coppia? Premi { $key } per l'ordine dei punti, poi { $back } per tornare.
lesson-1-4-call = Premi { $key } per fare check, e si confrontano i punti.
lesson-2-1-still-in = Bruno ha alzato il prezzo. Premi { $key } per sapere chi è in gioco e quanto ha puntato.
lesson-2-1-coach = Non sai che fare? Chiedi un consiglio. Premi { $key }.
lesson-2-1-fold = Sette e due di seme diverso è l'inizio peggiore che ci sia. Lascia la mano: premi { $key } per foldare. In una partita vera, { $skip } salta poi al tuo prossimo turno.
lesson-3-1-raise = Due assi: l'inizio migliore che ci sia. Falli pagare. Premi { $key } per rilanciare. Poi scrivi { $total } e premi Invio.
lesson-3-2-all-chips = Bruno ha rilanciato ancora. Premi { $key } per sentire i gettoni di tutti.
lesson-3-2-all-in = Nessuno può avere carte migliori, quindi punta tutto. Premi { $key } per andare all-in, poi Invio per confermare.
tutorial-done = Tutorial finito
tutorial-closing = Ora conosci i tasti. Gioca una partita con i consigli, o vai a scuola per imparare a vincere. Al tavolo, { $help } elenca tutti i tasti, mentre { $slower } e { $faster } cambiano la velocità della voce.
