## L'arcade: una mano

arcade-title = Arcade
arcade-only = Questo tasto serve solo nell'arcade.
arcade-first-table = { $room }, primo di { $tables } tavoli, con { $names }.
arcade-table = { $room }, con { $names }.
arcade-how = Tutti mettono { $ante } gettoni, e ogni mano parte dal flop.
table-goal = Obiettivo: { $target } punti in { hands }.
mancano = { $needed ->
    [one] manca un punto
   *[other] mancano { $needed } punti
}
starting-charm = Il tuo amuleto: { $name }. { $does }
table-again = Si ricomincia.
arcade-played-on = La mano è continuata senza di te.
arcade-hand = { "" }
    .full = Mano { $number }. { answer-button }
arcade-hands-left = { $left ->
    [1] Ultima mano.
   *[other] Ancora { $left } mani.
}
had-hand = { $name } aveva { $hand }.
    .brief = { $name }: { $hand }.
    .full = { $name } aveva { $cards }: { $hand }.
folded-the-best = Eri in testa!
to-go = Ne mancano { $needed }.
roughly = circa { $number }
free-fold = Foldare quando si può fare check dimezza il calore, come uno showdown perso.
scored = { $points } punti.
scored-for = { $name }! { $points }.
heat-now = Calore { $heat }.
heat-fell = Il calore scende a { $heat }.
coin-count = { $coins ->
    [1] una moneta
   *[other] { $coins } monete
}
coins-gained = Incassi { coin-count }.
coins-held = { $coins ->
    [0] Non hai monete.
   *[other] Hai { coin-count }.
}
charm-falls-asleep = { $name }: a nanna.
charm-wakes = { $name }: di nuovo in gioco.
card-is-marked = { $rank } { di-segno }.
coach-last-hand = È l'ultima mano e { mancano }, quindi foldare ti costa una vita. Quel che segue conta solo i gettoni.
coach-without-swap = Scambi con { $key }. Senza quello scambio:
restacked = Piazza pulita! Gli avversari rientrano, e tutti ripartono con i gettoni iniziali.
score-now = Punteggio { $score }.
table-cleared = Tavolo superato!
boss-reels = { $name } vacilla! { boss-limit }
boss-counts = Per l'obiettivo ne valgono solo { $points }.
boss-beaten = Hai battuto { $name }!
lives-bonus = Le tue vite valgono { $bonus } punti.
table-short = Obiettivo mancato { $needed ->
    [one] per un punto
   *[other] di { $needed }
}.
table-broke = Gettoni finiti.
lives-left = { $lives ->
    [0] Vite finite.
    [1] Ultima vita.
   *[other] Hai { $lives } vite.
}
pay-table = Premio
pay-hands = Mani avanzate
pay-chips = Gettoni rimasti
pay-interest = Interessi
pay-consolation = Consolazione

## L'arcade: la manica e gli amuleti al tuo turno

swaps-left = { $swaps ->
    [0] scambi finiti
    [1] uno scambio
   *[other] { $swaps } scambi
}
sleeve-holds = Nella manica: { $card }, { swaps-left }.
sleeve-card = Nella manica: { $card }.
swap-hint = Con la manica fai { $hand }.
    .brief = Manica: { $hand }.
