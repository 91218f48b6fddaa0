## L'aspect de chaque salle et de chaque personnage

place-house = La table de la maison : des murs bleu nuit, et pique, cœur, carreau et trèfle en néon.
place-cellar = Murs de brique, vieux tuyaux, ampoule nue. Quelque part, de l'eau goutte.
place-harbour = Planches, cordages et hublots. Dehors, des mouettes et la cloche d'une bouée.
place-express = Une voiture lambrissée. Les lampes défilent aux fenêtres, au rythme des rails.
place-rooftop = La nuit, les toits et le vent. La circulation est loin en bas.
place-palace = Des lustres, des colonnes de marbre, et le silence.

looks-ada = Un carré noir bien net, des lunettes rondes rouges et une veste bleue.
looks-bruno = Une casquette plate, une moustache blanche et des yeux ensommeillés.
looks-cleo = De longs cheveux noirs sous un bandeau d'or, et du fard vert.
looks-dante = Des cheveux en pointes, une barbiche et un sourire énorme.
looks-felix = Un haut-de-forme, un monocle et une moustache rousse frisée.
looks-greta = Un chignon gris, des lunettes en demi-lune et des perles.
looks-ivo = Un uniforme bordeaux, une casquette à visière et une moustache grise.
looks-luna = Un nuage de boucles brunes piqué d'un croissant de lune, et de grandes créoles d'argent.
looks-max = Une casquette rouge de travers, et un casque autour du cou.
looks-mina = Un béret rouge, une écharpe jaune et un demi-sourire.
looks-nico = Un bonnet de marin, une marinière et un anneau d'or à l'oreille.
looks-olga = Un ciré jaune, des nattes grises et des joues rouges.
looks-rocco = Chauve et rayonnant, avec une grande barbe brune et des bretelles rouges.
looks-teo = Une coiffure banane, un smoking blanc et un nœud papillon rose.
looks-vera = De longs cheveux blancs sur de jeunes épaules, des yeux mi-clos et une petite couronne.
looks-zoe = Une queue de cheval turquoise, des taches de rousseur et un air sceptique.
