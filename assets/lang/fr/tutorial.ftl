## Le tutoriel

tutorial-welcome = Bienvenue. Nous allons jouer trois mains d'essai contre Ada et Bruno. Pour partir à tout moment, appuie sur { $pause }.
tutorial-rules =
    Ces deux cartes sont à toi, puis viennent cinq cartes communes. La meilleure main de cinq cartes gagne les jetons du milieu : le pot.
    Les familles sont trèfle, carreau, cœur et pique. Les cartes montent du deux au dix, puis valet, dame, roi et as.
    Chaque main commence par deux mises forcées, les blindes. Ensuite, chacun peut suivre la mise, la relancer, ou se coucher, c'est-à-dire abandonner.
    Un carillon annonce ton tour, puis le jeu t'attend.
lesson-not-yet = Pas encore.
lesson-1-1-my-cards = Prends ton temps. Appuie sur { $key } pour réentendre tes cartes.
lesson-1-1-call = Le roi est une grosse carte : c'est un départ correct. Pour rester en jeu, tu dois égaler la mise de Bruno. Ça s'appelle suivre. Appuie sur { $key } pour suivre.
lesson-1-2-board = Les cartes communes forment le tableau, et les trois premières sont le flop. Appuie sur { $key } pour les entendre.
lesson-1-2-my-hand = Tu n'as jamais à calculer ta main. Appuie sur { $key }, et le jeu te la dit.
lesson-1-2-odds = Ton neuf fait une paire avec la carte intermédiaire des trois : c'est la paire du milieu. Faut-il payer la mise de Bruno ? Appuie sur { $key } pour connaître tes chances.
lesson-1-2-call = Tes chances dépassent le prix, alors reste dans le coup. Appuie sur { $key } pour suivre.
lesson-1-3-earlier = Cette quatrième carte s'appelle la turn. Si quelque chose t'échappe, tu peux reculer dans ce qui a été dit. Appuie sur { $key }.
lesson-1-3-call = Personne n'a misé, donc rester est gratuit. Ça s'appelle checker, ou dire parole, et c'est la même touche que pour suivre. Appuie sur { $key }.
lesson-1-4-ranking = C'était la dernière carte, la river. Qu'est-ce qui bat une paire ? Appuie sur { $key } pour l'ordre des mains, puis sur { $back } pour revenir.
lesson-1-4-call = Appuie sur { $key } pour checker, puis on compare les mains.
lesson-2-1-coach = Bruno a relancé. Tu hésites ? Demande au coach. Appuie sur { $key }.
lesson-2-1-fold = Un sept et un deux dépareillés, donc de familles différentes : c'est le pire départ. Abandonne : appuie sur { $key } pour te coucher. Dans une vraie partie, { $skip } t'amène ensuite à ton prochain tour.
lesson-3-1-raise = Deux as : le meilleur départ. Fais payer les autres. Appuie sur { $key } pour relancer. Puis tape { $total }, et appuie sur Entrée.
lesson-3-2-all-in = Bruno te surrelance. Personne ne peut avoir mieux que toi, alors mise tout. Tu entendras ensuite ses outs : les cartes qui peuvent encore le sauver. Appuie sur { $key } pour faire tapis, puis sur Entrée pour confirmer.
tutorial-done = Tutoriel terminé
tutorial-closing = Tu connais les touches. Joue maintenant avec le coach à tes côtés, ou apprends à gagner à l'école. À table, { $help } liste les touches, et { $slower } et { $faster } changent mon débit.