swap-makes = Se scambi { $card }, hai { $hand }.
swap-item = Scambia { $card }
swap-none-left = A questo tavolo hai finito gli scambi.
swap-on-your-turn = Puoi scambiare quando tocca a te.
charms-title = Amuleti
charms-menu-title = Manica e amuleti
charms-none = Non hai amuleti.
charms-ready = Premi { $key } per usare { $names }.
charms-click = Fai clic su { $names } per usare il suo potere.
charm-ready = da usare
charm-spent = in ricarica
charm-asleep = dorme
charm-not-found = non ancora trovato
charm-locked = da sbloccare
charm-opened-by = Si sblocca così: { $how }
charm-is-spent = Si ricarica al prossimo tavolo.
charm-is-asleep = Sta dormendo. Si sveglia se vinci un piatto.
charm-works-alone = Funziona da sé.
charm-pointless = Non cambierebbe nulla, quindi tieni l'amuleto.
charm-on-your-turn = Si usa quando tocca a te.
charm-when-always = Funziona solo dal flop in poi.
charm-when-flop-or-turn = Funziona solo al flop o al turn.
charm-when-turn-or-river = Funziona solo al turn o al river, se è scoperto.
use-cards = { $name } ha { $cards }.
use-ahead = { $who ->
    [you] Sei in testa.
    [many] In testa alla pari: { $name }.
   *[one] { $name } è in testa.
}
use-coming = { $at ->
    [3] { $count ->
        [1] Il turn sarà
       *[2] Turn e river saranno
    }
    [4] Il river sarà
   *[other] Le carte comuni saranno
} { $cards }.
use-board = { $at ->
    [3] Nuovo turn
   *[4] Nuovo river
}: { $cards }.
use-hole = { $cards }: { $hand }.
use-nothing = Nel mazzo non resta una carta così.

## L'arcade: risposte ed etichette

stake-sum = { $points } per { $heat }, { $total }
stake = Se vinci: { $sum }.
stake-both-ways = Se vinci allo showdown: { $shown }. Se foldano: { $stolen }.
stake-with-bet = Se uno chiama e vinci: { $shown }. Se foldano: { $stolen }.
answer-target = { $needed ->
    [0] Obiettivo raggiunto.
   *[other] { mancano }.
} Mano { $hand } di { $hands }.
answer-score = Tavolo { $table } di { $tables }, obiettivo { $target }. Punteggio complessivo { $score }.
effect-points = { $amount } punti
effect-heat = { $amount } di calore
effect-times = per { $amount }
effect-coins = { $amount ->
    [1] una moneta
   *[other] { $amount } monete
}
sum-step = { $name }, { $effect }.
sum-total = { $points } punti per calore { $heat } fa { $total }.
sum-nothing = Niente punti nella mano precedente.
sum-none-yet = Ancora nessuna mano da contare.
sum-five = La tua cinquina: { $cards }.
sum-cards = { $name } aveva { $cards }.
label-cabinet = Arcade   ·   gioca { $name }
label-table = Tavolo { $table } di { $tables }
label-score = Punteggio
label-charms = Amuleti
label-target = Obiettivo
label-heat = Calore
label-hand-of = Mano { $hand } di { $hands }
label-last-hand = Ultima mano
label-cleared = Tavolo superato!
label-short = Obiettivo mancato
label-broke = Gettoni finiti
label-run-over = Scalata finita
label-were-ahead = Eri in testa!
label-award = Traguardo
label-any-key = Premi un tasto

## L'arcade: i suggerimenti della prima scalata

tip-sleeve = Hai una carta nella manica: { $card }. Premi { $swap } per scambiarla, e fai { $hand }.
tip-sleeve-click = Fai clic su { $other }: prendi al suo posto la carta che hai nella manica, e fai { $hand }.
tip-sleeve-menu = Hai una carta nella manica: { $card }. Premi { $charms } e scambiala, per fare { $hand }.
tip-stake = Se vinci, i tuoi punti sono il piatto più la tua mano, per il calore. Quindi punta! { $raise } punta, { $call } fa check o chiama, { $fold } folda.
tip-stake-click = Se vinci, i tuoi punti sono il piatto più la tua mano, per il calore. Quindi punta!
tip-score-key = { $score } ti dice quanto vale vincere. { $my_cards } ti dice le tue carte e la manica.
tip-heat = Ogni vittoria alza il calore di uno. Uno showdown perso lo dimezza, e se foldi davanti a una puntata resta com'è.
tip-knock = Un colpo sul tavolo è un check.
tip-feat = { $name } è un bonus per tutti. { $how }
tip-order = Gli amuleti scattano da sinistra a destra: metti per ultimi quelli che moltiplicano.
tip-interest = Ogni { $coins } monete che tieni ne fruttano un'altra.
tip-arrows = Scegli con le frecce, compra con Invio, chiedi un consiglio con { $coach }. L'ultima voce fa proseguire.
tip-doors = Ogni porta cambia una regola, e dà il suo premio se superi il tavolo.

