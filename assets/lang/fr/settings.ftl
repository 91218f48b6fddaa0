## Les réglages

settings-title = Réglages
settings-speech = Voix
settings-voice = Lecture à voix haute
settings-sound = Sons et musique
settings-picture = Image
settings-keys = Touches
setting-language = Langue
language-auto = celle du système, { $name }
setting-name = Ton nom
name-none = aucun
name-instructions = Tape jusqu'à { $most } caractères, puis Entrée.
setting-verbosity = Niveau de détail
setting-after-fold = Si je me couche, dire
value-after-fold = { $value ->
    [result] le résultat
    [everything] tout
   *[showdown] l'abattage
}
settings-lines = Types de phrases
settings-lines-intro = Chacun peut être coupé. Les tapis, le prix pour suivre et les résultats sont toujours annoncés.
setting-say-blinds = Qui pose les blindes
setting-say-folds = Qui se couche
setting-say-checks = Qui checke
setting-say-calls = Qui suit
setting-say-bets = Mises et relances
setting-say-own-actions = Mes actions
setting-say-board = Cartes du tableau
setting-say-shown = Mains montrées
setting-say-chances = Qui est devant, à tapis
setting-say-panels = Chances et conseils affichés
value-verbosity = { $value ->
    [terse] minimal
    [brief] bref
    [full] complet
   *[normal] normal
}
setting-speech = Sortie vocale
value-speech = { $value ->
    [voice] la voix du jeu
    [reader] le lecteur d'écran
    [off] rien, sous-titres seuls
   *[auto] le lecteur d'écran, s'il y en a un
}
setting-voice = Voix
voice-default = par défaut
setting-speech-rate = Débit
words-a-minute = { $rate } mots par minute
setting-voice-volume = Volume de la voix
setting-cue-volume = Volume des sons
setting-music-volume = Volume de la musique
setting-mono = Mono
setting-raise-entry = Pour relancer, je tape
value-raise-entry = { $value ->
    [by] ce que j'ajoute
   *[to] le total
}
setting-game-speed = Vitesse du jeu
setting-fullscreen = Plein écran
setting-theme = Couleurs
value-theme = { $value ->
    [contrast] contraste élevé
   *[night] salle de jeu
}
setting-text-size = Taille du texte
setting-four-colours = Jeu à quatre couleurs
setting-reduced-motion = Animations réduites
setting-odds-panel = Chances à chaque tour
setting-coach-panel = Conseil à chaque tour
setting-seats = Sièges
setting-stack = Jetons de départ
setting-hands-per-level = Hausse des blindes
setting-antes = Antes
setting-game = Partie
value-game = { $value ->
    [cash] cash game
   *[tournament] tournoi
}
setting-rebuys = Recaves
value-rebuys = { $count ->
    [0] aucune
    [1] une par personne
   *[other] { $count } par personne
}
setting-rebuy-levels = Durée des recaves
value-rebuy-levels = { $levels ->
    [1] 1 niveau
   *[other] { $levels } niveaux
}, { hands }
setting-small-blind = Blindes
setting-least-buy-in = Cave minimale
setting-buy-in = Cave de départ
setting-most-buy-in = Cave maximale
setting-double = Relance au double
setting-hole-kicker = Kicker en main
setting-pot-limit = Pot-limit
setting-bots = Bots
remap-intro = Choisis une ligne, puis appuie sur sa nouvelle touche.
remap-instructions = Appuie sur la nouvelle touche, ou sur Échap pour ne rien changer.
remap-reserved = La touche { $key } sert aux menus. Appuie sur une autre.
remap-clash = { $key } sert déjà à : { $other }. Appuie encore pour la prendre, ou choisis une autre touche.
remap-moved = { $other } passe sur { $key }.
remap-restore = Rétablir les touches
remap-restored = Toutes les touches sont comme à l'origine.
rate-of-reader = celui du lecteur d'écran
