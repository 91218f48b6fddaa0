## I traguardi

awards-title = Traguardi
award-won = Traguardo: { $award }! Hai sbloccato { $prize }.
    .brief = Traguardo: { $award }!
award-won-by = Traguardo per { $name }: { $award }! Sblocca { $prize }.
    .brief = Traguardo per { $name }: { $award }!
award-opens = Sblocca { $prize }.
prize-charm = un amuleto, { $name }
prize-kit = un kit di partenza, { $name }
prize-face = un volto, { $name }
prize-card-back = un nuovo disegno per le carte, { $name }
prize-felt = un nuovo colore del tavolo, { $name }
prize-chip-sound = un suono dei gettoni, { $name }
prize-tune = una musica, { $name }
award-first-table = Riscaldamento
award-first-table-for = Supera un tavolo nell'arcade.
award-climber = In quota
award-climber-for = Arriva al tavolo { $goal } nell'arcade.
award-giant-killer = Ammazzagiganti
award-giant-killer-for = Vinci una scalata nell'arcade.
award-graduate = Laurea
award-graduate-for = Vinci una scalata al grado { $goal }.
award-legend = Leggenda
award-legend-for = Vinci una scalata al grado { $goal }.
award-encore = Bis
award-encore-for = Continua dopo una vittoria, e supera un altro tavolo.
award-storyteller = Cantastorie
award-storyteller-for = Metti a segno { $goal } bluff nell'arcade.
award-escape-artist = Arte della fuga
award-escape-artist-for = Folda { $goal } mani perdenti nell'arcade.
award-detective = Caso risolto
award-detective-for = Fai punti { $goal } volte con Buon fiuto, nell'arcade.
award-merchant = Affari d'oro
award-merchant-for = Nell'arcade, vinci { $goal } piatti in cui qualcuno chiama la tua puntata.
award-sure-thing = A colpo sicuro
award-sure-thing-for = Vinci { $goal } all-in nell'arcade.
award-ablaze = In fiamme
award-ablaze-for = Arriva a calore { $goal } nell'arcade.
award-jackpot = Colpo grosso
award-jackpot-for = Fai { $goal } punti in una sola mano.
award-conjuror = Illusionista
award-conjuror-for = Usa un amuleto al tuo turno per { $goal } volte.
award-last-gasp = Sul filo di lana
award-last-gasp-for = Supera un tavolo dell'arcade all'ultima mano.
award-card-sharp = Asso nella manica
award-card-sharp-for = Fai { $goal } scambi con la manica.
award-pickpocket = Mano lesta
award-pickpocket-for = Vinci { $goal } piatti senza showdown nell'arcade.
award-nest-egg = Gruzzolo
award-nest-egg-for = Arriva ad avere { $goal } monete in tasca.
award-gatecrasher = Guastafeste
award-gatecrasher-for = Batti un boss nell'arcade.
award-contender = Sfidante
award-contender-for = Arriva al tavolo di Vera nell'arcade.
award-early-edition = Prima edizione
award-early-edition-for = Gioca una scalata del giorno nel giorno in cui esce.
award-creature-of-habit = Appuntamento fisso
award-creature-of-habit-for = Gioca la scalata del giorno per { $goal } giorni di fila.
award-full-week = Settimana piena
award-full-week-for = Gioca la scalata del giorno per { $goal } giorni di fila.
award-collector = Collezionista
award-collector-for = Vinci { $goal } piatti, in partite di ogni tipo.
award-regular = Di casa
award-regular-for = Gioca { $goal } mani, in partite di ogni tipo.
award-night-owl = Turno di notte
award-night-owl-for = Gioca { $goal } mani, in partite di ogni tipo.
award-straight-and-narrow = In fila indiana
award-straight-and-narrow-for = Vinci un piatto con una scala.
award-well-suited = Tinta unita
award-well-suited-for = Vinci un piatto con un colore.
award-housewarming = Tutto esaurito
award-housewarming-for = Vinci un piatto con un full.
award-four-corners = Quattro cantoni
award-four-corners-for = Vinci un piatto con un poker.
award-hammer = Il martello
award-hammer-for = Vinci un piatto con un sette e un due in mano.
award-windfall = Manna dal cielo
award-windfall-for = Vinci un piatto da { $goal } grandi bui.
award-headhunter = Piazza pulita
award-headhunter-for = Fai { $goal } eliminazioni, in partite di ogni tipo.
award-last-one-sitting = L'ultima sedia
award-last-one-sitting-for = Vinci un torneo.
award-serial-winner = Vittorie in serie
award-serial-winner-for = Vinci { $goal } tornei.
award-quit-while-ahead = Sul più bello
award-quit-while-ahead-for = Lascia un tavolo cash in attivo.
award-good-company = Bella compagnia
award-good-company-for = Finisci una partita in compagnia.
award-underground = Sottoterra
award-underground-for = Batti Rocco nella Cantina, nel Circuito.
award-full-steam = A tutto vapore
award-full-steam-for = Batti Ivo sul Treno di Notte, nel Circuito.
award-palace-coup = Congiura di palazzo
award-palace-coup-for = Batti Vera al Palazzo, nel Circuito.

## Aspetto e suoni di chi gioca

wardrobe-title = Il tuo stile
wardrobe-intro = I traguardi sbloccano altre scelte.
wardrobe-open = Ne hai { $count } su { $all }.
setting-face = Volto
setting-card-back = Dorso delle carte
setting-felt = Panno
setting-chip-sound = Suono dei gettoni
setting-tune = Musica
value-face = { $value ->
    [curls] riccioli
    [braids] trecce lunghe
    [beanie] barba e berretto
    [headscarf] velo
    [silver] capelli d'argento
    [quiff] ciuffo alto
    [turban] turbante
    [shades] occhiali scuri
    [fox] volpe
    [cat] gatto
    [robot] robot
    [pirate] pirata
    [astronaut] astronauta
    [wizard] cappello magico
    [shark] squalo
   *[plain] cuffie
}
value-card-back = { $value ->
    [waves] onde
    [sunburst] raggi di sole
    [circuit] circuito stampato
    [peacock] pavone
   *[house] quello della sala
}
value-felt = { $value ->
    [moss] verde muschio
    [ruby] rosso rubino
    [midnight] blu notte
    [plum] prugna
   *[house] quello della sala
}
value-chip-sound = { $value ->
    [wood] legno
    [glass] vetro
    [coins] monete
    [pebbles] sassolini
    [bells] campanelli
    [bubbles] bolle
    [pixels] pixel
   *[clay] argilla
}
value-tune = { $value ->
    [bossa] bossa nova
    [ragtime] ragtime
    [waltz] valzer
    [blues] blues
    [nocturne] notturno
   *[lounge] piano bar
}
