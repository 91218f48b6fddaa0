## Graphies pour un seul moteur vocal : écrit > prononcé

# Une carte se dit « sisse de pique », mais un nombre « si mains » : la graphie la plus longue l'emporte.
respell-espeak =
    Earshot Hold'em > Irchote Oldème
    Cleo > Cléo
    Dante > Danté
    Felix > Félix
    Greta > Gréta
    Teo > Téo
    Vera > Véra
    Zoe > Zoé
    six > sisse
    dix > disse
    dix-sept > disse et sept
    dix-huit > disse et huite
    dix-neuf > disse et neuf
    dix sept > disse et sept
    dix huit > disse et huite
    dix neuf > disse et neuf
    huit > huite
    six tables > six tables
    six mains > six mains
    six fois > six fois
    six sièges > six sièges
    21 mains > vingt et une mains
    31 mains > trente et une mains
    41 mains > quarante et une mains
    51 mains > cinquante et une mains
    61 mains > soixante et une mains
    à plus > à plusse
    ante > anté
    antes > antés
    bankroll > bankrôle
    bomb pot > bombe potte
    bomb pots > bombe potte
    bot > botte
    bots > bottes
    buy-in > baille ine
    cash game > cache guéïme
    checke > tchèque
    checké > tchèqué
    checkes > tchèques
    checkent > tchèque
    checker > tchèquer
    coach > côtche
    cutoff > keutoffe
    flush > fleuche
    full > foule
    kicker > kikeur
    kickers > kikeurs
    limper > lime-pé
    no-limit > no limite
    nuts > neutse
    poker > pokère
    pot-limit > potte limite
    river > riveur
    sa range > sa rènndje
    tchat > tchatte
    turn > teurne
