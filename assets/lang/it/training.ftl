## Training

training-title = Allenamento
training-blinds = { $tenths ->
    [10] un grande buio
   *[other] { $amount } grandi bui
}
training-day = { $day } { month }
training-damaged = Un file danneggiato è stato messo da parte come { $file }. Le tue partite saranno analizzate di nuovo.
training-failed = Impossibile usare { $file }: { $cause }.
cli-review = ripassa gli errori in un file, un archivio { "zip" } o una cartella di mani
cli-practice = le domande di oggi, tratte dai tuoi errori

## Reviewing hands in the background

reviewing = Analisi in corso
reviewing-counting = conto le mani
reviewing-count = { $done } mani su { $total }
reviewing-left = { $minutes ->
    [0] manca meno di un minuto
    [1] manca circa un minuto
   *[other] mancano circa { $minutes } minuti
}
reviewing-key = Con Esc prosegue da sola.
reviewing-quit-key = Control C chiude il gioco, e il lavoro fatto resta.
reviewing-begun = L'analisi è partita. Intanto puoi giocare. Invio la ferma.
reviewing-about = Intanto puoi giocare.
reviewing-stop = Ferma l'analisi
reviewing-stopped = Analisi fermata. Il lavoro fatto resta.
reviewing-resume = Riprendi l'analisi
reviewing-to-go = Mani rimaste: { $count }.
review-process-lost = L'analisi si è interrotta. Il lavoro fatto resta.
review-not-judged = Non è stato possibile valutare una mano: { $reason }.
label-dont-wait = Non aspettare
import-title = Importa mani
import-about = Da un sito di poker o da una partita tra amici: un file, un archivio { "zip" } o una cartella.
import-latest = Ultima importazione
import-done = Analisi di { $name } finita: { $count ->
    [0] nessuna mano nuova
    [1] una mano nuova
   *[other] { $count } mani nuove
}.
import-known = Già presenti: { $count }.
import-skipped = Escluse: { $count }.

## The review

review-title = Ripasso
review-game = Ripassa questa partita
review-count = { $count ->
    [0] ancora niente
    [1] una scelta da riprovare
   *[other] { $count } scelte da riprovare
}
review-about = Rigiocale prima di sentire la risposta. La più grossa ti è costata { $blinds }.
review-about-none = Gioca qualche mano. Qui troverai le scelte che meritano un secondo sguardo.
review-none = Niente da riprovare
review-nothing = In questa partita non hai dovuto decidere nulla.
review-intro = Prima le più costose. Scegline una per rigiocarla.
review-sound = Scelte valide: { $count } su { $all }.
review-mark = Il tuo gioco, al netto della fortuna: { $mark } su 100{ $band ->
    [1] , cioè buono
    [2] , cioè ottimo
   *[other] { "" }
}.
    .brief = Il tuo gioco: { $mark } su 100.
review-move = { $move ->
    [fold] Un fold
    [check] Un check
    [call] Una chiamata
    [bet] Una puntata
    [all-in] Un all-in
   *[raise] Un rilancio
} { on-street }
on-street = { $street ->
    [preflop] prima del flop
    [flop] al flop
    [turn] al turn
   *[river] al river
}
review-unit = grandi bui
review-cost = Costo: { $blinds }.
review-times-right = { $count ->
    [1] Da allora, giusta una volta.
   *[other] Da allora, giusta { $count } volte.
}
review-heading = Scelta { $number } di { $count }
review-no-later = Era l'ultima.
review-no-earlier = Era la prima.
label-costlier = Precedenti
label-cheaper = Altre

## A question at the table

question-ask = Che cosa faresti?
question-keys = Gioca come al tavolo. Sinistra torna indietro nella mano.
question-seat = { $role ->
    [button] Sei sul bottone
    [both] Sei sul bottone
    [small] Sei di piccolo buio
    [big] Sei di grande buio
   *[other] { $before ->
        [1] Ti trovi un posto prima del bottone
       *[other] Ti trovi { $before } posti prima del bottone
    }
}.
question-raiser = { $name } { $role ->
    [button] è sul bottone
    [both] è sul bottone
    [small] è di piccolo buio
    [big] è di grande buio
   *[other] { $before ->
        [1] si trova un posto prima del bottone
       *[other] si trova { $before } posti prima del bottone
    }
}.
question-led = { $who ->
    [you] Hai
   *[other] { $name } ha
} { $move ->
    [raise] rilanciato
   *[other] puntato
} { on-street }.
question-choose-first = Prima fai la tua scelta. { $coach } chiede un consiglio.
question-stops-here = La domanda finisce qui. Invio prosegue.
question-right = Sì: { $action }.
question-also-right = Sì. Va altrettanto bene { $action }.
question-close = Ci siamo quasi. Il consiglio è { $action }.
question-wrong = C'è di meglio: { $action }.
question-unit = Grandi bui, rispetto a { $free ->
    [1] fare check
   *[0] foldare
}
question-worths = In grandi bui da { $chips } gettoni: { $worths }.
question-worth = { $action } { $way ->
    [up] rende { $amount }
    [down] perde { $amount }
   *[level] va in pari
}
question-played = Nella mano vera la scelta è stata { $action }, al costo di { $blinds }.
    .brief = { "" }
question-then = Invio va alla prossima.{ $more ->
    [0] { "" }
   *[other] { " " }Destra mostra il resto della mano.
}
label-next-question = Prossima domanda
label-to-decision = Decidi
label-show-cards = Scopri tutto
label-hide-cards = Copri
replay-show-key = { $key } scopre le carte di tutti.
    .brief = { "" }
