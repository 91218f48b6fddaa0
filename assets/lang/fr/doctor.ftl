## Le diagnostic

cli-doctor = essayer voix, lecteur d'écran, son, affichage et dossier, et dire quoi faire
cli-window = montrer le diagnostic dans la fenêtre du jeu
doctor-title = Diagnostic
doctor-begun = Vérification de cet ordinateur.
doctor-trial = L'as de pique et le roi de cœur.
doctor-summary = { $count ->
    [0] Tout va bien.
    [one] Il y a un problème.
   *[other] Il y a { $count } problèmes.
}
doctor-well = Ce qui marche
doctor-wrong = Ce qui ne va pas
doctor-more = Essaie toi-même
doctor-left = Toquer dans l'oreille gauche
doctor-right = Toquer dans l'oreille droite
doctor-copy = Copier ce rapport

doctor-voice = Voix
doctor-add-a-voice = { $system ->
    [win32] ajoutes-en une dans les Paramètres de Windows, sous Heure et langue, Voix
    [darwin] ajoutes-en une dans Réglages Système, sous Accessibilité, Contenu énoncé
   *[other] installe le paquet espeak-ng
}
doctor-voice-works = Le jeu parle avec la voix du système { $name }.
doctor-voice-bundled = Le jeu parle avec sa voix intégrée, eSpeak NG. { $system ->
    [linux] { "" }
   *[other] Pour une voix française plus naturelle, { doctor-add-a-voice }.
}
doctor-voice-none = Aucune voix ne marche, pas même la voix intégrée. Réinstalle le jeu. Pour une voix du système, { doctor-add-a-voice }.
doctor-voice-replaced = La voix du système ne marche pas, donc la voix intégrée parle. Choisis une autre voix dans le système, ou { doctor-add-a-voice }.
doctor-voice-off = La voix marche, mais elle est coupée. Pour l'activer, au menu principal appuie sur R, Entrée, L, Entrée.
doctor-speech-on = Activer la voix maintenant
doctor-speech-is-on = La voix est activée, et le restera.
doctor-voice-other-language = Aucune voix française n'est installée, donc une voix étrangère lit le jeu. Pour une voix française, { doctor-add-a-voice }.
doctor-voice-gone = La voix que tu as choisie a disparu, donc { $name } parle. Choisis-en une autre dans Réglages, Voix.

doctor-reader = Lecteur d'écran
doctor-reader-none = Le jeu n'en trouve aucun à qui parler, et n'en a pas besoin : il a sa propre voix. { $system ->
    [win32] Il peut parler par NVDA, JAWS ou le Narrateur.
   *[other] { "" }
}
doctor-reader-missing = Le jeu est réglé pour parler par un lecteur d'écran, et aucun ne répond. Lance le tien, ou change Sortie vocale, dans Réglages, Voix.
doctor-reader-hung = Le lecteur d'écran ne répond pas, donc la voix du jeu parle. Relance le lecteur.
doctor-reader-no-library = Le module qui parle aux lecteurs d'écran n'est pas installé, car il n'existe pas pour tous les systèmes. La voix du jeu parle, et le mode texte marche avec tout lecteur.
doctor-reader-broken = Le module qui parle aux lecteurs d'écran ne se charge pas, donc la voix du jeu parle. Réinstalle le jeu, et vérifie qu'un antivirus n'a pas supprimé un de ses fichiers.
doctor-reader-old-orca = Cet Orca est trop ancien pour recevoir les phrases du jeu, donc la voix du jeu parle. Pour la voix d'Orca, règle Sortie vocale sur le lecteur d'écran, dans Réglages, Voix. Pour le braille, joue en mode texte.
doctor-reader-narrator = Le Narrateur est lancé, mais c'est la voix du jeu qui parle. Pour la voix du Narrateur, règle Sortie vocale sur le lecteur d'écran, dans Réglages, Voix.
doctor-reader-unused = { $name } est lancé, mais le jeu est réglé pour ne pas s'en servir. Change Sortie vocale, dans Réglages, Voix.
doctor-reader-works = Le jeu parle par { $name }{ $braille ->
    [yes] , et lui envoie du braille.
   *[no] . Pour le braille, joue en mode texte.
} { $pace }
doctor-pace-followed = Le jeu suit son rythme.
doctor-pace-guessed = Il ne signale pas quand il a fini, donc le jeu compte { $rate } mots par minute. Règle le débit du jeu près de celui du lecteur.
doctor-pace-voiceover = Le jeu compte { $rate } mots par minute : baisse le débit du jeu si des phrases sont coupées. Si macOS demande si le jeu peut contrôler VoiceOver, accepte.

