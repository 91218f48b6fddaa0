## Il glossario. Ogni riga è un termine, due punti e il significato; li ordina il gioco.

glossary-title = Glossario
glossary-intro = Una lettera salta alle parole che cominciano così.
glossary =
    All-in: puntare o chiamare con tutti i gettoni. Resti in gioco fino alla fine.
    Amuleto: un potere che compri durante una scalata. Puoi tenerne cinque, e scattano da sinistra a destra.
    Ante: pochi gettoni che pagano tutti prima delle carte. Non contano per chiamare.
    Arcade: un modo di giocare a punti, su sei tavoli brevi, con amuleti, boss e una carta nella manica.
    Bluff: una puntata con carte deboli, per far foldare chi ha di meglio.
    Boss: chi ti aspetta al terzo o al sesto tavolo di una scalata, con una regola tutta sua.
    Bottega: dove spendi le monete tra un tavolo e l'altro dell'arcade, in amuleti, livelli di mano e carte segnate.
    Bottone: il segnalino del mazziere, che va a sinistra a ogni mano. Chi lo ha parla per ultimo dopo il flop.
    Bui: le due puntate obbligate di chi siede dopo il bottone, prima delle carte.
    Buio d'ingresso: un buio pagato fuori turno, per entrare a un tavolo cash senza aspettare.
    Buon fiuto: una prodezza dell'arcade. Chiami al river con al massimo una coppia, e vinci.
    Check: restare in gioco senza puntare, quando non c'è nulla da chiamare. Dal vivo si bussa sul tavolo.
    Calore: moltiplica i tuoi punti nell'arcade. Una vittoria lo alza di uno, uno showdown perso lo dimezza, e se foldi resta com'è.
    Carta alta: niente coppia, né altro. È il punto più debole.
    Kicker debole: una carta bassa accanto alla tua coppia. Perde contro la stessa coppia con un kicker migliore.
    Kicker: una delle tue cinque carte migliori, fuori dalla combinazione. Decide a parità di punto.
    Carta segnata: nell'arcade, una carta di un valore segnato con rubino, oro o fuoco. Rende quando è fra le tue cinque migliori.
    Overcard: una tua carta più alta di tutto il tavolo, o una del tavolo più alta della tua coppia.
    Out: una carta che, se esce, migliora il tuo punto e probabilmente ti fa vincere.
    Carte consecutive: due carte vicine di valore, come otto e nove. Fanno scala più spesso.
    Carte in mano: le tue due carte, che nessun altro vede.
    Carte iniziali: le tue due carte, prima del flop.
    Carte sul tavolo: le cinque carte comuni, scoperte, che valgono per tutti. Si dice anche board.
    Cassa: dove ricarichi i gettoni o lasci il tavolo cash.
    Chiamare: pareggiare la puntata più alta, e restare in gioco.
    Circuito: una carriera in cinque sale, ognuna più cara e difficile della precedente.
    Cutoff: il posto subito prima del bottone.
    Colore: cinque carte dello stesso seme. Batte la scala.
    Bad beat: perdere per una carta improbabile, dopo aver messo i gettoni in netto vantaggio.
    Combinazione: una coppia o meglio, già fatta.
    Rake: la parte del piatto che trattiene un sito di poker. Questo gioco non trattiene nulla.
    Showdown: mostrare e paragonare i punti dopo l'ultimo giro.
    Consiglio: che cosa farebbe un esperto con le tue carte, e perché. Non vede quelle degli altri.
    Controbuio: un buio in più, di solito il doppio del grande, pagato per scelta prima delle carte. Si dice anche straddle.
    Coppia annullata: una coppia piccola che non conta più, perché il tavolo ne ha due più alte.
    Coppia media: una coppia fatta con il valore di mezzo fra tre sul tavolo. Con più valori, è la seconda, terza o quarta coppia.
    Top pair: una coppia fatta con la carta più alta del tavolo.
    Coppia più bassa: una coppia fatta con la carta più bassa del tavolo.
    Coppia servita: due carte in mano dello stesso valore.
    Overpair: una coppia servita più alta di ogni carta sul tavolo.
    Coppia: due carte dello stesso valore. Batte la carta alta.
    Decide la carta in mano: una regola della casa. A parità di combinazione vince la carta in mano più alta.
    Dello stesso seme: due carte con il seme uguale, dette anche suited. Fanno colore più spesso.
    Di seme diverso: due carte che non hanno lo stesso seme. Si dice anche offsuit.
    Doppia coppia: due carte di un valore e due di un altro. Batte la coppia.
    Eliminazione: portare via a qualcuno l'ultimo gettone. Nell'arcade rende monete.
    Limpare: entrare chiamando solo il grande buio prima del flop, senza rilanciare.
    Esercizio: a scuola, una serie di domande a punti che dura finché vuoi.
    Figura: un jack, una donna o un re.
    Flop: le prime tre carte sul tavolo, scoperte insieme.
    Fortuna negli all-in: quanto hai vinto negli all-in oltre il valore delle tue probabilità. Alla lunga conta poco.
    Full: un tris più una coppia. Batte il colore.
    Stack: i gettoni che ognuno ha davanti a sé, e può puntare.
    Gettoni: le chip, quello che si punta. Non sono mai soldi veri.
    Gioco chiuso: giocare poche mani. Si dice anche tight.
    Gioco aperto: giocare molte mani. Si dice anche loose.
    Giro: una tornata di puntate. Una mano ne ha fino a quattro.
    Grado: la difficoltà di una scalata. Una vittoria apre il successivo.
    Grande buio: la maggiore delle puntate obbligate, e il posto che la paga. Gettoni e vincite si contano spesso in grandi bui.
    Gruzzolo: i tuoi gettoni nel Circuito, che pagano le iscrizioni e raccolgono i premi.
    In compagnia: più persone che giocano a turno sullo stesso computer.
    Iscrizione: quanto paghi per entrare in un torneo. Al tavolo cash si chiama buy-in.
    Kit: l'amuleto e la regola con cui cominci una scalata.
    Turbo: un torneo in cui i bui salgono in fretta.
    Livello: un tratto di torneo con gli stessi bui.
    Livello di mano: si compra nella bottega dell'arcade, e fa rendere di più una combinazione.
    Manica: dove tieni una carta di riserva nell'arcade. Resta lì finché non la scambi.
    Range: tutte le mani che qualcuno può avere, visto come ha giocato.
    Mano favorita: quella che ha più probabilità di vincere.
    Mano: un giro di gioco completo, dai bui al piatto. Anche le tue cinque carte migliori, che nell'arcade sono la tua cinquina.
    Mazziere: chi distribuisce le carte. Qui lo fa il gioco.
    Moneta: il denaro dell'arcade. I tavoli superati rendono monete, e quelle che risparmi fruttano interessi.
    Obiettivo: i punti che servono per superare un tavolo dell'arcade.
    Piatto bomba: una mano in cui tutti pagano la stessa cifra, e si parte dal flop.
    Piatto diviso: un piatto spartito tra punti uguali.
    Piatto laterale: i gettoni puntati oltre l'all-in di qualcuno, che non può vincerli.
    Piatto principale: la parte del piatto che può vincere chiunque sia in gioco.
    Piatto: tutti i gettoni puntati in una mano, che vanno a chi vince.
    Piccolo buio: la minore delle puntate obbligate, pagata a sinistra del bottone.
    Pochi gettoni: pochi rispetto ai bui. Con dieci grandi bui o meno, vai all-in o folda.
    Poker: tutte e quattro le carte di un valore. Batte il full.
    Porta: la scelta del prossimo tavolo nell'arcade, con la sua variante e il suo premio.
    Posizione finale: il bottone, o il posto subito prima. Può giocare più mani.
    Posizione iniziale: un posto che parla prima di quasi tutti. Richiede carte migliori.
    Posizione: dove siedi rispetto al bottone. Più tardi parli, più cose sai.
    Poste: il valore dei bui.
    Pot-limit: una regola della casa. Puntate e rilanci non possono superare il piatto.
    Prezzo: la tua chiamata rispetto al piatto, dopo che hai pagato. Chiama se la tua probabilità è più alta.
    Probabilità: quante volte su cento vinci la mano.
    Prodezza: una giocata che nell'arcade rende di più: Bluff, Buon fiuto o Eliminazione.
    Progetto di colore: quattro carte dello stesso seme, con nove out per chiuderlo.
    Progetto di scala a incastro: una scala con un buco che un solo valore riempie. Ha quattro out.
    Progetto di scala bilaterale: quattro valori in fila, da completare sopra o sotto. Ha otto out.
    Progetto di scala: quattro carte di una scala, a cui ne manca una sola.
    Progetto: una mano a cui manca una carta per la scala o il colore.
    Puntare: mettere i primi gettoni di un giro. Gli altri devono chiamare, rilanciare o foldare.
    Puntata di valore: una puntata con una buona mano, sperando che chiami una peggiore.
    Punto debole: un'abitudine che continua a costarti gettoni, come chiamare troppo.
    Nuts: il punto imbattibile, il migliore possibile con queste carte sul tavolo.
    Scambio: cedere una delle tue due carte per quella nella manica. Di solito hai tre scambi per tavolo.
    Turn: la quarta carta sul tavolo, dopo il flop.
    Pot odds: un altro nome del prezzo.
    Regole della casa: modifiche alle regole solite, scelte per un tavolo.
    Ricaricare: comprare altri gettoni al tavolo cash.
    Rientro: nuovi gettoni iniziali, per chi li perde tutti nei primi livelli di certi tornei.
    Rilanciare: aumentare la puntata di qualcun altro.
    Rilancio al doppio: una regola della casa. Un rilancio deve almeno raddoppiare la puntata.
    Fold: lasciare la mano, e i gettoni già messi. Si dice foldare, o lasciare.
    Rivedere una mano: ripercorrere passo per passo una mano registrata.
    Sala: uno dei cinque luoghi in cui si gioca, nel Circuito e nell'arcade.
    Scala a colore: cinque carte in fila dello stesso seme. Batte il poker.
    Scala reale: asso, re, donna, jack e dieci dello stesso seme. È imbattibile.
    Scala: cinque valori in fila. L'asso può stare sopra o sotto. Batte il tris.
    Scalata del giorno: una scalata con le stesse carte per tutti, quel giorno. Conta il primo tentativo.
    Scalata: una partita dell'arcade, dal primo tavolo alla vittoria o all'ultima vita.
    Scartare: buttare una mano perdente senza mostrarla.
    Seme: fiori, quadri, cuori o picche. Nessun seme vale più di un altro.
    Semi-bluff: una puntata con un progetto. Possono foldare subito, o puoi completarlo dopo.
    No limit: ogni puntata può arrivare a tutti i tuoi gettoni.
    Serie: risposte giuste di fila a scuola, o giorni di fila nella scalata del giorno.
    Stella: il premio per l'obiettivo di un evento del Circuito. Le stelle aprono il duello.
    Storico delle mani: il resoconto delle mani giocate, che si possono rivedere. Il gioco lo scrive in un file PHH.
    Tanti gettoni: una formula con molti gettoni rispetto ai bui.
    Tavolo cash: una partita in cui i bui non salgono. Tra le mani puoi comprare gettoni o alzarti.
    Testa a testa: il gioco in due. Il bottone paga il piccolo buio.
    Tell: un gesto che il più delle volte accompagna una mano forte, oppure una debole.
    Torneo: una partita con i bui che salgono, finché una persona ha tutti i gettoni.
    Traguardo: una meta in qualsiasi partita, che sblocca un amuleto, un volto o altro.
    Trappola: fare check o chiamare con una mano forte, perché puntino gli altri.
    Set: un tris fatto con le tue due carte e una del tavolo.
    Tris: tre carte dello stesso valore. Batte la doppia coppia.
    Trofeo: un premio per un'impresa nel Circuito.
    River: la quinta e ultima carta sul tavolo.
    Valore: il rango di una carta, dal due all'asso.
    Variante: una regola che cambia un tavolo dell'arcade.
    Vita: uno dei tuoi tentativi in una scalata. Ne perdi una se manchi l'obiettivo o finisci i gettoni, e il tavolo ricomincia.

# A hint explains each of these terms the first time that it uses one.
glossary-in-hints = Bluff, Carte consecutive, Coppia media, Coppia più bassa, Coppia servita, Kicker, Overpair, Progetto di colore, Progetto di scala, Progetto di scala a incastro, Progetto di scala bilaterale, Top pair
