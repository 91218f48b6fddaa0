## Le tutoriel

tutorial-welcome = Bienvenue. Nous allons jouer trois mains d'essai contre Ada et Bruno. Pour partir à tout moment, appuie sur { $pause }.
tutorial-rules =
    Ces deux cartes sont à toi, puis viennent cinq cartes communes. Les cinq meilleures gagnent les jetons du milieu : le pot.
    Chaque main commence par deux mises forcées, les blindes. Puis on se couche, pour abandonner, ou on suit la mise, ou on relance.
    Un carillon annonce ton tour, puis le jeu t'attend.
lesson-1-1-my-cards = Prends ton temps. Appuie sur { $key } pour réentendre tes cartes.
lesson-1-1-my-chips = Le roi est une grosse carte : c'est un départ correct. Appuie sur { $key } pour tes jetons.
lesson-1-1-call-cost = Pour rester en jeu, tu dois égaler la mise de Bruno. C'est suivre. Appuie sur { $key } pour en connaître le prix.
lesson-1-1-call = Ta blinde en a payé une partie. Appuie sur { $key } pour suivre.
lesson-1-2-board = Les cartes communes forment le tableau, et les trois premières sont le flop. Appuie sur { $key } pour les entendre.
lesson-1-2-my-hand = Tu n'as jamais à calculer ta main. Appuie sur { $key }, et le jeu te la dit.
lesson-1-2-pot = Ton neuf fait une paire avec celui du tableau. Appuie sur { $key } pour savoir combien il y a à gagner.
lesson-1-2-odds = Cela vaut-il la mise de Bruno ? Appuie sur { $key } pour tes chances.
lesson-1-2-call = Tes chances dépassent le prix, alors reste. Appuie sur { $key } pour suivre.
lesson-1-3-card-6 = Les chiffres 1 à 7 disent une carte chacun : les deux tiennes, puis le tableau. Appuie sur { $key } pour la nouvelle, qui s'appelle la turn.
lesson-1-3-earlier = Si quelque chose t'échappe, tu peux reculer dans ce qui a été dit. Appuie sur { $key }.
lesson-1-3-call = Personne n'a misé, donc rester est gratuit. C'est checker, ou dire parole, avec la même touche que suivre. Appuie sur { $key }.
lesson-1-4-ranking = C'était la dernière carte. Qu'est-ce qui bat une paire ? Appuie sur { $key } pour l'ordre des mains, puis sur { $back } pour revenir.
lesson-1-4-call = Appuie sur { $key } pour checker, et les mains sont comparées.
lesson-2-1-still-in = Bruno a fait monter le prix. Appuie sur { $key } pour savoir qui est en jeu, et pour combien.
lesson-2-1-coach = Tu hésites ? Demande au coach. Appuie sur { $key }.
lesson-2-1-fold = Sept et deux, c'est le pire départ. Abandonne : appuie sur { $key } pour te coucher. Dans une vraie partie, { $skip } saute ensuite à ton prochain tour.
lesson-3-1-raise = Deux as : le meilleur départ. Fais payer les autres. Appuie sur { $key } pour relancer. Puis tape { $total }, et appuie sur Entrée.
lesson-3-2-all-chips = Bruno relance à son tour. Appuie sur { $key } pour les jetons de chacun.
lesson-3-2-all-in = Aucun départ ne bat le tien, alors mise tout. Appuie sur { $key } pour faire tapis, puis sur Entrée pour confirmer.
tutorial-done = Tutoriel terminé
tutorial-closing = Tu connais les touches. Joue maintenant avec le coach à tes côtés, ou apprends à gagner à l'école. À table, { $help } liste les touches, et { $slower } et { $faster } changent mon débit.
