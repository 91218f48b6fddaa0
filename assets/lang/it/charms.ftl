## L'arcade: gli amuleti
## $amount è il numero dell'amuleto. $value è quanto vale ora un amuleto che cresce.

family-steal = furti
family-showdown = showdown
family-sleeve = manica
family-suits = semi
family-ranks = valori
family-heat = calore
family-money = denaro
family-magic = magia
family-teamwork = gioco di squadra
rarity = { $rarity ->
    [rare] raro
    [uncommon] insolito
   *[common] comune
}

charm-feather = Piuma
charm-feather-does = { $amount } punti in più se tutti foldano.
charm-rooster = Gallo
charm-rooster-does = Moltiplica per { $amount } se tutti foldano prima del river.
charm-drum = Tamburo
charm-drum-does = { $amount } di calore in più per ogni tua puntata di almeno mezzo piatto.
charm-mask = Maschera
charm-mask-does = Moltiplica per { $amount } se fai foldare una mano migliore.
charm-fox = Volpe
charm-fox-does = Aggiunge { $value } di calore, e cresce di { $amount } ogni volta che tutti foldano.
charm-ghost = Fantasma
charm-ghost-does = Moltiplica per { $value }, e cresce di { $amount } ogni volta che vinci senza fare coppia.
charm-lantern = Lanterna
charm-lantern-does = { $amount } punti in più allo showdown.
charm-net = Rete
charm-net-does = { $amount } di calore in più se hai chiamato una puntata.
charm-turtle = Tartaruga
charm-turtle-does = { $amount } di calore in più per ogni volta che hai fatto check.
charm-dice = Dadi
charm-dice-does = Il piatto conta doppio.
charm-umbrella = Ombrello
charm-umbrella-does = Aggiunge { $value } di calore, e cresce di { $amount } a ogni showdown che perdi.
charm-honey = Miele
charm-honey-does = Moltiplica per { $amount } se qualcuno ha chiamato una tua puntata.
charm-scales = Bilancia
charm-scales-does = Aggiunge { $value } punti, e cresce di { $amount } a ogni showdown che vinci.
charm-glove = Guantone
charm-glove-does = Moltiplica per { $amount } in uno showdown all-in.
charm-whale = Balena
charm-whale-does = Moltiplica per { $value }, e cresce di { $amount } ogni volta che il piatto vale più della tua combinazione.
charm-rabbit = Coniglio
charm-rabbit-does = { $amount } di calore in più se in questa mano hai fatto uno scambio.
charm-thimble = Ditale
charm-thimble-does = { $amount } di calore in più per ogni scambio che ti resta.
charm-magpie = Gazza
charm-magpie-does = Aggiunge { $amount } punti moltiplicati per il valore della carta nella manica, e l'asso vale 14.
charm-cufflink = Gemelli
charm-cufflink-does = { $amount } scambi in più a ogni tavolo.
charm-dove = Colomba
charm-dove-does = Aggiunge { $value } punti, e cresce di { $amount } a ogni scambio.
charm-handcuffs = Manette
charm-handcuffs-does = Moltiplica per { $amount }, ma hai uno scambio in meno.
charm-wand = Bacchetta
charm-wand-does = Moltiplica per { $amount } per ogni scambio fatto in questa mano.
charm-locket = Ciondolo
charm-locket-does = { $amount } punti in più per ogni carta di cuori tra le tue cinque migliori.
charm-shovel = Vanga
charm-shovel-does = { $amount } di calore in più per ogni carta di picche tra le tue cinque migliori.
charm-ring = Anello
charm-ring-does = Una moneta per ogni carta di quadri tra le tue cinque migliori.
charm-oak = Quercia
charm-oak-does = Aggiunge { $value } punti, e cresce di { $amount } per ogni carta di fiori tra le tue cinque migliori.
charm-stethoscope = Stetoscopio
charm-stethoscope-does = Aggiunge { $value } di calore, e cresce di { $amount } con almeno due cuori tra le tue cinque migliori.
charm-socks = Calzini
charm-socks-does = Moltiplica per { $amount } se le tue due carte sono dello stesso seme.
charm-rainbow = Arcobaleno
charm-rainbow-does = Moltiplica per { $amount } se le tue cinque migliori hanno tutti i semi.
charm-rose = Rosa
charm-rose-does = Ogni carta di cuori tra le tue cinque migliori moltiplica per { $amount }.
charm-acorn = Ghianda
charm-acorn-does = { $amount } punti in più se hai solo una coppia.
charm-cherries = Ciliegie
charm-cherries-does = { $amount } di calore in più dalla doppia coppia in su.
charm-crown = Corona
charm-crown-does = { $amount } punti in più per ogni re, donna o jack tra le tue cinque migliori.
charm-mouse = Topolino
charm-mouse-does = { $amount } di calore in più per ognuna delle tue due carte sotto il dieci.
charm-horseshoe = Ferro di cavallo
charm-horseshoe-does = Aggiunge { $value } di calore, e cresce di { $amount } per ogni sette tra le tue cinque migliori.
charm-rocket = Razzo
charm-rocket-does = Ogni asso tra le tue cinque migliori moltiplica per { $amount }.
charm-trident = Tridente
charm-trident-does = Moltiplica per { $amount } dal tris in su.
charm-chameleon = Camaleonte
charm-chameleon-does = Aggiunge { $value } di calore, e cresce di { $amount } quando vinci con una combinazione nuova per quel tavolo.
charm-abacus = Abaco
charm-abacus-does = { $amount } di calore in più per ogni livello di mano che possiedi.
charm-prism = Prisma
charm-prism-does = Le carte segnate contano due volte.
charm-quill = Calamaio
charm-quill-does = Aggiunge { $value } di calore, e cresce di { $amount } per ogni carta segnata tra le tue cinque migliori.
charm-book = Libro
charm-book-does = La combinazione con cui vinci sale di livello.
charm-match = Fiammifero
charm-match-does = Ogni vittoria si conta con { $amount } di calore in più.
charm-ladder = Scaletta
charm-ladder-does = Aggiunge { $value } punti, e cresce di { $amount } a ogni vittoria.
charm-kettle = Bollitore
charm-kettle-does = Aggiunge { $amount } punti per ogni unità di calore che avevi a inizio mano.
charm-candle = Candela
charm-candle-does = Aggiunge { $value } di calore, e si consuma di { $amount } a ogni vittoria.
charm-anchor = Àncora
charm-anchor-does = Dopo ogni mano, il tuo calore è almeno { $amount }.
charm-bellows = Soffietto
charm-bellows-does = Una vittoria alza il calore di due.
charm-ember = Brace
charm-ember-does = Uno showdown perso non ti costa calore.
charm-snowball = Palla di neve
charm-snowball-does = Aggiunge { $value } punti e cresce di { $amount } a ogni vittoria, ma uno showdown perso ne scioglie metà.
charm-bell = Campana
charm-bell-does = Moltiplica per { $amount } nelle ultime quattro mani del tavolo.
charm-hourglass = Clessidra
charm-hourglass-does = A ogni tavolo hai { $amount } mani in più.
charm-cannon = Cannone
charm-cannon-does = Moltiplica per { $amount }, ma hai tre mani in meno.
charm-dragon = Drago
charm-dragon-does = Moltiplica per { $amount }, ma uno showdown perso riporta il calore a uno.
charm-goose = Oca
charm-goose-does = Depone { $amount } monete a ogni vittoria.
charm-piggy = Salvadanaio
charm-piggy-does = { $amount } punti in più per ogni moneta che hai.
charm-receipt = Scontrino
charm-receipt-does = { $amount } punti in più per ogni moneta spesa in questa scalata.
charm-vault = Cassaforte
charm-vault-does = Aggiunge { $amount } di calore per ogni moneta che possiedi.
charm-bat = Pipistrello
charm-bat-does = Moltiplica per { $amount } finché hai monete, e te ne succhia una a ogni vittoria.
charm-mirror = Specchio
charm-mirror-does = Una volta per tavolo, sbirci le carte di un avversario, e la mano si moltiplica per { $amount }.
charm-compass = Bussola
charm-compass-does = Una volta per tavolo, scopri chi è in testa, e la mano si moltiplica per { $amount }.
charm-telescope = Cannocchiale
charm-telescope-does = Una volta per tavolo, scopri le carte in arrivo, e la mano si moltiplica per { $amount }.
charm-top-hat = Cilindro
charm-top-hat-does = Una volta per tavolo, la tua carta peggiore diventa un asso, e la mano si moltiplica per { $amount }.
charm-clover = Quadrifoglio
charm-clover-does = Una volta per tavolo, fai coppia con la tua carta migliore, e la mano si moltiplica per { $amount }.
charm-broom = Scopa
charm-broom-does = Una volta per tavolo, ricevi la migliore di tre mani nuove, che si moltiplica per { $amount }.
charm-boomerang = Boomerang
charm-boomerang-does = Una volta per tavolo, fai uscire un turn o un river migliore, e la mano si moltiplica per { $amount }.
charm-magnet = Calamita
charm-magnet-does = Una volta per tavolo, la prossima carta fa coppia con la tua migliore, e la mano si moltiplica per { $amount }.
charm-key = Chiavetta
charm-key-does = Ogni vittoria ricarica gli amuleti che hai usato.
charm-owl = Civetta
charm-owl-does = { $amount } di calore in più per ogni amuleto scattato alla sua sinistra.
charm-nightcap = Berretto da notte
charm-nightcap-does = { $amount } punti in più per ogni amuleto alla sua sinistra che non è scattato.
charm-flag = Bandiera
charm-flag-does = Ogni amuleto della tua famiglia più numerosa moltiplica per { $amount }.
charm-magnifier = Lente
charm-magnifier-does = I punti degli amuleti alla sua sinistra valgono il triplo.
charm-watering-can = Annaffiatoio
charm-watering-can-does = Gli amuleti che crescono, crescono il doppio.
charm-parrot = Pappagallo
charm-parrot-does = Ripete il punteggio dell'amuleto alla sua sinistra.

