## Réponses aux touches

answer-chips = { $bet ->
    [0] { chips }.
   *[other] { chips }, et { $bet } de mise.
}
answer-cost = { $cost ->
    [0] Rien à payer.
   *[other] { $cost } pour suivre.
}
answer-cost-all-in = { $cost } pour suivre, à tapis.
answer-all-in-already = Tu es à tapis.
answer-not-in-hand = Tu es hors du coup.
answer-not-dealt = Pas encore distribuée.
answer-cards = { $cards }.
answer-cards-given-up = Tu avais { $cards }.
answer-face-up = Ta carte visible : { $card }.
answer-no-board = Encore aucune carte au tableau.
answer-board = Tableau : { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, tout au tableau.
answer-combination-on-board = { $hand }, au tableau : tes cartes ne sont que des kickers.
answer-nobody-to-act = Ce n'est à personne : la donne est en cours.
answer-turn = { $who ->
    [you] À toi.
   *[other] C'est à { $name }.
}
answer-next = Puis { $name }.
answer-last-to-act = Personne ne parle après, à ce tour d'enchères.
answer-pot = Pot { $pot }.
answer-one-pot = { $pot }, { $amount } : { $names }.
answer-limits-later = Tu sauras les limites quand ce sera à toi.
answer-only-all-in = Tapis seulement, à { $most }.
answer-raise-limits = Relance à { $least } minimum, { $most } maximum.
answer-bet-limits = Mise { $least } minimum, { $most } maximum.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } à tapis
answer-in-showing = { $entry } avec { $cards }
answer-still-in = { $count } en jeu : { $players }.
answer-button = { $who ->
    [you] Tu as le bouton.
   *[other] { $name } a le bouton.
}
answer-position = { $role ->
    [button] Au bouton.
    [both] Au bouton, et petite blinde.
    [small] Petite blinde.
    [big] Grosse blinde.
   *[other] { $before ->
        [1] 1 siège avant le bouton.
       *[other] { $before } sièges avant le bouton.
    }
}
answer-order = Après le flop, tu parles en { $turn } position sur { $count }.
answer-own-turn-only = On ne le dit qu'à la personne dont c'est le tour.
answer-table-empty = Tout le monde a quitté la table.
answer-blinds-fixed = { $now }.
answer-blinds = { $now }. Puis { $then } { $hands ->
    [1] à la prochaine main
   *[other] dans { $hands } mains
}.
