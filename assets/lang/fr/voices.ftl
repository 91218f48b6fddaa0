# Les voix naturelles, et le son des salles.

setting-ambience-volume = Volume de l'ambiance
setting-natural-voice = Voix naturelle

natural-title = Voix naturelles
natural-intro = Elles semblent humaines, et marchent hors ligne. Ce qu'elles ont dit est gardé pour la suite, dans { $cache } mégaoctets au maximum.
natural-size = { $size } Mo
natural-download = Télécharger
natural-question = Télécharger { $size } mégaoctets ? Les voix viennent de huggingface.co. Tu peux arrêter, et reprendre plus tard.
natural-offer = Le jeu peut parler d'une voix plus claire et plus humaine. Télécharger { $size } mégaoctets depuis huggingface.co ? C'est aussi dans Réglages, Voix. Bas change de ligne, Entrée choisit.
natural-no = Pas maintenant
natural-yes = Oui, télécharger
natural-downloading = Téléchargement des voix.
natural-stopped = Arrêté. Pour reprendre : Réglages, Voix, Voix naturelles.
natural-none-offered = Il n'y a pas de voix à télécharger dans cette langue. Tu peux prendre une voix Piper dans un dossier.
natural-from-folder = Prendre une voix dans un dossier
natural-folder-how = Tape le chemin d'un dossier qui contient une voix Piper, ou dépose-le sur cette fenêtre. Puis appuie sur Entrée.
natural-copying = Copie de la voix.
natural-ready = La voix naturelle est prête : { $name }.
natural-other-language = Cette voix parle une autre langue. Elle servira quand le jeu sera dans cette langue.
natural-remove = Supprimer les voix naturelles
natural-remove-question = Cela efface les voix que le jeu a téléchargées ou copiées. Les fichiers que tu y as mis toi-même restent.
natural-keep = Les garder
natural-remove-yes = Oui, les supprimer
natural-removing = Suppression des voix.
natural-others-stay = D'autres fichiers restent dans { $folder }.

natural-no-network = Les voix sont inaccessibles. Vérifie ta connexion internet. Le jeu continue avec sa voix actuelle.
natural-cut-off = Le téléchargement a été coupé. Relance-le, et il reprendra où il en était.
natural-refused = Le serveur a refusé de donner les voix : erreur { $code }. Réessaie plus tard.
natural-checksum = Le fichier reçu n'était pas le bon, et a été supprimé. Réessaie.
natural-none-there = Il n'y a pas de voix Piper dans { $folder }. Une voix, c'est deux fichiers, en .onnx et .onnx.json.
natural-not-a-model = { $file } n'est pas une voix Piper, ou son fichier .onnx.json est absent ou abîmé.
natural-too-many = Ce dossier contient plus de { $most } voix. Donne le chemin d'un seul fichier .onnx.
natural-name-taken = Un autre fichier nommé { $file } est déjà dans { $folder }, et le jeu n'y a pas touché. Déplace-le ou renomme-le, puis réessaie.
natural-needs-engine = Les voix naturelles ont besoin de leur moteur. Lance le jeu avec { $python } run.py, qui l'ajoute sur demande, ou installe onnxruntime avec pip.
needs-cpp-runtime = La voix intégrée et les voix naturelles ont besoin de Visual C++ Redistributable de Microsoft, qui est absent ou trop ancien. Installe la dernière version depuis le site de Microsoft, puis relance le jeu.
natural-engine-not-added = Le moteur des voix naturelles n'a pas pu être ajouté, donc aucune voix n'a été récupérée. Lance run.py voices dans un terminal pour savoir pourquoi.
natural-missing = Ta voix naturelle a disparu du dossier du jeu, donc la voix du système parle.
natural-failed = La voix naturelle est en panne, donc celle du système prend le relais.
