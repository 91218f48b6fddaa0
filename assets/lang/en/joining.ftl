## Joining another computer's table

cli-join = play at another computer's table, by its address or with an invitation
cli-name = your name at the table
join-title = Join a table
join-intro = Play at a friend's poker night, with your own keys and sounds. Tables on this network appear here as they are found.
join-table-of = { $name }'s table
join-nearby = on this network
join-found = Found: { $table }.
join-again = Go back to { $where }
join-friends-table = a friend's table
join-type = Type an address or an invitation
join-type-how = Type what the host gave you, then press Enter. An invitation is a number and two words.
join-your-name = Your name at the table
join-code = The table's code
join-code-how = Ask the host for the five digits, type them, then press Enter.
join-looking = Looking for the table
join-stop = Stop looking
join-lobby = The host will deal when everyone is here.
join-here = Here so far: { $names }.
join-disconnected = { $name } is not connected.
join-state-disconnected = not connected
join-arrived = You arrive at hand { $number }. { $stakes }.
join-has-left = { $name } has left.
join-leave = Leave this poker night
join-stepped-away = Your seat is kept. To come back, choose Join a table.
join-not-left = The host could not be told that you are leaving, so your seat is kept. To come back, choose Join a table.
join-dealt-in = The host dealt before you could leave, so you are in this game.
join-not-said = That was not sent, because the link to the table is lost.
join-interrupted = The link to the table is lost. Your seat is kept while I look for it.
join-restored = The link is back.
join-closed = The host has closed the table.

## Why a table cannot be joined

join-not-an-address = "{ $value }" is neither an address, such as 192.168.1.20:8642, nor an invitation, which is a number and two words.
join-no-answer = No table answers at { $address }, so check the address, and that both computers are on the same network.
join-not-a-table = What answers at { $address } is not a table, so use the address exactly as the host's computer gives it.
join-silent = The host's computer was reached, but its game does not answer.
join-link-lost = The link was lost before you had a seat, so try again.
join-hung-up = The host's computer hung up before you had a seat.
join-gave-up = The table has been out of reach for ten minutes, but joining it again later will give you the same seat.
join-nonsense = The host's computer sent something that is not part of a game, so you have left its table.
join-release-too-old = The host's release of the game takes only phones, so the host must update.
join-other-release = The host has release { $theirs } and you have { $ours }, so { $older ->
    [theirs] the host must update.
   *[ours] you must update.
}
night-other-release = A guest with release { $theirs } cannot join your { $ours }, so { $older ->
    [theirs] they must update.
   *[ours] you must update.
}

## Invitations

cli-invite = also make this many invitations, for friends elsewhere
invite-title = Invite a friend elsewhere
invite-notice-title = Playing over the internet
invite-notice = Invitations use two public servers, which the author of Magic Wormhole runs with no promise that they will work. They can see your internet address and when you play, but no name, card or chat. The other player may learn your address too. The host's computer deals, so guests must trust the host. You can choose other servers in the settings.
invite-not-now = Not now
invite-go-on = Go on
invite-needs-download = Invitations need a download of about { $size } MB, this one time.
invite-adding = Downloading what invitations need.
invite-not-added = What invitations need could not be downloaded, so check the connection and try again.
invite-not-installed = Invitations need Magic Wormhole, so start the game with { $python } run.py, which adds it, or install { $package } with pip.
invite-cannot-load = Magic Wormhole, which invitations need, does not load: { $detail }.
invite-making = Making an invitation.
invite-ready = Tell your friend: { $code }. They choose Join a table and type it. It works once.
invite-item = Invitation
invite-unseated = Invitation used, with no seat yet
invite-seated = That friend has a seat now. You can remove them from the list of guests.
invite-spell = Spell it
invite-copy = Copy it
invite-withdraw = Withdraw it
invite-withdrawn = That invitation no longer works.
invite-too-many = There are already as many invitations as seats.
invite-guessed = Someone typed an invitation's number with the wrong words.
invite-void = The invitation { $code } no longer works.
invite-not-words = Those are not the two words of an invitation, so ask the host to spell them.
invite-wrong-words = Those were the wrong words, and an invitation allows one try, so ask the host for a new one.
invite-not-waiting = Nobody is waiting with that invitation: its number is wrong, or it has been used, or the host has left.
invite-host-absent = Your friend's table is not open, so try again when they are hosting, or ask for a new invitation.
invite-no-mailbox = The server for invitations, { $server }, cannot be reached, so check your connection or choose another in the settings.
invite-no-relay = Your friend was found, but the server that carries the game, { $server }, cannot be reached.
invite-bad-mailbox = The mailbox server must have the form { $form }, not "{ $value }".
invite-bad-relay = The relay server must have the form { $form }, not "{ $value }".
settings-servers = Servers for invitations
settings-servers-intro = Host and guest must use the same mailbox server.
setting-mailbox = Mailbox server
setting-relay = Relay server
settings-server-usual = the public one
settings-server-how = Type an address of the form { $form }, or nothing for the public server, then press Enter.
