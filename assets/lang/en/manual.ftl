## Opening the manual

manual-item = Manual, in your browser
manual-opening = Opening the manual.
manual-opened = The manual is open in your browser. Come back to this window to play on.
manual-no-browser = No browser opened. To read the manual, open this file: { $file }
manual-not-made = The manual could not be made into web pages. Its text is in this folder: { $folder }

## Its pages

manual-title = Manual
manual-welcome = Earshot Hold'em is no-limit Texas Hold'em that you can play wholly by ear or wholly by eye. You need no connection to play alone, and the chips are play money. If you are new, begin with Get started, or choose Tutorial in the game.
manual-picture = A six-seat table on the flop, with the player to act
manual-skip = Go to the list of pages
manual-pages = Pages
manual-version = Version { $version }.
manual-licences = Licences
