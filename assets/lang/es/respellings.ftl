## Grafías para un solo motor de voz: escrito > pronunciado

# eSpeak lee los préstamos letra a letra, y todos los números en masculino.
respell-espeak =
    Earshot > Írshot
    Hold'em > Jóldem
    all-in > ol ín
    turn > tern
    top pair > top per
    river > ríver
    full > ful
    kicker > kíker
    kickers > kíkers
    nuts > nats
    showdown > shóudaun
    showdowns > shóudauns
    straddle > estrádel
    tell > tel
    tells > tels
    stack > estak
    bad beat > bad bit
    pot odds > pot ods
    heads-up > jeds ap
    bankroll > bánkrol
    cutoff > cátof
    rake > reik
    stud > estad
    pot-limit > pot límit
    Enter > Énter
    Felix > Félix
    Rocco > Roco
    ragtime > rágtaim
    blues > blus
    lounge > launch
    megabytes > megabaits
    braille > braile
    Texas > Tejas
    PokerStars > Póker Estars
    GGPoker > ge ge Póker
    Piper > Páiper
    Python > Páizon
    VoiceOver > Vois Óver
    21 manos > veintiuna manos
    200 fichas > doscientas fichas
    300 fichas > trescientas fichas
    400 fichas > cuatrocientas fichas
    500 fichas > quinientas fichas
    1500 fichas > mil quinientas fichas
