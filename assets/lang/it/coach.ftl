## Probabilità, consigli e avversari

command-odds = Le mie probabilità
command-coach = Un consiglio
command-opponents = Cosa so degli avversari
label-odds = Stima
label-coach = Consiglio
setting-level = Avversari
value-level = { $value ->
    [easy] facili
    [hard] difficili
    [expert] esperti
   *[normal] normali
}
setting-odds = Probabilità
setting-coach = Consigli
setting-table-talk = Battute al tavolo
chances = { $shares } per cento.
odds-chance = Probabilità di vincere: circa { $percent } per cento.
odds-exact = Probabilità di vincere: { $percent } per cento.
odds-outs = { $outs ->
    [0] Nessuna carta utile.
    [1] Una carta utile.
   *[other] { $outs } carte utili.
}
odds-price = Costo per chiamare: { $percent } per cento del piatto.
odds-decided = Le puntate sono finite.
odds-off = In questa partita le probabilità sono disattivate.
coach-off = In questa partita i consigli sono disattivati.
coach-later = Il consiglio arriva quando tocca a te.
often-never = quasi mai
often-one-in = circa una volta su { $count }
often-half = circa una volta su due
often-in-ten = circa { $count } volte su 10
often-always = quasi sempre
advice-action = { $kind ->
    [fold] ritirarsi
    [check] bussare
    [call] chiamare
    [bet] puntare { $total }
   *[raise] rilanciare a { $total }
}
reason-price = la chiamata costa { $price } per cento del piatto, e vinci { $often }.
reason-close-call = è al limite. La chiamata costa { $price } per cento del piatto e vinci { $often }, e chi cede ogni mano al limite attira i bluff.
reason-too-dear = la chiamata costa { $price } per cento del piatto, e vinci { $often }.
reason-to-come = senza altre puntate vinceresti { $often }, ma ne arriveranno, e questa mano non le regge.
reason-value = vinci { $often }, quindi falli pagare.
reason-pressure = al confronto vinci { $often }, e puntando prendi subito il piatto { $folds }.
reason-crowd = vinci { $often }, e con un piatto così basta.
reason-free = non costa nulla, e vinci { $often }.
reason-trap = vinci { $often }, quindi lascia che puntino gli altri.
reason-opening = nessuno ha rilanciato, e da questo posto queste carte valgono un rilancio.
reason-cheap-start = queste carte valgono un flop a poco prezzo, ma non un rilancio.
reason-weak-start = queste carte sono troppo deboli per giocarle da questo posto.
review-title = Le scelte che hanno contato
review-before-flop = Mano { $number }, prima del flop, con { $cards }.
review-on-board = Mano { $number }, con { $cards }; sul tavolo { $board }.
review-choice = Hai scelto di { $action }.
review-agrees = Scelta giusta.
review-differs = C'era di meglio.
opponents-unknown = È presto per dirlo: servono { $hands } mani per conoscere qualcuno.
opponent-read = { $name } { $traits }. Mani giocate: { $entered } su { $hands }.
trait-loose = gioca molte mani
trait-tight = gioca poche mani
trait-steady = sceglie le mani con criterio
trait-bets = punta spesso
trait-checks = punta di rado
trait-folds = cede spesso a una puntata
trait-calls = non cede quasi mai
