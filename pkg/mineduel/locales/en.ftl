### Every word that a player reads or hears. Each message is a whole sentence or a whole label.

## Loading

page-title = Mine Duel
page-description = Minesweeper as a duel, where finding mines scores. Play a friend or an honest computer, or the classic game. Free, offline, no sign-up.
retry = Retry
needs-script = Mine Duel needs JavaScript, which this browser has turned off.
needs-server = Mine Duel needs a web server: browsers will not run it from a file. Run “python3 -m http.server” in this folder, and open the address that it prints.
needs-part = Part of the game could not be loaded. Check the connection.
needs-stalled = The game is taking a long time to load. Check the connection.
needs-webassembly = The game needs WebAssembly, which this browser lacks or has turned off.
needs-worker = This browser would not start the game’s Web Worker.
# In these, $file is the name of one of the site's files, such as numpy.zip.
file-unreachable = The file { $file } could not be downloaded.
file-missing = The file { $file } is missing (HTTP { $status }).
file-stalled = The file { $file } has stopped arriving. Check the connection.
file-cut-short = The file { $file } was cut short.
file-damaged = The file { $file } is damaged.
file-not-run = The file { $file } could not be loaded.
# In these, $cause is an error as Python or the browser words it.
python-not-started = Python could not start: { $cause }
numpy-not-imported = numpy could not be imported: { $cause }
engine-fault = The game’s engine could not do that: { $cause }
engine-stopped = The game’s engine stopped before it could finish that.
engine-keeps-stopping = The game’s engine keeps stopping.

## Hints

## Reviews

## Refusals
