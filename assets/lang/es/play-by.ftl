## Playing by ear and by eye

command-play-by = Jugar de oído o con la vista
setting-play-by = Jugar
setting-captions = Subtítulos al jugar con la vista
play-by-ear = De oído
play-by-eye = Con la vista
play-by-ear-now = Juegas de oído: se dice todo.
play-by-eye-now = Juegas con la vista. { $key } vuelve al juego de oído.
play-by-no-picture = No hay imagen, así que se juega de oído.
play-by-question = ¿Cómo quieres jugar?
play-by-switch = Puedes cambiar en cualquier momento con { $key }.
play-by-ear-is = Se dice todo, y el juego espera a la voz.
play-by-eye-is = Una mesa rápida para mirar. Solo se dicen los momentos clave.
