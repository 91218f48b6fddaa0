## The glossary. Each line is a term, a colon and its meaning; the game sorts them.

glossary-title = Glossary
glossary-intro = A letter jumps to the words that start with it.
glossary =
    All-in: a bet or call of every chip you have. You stay in to the end.
    All-in luck: what you won in all-ins, beyond what your chances were worth. Over time it counts for little.
    Ante: a few chips that everyone pays before the deal. They do not count towards a call.
    Arcade: a way to play for points, over six short tables, with charms, bosses and a card up your sleeve.
    Award: a goal in any kind of game, which opens a charm, a face or another extra.
    Bad beat: losing to a lucky card, after the chips went in with you well ahead.
    Bankroll: your chips on the Circuit, which pay buy-ins and collect prizes.
    Bet: to put in the first chips of a round. The others must call, raise or fold.
    Big blind: the larger forced bet, and the seat that pays it. Stacks and winnings are often counted in big blinds.
    Blinds: the two bets that the players after the button must make before the deal.
    Bluff: a bet with a weak hand, to make a better one fold.
    Board: the five shared cards, dealt face up.
    Bomb pot: a hand in which everyone pays the same, and play starts on the flop.
    Boss: the opponent at the third or sixth table of an arcade run, who brings a rule of their own.
    Bottom pair: a pair made with the lowest card on the board.
    Button: the dealer's marker, which moves left each hand. Its seat acts last after the flop.
    Buy-in: what you pay to enter a tournament, or bring to a cash table.
    Call: to match the highest bet, and stay in.
    Cash table: a game whose blinds never rise. You may buy chips or leave between hands.
    Cashier: where you top up or leave, at a cash table.
    Caught you: an arcade feat. You call on the river with no more than a pair, and win.
    Charm: a power that you buy in an arcade run. You can hold five, and they score from left to right.
    Check: to stay in without betting, when there is nothing to call.
    Chips: what you bet with. They are only ever play money.
    Circuit: a career through five rooms, each dearer and tougher than the last.
    Coach: the expert who says what it would do with your cards, and why. It cannot see anyone else's.
    Coin: the arcade's money. Cleared tables pay coins, and those that you save earn interest.
    Connected: two cards next to each other in rank, such as eight and nine. They make more straights.
    Counterfeit: a small pair that stops counting, because the board has made two higher ones.
    Cutoff: the seat just before the button.
    Daily run: an arcade run with the same cards for everyone that day. Your first try counts.
    Dealer: whoever gives out the cards. Here the game does.
    Deep stacks: many chips, compared with the blinds.
    Door: your choice of the next arcade table, with its twist and reward.
    Doubling raises: a house rule. A raise must at least double the bet.
    Draw: a hand that is one card short of a straight or a flush.
    Drill: the school's endless questions, for a score.
    Early position: a seat that acts before most of the others. It needs better cards.
    Favourite: the hand most likely to win.
    Feat: a play that pays extra in the arcade: Bluff, Caught you or Knockout.
    Flop: the first three cards of the board, dealt together.
    Flush: five cards of one suit. It beats a straight.
    Flush draw: four cards of one suit, with nine outs to make the fifth.
    Fold: to give up the hand, and whatever you have put in.
    Four of a kind: all four cards of one rank. It beats a full house.
    Full house: three of one rank and two of another. It beats a flush.
    Grade: how hard an arcade run is. A win opens the next.
    Hand: one deal, from the blinds to the pot. Also your best five cards.
    Hand history: the record of a hand, which can be replayed. The game writes them as PHH files.
    Hand level: an upgrade from the arcade's shop, which makes one kind of hand pay more.
    Heads-up: play between just two players. The button pays the small blind.
    Heat: what multiplies your arcade points. A win adds one, a lost showdown halves it, and a fold keeps it.
    High card: a hand with no pair or anything better. The weakest kind.
    Hole cards: your own two cards, which nobody else sees.
    Hole-card kicker: a house rule. Between equal combinations, the higher hole card wins.
    Hot-seat: several people playing on one computer, in turn.
    House rules: changes to the usual rules, chosen for one table.
    Inside straight draw: a straight with a gap that only one rank fills. It has four outs.
    Kicker: a card among your best five, but outside the combination. It breaks ties.
    Kit: the charm and the rule that you start an arcade run with.
    Knockout: taking an opponent's last chip. In the arcade it gives coins.
    Late blind: a blind paid out of turn, to join a cash table without waiting.
    Late position: the button, or the seat just before it. It can play more hands.
    Leak: a habit that keeps costing you chips, such as calling too often.
    Level: a stretch of a tournament with the same blinds.
    Life: one of your tries in an arcade run. Missing a target or losing your chips costs one, and the table is dealt anew.
    Limp: to call the big blind before the flop, instead of raising.
    Loose: playing many hands.
    Made hand: a pair or better, which needs no more cards.
    Main pot: the part of the pot that everyone still in can win.
    Marked card: in the arcade, a card whose rank is marked ruby, gold or fire. It pays when it is among your best five.
    Middle pair: a pair made with the middle one of three ranks on the board. With more ranks, it is second, third or fourth pair.
    Muck: to throw a beaten hand away unseen.
    No-limit: any bet may be as large as all your chips.
    Nuts: the best hand that anyone could have on this board.
    Odds: your chance of winning the hand.
    Offsuit: two cards of different suits.
    Open-ended straight draw: four ranks in a row, which a card at either end completes. It has eight outs.
    Out: a card still to come that would improve your hand, and probably make it the best.
    Overcard: a card of yours higher than any on the board, or a board card higher than your pair.
    Overpair: a pocket pair higher than every card on the board.
    Pair: two cards of one rank. It beats a high card.
    Picture card: a jack, a queen or a king.
    Pocket pair: two hole cards of one rank.
    Position: where you sit from the button. The later you act, the more you know.
    Pot: all the chips bet in a hand, which its winner takes.
    Pot odds: another name for the price.
    Pot-limit: a house rule. No bet or raise may be more than the pot.
    Price: your call, as a share of the pot once you have paid. Call when your chance is higher.
    Raise: to increase a bet that someone has made.
    Rake: the fee that a poker site takes from a pot. This game takes none.
    Range: all the hands that a player might hold, given how they have played.
    Rank: a card's value, from two up to ace.
    Re-buy: a new starting stack, for a player who loses everything early in some tournaments.
    Replay: a recorded hand, to step through again.
    River: the fifth and last card of the board.
    Room: one of the five places to play, on the Circuit and in the arcade.
    Round: one spell of betting. A hand has up to four.
    Royal flush: ace, king, queen, jack and ten of one suit. Nothing beats it.
    Run: one game of the arcade, from the first table until you win or have no lives left.
    Semi-bluff: a bet with a draw. They may fold now, or you may hit later.
    Set: three of a kind made with a pocket pair.
    Shop: where you spend coins between arcade tables, on charms, hand levels and marked cards.
    Short stack: few chips compared with the blinds. At ten big blinds or fewer, go all-in or fold.
    Showdown: comparing the hands after the last round of betting.
    Side pot: chips bet beyond a player's all-in, which that player cannot win.
    Sleeve: where you keep a spare card in the arcade. It stays there until you swap it in.
    Small blind: the smaller forced bet, paid from the seat left of the button.
    Split pot: a pot shared between equal hands.
    Stack: the chips that a player has at the table.
    Stakes: the size of the blinds.
    Star: the prize for reaching the goal of a Circuit event. Stars open the duel with the host.
    Starting hand: your two cards, before the flop.
    Straddle: an extra blind, usually twice the big blind, that a player chooses to pay before the deal.
    Straight: five ranks in a row. The ace may be high or low. It beats three of a kind.
    Straight draw: four cards of a straight, which one more card would complete.
    Straight flush: five in a row, all of one suit. It beats four of a kind.
    Streak: right answers in a row in the school, or days in a row of the daily run.
    Suit: clubs, diamonds, hearts or spades. No suit beats another.
    Suited: two cards of one suit. They make more flushes.
    Swap: to trade one of your two cards for the one up your sleeve. You usually have three swaps a table.
    Target: the points that clear an arcade table.
    Tell: a gesture that more often than not goes with a strong hand, or with a weak one.
    Three of a kind: three cards of one rank. It beats two pair.
    Tight: playing few hands.
    Top pair: a pair made with the highest card on the board.
    Top up: to buy more chips at a cash table.
    Tournament: a game with rising blinds, played until one player has every chip.
    Trap: to check or call with a strong hand, so that others bet into it.
    Trophy: a prize for a deed on the Circuit.
    Turbo: a tournament whose blinds rise quickly.
    Turn: the fourth card of the board. Also your time to act.
    Twist: a rule that changes one arcade table.
    Two pair: two cards of one rank and two of another. It beats a pair.
    Value bet: a bet with a good hand, hoping that a worse one calls.
    Weak kicker: a low card beside your pair, which loses to the same pair with a higher one.

# A hint explains each of these terms the first time that it uses one.
glossary-in-hints = Bluff, Bottom pair, Connected, Flush draw, Inside straight draw, Kicker, Middle pair, Offsuit, Open-ended straight draw, Overpair, Pocket pair, Straight draw, Suited, Top pair