## L'arcade: segni, livelli e prodezze

mark-ruby = Rubino
mark-ruby-does = Ognuna di queste carte tra le tue cinque migliori aggiunge { $amount } punti.
mark-gold = Oro
mark-gold-does = Ognuna di queste carte tra le tue cinque migliori rende { $amount } monete.
mark-fire = Fuoco
mark-fire-does = Ognuna di queste carte tra le tue cinque migliori moltiplica per { $amount }.
marked-rank = { $ranks } { di-segno }
di-segno = { $mark ->
    [Oro] d'Oro
   *[other] di { $mark }
}
kind-of-hand = { $kind ->
    [0] carta alta
    [1] coppia
    [2] doppia coppia
    [3] tris
    [4] scala
    [5] colore
    [6] full
    [7] poker
   *[8] scala a colore
}
level-name = { kind-of-hand }, livello { $level }
level-does = Vale { $points } punti invece di { $before }.
feat-chips = Piatto
feat-chips-does = Ogni gettone nel piatto vale un punto.
feat-hand = Mano
feat-hand-does = Le tue cinque carte migliori valgono secondo la combinazione, da { $least } per la carta alta a { $most } per la scala a colore.
feat-bluff = Bluff
feat-bluff-does = { $amount } punti in più se fai foldare una mano migliore.
feat-caught-you = Buon fiuto
feat-caught-you-does = { $amount } punti in più se chiami al river con al massimo una coppia, e vinci.
feat-knockout = Eliminazione
feat-knockout-does = { $amount } monete se porti via a qualcuno l'ultimo gettone.