## L'arcade: la bottega e il percorso

shop-title = Bottega
shop-price = { $coins ->
    [1] 1 moneta
   *[other] { $coins } monete
}
shop-bought = Compri { $name }. { $coins ->
    [0] Monete finite.
    [1] Ti resta una moneta.
   *[other] Ti restano { $coins } monete.
}
shop-sold = Vendi { $name }. { coins-held }
shop-moved = Ordine: { $names }.
shop-too-dear = Costa { $price }, e hai { coin-count }.
shop-reroll = Altri amuleti
shop-leave = Prosegui
shop-sure = Hai ancora { coin-count }. Scegli di nuovo per proseguire.
shop-retry = Riprova il tavolo
shop-own = In tasca: { $name }
shop-sell = Vendi
shop-move-left = Sposta a sinistra
shop-move-right = Sposta a destra
shop-make-room = Cosa vendi, per far posto a { $name }?
shop-keep = Tengo quelli che ho
shop-advice-buy = L'acquisto migliore: { $name }.
shop-advice-swap = L'acquisto migliore: { $name }, al posto di { $sold }.
shop-advice-reroll = Qui niente aiuta abbastanza. Chiedi altri amuleti.
shop-advice-leave = Tieni le monete e prosegui.
charm-family = { $rarity }. Famiglia: { $family }.
choice-keys = Scegli con le frecce. Invio prende { $label }.
doors-title = Scegli una porta per il tavolo { $table }
boss-title = Tavolo { $table }
boss-ahead = { $name } ti aspetta al tavolo { $table }.
door-target = obiettivo { $target }
door-reward = Premio: { $reward }.
route-title = Il percorso
route-door = { $name }, obiettivo { $target }
route-stop = Tavolo { $table }: { $count ->
    [1] { $first }
   *[other] { $first }, oppure { $second }
}.
reward-given = Il tuo premio: { $reward }.
reward-coins = 5 monete
reward-heat = il tuo calore sale di 5
reward-swap = uno scambio in più a ogni tavolo
reward-life = una vita in più

## L'arcade: menu e risultati

