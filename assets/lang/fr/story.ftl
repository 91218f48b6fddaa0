## L'histoire du Circuit. Chaque ligne d'une scène est un paragraphe. « -again » sert aux saisons suivantes.

story-so-far = L'histoire jusqu'ici
story-welcome = Rencontre avec { $host }
story-farewell = { $host } cède la table
scene-speaks = { $setting } { $host } parle.
scene-go-on = Continuer
scene-again = Réécouter
scene-cellar-welcome =
    Attention à la marche, attention au tuyau, attention à la soupe. Moi, c'est Rocco.
    Inès gardait toujours cette chaise vide. C'est elle qui a lancé le Circuit. Aveugle de naissance, et la meilleure croupière qu'ait connue cette ville.
    À sa retraite, elle a donné une carte à chacun des cinq hôtes, avec un mot en braille dessus. Personne n'a jamais lu les cinq.
    Gagne deux étoiles à mes tables, puis bats-moi, et la mienne est à toi. Mais d'abord, mange quelque chose.
scene-cellar-won =
    Tu as saucé mon assiette ! Tiens : le dix de cœur. Pardon pour la tache.
    Tu sens les points ? Ils disent : Toujours. Toujours quoi ? Vingt ans que je me le demande. Toujours saler l'eau, à mon avis.
    Olga a la suivante, au Bar du Port. Ne dis pas que tu viens de ma part. Ça n'aidera pas.
scene-harbour-welcome =
    Ferme la porte, la mer entre. Olga.
    Alors Rocco a lâché sa carte. Inès distribuait ici, la nuit de la grande tempête. La lumière a sauté, et elle seule n'a rien remarqué. On a joué jusqu'à l'aube, sur sa seule parole.
    Deux étoiles, puis moi. On ne me bouscule pas, alors n'essaie pas.
scene-harbour-won =
    Bon. Belle prise. Le valet de cœur. Il dit : Laisser.
    Toujours laisser. C'est tout elle. Un vendredi, elle a pris le train de nuit et nous a laissés là, sans un au revoir. Je lui en ai voulu 10 ans.
    Demande à Ivo où elle est descendue. Il a poinçonné son billet.
scene-express-welcome =
    Bonsoir. Ivo, contrôleur. Ici, c'est la voiture des cartes, et elle ne s'arrête pour personne.
    Oui, Inès a voyagé avec nous. Elle était avec une enfant, trouvée endormie dans le fourgon, sans billet. Inès a payé la place, tiré une chaise et lui a donné des cartes.
    La suite est réservée aux titulaires de deux étoiles ayant battu le contrôleur.
scene-express-won =
    Tout est en règle. La dame de cœur, et le mot est : Une. Toujours laisser une. Une minute, je suppose, pour les correspondances.
    La petite a gagné ma montre avant le premier tunnel, et me l'a rendue. Elle ne quittait pas Inès des yeux, puis elle a essayé en les fermant.
    Elles sont descendues au pied du grand hôtel. Demande Teo. Il fera mine de ne pas t'attendre.
scene-rooftop-welcome =
    Je ne t'attendais pas. Teo. Ne t'appuie sur rien.
    Un jour, j'ai dit à Inès que ma table était réservée aux membres. Elle a plié son tablier, elle est partie, et tous mes joueurs l'ont suivie sur quarante étages. À pied.
    Elle m'a quand même envoyé une carte. Je n'ai jamais compris pourquoi. Deux étoiles, puis moi, si tu y tiens.
scene-rooftop-won =
    Eh bien. C'était presque agréable. Le roi de cœur. J'ai dû apprendre le braille pour le lire ; ne le répète pas. Il dit : Place.
    Toujours laisser une place. J'ai cru qu'elle critiquait ma façon de me garer.
    La dernière est au Palais, chez l'enfant du train. Elle s'appelle Vera, et n'a pas perdu un match depuis.
