## Setting up. These are read without Fluent: keep each on one line, with nothing but variables.

set-up-first = Setting up Earshot Hold'em. This happens once, and takes about a minute.
set-up-python-changed = Python has changed, so the game is being set up again.
set-up-moved = The folder has moved, so the game is being set up again.
set-up-broken = The game's libraries do not work, so they are being set up again.
set-up-repairing = Some of the game's libraries are missing. Repairing them.
set-up-unfinished = Finishing the set-up.
set-up-updating = Adding the libraries that are now needed.
set-up-waiting = Another copy is setting up. Waiting for it.
set-up-fetching = Library { $number } of { $count }: { $name }.
set-up-installing = Installing.
set-up-extra = Optional library: { $name }.
set-up-still-working = Still working.
set-up-done = Ready. Your saved games and settings are not affected.
set-up-first-done = Ready.
set-up-stopped = Set-up was stopped. Run this again to finish it.
set-up-kept-old = The earlier set-up still works, so it is used for now.
set-up-put-aside = The earlier .venv may hold files of yours, so it is kept in { $folder }.
set-up-failed = Set-up failed.
set-up-log = The details are in { $file }.
set-up-which-tool = Name one of these tools: { $names }.

## Why it failed

set-up-no-network = The libraries could not be downloaded. Check the network connection, then run this again.
set-up-certificate = The download site's certificate is not trusted. Check the computer's date, and any antivirus or company network that inspects downloads.
set-up-proxy = The proxy did not let the download through. Check the proxy settings and password, then run this again.
set-up-refused = The download site answered with an error. Try again later, or from another network.
set-up-bad-download = A download arrived damaged. Run this again.
set-up-disk-full = The disk is full. Free about 300 megabytes, then run this again.
set-up-read-only = Cannot write in { $folder }. Close any other copy of the game, or copy its folder to a place of your own, such as Documents.
set-up-long-path = The folder's path is too long for this system. Move the game to a folder with a shorter one.
set-up-no-wheel = The library { $name } is not made for Python { $python } on { $system }. Try a 64-bit Python, or an earlier version from 3.11 on.
set-up-python-incomplete = This Python lacks one of its standard parts. Install a whole one, then run this again.
set-up-other = The error was: { $detail }

## Optional libraries

set-up-no-optional-wheel = The library { $name } is not made for this system.
set-up-without-prismatoid = So the game cannot speak through a screen reader, and uses its own voice. Text mode still works with any reader.
set-up-without-onnxruntime = So the game cannot use natural voices, and speaks with the system's.
set-up-voices = The engine for natural voices is there. Choose one in Settings, Speech, Natural voices.
set-up-without-magic-wormhole = So the game cannot use invitations. Tables on the same network still work.
set-up-invitations = Invitations are ready. You can now invite a friend to a poker night, or join their table.
set-up-without-espeakng-loader = So the game has no spare voice, and speaks only with those that the system has.

## A module that will not load

set-up-cannot-load = A part of Earshot Hold'em will not load: { $detail }
set-up-run = To set everything up and play, run: { $command }
set-up-run-to-repair = The next start will repair it. Run this once more: { $command }
set-up-reinstall = Download or install the game again. Your saved games are kept elsewhere, and will not be lost.
set-up-rebuilt-in-vain = Setting up afresh did not cure it. Try another version of Python, or report this message.
