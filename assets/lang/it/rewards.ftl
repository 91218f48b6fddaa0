## The results

result-fact = Risultato
tally-chips = Gettoni
tally-prize = Premio
tally-won = Gettoni vinti
tally-lost = Gettoni persi
new-award = Traguardo { $name }
new-habit = Abitudine scoperta
new-room = Nuova sala
new-trophy = Nuovo trofeo
new-grade = Novità
new-star = Nuova stella
new-star-pays = Vale { $chips }
standing-beaten = ha perso
standing-victor = ti ha fermato
standing-tables = tavoli superati: { $count }
run-biggest-hand = Più punti in una mano: { $points }.
tutorial-well-played = Ben giocato!
night-honours = Che serata!

## The collection and the high scores

collection-title = Collezione
collection-count = Ne hai { $count } su { $all }.
collection-awards = { $count } traguardi su { $all }
collection-how = Muoviti con le frecce; Pagina giù cambia scheda.
collection-how-pad = I tasti dorsali cambiano scheda.
tabs-others = Altre schede: { $names }.
scores-how = Sinistra e Destra cambiano scheda.
scores-build = Con { $names }.

## The teacher

teacher-name = Maestra Pia
teacher-perfect = La maestra Pia non ha niente da correggere, ed è felicissima.
teacher-good = La maestra Pia annuisce. Ci sei quasi.
teacher-poor = La maestra Pia dice che questa lezione la ripetono tutti.

## The arcade's statistics

stat-best-score = Miglior punteggio
stat-favourite = Amuleto preferito
stat-grade-won = Grado più alto vinto
stat-furthest-table = Tavolo più avanzato
stat-tables-cleared = Tavoli superati
stat-bosses-beaten = Boss battuti
stat-arcade-hands = Mani giocate
stat-arcade-wins = Mani vinte
stat-best-hand-points = Più punti in una mano
stat-highest-heat = Calore massimo
stat-most-coins = Record di monete
stat-swaps = Carte scambiate
stat-charms-used = Amuleti usati
stat-daily-streak = Serie di giorni più lunga
