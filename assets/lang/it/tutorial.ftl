## Il tutorial

tutorial-welcome = Ciao! Giocheremo tre mani di prova contro Ada e Bruno. Per uscire quando vuoi, premi { $pause }.
tutorial-rules =
    Queste due carte sono solo tue, poi ne arrivano cinque comuni. Chi fa il punto migliore con cinque carte vince i gettoni al centro, cioè il piatto.
    I semi sono fiori, quadri, cuori e picche. Le carte salgono dal due al dieci, poi jack, donna, re e asso.
    Ogni mano comincia con due puntate obbligate, i bui. Poi ognuno chiama la puntata, la rilancia, oppure folda, cioè lascia la mano.
    Un campanello dice che tocca a te, e allora il gioco ti aspetta.
lesson-not-yet = Non ancora.
lesson-1-1-my-cards = Fai con calma. Premi { $key } per risentire le tue carte.
lesson-1-1-call = Il re è una carta alta, quindi è un discreto inizio. Per restare in gioco devi pareggiare la puntata di Bruno: si dice chiamare. Premi { $key } per chiamare.
lesson-1-2-board = Le prime tre carte comuni si chiamano flop. Premi { $key } per sentire le carte sul tavolo.
lesson-1-2-my-hand = Non devi mai calcolare il tuo punto. Premi { $key } e te lo dice il gioco.
lesson-1-2-odds = Il tuo nove fa coppia con la carta di mezzo delle tre: è la coppia media. Conviene pagare la puntata di Bruno? Premi { $key } per le tue probabilità.
lesson-1-2-call = La probabilità supera il prezzo, quindi resta. Premi { $key } per chiamare.
lesson-1-3-earlier = La quarta carta si chiama turn. Se ti sfugge qualcosa, puoi tornare indietro tra le frasi dette. Premi { $key }.
lesson-1-3-call = Nessuno ha puntato, quindi restare è gratis. Si dice fare check, e il tasto è quello per chiamare. Premi { $key }.
lesson-1-4-ranking = Questa era l'ultima carta, il river. Che cosa batte una coppia? Premi { $key } per l'ordine dei punti, poi { $back } per tornare.
lesson-1-4-call = Premi { $key } per fare check, e si confrontano i punti.
lesson-2-1-coach = Bruno ha alzato il prezzo. Non sai che fare? Chiedi un consiglio. Premi { $key }.
lesson-2-1-fold = Sette e due di seme diverso è l'inizio peggiore che ci sia. Lascia la mano: premi { $key } per foldare. In una partita vera, { $skip } salta poi al tuo prossimo turno.
lesson-3-1-raise = Due assi: l'inizio migliore che ci sia. Falli pagare. Premi { $key } per rilanciare. Poi scrivi { $total } e premi Invio.
lesson-3-2-all-in = Bruno ha rilanciato ancora. Nessuno può avere carte migliori, quindi punta tutto. Poi sentirai i suoi out: le carte che possono ancora salvarlo. Premi { $key } per andare all-in, poi Invio per confermare.
tutorial-done = Tutorial finito
tutorial-closing = Ora conosci i tasti. Gioca una partita con i consigli, o vai a scuola per imparare a vincere. Al tavolo, { $help } elenca tutti i tasti, mentre { $slower } e { $faster } cambiano la velocità della voce.