## L'arcade: i kit

kit-newcomer = Matricola
kit-newcomer-does = Parti con { $amount } monete.
kit-conjuror = Prestigiatore
kit-conjuror-does = A ogni tavolo hai due scambi in più, ma una mano in meno.
kit-bandit = Bandito
kit-bandit-does = Ogni bluff rende { $amount } monete.
kit-banker = Banchiere
kit-banker-does = Parti con { $amount } monete e prendi più interessi, ma hai una vita in meno.
kit-sweetheart = Rubacuori
kit-sweetheart-does = Le donne hanno il segno del fuoco.
kit-daredevil = Scavezzacollo
kit-daredevil-does = Uno showdown vinto alza il calore di tre, ma hai uno scambio in meno.

## L'arcade: le varianti

twist-bomb = Piatti bomba
twist-bomb-does = L'ante è triplo, e ogni piatto è ricco.
twist-open-card = Carta scoperta
twist-open-card-does = Ognuno ha una carta scoperta, anche tu.
twist-dark-river = Finale a sorpresa
twist-dark-river-does = Il river resta coperto fino allo showdown.
twist-pot-limit = Pot-limit
twist-pot-limit-does = Puntate e rilanci non possono superare il piatto.
twist-seven-deuce = Sette e due
twist-seven-deuce-does = Ogni sette o due che hai in mano moltiplica per { $amount }.
twist-doubling = Valanga
twist-doubling-does = L'ante sale a ogni mano.
twist-wanted = Taglia
twist-wanted-does = Un avversario ha pochi gettoni, e un'eliminazione moltiplica per { $amount }.
twist-deep = Acque profonde
twist-deep-does = Tutti partono con il triplo dei gettoni.
twist-duel = Duello
twist-duel-does = Si gioca testa a testa.
twist-sprint = Volata
twist-sprint-does = Tre mani in meno, e un obiettivo più basso.
twist-throne = Trono
twist-throne-does = Il bottone resta a te, e parli dopo tutti.
twist-masquerade = Carnevale
twist-masquerade-does = Moltiplica per { $amount } se fai foldare una mano migliore.
twist-happy-hour = Aperitivo
twist-happy-hour-does = Hanno alzato il gomito, e chiamano quasi con tutto.
