# Une partie entre amis : allées et venues, blindes à l'horloge, deux tableaux et discussion.

levels-too-long = Une liste de blindes peut avoir au plus { $most } entrées et { $letters } caractères.
levels-out-of-order = { $part } ne peut pas être un niveau. La petite blinde vient d'abord, et la grosse ne baisse jamais.
levels-unreadable = { $part } n'est ni un niveau ni une pause. Commencez par un niveau, comme 10/20, ou 50/100/10 avec ante. Une pause s'écrit pause 5, de 1 à { $most } minutes. Séparez-les par des virgules.
house-straddle = Le joueur après la grosse blinde mise le double sans voir ses cartes, et parle en dernier.
house-run-twice = Après un tapis, il y a deux tableaux, chacun pour la moitié du pot.
