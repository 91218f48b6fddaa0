## Playing by ear and by eye

command-play-by = Gioca a orecchio o a vista
setting-play-by = Gioca
setting-captions = Sottotitoli giocando a vista
play-by-ear = A orecchio
play-by-eye = A vista
play-by-ear-now = Giochi a orecchio: viene detto tutto.
play-by-eye-now = Giochi a vista. { $key } torna al gioco a orecchio.
play-by-no-picture = Non c'è immagine, quindi si gioca a orecchio.
play-by-question = Come vuoi giocare?
play-by-switch = Puoi cambiare in ogni momento con { $key }.
play-by-ear-is = Viene detto tutto, e il gioco aspetta la voce.
play-by-eye-is = Un tavolo veloce da guardare. La voce dice solo i momenti chiave.
