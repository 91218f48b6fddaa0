## The check-up

cli-doctor = try the voice, screen reader, sound, display and folder, and say what to do
cli-window = show the check-up in the game's window
doctor-title = Check-up
doctor-begun = Checking this computer.
doctor-trial = The ace of spades and the king of hearts.
doctor-summary = { $count ->
    [0] Nothing is wrong.
    [one] There is one problem.
   *[other] There are { $count } problems.
}
doctor-well = What works
doctor-wrong = What is wrong
doctor-more = Try it yourself
doctor-left = Play a knock in the left ear
doctor-right = Play a knock in the right ear
doctor-copy = Copy this report

doctor-voice = Voice
doctor-add-a-voice = { $system ->
    [win32] add one in Windows' Settings, under Time and language, Speech
    [darwin] add one in System Settings, under Accessibility, Spoken Content
   *[other] install the package espeak-ng
}
doctor-voice-works = The game speaks with the system's voice { $name }.
doctor-voice-bundled = The game speaks with its built-in voice, eSpeak NG. { $system ->
    [linux] { "" }
   *[other] For a more natural English voice, { doctor-add-a-voice }.
}
doctor-voice-none = No voice works, not even the built-in one. Install the game again. For a voice of the system's, { doctor-add-a-voice }.
doctor-voice-replaced = The system's voice does not work, so the built-in one speaks. Choose another voice in the system, or { doctor-add-a-voice }.
doctor-voice-off = The voice works, but speech is switched off. To switch it on from the title menu, press S, Enter, R, Enter.
doctor-speech-on = Switch speech on now
doctor-speech-is-on = Speech is on, and stays on.
doctor-voice-other-language = No English voice is installed, so a foreign one reads the game. For an English one, { doctor-add-a-voice }.
doctor-voice-gone = The voice that you chose is no longer there, so { $name } speaks. Choose another under Settings, Speech.

doctor-reader = Screen reader
doctor-reader-none = None is running that the game can talk to, and none is needed: it has a voice of its own. { $system ->
    [win32] It can talk through NVDA, JAWS or Narrator.
   *[other] { "" }
}
doctor-reader-missing = The game is set to speak through a screen reader, and none answers. Start yours, or change Speak through, under Settings, Speech.
doctor-reader-hung = The screen reader does not answer, so the game's own voice speaks. Restart the reader.
doctor-reader-no-library = The part that talks to screen readers is not installed, as it is not made for every system. The game's own voice speaks, and text mode works with any reader.
doctor-reader-broken = The part that talks to screen readers will not load, so the game's own voice speaks. Install the game again, and see that an antivirus has not removed one of its files.
doctor-reader-old-orca = This Orca is too old to take lines from the game, so the game's own voice speaks. For Orca's voice, set Speak through to the screen reader, under Settings, Speech. For braille, play in text mode.
doctor-reader-narrator = Narrator is running, and the game's own voice speaks beside it. For Narrator's voice, set Speak through to the screen reader, under Settings, Speech.
doctor-reader-unused = { $name } is running, but the game is set not to use it. That is Speak through, under Settings, Speech.
doctor-reader-works = The game speaks through { $name }{ $braille ->
    [yes] , and sends it braille.
   *[no] . For braille, play in text mode.
} { $pace }
doctor-pace-followed = The game keeps to its pace.
doctor-pace-guessed = It does not say when it has finished, so the game allows it { $rate } words a minute. Set the game's speech rate near the reader's.
doctor-pace-voiceover = The game allows it { $rate } words a minute: lower the game's speech rate if lines are cut short. If macOS asks whether the game may control VoiceOver, allow it.

doctor-sound = Sound
doctor-sound-works = { $count ->
    [one] The game plays through { $name }.
   *[other] The game plays through the system's chosen device.
} If you hear nothing, turn up the system's volume.
doctor-sound-muted = The audio device works, but the game's sounds are turned down to nothing, under Settings, Sounds and music.
doctor-sound-none = There is no audio device. Plug in headphones or speakers, or switch a device on in the system's sound settings. The game finds it by itself.
doctor-sound-forced = Nothing can be heard, because the environment variable SDL_AUDIODRIVER is set to { $driver }. Remove it.

doctor-display = Display
doctor-display-works = A window opens, on a screen of { $width } by { $height }.
doctor-display-none = There is no display, so only text mode works. { $system ->
    [linux] For the window, start the game from a desktop.
   *[other] For the window, start the game at the computer itself.
}
doctor-display-no-window = A window will not open: { $cause }. Update the graphics driver. Text mode still works.
doctor-display-small = The screen is { $width } by { $height }, and the table needs { $least_width } by { $least_height }. Raise the resolution, or play by ear.

doctor-folder = Folder
doctor-folder-works = Your games are saved in { $folder }. { $damaged ->
    [0] { "" }
    [one] One damaged file is kept aside there.
   *[other] { $damaged } damaged files are kept aside there.
} { $logs ->
    [0] { "" }
   *[other] Its logs folder has the details of an earlier error, for a bug report.
}
doctor-folder-in-use = Another copy of the game is running, and only that one can save. If that is the game that you are playing, all is well.
doctor-folder-unwritable = Nothing can be saved in { $folder }: { $cause }. You can still play. To save, make room on that disk, or ask whoever looks after this computer to let you write there. The environment variable EARSHOT_HOME can name another folder.
doctor-folder-nearly-full = The disk that holds { $folder } has only { $megabytes } megabytes free. Make room, or saving will stop.
doctor-folder-settings = { $cause } The game starts all the same, with the settings that it can still use. The file is settings.toml, in { $folder }.

doctor-firewall = Poker night
doctor-firewall-open = Windows' firewall lets guests reach the game on this network.
doctor-firewall-blocked = Windows' firewall keeps guests out on this network, and will not ask you again. { $remedy }
doctor-firewall-unsure = If Windows asks when you host, allow public networks too, because it treats a new Wi-Fi as public. If guests still cannot join, the firewall may be blocking them. { $remedy }
doctor-firewall-remedy = In the Start menu, search for Allow an app through Windows Firewall. Choose Change settings, and tick the name, Private and Public for { $program }. It may be listed under the game's name, or Python's.