replay-shown = Le carte di tutti saranno scoperte.
replay-hidden = Resta solo ciò che sapevi.
replay-nothing-hidden = Non si conoscono altre carte.
help-question =
    Tasti in una domanda
    Folda, chiama o rilancia con gli stessi tasti del tavolo.
    Funzionano tutti i tasti per le carte, il piatto, i giocatori e le probabilità.
    Il consiglio ti dice la risposta, e la domanda tornerà un altro giorno.
    Sinistra e Destra percorrono la mano. Home torna all'inizio.
    Invio ripete la domanda o, dopo la risposta, va alla prossima.
    Tab va alla prossima in ogni momento, e nel ripasso Maiuscolo Tab torna indietro.
    Il tasto per mostrare le tue carte, di solito Maiuscolo H, scopre quelle di tutti.
    Esc chiude. Le risposte già date restano.

## Practice

practice-title = Pratica
practice-due = { $count } per oggi
practice-left = { $count ->
    [0] per oggi è fatta
    [1] una domanda oggi
   *[other] { $count } domande oggi
}
practice-about = Le tue mani con altri semi e altre facce, e situazioni nuove dello stesso tipo. Circa cinque minuti.
practice-about-new = Per ora situazioni nuove, e le tue mani quando avrai giocato. Circa cinque minuti.
practice-done = Domani ce ne sono altre. Scegli ancora per avere situazioni nuove.
practice-heading = Domanda { $number } di { $count }
practice-heading-new = Domanda { $number } di { $count }, situazione nuova
practice-dealing = Do le carte.
practice-no-going-back = Qui si va solo avanti.
practice-learnt = Tre volte di fila: questa l'hai imparata.
practice-score = Risposte giuste: { $count } su { $all }.
practice-weak-spot = Da migliorare: { $leak }.

## Progress

progress-title = Progressi
progress-by-week = Per settimana
progress-by-street = Per giro
progress-by-position = Per posizione
progress-by-kind = Su cosa lavorare
progress-keys = Pagina giù cambia scheda.
progress-next = Avanti
progress-export = Esporta in { "CSV" }
progress-exported = Salvato come { $file }.
progress-unit = Grandi bui regalati ogni 100 mani
progress-unit-total = Grandi bui regalati
progress-in-blinds = I costi si contano in grandi bui. Il grande buio è la maggiore delle puntate obbligate.
progress-total = costo di { $blinds }
progress-unit-won = Grandi bui vinti ogni 100 mani
progress-too-soon = { $count ->
    [0] Gioca { $more } mani, e qui troverai i tuoi progressi.
   *[other] Ancora troppo poche mani per dirlo. Da giocare: { $more }.
}
progress-too-few = Troppo poche per dirlo: ne servono { $count }.
progress-overall = Finora regali { $blinds } ogni 100 mani.
progress-latest = Nella settimana di lunedì { $day } hai regalato { $blinds } ogni 100 mani.
progress-change = { $way ->
    [down] In calo rispetto a { $amount }.
    [up] Prima erano { $amount }.
   *[level] Come prima.
}
progress-expert = L'esperto ne regala { $amount }.
progress-week = Settimana di lunedì { $day }
progress-rate = regali { $blinds } ogni 100 mani
progress-street = { $street ->
    [preflop] prima del flop
    [flop] flop
    [turn] turn
   *[river] river
}
progress-costliest-street = Su { $count } mani, puoi migliorare soprattutto { on-street }.
progress-position = { $position ->
    [early] Prime posizioni
    [late] Ultime posizioni
    [button] Bottone
    [small-blind] Piccolo buio
    [big-blind] Grande buio
   *[all] Tutte le posizioni
}
progress-win-rate = { $way ->
    [up] Vinci { $blinds } ogni 100 mani.
    [down] Perdi { $blinds } ogni 100 mani.
   *[level] Sei in pari.
}
progress-luck = Su così poche mani conta soprattutto la fortuna.
progress-habit-enter = Entrare nel piatto
progress-habit-reraise = Controrilanciare
progress-habit-fold = Foldare su una puntata
progress-share = { $habit }: { $share } per cento, l'esperto { $expert }.
progress-share-few = Pochi casi per dirlo: { $habits }.
progress-habit-few = { $habit }, l'esperto { $expert } per cento
progress-few = pochi casi
progress-times = { $count ->
    [1] Una volta.
   *[other] { $count } volte.
}
label-expert = Esperto
leak-loose = Mani iniziali deboli
leak-loose-tip = Folda più spesso prima del flop, soprattutto dalle prime posizioni e contro un rilancio.
leak-tight = Buone mani foldate
leak-tight-tip = Gioca più mani vicino al bottone, e difendi il grande buio.
leak-limping = Entrare solo chiamando
leak-limping-tip = Se una mano merita di aprire il gioco, di solito merita un rilancio.
leak-calling = Chiamate costose
leak-calling-tip = Prima di chiamare, chiediti se vinci abbastanza spesso per quel prezzo.
leak-folding = Arrendersi presto
leak-folding-tip = Una coppia o un buon progetto spesso valgono il prezzo.
leak-passive = Puntate mancate
leak-passive-tip = Punta quando le mani peggiori chiamano, o le migliori foldano.
leak-wild = Puntate azzardate
leak-wild-tip = Se chiamano solo le mani migliori, tieni il piatto piccolo.
leak-sizing = Misura delle puntate
leak-sizing-tip = Regola la puntata sul piatto, e sulle mani che possono chiamarla.