scene-palace-welcome =
    Quatre cartes dans ta poche. Je les entends. Je suis Vera.
    Inès m'a appris qu'une table dit tout, dès qu'on cesse de la regarder. Elle m'a laissé le dernier mot, à ne donner qu'à qui saurait le prendre.
    Tes quatre hôtes sont venus regarder, et jouer si tu veux t'entraîner. Quand tu voudras : toi et moi, en deux manches gagnantes.
scene-palace-won =
    Voilà. Je me demandais quel bruit ça ferait.
    L'as de cœur. Cela fait une quinte flush royale, et le dernier mot est : Libre.
    Toujours laisser une place libre. Ça n'a jamais rien dit d'autre. Ce n'est pas un secret pour gagner. C'est ainsi qu'une enfant dans un fourgon a eu une vie, et toi une chaise dans une cave.
    Inès a quatre-vingt-onze ans, vit au bord de la mer, et triche aux dominos. Je l'appellerai ce soir, pour lui dire que quelqu'un a lu sa lettre.
    La couronne est à toi. Tu sais quoi faire de la chaise d'à côté.
scene-cellar-welcome-again =
    Une tête couronnée, dans ma cave ! Inès a appelé. Elle dit que les cartes doivent rentrer chez elles, pour que quelqu'un d'autre les trouve.
    Mais je ne peux pas reprendre la mienne comme ça. Il faut la jouer, et je me suis entraîné. Je me suis même couché, une fois. Trois étoiles, ce coup-ci.
scene-cellar-won-again =
    Encore battu, et c'est moi qui ai la carte ? J'aime ces règles.
    Elle retourne derrière la farine. Porte cette tourte à Olga. Dis que c'est de la part de personne.
scene-harbour-welcome-again =
    Toi. On a tous parlé de ton jeu, alors ne compte plus sur nos tics et nos tapotis.
    Trois étoiles, puis moi. C'est une tourte, ça ?
scene-harbour-won-again =
    Le valet est de retour au-dessus du comptoir. Je suis allée la voir, tu sais. Vingt ans de choses à lui dire, et elle me fait : Tu laisses entrer la mer.
    On a joué jusqu'à l'aube. Va prendre ton train.
scene-express-welcome-again =
    Un billet de retour. On en voit peu.
    J'ai revu ton dernier voyage, main par main, et relevé plusieurs irrégularités. Trois étoiles, je te prie.
scene-express-won-again =
    La dame a regagné ma casquette. Désormais, j'inspecte le fourgon chaque nuit, et j'y laisse un casse-croûte.
    À ce jour, un chat. Il joue prudemment.
scene-rooftop-welcome-again =
    Tu remarqueras une chaise vide. C'est un parti pris de décoration.
    Le laveur de vitres s'y est assis la semaine dernière, et m'a pris neuf cents. Je l'ai réinvité. Trois étoiles.
scene-rooftop-won-again =
    Je sais maintenant pourquoi elle m'a envoyé la carte. Les autres savaient déjà ce qu'elle disait.
    Vas-y. Vera s'est entraînée. J'ignorais qu'elle pouvait encore progresser.
scene-palace-welcome-again =
    Je n'avais jamais eu de titre à reprendre. C'est merveilleux. Je me réveille affamée.
    Trois manches gagnantes. Et ce soir, notre croupière vient de loin, alors tiens-toi bien.
scene-palace-won-again =
    Deux fois. Ce n'étaient donc pas les cartes.
    Inès dit que tu souffles comme une bouilloire quand tu bluffes, et qu'elle ne s'était pas autant amusée depuis des années.
    Les cinq sont rentrées. Et Rocco vient d'appeler : il y a quelqu'un sur les marches de la cave, qui hésite à entrer.

## À la porte : une fois la salle gagnée, à qui n'a pas d'argent, avant l'ouverture du duel, et après.

host-cellar-won =
    Tiens, on se souvient des petites gens ! Assieds-toi, mange.
    Je dis à tout le monde que je t'ai tout appris.
host-cellar-broke =
    Les poches vides, on joue mieux. Rien ne tinte.
    Assieds-toi. Je prends la moitié, et toi tu reprends du gratin.
    Pas d'argent ? Depuis quand je fais payer la famille ?
    Je le mets sur l'ardoise. Sous le fromage.
