## Playing by ear and by eye

command-play-by = Jugar de oído o con la vista
setting-play-by = Jugar
setting-captions = Subtítulos al jugar con la vista
play-by-ear = De oído
play-by-eye = Con la vista
play-by-ear-now = Juegas de oído: se dice todo.
play-by-eye-now = Juegas con la vista. Con { $key } vuelves a jugar de oído.
play-by-no-picture = No hay imagen, así que se juega de oído.
play-by-question = ¿Cómo quieres jugar?
play-by-keys = Para jugar de oído, pulsa Enter. Para jugar con la vista, Abajo y luego Enter.
play-by-switch = Puedes cambiar en cualquier momento con { $key }.
play-by-ear-is = Se dice todo, y el juego espera a la voz.
play-by-eye-is = Sigues la mesa en pantalla, a más ritmo. Solo se dicen los momentos clave.

## The tutorial's pointers

pointer-my-cards = Estas dos cartas son solo tuyas.
pointer-board = Estas son de todos. Gana la mejor jugada de cinco cartas.
pointer-pot = Quien gana se lleva esto: el bote.
pointer-1-1 = Un rey es un buen comienzo. Iguala la apuesta de Bruno.
pointer-1-2 = Tu nueve hace pareja con el de la mesa. Iguala.
pointer-1-3 = Nadie ha apostado, así que seguir es gratis. Pasa.
pointer-1-4 = Era la última carta. Pasa, y se comparan las manos.
pointer-2-1 = Siete y dos es la peor mano inicial. Retírate.
pointer-3-1 = Dos ases: la mejor mano inicial. Sube, y que paguen.
pointer-3-2 = Bruno ha vuelto a subir, pero nada gana a los ases. ¡Ve all-in!
pointer-learn = ¿No conoces el póquer? Empieza aquí.
