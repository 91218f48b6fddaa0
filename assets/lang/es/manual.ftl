## Abrir el manual

manual-item = Manual, en el navegador
manual-opening = Abriendo el manual.
manual-opened = El manual está abierto en tu navegador. Vuelve a esta ventana para seguir jugando.
manual-no-browser = No se abrió ningún navegador. Para leer el manual, abre este archivo: { $file }
manual-not-made = No se pudieron crear las páginas del manual. Su texto está en esta carpeta: { $folder }

## Sus páginas

manual-title = Manual del juego
manual-welcome = Earshot Hold'em es un Texas Hold'em sin límite que se juega entero de oído o entero con la vista. Para jugar a solas no hace falta conexión, y las fichas no son dinero de verdad. Si empiezas ahora, lee la Guía del juego, o elige Tutorial en el juego.
manual-picture = Una mesa de seis en el flop, con el turno señalado
manual-skip = Ir a la lista de páginas
manual-pages = Páginas
manual-version = Versión { $version }.
manual-licences = Licencias
