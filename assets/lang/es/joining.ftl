## Joining another computer's table

cli-join = juega en la mesa de otro equipo, con su dirección o con una invitación
cli-name = tu nombre en la mesa
join-title = Unirse a una mesa
join-intro = Juega en la noche de póquer de otra persona, con tus teclas y tus sonidos. Las mesas de esta red aparecen aquí en cuanto se encuentran.
join-table-of = La mesa de { $name }
join-nearby = en esta red
join-found = Encontrada: { $table }.
join-again = Volver a { $where }
join-friends-table = mesa de amigos
join-type = Escribir una dirección o una invitación
join-type-how = Escribe lo que te ha dado el anfitrión, y pulsa Enter. Una invitación es un número y dos palabras.
join-your-name = Tu nombre en la mesa
join-code = El código de la mesa
join-code-how = Pide las cinco cifras al anfitrión, escríbelas y pulsa Enter.
join-looking = Buscando la mesa
join-stop = Dejar de buscar
join-lobby = El anfitrión repartirá cuando estén todos.
join-here = Por ahora: { $names }.
join-disconnected = { $name } no tiene conexión.
join-state-disconnected = sin conexión
join-arrived = Llegas en la mano { $number }. { $stakes }.
join-has-left = { $name } se ha ido.
join-leave = Dejar esta noche de póquer
join-stepped-away = Tu asiento se conserva. Para volver, elige Unirse a una mesa.
join-not-left = No se ha podido avisar al anfitrión de que te vas, así que tu asiento se conserva. Para volver, elige Unirse a una mesa.
join-dealt-in = Se ha repartido antes de que pudieras irte, así que estás en esta partida.
join-not-said = No se ha enviado, porque se ha perdido la conexión con la mesa.
join-interrupted = Se ha perdido la conexión con la mesa. Tu asiento se conserva mientras la busco.
join-restored = La conexión ha vuelto.
join-closed = El anfitrión ha cerrado la mesa.

## Why a table cannot be joined

join-not-an-address = "{ $value }" no es una dirección, como 192.168.1.20:8642, ni una invitación, que es un número y dos palabras.
join-no-answer = Ninguna mesa responde en { $address }: comprueba la dirección, y que los dos equipos están en la misma red.
join-not-a-table = Lo que responde en { $address } no es una mesa: usa la dirección tal como la da el equipo del anfitrión.
join-silent = Hay conexión con el equipo del anfitrión, pero su juego no responde.
join-link-lost = La conexión se perdió antes de que tuvieras asiento: inténtalo otra vez.
join-hung-up = El equipo del anfitrión cortó antes de que tuvieras asiento.
join-gave-up = La mesa lleva diez minutos sin responder, pero si vuelves a unirte más tarde tendrás el mismo asiento.
join-nonsense = El equipo del anfitrión ha enviado algo que no es parte de una partida, así que has dejado su mesa.
join-release-too-old = La versión del juego del anfitrión solo admite teléfonos: debe actualizarla.
join-other-release = El anfitrión tiene la versión { $theirs } y tú la { $ours }: { $older ->
    [theirs] el anfitrión debe actualizar el juego.
   *[ours] debes actualizar el juego.
}
night-other-release = Alguien con la versión { $theirs } no puede unirse a tu { $ours }: { $older ->
    [theirs] debe actualizar el juego.
   *[ours] debes actualizar el juego.
}

## Invitations

cli-invite = crea también este número de invitaciones, para amigos que están lejos
invite-title = Invitar a alguien que está lejos
invite-notice-title = Jugar a distancia
invite-notice = Las invitaciones usan dos servidores públicos, que el autor de Magic Wormhole ofrece sin garantías. Ven tu dirección de red y cuándo juegas, pero no los nombres, las cartas ni los mensajes. La otra persona también podría conocer tu dirección. Reparte el equipo del anfitrión, así que hay que fiarse de él. Puedes elegir otros servidores en las opciones.
invite-not-now = Ahora no
invite-go-on = Continuar
invite-needs-download = Para las invitaciones hay que descargar unos { $size } MB, solo esta vez.
invite-adding = Descargando lo necesario para las invitaciones.
invite-not-added = No se ha podido descargar lo necesario para las invitaciones: comprueba la conexión e inténtalo otra vez.
invite-not-installed = Las invitaciones necesitan Magic Wormhole: inicia el juego con { $python } run.py, que lo añade, o instala { $package } con pip.
invite-cannot-load = Magic Wormhole, necesario para las invitaciones, no se carga: { $detail }.
invite-making = Preparando una invitación.
invite-ready = Dile a tu invitado: { $code }. Debe elegir Unirse a una mesa y escribirlo. Sirve una sola vez.
invite-item = Invitación
invite-unseated = Invitación usada, aún sin asiento
invite-seated = Esa persona ya tiene asiento. Puedes quitarla de la lista de invitados.
invite-spell = Deletrearla
invite-copy = Copiarla
invite-withdraw = Retirarla
invite-withdrawn = Esa invitación ya no sirve.
invite-too-many = Ya hay tantas invitaciones como asientos.
invite-guessed = Alguien ha escrito el número de una invitación con otras palabras.
invite-void = La invitación { $code } ya no sirve.
invite-not-words = Esas no son las dos palabras de una invitación: pide al anfitrión que las deletree.
invite-wrong-words = Las palabras no eran esas, y una invitación admite un solo intento: pide otra al anfitrión.
invite-not-waiting = Nadie espera con esa invitación: el número está mal, o ya se ha usado, o el anfitrión se ha ido.
invite-host-absent = Esa mesa no está abierta: inténtalo cuando el anfitrión la abra, o pide otra invitación.
invite-no-mailbox = No se puede conectar con el servidor de invitaciones, { $server }: comprueba la conexión o elige otro en las opciones.
invite-no-relay = Se ha encontrado a la otra persona, pero no se puede conectar con el servidor que transporta la partida, { $server }.
invite-bad-mailbox = El servidor de invitaciones debe tener la forma { $form }, no "{ $value }".
invite-bad-relay = El servidor de la partida debe tener la forma { $form }, no "{ $value }".
settings-servers = Servidores de las invitaciones
settings-servers-intro = Anfitrión e invitado deben usar el mismo servidor de invitaciones.
setting-mailbox = Servidor de invitaciones
setting-relay = Servidor de la partida
settings-server-usual = el público
settings-server-how = Escribe una dirección con la forma { $form }, o nada para el servidor público, y pulsa Enter.
