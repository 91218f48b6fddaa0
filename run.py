"""Sets Earshot Hold'em up in a private environment, then runs it. It needs only Python.

python3 run.py [OPTIONS]            play
python3 run.py voices               add the engine for natural voices
python3 run.py invitations          add Magic Wormhole, to play with friends elsewhere
python3 run.py test [OPTIONS]       run the tests
python3 run.py test --changed       run only the tests for the files edited since the last commit
python3 run.py tool NAME [OPTIONS]  run one of the tools, such as contact_sheet
python3 run.py package [OPTIONS]    build a stand-alone game for this system
python3 run.py windows [OPTIONS]    build and try the Windows game from Linux

Even Python 2 must be able to read this file, so the work is in tools/launcher.
"""

import os
import sys

# In both languages at once, because the code that chooses between them needs a newer Python.
TOO_OLD = """\
Earshot Hold'em needs Python 3.11 or later, and this is VERSION. Get it from python.org.
Earshot Hold'em richiede Python 3.11 o successivo, e hai il VERSION. Lo trovi su python.org."""
INCOMPLETE = """\
Some of the game's files are missing. Unpack the whole download, and run this from there.
Mancano dei file del gioco. Estrai tutto l'archivio, e avvialo da quella cartella."""

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit(TOO_OLD.replace("VERSION", sys.version.split()[0]))
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    try:
        from tools.launcher.start import main
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("game", "tools"):
            raise
        sys.exit(INCOMPLETE)
    sys.exit(main(sys.argv[1:]))
