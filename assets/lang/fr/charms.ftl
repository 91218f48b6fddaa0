## L'arcade : les talismans
## $amount est le nombre du talisman. $value est ce que vaut à présent un talisman qui grandit.

family-steal = les vols
family-showdown = les abattages
family-sleeve = la manche
family-suits = les couleurs
family-ranks = les valeurs
family-heat = la chaleur
family-money = l'argent
family-magic = la magie
family-teamwork = l'entraide
rarity = { $rarity ->
    [rare] rare
    [uncommon] peu commun
   *[common] commun
}

charm-feather = Plume
charm-feather-does = Ajoute { $amount } points si tout le monde se couche.
charm-rooster = Coq
charm-rooster-does = Multiplie par { $amount } si tout le monde se couche avant la river.
charm-drum = Tambour
charm-drum-does = Ajoute { $amount } de chaleur pour chacune de tes mises d'au moins un demi-pot.
charm-mask = Masque
charm-mask-does = Multiplie par { $amount } si tu fais coucher une meilleure main.
charm-fox = Renard
charm-fox-does = Ajoute { $value } de chaleur, et grandit de { $amount } chaque fois que tout le monde se couche.
charm-ghost = Fantôme
charm-ghost-does = Multiplie par { $value }, et grandit de { $amount } chaque fois que tu gagnes sans faire de paire.
charm-lantern = Lanterne
charm-lantern-does = Ajoute { $amount } points à l'abattage.
charm-net = Filet
charm-net-does = Ajoute { $amount } de chaleur si tu as suivi une mise.
charm-turtle = Tortue
charm-turtle-does = Ajoute { $amount } de chaleur chaque fois que tu as checké dans la main.
charm-dice = Dés pipés
charm-dice-does = Le pot compte double.
charm-umbrella = Parapluie
charm-umbrella-does = Ajoute { $value } de chaleur, et grandit de { $amount } à chaque abattage perdu.
charm-honey = Pot de miel
charm-honey-does = Multiplie par { $amount } si quelqu'un a suivi ta mise.
charm-scales = Balance
charm-scales-does = Ajoute { $value } points, et grandit de { $amount } à chaque abattage gagné.
charm-glove = Gant de boxe
charm-glove-does = Multiplie par { $amount } dans un abattage à tapis.
charm-whale = Baleine
charm-whale-does = Multiplie par { $value }, et grandit de { $amount } chaque fois que le pot vaut plus que ta combinaison.
charm-rabbit = Lapin
charm-rabbit-does = Ajoute { $amount } de chaleur si tu as fait un échange dans cette main.
charm-thimble = Dé à coudre
charm-thimble-does = Ajoute { $amount } de chaleur par échange qu'il te reste.
charm-magpie = Pie
charm-magpie-does = Ajoute { $amount } fois la valeur de la carte dans ta manche, en points, et l'as vaut 14.
charm-cufflink = Bouton de manchette
charm-cufflink-does = Donne { $amount } échanges de plus à chaque table.
charm-dove = Colombe
charm-dove-does = Ajoute { $value } points, et grandit de { $amount } à chaque échange.
charm-handcuffs = Menottes
charm-handcuffs-does = Multiplie par { $amount }, mais tu as un échange de moins.
charm-wand = Baguette
charm-wand-does = Chaque échange dans cette main multiplie par { $amount }.
charm-locket = Médaillon
charm-locket-does = Ajoute { $amount } points par cœur dans tes cinq cartes.
charm-shovel = Pelle
charm-shovel-does = Ajoute { $amount } de chaleur par pique dans tes cinq cartes.
charm-ring = Bague
charm-ring-does = Donne une pièce par carreau dans tes cinq cartes.
charm-oak = Chêne
charm-oak-does = Ajoute { $value } points, et grandit de { $amount } par trèfle dans tes cinq cartes.
charm-stethoscope = Stéthoscope
charm-stethoscope-does = Ajoute { $value } de chaleur, et grandit de { $amount } quand tes cinq cartes ont au moins deux cœurs.
charm-socks = Chaussettes
charm-socks-does = Multiplie par { $amount } si tes deux cartes sont assorties.
charm-rainbow = Arc-en-ciel
charm-rainbow-does = Multiplie par { $amount } si tes cinq cartes réunissent pique, cœur, carreau et trèfle.
charm-rose = Rose
charm-rose-does = Chaque cœur dans tes cinq cartes multiplie par { $amount }.
charm-acorn = Noisette
charm-acorn-does = Ajoute { $amount } points si tu gagnes avec une simple paire.
charm-cherries = Cerises
charm-cherries-does = Ajoute { $amount } de chaleur avec deux paires ou mieux.
charm-crown = Couronne
charm-crown-does = Ajoute { $amount } points par roi, dame ou valet dans tes cinq cartes.
charm-mouse = Souris
charm-mouse-does = Ajoute { $amount } de chaleur pour chacune de tes deux cartes sous le dix.
charm-horseshoe = Fer à cheval
charm-horseshoe-does = Ajoute { $value } de chaleur, et grandit de { $amount } par sept dans tes cinq cartes.
charm-rocket = Fusée
charm-rocket-does = Chaque as dans tes cinq cartes multiplie par { $amount }.
charm-trident = Trident
charm-trident-does = Multiplie par { $amount } avec un brelan ou mieux.
charm-chameleon = Caméléon
charm-chameleon-does = Ajoute { $value } de chaleur, et grandit de { $amount } quand tu gagnes avec une combinaison nouvelle à cette table.
charm-abacus = Boulier
charm-abacus-does = Ajoute { $amount } de chaleur par niveau de main que tu possèdes.
charm-prism = Prisme
charm-prism-does = Les cartes marquées comptent deux fois.
charm-quill = Encrier
charm-quill-does = Ajoute { $value } de chaleur, et grandit de { $amount } par carte marquée dans tes cinq cartes.
charm-book = Livre
charm-book-does = Chaque combinaison monte d'un niveau quand tu gagnes avec.
charm-match = Allumette
charm-match-does = Chaque gain est compté avec { $amount } de chaleur en plus.
charm-ladder = Échelle
charm-ladder-does = Ajoute { $value } points, et grandit de { $amount } à chaque gain.
charm-kettle = Bouilloire
charm-kettle-does = Ajoute { $amount } points par degré de chaleur au début de la main.
charm-candle = Bougie
charm-candle-does = Ajoute { $value } de chaleur, et fond de { $amount } à chaque gain.
charm-anchor = Ancre
charm-anchor-does = Après chaque main, ta chaleur est d'au moins { $amount }.
charm-bellows = Soufflet
charm-bellows-does = Un gain fait monter ta chaleur de deux.
charm-ember = Braise
charm-ember-does = Un abattage perdu ne fait pas baisser ta chaleur.
charm-snowball = Boule de neige
charm-snowball-does = Ajoute { $value } points et grandit de { $amount } à chaque gain, mais un abattage perdu en fait fondre la moitié.
charm-bell = Cloche
charm-bell-does = Multiplie par { $amount } dans les quatre dernières mains d'une table.
charm-hourglass = Sablier
charm-hourglass-does = Chaque table te donne { $amount } mains de plus.
charm-cannon = Canon
charm-cannon-does = Multiplie par { $amount }, mais tu as trois mains de moins.
charm-dragon = Dragon
charm-dragon-does = Multiplie par { $amount }, mais un abattage perdu ramène ta chaleur à un.
charm-goose = Oie
charm-goose-does = Pond { $amount } pièces à chaque gain.
charm-piggy = Tirelire
charm-piggy-does = Ajoute { $amount } points par pièce que tu possèdes.
charm-receipt = Facture
charm-receipt-does = Ajoute { $amount } points par pièce dépensée dans ce parcours.
charm-vault = Coffre-fort
charm-vault-does = Ajoute { $amount } de chaleur par pièce que tu possèdes.
charm-bat = Vampire
charm-bat-does = Multiplie par { $amount } tant que tu as une pièce, et en boit une à chaque gain.
charm-mirror = Miroir
charm-mirror-does = Une fois par table, découvre les cartes d'un adversaire, et cette main compte { $amount } fois.
charm-compass = Boussole
charm-compass-does = Une fois par table, découvre qui est devant, et cette main compte { $amount } fois.
charm-telescope = Télescope
charm-telescope-does = Une fois par table, découvre les cartes à venir, et cette main compte { $amount } fois.
charm-top-hat = Chapeau
charm-top-hat-does = Une fois par table, change ta moins bonne carte en as, et cette main compte { $amount } fois.
charm-clover = Trèfle à 4 feuilles
charm-clover-does = Une fois par table, fais une paire avec ta meilleure carte, et cette main compte { $amount } fois.
charm-broom = Balai
charm-broom-does = Une fois par table, tu reçois la meilleure de trois nouvelles mains, qui compte { $amount } fois.
charm-boomerang = Boomerang
charm-boomerang-does = Une fois par table, tire une meilleure turn ou river, et cette main compte { $amount } fois.
charm-magnet = Aimant
charm-magnet-does = Une fois par table, la prochaine carte fait une paire avec ta meilleure, et cette main compte { $amount } fois.
charm-key = Remontoir
charm-key-does = Chaque gain recharge tes talismans épuisés.
charm-owl = Chouette
charm-owl-does = Ajoute { $amount } de chaleur par talisman à sa gauche qui a agi.
charm-nightcap = Bonnet de nuit
charm-nightcap-does = Ajoute { $amount } points par talisman à sa gauche qui n'a pas agi.
charm-flag = Drapeau
charm-flag-does = Chaque talisman de ta plus grande famille multiplie par { $amount }.
charm-magnifier = Loupe
charm-magnifier-does = Les points des talismans à sa gauche comptent triple.
charm-watering-can = Arrosoir
charm-watering-can-does = Tes talismans qui grandissent le font deux fois plus vite.
charm-parrot = Perroquet
charm-parrot-does = Répète le score du talisman à sa gauche.

