## Learning

learn-title = Learn
learn-tutorial-is = your first hands
learn-school-is = how to win
learn-training-is = mend your mistakes
learn-rules = Rules of the game
rules =
    Rules of the game
    # The aim
    Everyone starts with the same number of chips.
    You win chips by holding the best cards, or by betting so that everyone else gives up.
    When your chips are gone you are out, and the last player left wins.
    # The cards
    The deck has 52 cards in four suits: clubs, diamonds, hearts and spades.
    From low to high the ranks run from two to ten, then jack, queen, king and ace.
    You get two cards that only you know.
    Up to five more are dealt face up for everyone to use: they are called the board.
    Your hand is the best five of those seven cards, and the game finds it for you.
    # The button and the blinds
    A marker called the button moves one seat to the left with every hand.
    The two players after it must bet before they see their cards: first the small blind, then the big blind, which is twice as much.
    With only two players, the button pays the small blind.
    Some games add an ante, a few chips that everyone pays and that do not count towards a call.
    # Your choices
    If nobody has bet, you may check, which costs nothing, or bet.
    If somebody has, you may fold and give up the hand, call by matching the bet, or raise it.
    Chips that you have already bet in the round count, so a call costs only the difference.
    The smallest bet is the big blind.
    A raise must add at least as much as the last bet or raise did.
    Whatever nobody calls goes back to its owner.
    # The four rounds
    The first round of betting comes after you get your cards, and starts to the left of the big blind.
    Then three board cards are dealt, the flop; then a fourth, the turn; then a fifth, the river.
    After each of these there is a round of betting, starting to the left of the button.
    A round ends when everyone still in has acted and paid the same.
    All the bets go into the pot.
    # All-in
    You may always put in every chip you have, even when it is less than the bet.
    You then stay in to the end, but can win from each player only as much as you put in.
    What the others bet beyond that makes a side pot, which is theirs alone to win.
    An all-in smaller than a full raise does not let those who have already acted raise again.
    # The showdown
    If everyone else folds, you win the pot without showing your cards.
    Otherwise the hands are compared after the last round, and the best one wins.
    When two players have the same combination, the highest of their remaining five cards decides: it is called the kicker.
    Suits never decide, and equal hands split the pot.
    A beaten hand may be thrown away unseen, which is called mucking.
    # The tournament
    The blinds rise every few hands, so take all the time you want. Only a poker night can use a clock instead.
    If two players go out in the same hand, the one who began it with more chips places higher.
    Some tournaments allow re-buys: during the first levels, a player with no chips may take a new starting stack.
    # The cash table
    The blinds never rise, and nobody is knocked out.
    Between hands you may buy more chips, up to the table's limit, or leave with what you have.
ranking-title = Ranking of hands
ranking-example = For example: { $cards }.
ranking-intro = From best to worst. H jumps to the next hand.
ranking-order = From best to worst.
ranking-royal =
    Royal flush
    Ace, king, queen, jack and ten, all of one suit. Nothing beats it.
ranking-straight-flush =
    Straight flush
    Five cards in a row, all of one suit, such as five to nine of hearts.
ranking-quads =
    Four of a kind
    All four cards of one rank, such as four queens.
ranking-full-house =
    Full house
    Three of one rank and two of another. The three are compared first.
ranking-flush =
    Flush
    Any five cards of one suit. The highest card that differs decides.
ranking-straight =
    Straight
    Five cards in a row, of mixed suits. The ace may come above the king or below the two.
ranking-trips =
    Three of a kind
    Three cards of one rank, such as three sevens.
ranking-two-pair =
    Two pair
    Two pairs, such as aces and eights. The higher pair is compared first.
ranking-pair =
    Pair
    Two cards of one rank, such as two jacks.
ranking-high-card =
    High card
    None of the above. The highest card decides, then the next.
