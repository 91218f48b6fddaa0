# Italiano. Le convenzioni sono spiegate in en/basics.ftl.
# Niente forme al maschile o al femminile per chi gioca, e mai "passa": vale sia check sia fold.
# Si usano le parole di chi gioca: check, foldare, showdown, kicker, out, top pair, donna, tavolo cash.
# "Posto" è la sedia o il piazzamento, "posizione" l'ordine di parola. Le parole inglesi vanno in respellings.ftl.

language-name = Italiano
game-name = Earshot Hold'em

## Parole brevi

number = { $value }
list = { $most } e { $last }
    .brief = { $most }, { $last }
labelled = { $label }: { $value }
either = {" o "}
semicolon = {"; "}
you = tu
somebody = qualcuno
on = sì
off = no
percent = { $value } per cento
chips = { $chips ->
    [one] un gettone
   *[other] { $chips } gettoni
}
hands = { $hands ->
    [one] una mano
   *[other] { $hands } mani
}
gain = { $way ->
    [up] sopra di { $amount }
    [down] sotto di { $amount }
   *[level] in pari
}
so-many-of = { $count } su { $all }
nameless = Posto { $number }
stack-unknown = ignoti
place = { $place ->
    [1] primo
    [2] secondo
    [3] terzo
    [4] quarto
    [5] quinto
    [6] sesto
    [7] settimo
    [8] ottavo
    [9] nono
   *[10] decimo
}
al-posto = { $place ->
    [ottavo] all'ottavo posto
   *[other] al { $place } posto
}
stakes = { $ante ->
    [0] { $small } e { $big }
   *[other] { $small } e { $big }, ante { $ante }
}
pot-name = { $index ->
    [0] piatto principale
   *[other] { $sides ->
        [1] piatto laterale
       *[other] piatto laterale { $index }
    }
}

## Carte e punti

rank = { $rank ->
    [2] due
    [3] tre
    [4] quattro
    [5] cinque
    [6] sei
    [7] sette
    [8] otto
    [9] nove
    [10] dieci
    [11] jack
    [12] donna
    [13] re
   *[14] asso
}
ranks = { $rank ->
    [12] donne
    [14] assi
   *[other] { rank }
}
al-valore = { $rank ->
    [8] all'otto
    [12] alla donna
    [14] all'asso
   *[other] al { $one }
}
di-valori = { $rank ->
    [14] d'assi
   *[other] di { $many }
}
card = { $rank } di { suit }
suit = { $suit ->
    [c] fiori
    [d] quadri
    [h] cuori
   *[s] picche
}
cards-of-suit = { $ranks } { suit }
ranks-running = { $first } { $rest }
hand-high-card = { $one } carta alta
hand-pair = coppia { di-valori }
hand-two-pair = doppia coppia, { $many } e { $others }
    .brief = doppia, { $many } e { $others }
hand-trips = tris { di-valori }
hand-straight = scala { al-valore }
hand-flush = colore { al-valore }
hand-full-house = full { di-valori } e { $others }
hand-quads = poker { di-valori }
hand-straight-flush = scala a colore { al-valore }
hand-royal = scala reale

copied = Copiato.
not-copied = Non è stato possibile copiarlo negli appunti.
