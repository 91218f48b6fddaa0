## Grafie per un solo motore vocale: scritto > pronunciato

respell-espeak =
    Earshot Hold'em > Ìar sciòt Òldem
    Hold'em > Òldem
    all-in > , òl ìn
    full > fùll,
    re e > re, e
    flop > flòp
    turn > tèrn
    river > rìver
    bluff > blèf
    file > fàil
    megabyte > megabàit
    arcade > arkèid
    pot-limit > pòt lìmit
    ragtime > règtaim
    folda > fòlda
    foldi > fòldi
    foldino > fòldino
    showdown > sciodàun
    kicker > kìker
    out > àut
    cash > chèsh
    top pair > tòp pèr
    overpair > òverpèr
    overcard > òvercàrd
    board > bòrd
    buy-in > bài ìn
    cutoff > catòf
    stack > stèk
    rake > rèik
    range > rèingi
    nuts > nàts
    bad beat > bèd bìt
    suited > sùted
    offsuit > òf sùt
    straddle > stràddol
    tight > tàit
    loose > lùs
    chip > cìp
    back > bèk
    backspace > bèk spèis
    playback > plèibèk
    bluffa > blèffa
    bluffi > blèffi
    bluffare > bleffàre
    bluffarlo > bleffàrlo
