## The tutorial

tutorial-welcome = Welcome. We will play three practice hands against Ada and Bruno. To leave at any time, press { $pause }.
tutorial-rules =
    Those two cards are your own, and five shared cards follow. Whoever makes the best hand of five cards wins the chips in the middle, called the pot.
    The suits are clubs, diamonds, hearts and spades. Cards rise from two to ten, then jack, queen, king and ace.
    Each hand starts with two forced bets, the blinds. Then each player folds, to give up, or calls the bet, or raises it.
    A chime means that it is your turn, and the game then waits for you.
lesson-not-yet = Not yet.
lesson-1-1-my-cards = Take your time. Press { $key } to hear your cards again.
lesson-1-1-call = A king is a high card, so this is a fair start. To stay in, you must match Bruno's bet. That is a call. Press { $key } to call.
lesson-1-2-board = The shared cards are the board, and the first three are the flop. Press { $key } to hear them.
lesson-1-2-my-hand = You never have to work out your hand. Press { $key } and the game tells you.
lesson-1-2-odds = Your nine pairs the middle card of the three, so it is called middle pair. Is that worth Bruno's bet? Press { $key } for your odds.
lesson-1-2-call = Your chance is higher than the price, so stay in. Press { $key } to call.
lesson-1-3-earlier = That fourth card is called the turn. If you ever miss something, you can go back through what was said. Press { $key }.
lesson-1-3-call = Nobody has bet, so staying in is free. That is a check, on the same key as a call. Press { $key }.
lesson-1-4-ranking = That was the last card, the river. What beats a pair? Press { $key } for the ranking of hands, then { $back } to come back.
lesson-1-4-call = Press { $key } to check, and the hands are compared.
lesson-2-1-coach = Bruno has raised the price. Not sure what to do? Ask the coach. Press { $key }.
lesson-2-1-fold = Seven and two, of different suits or "offsuit", is the worst start there is. Give it up: press { $key } to fold. In a real game, { $skip } then skips to your next turn.
lesson-3-1-raise = Two aces: the best start there is. Make the others pay. Press { $key } to raise. Then type { $total }, and press Enter.
lesson-3-2-all-in = Bruno has raised you back. No start beats yours, so bet it all. You will then hear his outs: the cards that could still save him. Press { $key } for all-in, then Enter to confirm.
tutorial-done = Tutorial complete
tutorial-closing = You know the keys. Now play with the coach beside you, or learn to win in the school. At the table, { $help } lists every key, and { $slower } and { $faster } change how fast I speak.