doctor-sound = Son
doctor-sound-works = { $count ->
    [1] Le son du jeu passe par { $name }.
   *[other] Le son du jeu passe par la sortie choisie dans le système.
} Si tu n'entends rien, monte le volume du système.
doctor-sound-muted = La sortie audio marche, mais les sons du jeu sont à zéro, dans Réglages, Sons et musique.
doctor-sound-none = Il n'y a aucune sortie audio. Branche un casque ou des enceintes, ou active une sortie dans les réglages de son du système. Le jeu la trouvera seul.
doctor-sound-forced = On n'entend rien, car la variable d'environnement SDL_AUDIODRIVER vaut { $driver }. Supprime-la.

doctor-display = Affichage
doctor-display-works = Une fenêtre s'ouvre, sur un écran de { $width } sur { $height }.
doctor-display-none = Il n'y a pas d'affichage, donc seul le mode texte marche. { $system ->
    [linux] Pour la fenêtre, lance le jeu depuis un bureau graphique.
   *[other] Pour la fenêtre, lance le jeu sur l'ordinateur lui-même.
}
doctor-display-no-window = La fenêtre ne s'ouvre pas : { $cause }. Mets à jour le pilote graphique. Le mode texte marche toujours.
doctor-display-small = L'écran fait { $width } sur { $height }, et la table demande { $least_width } sur { $least_height }. Augmente la résolution, ou joue à l'oreille.

doctor-folder = Dossier
doctor-folder-works = Tes parties sont enregistrées dans { $folder }. { $damaged ->
    [0] { "" }
    [one] Un fichier abîmé y est mis de côté.
   *[other] { $damaged } fichiers abîmés y sont mis de côté.
} { $logs ->
    [0] { "" }
   *[other] Son dossier logs contient le détail d'une erreur passée, pour la signaler.
}
doctor-folder-in-use = Un autre exemplaire du jeu est lancé, et lui seul peut enregistrer. Si c'est celui où tu joues, tout va bien.
doctor-folder-unwritable = Rien ne peut être enregistré dans { $folder } : { $cause }. Tu peux quand même jouer. Pour enregistrer, fais de la place sur ce disque, ou demande le droit d'y écrire à qui gère cet ordinateur. La variable d'environnement EARSHOT_HOME peut désigner un autre dossier.
doctor-folder-nearly-full = Le disque qui contient { $folder } n'a que { $megabytes } mégaoctets libres. Fais de la place, ou l'enregistrement s'arrêtera.
doctor-folder-settings = { $cause } Le jeu démarre quand même, avec les réglages encore utilisables. Le fichier est settings.toml, dans { $folder }.

doctor-firewall = Soirée poker
doctor-firewall-open = Sur ce réseau, le pare-feu de Windows laisse entrer les invités.
doctor-firewall-blocked = Sur ce réseau, le pare-feu de Windows bloque les invités, et ne te posera plus la question. { $remedy }
doctor-firewall-unsure = Si Windows te le demande quand tu reçois, autorise aussi les réseaux publics, car il classe tout nouveau Wi-Fi comme public. Si personne n'entre malgré tout, le pare-feu les bloque peut-être. { $remedy }
doctor-firewall-remedy = Dans le menu Démarrer, cherche Autoriser une application via le Pare-feu Windows. Choisis Modifier les paramètres, et coche le nom, Privé et Public pour { $program }. Il peut figurer sous le nom du jeu, ou celui de Python.