run-start = Inizia una scalata
run-pitch = Sei tavoli, due boss e un asso nella manica.
run-best = Il tuo primato è { $score }.
run-name = { $grade ->
    [1] Scalata arcade
   *[other] Scalata arcade, grado { $grade }
}
save-run = { $name }, tavolo { $table }, punteggio { $score }
grade-title = Grado
grade-name = Grado { $grade }
grade-1-does = Il primo grado.
grade-2-does = Avversari più forti di un livello, e obiettivi più alti.
grade-3-does = Come il grado 2, e dopo ogni tavolo il calore si dimezza.
grade-4-does = Come il grado 3, e tutto costa una moneta in più.
grade-5-does = Come il grado 4, con uno scambio in meno.
grade-6-does = Come il grado 5, con una vita in meno.
kit-title = Kit
kits-title = Kit
build-of = I tuoi amuleti: { $names }.
build-of-family = Hai puntato su { $family }: { $names }.
run-with-kit = Prova il kit { $name }
daily-kit = Kit di oggi: { $name }.
scores-classic = Regole classiche
daily-title = Scalata del giorno
day = { $day ->
    [1] primo
   *[other] { $day }
} { month } { $year }
daily-name = Scalata del giorno, { $day }
daily-practice-name = Allenamento sulla scalata del giorno, { $day }
daily-new = Oggi stesse carte per tutti. Conta il primo tentativo.
daily-waiting = nuova oggi
daily-begun = Il tuo primo tentativo ti aspetta.
daily-done = Per oggi è fatta. Se riprovi, è solo allenamento.
daily-streak = { $streak ->
    [0] { "" }
    [1] Un giorno, per ora.
   *[other] { $streak } giorni di fila.
}
daily-best = La tua migliore scalata del giorno vale { $score }.
daily-tomorrow = Domani ci sono carte nuove.
daily-new-best = La tua migliore scalata del giorno finora!
daily-line = { game-name }, scalata del giorno { $date }: { $score ->
    [one] un punto
   *[other] { $score } punti
}, { $cleared ->
    [1] un tavolo
   *[other] { $cleared } tavoli
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } giorni di fila
}.
daily-copy = Copia il mio risultato
daily-not-copied = Qui gli appunti non ci sono, quindi copia questa riga.
scores-today = Scalata di oggi
scores-own-days = Le tue scalate del giorno
tables-cleared = { $cleared ->
    [0] Nessun tavolo superato.
    [1] Un tavolo superato.
   *[other] { $cleared } tavoli superati.
}
won-collect = Chiudi qui
won-play-on = Continua per i punti
won-play-on-means = Gli obiettivi salgono ancora. Vittoria e punti sono al sicuro.
run-won-title = Scalata vinta
run-give-up = Abbandona la scalata
run-give-up-no = No, continua
run-give-up-yes = Sì, abbandonala
run-give-up-means = La scalata finisce qui, e il punteggio resta valido.
run-over-title = Scalata finita
run-outcome = { tables-cleared }{ $best ->
    [0] { "" }
   *[other] {" "}Mano migliore: { $best }.
} Punteggio finale: { $score }.
run-place = { $first ->
    [1] Nuovo primato!
   *[other] Sei { al-posto } nell'albo d'oro.
}
run-again = Un'altra scalata
run-ordinary = Una scalata normale, con altre carte
run-harder = Prova il grado { $grade }
run-sign = Firma il risultato
run-next-award = Prossimo traguardo, { $name }
guide-title = Come funziona
guide-rules = Le regole della scalata
guide-heat = Il suono del calore
guide-heat-intro = Più la nota è alta e la musica è piena, più i tuoi punti si moltiplicano.
guide-twists = Varianti
guide-feats = Quanto vale una mano
guide-marks = Carte segnate
guide-bosses = Boss
arcade-rules =
    Le regole della scalata
    # La regola
    Tutti pagano l'ante e si parte dal flop. Se vinci, i tuoi punti sono i gettoni del piatto più la tua mano, per il calore. Un piatto diviso vale come vinto.
    Una vittoria alza il calore di uno. Uno showdown perso lo dimezza, e se foldi resta com'è. Foldare quando potresti fare check conta come uno showdown perso.
    La tua cinquina sono le cinque carte che fanno la tua mano, tue o comuni che siano.
    # La manica
    Hai una carta nella manica. Tre volte per tavolo, quando tocca a te, puoi scambiarla con una delle tue due. Nella manica ne arriva poi una nuova.
    Resta lì finché non la usi, quindi puoi tenere un asso da parte per un boss.
    # I tavoli
    Una scalata è fatta di sei tavoli. A ognuno hai gettoni nuovi e sette mani per raggiungere l'obiettivo.
    Se lo manchi, o finisci i gettoni, perdi una delle tre vite. Fai un salto in bottega, e il tavolo ricomincia.
    Al terzo tavolo ti aspetta un boss, e al sesto Vera. Ognuno ha la sua regola, che conosci fin dall'inizio. Una mano vale al massimo metà del loro obiettivo.
    Prima degli altri tavoli scegli tra due porte, ognuna con la sua variante e il suo premio.
    # La bottega
    Un tavolo superato rende monete: un premio, una per ogni mano avanzata, qualcuna per i gettoni, e gli interessi sui risparmi.
    Puoi tenere cinque amuleti. Scattano da sinistra a destra, quindi metti quelli che aggiungono calore prima di quelli che moltiplicano.
    Il calore aggiunto da un amuleto vale solo per quella mano. Un amuleto si rivende a metà prezzo.
    Un livello di mano fa rendere di più una combinazione. Un segno va su tutte e quattro le carte di un valore.
    # Tornare a giocare
    La vittoria dà punti per ogni vita rimasta, e apre il prossimo di cinque gradi più difficili. Se vuoi, continui per i punti.
    La scalata del giorno ha kit, carte, porte e offerte uguali per tutti. Conta il primo tentativo.
    I traguardi sbloccano altri kit e amuleti, e anche volti, dorsi delle carte, panni, suoni dei gettoni e musiche.