host-cellar-stars =
    Les étoiles d'abord, Rocco ensuite. Comme les hors-d'œuvre.
    Ça sent le brûlé. C'est les oignons, ou c'est Max.
    Écoute bien les gens, ici. Ils gigotent tous.
host-cellar-rematch =
    J'ai gagné ! J'ai déjà appelé ma mère.
    Tu en reveux ? C'est la même recette.
host-cellar-duel =
    Rien que toi et moi ? J'enlève mon tablier.
    Je suis prêt. J'ai mangé léger, sept plats.
host-harbour-won =
    Ta chope est à son clou.
    Tu viens parader ? Consomme.
host-harbour-broke =
    Encore marée basse ? Ça remonte.
    J'ai remorqué de pires épaves.
    À sec ? Je fournis l'appât, pour la moitié de la pêche.
    Ça arrive à tout le monde de rentrer bredouille. Assieds-toi.
host-harbour-stars =
    Pas d'étoiles, pas d'Olga.
    La marée tourne. Choisis une table.
    Si Dante te propose du feu, refuse.
host-harbour-rematch =
    Tu as déjà bu la tasse. Ça a séché ?
    Tes jetons sont derrière le comptoir. Viens les chercher.
host-harbour-duel =
    Bon. On retrousse les manches.
    J'ai débarrassé la table du coin. Amène-toi.
host-express-won =
    La première classe, c'est par ici.
    Nous avons retenu le train pour toi. Onze secondes.
host-express-broke =
    Je vais t'enregistrer comme bagage.
    Article douze : on ne débarque personne d'un train en marche.
    Pas de billet ? Il y a un précédent.
    La compagnie avance ta place, contre la moitié de tes gains.
host-express-stars =
    Il manque des étoiles sur ton billet.
    Tunnel en vue. Tiens bien tes jetons.
    Pour tout objet perdu, voir Mina. Elle l'a.
host-express-rematch =
    Ton dernier voyage s'est arrêté à ma table. Un aller-retour, donc ?
    J'ai classé ta défaite. Une réclamation est possible.
host-express-duel =
    Le contrôleur va te recevoir.
    J'ai jusqu'au prochain signal. Allons-y ?
host-rooftop-won =
    J'ai dit au portier que tu étais excentrique.
    Ah, enfin. Perdre contre toi, au moins, ça a du cachet.
host-rooftop-broke =
    Je te passe en frais de réception. C'est déductible.
    Prends donc mon argent. J'en ai d'autre en bas.
    Sans le sou ? Comme c'est pittoresque. Laisse, c'est pour moi.
    Vois en moi un mécène. Je prends la moitié.
host-rooftop-stars =
    Je ne joue que contre des gens étoilés. C'est médical.
    Admire donc la vue. Je l'ai fait poser.
    Encore là ? Quelle ténacité.
host-rooftop-rematch =
    N'avais-je pas déjà gagné ? Tu repousses comme le chiendent.
    Je fais encadrer notre dernière partie.
host-rooftop-duel =
    J'ai sans doute un creux avant le dîner.
    Soit. Tâche de ne pas être mémorable.
host-palace-won =
    Te voilà. Ta chaise, et celle d'à côté.
    Reste un peu. C'est trop calme, quand personne ne peut me battre.
host-palace-broke =
    Ce n'est pas ta bourse que j'ai invitée.
    Ta place est payée. Maintenant, mérite-la.
    Un jour, quelqu'un a payé mon billet. Assieds-toi.
    L'argent ne sert qu'à compter. Je m'en charge.
host-palace-stars =
    Joue d'abord contre les autres. Je veux écouter.
    Pas encore. Tu te presses toujours.
host-palace-rematch =
    Tu étais plus près que tu ne crois. Encore.
    J'ai perdu onze fois contre Inès. Assieds-toi.
host-palace-duel =
    Quand tu voudras. Moi, je suis prête depuis des années.
    Respire. Puis viens t'asseoir.
