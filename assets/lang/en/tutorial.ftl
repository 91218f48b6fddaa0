## The tutorial

tutorial-welcome =
    Welcome. We will play three practice hands against Ada and Bruno. To leave at any time, press { $pause }.
    You get two cards of your own, and five shared cards follow. The best five win the chips in the middle, called the pot.
    Each hand starts with two forced bets, the blinds. A chime means that it is your turn, and the game then waits for you.
lesson-1-preflop-my-cards = Take your time. Press { $key } to hear your cards again.
lesson-1-preflop-my-chips = A king is a high card, so this is a fair start. Press { $key } for your chips.
lesson-1-preflop-call-cost = To stay in, you must match the highest bet. That is a call. Press { $key } to hear what it costs.
lesson-1-preflop-call = That is cheap. Press { $key } to call.
lesson-1-flop-board = The first three shared cards are called the flop. Press { $key } to hear the shared cards.
lesson-1-flop-my-hand = You never have to work out your hand. Press { $key } and the game tells you.
lesson-1-flop-pot = Your king pairs the king on the board. Press { $key } to hear how much there is to win.
lesson-1-flop-call = With the highest pair, Bruno's bet is worth paying. Press { $key } to call.
lesson-1-turn-card-6 = The numbers 1 to 7 say one card each: your two, then the shared ones. Press { $key } for the newest.
lesson-1-turn-call = Nobody has bet, so staying in is free. That is a check, and it is the same key. Press { $key }.
lesson-1-river-earlier = That was the last card. If you ever miss something, you can go back through what was said. Press { $key }.
lesson-1-river-call = Press { $key } to check, and the hands are compared.
lesson-2-preflop-still-in = Ada has raised the price. Press { $key } to hear who is in, and what they have bet.
lesson-2-preflop-fold = Seven and two is the worst start there is. Give it up: press { $key } to fold. Afterwards, { $skip } skips to your next turn.
lesson-3-preflop-raise-limits = Two aces: the best start there is. Make the others pay. Press { $key } to hear how much you may raise.
lesson-3-preflop-raise = Press { $key } to raise. Then type 80, and press Enter.
lesson-3-flop-all-chips = Your aces are probably still best. Press { $key } to hear everyone's chips.
lesson-3-flop-all-in = You have more than Bruno, so bet it all. Press { $key } for all-in, then Enter to confirm.
tutorial-done = Tutorial complete
tutorial-closing = You know all you need. At the table, { $help } lists every key, and { $slower } and { $faster } change how fast I speak.
