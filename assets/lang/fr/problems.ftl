## Les problèmes

file-cause = { $code ->
    [ENOENT] ce fichier ou dossier n'existe pas
    [ENOTDIR] une partie de son chemin n'est pas un dossier
    [EEXIST] une partie de son chemin n'est pas un dossier
    [EISDIR] c'est un dossier
    [EACCES] l'accès est refusé
    [EPERM] l'accès est refusé
    [EROFS] le disque est en lecture seule
    [ENOSPC] le disque est plein
   *[other] { $detail }
}
file-unreadable = Impossible de lire { $file } : { file-cause }.
file-unwritable = Impossible d'écrire { $file } : { file-cause }.
file-too-large = { $file } dépasse la limite de { $megabytes } mégaoctets.
file-changed = { $file } a changé depuis son ouverture. Rouvre-le.
file-not-toml = { $file } n'est pas du TOML valide, à la ligne { $line }.
file-too-new = { $file } vient d'une version plus récente du jeu, et n'a pas été modifié.
settings-kept-aside = Il est gardé sous le nom { $file }, et le jeu utilise { $good ->
    [0] les réglages par défaut
   *[other] les derniers bons réglages
}.
settings-not-kept = Le jeu utilise les réglages par défaut, et les changements ne seront pas enregistrés.
setting-unknown = Réglages : aucun réglage ne s'appelle { $key }.
setting-line = Réglages : la ligne { $line } est incompréhensible, et a été ignorée.
setting-person-twice = Réglages : { $name } figure deux fois sous { "people" }, et n'a qu'un siège.
setting-range = Réglages : { $key } doit être un nombre entier de { $least } à { $most }.
setting-choice = Réglages : { $key } doit être parmi : { $allowed }.
setting-text = Réglages : { $key } doit être un texte de { $most } caractères au maximum.
setting-keys = Réglages : chaque entrée sous { "keys" } doit être une liste de noms de touches.
setting-bad-key = Réglages : la touche pour { $name } ne peut pas être définie ainsi.
setting-no-key = Une commande n'a pas de touche, car tu utilises la sienne pour autre chose : { $name }. Donne-lui-en une dans Réglages, Touches.
setting-key-clash = Réglages : la touche { $key } fait maintenant { $name }, et non { $other }.
setting-people = Réglages : { "people" } doit lister jusqu'à { $most } noms différents de { $length } caractères au maximum, et { "cards" } doit être parmi : { $allowed }.
file-damaged = Un fichier abîmé a été mis de côté sous le nom { $file }. La dernière bonne copie est utilisée.
file-lost = Un fichier abîmé a été mis de côté sous le nom { $file }. Il n'en existe aucune bonne copie.
file-too-deep = { $file } dépasse la limite de { $most } niveaux d'imbrication.
second-copy = Le jeu est déjà ouvert ailleurs, donc celui-ci ne peut pas encore enregistrer. Retourne à l'autre, ou ferme-le, et celui-ci enregistrera ce que tu as joué.
disk-full = Impossible d'enregistrer : le disque est plein.
saving-stopped = { $cause } Tu peux continuer à jouer. Tout sera enregistré dès que ce sera réglé.
saving-works-again = Tout est maintenant enregistré.
settings-cut-off = Réglages : le fichier était vide ou tronqué.
history-cut-off = La dernière main d'un historique était tronquée. Les mains entières restent, et l'ancien fichier est gardé sous le nom { $file }.
home-vanished = Le dossier { $folder } a été supprimé pendant le jeu. Les réglages, les profils et la partie ouverte y ont été réécrits. Les autres sauvegardes et les mains passées sont perdues.
transcript-not-ours = { $file } existe et n'est pas une transcription, donc il n'a pas été modifié. Choisis un autre nom.
save-none-yours = Tu n'as aucune partie à continuer. Celles des autres profils sont dans Sauvegardes.
save-none = Il n'y a aucune partie à continuer.
error-unexpected = Pardon, une erreur s'est produite. { $log }
error-saved = Pardon, une erreur s'est produite. Ta partie est enregistrée. { $log }
error-log = Un journal pour la signaler se trouve dans { $folder }.
no-audio = Aucune sortie audio n'a été trouvée : le jeu reste muet jusqu'à ce qu'on en branche une. Tout est sous-titré.
no-voice = Aucune voix de synthèse ne marche sur cet ordinateur. Tout est sous-titré.
no-voice-for-language = Aucune voix française n'est installée, donc une autre voix lit le jeu.
no-display = Aucun affichage n'a été trouvé, donc le jeu passe en mode texte. Tape le nom d'une touche, puis Entrée.
no-reader = Aucun lecteur d'écran ne répond, donc la voix du jeu parle.