## L'arcade : marques, niveaux et exploits

mark-ruby = Rubis
mark-ruby-does = Dans tes cinq cartes, chacune ajoute { $amount } points.
mark-gold = Or
mark-gold-does = Dans tes cinq cartes, chacune donne { $amount } pièces.
mark-fire = Feu
mark-fire-does = Dans tes cinq cartes, chacune multiplie par { $amount }.
marked-rank = { $ranks } { de-marque }
de-marque = { $mark ->
    [Or] d'Or
   *[other] de { $mark }
}
kind-of-hand = { $kind ->
    [0] carte haute
    [1] paire
    [2] deux paires
    [3] brelan
    [4] quinte
    [5] couleur
    [6] full
    [7] carré
   *[8] quinte flush
}
level-name = { kind-of-hand }, niveau { $level }
level-does = Rapporte { $points } points au lieu de { $before }.
feat-chips = Pot
feat-chips-does = Chaque jeton du pot vaut un point.
feat-hand = Main
feat-hand-does = Tes cinq meilleures cartes paient selon leur combinaison, de { $least } pour une carte haute à { $most } pour une quinte flush.
feat-bluff = Bluff
feat-bluff-does = Ajoute { $amount } points si tu fais coucher une meilleure main.
feat-caught-you = Bien vu
feat-caught-you-does = Ajoute { $amount } points si tu suis à la river avec une paire ou moins, et que tu gagnes.
feat-knockout = Élimination
feat-knockout-does = Donne { $amount } pièces si tu prends le dernier jeton d'un adversaire.

