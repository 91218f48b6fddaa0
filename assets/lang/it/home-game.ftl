# Una partita in casa: chi va e chi viene, bui a tempo, due tavoli di carte e chiacchiere.

levels-too-long = Un elenco di bui può avere al massimo { $most } voci e { $letters } caratteri.
levels-out-of-order = { $part } non può essere un livello. Prima viene il piccolo buio, e il grande buio non scende mai.
levels-unreadable = { $part } non è un livello né una pausa. Comincia con un livello, come 10/20, o 50/100/10 con l'ante. Una pausa si scrive pausa 5, da 1 a { $most } minuti. Separali con virgole.
house-straddle = Chi siede dopo il grande buio mette un controbuio doppio, e parla per ultimo.
house-run-twice = Dopo un all-in le carte comuni escono due volte, ogni volta per metà del piatto.