## L'arcade : les panoplies

kit-newcomer = Novice
kit-newcomer-does = Tu commences avec { $amount } pièces.
kit-conjuror = Illusionniste
kit-conjuror-does = À chaque table, tu as deux échanges de plus, mais une main de moins.
kit-bandit = Bandit
kit-bandit-does = Chaque bluff donne { $amount } pièces.
kit-banker = Banquier
kit-banker-does = Tu commences avec { $amount } pièces et touches plus d'intérêts, mais tu as une vie de moins.
kit-sweetheart = Joli cœur
kit-sweetheart-does = Les dames portent la marque du feu.
kit-daredevil = Casse-cou
kit-daredevil-does = Un abattage gagné fait monter ta chaleur de trois, mais tu as un échange de moins.

## L'arcade : les variantes

twist-bomb = Bomb pots
twist-bomb-does = L'ante est triplée, et tous les pots sont gros.
twist-open-card = Carte visible
twist-open-card-does = Une carte de chaque main est visible, chez toi aussi.
twist-dark-river = River cachée
twist-dark-river-does = La river reste cachée jusqu'à l'abattage.
twist-pot-limit = Pot-limit
twist-pot-limit-does = On ne peut pas miser ni relancer plus que le pot.
twist-seven-deuce = Sept-deux
twist-seven-deuce-does = Chaque sept ou deux que tu as en main multiplie par { $amount }.
twist-doubling = Avalanche
twist-doubling-does = L'ante monte à chaque main.
twist-wanted = Tête à prix
twist-wanted-does = Un adversaire est à court de jetons, et une élimination multiplie par { $amount }.
twist-deep = Grand bain
twist-deep-does = Tout le monde commence avec trois fois plus de jetons.
twist-duel = Duel
twist-duel-does = Toi contre un seul adversaire.
twist-sprint = Sprint
twist-sprint-does = Trois mains de moins, pour un objectif plus bas.
twist-throne = Trône
twist-throne-does = Tu gardes le bouton, et parles après les autres.
twist-masquerade = Bal masqué
twist-masquerade-does = Multiplie par { $amount } si tu fais coucher une meilleure main.
twist-happy-hour = Apéro
twist-happy-hour-does = En face, on suit avec presque tout.
