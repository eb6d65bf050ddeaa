<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
<name>bunnymoose</name>
<message>
<source>it cannot tell which column has the names: {cause}</source>
<translation>es ist unklar, welche Spalte die Namen enthält: {cause}</translation>
</message>
<message>
<source>it is larger than the limit of {megabytes} MB</source>
<translation>sie ist größer als die Grenze von {megabytes} MB</translation>
</message>
<message>
<source>it needs a newer Bunny Moose</source>
<translation>sie braucht ein neueres Bunny Moose</translation>
</message>
<message>
<source>it is damaged, or is no copy that Bunny Moose has saved</source>
<translation>sie ist beschädigt oder keine Kopie, die Bunny Moose gespeichert hat</translation>
</message>
<message>
<source>line {line} cannot be read as CSV; look for a stray quotation mark</source>
<translation>Zeile {line} lässt sich nicht als CSV lesen; suche nach einem verirrten Anführungszeichen</translation>
</message>
<message>
<source>no line names the columns; put card,count above the cards</source>
<translation>keine Zeile nennt die Spalten; schreibe card,count über die Karten</translation>
</message>
<message>
<source>line {line} names a column twice; keep one card and one count</source>
<translation>Zeile {line} nennt eine Spalte doppelt; behalte je einmal card und count</translation>
</message>
<message>
<source>line {line} has a card above the line that names the columns; move it below</source>
<translation>in Zeile {line} steht eine Karte über den Spaltennamen; verschiebe sie darunter</translation>
</message>
<message>
<source>line {line} has more cells than there are columns; take out the extra ones</source>
<translation>Zeile {line} hat mehr Zellen als Spalten; entferne die überzähligen</translation>
</message>
<message>
<source>line {line}: {text} is not a card; write it like left ear top +1, moose x2 or hunter</source>
<translation>Zeile {line}: {text} ist keine Karte; schreibe etwa left ear top +1, moose x2 oder hunter</translation>
</message>
<message>
<source>line {line}: {text} is not a count; write a whole number, such as 2</source>
<translation>Zeile {line}: {text} ist keine Anzahl; schreibe eine ganze Zahl, etwa 2</translation>
</message>
<message>
<source>line {line} takes the deck past the limit of {most} cards; lower the counts</source>
<translation>mit Zeile {line} hat das Deck mehr als {most} Karten; senke die Anzahlen</translation>
</message>
<message>
<source>the deck has no hunter, so no round would end; add a line such as hunter,3</source>
<translation>das Deck hat keinen Jäger, also würde keine Runde enden; ergänze eine Zeile wie hunter,3</translation>
</message>
<message>
<source>the deck has nothing but hunters; add some cards to match</source>
<translation>das Deck hat nur Jäger; ergänze Karten zum Nachmachen</translation>
</message>
<message>
<source>the deck has {count} cards, and needs two for each line of the poem; add some more</source>
<translation>das Deck hat {count} Karten und braucht zwei je Gedichtzeile; ergänze weitere</translation>
</message>
<message>
<source>line {line} is read as a verse: {text}; if it is none, set it apart with an empty line or take it out</source>
<translation>Zeile {line} wird als Vers gelesen: {text}; ist sie keiner, setze sie mit einer Leerzeile ab oder nimm sie heraus</translation>
</message>
<message>
<source>a poem has at most {most} lines, and this is far longer</source>
<translation>ein Gedicht hat höchstens {most} Zeilen, und dieses ist viel länger</translation>
</message>
<message>
<source>line {line} is longer than {most} letters; split it in two</source>
<translation>Zeile {line} ist länger als {most} Zeichen; teile sie</translation>
</message>
<message>
<source>a poem has {least} to {most} lines, not {count}; a title goes on the first line, with an empty one under it</source>
<translation>ein Gedicht hat {least} bis {most} Zeilen, nicht {count}; ein Titel steht in der ersten Zeile, mit einer leeren darunter</translation>
</message>
<message>
<source>line {line} has no stressed part; put its last words between stars, *like this*</source>
<translation>Zeile {line} hat keinen betonten Teil; setze ihre letzten Wörter zwischen Sterne, *so wie hier*</translation>
</message>
<message>
<source>line {line} has two stressed parts; keep only the last</source>
<translation>Zeile {line} hat zwei betonte Teile; behalte nur den letzten</translation>
</message>
<message>
<source>line {line} has a star without its partner; put the stressed part between two</source>
<translation>in Zeile {line} fehlt einem Stern der Partner; setze den betonten Teil zwischen zwei</translation>
</message>
<message>
<source>line {line} has no word between its stars; put its last words there</source>
<translation>Zeile {line} hat kein Wort zwischen den Sternen; setze ihre letzten Wörter dorthin</translation>
</message>
<message>
<source>line {line} goes on after its stressed part; move the second star to the end</source>
<translation>Zeile {line} geht nach dem betonten Teil weiter; setze den zweiten Stern ans Ende</translation>
</message>
<message>
<source>line {line} has no word in it; take it out</source>
<translation>Zeile {line} enthält kein Wort; entferne sie</translation>
</message>
<message>
<source>line {line}: {text} is not a square; use . G R # 1 or 2</source>
<translation>Zeile {line}: {text} ist kein Feld; nimm . G R # 1 oder 2</translation>
</message>
<message>
<source>line {line} has {count} squares and the top row has {top}; make them equally long</source>
<translation>Zeile {line} hat {count} Felder, die oberste Reihe {top}; mache sie gleich lang</translation>
</message>
<message>
<source>a court has at most {most} squares, and {side} along a side; make it smaller</source>
<translation>ein Spielfeld hat höchstens {most} Felder und {side} je Seite; verkleinere es</translation>
</message>
<message>
<source>a court needs exactly one {mark}, where that player starts, and this has {count}</source>
<translation>ein Spielfeld braucht genau eine {mark} als Startplatz, und dieses hat {count}</translation>
</message>
<message>
<source>an empty row or column at the edge is read as grass; if it is only a margin, take it out</source>
<translation>eine leere Zeile oder Spalte am Rand wird als Gras gelesen; ist sie nur ein Rand, nimm sie heraus</translation>
</message>
<message>
<source>nobody could ever be tagged on the court {rows}; take away some zones or stumps</source>
<translation>auf dem Spielfeld {rows} könnte nie jemand gefangen werden; entferne Zonen oder Stümpfe</translation>
</message>
<message>
<source>a story has {least} to {most} pictures, not {count}</source>
<translation>eine Geschichte hat {least} bis {most} Bilder, nicht {count}</translation>
</message>
<message>
<source>the caption of picture {number} is longer than {most} letters; shorten it</source>
<translation>der Text zu Bild {number} ist länger als {most} Zeichen; kürze ihn</translation>
</message>
<message>
<source>picture {number} is damaged; remove it and add it again</source>
<translation>Bild {number} ist beschädigt; entferne es und füge es neu hinzu</translation>
</message>
<message>
<source>pictures {first} and {number} are the same; remove one</source>
<translation>die Bilder {first} und {number} sind gleich; entferne eines</translation>
</message>
<message>
<source>Someone else is called {name}. Add a letter to tell them apart.</source>
<translation>Jemand anderes heißt {name}. Ergänze einen Buchstaben.</translation>
</message>
<message>
<source>The guest list is full: it holds {most}.</source>
<translation>Die Gästeliste ist voll: Sie hat {most} Plätze.</translation>
</message>
<message>
<source>this list holds {most} names, not {count}</source>
<translation>diese Liste fasst {most} Namen, nicht {count}</translation>
</message>
<message>
<source>That name is too long: it may have {most} letters.</source>
<translation>Der Name ist zu lang: Er darf {most} Zeichen haben.</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Gib zuerst einen Namen ein.</translation>
</message>
<message>
<source>line {line} is taken for a header</source>
<translation>Zeile {line} gilt als Kopfzeile</translation>
</message>
<message>
<source>no column is headed as first names</source>
<translation>keine Spalte ist mit Vornamen überschrieben</translation>
</message>
<message>
<source>every cell is read as a child of its own</source>
<translation>jede Zelle wird als eigenes Kind gelesen</translation>
</message>
<message>
<source>column {column} has words too, and is not read</source>
<translation>auch Spalte {column} enthält Wörter, wird aber nicht gelesen</translation>
</message>
<message>
<source>two columns are read as first names, and then last names</source>
<translation>zwei Spalten werden als Vornamen und dann Nachnamen gelesen</translation>
</message>
<message>
<source>it has {count} columns of words; put "First name" and "Last name" above them</source>
<translation>es gibt {count} Spalten mit Wörtern; schreibe „Vorname“ und „Nachname“ darüber</translation>
</message>
<message>
<source>each name is read as a last name, and then a first name</source>
<translation>jeder Name wird als Nachname und dann Vorname gelesen</translation>
</message>
<message>
<source>line {line}: {cause}</source>
<translation>Zeile {line}: {cause}</translation>
</message>
<message>
<source>there is no name in it; put one name on each line</source>
<translation>darin steht kein Name; schreibe in jede Zeile einen</translation>
</message>
<message>
<source>{text} is too long for a name, which has at most {most} letters</source>
<translation>{text} ist zu lang für einen Namen, der höchstens {most} Buchstaben hat</translation>
</message>
<message>
<source>a group has at most {most} children, not {count}; make two groups</source>
<translation>eine Gruppe hat höchstens {most} Kinder, nicht {count}; bilde zwei Gruppen</translation>
</message>
<message>
<source>{text} is listed twice</source>
<translation>{text} steht zweimal in der Liste</translation>
</message>
<message>
<source>it is not Unicode, so it is read as {encoding}; check the accents</source>
<translation>die Datei ist kein Unicode und wird als {encoding} gelesen; prüfe die Umlaute</translation>
</message>
<message>
<source>of its {count} sheets, only {text} is read</source>
<translation>von den {count} Blättern wird nur {text} gelesen</translation>
</message>
<message>
<source>{text} is left out</source>
<translation>{text} wird weggelassen</translation>
</message>
<message>
<source>{text} may have left the class</source>
<translation>{text} hat die Klasse vielleicht verlassen</translation>
</message>
<message>
<source>{text} may be no child’s name</source>
<translation>{text} ist vielleicht kein Name eines Kindes</translation>
</message>
<message>
<source>a list has at most {rows} rows and {columns} columns</source>
<translation>eine Liste hat höchstens {rows} Zeilen und {columns} Spalten</translation>
</message>
<message>
<source>the model {name}.onnx is missing or damaged; install Bunny Moose again</source>
<translation>das Modell {name}.onnx fehlt oder ist beschädigt; installiere Bunny Moose neu</translation>
</message>
<message>
<source>reading poses needs ONNX Runtime, which has no build for this Python; use the installed app</source>
<translation>zum Lesen der Posen fehlt ONNX Runtime, das es für dieses Python nicht gibt; nimm die installierte App</translation>
</message>
<message>
<source>it cannot be read: {cause}</source>
<translation>sie lässt sich nicht lesen: {cause}</translation>
</message>
<message>
<source>this is not text that we can read; save it as plain text, in UTF-8</source>
<translation>diesen Text können wir nicht lesen; speichere ihn als reinen Text in UTF-8</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures</source>
<translation>eine Geschichte ist ein Ordner mit 3 bis {most} nummerierten Bildern</translation>
</message>
<message>
<source>this is a {found}, not a {wanted}</source>
<translation>dies ist von der Art {found}, nicht {wanted}</translation>
</message>
<message>
<source>this is a Word, Excel or PDF file; save it as plain text or as CSV</source>
<translation>dies ist eine Word-, Excel- oder PDF-Datei; speichere sie als reinen Text oder CSV</translation>
</message>
<message>
<source>this is rich text; in TextEdit choose Format, Make Plain Text, and save it again</source>
<translation>dies ist formatierter Text; wähle in TextEdit „Format“, „In reinen Text umwandeln“ und speichere erneut</translation>
</message>
<message>
<source>the file is empty</source>
<translation>die Datei ist leer</translation>
</message>
<message>
<source>this is not an ordinary file</source>
<translation>dies ist keine gewöhnliche Datei</translation>
</message>
<message>
<source>{file}: {cause}</source>
<translation>{file}: {cause}</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures, and this has more</source>
<translation>eine Geschichte ist ein Ordner mit 3 bis {most} nummerierten Bildern, und dieser hat mehr</translation>
</message>
<message>
<source>{file} has no number; start its name with its place in the story</source>
<translation>{file} hat keine Nummer; beginne den Namen mit dem Platz in der Geschichte</translation>
</message>
<message>
<source>{file} and {other} have the same number; rename one</source>
<translation>{file} und {other} haben dieselbe Nummer; benenne eine um</translation>
</message>
<message>
<source>line {line} is left out: {text}</source>
<translation>Zeile {line} wird weggelassen: {text}</translation>
</message>
<message>
<source>it is damaged, or was not shared from Bunny Moose; ask for it again</source>
<translation>sie ist beschädigt oder stammt nicht aus Bunny Moose; bitte erneut darum</translation>
</message>
<message>
<source>we cannot read HEIC pictures; export it as JPEG, or set the phone’s camera to Most Compatible</source>
<translation>HEIC-Bilder können wir nicht lesen; exportiere es als JPEG oder stelle die Handykamera auf „Maximale Kompatibilität“</translation>
</message>
<message>
<source>it has more than the limit of {most} megapixels; make it smaller</source>
<translation>es hat mehr als {most} Megapixel; verkleinere es</translation>
</message>
<message>
<source>there is not enough memory for it; make it smaller, or save it as JPEG</source>
<translation>dafür reicht der Speicher nicht; verkleinere es oder speichere es als JPEG</translation>
</message>
<message>
<source>this is not a picture that we can read; save it as JPEG or PNG</source>
<translation>dieses Bild können wir nicht lesen; speichere es als JPEG oder PNG</translation>
</message>
<message>
<source>it has a password; save a copy with none</source>
<translation>die Datei hat ein Passwort; speichere eine Kopie ohne</translation>
</message>
<message>
<source>this is no spreadsheet that we can read; save it as .xlsx, or as plain text</source>
<translation>diese Tabelle können wir nicht lesen; speichere sie als .xlsx oder als reinen Text</translation>
</message>
<message>
<source>it reaches over more than {most} cells; copy what you need into a new file</source>
<translation>die Tabelle reicht über mehr als {most} Zellen; kopiere das Nötige in eine neue Datei</translation>
</message>
<message>
<source>it unpacks to more than the limit of {megabytes} MB</source>
<translation>entpackt ist die Datei größer als die Grenze von {megabytes} MB</translation>
</message>
<message>
<source>line {line} has more than {most} accents or signs in a row; take them out</source>
<translation>Zeile {line} hat mehr als {most} Akzente oder Zeichen hintereinander; nimm sie heraus</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in the system’s privacy settings.</source>
<translation>Bunny Moose darf die Kamera nicht nutzen. Erlaube es in den Datenschutzeinstellungen.</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in System Settings, under Privacy &amp; Security, then Camera.</source>
<translation>Bunny Moose darf die Kamera nicht benutzen. Erlaube es in den Systemeinstellungen unter Datenschutz &amp; Sicherheit, dann Kamera.</translation>
</message>
<message>
<source>On a Mac, Bunny Moose cannot ask for the camera when it is run from source. Use the installed app, which “python3 run.py package” builds.</source>
<translation>Auf einem Mac kann Bunny Moose nicht um die Kamera bitten, wenn es aus dem Quelltext läuft. Nimm die installierte App, die „python3 run.py package“ baut.</translation>
</message>
<message>
<source>Close any other program that uses it, and let desktop apps use the camera in Windows’ privacy settings.</source>
<translation>Schließe andere Programme, die sie benutzen, und erlaube Desktop-Apps die Kamera in den Datenschutzeinstellungen von Windows.</translation>
</message>
<message>
<source>Is another program using it?</source>
<translation>Benutzt ein anderes Programm sie?</translation>
</message>
<message>
<source>The camera cannot be used ({cause}).</source>
<translation>Die Kamera lässt sich nicht benutzen ({cause}).</translation>
</message>
<message>
<source>The video cannot be played ({cause}).</source>
<translation>Das Video lässt sich nicht abspielen ({cause}).</translation>
</message>
<message>
<source>The camera gave no picture.</source>
<translation>Die Kamera hat kein Bild geliefert.</translation>
</message>
<message>
<source>The camera was unplugged.</source>
<translation>Die Kamera wurde ausgesteckt.</translation>
</message>
<message>
<source>The desk is on the stage’s screen, so it is hiding the narrator’s card.</source>
<translation>Das Pult ist auf dem Bildschirm der Bühne und verbirgt deshalb die Karte des Erzählers.</translation>
</message>
<message>
<source>Move it back</source>
<translation>Zurückschieben</translation>
</message>
<message>
<source>The stage</source>
<translation>Die Bühne</translation>
</message>
<message>
<source>The desk</source>
<translation>Das Pult</translation>
</message>
<message>
<source>The camera cannot read poses ({cause}).</source>
<translation>Die Kamera kann keine Posen lesen ({cause}).</translation>
</message>
<message>
<source>This computer is too busy for the camera to read poses.</source>
<translation>Dieser Computer ist zu beschäftigt, als dass die Kamera Posen lesen könnte.</translation>
</message>
<message>
<source>Looking for the laptop…</source>
<translation>Suche den Laptop…</translation>
</message>
<message>
<source>The laptop does not answer. Check the Wi-Fi, and scan the code on the big screen again.</source>
<translation>Der Laptop antwortet nicht. Prüfe das WLAN und scanne den Code auf dem großen Bildschirm noch einmal.</translation>
</message>
<message>
<source>This link has changed. Scan the code on the big screen again.</source>
<translation>Dieser Link hat sich geändert. Scanne den Code auf dem großen Bildschirm noch einmal.</translation>
</message>
<message>
<source>This computer has lost its network, so phones cannot reach it. Connect it to the Wi-Fi.</source>
<translation>Dieser Computer hat kein Netz mehr, darum erreichen ihn die Handys nicht. Verbinde ihn mit dem WLAN.</translation>
</message>
<message>
<source>The network has changed, and so has the phones’ link. F3 shows the new code for everyone to scan.</source>
<translation>Das Netz hat sich geändert und damit der Link für die Handys. F3 zeigt den neuen Code zum Scannen.</translation>
</message>
<message>
<source>The phones could not be switched on: {cause}.</source>
<translation>Die Handys ließen sich nicht einschalten: {cause}.</translation>
</message>
<message>
<source>Go on without {name}</source>
<translation>Ohne {name} weiter</translation>
</message>
<message>
<source>{name} is back</source>
<translation>{name} ist zurück</translation>
</message>
<message>
<source>{name} is still here</source>
<translation>{name} ist noch da</translation>
</message>
<message>
<source>{name}’s phone has been off for a while.</source>
<translation>Das Handy von {name} ist schon länger aus.</translation>
</message>
<message>
<source>Antlers up!</source>
<translation>Geweih hoch!</translation>
</message>
<message>
<source>Here come the acorns!</source>
<translation>Hier kommen die Eicheln!</translation>
</message>
<message>
<source>Who is here?</source>
<translation>Wer ist da?</translation>
</message>
<message>
<source>The Forest Cup needs at least two guests.</source>
<translation>Für den Waldpokal braucht es mindestens zwei Gäste.</translation>
</message>
<message>
<source>The Forest Cup! How long do you have?</source>
<translation>Der Waldpokal! Wie viel Zeit habt ihr?</translation>
</message>
<message>
<source>Votes for another game: {count}</source>
<translation>Stimmen für ein anderes Spiel: {count}</translation>
</message>
<message>
<source>Not in this heat? Back a player!</source>
<translation>Nicht dran? Tippe, wer gewinnt!</translation>
</message>
<message>
<source>About {minutes} min to go</source>
<translation>Noch etwa {minutes} Min.</translation>
</message>
<message>
<source>Antlers up to start!</source>
<translation>Geweih hoch, dann geht’s los!</translation>
</message>
<message>
<source>Skip</source>
<translation>Weiter</translation>
</message>
<message>
<source>Shelf</source>
<translation>Regal</translation>
</message>
<message>
<source>The cup is saved, and waits for you.</source>
<translation>Der Pokal ist gespeichert und wartet auf euch.</translation>
</message>
<message>
<source>Guests</source>
<translation>Gäste</translation>
</message>
<message>
<source>{minutes} minutes</source>
<translation>{minutes} Minuten</translation>
</message>
<message>
<source>Not now</source>
<translation>Jetzt nicht</translation>
</message>
<message>
<source>Add guests</source>
<translation>Gäste hinzufügen</translation>
</message>
<message>
<source>The last race</source>
<translation>Das letzte Rennen</translation>
</message>
<message>
<source>Next: {game}</source>
<translation>Als Nächstes: {game}</translation>
</message>
<message>
<source>Who will {name} back?</source>
<translation>Auf wen setzt {name}?</translation>
</message>
<message>
<source>Undo</source>
<translation>Zurück</translation>
</message>
<message>
<source>Who will win {game}? Back a player!</source>
<translation>{game}: Wer gewinnt? Setz auf jemanden!</translation>
</message>
<message>
<source>Your choice is in. You can still change it.</source>
<translation>Deine Wahl ist angekommen. Du kannst sie noch ändern.</translation>
</message>
<message>
<source>You are up next: {game}</source>
<translation>Gleich bist du dran: {game}</translation>
</message>
<message>
<source>Go on with the game</source>
<translation>Weiterspielen</translation>
</message>
<message>
<source>Start</source>
<translation>Los</translation>
</message>
<message>
<source>On to the champion</source>
<translation>Weiter zur Siegerehrung</translation>
</message>
<message>
<source>Back to the games</source>
<translation>Zurück zu den Spielen</translation>
</message>
<message>
<source>Things to wear</source>
<translation>Zum Aufsetzen</translation>
</message>
<message>
<source>Change the plan</source>
<translation>Plan ändern</translation>
</message>
<message>
<source>Vote for another game</source>
<translation>Lieber ein anderes Spiel</translation>
</message>
<message>
<source>Give up the game that has begun?</source>
<translation>Das begonnene Spiel aufgeben?</translation>
</message>
<message>
<source>Yes, swap it</source>
<translation>Ja, tauschen</translation>
</message>
<message>
<source>Leave it</source>
<translation>So lassen</translation>
</message>
<message>
<source>End the cup now? Whoever has most acorns wins.</source>
<translation>Den Pokal jetzt beenden? Wer die meisten Eicheln hat, gewinnt.</translation>
</message>
<message>
<source>Yes, end it</source>
<translation>Ja, beenden</translation>
</message>
<message>
<source>Skip {game} for good?</source>
<translation>{game} ganz auslassen?</translation>
</message>
<message>
<source>{game} is the last game. Skip it, and end the cup?</source>
<translation>{game} ist das letzte Spiel. Auslassen und den Pokal beenden?</translation>
</message>
<message>
<source>Yes, skip it</source>
<translation>Ja, auslassen</translation>
</message>
<message>
<source>Skip this game</source>
<translation>Spiel auslassen</translation>
</message>
<message>
<source>End the cup</source>
<translation>Pokal beenden</translation>
</message>
<message>
<source>Swap it for another game?</source>
<translation>Gegen ein anderes Spiel tauschen?</translation>
</message>
<message>
<source>If you skip it, those still to play get {count} acorns.</source>
<translation>Wenn ihr es auslasst, bekommen alle, die noch nicht dran waren, {count} Eicheln.</translation>
</message>
<message>
<source>You won the Forest Cup!</source>
<translation>Du hast den Waldpokal gewonnen!</translation>
</message>
<message>
<source>You finished {place}.</source>
<translation>Dein Platz: {place}</translation>
</message>
<message>
<source>You have earned: {things}</source>
<translation>Das hast du dir verdient: {things}</translation>
</message>
<message>
<source>The last cup cannot be read, and is left as it is: {file} ({cause}).</source>
<translation>Der letzte Pokal lässt sich nicht lesen und bleibt, wie er ist: {file} ({cause}).</translation>
</message>
<message>
<source>Ask the host to say yes, so that you can play as {name}.</source>
<translation>Bitte den Gastgeber um sein Ja, dann spielst du als {name}.</translation>
</message>
<message>
<source>Not me</source>
<translation>Das bin ich nicht</translation>
</message>
<message>
<source>Phone {number} asks to play as {name}.</source>
<translation>Handy {number} möchte als {name} spielen.</translation>
</message>
<message>
<source>Yes</source>
<translation>Ja</translation>
</message>
<message>
<source>No</source>
<translation>Nein</translation>
</message>
<message>
<source>The host said no.</source>
<translation>Der Gastgeber hat Nein gesagt.</translation>
</message>
<message>
<source>Which team are you in?</source>
<translation>In welchem Team bist du?</translation>
</message>
<message>
<source>I am back</source>
<translation>Ich bin wieder da</translation>
</message>
<message>
<source>Goodbye, {name}! Thanks for playing.</source>
<translation>Tschüss, {name}! Danke fürs Mitspielen.</translation>
</message>
<message>
<source>The host has closed the door.</source>
<translation>Der Gastgeber hat die Tür geschlossen.</translation>
</message>
<message>
<source>Your things wait for you.</source>
<translation>Deine Sachen warten auf dich.</translation>
</message>
<message>
<source>Who are you?</source>
<translation>Wer bist du?</translation>
</message>
<message>
<source>Type your name, or tap yourself.</source>
<translation>Gib deinen Namen ein oder tipp dich an.</translation>
</message>
<message>
<source>If you are on it, say who you are.</source>
<translation>Wenn du darauf stehst, sag, wer du bist.</translation>
</message>
<message>
<source>Your name</source>
<translation>Dein Name</translation>
</message>
<message>
<source>Join</source>
<translation>Los</translation>
</message>
<message>
<source>That is me</source>
<translation>Das bin ich</translation>
</message>
<message>
<source>I am someone else</source>
<translation>Ich bin jemand anders</translation>
</message>
<message>
<source>{name} is here already. Is that you?</source>
<translation>{name} ist schon da. Bist du das?</translation>
</message>
<message>
<source>{name} has been here before. Is that you?</source>
<translation>{name} war schon einmal da. Bist du das?</translation>
</message>
<message>
<source>Go back</source>
<translation>Zurück</translation>
</message>
<message>
<source>Hello, {name}! Pick your character.</source>
<translation>Hallo, {name}! Wähle deine Figur.</translation>
</message>
<message>
<source>On with the cup</source>
<translation>Weiter im Pokal</translation>
</message>
<message>
<source>{name} narrates for you both.</source>
<translation>{name} erzählt für euch beide.</translation>
</message>
<message>
<source>It is {name}’s turn. Pose along!</source>
<translation>{name} ist dran. Mach einfach mit!</translation>
</message>
<message>
<source>You are in. The host is getting things ready.</source>
<translation>Du bist dabei. Der Gastgeber bereitet alles vor.</translation>
</message>
<message>
<source>A computer player would take the seat, until they are back.</source>
<translation>Bis zur Rückkehr übernimmt dann ein Computerspieler.</translation>
</message>
<message>
<source>Put your phone down, and pose!</source>
<translation>Leg das Handy weg und posiere!</translation>
</message>
<message>
<source>Your turn will come.</source>
<translation>Du kommst noch dran.</translation>
</message>
<message>
<source>Count me in</source>
<translation>Ich spiele mit</translation>
</message>
<message>
<source>You are sitting out.</source>
<translation>Du setzt gerade aus.</translation>
</message>
<message>
<source>You sit this heat out. Cheer for {name}!</source>
<translation>Diesmal setzt du aus. Feuere {name} an!</translation>
</message>
<message>
<source>You get a seat at the next round or game that has one.</source>
<translation>Du steigst ein, sobald eine Runde oder ein Spiel Platz hat.</translation>
</message>
<message>
<source>{name} won, and you backed them! You get {acorns}.</source>
<translation>{name} hat gewonnen, dein Tipp stimmt! Du bekommst {acorns}.</translation>
</message>
<message>
<source>You backed {name}, and it is a draw. You get {acorns}.</source>
<translation>Du hast auf {name} gesetzt: unentschieden. Du bekommst {acorns}.</translation>
</message>
<message>
<source>You backed {name}, who did not win this time.</source>
<translation>Du hast auf {name} gesetzt. Diesmal war es kein Sieg.</translation>
</message>
<message>
<source>Another game</source>
<translation>Anderes Spiel</translation>
</message>
<message>
<source>Votes: {again} for a rematch, {other} for another game</source>
<translation>Stimmen: {again} für eine Revanche, {other} für ein anderes Spiel</translation>
</message>
<message>
<source>Rematch</source>
<translation>Revanche</translation>
</message>
<message>
<source>{name} picks what comes next. Vote!</source>
<translation>{name} wählt, wie es weitergeht. Stimm ab!</translation>
</message>
<message>
<source>New things to wear</source>
<translation>Neues zum Aufsetzen</translation>
</message>
<message>
<source>Acorn cap</source>
<translation>Eichelhut</translation>
</message>
<message>
<source>Toadstool</source>
<translation>Fliegenpilz</translation>
</message>
<message>
<source>Duckling</source>
<translation>Entenküken</translation>
</message>
<message>
<source>Bobble hat</source>
<translation>Pudelmütze</translation>
</message>
<message>
<source>Strawberry</source>
<translation>Erdbeere</translation>
</message>
<message>
<source>Nest</source>
<translation>Nest</translation>
</message>
<message>
<source>Chef’s hat</source>
<translation>Kochmütze</translation>
</message>
<message>
<source>Butterfly</source>
<translation>Falter</translation>
</message>
<message>
<source>Paper boat</source>
<translation>Papierboot</translation>
</message>
<message>
<source>Cake</source>
<translation>Torte</translation>
</message>
<message>
<source>Cowboy hat</source>
<translation>Cowboyhut</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Regenbogen</translation>
</message>
<message>
<source>Snail</source>
<translation>Schnecke</translation>
</message>
<message>
<source>Fire helmet</source>
<translation>Feuerhelm</translation>
</message>
<message>
<source>Ice cream</source>
<translation>Eistüte</translation>
</message>
<message>
<source>Teapot</source>
<translation>Teekanne</translation>
</message>
<message>
<source>Flying saucer</source>
<translation>Ufo</translation>
</message>
<message>
<source>Fried egg</source>
<translation>Spiegelei</translation>
</message>
<message>
<source>Big bow</source>
<translation>Schleife</translation>
</message>
<message>
<source>Whale</source>
<translation>Wal</translation>
</message>
<message>
<source>Archer’s hat</source>
<translation>Federhut</translation>
</message>
<message>
<source>Knight’s helmet</source>
<translation>Ritterhelm</translation>
</message>
<message>
<source>Dragon</source>
<translation>Drache</translation>
</message>
<message>
<source>Snowman</source>
<translation>Schneemann</translation>
</message>
<message>
<source>Watermelon</source>
<translation>Melone</translation>
</message>
<message>
<source>Pumpkin</source>
<translation>Kürbis</translation>
</message>
<message>
<source>Sun</source>
<translation>Sonne</translation>
</message>
<message>
<source>Propeller cap</source>
<translation>Kreiselmütze</translation>
</message>
<message>
<source>Flying cap</source>
<translation>Pilotenkappe</translation>
</message>
<message>
<source>Flowers</source>
<translation>Blumen</translation>
</message>
<message>
<source>Top hat</source>
<translation>Zylinder</translation>
</message>
<message>
<source>Party hat</source>
<translation>Partyhut</translation>
</message>
<message>
<source>Pirate hat</source>
<translation>Piratenhut</translation>
</message>
<message>
<source>Crown</source>
<translation>Krone</translation>
</message>
<message>
<source>Wizard’s hat</source>
<translation>Zauberhut</translation>
</message>
<message>
<source>{hat} ({feat})</source>
<translation>{hat} ({feat})</translation>
</message>
<message>
<source>Play a cup to its end</source>
<translation>Spiele einen Pokal bis zum Ende</translation>
</message>
<message>
<source>Things to wear: {count} of {all}</source>
<translation>Zum Aufsetzen: {count} von {all}</translation>
</message>
<message>
<source>Win a game in a cup</source>
<translation>Gewinne ein Spiel im Pokal</translation>
</message>
<message>
<source>Overtake in the last race</source>
<translation>Überhole im letzten Rennen</translation>
</message>
<message>
<source>Find two best poses in a cup</source>
<translation>Zweimal die beste Pose im Pokal</translation>
</message>
<message>
<source>Lead before the last race</source>
<translation>Führe vor dem letzten Rennen</translation>
</message>
<message>
<source>Win three games in a cup</source>
<translation>Gewinne drei Spiele in einem Pokal</translation>
</message>
<message>
<source>Win a cup from behind</source>
<translation>Gewinne einen Pokal von hinten</translation>
</message>
<message>
<source>Win a cup</source>
<translation>Gewinne einen Pokal</translation>
</message>
<message>
<source>Win three cups</source>
<translation>Gewinne drei Pokale</translation>
</message>
<message>
<source>Any little ones?</source>
<translation>Sind Kleine dabei?</translation>
</message>
<message>
<source>Tap whoever cannot read yet.</source>
<translation>Tippe alle an, die noch nicht lesen können.</translation>
</message>
<message>
<source>Done</source>
<translation>Fertig</translation>
</message>
<message>
<source>Little ones: {who}</source>
<translation>Die Kleinen: {who}</translation>
</message>
<message>
<source>{name} picks the game. Vote for yours!</source>
<translation>{name} wählt das Spiel. Stimm ab!</translation>
</message>
<message>
<source>You lead. Pick a game!</source>
<translation>Du bestimmst. Wähle ein Spiel!</translation>
</message>
<message>
<source>{name} picks the game, and everyone else votes</source>
<translation>{name} wählt das Spiel, alle anderen stimmen ab</translation>
</message>
<message>
<source>{name} picks the game</source>
<translation>{name} wählt das Spiel</translation>
</message>
<message>
<source>Point your phone’s camera at the code</source>
<translation>Richte deine Handykamera auf den Code</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>Was spielen wir?</translation>
</message>
<message>
<source>Forest Cup</source>
<translation>Waldpokal</translation>
</message>
<message>
<source>for {numbers}</source>
<translation>für {numbers}</translation>
</message>
<message>
<source>Go on with the cup</source>
<translation>Weiter mit dem Pokal</translation>
</message>
<message>
<source>Go on with {game}</source>
<translation>Weiter mit {game}</translation>
</message>
<message>
<source>The shelf</source>
<translation>Regal</translation>
</message>
<message>
<source>Click a game, or let the phones choose.</source>
<translation>Klicke auf ein Spiel oder lass die Handys wählen.</translation>
</message>
<message>
<source>Settings</source>
<translation>Optionen</translation>
</message>
<message>
<source>Scan to join, on the same Wi-Fi</source>
<translation>Scanne den Code, im selben WLAN</translation>
</message>
<message>
<source>Bunny Moose</source>
<translation>Bunny Moose</translation>
</message>
<message>
<source>Menu</source>
<translation>Menü</translation>
</message>
<message>
<source>Another team</source>
<translation>Anderes Team</translation>
</message>
<message>
<source>Is this not {name}’s phone?</source>
<translation>Ist das nicht das Handy von {name}?</translation>
</message>
<message>
<source>{name} stays on the guest list.</source>
<translation>{name} bleibt auf der Gästeliste.</translation>
</message>
<message>
<source>How to play</source>
<translation>So geht es</translation>
</message>
<message>
<source>Invite a friend</source>
<translation>Jemanden einladen</translation>
</message>
<message>
<source>Another character</source>
<translation>Andere Figur</translation>
</message>
<message>
<source>I am going home</source>
<translation>Ich gehe heim</translation>
</message>
<message>
<source>Leave this game</source>
<translation>Spiel verlassen</translation>
</message>
<message>
<source>Leave the cup for now</source>
<translation>Pokal unterbrechen</translation>
</message>
<message>
<source>Which game?</source>
<translation>Welches Spiel?</translation>
</message>
<message>
<source>Show it on the big screen</source>
<translation>Auf dem großen Bildschirm zeigen</translation>
</message>
<message>
<source>More things</source>
<translation>Mehr</translation>
</message>
<message>
<source>Earn them in the Forest Cup. Tap one to see how.</source>
<translation>Die gibt es im Waldpokal. Tippe, um zu sehen, wofür.</translation>
</message>
<message>
<source>That is everyone</source>
<translation>Das sind alle</translation>
</message>
<message>
<source>Tap whoever is not here this time.</source>
<translation>Tippe alle an, die diesmal fehlen.</translation>
</message>
<message>
<source>{name} has gone home. Tap again to take that back.</source>
<translation>{name} ist gegangen. Tippe noch einmal, um das zurückzunehmen.</translation>
</message>
<message>
<source>A newcomer’s name</source>
<translation>Ein neuer Name</translation>
</message>
<message>
<source>Add</source>
<translation>Hinzufügen</translation>
</message>
<message>
<source>Who is here with no phone?</source>
<translation>Wer ist ohne Handy da?</translation>
</message>
<message>
<source>Last winners</source>
<translation>Letzte Sieger</translation>
</message>
<message>
<source>Records</source>
<translation>Rekorde</translation>
</message>
<message numerus="yes">
<source>%n cups won</source>
<translation>
<numerusform>%n Pokal</numerusform>
<numerusform>%n Pokale</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n cups in a row</source>
<translation>
<numerusform>%n in Folge</numerusform>
<numerusform>%n in Folge</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n best poses</source>
<translation>
<numerusform>%n beste Pose</numerusform>
<numerusform>%n beste Posen</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n games won</source>
<translation>
<numerusform>%n Sieg</numerusform>
<numerusform>%n Siege</numerusform>
</translation>
</message>
<message>
<source>For next time: {feat}</source>
<translation>Fürs nächste Mal: {feat}</translation>
</message>
<message>
<source>No hat</source>
<translation>Kein Hut</translation>
</message>
<message numerus="yes">
<source>%n acorns</source>
<translation>
<numerusform>%n Eichel</numerusform>
<numerusform>%n Eicheln</numerusform>
</translation>
</message>
<message>
<source>Welcome to the Forest Cup! Time to warm up.</source>
<translation>Willkommen beim Waldpokal! Erst wärmen wir uns auf.</translation>
</message>
<message>
<source>And now for the main game!</source>
<translation>Und jetzt das große Spiel!</translation>
</message>
<message>
<source>Here comes the next game.</source>
<translation>Hier kommt das nächste Spiel.</translation>
</message>
<message>
<source>The last game! It counts double.</source>
<translation>Das letzte Spiel! Es zählt doppelt.</translation>
</message>
<message>
<source>A prize for making the most moose!</source>
<translation>Ein Preis für die meisten Elche!</translation>
</message>
<message>
<source>A prize for making the most rabbits!</source>
<translation>Ein Preis für die meisten Hasen!</translation>
</message>
<message>
<source>A prize for the busiest tongue!</source>
<translation>Ein Preis für die fleißigste Zunge!</translation>
</message>
<message>
<source>A prize for the longest hop!</source>
<translation>Ein Preis für den weitesten Sprung!</translation>
</message>
<message>
<source>A prize for the biggest tumble!</source>
<translation>Ein Preis für den größten Purzelbaum!</translation>
</message>
<message>
<source>A prize for coming second the most!</source>
<translation>Ein Preis für die meisten zweiten Plätze!</translation>
</message>
<message>
<source>A present for the smallest heap!</source>
<translation>Ein Geschenk für den kleinsten Haufen!</translation>
</message>
<message>
<source>Your acorns turn into steps ahead!</source>
<translation>Eure Eicheln werden zu Schritten Vorsprung!</translation>
</message>
<message>
<source>{acorns} = 1 step</source>
<translation>{acorns} = 1 Schritt</translation>
</message>
<message>
<source>The last race! The winner takes the cup.</source>
<translation>Das letzte Rennen! Wer gewinnt, holt den Pokal.</translation>
</message>
<message>
<source>New players! Who will you back?</source>
<translation>Jetzt spielen andere! Auf wen setzt ihr?</translation>
</message>
<message>
<source>The Forest Cup is won!</source>
<translation>Der Waldpokal ist entschieden!</translation>
</message>
<message>
<source>If you slip, own up. The others win a star.</source>
<translation>Gib Patzer zu. Richtig bringt einen Stern.</translation>
</message>
<message>
<source>On your own, find the best pose for the cards.</source>
<translation>Allein suchst du die beste Pose für die Karten.</translation>
</message>
<message>
<source>For two or more</source>
<translation>Ab zwei Personen</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out. When the answer is shown, whoever slipped taps their phone, or has their face tapped at the desk. With the camera on, it judges. The most stars win.</source>
<translation>Alle posieren zugleich, und niemand scheidet aus. Erscheint die Lösung, tippt, wer gepatzt hat, aufs Handy, oder jemand tippt am Pult auf das Gesicht. Ist die Kamera an, entscheidet sie. Die meisten Sterne gewinnen.</translation>
</message>
<message>
<source>Match every card, on its bright side, before the hunter’s count ends.</source>
<translation>Mach jede Karte auf ihrer hellen Seite nach, bevor der Jäger fertig gezählt hat.</translation>
</message>
<message>
<source>Make the robin’s pose. When the hunter calls in disguise, keep the one that you have.</source>
<translation>Mach die Pose des Rotkehlchens. Ruft der verkleidete Jäger, behalte deine.</translation>
</message>
<message>
<source>Watch the poses, then make one on each drum. There is one more each time.</source>
<translation>Schau dir die Posen an, und mach dann eine bei jeder Trommel. Jedes Mal kommt eine dazu.</translation>
</message>
<message>
<source>Make two antlers or two ears that are on no poster. One hand is enough to get you caught.</source>
<translation>Mach zwei Geweihe oder zwei Ohren, die auf keinem Plakat sind. Eine Hand genügt, und du wirst erwischt.</translation>
</message>
<message>
<source>On your own</source>
<translation>Allein</translation>
</message>
<message>
<source>Each of the seven levels shows something new, and then asks three times. The last is against the clock. The first three are enough to start a first game.</source>
<translation>Jede der sieben Stufen zeigt etwas Neues und fragt dann dreimal. Die letzte läuft gegen die Uhr. Die ersten drei genügen für ein erstes Spiel.</translation>
</message>
<message>
<source>1 to 9</source>
<translation>1 bis 9</translation>
</message>
<message>
<source>That player slipped; again to take it back</source>
<translation>Diese Person hat gepatzt; noch einmal nimmt es zurück</translation>
</message>
<message>
<source>Stop at the last answer</source>
<translation>Bei der letzten Lösung anhalten</translation>
</message>
<message>
<source>Your left hand</source>
<translation>Deine linke Hand</translation>
</message>
<message>
<source>Your right hand</source>
<translation>Deine rechte Hand</translation>
</message>
<message>
<source>Tongue</source>
<translation>Zunge</translation>
</message>
<message>
<source>Check, or go on</source>
<translation>Prüfen oder weiter</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out.</source>
<translation>Alle posieren zugleich, und niemand scheidet aus.</translation>
</message>
<message>
<source>Stars, task by task</source>
<translation>Sterne, Aufgabe für Aufgabe</translation>
</message>
<message>
<source>Share of the best possible score</source>
<translation>Anteil an der bestmöglichen Punktzahl</translation>
</message>
<message>
<source>On a roll</source>
<translation>Ein Lauf</translation>
</message>
<message>
<source>{amount} stars in a row</source>
<translation>{amount} Sterne in Folge</translation>
</message>
<message>
<source>Giant leap</source>
<translation>Großer Sprung</translation>
</message>
<message>
<source>{amount} ahead in one go</source>
<translation>{amount} vor auf einmal</translation>
</message>
<message>
<source>Quickest hands</source>
<translation>Flinkste Hände</translation>
</message>
<message>
<source>Stars in Snap: {amount}</source>
<translation>Sterne bei Schnapp: {amount}</translation>
</message>
<message>
<source>Nobody’s fool</source>
<translation>Nicht hereingefallen</translation>
</message>
<message>
<source>Stars in Robin says: {amount}</source>
<translation>Sterne bei „Rotkehlchen sagt“: {amount}</translation>
</message>
<message>
<source>Longest memory</source>
<translation>Bestes Gedächtnis</translation>
</message>
<message>
<source>Stars in Echo: {amount}</source>
<translation>Sterne bei Echo: {amount}</translation>
</message>
<message>
<source>Master of disguise</source>
<translation>Bestens getarnt</translation>
</message>
<message>
<source>Stars in Wanted: {amount}</source>
<translation>Sterne bei Gesucht: {amount}</translation>
</message>
<message>
<source>Finest shrubbery</source>
<translation>Schönste Hecke</translation>
</message>
<message>
<source>Bushes made: {amount}</source>
<translation>Büsche: {amount}</translation>
</message>
<message>
<source>One hand</source>
<translation>Eine Hand</translation>
</message>
<message>
<source>One trait</source>
<translation>Merkmal</translation>
</message>
<message>
<source>Both hands</source>
<translation>Beide</translation>
</message>
<message>
<source>Minus cards</source>
<translation>Minus</translation>
</message>
<message>
<source>The tongue</source>
<translation>Die Zunge</translation>
</message>
<message>
<source>×2, reverse</source>
<translation>×2, Umkehr</translation>
</message>
<message>
<source>Six cards</source>
<translation>6 Karten</translation>
</message>
<message>
<source>With your tongue out, antlers count as a rabbit.</source>
<translation>Mit Zunge zählt ein Geweih als Hase.</translation>
</message>
<message>
<source>Now six cards, against the clock!</source>
<translation>Jetzt sechs Karten, gegen die Uhr!</translation>
</message>
<message>
<source>Wait!</source>
<translation>Moment!</translation>
</message>
<message>
<source>Go on</source>
<translation>Weiter</translation>
</message>
<message>
<source>I was right after all</source>
<translation>Ich lag doch richtig</translation>
</message>
<message>
<source>I slipped!</source>
<translation>Ich habe gepatzt!</translation>
</message>
<message>
<source>I was right last turn</source>
<translation>Eben lag ich richtig</translation>
</message>
<message>
<source>I slipped last turn</source>
<translation>Eben habe ich gepatzt</translation>
</message>
<message>
<source>{name} slipped</source>
<translation>{name} hat gepatzt</translation>
</message>
<message>
<source>{kind}: turn {number} of {count}</source>
<translation>{kind}: Zug {number} von {count}</translation>
</message>
<message>
<source>{name}, antlers up!</source>
<translation>{name}, Geweih hoch!</translation>
</message>
<message>
<source>Everybody, arms down first!</source>
<translation>Erst alle Arme runter!</translation>
</message>
<message>
<source>Everyone else, arms down.</source>
<translation>Alle anderen: Arme runter.</translation>
</message>
<message>
<source>Snap! Match the cards, quick!</source>
<translation>Schnapp! Mach die Karten nach, schnell!</translation>
</message>
<message>
<source>Copy the robin, but never the hunter!</source>
<translation>Mach es dem Rotkehlchen nach, nie dem Jäger!</translation>
</message>
<message>
<source>Echo! Watch, then do it from memory.</source>
<translation>Echo! Schau zu, und mach es aus dem Kopf.</translation>
</message>
<message>
<source>Wanted! Do not look like the posters.</source>
<translation>Gesucht! Sieh nicht aus wie die Plakate.</translation>
</message>
<message>
<source>Like this! Now you try.</source>
<translation>So geht es! Jetzt du.</translation>
</message>
<message>
<source>Did you slip? Tap your face!</source>
<translation>Gepatzt? Tipp auf dein Gesicht!</translation>
</message>
<message>
<source>Who got it wrong?</source>
<translation>Wer hat gepatzt?</translation>
</message>
<message>
<source>It is the hunter! Do not move!</source>
<translation>Das ist der Jäger! Nicht bewegen!</translation>
</message>
<message>
<source>Robin says!</source>
<translation>Rotkehlchen sagt!</translation>
</message>
<message>
<source>Now from memory!</source>
<translation>Jetzt aus dem Kopf!</translation>
</message>
<message>
<source>Last one!</source>
<translation>Zum letzten Mal!</translation>
</message>
<message>
<source>Faster!</source>
<translation>Schneller!</translation>
</message>
<message>
<source>Match it!</source>
<translation>Mach es nach!</translation>
</message>
<message>
<source>Watch!</source>
<translation>Schau zu!</translation>
</message>
<message>
<source>Look different!</source>
<translation>Sieh anders aus!</translation>
</message>
<message>
<source>Show the answer</source>
<translation>Lösung</translation>
</message>
<message>
<source>Your pose</source>
<translation>Deine Pose</translation>
</message>
<message>
<source>The best pose</source>
<translation>Die beste Pose</translation>
</message>
<message>
<source>Check</source>
<translation>Prüfen</translation>
</message>
<message>
<source>Pick both hands, as in a mirror.</source>
<translation>Wähle beide Hände, wie im Spiegel.</translation>
</message>
<message>
<source>Whatever suits</source>
<translation>Was passt</translation>
</message>
<message>
<source>One player</source>
<translation>Ein Spieler</translation>
</message>
<message>
<source>The party game</source>
<translation>Das Partyspiel</translation>
</message>
<message>
<source>We suggest this</source>
<translation>Unser Tipp</translation>
</message>
<message>
<source>Answer, and win stars</source>
<translation>Antworten und Sterne sammeln</translation>
</message>
<message>
<source>Everyone poses at once</source>
<translation>Alle posieren zugleich</translation>
</message>
<message>
<source>A class, in teams</source>
<translation>Eine Klasse, in Teams</translation>
</message>
<message>
<source>Each team poses together, and slips if any of them does.</source>
<translation>Jedes Team posiert zusammen, und patzt, wenn ein Kind patzt.</translation>
</message>
<message>
<source>It is {names}, all posing at once.</source>
<translation>Es spielen {names}, alle zugleich.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}.</source>
<translation>{names} spielt allein, ab Stufe {level}.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}, with {stars} of {count} stars to beat.</source>
<translation>{names} spielt allein, ab Stufe {level}; der Rekord: {stars} von {count} Sternen.</translation>
</message>
<message>
<source>Make the best pose!</source>
<translation>Mach die beste Pose!</translation>
</message>
<message>
<source>That is the best pose. Have a star!</source>
<translation>Das ist die beste Pose. Ein Stern für dich!</translation>
</message>
<message>
<source>Not quite. Here is what you made.</source>
<translation>Nicht ganz. Das hast du gemacht.</translation>
</message>
<message>
<source>Here is the best pose.</source>
<translation>Hier ist die beste Pose.</translation>
</message>
<message>
<source>Well done! You are ready to play.</source>
<translation>Gut gemacht! Jetzt kannst du spielen.</translation>
</message>
<message>
<source>Stand where you can see the screen, with your hands free.</source>
<translation>Stell dich mit freien Händen vor den Bildschirm.</translation>
</message>
<message>
<source>Level {level}: {title}</source>
<translation>Stufe {level}: {title}</translation>
</message>
<message>
<source>Make antlers or ears to begin!</source>
<translation>Mach ein Geweih oder Ohren, dann geht es los!</translation>
</message>
<message>
<source>Stars: {stars} of {count}. Your best: {best}</source>
<translation>Sterne: {stars} von {count}. Dein Rekord: {best}</translation>
</message>
<message>
<source>Stars: {stars} of {count}</source>
<translation>Sterne: {stars} von {count}</translation>
</message>
<message>
<source>One person leads, and faces the others. Play five turns of each kind, a little faster each time, then change the leader. Everyone who gets a turn right takes a star, and nobody is ever out. The most stars win.</source>
<translation>Eine Person leitet und schaut zu den anderen. Spielt fünf Züge jeder Art, jedes Mal etwas schneller, dann leitet jemand anderes. Wer einen Zug richtig macht, nimmt einen Stern, und niemand scheidet aus. Die meisten Sterne gewinnen.</translation>
</message>
<message>
<source>Hold up a card, and count down from three. Everyone copies it before you reach the end. Later, add the tongue card.</source>
<translation>Halte eine Karte hoch, und zähle von drei herunter. Alle machen sie nach, bevor du fertig bist. Nimm später die Zungenkarte dazu.</translation>
</message>
<message>
<source>Make three or four poses in a row. Say “Robin says!” before some, and everyone copies. Say “Hunter says!” before the others, and everyone must keep the pose that they have.</source>
<translation>Mach drei oder vier Posen nacheinander. Sag vor manchen „Rotkehlchen sagt!“, und alle machen sie nach. Sag vor den anderen „Jäger sagt!“, und alle müssen ihre Pose behalten.</translation>
</message>
<message>
<source>Make two poses, one after the other. Then clap slowly, while everyone makes them from memory, one on each clap. Add a pose each turn.</source>
<translation>Mach zwei Posen nacheinander. Klatsche dann langsam, und alle machen sie aus dem Kopf, eine bei jedem Klatschen. In jedem Zug kommt eine Pose dazu.</translation>
</message>
<message>
<source>Hold up a poster, and count down from three. Everyone makes two antlers or two ears that are not on it. Later, hold up two or three, but never the moose with the rabbit: there must be a way out.</source>
<translation>Halte ein Plakat hoch, und zähle von drei herunter. Alle machen zwei Geweihe oder zwei Ohren, die nicht darauf sind. Halte später zwei oder drei hoch, aber nie den Elch mit dem Hasen: Es muss einen Ausweg geben.</translation>
</message>
<message>
<source>To begin</source>
<translation>Zum Anfang</translation>
</message>
<message>
<source>For one, or for a whole room. Cut out the strips, and fold each answer back on the dotted line. Go through the levels in order: look at the cards, make the pose that scores most, and unfold the answer. It is drawn as in a mirror. Any pose that scores as much wins a star.</source>
<translation>Für eine Person oder einen ganzen Raum. Schneide die Streifen aus und falte jede Lösung an der gepunkteten Linie nach hinten. Geh die Stufen der Reihe nach durch: Sieh dir die Karten an, mach die Pose mit den meisten Punkten und klapp die Lösung auf. Sie ist wie im Spiegel gezeichnet. Jede Pose mit ebenso vielen Punkten bringt einen Stern.</translation>
</message>
<message>
<source>Look at the cards, and find the best pose.</source>
<translation>Schau die Karten an und finde die beste Pose.</translation>
</message>
<message>
<source>Make it with your own hands.</source>
<translation>Mach sie mit deinen Händen.</translation>
</message>
<message>
<source>Every best pose wins a star.</source>
<translation>Jede beste Pose bringt einen Stern.</translation>
</message>
<message>
<source>Hands up!</source>
<translation>Hände hoch!</translation>
</message>
<message>
<source>Bam!</source>
<translation>Bam!</translation>
</message>
<message>
<source>Poses</source>
<translation>Posen</translation>
</message>
<message>
<source>An antler is wide or compact, and up or down. An ear is on top or at the side, and straight or floppy. Two antlers make a moose and two ears a rabbit; a tongue swaps them. Anything else is a bush.</source>
<translation>Ein Geweih ist weit oder eng und zeigt hoch oder runter. Ein Ohr ist oben oder seitlich, gerade oder schlapp. Zwei Geweihe machen einen Elch, zwei Ohren einen Hasen; die Zunge vertauscht sie. Alles andere ist ein Busch.</translation>
</message>
<message>
<source>Reading a card</source>
<translation>Eine Karte lesen</translation>
</message>
<message>
<source>The bright side shows which of your own hands counts, as in a mirror. With both sides bright, each hand counts. A hand drawn twice may be in either place, and an arrow takes any shape.</source>
<translation>Die helle Seite zeigt wie im Spiegel, welche deiner Hände zählt. Sind beide hell, zählt jede Hand. Eine doppelt gezeichnete Hand darf an beiden Stellen sein, und bei einem Pfeil gilt jede Form.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Wertung</translation>
</message>
<message>
<source>Add up the top cards that you match. Each ×2 that you match doubles the sum, and each reverse flips its sign. Hand cards do not care about your tongue.</source>
<translation>Zähle die obersten Karten zusammen, die zu dir passen. Jedes passende ×2 verdoppelt die Summe, jede Umkehr dreht das Vorzeichen um. Handkarten ist deine Zunge egal.</translation>
</message>
<message>
<source>Antlers make you a moose.</source>
<translation>Ein Geweih macht dich zum Elch.</translation>
</message>
<message>
<source>Ears make you a rabbit.</source>
<translation>Ohren machen dich zum Hasen.</translation>
</message>
<message>
<source>Match the cards as they come, like a mirror.</source>
<translation>Mach die Karten nach, wie im Spiegel.</translation>
</message>
<message>
<source>Keep away from the pink ones.</source>
<translation>Meide die rosa Karten.</translation>
</message>
<message>
<source>When the hunter comes, freeze!</source>
<translation>Kommt der Jäger, erstarre!</translation>
</message>
<message>
<source>Your slower animal counts, so move them both.</source>
<translation>Dein hinteres Tier zählt. Bewege beide!</translation>
</message>
<message>
<source>A round</source>
<translation>Eine Runde</translation>
</message>
<message>
<source>The narrator backs a player, then reads the poem and lays a card on each line. In the first reading hunters sleep. After that a hunter means “Bam!”: freeze until your pose is entered.</source>
<translation>Der Erzähler setzt auf einen Spieler, liest dann das Gedicht und legt zu jeder Zeile eine Karte. Beim ersten Lesen schlafen die Jäger. Danach heißt ein Jäger „Bam!“: Erstarre, bis deine Pose eingegeben ist.</translation>
</message>
<message>
<source>Moving</source>
<translation>Ziehen</translation>
</message>
<message>
<source>The animal that you made moves by your score; a bush moves both back 1. The narrator copies the backed player. Then the last rabbit and the last moose catch up 1. Nobody is ever more than 14 behind.</source>
<translation>Dein Tier zieht um deine Punkte; bei einem Busch gehen beide 1 zurück. Der Erzähler zieht wie sein Favorit. Dann holen der letzte Hase und der letzte Elch 1 auf. Niemand liegt je mehr als 14 zurück.</translation>
</message>
<message>
<source>Winning</source>
<translation>Gewinnen</translation>
</message>
<message>
<source>Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Deine hintere Figur bestimmt deinen Platz, die vordere entscheidet bei Gleichstand.</translation>
</message>
<message>
<source>Coming and going</source>
<translation>Kommen und gehen</translation>
</message>
<message>
<source>Between rounds anyone may join, leave or change seats. A newcomer starts level with the last rabbit and the last moose. With fewer than three, everyone plays and the app reads.</source>
<translation>Zwischen den Runden darf jeder kommen, gehen oder den Platz wechseln. Wer neu ist, startet beim letzten Hasen und beim letzten Elch. Mit weniger als drei spielen alle, und die App liest.</translation>
</message>
<message>
<source>Deal, lay the card, score, or skip the show</source>
<translation>Austeilen, Karte legen, werten oder überspringen</translation>
</message>
<message>
<source>1 to 6</source>
<translation>1 bis 6</translation>
</message>
<message>
<source>Back that player; on the pad, copy their pose</source>
<translation>Auf diesen Spieler setzen; beim Eingeben seine Pose kopieren</translation>
</message>
<message>
<source>The hand that you see on the left</source>
<translation>Die Hand, die du links siehst</translation>
</message>
<message>
<source>The hand that you see on the right</source>
<translation>Die Hand, die du rechts siehst</translation>
</message>
<message>
<source>Tongue, bush</source>
<translation>Zunge, Busch</translation>
</message>
<message>
<source>On the pad, the tongue of the player before</source>
<translation>Am Pad die Zunge der Person davor</translation>
</message>
<message>
<source>Flip the pad</source>
<translation>Tastenfeld spiegeln</translation>
</message>
<message>
<source>The pace, when the app reads</source>
<translation>Das Tempo, wenn die App liest</translation>
</message>
<message>
<source>Why? A score, card by card</source>
<translation>Warum? Eine Wertung, Karte für Karte</translation>
</message>
<message>
<source>Who is here? Come, go, or end the game</source>
<translation>Wer ist da? Kommen, gehen oder beenden</translation>
</message>
<message>
<source>With one screen, the standings</source>
<translation>Bei einem Bildschirm der Spielstand</translation>
</message>
<message>
<source>Match the cards with antlers and ears, and freeze when the hunter comes.</source>
<translation>Mach die Karten mit Geweih und Ohren nach, und erstarre, wenn der Jäger kommt.</translation>
</message>
<message>
<source>The race of the rear figures, round by round</source>
<translation>Das Rennen der hinteren Figuren</translation>
</message>
<message>
<source>Cheekiest face</source>
<translation>Frechstes Gesicht</translation>
</message>
<message>
<source>Tongue out {amount} times</source>
<translation>{amount}-mal Zunge raus</translation>
</message>
<message>
<source>Bravest tumble</source>
<translation>Mutigster Sturz</translation>
</message>
<message>
<source>{amount} back in one go</source>
<translation>{amount} zurück auf einmal</translation>
</message>
<message>
<source>Sharpest eyes</source>
<translation>Schärfste Augen</translation>
</message>
<message>
<source>Best poses found: {amount}</source>
<translation>Beste Posen: {amount}</translation>
</message>
<message>
<source>Nose for a winner</source>
<translation>Guter Riecher</translation>
</message>
<message>
<source>{amount} spaces won by betting</source>
<translation>{amount} Felder erwettet</translation>
</message>
<message>
<source>Eagle eye</source>
<translation>Adlerauge</translation>
</message>
<message>
<source>Rounds with top marks: {amount}</source>
<translation>Runden mit Bestnote: {amount}</translation>
</message>
<message>
<source>Springy legs</source>
<translation>Sprungfeder</translation>
</message>
<message>
<source>A fine hop of {amount}</source>
<translation>Ein schöner Hüpfer: {amount}</translation>
</message>
<message>
<source>Fine antlers</source>
<translation>Prächtiges Geweih</translation>
</message>
<message>
<source>A moose {amount} times</source>
<translation>{amount}-mal ein Elch</translation>
</message>
<message>
<source>Fine ears</source>
<translation>Prächtige Ohren</translation>
</message>
<message>
<source>A rabbit {amount} times</source>
<translation>{amount}-mal ein Hase</translation>
</message>
<message>
<source>All bushes! What a lovely garden.</source>
<translation>Lauter Büsche! Was für ein schöner Garten.</translation>
</message>
<message>
<source>Where did everybody go? I only see bushes.</source>
<translation>Wo sind denn alle? Ich sehe nur Büsche.</translation>
</message>
<message>
<source>Nothing but bushes. Fetch the watering can!</source>
<translation>Nichts als Büsche. Holt die Gießkanne!</translation>
</message>
<message>
<source>Top marks for every single pose!</source>
<translation>Bestnote für jede einzelne Pose!</translation>
</message>
<message>
<source>All perfect! Have you been practicing?</source>
<translation>Alle perfekt! Habt ihr geübt?</translation>
</message>
<message>
<source>Every pose a best pose. I may cry.</source>
<translation>Nur beste Posen. Mir kommen die Tränen.</translation>
</message>
<message>
<source>From last place to first. What a story!</source>
<translation>Vom letzten Platz auf den ersten. Was für eine Geschichte!</translation>
</message>
<message>
<source>Once at the back, now at the front!</source>
<translation>Eben noch hinten, jetzt ganz vorn!</translation>
</message>
<message>
<source>Now that is what I call a comeback!</source>
<translation>Das nenne ich eine Aufholjagd!</translation>
</message>
<message>
<source>We have a new leader!</source>
<translation>Wir haben eine neue Spitze!</translation>
</message>
<message>
<source>Look who is in front now!</source>
<translation>Schaut mal, wer jetzt vorn ist!</translation>
</message>
<message>
<source>A new leader! Somebody tell the squirrels.</source>
<translation>Führungswechsel! Sagt es den Eichhörnchen.</translation>
</message>
<message>
<source>The lead has changed. Hold on to your hats!</source>
<translation>Die Führung wechselt. Haltet die Hüte fest!</translation>
</message>
<message>
<source>Excuse me, new leader coming through!</source>
<translation>Verzeihung, hier kommt die neue Spitze!</translation>
</message>
<message>
<source>Big news from the forest: a new leader!</source>
<translation>Eilmeldung aus dem Wald: Führungswechsel!</translation>
</message>
<message>
<source>All the same pose! Is this a dance class?</source>
<translation>Alle gleich! Ist das hier ein Tanzkurs?</translation>
</message>
<message>
<source>One pose for the whole row. Very tidy!</source>
<translation>Eine Pose für die ganze Reihe. Sehr ordentlich!</translation>
</message>
<message>
<source>You all match! Did you plan that?</source>
<translation>Ihr passt alle zusammen! War das geplant?</translation>
</message>
<message>
<source>The best possible pose. Take a bow!</source>
<translation>Die bestmögliche Pose. Bitte verbeugen!</translation>
</message>
<message>
<source>Perfect! Put that pose in a museum.</source>
<translation>Perfekt! Diese Pose gehört ins Museum.</translation>
</message>
<message>
<source>No pose could have scored more.</source>
<translation>Keine Pose hätte mehr gebracht.</translation>
</message>
<message>
<source>Sharp eyes, quick hands, top marks!</source>
<translation>Scharfe Augen, flinke Hände, Bestnote!</translation>
</message>
<message>
<source>A perfect pose! Even the hunter clapped.</source>
<translation>Eine perfekte Pose! Sogar der Jäger klatscht.</translation>
</message>
<message>
<source>That is exactly how it is done.</source>
<translation>Genau so wird das gemacht.</translation>
</message>
<message>
<source>Oh, that sneaky reverse card!</source>
<translation>Oh, diese listige Umkehrkarte!</translation>
</message>
<message>
<source>Lovely pose. Wrong way. Blame the reverse!</source>
<translation>Schöne Pose, falsche Richtung. Die Umkehrkarte war’s!</translation>
</message>
<message>
<source>That reverse card has no manners.</source>
<translation>Diese Umkehrkarte hat keine Manieren.</translation>
</message>
<message>
<source>Who left that reverse card lying there?</source>
<translation>Wer hat die Umkehrkarte da liegen lassen?</translation>
</message>
<message>
<source>Beep, beep! This animal is reversing.</source>
<translation>Piep, piep! Dieses Tier fährt rückwärts.</translation>
</message>
<message>
<source>Minus turned into plus. Pure magic!</source>
<translation>Aus Minus wird Plus. Reine Zauberei!</translation>
</message>
<message>
<source>The reverse card did you a favor!</source>
<translation>Die Umkehrkarte hat es gut gemeint!</translation>
</message>
<message>
<source>So wrong that it was right!</source>
<translation>So falsch, dass es richtig war!</translation>
</message>
<message>
<source>Upside down, and still moving forward!</source>
<translation>Alles steht kopf, und es geht trotzdem voran!</translation>
</message>
<message>
<source>What a jump! Send us a postcard.</source>
<translation>Was für ein Sprung! Schreib uns eine Karte.</translation>
</message>
<message>
<source>Was that a hop, or a flight?</source>
<translation>War das ein Hüpfer oder ein Flug?</translation>
</message>
<message>
<source>Somebody has springs in their feet!</source>
<translation>Da hat jemand Sprungfedern an den Füßen!</translation>
</message>
<message>
<source>Careful, we will need a longer forest!</source>
<translation>Vorsicht, wir brauchen bald einen längeren Wald!</translation>
</message>
<message>
<source>That jump surprised the birds.</source>
<translation>Über den Sprung staunen sogar die Vögel.</translation>
</message>
<message>
<source>That bet paid off nicely!</source>
<translation>Diese Wette hat sich gelohnt!</translation>
</message>
<message>
<source>A free ride for the narrator!</source>
<translation>Wer erzählt, fährt gratis mit!</translation>
</message>
<message>
<source>Our narrator has a nose for talent.</source>
<translation>Da hatte jemand einen Riecher für Talent.</translation>
</message>
<message>
<source>One does the work, and two move ahead!</source>
<translation>Einmal posiert, zweimal vorgerückt!</translation>
</message>
<message>
<source>Good bet! Remember to say thank you.</source>
<translation>Gut gewettet! Danke sagen nicht vergessen.</translation>
</message>
<message>
<source>No plus for anyone. I blame the cards.</source>
<translation>Kein Plus für niemanden. Die Karten sind schuld.</translation>
</message>
<message>
<source>Minus all around. At least you have company!</source>
<translation>Überall Minus. Immerhin in guter Gesellschaft!</translation>
</message>
<message>
<source>Those cards were rude to everybody.</source>
<translation>Diese Karten waren zu allen frech.</translation>
</message>
<message>
<source>Make way! Somebody is in a hurry.</source>
<translation>Platz da! Da hat es jemand eilig.</translation>
</message>
<message>
<source>Climbing the places like a squirrel!</source>
<translation>Da klettert jemand wie ein Eichhörnchen!</translation>
</message>
<message>
<source>Passing one, and then passing another!</source>
<translation>Einmal überholt, und gleich noch einmal!</translation>
</message>
<message>
<source>Doubled! Twice as nice.</source>
<translation>Verdoppelt! Doppelt so schön.</translation>
</message>
<message>
<source>Double points! Second helpings are the best.</source>
<translation>Doppelte Punkte! Nachschlag schmeckt am besten.</translation>
</message>
<message>
<source>So good, we counted it twice.</source>
<translation>So gut, dass wir zweimal gezählt haben.</translation>
</message>
<message>
<source>Neck and neck at the front!</source>
<translation>Kopf an Kopf an der Spitze!</translation>
</message>
<message>
<source>A shared lead. How very polite!</source>
<translation>Geteilte Führung. Wie höflich!</translation>
</message>
<message>
<source>It is getting crowded in first place.</source>
<translation>Auf dem ersten Platz wird es eng.</translation>
</message>
<message>
<source>The tie is broken. We have a leader!</source>
<translation>Schluss mit Gleichstand. Jemand führt!</translation>
</message>
<message>
<source>One nose is out in front!</source>
<translation>Da hat jemand die Nase vorn!</translation>
</message>
<message>
<source>And we have a leader. After them!</source>
<translation>Jemand liegt vorn. Hinterher!</translation>
</message>
<message>
<source>The same pose twice. Are you twins?</source>
<translation>Zweimal dieselbe Pose. Seid ihr Zwillinge?</translation>
</message>
<message>
<source>Two of a kind! Who brought the mirror?</source>
<translation>Zwei Gleiche! Wer hat den Spiegel mitgebracht?</translation>
</message>
<message>
<source>Great minds pose alike.</source>
<translation>Zwei Köpfe, eine Pose.</translation>
</message>
<message>
<source>Tongue out, and points for it too!</source>
<translation>Zunge raus, und Punkte gibt es auch noch!</translation>
</message>
<message>
<source>Rude at dinner, but clever in here.</source>
<translation>Bei Tisch frech, hier aber schlau.</translation>
</message>
<message>
<source>A cheeky face, and on we go!</source>
<translation>Ein freches Gesicht, und weiter geht’s!</translation>
</message>
<message>
<source>Never underestimate a tongue.</source>
<translation>Unterschätze nie eine Zunge.</translation>
</message>
<message>
<source>What a handsome bush!</source>
<translation>Was für ein stattlicher Busch!</translation>
</message>
<message>
<source>Every forest needs a good bush.</source>
<translation>Jeder Wald braucht einen guten Busch.</translation>
</message>
<message>
<source>Did that bush just sneeze?</source>
<translation>Hat der Busch gerade geniest?</translation>
</message>
<message>
<source>A bush! The birds will be delighted.</source>
<translation>Ein Busch! Da freuen sich die Vögel.</translation>
</message>
<message>
<source>A whole row of moose. Mind the lamps!</source>
<translation>Eine ganze Reihe Elche. Vorsicht, die Lampen!</translation>
</message>
<message>
<source>So many moose, and so little sofa.</source>
<translation>So viele Elche und so wenig Sofa.</translation>
</message>
<message>
<source>A whole row of rabbits. Hide the carrots!</source>
<translation>Eine ganze Reihe Hasen. Versteckt die Möhren!</translation>
</message>
<message>
<source>Rabbits, rabbits, everywhere!</source>
<translation>Hasen, Hasen, überall!</translation>
</message>
<message>
<source>Everybody forward! The poor hunter needs a rest.</source>
<translation>Alle vorwärts! Der arme Jäger braucht eine Pause.</translation>
</message>
<message>
<source>Points for every pose. What a herd!</source>
<translation>Punkte für jede Pose. Was für eine Herde!</translation>
</message>
<message>
<source>All moving ahead. I am so proud.</source>
<translation>Alle rücken vor. Ich bin so stolz.</translation>
</message>
<message>
<source>The narrator shares the tumble. True friendship!</source>
<translation>Gemeinsam gepurzelt. Das ist wahre Freundschaft!</translation>
</message>
<message>
<source>A brave bet. Better luck next time!</source>
<translation>Eine mutige Wette. Nächstes Mal klappt’s!</translation>
</message>
<message>
<source>That bet took the scenic route.</source>
<translation>Diese Wette nimmt den schönen Umweg.</translation>
</message>
<message>
<source>Rabbit and moose, side by side. How sweet!</source>
<translation>Hase und Elch, Seite an Seite. Wie süß!</translation>
</message>
<message>
<source>A rabbit and its moose, together again!</source>
<translation>Ein Hase und sein Elch, wieder vereint!</translation>
</message>
<message>
<source>Still in front! How is the view?</source>
<translation>Immer noch vorn! Wie ist die Aussicht?</translation>
</message>
<message>
<source>Our leader is holding on tight.</source>
<translation>Die Spitze hält sich gut fest.</translation>
</message>
<message>
<source>Same leader. It must be the ears.</source>
<translation>Vorn bleibt alles gleich. Das liegt an den Ohren.</translation>
</message>
<message>
<source>Last round! Remember, your slower animal counts.</source>
<translation>Letzte Runde! Denk dran: Dein langsameres Tier zählt.</translation>
</message>
<message>
<source>Surprise! The cards are shy, and will hide their faces.</source>
<translation>Überraschung! Die Karten sind scheu und drehen sich weg.</translation>
</message>
<message>
<source>Surprise! A stampede! We read at double speed.</source>
<translation>Überraschung! Die Herde rennt! Wir lesen doppelt so schnell.</translation>
</message>
<message>
<source>Surprise! Here comes a snail. We read very slowly.</source>
<translation>Überraschung! Da kommt eine Schnecke. Wir lesen ganz langsam.</translation>
</message>
<message>
<source>Surprise! Fog! It lifts from one card at a time.</source>
<translation>Überraschung! Nebel! Er gibt immer nur eine Karte frei.</translation>
</message>
<message>
<source>Surprise! The cards hang upside down, like bats.</source>
<translation>Überraschung! Die Karten hängen kopfüber wie Fledermäuse.</translation>
</message>
<message>
<source>Surprise! Here comes a storm. Hold on tight!</source>
<translation>Überraschung! Ein Sturm kommt. Gut festhalten!</translation>
</message>
<message>
<source>Surprise! The cards go round and round.</source>
<translation>Überraschung! Die Karten fahren Karussell.</translation>
</message>
<message>
<source>Sorry, hunter. Nobody home!</source>
<translation>Tut uns leid, Jäger. Keiner zu Hause!</translation>
</message>
<message>
<source>Run for home, everybody!</source>
<translation>Alle schnell nach Hause!</translation>
</message>
<message>
<source>Back</source>
<translation>Zurück</translation>
</message>
<message>
<source>Next</source>
<translation>Weiter</translation>
</message>
<message>
<source>Try it now</source>
<translation>Probieren</translation>
</message>
<message>
<source>Skip the lesson</source>
<translation>Überspringen</translation>
</message>
<message>
<source>Everybody, join in! {number} of {count}</source>
<translation>Macht alle mit! {number} von {count}</translation>
</message>
<message>
<source>Thumbs on your temples, and spread your fingers: wide antlers!</source>
<translation>Daumen an die Schläfen, Finger spreizen: ein weites Geweih!</translation>
</message>
<message>
<source>They can point down, too.</source>
<translation>Es kann auch runter zeigen.</translation>
</message>
<message>
<source>Close your fingers, and they are compact.</source>
<translation>Schließ die Finger, dann ist es eng.</translation>
</message>
<message>
<source>And up again. Antlers make you a moose.</source>
<translation>Und wieder hoch. Ein Geweih macht dich zum Elch.</translation>
</message>
<message>
<source>Two fingers on top of your head: rabbit ears!</source>
<translation>Zwei Finger oben auf den Kopf: Hasenohren!</translation>
</message>
<message>
<source>Curl them, and they are floppy.</source>
<translation>Krümme sie, dann sind sie schlapp.</translation>
</message>
<message>
<source>Ears can go at the side, too.</source>
<translation>Ohren gehen auch seitlich.</translation>
</message>
<message>
<source>And straighten them out.</source>
<translation>Und wieder gerade.</translation>
</message>
<message>
<source>Stick out your tongue, and you become the other animal!</source>
<translation>Streck die Zunge raus, und du wirst das andere Tier!</translation>
</message>
<message>
<source>On a card, the bright side shows which hand, like a mirror.</source>
<translation>Die helle Seite der Karte zeigt die Hand, wie ein Spiegel.</translation>
</message>
<message>
<source>If both sides are bright, each hand can score.</source>
<translation>Sind beide Seiten hell, kann jede Hand punkten.</translation>
</message>
<message>
<source>A hand drawn twice means that either place will do.</source>
<translation>Eine doppelt gezeichnete Hand gilt an beiden Stellen.</translation>
</message>
<message>
<source>An arrow means any shape, in that place.</source>
<translation>Ein Pfeil heißt: jede Form, an dieser Stelle.</translation>
</message>
<message>
<source>Pink cards take points away, so do something else.</source>
<translation>Rosa Karten kosten Punkte. Mach etwas anderes!</translation>
</message>
<message>
<source>Your two hands may be different.</source>
<translation>Deine Hände dürfen verschieden sein.</translation>
</message>
<message>
<source>But an ear with an antler is only a bush.</source>
<translation>Aber ein Ohr mit einem Geweih ist nur ein Busch.</translation>
</message>
<message>
<source>Match all you can, and freeze when the hunter comes!</source>
<translation>Mach nach, was geht, und erstarre, wenn der Jäger kommt!</translation>
</message>
<message>
<source>A moose</source>
<translation>Ein Elch</translation>
</message>
<message>
<source>A rabbit</source>
<translation>Ein Hase</translation>
</message>
<message>
<source>A bush</source>
<translation>Ein Busch</translation>
</message>
<message>
<source>Round {number} of {count}</source>
<translation>Runde {number} von {count}</translation>
</message>
<message>
<source>Up you come!</source>
<translation>Kommt nach vorn!</translation>
</message>
<message>
<source>Everybody poses. Get ready!</source>
<translation>Alle posieren. Macht euch bereit!</translation>
</message>
<message>
<source>A team that is named poses as one.</source>
<translation>Wird ein Team genannt, posiert es gemeinsam.</translation>
</message>
<message>
<source>Team, match them for one more!</source>
<translation>Team, macht es nach: eins extra!</translation>
</message>
<message>
<source>Each team sends up its player number {number}. Match them for one more!</source>
<translation>Jedes Team schickt Nummer {number} nach vorn. Macht es nach: eins extra!</translation>
</message>
<message>
<source>It is the turn of those shown.</source>
<translation>Diese Spieler sind dran.</translation>
</message>
<message>
<source>Everyone plays. Get ready!</source>
<translation>Alle spielen. Macht euch bereit!</translation>
</message>
<message>
<source>{new} bets, and the app reads. Everyone else poses.</source>
<translation>{new} wettet, die App liest. Alle anderen posieren.</translation>
</message>
<message>
<source>{new} narrates. It is the turn of those shown.</source>
<translation>{new} erzählt. Diese Spieler sind dran.</translation>
</message>
<message>
<source>{new} narrates. The others sit as shown.</source>
<translation>{new} erzählt. Die anderen sitzen so wie hier.</translation>
</message>
<message>
<source>{new} narrates, at the laptop. The others sit as shown.</source>
<translation>{new} erzählt am Laptop. Die anderen sitzen wie gezeigt.</translation>
</message>
<message>
<source>{new} goes to the laptop, and {old} sits back down.</source>
<translation>{new} geht zum Laptop, und {old} setzt sich wieder.</translation>
</message>
<message>
<source>{new} goes to the laptop. The row shifts along for {old}.</source>
<translation>{new} geht zum Laptop. Die Reihe rückt für {old} auf.</translation>
</message>
<message>
<source>{narrator} backs {name}!</source>
<translation>{narrator} setzt auf {name}!</translation>
</message>
<message>
<source>Now for the scores!</source>
<translation>Jetzt die Wertung!</translation>
</message>
<message>
<source>All alike, so one more: {names}!</source>
<translation>Alle gleich, also eins extra: {names}!</translation>
</message>
<message>
<source>The best pose: {call}</source>
<translation>Die beste Pose: {call}</translation>
</message>
<message>
<source>{corrector} put {name} right: {call}</source>
<translation>{corrector} korrigiert {name}: {call}</translation>
</message>
<message>
<source>Put right at the laptop for {name}: {call}</source>
<translation>Am Laptop korrigiert für {name}: {call}</translation>
</message>
<message>
<source>{round}. {name} narrates.</source>
<translation>{round}. {name} erzählt.</translation>
</message>
<message>
<source>Is every pose right? Click one to change it.</source>
<translation>Stimmt jede Pose? Zum Ändern anklicken.</translation>
</message>
<message>
<source>A grown-up enters the poses.</source>
<translation>Ein Erwachsener gibt die Posen ein.</translation>
</message>
<message>
<source>Enter each player’s two hands.</source>
<translation>Gib von jedem beide Hände ein.</translation>
</message>
<message>
<source>Round {number}</source>
<translation>Runde {number}</translation>
</message>
<message>
<source>Round {number}: {narrator} backed {name}</source>
<translation>Runde {number}: {narrator} setzte auf {name}</translation>
</message>
<message>
<source>Place</source>
<translation>Platz</translation>
</message>
<message>
<source>Name</source>
<translation>Name</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Hase</translation>
</message>
<message>
<source>Moose</source>
<translation>Elch</translation>
</message>
<message>
<source>Changing a pose: {names}</source>
<translation>Pose wird geändert: {names}</translation>
</message>
<message>
<source>{name} says that this was the pose. Is that so?</source>
<translation>{name} sagt, das war die Pose. Stimmt das?</translation>
</message>
<message>
<source>Someone else has to say yes.</source>
<translation>Jemand anderes muss zustimmen.</translation>
</message>
<message>
<source>{new}, in place of {old}</source>
<translation>{new} statt {old}</translation>
</message>
<message>
<source>Change it</source>
<translation>Ändern</translation>
</message>
<message>
<source>That was me</source>
<translation>Das war ich</translation>
</message>
<message>
<source>Your own pose, as in a mirror</source>
<translation>Deine Pose, wie im Spiegel</translation>
</message>
<message>
<source>Left hand: {shape}</source>
<translation>Linke Hand: {shape}</translation>
</message>
<message>
<source>Right hand: {shape}</source>
<translation>Rechte Hand: {shape}</translation>
</message>
<message>
<source>{name}’s tongue</source>
<translation>Zunge von {name}</translation>
</message>
<message>
<source>Bush</source>
<translation>Busch</translation>
</message>
<message>
<source>asleep</source>
<translation>schläft</translation>
</message>
<message>
<source>Change either hand, or both.</source>
<translation>Ändere eine Hand oder beide.</translation>
</message>
<message>
<source>As on the big screen: a mirror</source>
<translation>Wie am Fernseher: ein Spiegel</translation>
</message>
<message>
<source>As you see them</source>
<translation>Wie du sie siehst</translation>
</message>
<message>
<source>{name} has sent their own pose.</source>
<translation>{name} hat die Pose selbst geschickt.</translation>
</message>
<message>
<source>Next player</source>
<translation>Weiter</translation>
</message>
<message>
<source>Look at the player, and pick each hand on the side where you see it.</source>
<translation>Sieh hin und wähle jede Hand auf der Seite, wo du sie siehst.</translation>
</message>
<message>
<source>A mirror: each hand is on the side where its owner has it.</source>
<translation>Ein Spiegel: Die linke Hand ist links, die rechte rechts.</translation>
</message>
<message>
<source>Score</source>
<translation>Werten</translation>
</message>
<message>
<source>{name}: all alike</source>
<translation>{name}: alle gleich</translation>
</message>
<message>
<source>Open the last poses on the pad</source>
<translation>Die letzten Posen zum Ändern öffnen</translation>
</message>
<message>
<source>Put right</source>
<translation>Ändern</translation>
</message>
<message>
<source>{name}. {pose} Press to put it right.</source>
<translation>{name}. {pose} Zum Berichtigen drücken.</translation>
</message>
<message>
<source>Was a pose entered wrongly? Click it to put it right. W shows why it scored what it did.</source>
<translation>Eine Pose falsch eingegeben? Klicke sie an. W zeigt, wie sie gewertet wurde.</translation>
</message>
<message>
<source>{name}, waiting.</source>
<translation>{name}, wartet.</translation>
</message>
<message>
<source>The camera could not tell who is who. Enter each player’s two hands.</source>
<translation>Die Kamera weiß nicht, wer wer ist. Gib von jedem beide Hände ein.</translation>
</message>
<message>
<source>Is every pose right? A number changes a tongue.</source>
<translation>Stimmt jede Pose? Eine Zahl ändert eine Zunge.</translation>
</message>
<message>
<source>Was {name}’s tongue out?</source>
<translation>Hatte {name} die Zunge draußen?</translation>
</message>
<message>
<source>The camera is not sure of {name}’s hands.</source>
<translation>Bei den Händen von {name} ist die Kamera unsicher.</translation>
</message>
<message>
<source>What was {name}’s right hand?</source>
<translation>Was war die rechte Hand von {name}?</translation>
</message>
<message>
<source>What was {name}’s left hand?</source>
<translation>Was war die linke Hand von {name}?</translation>
</message>
<message>
<source>Something else</source>
<translation>Etwas anderes</translation>
</message>
<message>
<source>Same pose</source>
<translation>Gleich</translation>
</message>
<message>
<source>The same pose as {name}</source>
<translation>Dieselbe Pose wie {name}</translation>
</message>
<message>
<source>{name}’s left hand</source>
<translation>{name}: linke Hand</translation>
</message>
<message>
<source>{name}’s right hand</source>
<translation>{name}: rechte Hand</translation>
</message>
<message>
<source>Left hand</source>
<translation>Linke Hand</translation>
</message>
<message>
<source>Right hand</source>
<translation>Rechte Hand</translation>
</message>
<message>
<source>{name}’s one hand counts for both</source>
<translation>{name}: eine Hand für beide</translation>
</message>
<message>
<source>The tongue before</source>
<translation>Die Zunge davor</translation>
</message>
<message>
<source>Flip back</source>
<translation>Zurückdrehen</translation>
</message>
<message>
<source>Flip</source>
<translation>Drehen</translation>
</message>
<message>
<source>You need your rabbit</source>
<translation>Du brauchst deinen Hasen</translation>
</message>
<message>
<source>You need your moose</source>
<translation>Du brauchst deinen Elch</translation>
</message>
<message>
<source>You need both animals</source>
<translation>Du brauchst beide Tiere</translation>
</message>
<message>
<source>Play a real game</source>
<translation>Echtes Spiel</translation>
</message>
<message>
<source>Arms down, everybody!</source>
<translation>Alle Arme runter!</translation>
</message>
<message>
<source>Read on</source>
<translation>Weiterlesen</translation>
</message>
<message>
<source>Tap a pose to put it right.</source>
<translation>Tippe eine Pose an, um sie zu berichtigen.</translation>
</message>
<message>
<source>The standings, the history and the last poses</source>
<translation>Der Spielstand, der Verlauf und die letzten Posen</translation>
</message>
<message>
<source>Scores</source>
<translation>Stand</translation>
</message>
<message>
<source>Why?</source>
<translation>Warum?</translation>
</message>
<message>
<source>Any score, card by card</source>
<translation>Jede Wertung, Karte für Karte</translation>
</message>
<message>
<source>Let people join, leave or change seats, or end the game</source>
<translation>Leute kommen, gehen oder tauschen Plätze, oder das Spiel endet</translation>
</message>
<message>
<source>It often misreads this room. See what would help.</source>
<translation>Sie irrt sich hier oft. Sieh nach, was hilft.</translation>
</message>
<message>
<source>Help the camera</source>
<translation>Kamerahilfe</translation>
</message>
<message>
<source>Keep the pictures</source>
<translation>Fotos behalten</translation>
</message>
<message>
<source>Deal</source>
<translation>Austeilen</translation>
</message>
<message>
<source>Arms down. Your pose is in.</source>
<translation>Arme runter. Deine Pose ist erfasst.</translation>
</message>
<message>
<source>Arms down</source>
<translation>Arme runter</translation>
</message>
<message>
<source>Hold it!</source>
<translation>Halten!</translation>
</message>
<message>
<source>Narrates next</source>
<translation>Erzählt gleich</translation>
</message>
<message>
<source>Click a face to let someone sit out: their figures wait for them. A newcomer starts level with the last rabbit and the last moose.</source>
<translation>Klicke auf ein Gesicht, wenn jemand aussetzt: Die Figuren warten. Wer neu ist, startet beim letzten Hasen und beim letzten Elch.</translation>
</message>
<message>
<source>Cancel</source>
<translation>Abbrechen</translation>
</message>
<message>
<source>Anyone may join in or stop at any time.</source>
<translation>Jeder darf jederzeit mitmachen oder aufhören.</translation>
</message>
<message>
<source>End the game now</source>
<translation>Spiel beenden</translation>
</message>
<message>
<source>At most {most} people can take part in one game.</source>
<translation>An einem Spiel können höchstens {most} Leute teilnehmen.</translation>
</message>
<message>
<source>Too few are left to play.</source>
<translation>Es bleiben zu wenige zum Spielen.</translation>
</message>
<message>
<source>At least one person must play.</source>
<translation>Mindestens ein Mensch muss mitspielen.</translation>
</message>
<message>
<source>Anyone may join, leave or change seats.</source>
<translation>Jeder darf kommen, gehen oder den Platz wechseln.</translation>
</message>
<message>
<source>You backed {name}: {call}</source>
<translation>Du hast auf {name} gesetzt: {call}</translation>
</message>
<message>
<source>You stay where you are.</source>
<translation>Du bleibst, wo du bist.</translation>
</message>
<message>
<source>Your slower animal is level with {name}’s, whose other animal is further ahead.</source>
<translation>Dein langsameres Tier liegt gleichauf mit dem von {name}, aber das andere Tier von {name} ist weiter vorn.</translation>
</message>
<message>
<source>Back {name}</source>
<translation>Auf {name} setzen</translation>
</message>
<message>
<source>{name} is choosing…</source>
<translation>{name} überlegt…</translation>
</message>
<message>
<source>{name}, who will you back?</source>
<translation>{name}, auf wen setzt du?</translation>
</message>
<message>
<source>You will copy their score. Click a face, press its number, or use back and forward on a clicker.</source>
<translation>Du bekommst dieselben Punkte. Klicke ein Gesicht an, drücke seine Zahl oder nimm den Presenter.</translation>
</message>
<message>
<source>You narrate. Who will you back?</source>
<translation>Du erzählst. Auf wen setzt du?</translation>
</message>
<message>
<source>The host</source>
<translation>Die Spielleitung</translation>
</message>
<message>
<source>{name} reads, and lays a card on the bold words.</source>
<translation>{name} liest und legt bei den fetten Wörtern.</translation>
</message>
<message>
<source>Lay the card</source>
<translation>Karte legen</translation>
</message>
<message>
<source>Read aloud, and press Space on the big words. Only you can see this card.</source>
<translation>Lies vor und drücke bei den großen Wörtern die Leertaste. Nur du siehst diese Karte.</translation>
</message>
<message>
<source>Give nothing away! Start the line as usual, then shout and press Space.</source>
<translation>Nichts verraten! Beginne wie immer, dann rufe und drücke die Leertaste.</translation>
</message>
<message>
<source>Is everybody ready?</source>
<translation>Sind alle bereit?</translation>
</message>
<message>
<source>The app reads</source>
<translation>Die App liest</translation>
</message>
<message>
<source>Pause</source>
<translation>Pause</translation>
</message>
<message>
<source>The app reads and lays the cards. The up and down keys change its pace.</source>
<translation>Die App liest und legt die Karten. Hoch und Runter ändern das Tempo.</translation>
</message>
<message>
<source>Well posed, everybody!</source>
<translation>Toll posiert, alle!</translation>
</message>
<message>
<source>Fair computer</source>
<translation>Guter Computer</translation>
</message>
<message>
<source>Dozy computer</source>
<translation>Müder Computer</translation>
</message>
<message>
<source>Sharp computer</source>
<translation>Starker Computer</translation>
</message>
<message>
<source>Take turns to narrate</source>
<translation>Reihum erzählen</translation>
</message>
<message>
<source>Everyone plays: no narrator</source>
<translation>Alle spielen: kein Erzähler</translation>
</message>
<message>
<source>A class or a party</source>
<translation>Klasse oder Fest</translation>
</message>
<message>
<source>Anyone, no names</source>
<translation>Alle, ohne Namen</translation>
</message>
<message>
<source>Just pose: the app reads, everybody freezes, and the TV shows the best pose.</source>
<translation>Nur posieren: Die App liest, alle erstarren, und der Fernseher zeigt die beste Pose.</translation>
</message>
<message>
<source>You narrate, and each team sends up one player a round. A team that all match them gets one more.</source>
<translation>Du erzählst, und jedes Team schickt pro Runde ein Kind. Machen alle im Team dasselbe, gibt es eins extra.</translation>
</message>
<message>
<source>Shared seats: there are six, and those who share one take a round each.</source>
<translation>Geteilte Plätze: Es gibt sechs, und wer einen teilt, wechselt sich je Runde ab.</translation>
</message>
<message>
<source>Everyone plays: the app reads, and you all pose in every round.</source>
<translation>Alle spielen: Die App liest, und ihr posiert in jeder Runde.</translation>
</message>
<message>
<source>{names} take turns to narrate.</source>
<translation>{names} erzählen reihum.</translation>
</message>
<message>
<source>Sit side by side, where all can see this screen. Whoever is nearest works the keys.</source>
<translation>Sitzt nebeneinander, sodass alle diesen Bildschirm sehen. Wer am nächsten sitzt, bedient die Tasten.</translation>
</message>
<message>
<source>The narrator sits beside the TV, with the lid towards the rest.</source>
<translation>Der Erzähler sitzt neben dem Fernseher, den Deckel zu den anderen.</translation>
</message>
<message>
<source>The players face the TV in a row, and the laptop stands beside it.</source>
<translation>Die Spieler sitzen in einer Reihe vor dem Fernseher, der Laptop steht daneben.</translation>
</message>
<message>
<source>Turn the laptop to the room, and sit down. The app reads, and the camera judges. Names can be left out.</source>
<translation>Dreht den Laptop zum Raum und setzt euch. Die App liest, die Kamera wertet. Namen sind nicht nötig.</translation>
</message>
<message>
<source>Long poem: 8 piles, not 6</source>
<translation>Langes Gedicht: 8 Stapel</translation>
</message>
<message>
<source>The app reads the poem</source>
<translation>Die App liest vor</translation>
</message>
<message>
<source>First game: gentle cards first</source>
<translation>Erstes Spiel: erst leichte Karten</translation>
</message>
<message>
<source>Gentle: no tricky cards</source>
<translation>Sanft: nur leichte Karten</translation>
</message>
<message>
<source>Surprises, after a first game</source>
<translation>Überraschungen ab dem 2. Spiel</translation>
</message>
<message>
<source>Short game</source>
<translation>Kurzes Spiel</translation>
</message>
<message>
<source>Keep your seats</source>
<translation>Plätze behalten</translation>
</message>
<message>
<source>Rounds</source>
<translation>Runden</translation>
</message>
<message>
<source>The usual</source>
<translation>Wie üblich</translation>
</message>
<message>
<source>A surprise</source>
<translation>Eine Überraschung</translation>
</message>
<message>
<source>The poem</source>
<translation>Das Gedicht</translation>
</message>
<message>
<source>Our deck</source>
<translation>Unser Deck</translation>
</message>
<message>
<source>Piles</source>
<translation>Stapel</translation>
</message>
<message>
<source>The way to play</source>
<translation>Die Spielart</translation>
</message>
<message>
<source>The game</source>
<translation>Das Spiel</translation>
</message>
<message>
<source>Narrates first</source>
<translation>Erzählt zuerst</translation>
</message>
<message>
<source>People in all</source>
<translation>Leute insgesamt</translation>
</message>
<message>
<source>Make fair teams</source>
<translation>Faire Teams bilden</translation>
</message>
<message>
<source>Draw lots</source>
<translation>Auslosen</translation>
</message>
<message>
<source>No names</source>
<translation>Ohne Namen</translation>
</message>
<message>
<source>The teams</source>
<translation>Die Teams</translation>
</message>
<message>
<source>This deck has {count} cards, and this poem needs {least}. Choose another, under More options.</source>
<translation>Dieses Deck hat {count} Karten, und dieses Gedicht braucht {least}. Wähle unter „Mehr Optionen“ ein anderes.</translation>
</message>
<message>
<source>Fewer children are here than there are teams. Remove a team.</source>
<translation>Es sind weniger Kinder da als Teams. Entferne ein Team.</translation>
</message>
<message>
<source>Sit in a row, facing the screen.</source>
<translation>Setzt euch in eine Reihe vor den Bildschirm.</translation>
</message>
<message>
<source>Who looks most like a moose?</source>
<translation>Wer sieht aus wie ein Elch?</translation>
</message>
<message>
<source>Failing that, a rabbit. They narrate first.</source>
<translation>Oder wie ein Hase? Der erzählt zuerst.</translation>
</message>
<message>
<source>Everyone shifts along after each.</source>
<translation>Nach jeder rücken alle weiter.</translation>
</message>
<message>
<source>Only the narrators get up.</source>
<translation>Nur die Erzähler stehen auf.</translation>
</message>
<message numerus="yes">
<source>%n rounds.</source>
<translation>
<numerusform>%n Runde.</numerusform>
<numerusform>%n Runden.</numerusform>
</translation>
</message>
<message>
<source>Where to sit</source>
<translation>Wo ihr sitzt</translation>
</message>
<message>
<source>{name}: {words}</source>
<translation>{name}: {words}</translation>
</message>
<message>
<source>Changed</source>
<translation>Geändert</translation>
</message>
<message>
<source>Hold your pose until your statue copies it!</source>
<translation>Stillhalten, bis deine Statue dich nachmacht!</translation>
</message>
<message>
<source>Hold it, and look around!</source>
<translation>Halten und umschauen!</translation>
</message>
<message>
<source>Ready for a real game?</source>
<translation>Jetzt ein echtes Spiel?</translation>
</message>
<message>
<source>Paused</source>
<translation>Pause</translation>
</message>
<message>
<source>Sit where the camera sees you. Then {name} makes antlers.</source>
<translation>Setzt euch vor die Kamera. Dann macht {name} ein Geweih.</translation>
</message>
<message>
<source>{names}: {call}</source>
<translation>{names}: {call}</translation>
</message>
<message>
<source>A tongue makes it a moose!</source>
<translation>Mit Zunge: ein Elch!</translation>
</message>
<message>
<source>A tongue makes it a rabbit!</source>
<translation>Mit Zunge: ein Hase!</translation>
</message>
<message>
<source>Hold it, {names}!</source>
<translation>Noch halten, {names}!</translation>
</message>
<message>
<source>{name}, tell the laptop your pose!</source>
<translation>{name}, sag dem Laptop deine Pose!</translation>
</message>
<message>
<source>An ear and an antler make only a bush.</source>
<translation>Ein Ohr und ein Geweih ergeben nur einen Busch.</translation>
</message>
<message>
<source>A bush matches nothing</source>
<translation>Nichts für einen Busch</translation>
</message>
<message>
<source>One hand fits</source>
<translation>Eine Hand passt</translation>
</message>
<message>
<source>Both hands fit</source>
<translation>Beide Hände passen</translation>
</message>
<message>
<source>The left hand fits</source>
<translation>Die linke passt</translation>
</message>
<message>
<source>The right hand fits</source>
<translation>Die rechte passt</translation>
</message>
<message>
<source>Needs the left hand</source>
<translation>Braucht die linke Hand</translation>
</message>
<message>
<source>Needs the right hand</source>
<translation>Braucht die rechte Hand</translation>
</message>
<message>
<source>Tongue out</source>
<translation>Zunge raus</translation>
</message>
<message>
<source>Needs a tongue</source>
<translation>Braucht die Zunge</translation>
</message>
<message>
<source>Needs a moose</source>
<translation>Braucht einen Elch</translation>
</message>
<message>
<source>Needs a rabbit</source>
<translation>Braucht einen Hasen</translation>
</message>
<message>
<source>Tongue: a moose</source>
<translation>Zunge: ein Elch</translation>
</message>
<message>
<source>Tongue: a rabbit</source>
<translation>Zunge: ein Hase</translation>
</message>
<message>
<source>Antlers: a moose</source>
<translation>Geweih: ein Elch</translation>
</message>
<message>
<source>Ears: a rabbit</source>
<translation>Ohren: ein Hase</translation>
</message>
<message>
<source>Flips the sign</source>
<translation>Dreht Plus und Minus</translation>
</message>
<message>
<source>Worth nothing</source>
<translation>Zählt nichts</translation>
</message>
<message>
<source>Needs an antler</source>
<translation>Braucht ein Geweih</translation>
</message>
<message>
<source>Needs an ear</source>
<translation>Braucht ein Ohr</translation>
</message>
<message>
<source>Needs “{traits}”</source>
<translation>Braucht „{traits}“</translation>
</message>
<message>
<source>No card matches</source>
<translation>Keine Karte passt</translation>
</message>
<message>
<source>A bush ignores every card</source>
<translation>Für einen Busch zählt keine Karte</translation>
</message>
<message>
<source>No points to double</source>
<translation>Keine Punkte zum Verdoppeln</translation>
</message>
<message>
<source>No points to flip</source>
<translation>Keine Punkte zum Umkehren</translation>
</message>
<message>
<source>doubled: {sum}</source>
<translation>verdoppelt: {sum}</translation>
</message>
<message>
<source>times {times}: {sum}</source>
<translation>mal {times}: {sum}</translation>
</message>
<message>
<source>flipped: {sum}</source>
<translation>umgekehrt: {sum}</translation>
</message>
<message>
<source>flipped and back: {sum}</source>
<translation>zweimal umgekehrt: {sum}</translation>
</message>
<message>
<source>Make two antlers, or two ears.</source>
<translation>Mach zwei Geweihe oder zwei Ohren.</translation>
</message>
<message>
<source>flip</source>
<translation>umgekehrt</translation>
</message>
<message>
<source>Earlier round</source>
<translation>Runde davor</translation>
</message>
<message>
<source>Later round</source>
<translation>Runde danach</translation>
</message>
<message>
<source>Pick a pose to see it scored, card by card.</source>
<translation>Wähle eine Pose, um ihre Wertung zu sehen.</translation>
</message>
<message>
<source>{name}, in round {number}</source>
<translation>{name}, in Runde {number}</translation>
</message>
<message>
<source>Bush! Both back 1</source>
<translation>Busch! Beide 1 zurück</translation>
</message>
<message>
<source>Moose stays put</source>
<translation>Elch bleibt stehen</translation>
</message>
<message>
<source>Moose ahead {points}</source>
<translation>Elch {points} vor</translation>
</message>
<message>
<source>Moose back {points}</source>
<translation>Elch {points} zurück</translation>
</message>
<message>
<source>Rabbit stays put</source>
<translation>Hase bleibt stehen</translation>
</message>
<message>
<source>Rabbit ahead {points}</source>
<translation>Hase {points} vor</translation>
</message>
<message>
<source>Rabbit back {points}</source>
<translation>Hase {points} zurück</translation>
</message>
<message>
<source>any antler</source>
<translation>jedes Geweih</translation>
</message>
<message>
<source>any ear</source>
<translation>jedes Ohr</translation>
</message>
<message>
<source>wide</source>
<translation>weit</translation>
</message>
<message>
<source>compact</source>
<translation>eng</translation>
</message>
<message>
<source>up</source>
<translation>hoch</translation>
</message>
<message>
<source>down</source>
<translation>runter</translation>
</message>
<message>
<source>top</source>
<translation>oben</translation>
</message>
<message>
<source>side</source>
<translation>seitlich</translation>
</message>
<message>
<source>straight</source>
<translation>gerade</translation>
</message>
<message>
<source>floppy</source>
<translation>schlapp</translation>
</message>
<message>
<source>wide up</source>
<translation>weit hoch</translation>
</message>
<message>
<source>wide down</source>
<translation>weit runter</translation>
</message>
<message>
<source>compact up</source>
<translation>eng hoch</translation>
</message>
<message>
<source>compact down</source>
<translation>eng runter</translation>
</message>
<message>
<source>top straight</source>
<translation>oben gerade</translation>
</message>
<message>
<source>top floppy</source>
<translation>oben schlapp</translation>
</message>
<message>
<source>side straight</source>
<translation>seitlich gerade</translation>
</message>
<message>
<source>side floppy</source>
<translation>seitlich schlapp</translation>
</message>
<message>
<source>tongue</source>
<translation>Zunge</translation>
</message>
<message>
<source>rabbit</source>
<translation>Hase</translation>
</message>
<message>
<source>moose</source>
<translation>Elch</translation>
</message>
<message>
<source>reverse</source>
<translation>Umkehr</translation>
</message>
<message>
<source>hunter</source>
<translation>Jäger</translation>
</message>
<message>
<source>{what}, {value}</source>
<translation>{what}, {value}</translation>
</message>
<message>
<source>Left hand {what}, {value}</source>
<translation>Links {what}, {value}</translation>
</message>
<message>
<source>Right hand {what}, {value}</source>
<translation>Rechts {what}, {value}</translation>
</message>
<message>
<source>Both hands {what}, {value}</source>
<translation>Beide {what}, {value}</translation>
</message>
<message>
<source>Be this animal, and your whole score is doubled.</source>
<translation>Sei dieses Tier, und deine Punkte verdoppeln sich.</translation>
</message>
<message>
<source>This card turns your score around, so go for the minus cards!</source>
<translation>Diese Karte dreht deine Punkte um. Nimm also die Minuskarten!</translation>
</message>
<message>
<source>Some cards now take points from just one hand.</source>
<translation>Manche Karten kosten jetzt bei nur einer Hand Punkte.</translation>
</message>
<message>
<source>wide antler, up</source>
<translation>weites Geweih, hoch</translation>
</message>
<message>
<source>wide antler, down</source>
<translation>weites Geweih, runter</translation>
</message>
<message>
<source>compact antler, up</source>
<translation>enges Geweih, hoch</translation>
</message>
<message>
<source>compact antler, down</source>
<translation>enges Geweih, runter</translation>
</message>
<message>
<source>straight ear, on top</source>
<translation>gerades Ohr, oben</translation>
</message>
<message>
<source>floppy ear, on top</source>
<translation>schlappes Ohr, oben</translation>
</message>
<message>
<source>straight ear, at the side</source>
<translation>gerades Ohr, seitlich</translation>
</message>
<message>
<source>floppy ear, at the side</source>
<translation>schlappes Ohr, seitlich</translation>
</message>
<message>
<source>Left: {left}. Right: {right}. Tongue out.</source>
<translation>Links: {left}. Rechts: {right}. Zunge raus.</translation>
</message>
<message>
<source>Left: {left}. Right: {right}.</source>
<translation>Links: {left}. Rechts: {right}.</translation>
</message>
<message>
<source>up or down</source>
<translation>hoch oder runter</translation>
</message>
<message>
<source>straight or floppy</source>
<translation>gerade oder schlapp</translation>
</message>
<message>
<source>{name}’s left hand: {choice}?</source>
<translation>Die linke Hand von {name}: {choice}?</translation>
</message>
<message>
<source>{name}’s right hand: {choice}?</source>
<translation>Die rechte Hand von {name}: {choice}?</translation>
</message>
<message>
<source>wide or compact</source>
<translation>weit oder eng</translation>
</message>
<message>
<source>{title}, long</source>
<translation>{title}, lang</translation>
</message>
<message>
<source>The standard deck</source>
<translation>Das Standarddeck</translation>
</message>
<message>
<source>The gentle deck</source>
<translation>Das sanfte Deck</translation>
</message>
<message>
<source>Poems</source>
<translation>Gedichte</translation>
</message>
<message>
<source>Decks</source>
<translation>Decks</translation>
</message>
<message>
<source>Card</source>
<translation>Karte</translation>
</message>
<message>
<source>Count</source>
<translation>Anzahl</translation>
</message>
<message>
<source>The cards</source>
<translation>Die Karten</translation>
</message>
<message>
<source>The card’s value</source>
<translation>Der Wert der Karte</translation>
</message>
<message>
<source>Show every card</source>
<translation>Alle Karten zeigen</translation>
</message>
<message>
<source>Try the deck</source>
<translation>Deck testen</translation>
</message>
<message>
<source>Value</source>
<translation>Wert</translation>
</message>
<message>
<source>A usual round takes {cards} cards (standard: {usual}), and its best pose is worth {best} (standard: {usual_best}).</source>
<translation>Eine Runde braucht meist {cards} Karten (Standard: {usual}), und ihre beste Pose bringt {best} (Standard: {usual_best}).</translation>
</message>
<message>
<source>Cards: {count}. Hunters: {hunters}. Choose it at set-up, under More options.</source>
<translation>Karten: {count}. Jäger: {hunters}. Wähle es bei der Vorbereitung unter „Mehr Optionen“.</translation>
</message>
<message>
<source>No title</source>
<translation>Ohne Titel</translation>
</message>
<message>
<source>This deck</source>
<translation>Dieses Deck</translation>
</message>
<message>
<source>Cards in a round</source>
<translation>Karten je Runde</translation>
</message>
<message>
<source>The best pose’s score</source>
<translation>Punkte der besten Pose</translation>
</message>
<message>
<source>Antlers and ears</source>
<translation>Geweihe und Ohren</translation>
</message>
<message>
<source>For three to six. Lay the trail in a row, and put each player’s rabbit and moose on its fifth card. When it runs out, move a card from its other end. Whoever looks most like a moose narrates first, facing the others, with the poem and the shuffled cards.</source>
<translation>Für drei bis sechs. Legt den Pfad in eine Reihe und stellt alle Hasen und Elche auf seine fünfte Karte. Reicht er nicht, legt eine Karte vom anderen Ende an. Wer einem Elch am ähnlichsten sieht, erzählt zuerst und sitzt mit dem Gedicht und den gemischten Karten den anderen gegenüber.</translation>
</message>
<message>
<source>For a gentle game, leave out the cards that have a dot in one corner.</source>
<translation>Für ein leichtes Spiel lasst ihr die Karten mit einem Punkt in der Ecke weg.</translation>
</message>
<message>
<source>The narrator gives the star to a player, and reads the poem over and over. On each line’s bold words they lay a card, on six piles in turn. Everyone else poses. In the first reading a hunter is just laid. After that, the narrator shouts “Bam!” in place of the bold words, and all freeze.</source>
<translation>Der Erzähler gibt jemandem den Stern und liest das Gedicht immer wieder vor. Bei den fetten Wörtern jeder Zeile legt er eine Karte, reihum auf sechs Stapel. Alle anderen posieren. Im ersten Durchgang wird ein Jäger einfach abgelegt. Danach ruft der Erzähler statt der fetten Wörter „Bam!“, und alle erstarren.</translation>
</message>
<message>
<source>The next player narrates. Play until everyone has done so three times, or twice with five or six players. Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Dann erzählt der Nächste. Spielt, bis alle dreimal erzählt haben, zu fünft oder sechst zweimal. Deine hintere Figur bestimmt deinen Platz, bei Gleichstand entscheidet die vordere.</translation>
</message>
<message>
<source>A title, an empty line, and then 4 to 40 lines.</source>
<translation>Ein Titel, eine Leerzeile und dann 4 bis 40 Zeilen.</translation>
</message>
<message>
<source>Read it aloud</source>
<translation>Vorlesen</translation>
</message>
<message>
<source>The card lands on the stressed part, between *stars* at the end of each line. With no stars, it lands on the last word.</source>
<translation>Die Karte fällt beim betonten Teil, zwischen *Sternen* am Ende jeder Zeile. Ohne Sterne fällt sie beim letzten Wort.</translation>
</message>
<message>
<source>Stress from here</source>
<translation>Ab hier betonen</translation>
</message>
<message>
<source>It can be played, but verse {number} may be too long for the screen.</source>
<translation>Es ist spielbar, aber Vers {number} ist vielleicht zu lang für den Bildschirm.</translation>
</message>
<message>
<source>A poem of {count} lines, on {piles} piles. Choose it at set-up, under More options.</source>
<translation>Ein Gedicht mit {count} Zeilen auf {piles} Stapeln. Wähle es vor dem Spiel unter „Mehr Optionen“.</translation>
</message>
<message>
<source>Stop reading</source>
<translation>Stopp</translation>
</message>
<message>
<source>Two cats and two dogs are hiding in the bag.</source>
<translation>Zwei Katzen und zwei Hunde stecken im Sack.</translation>
</message>
<message>
<source>Guess which one will come out.</source>
<translation>Rate, wer herauskommt.</translation>
</message>
<message>
<source>The best guesser makes a call.</source>
<translation>Wer am besten rät, sagt etwas an.</translation>
</message>
<message>
<source>Will the next two be alike in that?</source>
<translation>Sind die nächsten zwei darin gleich?</translation>
</message>
<message>
<source>If they are, you win a star!</source>
<translation>Wenn ja, bekommst du einen Stern!</translation>
</message>
<message>
<source>Predict</source>
<translation>Raten</translation>
</message>
<message>
<source>Everyone predicts a figure, and one is drawn. The right colour earns 1 point, the right kind 2 and the right collar 3. The figure goes back.</source>
<translation>Alle tippen auf eine Figur, und eine wird gezogen. Die richtige Farbe bringt 1 Punkt, die richtige Art 2, das richtige Halsband 3. Die Figur kommt zurück.</translation>
</message>
<message>
<source>Call</source>
<translation>Ansagen</translation>
</message>
<message>
<source>Whoever had most things right calls colour, kind or collar, and draws two figures. If they agree in that, the caller gets a star. The first to three stars wins, or in the short game the first to one.</source>
<translation>Wer am meisten richtig hatte, sagt Farbe, Art oder Halsband an und zieht zwei Figuren. Sind sie darin gleich, gibt es einen Stern. Wer zuerst drei Sterne hat, gewinnt; im kurzen Spiel genügt einer.</translation>
</message>
<message>
<source>Together</source>
<translation>Gemeinsam</translation>
</message>
<message>
<source>Take a round each. The very figure that you predicted earns a star for all, and so does a call that comes true. At a call that fails the hunter takes a step. He needs two for each star that you need.</source>
<translation>Ihr spielt reihum je eine Runde. Kommt genau die vorhergesagte Figur, gibt es einen Stern für alle, ebenso für eine Ansage, die stimmt. Bei einer falschen Ansage macht der Jäger einen Schritt. Er braucht zwei für jeden Stern, den ihr braucht.</translation>
</message>
<message>
<source>Ties</source>
<translation>Gleichstand</translation>
</message>
<message>
<source>Points add up over the game, and settle who calls. If they tie too, it is the first in turn from the round’s starter, who moves on each round.</source>
<translation>Die Punkte summieren sich und entscheiden, wer ansagt. Sind auch sie gleich, ist es der Erste ab dem Startspieler, der jede Runde wechselt.</translation>
</message>
<message>
<source>1 to 4</source>
<translation>1 bis 4</translation>
</message>
<message>
<source>Predict that figure, or make that call</source>
<translation>Auf diese Figur tippen oder das ansagen</translation>
</message>
<message>
<source>Shake the bag</source>
<translation>Den Sack schütteln</translation>
</message>
<message>
<source>Put a prediction right after the draw</source>
<translation>Einen Tipp nach dem Ziehen berichtigen</translation>
</message>
<message>
<source>Guess which pet comes out of the bag.</source>
<translation>Rate, welches Tier aus dem Beutel kommt.</translation>
</message>
<message>
<source>Points, round by round</source>
<translation>Punkte, Runde für Runde</translation>
</message>
<message>
<source>Sees through bags</source>
<translation>Sieht durch Säcke</translation>
</message>
<message>
<source>Exactly right: {amount}</source>
<translation>Genau richtig: {amount}</translation>
</message>
<message>
<source>Perfectly wrong</source>
<translation>Perfekt daneben</translation>
</message>
<message>
<source>Nothing right: {amount}</source>
<translation>Nichts richtig: {amount}</translation>
</message>
<message>
<source>Cat person</source>
<translation>Mag Katzen</translation>
</message>
<message>
<source>Picked a cat {amount} times</source>
<translation>{amount}-mal Katze getippt</translation>
</message>
<message>
<source>Dog person</source>
<translation>Mag Hunde</translation>
</message>
<message>
<source>Picked a dog {amount} times</source>
<translation>{amount}-mal Hund getippt</translation>
</message>
<message>
<source>Your call: what will two have in common?</source>
<translation>Du sagst an: Was haben zwei gemeinsam?</translation>
</message>
<message>
<source>Who will come out?</source>
<translation>Wer kommt heraus?</translation>
</message>
<message>
<source>Stars count first, and then points.</source>
<translation>Zuerst zählen die Sterne, dann die Punkte.</translation>
</message>
<message>
<source>First to three</source>
<translation>Bis drei Sterne</translation>
</message>
<message>
<source>One match</source>
<translation>Bis zum ersten Stern</translation>
</message>
<message>
<source>May be over at once</source>
<translation>Kann sofort vorbei sein</translation>
</message>
<message>
<source>The white cat!</source>
<translation>Die weiße Katze!</translation>
</message>
<message>
<source>The black cat!</source>
<translation>Die schwarze Katze!</translation>
</message>
<message>
<source>The white dog!</source>
<translation>Der weiße Hund!</translation>
</message>
<message>
<source>The black dog!</source>
<translation>Der schwarze Hund!</translation>
</message>
<message>
<source>Colour</source>
<translation>Farbe</translation>
</message>
<message>
<source>Kind</source>
<translation>Art</translation>
</message>
<message>
<source>Collar</source>
<translation>Halsband</translation>
</message>
<message>
<source>Shake, shake, shake!</source>
<translation>Schüttel, schüttel, schüttel!</translation>
</message>
<message>
<source>Just as you said. Have a star!</source>
<translation>Genau wie du gesagt hast. Ein Stern für dich!</translation>
</message>
<message>
<source>Will they be the same colour?</source>
<translation>Haben sie dieselbe Farbe?</translation>
</message>
<message>
<source>Will they be the same kind?</source>
<translation>Sind sie von derselben Art?</translation>
</message>
<message>
<source>Will their collars match?</source>
<translation>Haben sie gleiche Halsbänder?</translation>
</message>
<message>
<source>Yes, they match!</source>
<translation>Ja, sie passen!</translation>
</message>
<message>
<source>No match. Back in the bag!</source>
<translation>Passt nicht. Zurück in den Sack!</translation>
</message>
<message>
<source>How will the next two be alike?</source>
<translation>Worin sind die nächsten zwei gleich?</translation>
</message>
<message>
<source>Give the bag a shake!</source>
<translation>Schüttle den Sack!</translation>
</message>
<message>
<source>No points for you this time.</source>
<translation>Diesmal keine Punkte für dich.</translation>
</message>
<message>
<source>{name} had as much right, and calls for having more points.</source>
<translation>{name} hatte gleich viel richtig und sagt an, dank mehr Punkten.</translation>
</message>
<message>
<source>{name} had as much right, and calls for coming first in this round’s order.</source>
<translation>{name} hatte gleich viel richtig und sagt an, weil in dieser Runde früher an der Reihe.</translation>
</message>
<message>
<source>Put the four large figures into a bag or a sock. The white ones have red collars and the black ones blue. Each player takes a set of four small ones, and lays one down to predict. To play together for three stars, lay six footprints in a row before the burrow, with the hunter on the first.</source>
<translation>Steckt die vier großen Figuren in einen Sack oder eine Socke. Die weißen haben rote Halsbänder, die schwarzen blaue. Jeder nimmt vier kleine und legt eine davon als Vorhersage hin. Um gemeinsam um drei Sterne zu spielen, legt sechs Fußspuren in einer Reihe vor den Bau und stellt den Jäger auf die erste.</translation>
</message>
<message>
<source>When you step, the other player must step the opposite way.</source>
<translation>Gehst du, muss der andere in die Gegenrichtung.</translation>
</message>
<message>
<source>Now they move, and you must do the opposite.</source>
<translation>Jetzt zieht der andere, und du musst das Gegenteil tun.</translation>
</message>
<message>
<source>You may not repeat their move, so that is barred. Switch hands instead!</source>
<translation>Du darfst seinen Zug nicht wiederholen, der ist gesperrt. Wechsle lieber die Hand!</translation>
</message>
<message>
<source>Nobody can be tagged on green.</source>
<translation>Auf Grün wird niemand gefangen.</translation>
</message>
<message>
<source>The dots show your hand’s reach. Get them onto one, and it’s a tag!</source>
<translation>Die Punkte zeigen, wie weit deine Hand reicht. Bring ihn auf einen, und er ist gefangen!</translation>
</message>
<message>
<source>The court</source>
<translation>Das Spielfeld</translation>
</message>
<message>
<source>If something is in their way, they stay put.</source>
<translation>Ist etwas im Weg, bleibt er stehen.</translation>
</message>
<message>
<source>You may also switch hands, and then so do they.</source>
<translation>Wechselst du die Hand, tut er es auch.</translation>
</message>
<message>
<source>Get them beside your raised hand to tag them.</source>
<translation>Hol ihn neben deine erhobene Hand.</translation>
</message>
<message>
<source>Nobody can tag while standing on red.</source>
<translation>Auf Rot kann niemand fangen.</translation>
</message>
<message>
<source>A move</source>
<translation>Ein Zug</translation>
</message>
<message>
<source>Step up, down, left or right, or switch hands. The other does the opposite, unless the edge, a stump or you are in the way. You may not choose what they have just chosen, since that would undo it.</source>
<translation>Geh hoch, runter, nach links oder rechts, oder wechsle die Hand. Der andere tut das Gegenteil, wenn nicht der Rand, ein Stumpf oder du im Weg sind. Du darfst nicht wählen, was er gerade gewählt hat, denn das höbe es auf.</translation>
</message>
<message>
<source>Tag</source>
<translation>Fangen</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, nor they on green. The dots show each player’s reach.</source>
<translation>Du gewinnst, wenn der andere nach deinem Zug in der Nachbarspalte auf der Seite deiner erhobenen Hand steht, höchstens eine Reihe entfernt. Du darfst nicht auf Rot stehen, er nicht auf Grün. Die Punkte zeigen die Reichweite.</translation>
</message>
<message>
<source>A draw</source>
<translation>Unentschieden</translation>
</message>
<message>
<source>The same position for the third time is a draw. With no legal move you pass.</source>
<translation>Dieselbe Stellung zum dritten Mal ist unentschieden. Ohne erlaubten Zug passt du.</translation>
</message>
<message>
<source>Puzzles</source>
<translation>Rätsel</translation>
</message>
<message>
<source>Tag the perfect computer player within the given number of your own moves. Undo lets you try again.</source>
<translation>Fange den perfekten Computer in der angegebenen Zahl eigener Züge. Mit „Zurück“ versuchst du es erneut.</translation>
</message>
<message>
<source>Arrows, X</source>
<translation>Pfeile, X</translation>
</message>
<message>
<source>Show that step or the switch; press again to make it</source>
<translation>Schritt oder Wechsel zeigen; nochmals drücken führt ihn aus</translation>
</message>
<message>
<source>Make the move that is shown</source>
<translation>Den gezeigten Zug machen</translation>
</message>
<message>
<source>A hint</source>
<translation>Ein Tipp</translation>
</message>
<message>
<source>A game of tag for two, in which each step moves you both.</source>
<translation>Fangen zu zweit, und jeder Schritt bewegt euch beide.</translation>
</message>
<message>
<source>Sound moves, turn by turn</source>
<translation>Gute Züge, Zug um Zug</translation>
</message>
<message>
<source>Share of moves that gave nothing away</source>
<translation>Anteil der Züge, die nichts verschenkten</translation>
</message>
<message>
<source>Friend of the walls</source>
<translation>Freund der Wände</translation>
</message>
<message>
<source>Times they pinned the other: {amount}</source>
<translation>Den anderen blockiert: {amount}</translation>
</message>
<message>
<source>Keenest waver</source>
<translation>Winkt am meisten</translation>
</message>
<message>
<source>Switched hands {amount} times</source>
<translation>{amount}-mal Hand gewechselt</translation>
</message>
<message>
<source>Most generous</source>
<translation>Großes Herz</translation>
</message>
<message>
<source>Chances given away: {amount}</source>
<translation>Chancen verschenkt: {amount}</translation>
</message>
<message>
<source>For two. Pick a court, and put the rabbit and the moose on their pictures. The rabbit starts, with its hand on the right, and the moose has its hand on the left. Turn a piece over to switch hands. After each move, lay out its crossed sign: the other may not choose that one next.</source>
<translation>Für zwei. Wählt ein Spielfeld und stellt Hase und Elch auf ihre Bilder. Der Hase beginnt mit der Hand rechts, der Elch hat sie links. Zum Handwechsel dreht ihr die Figur um. Legt nach jedem Zug sein durchgestrichenes Schild aus: Diesen Zug darf der andere als Nächstes nicht wählen.</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, which has a crossed hand, nor they on green, which has a shield.</source>
<translation>Du gewinnst, wenn der andere nach deinem Zug in der Nachbarspalte auf der Seite deiner erhobenen Hand steht, höchstens eine Reihe entfernt. Du darfst nicht auf Rot stehen (durchgestrichene Hand) und er nicht auf Grün (Schild).</translation>
</message>
<message>
<source>Hint</source>
<translation>Tipp</translation>
</message>
<message>
<source>Pass</source>
<translation>Passen</translation>
</message>
<message>
<source>Make the move</source>
<translation>Ziehen</translation>
</message>
<message>
<source>Your move. Tag in {moves}!</source>
<translation>Dein Zug. Züge bis zum Fangen: {moves}!</translation>
</message>
<message>
<source>Your move. Tap it to see it first.</source>
<translation>Dein Zug. Tipp ihn an, um ihn erst zu sehen.</translation>
</message>
<message>
<source>Hint: {action} tags in {moves}</source>
<translation>Tipp: {action} fängt in {moves}</translation>
</message>
<message>
<source>Hint: {action} is safe</source>
<translation>Tipp: {action} ist sicher</translation>
</message>
<message>
<source>Hint: {action} holds out longest</source>
<translation>Tipp: {action} hält am längsten</translation>
</message>
<message>
<source>Move {number}</source>
<translation>Zug {number}</translation>
</message>
<message>
<source>Meadow</source>
<translation>Wiese</translation>
</message>
<message>
<source>Orchard</source>
<translation>Garten</translation>
</message>
<message>
<source>Pond</source>
<translation>Teich</translation>
</message>
<message>
<source>Hedges</source>
<translation>Hecken</translation>
</message>
<message>
<source>Stumps</source>
<translation>Stümpfe</translation>
</message>
<message>
<source>Glade</source>
<translation>Lichtung</translation>
</message>
<message>
<source>Perfect computer</source>
<translation>Perfekter Computer</translation>
</message>
<message>
<source>{names} learns the game, step by step.</source>
<translation>{names} lernt das Spiel Schritt für Schritt.</translation>
</message>
<message>
<source>{names} has a puzzle: tag in {moves}.</source>
<translation>{names} hat ein Rätsel: Fang in {moves}.</translation>
</message>
<message>
<source>Learn it</source>
<translation>Lernen</translation>
</message>
<message>
<source>Start here</source>
<translation>Fang hier an</translation>
</message>
<message>
<source>A game</source>
<translation>Ein Spiel</translation>
</message>
<message>
<source>For two</source>
<translation>Zu zweit</translation>
</message>
<message>
<source>Tag in {moves}</source>
<translation>Fang in {moves}</translation>
</message>
<message>
<source>A puzzle</source>
<translation>Ein Rätsel</translation>
</message>
<message>
<source>Or a court from the workshop…</source>
<translation>Oder ein Spielfeld aus der Werkstatt…</translation>
</message>
<message>
<source>Tag! Got you!</source>
<translation>Hab dich!</translation>
</message>
<message>
<source>The same again, three times. It is a draw!</source>
<translation>Dreimal dasselbe. Unentschieden!</translation>
</message>
<message>
<source>Time is up. It is a draw!</source>
<translation>Die Zeit ist um. Unentschieden!</translation>
</message>
<message>
<source>Out of moves. Have another try!</source>
<translation>Keine Züge mehr. Versuch es noch mal!</translation>
</message>
<message>
<source>{name}, tag in {moves}!</source>
<translation>{name}, fang in {moves}!</translation>
</message>
<message>
<source>{name} to move</source>
<translation>{name} ist am Zug</translation>
</message>
<message>
<source>Up</source>
<translation>Hoch</translation>
</message>
<message>
<source>Down</source>
<translation>Runter</translation>
</message>
<message>
<source>Left</source>
<translation>Links</translation>
</message>
<message>
<source>Right</source>
<translation>Rechts</translation>
</message>
<message>
<source>Switch</source>
<translation>Wechsel</translation>
</message>
<message>
<source>A full stop is grass, G a green zone, R a red zone and # a stump. The players start on 1 and 2.</source>
<translation>Ein Punkt ist Gras, G eine grüne Zone, R eine rote und # ein Stumpf. Die Spieler starten auf 1 und 2.</translation>
</message>
<message>
<source>Wider</source>
<translation>Breiter</translation>
</message>
<message>
<source>Narrower</source>
<translation>Schmaler</translation>
</message>
<message>
<source>Taller</source>
<translation>Höher</translation>
</message>
<message>
<source>Shorter</source>
<translation>Niedriger</translation>
</message>
<message>
<source>Grass</source>
<translation>Gras</translation>
</message>
<message>
<source>A green zone</source>
<translation>Eine grüne Zone</translation>
</message>
<message>
<source>A red zone</source>
<translation>Eine rote Zone</translation>
</message>
<message>
<source>A stump</source>
<translation>Ein Baumstumpf</translation>
</message>
<message>
<source>The first player</source>
<translation>Der erste Spieler</translation>
</message>
<message>
<source>The second player</source>
<translation>Der zweite Spieler</translation>
</message>
<message>
<source>Solving…</source>
<translation>Wird gelöst…</translation>
</message>
<message>
<source>A dull court: a tag can be forced from the start, at move {start}.</source>
<translation>Ein ödes Spielfeld: Vom Start aus lässt sich das Fangen erzwingen, in Zug {start}.</translation>
</message>
<message>
<source>A good court: the start is open, and its deepest win takes {deepest} moves.</source>
<translation>Ein gutes Spielfeld: Der Start ist offen, und der tiefste Sieg braucht {deepest} Züge.</translation>
</message>
<message>
<source>A dull court: no win needs much planning. Try more zones or stumps.</source>
<translation>Ein ödes Spielfeld: Kein Sieg braucht viel Planung. Probiere mehr Zonen oder Stümpfe.</translation>
</message>
<message>
<source>Courts</source>
<translation>Spielfelder</translation>
</message>
<message>
<source>The cards tell a story, but they are all mixed up.</source>
<translation>Die Karten erzählen eine Geschichte, aber durcheinander.</translation>
</message>
<message>
<source>Turn one over. Is it the start of the story?</source>
<translation>Dreh eine um. Ist es der Anfang?</translation>
</message>
<message>
<source>If it is, find what happens next.</source>
<translation>Wenn ja, finde, wie es weitergeht.</translation>
</message>
<message>
<source>A wrong card ends your turn.</source>
<translation>Eine falsche Karte beendet deinen Zug.</translation>
</message>
<message>
<source>Find the whole story, and you win!</source>
<translation>Finde die ganze Geschichte, und du gewinnst!</translation>
</message>
<message>
<source>A turn</source>
<translation>Ein Zug</translation>
</message>
<message>
<source>Turn the cards over one at a time, in any places you like. They must come up in the story’s order. The first wrong one ends your turn.</source>
<translation>Dreh die Karten einzeln um, wo du willst. Sie müssen in der Reihenfolge der Geschichte kommen. Die erste falsche beendet deinen Zug.</translation>
</message>
<message>
<source>Play Remember on one side. At each wrong card the hunter takes a step. Find the whole story before he has taken two steps for each card.</source>
<translation>Spielt „Merken“ als ein Team. Bei jeder falschen Karte macht der Jäger einen Schritt. Findet die ganze Geschichte, bevor er zwei Schritte je Karte gemacht hat.</translation>
</message>
<message>
<source>Lucky dip</source>
<translation>Glücksgriff</translation>
</message>
<message>
<source>The cards are shuffled for every turn. With five cards, one turn in 120 wins.</source>
<translation>Vor jedem Zug wird gemischt. Bei fünf Karten gewinnt einer von 120 Zügen.</translation>
</message>
<message>
<source>Remember</source>
<translation>Merken</translation>
</message>
<message>
<source>The cards are shuffled only once. After a wrong card they all turn back where they lie, so watch everybody’s turns.</source>
<translation>Es wird nur einmal gemischt. Nach einer falschen Karte drehen sich alle an ihrem Platz zurück. Pass also bei allen auf!</translation>
</message>
<message>
<source>1 to 5</source>
<translation>1 bis 5</translation>
</message>
<message>
<source>Turn that card; or click it</source>
<translation>Diese Karte umdrehen; oder anklicken</translation>
</message>
<message>
<source>Turn a card that nobody has seen yet</source>
<translation>Eine Karte umdrehen, die noch niemand gesehen hat</translation>
</message>
<message>
<source>Turn the cards over in the order of the story.</source>
<translation>Dreh die Karten in der Reihenfolge der Geschichte um.</translation>
</message>
<message>
<source>The longest run so far, lap by lap</source>
<translation>Die längste Folge bisher</translation>
</message>
<message>
<source>How much of the story each found</source>
<translation>Wie viel von der Geschichte jeder fand</translation>
</message>
<message>
<source>So very close</source>
<translation>Ganz knapp</translation>
</message>
<message>
<source>{amount} in a row</source>
<translation>{amount} in Folge</translation>
</message>
<message>
<source>Early bird</source>
<translation>Früher Vogel</translation>
</message>
<message>
<source>Good starts: {amount}</source>
<translation>Gute Anfänge: {amount}</translation>
</message>
<message>
<source>Most patient</source>
<translation>Die größte Geduld</translation>
</message>
<message>
<source>Out at once {amount} times</source>
<translation>{amount}-mal sofort raus</translation>
</message>
<message>
<source>Pick one story, and tell it with its cards. Then shuffle them, and lay them face down in a row. To play together, lay two footprints for each card in a row before the burrow, with the hunter on the first.</source>
<translation>Wählt eine Geschichte und erzählt sie mit ihren Karten. Mischt sie dann und legt sie verdeckt in eine Reihe. Um gemeinsam zu spielen, legt je Karte zwei Fußspuren in einer Reihe vor den Bau und stellt den Jäger auf die erste.</translation>
</message>
<message>
<source>Card {number}</source>
<translation>Karte {number}</translation>
</message>
<message>
<source>Turn the next</source>
<translation>Nächste</translation>
</message>
<message>
<source>{name}, turn a card!</source>
<translation>{name}, dreh eine Karte um!</translation>
</message>
<message>
<source>Your turn. Turn a card!</source>
<translation>Du bist dran. Dreh eine Karte um!</translation>
</message>
<message>
<source>Turn {number}</source>
<translation>Zug {number}</translation>
</message>
<message numerus="yes">
<source>%n cards</source>
<translation>
<numerusform>%n Karte</numerusform>
<numerusform>%n Karten</numerusform>
</translation>
</message>
<message>
<source>Takes very long</source>
<translation>Dauert sehr lange</translation>
</message>
<message>
<source>Or a story from the workshop…</source>
<translation>Oder eine Geschichte aus der Werkstatt…</translation>
</message>
<message>
<source>Find this card!</source>
<translation>Finde diese Karte!</translation>
</message>
<message>
<source>Not yet!</source>
<translation>Noch nicht!</translation>
</message>
<message>
<source>Jack’s day</source>
<translation>Jacks Tag</translation>
</message>
<message>
<source>The sunflower</source>
<translation>Die Sonnenblume</translation>
</message>
<message>
<source>The snow bunny</source>
<translation>Der Schneehase</translation>
</message>
<message>
<source>The egg</source>
<translation>Das Ei</translation>
</message>
<message>
<source>A rainy day</source>
<translation>Ein Regentag</translation>
</message>
<message>
<source>The cake</source>
<translation>Der Kuchen</translation>
</message>
<message>
<source>Jack gets out of bed.</source>
<translation>Jack steht auf.</translation>
</message>
<message>
<source>Jack takes his basket.</source>
<translation>Jack nimmt seinen Korb.</translation>
</message>
<message>
<source>Jack picks the carrots.</source>
<translation>Jack pflückt Karotten.</translation>
</message>
<message>
<source>Jack eats carrot pie.</source>
<translation>Jack isst Karottenkuchen.</translation>
</message>
<message>
<source>Jack goes to sleep.</source>
<translation>Jack geht schlafen.</translation>
</message>
<message>
<source>Moose plants a seed.</source>
<translation>Der Elch pflanzt einen Samen.</translation>
</message>
<message>
<source>Moose gives it water.</source>
<translation>Der Elch gießt ihn.</translation>
</message>
<message>
<source>It grows and grows.</source>
<translation>Er wächst und wächst.</translation>
</message>
<message>
<source>What a big flower!</source>
<translation>Was für eine Blume!</translation>
</message>
<message>
<source>Jack rolls a snowball.</source>
<translation>Jack rollt eine Kugel.</translation>
</message>
<message>
<source>Another goes on top.</source>
<translation>Noch eine kommt darauf.</translation>
</message>
<message>
<source>Look, a snow bunny!</source>
<translation>Schau, ein Schneehase!</translation>
</message>
<message>
<source>Jack finds an egg.</source>
<translation>Jack findet ein Ei.</translation>
</message>
<message>
<source>The shell cracks open.</source>
<translation>Die Schale bricht auf.</translation>
</message>
<message>
<source>There is a baby chick!</source>
<translation>Da ist ein Küken!</translation>
</message>
<message>
<source>Here comes a cloud.</source>
<translation>Da kommt eine Wolke.</translation>
</message>
<message>
<source>Down comes the rain.</source>
<translation>Es fängt an zu regnen.</translation>
</message>
<message>
<source>Moose jumps in a puddle.</source>
<translation>Der Elch springt in eine Pfütze.</translation>
</message>
<message>
<source>Look, a rainbow!</source>
<translation>Schau, ein Regenbogen!</translation>
</message>
<message>
<source>Jack stirs the bowl.</source>
<translation>Jack rührt den Teig.</translation>
</message>
<message>
<source>The cake is in the oven.</source>
<translation>Der Kuchen ist im Ofen.</translation>
</message>
<message>
<source>On goes the icing.</source>
<translation>Jetzt kommt der Zuckerguss.</translation>
</message>
<message>
<source>Jack blows out the candles.</source>
<translation>Jack pustet die Kerzen aus.</translation>
</message>
<message>
<source>Yum, it is all gone!</source>
<translation>Mmh, alles aufgegessen!</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Bild {number}</translation>
</message>
<message>
<source>What happens here?</source>
<translation>Was passiert hier?</translation>
</message>
<message>
<source>Earlier</source>
<translation>Früher</translation>
</message>
<message>
<source>Later</source>
<translation>Später</translation>
</message>
<message>
<source>Remove</source>
<translation>Entfernen</translation>
</message>
<message>
<source>Add pictures…</source>
<translation>Bilder hinzufügen…</translation>
</message>
<message>
<source>Drop 3 to 8 pictures on this window, and put them in order.</source>
<translation>Zieh 3 bis 8 Bilder auf dieses Fenster und ordne sie.</translation>
</message>
<message>
<source>A story of {count} pictures. Choose it at Jack Rabbit’s set-up.</source>
<translation>Eine Geschichte mit {count} Bildern. Wähle sie bei „Hase Jack“.</translation>
</message>
<message>
<source>A story has at most {most} pictures, so the rest were left out.</source>
<translation>Eine Geschichte hat höchstens {most} Bilder; die übrigen wurden weggelassen.</translation>
</message>
<message>
<source>Stories</source>
<translation>Geschichten</translation>
</message>
<message>
<source>Each couple in your hand brings you a new card.</source>
<translation>Jedes Paar in deiner Hand bringt eine neue Karte.</translation>
</message>
<message>
<source>Both players lay a card. The higher one wins.</source>
<translation>Beide legen eine Karte. Die höhere gewinnt.</translation>
</message>
<message>
<source>Red beats black. Defend with a better card, if you can.</source>
<translation>Rot schlägt Schwarz. Wehr dich mit einer besseren Karte.</translation>
</message>
<message>
<source>The last card goes home, and the rest are killed.</source>
<translation>Die letzte Karte kehrt heim, die anderen fallen.</translation>
</message>
<message>
<source>A winner with no couple may steal instead.</source>
<translation>Ein Sieger ohne Paar darf stattdessen stehlen.</translation>
</message>
<message>
<source>Empty the other hand to win.</source>
<translation>Leere die andere Hand, um zu gewinnen.</translation>
</message>
<message>
<source>Birth</source>
<translation>Geburt</translation>
</message>
<message>
<source>On your turn you may draw a card for each couple, a male and a female, in your hand.</source>
<translation>In deinem Zug darfst du für jedes Paar in deiner Hand, männlich und weiblich, eine Karte ziehen.</translation>
</message>
<message>
<source>Attack</source>
<translation>Angriff</translation>
</message>
<message>
<source>Both lay a card, unseen. The higher number wins, and red beats black of the same number. Two that are alike in both kill each other.</source>
<translation>Beide legen verdeckt eine Karte. Die höhere Zahl gewinnt, bei gleicher Zahl Rot vor Schwarz. Zwei in beidem gleiche besiegen einander.</translation>
</message>
<message>
<source>Defend</source>
<translation>Abwehr</translation>
</message>
<message>
<source>The beaten player may lay a card that beats the winning one, and the other may answer, until one cannot or will not.</source>
<translation>Der Geschlagene darf eine Karte legen, die die siegende schlägt, und der andere darf antworten, bis einer nicht kann oder will.</translation>
</message>
<message>
<source>Kill</source>
<translation>Besiegen</translation>
</message>
<message>
<source>The last card returns to its hand. The others are shuffled into the deck.</source>
<translation>Die letzte Karte kehrt in ihre Hand zurück. Die anderen werden in den Stapel gemischt.</translation>
</message>
<message>
<source>Steal</source>
<translation>Stehlen</translation>
</message>
<message>
<source>A winner whose cards are all of one gender may spare the loser’s last card, and take a random card of the other gender from their hand.</source>
<translation>Ein Sieger, dessen Karten alle ein Geschlecht haben, darf die letzte Karte des Verlierers verschonen und ihm eine zufällige Karte des anderen Geschlechts nehmen.</translation>
</message>
<message>
<source>The end</source>
<translation>Das Ende</translation>
</message>
<message>
<source>A player with no cards loses. After 40 turns the larger hand wins. You are asked even when you have no choice, so that nobody can tell.</source>
<translation>Wer keine Karten hat, verliert. Nach 40 Zügen gewinnt die größere Hand. Du wirst auch ohne Wahl gefragt, damit es niemand merkt.</translation>
</message>
<message>
<source>1, 2, 3…</source>
<translation>1, 2, 3…</translation>
</message>
<message>
<source>Lay that card</source>
<translation>Diese Karte legen</translation>
</message>
<message>
<source>Show your cards, draw, give way or kill</source>
<translation>Karten zeigen, ziehen, nachgeben oder besiegen</translation>
</message>
<message>
<source>Draw fewer cards, or steal</source>
<translation>Weniger ziehen oder stehlen</translation>
</message>
<message>
<source>Say whether you will steal or kill, if you win</source>
<translation>Festlegen, ob du bei einem Sieg stiehlst oder besiegst</translation>
</message>
<message>
<source>A duel of cards, in which couples bring you more.</source>
<translation>Ein Kartenduell, in dem Paare dir neue Karten bringen.</translation>
</message>
<message>
<source>Cards in hand, turn by turn</source>
<translation>Handkarten, Zug um Zug</translation>
</message>
<message>
<source>Share of the fights won</source>
<translation>Anteil der gewonnenen Kämpfe</translation>
</message>
<message>
<source>Biggest family</source>
<translation>Größte Familie</translation>
</message>
<message>
<source>Cards born: {amount}</source>
<translation>Karten geboren: {amount}</translation>
</message>
<message>
<source>Thief of hearts</source>
<translation>Dieb der Herzen</translation>
</message>
<message>
<source>Cards stolen: {amount}</source>
<translation>Karten gestohlen: {amount}</translation>
</message>
<message>
<source>Stoutest shield</source>
<translation>Stärkster Schild</translation>
</message>
<message>
<source>Defences: {amount}</source>
<translation>Abwehren: {amount}</translation>
</message>
<message>
<source>Use the laptop instead</source>
<translation>Lieber am Laptop</translation>
</message>
<message>
<source>{name} is choosing on a phone.</source>
<translation>{name} wählt am Handy.</translation>
</message>
<message>
<source>Pass the laptop to {name}. No peeping!</source>
<translation>Gib den Laptop an {name}. Nicht spicken!</translation>
</message>
<message>
<source>{name}, is nobody else looking?</source>
<translation>{name}, schaut sonst niemand?</translation>
</message>
<message>
<source>Show my cards</source>
<translation>Meine Karten</translation>
</message>
<message>
<source>A card was stolen.</source>
<translation>Eine Karte wurde gestohlen.</translation>
</message>
<message>
<source>That fight is over.</source>
<translation>Dieser Kampf ist vorbei.</translation>
</message>
<message>
<source>If I win: kill</source>
<translation>Wenn ich gewinne: besiegen</translation>
</message>
<message>
<source>If I win: steal if I can</source>
<translation>Wenn ich gewinne: möglichst stehlen</translation>
</message>
<message>
<source>Your choice is in.</source>
<translation>Deine Wahl ist angekommen.</translation>
</message>
<message>
<source>Choose a card to attack with.</source>
<translation>Wähle eine Karte für den Angriff.</translation>
</message>
<message>
<source>Each of your couples brings a card.</source>
<translation>Jedes deiner Paare bringt eine Karte.</translation>
</message>
<message>
<source>No card can be born to you.</source>
<translation>Bei dir kann keine Karte geboren werden.</translation>
</message>
<message>
<source>Draw {count}</source>
<translation>{count} ziehen</translation>
</message>
<message>
<source>Will you defend with a better card?</source>
<translation>Verteidigst du mit einer besseren Karte?</translation>
</message>
<message>
<source>You have no better card.</source>
<translation>Du hast keine bessere Karte.</translation>
</message>
<message>
<source>Give way</source>
<translation>Nachgeben</translation>
</message>
<message>
<source>Will you kill, or spare and steal?</source>
<translation>Besiegen, oder verschonen und stehlen?</translation>
</message>
<message>
<source>You have won the fight.</source>
<translation>Du hast den Kampf gewonnen.</translation>
</message>
<message>
<source>Turn {number} of at most {most}</source>
<translation>Zug {number} von höchstens {most}</translation>
</message>
<message>
<source>Pass the laptop for every step</source>
<translation>Laptop bei jedem Schritt weitergeben</translation>
</message>
<message>
<source>Cards: {count}</source>
<translation>Karten: {count}</translation>
</message>
<message>
<source>Black {number}, female</source>
<translation>Schwarze {number}, weiblich</translation>
</message>
<message>
<source>Black {number}, male</source>
<translation>Schwarze {number}, männlich</translation>
</message>
<message>
<source>Red {number}, female</source>
<translation>Rote {number}, weiblich</translation>
</message>
<message>
<source>Red {number}, male</source>
<translation>Rote {number}, männlich</translation>
</message>
<message>
<source>A new card is born!</source>
<translation>Eine neue Karte ist geboren!</translation>
</message>
<message>
<source>New cards are born!</source>
<translation>Neue Karten sind geboren!</translation>
</message>
<message>
<source>They are alike, so both must fall!</source>
<translation>Sie sind gleich, also fallen beide!</translation>
</message>
<message>
<source>Red beats black!</source>
<translation>Rot schlägt Schwarz!</translation>
</message>
<message>
<source>The higher card is winning!</source>
<translation>Die höhere Karte liegt vorn!</translation>
</message>
<message>
<source>A better card fights back!</source>
<translation>Eine bessere Karte wehrt sich!</translation>
</message>
<message>
<source>The beaten card is spared.</source>
<translation>Die geschlagene Karte wird verschont.</translation>
</message>
<message>
<source>And a card is stolen!</source>
<translation>Und eine Karte wird gestohlen!</translation>
</message>
<message>
<source>Back into the deck they go.</source>
<translation>Zurück in den Stapel mit ihnen.</translation>
</message>
<message>
<source>Attack! Both choose a card in secret.</source>
<translation>Angriff! Beide wählen heimlich eine Karte.</translation>
</message>
<message>
<source>Will {name} defend?</source>
<translation>Wehrt {name} ab?</translation>
</message>
<message>
<source>{name} wins the fight</source>
<translation>{name} gewinnt den Kampf</translation>
</message>
<message>
<source>{name}’s turn: any couples?</source>
<translation>{name} ist dran: Gibt es Paare?</translation>
</message>
<message>
<source>For two. Shuffle, and deal four cards each. Red cards have a heart and black ones a shield. The sign with an arrow is male, and the one with a cross female. Take turns, each with these steps. A player with no cards loses, and after 40 turns the larger hand wins.</source>
<translation>Für zwei. Mischt und gebt jedem vier Karten. Rote Karten tragen ein Herz, schwarze einen Schild. Das Zeichen mit Pfeil ist männlich, das mit Kreuz weiblich. Jeder Zug hat die folgenden Schritte. Wer keine Karten mehr hat, verliert; nach 40 Zügen gewinnt, wer mehr Karten hat.</translation>
</message>
<message>
<source>Start the dance</source>
<translation>Tanz starten</translation>
</message>
<message>
<source>Reveal</source>
<translation>Auflösen</translation>
</message>
<message>
<source>Hands for number {number}</source>
<translation>Hände für Nummer {number}</translation>
</message>
<message>
<source>Hands up if it was number one!</source>
<translation>Hand hoch, wenn es Nummer eins war!</translation>
</message>
<message>
<source>Hands up for number two!</source>
<translation>Hand hoch für Nummer zwei!</translation>
</message>
<message>
<source>Hands up for number three!</source>
<translation>Hand hoch für Nummer drei!</translation>
</message>
<message>
<source>Hands up for number four!</source>
<translation>Hand hoch für Nummer vier!</translation>
</message>
<message>
<source>Hands up for number five!</source>
<translation>Hand hoch für Nummer fünf!</translation>
</message>
<message>
<source>And the moose was...</source>
<translation>Und der Elch war…</translation>
</message>
<message>
<source>Open your eyes! Who was chanting?</source>
<translation>Augen auf! Wer hat gesungen?</translation>
</message>
<message>
<source>The bunnies found the moose!</source>
<translation>Die Hasen haben den Elch gefunden!</translation>
</message>
<message>
<source>The moose fooled you all!</source>
<translation>Der Elch hat euch alle reingelegt!</translation>
</message>
<message>
<source>It is a draw. Well played!</source>
<translation>Unentschieden. Gut gespielt!</translation>
</message>
<message>
<source>The bunnies win. Well listened!</source>
<translation>Die Hasen gewinnen. Gut zugehört!</translation>
</message>
<message>
<source>The moose win. Well danced!</source>
<translation>Die Elche gewinnen. Gut getanzt!</translation>
</message>
<message>
<source>Shut your eyes! Only the dancers may look.</source>
<translation>Augen zu! Nur die Tänzer dürfen schauen.</translation>
</message>
<message>
<source>Dancers, see who the moose is. Not a word!</source>
<translation>Tänzer, seht, wer der Elch ist. Kein Wort!</translation>
</message>
<message>
<source>You all dance, but only the moose chants!</source>
<translation>Ihr tanzt alle, aber nur der Elch singt!</translation>
</message>
<message>
<source>Who got the most hands?</source>
<translation>Für wen gingen die meisten Hände hoch?</translation>
</message>
<message>
<source>These are the dancers. Come to the front!</source>
<translation>Das sind die Tänzer. Kommt nach vorn!</translation>
</message>
<message>
<source>One of you is the moose, in secret.</source>
<translation>Einer von euch ist heimlich der Elch.</translation>
</message>
<message>
<source>The bunnies shut their eyes.</source>
<translation>Die Hasen schließen die Augen.</translation>
</message>
<message>
<source>The moose dances and chants until the horn.</source>
<translation>Der Elch tanzt und singt bis zum Horn.</translation>
</message>
<message>
<source>Find the moose, or fool the bunnies, to win!</source>
<translation>Finde den Elch oder täusche die Hasen!</translation>
</message>
<message>
<source>In lines</source>
<translation>In Reihen</translation>
</message>
<message>
<source>Half of you come to the front. The rest shut their eyes, and the screen shows the dancers which of them is the moose. All dance, but only the moose chants. A bunny who points at the moose gets two points. If at least half miss, each dancer gets one. Then you swap.</source>
<translation>Die Hälfte von euch kommt nach vorn. Die anderen schließen die Augen, und der Bildschirm zeigt den Tänzern, wer von ihnen der Elch ist. Alle tanzen, aber nur der Elch singt. Ein Hase, der auf den Elch zeigt, bekommt zwei Punkte. Liegt mindestens die Hälfte falsch, bekommt jeder Tänzer einen. Dann wird getauscht.</translation>
</message>
<message>
<source>If everyone has a phone</source>
<translation>Wenn alle ein Handy haben</translation>
</message>
<message>
<source>Each phone has a secret role, except in a cup. There is one moose, or two with 8 or more players. Everyone is a moose once, and some get a second go, so you cannot be sure who is left.</source>
<translation>Jedes Handy zeigt eine geheime Rolle, außer im Pokal. Es gibt einen Elch, ab 8 Spielern zwei. Jeder ist einmal Elch, manche zweimal. So weißt du nie sicher, wer noch fehlt.</translation>
</message>
<message>
<source>The dance</source>
<translation>Der Tanz</translation>
</message>
<message>
<source>The moose chants “Bunny Bunny Moose Moose” and dances. A disguised voice is allowed. Be back in your place by the horn.</source>
<translation>Der Elch singt „Hase Hase Elch Elch“ und tanzt. Er darf die Stimme verstellen. Beim Horn ist er wieder an seinem Platz.</translation>
</message>
<message>
<source>Up to five come to the front. The rest shut their eyes, and the dancers learn which of them is the moose. All dance, but only the moose chants. Then hands go up for each. If most are for the moose the bunnies get a point, and if not the moose do.</source>
<translation>Bis zu fünf kommen nach vorn. Die anderen schließen die Augen, und die Tänzer erfahren, wer von ihnen der Elch ist. Alle tanzen, aber nur der Elch singt. Dann wird für jeden per Handzeichen abgestimmt. Bekommt der Elch die meisten Stimmen, erhalten die Hasen einen Punkt, sonst die Elche.</translation>
</message>
<message>
<source>Computer players</source>
<translation>Computerspieler</translation>
</message>
<message>
<source>They hear nothing, and dance without a sound. A quiet moose may be one of them, or a sly person.</source>
<translation>Sie hören nichts und tanzen lautlos. Ein stiller Elch kann einer von ihnen sein oder ein schlauer Mensch.</translation>
</message>
<message>
<source>Points with secret roles</source>
<translation>Punkte mit geheimen Rollen</translation>
</message>
<message>
<source>A bunny who points at a moose gets a point. Each wrong guess gives each moose a point. A moose points too, as a bluff that scores nothing. Most points wins.</source>
<translation>Ein Hase, der auf einen Elch zeigt, bekommt einen Punkt. Jeder falsche Tipp gibt jedem Elch einen Punkt. Auch ein Elch zeigt, als Bluff ohne Punkte. Die meisten Punkte gewinnen.</translation>
</message>
<message>
<source>Whom they pointed at</source>
<translation>Auf wen gezeigt wurde</translation>
</message>
<message>
<source>Put a guess right after the reveal</source>
<translation>Einen Tipp nach der Auflösung berichtigen</translation>
</message>
<message>
<source>A secret moose dances while the bunnies shut their eyes.</source>
<translation>Ein heimlicher Elch tanzt, während die Hasen die Augen schließen.</translation>
</message>
<message>
<source>Sneakiest moose</source>
<translation>Leisester Elch</translation>
</message>
<message>
<source>Bunnies fooled: {amount}</source>
<translation>Hasen getäuscht: {amount}</translation>
</message>
<message>
<source>Longest ears</source>
<translation>Längste Ohren</translation>
</message>
<message>
<source>Moose found: {amount}</source>
<translation>Elche gefunden: {amount}</translation>
</message>
<message>
<source>Most moose-like bunny</source>
<translation>Fast schon ein Elch</translation>
</message>
<message>
<source>Wrongly accused {amount} times</source>
<translation>{amount}-mal zu Unrecht verdächtigt</translation>
</message>
<message>
<source>You dance! Come to the front.</source>
<translation>Du tanzt! Komm nach vorn.</translation>
</message>
<message>
<source>You listen. Stay where you are.</source>
<translation>Du hörst zu. Bleib, wo du bist.</translation>
</message>
<message>
<source>Keep a straight face!</source>
<translation>Lass dir nichts anmerken!</translation>
</message>
<message>
<source>Hide your phone, and choose your animal.</source>
<translation>Verdecke dein Handy und wähle dein Tier.</translation>
</message>
<message>
<source>You scored {points}!</source>
<translation>Für dich: {points}!</translation>
</message>
<message>
<source>Hide your phone, and see what you are.</source>
<translation>Verdeck dein Handy und sieh, was du bist.</translation>
</message>
<message>
<source>Press and hold here</source>
<translation>Hier gedrückt halten</translation>
</message>
<message>
<source>Who was chanting?</source>
<translation>Wer hat gesungen?</translation>
</message>
<message>
<source>Who do you think danced?</source>
<translation>Was meinst du, wer hat getanzt?</translation>
</message>
<message>
<source>{name}, come to the laptop. Everyone else, look away!</source>
<translation>{name}, komm zum Laptop. Alle anderen: wegschauen!</translation>
</message>
<message>
<source>{name} is looking on a phone.</source>
<translation>{name} schaut am Handy.</translation>
</message>
<message>
<source>Only {name} may look</source>
<translation>Nur {name} darf schauen</translation>
</message>
<message>
<source>Hold Space, or press and hold here.</source>
<translation>Halte die Leertaste oder halte hier gedrückt.</translation>
</message>
<message>
<source>I have seen it</source>
<translation>Gesehen</translation>
</message>
<message>
<source>Dance and chant while the bunnies hide their eyes.</source>
<translation>Tanze und singe, solange die Hasen die Augen zuhalten.</translation>
</message>
<message>
<source>You are a moose</source>
<translation>Du bist ein Elch</translation>
</message>
<message>
<source>Shut your eyes and cover your ears until the horn.</source>
<translation>Halte Augen und Ohren zu, bis das Horn tönt.</translation>
</message>
<message>
<source>You are a bunny</source>
<translation>Du bist ein Hase</translation>
</message>
<message>
<source>Bunny</source>
<translation>Hase</translation>
</message>
<message>
<source>{name}, choose while nobody looks.</source>
<translation>{name}, wähle, während niemand schaut.</translation>
</message>
<message>
<source>Whom does {name} point at?</source>
<translation>Auf wen zeigt {name}?</translation>
</message>
<message>
<source>The group</source>
<translation>Die Gruppe</translation>
</message>
<message>
<source>Everyone dances, with the roles on the TV and a show of hands.</source>
<translation>Alle tanzen, mit den Rollen im Fernseher und Abstimmen per Hand.</translation>
</message>
<message>
<source>Some dance while the rest listen, and then you swap.</source>
<translation>Die einen tanzen, die anderen hören zu, dann wird getauscht.</translation>
</message>
<message>
<source>The guests</source>
<translation>Die Gäste</translation>
</message>
<message>
<source>Each for themselves</source>
<translation>Jeder für sich</translation>
</message>
<message>
<source>Everyone has a score</source>
<translation>Jeder hat eigene Punkte</translation>
</message>
<message>
<source>Roles on the TV, and a show of hands</source>
<translation>Rollen am Fernseher, dann Handzeichen</translation>
</message>
<message>
<source>Choose your own animal for the first round</source>
<translation>In der ersten Runde das Tier selbst wählen</translation>
</message>
<message>
<source>Seconds of dancing</source>
<translation>Sekunden Tanz</translation>
</message>
<message>
<source>Players needed: {count}.</source>
<translation>Nötige Spieler: {count}.</translation>
</message>
<message>
<source>Bunny Bunny</source>
<translation>Hase Hase</translation>
</message>
<message>
<source>Moose Moose</source>
<translation>Elch Elch</translation>
</message>
<message>
<source>One at a time, choose your animal in secret.</source>
<translation>Wählt nacheinander heimlich euer Tier.</translation>
</message>
<message>
<source>One at a time, come and see your animal.</source>
<translation>Kommt nacheinander und seht euer Tier.</translation>
</message>
<message>
<source>Everybody, back to your places.</source>
<translation>Alle zurück auf ihre Plätze.</translation>
</message>
<message>
<source>Bunnies, shut your eyes and cover your ears!</source>
<translation>Hasen, Augen zu und Ohren zu!</translation>
</message>
<message>
<source>Dance, moose, dance!</source>
<translation>Tanz, Elch, tanz!</translation>
</message>
<message>
<source>Open your eyes, and get ready to point!</source>
<translation>Augen auf, gleich wird gezeigt!</translation>
</message>
<message>
<source>Point, and keep pointing!</source>
<translation>Zeigt, und bleibt so!</translation>
</message>
<message>
<source>Who did the dancing?</source>
<translation>Wer hat getanzt?</translation>
</message>
<message>
<source>Own up, and show us your dance!</source>
<translation>Gib es zu und zeig uns deinen Tanz!</translation>
</message>
<message>
<source>Choose your animal in secret.</source>
<translation>Wähle heimlich dein Tier.</translation>
</message>
<message>
<source>Look at your secret animal, and show nobody.</source>
<translation>Sieh dir dein geheimes Tier an und zeig es niemandem.</translation>
</message>
<message>
<source>Who was it? Make your guess!</source>
<translation>Wer war es? Ratet mal!</translation>
</message>
<message>
<source>You danced. Each dancer gets a point if at least half of the bunnies guess wrong.</source>
<translation>Du hast getanzt. Jeder Tänzer bekommt einen Punkt, wenn mindestens die Hälfte der Hasen falsch liegt.</translation>
</message>
<message>
<source>You were a moose, and get a point for each bunny who guessed wrong.</source>
<translation>Du warst ein Elch und bekommst einen Punkt für jeden Hasen, der falsch lag.</translation>
</message>
<message>
<source>You pointed at {name}, who was a moose.</source>
<translation>Du hast auf {name} gezeigt: ein Elch.</translation>
</message>
<message>
<source>You pointed at {name}, who was a bunny.</source>
<translation>Du hast auf {name} gezeigt: ein Hase.</translation>
</message>
<message>
<source>For three to twelve, and someone to count. Take a card for each player: one moose, or two from eight players on, and bunnies for the rest. Shuffle, deal and look in secret. The bunnies shut their eyes, the moose dance while the counter counts to 15, and then all point at once. Deal again until everyone has been a moose. Each point is a star.</source>
<translation>Für drei bis zwölf und jemanden, der zählt. Nehmt je Spieler eine Karte: einen Elch, ab acht Spielern zwei, und sonst Hasen. Mischt, verteilt und schaut heimlich nach. Die Hasen schließen die Augen, die Elche tanzen, während bis 15 gezählt wird, und dann zeigen alle gleichzeitig. Verteilt neu, bis jeder einmal Elch war. Jeder Punkt ist ein Stern.</translation>
</message>
<message>
<source>Licences</source>
<translation>Lizenzen</translation>
</message>
<message>
<source>Back to the shelf</source>
<translation>Zum Regal</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose was designed by Vlaada Chvátil (Czech Games Edition, 2009); we are not affiliated.</source>
<translation>Bunny Bunny Moose Moose stammt von Vlaada Chvátil (Czech Games Edition, 2009); wir stehen in keiner Verbindung zu ihnen.</translation>
</message>
<message>
<source>The voice is Piper’s en_US-ljspeech-medium, made from the public-domain LJ Speech data.</source>
<translation>Die englische Stimme ist Pipers en_US-ljspeech-medium, erzeugt aus den gemeinfreien LJ-Speech-Daten.</translation>
</message>
<message>
<source>Bunny Moose is free software under the MIT licence. It uses Qt {version} and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3, and FFmpeg, © the FFmpeg developers, under the GNU LGPL version 2.1. You may change or replace these libraries. The licences say how, and where their source is.</source>
<translation>Bunny Moose ist freie Software unter der MIT-Lizenz. Es nutzt Qt {version} und Qt for Python, © The Qt Company Ltd. und andere, unter der GNU LGPL Version 3, sowie FFmpeg, © die FFmpeg-Entwickler, unter der GNU LGPL Version 2.1. Du darfst diese Bibliotheken ändern oder ersetzen. Die Lizenzen sagen, wie das geht und wo ihr Quelltext liegt.</translation>
</message>
<message>
<source>Version {version}</source>
<translation>Version {version}</translation>
</message>
<message>
<source>The text of the licence</source>
<translation>Der Lizenztext</translation>
</message>
<message>
<source>Credits</source>
<translation>Mitwirkende</translation>
</message>
<message>
<source>{file} could not be read: {cause}</source>
<translation>{file} ließ sich nicht lesen: {cause}</translation>
</message>
<message>
<source>What the camera sees</source>
<translation>Was die Kamera sieht</translation>
</message>
<message>
<source>Which camera</source>
<translation>Welche Kamera</translation>
</message>
<message>
<source>Use the pad</source>
<translation>Selbst eingeben</translation>
</message>
<message>
<source>Count afresh</source>
<translation>Neu zählen</translation>
</message>
<message>
<source>Aim the camera at the row, with every face and hand in the picture.</source>
<translation>Richte die Kamera auf die Reihe, sodass alle Gesichter und Hände im Bild sind.</translation>
</message>
<message>
<source>Pictures stay on this computer. They are deleted when you leave the game, unless you keep them.</source>
<translation>Die Fotos bleiben auf diesem Computer. Sie werden beim Verlassen des Spiels gelöscht, wenn du sie nicht behältst.</translation>
</message>
<message>
<source>The camera</source>
<translation>Die Kamera</translation>
</message>
<message>
<source>Let it read the poses</source>
<translation>Sie soll die Posen lesen</translation>
</message>
<message>
<source>Swap left and right</source>
<translation>Links und rechts tauschen</translation>
</message>
<message>
<source>Switch the camera off</source>
<translation>Kamera ausschalten</translation>
</message>
<message>
<source>Switch the camera on</source>
<translation>Kamera einschalten</translation>
</message>
<message>
<source>The camera is off.</source>
<translation>Die Kamera ist aus.</translation>
</message>
<message>
<source>No camera was found. Plug one in.</source>
<translation>Keine Kamera gefunden. Schließe eine an.</translation>
</message>
<message>
<source>Waiting for the camera…</source>
<translation>Warte auf die Kamera…</translation>
</message>
<message>
<source>In this room it has read {proposed} hands. Put right: {put_right}. Asked for: {asked_for}.</source>
<translation>In diesem Raum gelesene Hände: {proposed}. Berichtigt: {put_right}. Nachgefragt: {asked_for}.</translation>
</message>
<message>
<source>It needs more light, more space between players, or palms turned forward.</source>
<translation>Sie braucht mehr Licht, mehr Abstand oder Handflächen nach vorn.</translation>
</message>
<message>
<source>More light, please!</source>
<translation>Mehr Licht, bitte!</translation>
</message>
<message>
<source>Sit in a row, and face the camera.</source>
<translation>Setzt euch in eine Reihe und schaut zur Kamera.</translation>
</message>
<message>
<source>Keep your whole hands in the picture.</source>
<translation>Lasst die ganzen Hände im Bild.</translation>
</message>
<message>
<source>Move apart a little.</source>
<translation>Rückt etwas auseinander.</translation>
</message>
<message>
<source>Come closer.</source>
<translation>Kommt näher.</translation>
</message>
<message>
<source>Turn your palms to the camera.</source>
<translation>Dreht die Handflächen zur Kamera.</translation>
</message>
<message>
<source>Spread your fingers wide, or press them together.</source>
<translation>Spreizt die Finger weit, oder presst sie zusammen.</translation>
</message>
<message>
<source>Keep your fingers quite straight, or bend them right over.</source>
<translation>Haltet die Finger ganz gerade, oder knickt sie richtig ab.</translation>
</message>
<message>
<source>Put your ears right on top, or right at the side.</source>
<translation>Haltet die Ohren ganz oben oder ganz an der Seite.</translation>
</message>
<message>
<source>Ready to play!</source>
<translation>Es kann losgehen!</translation>
</message>
<message>
<source>Everybody, try this!</source>
<translation>Macht das alle nach!</translation>
</message>
<message>
<source>Your character copies your hands.</source>
<translation>Deine Figur macht deine Hände nach.</translation>
</message>
<message>
<source>Blank the stage</source>
<translation>Die Bühne verdunkeln</translation>
</message>
<message>
<source>This page</source>
<translation>Diese Seite</translation>
</message>
<message>
<source>Guests and phones</source>
<translation>Gäste und Handys</translation>
</message>
<message>
<source>Mute</source>
<translation>Stumm</translation>
</message>
<message>
<source>Show the code to join by</source>
<translation>Den Code zum Mitspielen zeigen</translation>
</message>
<message>
<source>Swap the screens</source>
<translation>Die Bildschirme tauschen</translation>
</message>
<message>
<source>Number the screens</source>
<translation>Die Bildschirme nummerieren</translation>
</message>
<message>
<source>Fill the laptop’s screen</source>
<translation>Vollbild am Laptop</translation>
</message>
<message>
<source>Undo; with Shift, redo</source>
<translation>Zurück; mit Umschalt wieder vor</translation>
</message>
<message>
<source>At the end: a rematch, the charts</source>
<translation>Am Ende: Revanche, Diagramme</translation>
</message>
<message>
<source>The rules</source>
<translation>Die Regeln</translation>
</message>
<message>
<source>The keys</source>
<translation>Die Tasten</translation>
</message>
<message>
<source>The app reads when they narrate</source>
<translation>Die App liest, wenn diese Person erzählt</translation>
</message>
<message>
<source>One hand counts for both</source>
<translation>Eine Hand zählt für beide</translation>
</message>
<message>
<source>No head start</source>
<translation>Kein Vorsprung</translation>
</message>
<message>
<source>A head start of {spaces} spaces</source>
<translation>{spaces} Felder Vorsprung</translation>
</message>
<message>
<source>Cannot be read</source>
<translation>Nicht lesbar</translation>
</message>
<message>
<source>Game</source>
<translation>Spiel</translation>
</message>
<message>
<source>When</source>
<translation>Wann</translation>
</message>
<message>
<source>Players</source>
<translation>Spieler</translation>
</message>
<message>
<source>Won by</source>
<translation>Gewonnen von</translation>
</message>
<message>
<source>Turns</source>
<translation>Züge</translation>
</message>
<message>
<source>Not decided yet</source>
<translation>Noch offen</translation>
</message>
<message>
<source>Minutes</source>
<translation>Minuten</translation>
</message>
<message>
<source>Acorns</source>
<translation>Eicheln</translation>
</message>
<message>
<source>Games</source>
<translation>Spiele</translation>
</message>
<message>
<source>{name} (team)</source>
<translation>{name} (Team)</translation>
</message>
<message>
<source>{name} (no name)</source>
<translation>{name} (ohne Namen)</translation>
</message>
<message>
<source>{name} (team with no name)</source>
<translation>{name} (Team ohne Namen)</translation>
</message>
<message>
<source>Wins</source>
<translation>Siege</translation>
</message>
<message>
<source>Share of the best</source>
<translation>Anteil am Besten</translation>
</message>
<message>
<source>Last played</source>
<translation>Zuletzt gespielt</translation>
</message>
<message>
<source>Which game</source>
<translation>Welches Spiel</translation>
</message>
<message>
<source>Every game</source>
<translation>Alle Spiele</translation>
</message>
<message>
<source>Cups</source>
<translation>Pokale</translation>
</message>
<message>
<source>Bring it back</source>
<translation>Zurückholen</translation>
</message>
<message>
<source>Replay on the stage</source>
<translation>Auf der Bühne zeigen</translation>
</message>
<message>
<source>Delete</source>
<translation>Löschen</translation>
</message>
<message>
<source>A new name</source>
<translation>Ein neuer Name</translation>
</message>
<message>
<source>Rename</source>
<translation>Umbenennen</translation>
</message>
<message>
<source>Forget…</source>
<translation>Vergessen…</translation>
</message>
<message>
<source>Export as CSV…</source>
<translation>Als CSV…</translation>
</message>
<message>
<source>History</source>
<translation>Verlauf</translation>
</message>
<message>
<source>Sort by the next column</source>
<translation>Anders sortieren</translation>
</message>
<message>
<source>Deleted, and kept under “Games put away”: {count}</source>
<translation>Gelöscht und unter „Weggelegte Spiele“ aufbewahrt: {count}</translation>
</message>
<message>
<source>Games that were put away or deleted stay here, until they are brought back or erased.</source>
<translation>Weggelegte und gelöschte Spiele bleiben hier, bis du sie zurückholst oder endgültig löschst.</translation>
</message>
<message>
<source>Reading saved games. Still to go: {count}</source>
<translation>Lese gespeicherte Spiele. Noch übrig: {count}</translation>
</message>
<message>
<source>Files that cannot be read, and are left as they are: {count}. One is {file} ({cause}).</source>
<translation>Unlesbare Dateien, die unverändert bleiben: {count}. Eine ist {file} ({cause}).</translation>
</message>
<message>
<source>{file} is damaged. A cup that has a last good copy is shown from that.</source>
<translation>{file} ist beschädigt. Hat ein Pokal eine letzte gute Kopie, wird diese gezeigt.</translation>
</message>
<message>
<source>Every Forest Cup will be listed here.</source>
<translation>Hier wird jeder Waldpokal stehen.</translation>
</message>
<message>
<source>Every game that is played to its end will be listed here.</source>
<translation>Hier steht jedes Spiel, das zu Ende gespielt wurde.</translation>
</message>
<message>
<source>It could not be deleted. {cause}</source>
<translation>Es ließ sich nicht löschen. {cause}</translation>
</message>
<message>
<source>A name has 1 to {most} letters.</source>
<translation>Ein Name hat 1 bis {most} Zeichen.</translation>
</message>
<message>
<source>Some games are still being read. Rename once they are all here.</source>
<translation>Einige Spiele werden noch gelesen. Benenne um, sobald alle da sind.</translation>
</message>
<message>
<source>Some games are still being read. Export once they are all here.</source>
<translation>Einige Spiele werden noch gelesen. Exportiere, sobald alle da sind.</translation>
</message>
<message>
<source>Export as CSV</source>
<translation>Als CSV exportieren</translation>
</message>
<message>
<source>{file} could not be written. {cause}</source>
<translation>{file} ließ sich nicht schreiben. {cause}</translation>
</message>
<message>
<source>Exported to {file}.</source>
<translation>Exportiert nach {file}.</translation>
</message>
<message>
<source>The history</source>
<translation>Verlauf</translation>
</message>
<message>
<source>Taken from</source>
<translation>Herkunft</translation>
</message>
<message>
<source>Games put away</source>
<translation>Weggelegte Spiele</translation>
</message>
<message>
<source>Erase for good</source>
<translation>Endgültig löschen</translation>
</message>
<message>
<source>Brought back to the shelf: {count}</source>
<translation>Zurück im Regal: {count}</translation>
</message>
<message>
<source>Brought back to the history: {count}</source>
<translation>Zurück im Verlauf: {count}</translation>
</message>
<message>
<source>Brought back: {count}</source>
<translation>Zurückgeholt: {count}</translation>
</message>
<message>
<source>It could not be brought back. {cause}</source>
<translation>Es konnte nicht zurückgeholt werden. {cause}</translation>
</message>
<message>
<source>Erased for good: {count}</source>
<translation>Endgültig gelöscht: {count}</translation>
</message>
<message>
<source>The whole room</source>
<translation>Der ganze Raum</translation>
</message>
<message>
<source>The laptop has lost its Wi-Fi</source>
<translation>Der Laptop hat kein WLAN mehr</translation>
</message>
<message>
<source>Point your phone’s camera here to join</source>
<translation>Richte deine Handykamera hierher</translation>
</message>
<message>
<source>Use the same Wi-Fi as the laptop. No app is needed.</source>
<translation>Nimm dasselbe WLAN wie der Laptop. Keine App nötig.</translation>
</message>
<message>
<source>The laptop may not be on the Wi-Fi, so this code may not work.</source>
<translation>Der Laptop ist vielleicht nicht im WLAN, dann geht dieser Code nicht.</translation>
</message>
<message>
<source>A person or a computer player</source>
<translation>Mensch oder Computer</translation>
</message>
<message>
<source>Little one</source>
<translation>Kleines Kind</translation>
</message>
<message>
<source>Plays this game</source>
<translation>Spielt mit</translation>
</message>
<message>
<source>Never moves back, and never has to read.</source>
<translation>Zieht nie zurück und muss nie lesen.</translation>
</message>
<message>
<source>Someone else</source>
<translation>Jemand anders</translation>
</message>
<message>
<source>Move left</source>
<translation>Nach links</translation>
</message>
<message>
<source>Move right</source>
<translation>Nach rechts</translation>
</message>
<message>
<source>More help</source>
<translation>Mehr Hilfe</translation>
</message>
<message>
<source>More help: on</source>
<translation>Mehr Hilfe: an</translation>
</message>
<message>
<source>Person</source>
<translation>Mensch</translation>
</message>
<message>
<source>{animal}, scarf: {colour}</source>
<translation>{animal}, Schal: {colour}</translation>
</message>
<message>
<source>{character}. Swap with {name}.</source>
<translation>{character}. Mit {name} tauschen.</translation>
</message>
<message>
<source>Type a team’s name</source>
<translation>Teamname?</translation>
</message>
<message>
<source>Type a name</source>
<translation>Name eintippen</translation>
</message>
<message>
<source>Add someone</source>
<translation>Jemanden hinzufügen</translation>
</message>
<message>
<source>{name}’s card</source>
<translation>Karte von {name}</translation>
</message>
<message>
<source>sits out</source>
<translation>setzt aus</translation>
</message>
<message>
<source>A computer player</source>
<translation>Ein Computer</translation>
</message>
<message>
<source>A team with no name</source>
<translation>Ein Team ohne Namen</translation>
</message>
<message>
<source>Someone with no name</source>
<translation>Jemand ohne Namen</translation>
</message>
<message>
<source>The link</source>
<translation>Der Link</translation>
</message>
<message>
<source>The network</source>
<translation>Das Netz</translation>
</message>
<message>
<source>Every phone has to join again.</source>
<translation>Alle Handys müssen neu beitreten.</translation>
</message>
<message>
<source>Shut every phone out</source>
<translation>Alle Handys aussperren</translation>
</message>
<message>
<source>Phones</source>
<translation>Handys</translation>
</message>
<message>
<source>Close the door: nobody new may join</source>
<translation>Tür schließen: Niemand Neues kommt herein</translation>
</message>
<message>
<source>Players may enter their own poses</source>
<translation>Spieler dürfen ihre Posen selbst eingeben</translation>
</message>
<message>
<source>Keep this link</source>
<translation>Link behalten</translation>
</message>
<message>
<source>Make a new link</source>
<translation>Neuer Link</translation>
</message>
<message>
<source>Phone {number} leads</source>
<translation>Handy {number} führt</translation>
</message>
<message>
<source>Phone {number}</source>
<translation>Handy {number}</translation>
</message>
<message>
<source>Their phone</source>
<translation>Das Handy</translation>
</message>
<message>
<source>No phone</source>
<translation>Kein Handy</translation>
</message>
<message>
<source>A phone that is asleep</source>
<translation>Ein schlafendes Handy</translation>
</message>
<message>
<source>This guest’s phone leads</source>
<translation>Das Handy dieses Gasts bestimmt</translation>
</message>
<message>
<source>Switch phones off</source>
<translation>Handys ausschalten</translation>
</message>
<message>
<source>Switch phones on</source>
<translation>Handys einschalten</translation>
</message>
<message>
<source>The code to join by</source>
<translation>Der Code zum Beitreten</translation>
</message>
<message>
<source>Phones on this Wi-Fi can be the narrator’s desk, and hold hands, roles and guesses. They need no app and no internet.</source>
<translation>Handys in diesem WLAN können das Pult des Erzählers sein und Karten, Rollen und Tipps halten. Sie brauchen weder App noch Internet.</translation>
</message>
<message>
<source>The network has gone. Connect to the Wi-Fi, or pick another network below.</source>
<translation>Das Netz ist weg. Verbinde dich mit dem WLAN oder wähle unten ein anderes Netz.</translation>
</message>
<message>
<source>This does not look like the room’s network. Connect to the Wi-Fi, or pick another network below.</source>
<translation>Das sieht nicht nach dem Netz des Raums aus. Verbinde dich mit dem WLAN oder wähle unten ein anderes Netz.</translation>
</message>
<message>
<source>My class</source>
<translation>Meine Klasse</translation>
</message>
<message>
<source>The register…</source>
<translation>Klassenliste…</translation>
</message>
<message>
<source>How long do you have?</source>
<translation>Wie viel Zeit habt ihr?</translation>
</message>
<message>
<source>A whole game</source>
<translation>Ein ganzes Spiel</translation>
</message>
<message>
<source>We have {minutes} minutes</source>
<translation>Wir haben {minutes} Minuten</translation>
</message>
<message>
<source>First name</source>
<translation>Vorname</translation>
</message>
<message>
<source>Last name</source>
<translation>Nachname</translation>
</message>
<message>
<source>Whole name</source>
<translation>Ganzer Name</translation>
</message>
<message>
<source>Likes to be called</source>
<translation>Rufname</translation>
</message>
<message>
<source>Not kept</source>
<translation>Nicht gespeichert</translation>
</message>
<message>
<source>On the TV</source>
<translation>Auf dem Fernseher</translation>
</message>
<message>
<source>The header</source>
<translation>Die Kopfzeile</translation>
</message>
<message>
<source>Left out</source>
<translation>Weggelassen</translation>
</message>
<message>
<source>Add them</source>
<translation>Hinzufügen</translation>
</message>
<message>
<source>The list</source>
<translation>Die Liste</translation>
</message>
<message>
<source>The sheet</source>
<translation>Das Blatt</translation>
</message>
<message>
<source>The encoding</source>
<translation>Die Kodierung</translation>
</message>
<message>
<source>Reading…</source>
<translation>Wird gelesen…</translation>
</message>
<message>
<source>Swap first and last names</source>
<translation>Vor- und Nachnamen tauschen</translation>
</message>
<message>
<source>Click a row’s box to take it or leave it out, and a heading to say what its column holds. Only the names are kept.</source>
<translation>Klicke auf das Kästchen einer Zeile, um sie zu nehmen oder wegzulassen, und auf eine Überschrift, um die Spalte zu bestimmen. Nur die Namen werden gespeichert.</translation>
</message>
<message numerus="yes">
<source>%n names</source>
<translation>
<numerusform>%n Name</numerusform>
<numerusform>%n Namen</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n rows left out</source>
<translation>
<numerusform>%n Zeile weggelassen</numerusform>
<numerusform>%n Zeilen weggelassen</numerusform>
</translation>
</message>
<message>
<source>No name was added: {cause}.</source>
<translation>Es wurde kein Name hinzugefügt: {cause}.</translation>
</message>
<message>
<source>Away</source>
<translation>Fehlt</translation>
</message>
<message>
<source>Help: on</source>
<translation>Hilfe: an</translation>
</message>
<message>
<source>Help</source>
<translation>Hilfe</translation>
</message>
<message>
<source>{name}’s first name</source>
<translation>Vorname von {name}</translation>
</message>
<message>
<source>{name}’s last name</source>
<translation>Nachname von {name}</translation>
</message>
<message>
<source>{name} is away</source>
<translation>{name} fehlt</translation>
</message>
<message>
<source>Help for {name}</source>
<translation>Hilfe für {name}</translation>
</message>
<message>
<source>Remove {name}</source>
<translation>{name} entfernen</translation>
</message>
<message>
<source>The group’s name</source>
<translation>Name der Gruppe</translation>
</message>
<message>
<source>Names to add</source>
<translation>Neue Namen</translation>
</message>
<message>
<source>Type or paste the names here, or drop your list on this window.</source>
<translation>Tippe die Namen hier ein oder füge sie ein, oder zieh deine Liste auf dieses Fenster.</translation>
</message>
<message>
<source>Redo</source>
<translation>Wiederholen</translation>
</message>
<message>
<source>New</source>
<translation>Neu</translation>
</message>
<message>
<source>Add these names</source>
<translation>Namen hinzufügen</translation>
</message>
<message>
<source>Open a file…</source>
<translation>Datei öffnen…</translation>
</message>
<message>
<source>Make a new group</source>
<translation>Neue Gruppe anlegen</translation>
</message>
<message>
<source>Add to {group}</source>
<translation>Zu {group} hinzufügen</translation>
</message>
<message>
<source>{name} is in it already</source>
<translation>{name} ist schon dabei</translation>
</message>
<message>
<source>Here today: {here} of {count}</source>
<translation>Heute da: {here} von {count}</translation>
</message>
<message>
<source>A group has up to {most} children.</source>
<translation>Eine Gruppe hat bis zu {most} Kinder.</translation>
</message>
<message>
<source>Stage in its own window, to share</source>
<translation>Bühne als Fenster zum Teilen</translation>
</message>
<message>
<source>Screens</source>
<translation>Bildschirme</translation>
</message>
<message>
<source>Touch the stage to play</source>
<translation>Durch Berühren der Bühne spielen</translation>
</message>
<message>
<source>Fill this screen</source>
<translation>Vollbild</translation>
</message>
<message>
<source>Margin, if the TV cuts off a star</source>
<translation>Rand, falls der Fernseher einen Stern abschneidet</translation>
</message>
<message>
<source>A clicker’s forward and back keys run the bet and the deal. The full stop blanks the stage.</source>
<translation>Vor und Zurück auf einem Presenter steuern Wette und Austeilen. Der Punkt verdunkelt die Bühne.</translation>
</message>
<message>
<source>Sound</source>
<translation>Ton</translation>
</message>
<message>
<source>Voice</source>
<translation>Stimme</translation>
</message>
<message>
<source>Effects</source>
<translation>Effekte</translation>
</message>
<message>
<source>Tune</source>
<translation>Musik</translation>
</message>
<message>
<source>The host’s remarks</source>
<translation>Kommentare zur Runde</translation>
</message>
<message>
<source>For everyone</source>
<translation>Für alle</translation>
</message>
<message>
<source>Language</source>
<translation>Sprache</translation>
</message>
<message>
<source>The system’s language</source>
<translation>Die Systemsprache</translation>
</message>
<message>
<source>German, Spanish and French are model-translated.</source>
<translation>Deutsch, Spanisch und Französisch hat ein Sprachmodell übersetzt.</translation>
</message>
<message>
<source>Larger text</source>
<translation>Größere Schrift</translation>
</message>
<message>
<source>Less movement</source>
<translation>Weniger Bewegung</translation>
</message>
<message>
<source>Save a copy of everything</source>
<translation>Alles als Kopie sichern</translation>
</message>
<message>
<source>Bring in a copy</source>
<translation>Kopie einlesen</translation>
</message>
<message>
<source>Camera</source>
<translation>Kamera</translation>
</message>
<message>
<source>Stage on screen {number}</source>
<translation>Bühne auf Bildschirm {number}</translation>
</message>
<message>
<source>Clever computer</source>
<translation>Schlauer Computer</translation>
</message>
<message>
<source>Silly computer</source>
<translation>Alberner Computer</translation>
</message>
<message>
<source>It is {names}, each for themselves.</source>
<translation>Es spielen {names}, jeder für sich.</translation>
</message>
<message>
<source>Fewer options</source>
<translation>Weniger Optionen</translation>
</message>
<message>
<source>More options</source>
<translation>Mehr Optionen</translation>
</message>
<message>
<source>Type each name and press Enter. Enter with no name starts the game.</source>
<translation>Tippe jeden Namen und drücke Enter. Enter ohne Namen startet das Spiel.</translation>
</message>
<message>
<source>Click a face for its card, or drag it to another seat.</source>
<translation>Klicke auf ein Gesicht, oder ziehe es auf einen anderen Platz.</translation>
</message>
<message>
<source>Rules</source>
<translation>Regeln</translation>
</message>
<message>
<source>Play with this class</source>
<translation>Mit dieser Klasse spielen</translation>
</message>
<message>
<source>The lesson</source>
<translation>Lektion</translation>
</message>
<message>
<source>Hands free</source>
<translation>Freihändig</translation>
</message>
<message>
<source>Show the lobby</source>
<translation>Lobby zeigen</translation>
</message>
<message>
<source>Workshop</source>
<translation>Werkstatt</translation>
</message>
<message>
<source>About</source>
<translation>Über</translation>
</message>
<message>
<source>The TV is ready. Turn the laptop so that only the narrator sees it.</source>
<translation>Der Fernseher ist bereit. Nur der Erzähler soll den Laptop sehen.</translation>
</message>
<message>
<source>Everyone shares this screen. For the best game, plug in a TV as a second screen.</source>
<translation>Alle teilen diesen Bildschirm. Am besten geht es mit einem Fernseher.</translation>
</message>
<message>
<source>Go on where you left off</source>
<translation>Weiter, wo ihr aufgehört habt</translation>
</message>
<message>
<source>Put away</source>
<translation>Weglegen</translation>
</message>
<message>
<source>{game}, last played {when}</source>
<translation>{game}, zuletzt gespielt {when}</translation>
</message>
<message>
<source>It is {names} against the hunter.</source>
<translation>{names} gegen den Jäger.</translation>
</message>
<message>
<source>A contest</source>
<translation>Gegeneinander</translation>
</message>
<message>
<source>Beat the hunter</source>
<translation>Gegen den Jäger</translation>
</message>
<message>
<source>For 2 to 4</source>
<translation>Für 2 bis 4</translation>
</message>
<message>
<source>The bin</source>
<translation>Papierkorb</translation>
</message>
<message>
<source>Close the bin</source>
<translation>Zurück</translation>
</message>
<message>
<source>What you delete is kept here, and so is the version before a larger cut.</source>
<translation>Was du löschst, bleibt hier, ebenso die Fassung vor einer größeren Kürzung.</translation>
</message>
<message>
<source>The bin is empty.</source>
<translation>Der Papierkorb ist leer.</translation>
</message>
<message>
<source>As it was until {time}</source>
<translation>Stand bis {time}</translation>
</message>
<message>
<source>Deleted on {time}</source>
<translation>Gelöscht am {time}</translation>
</message>
<message>
<source>Its title</source>
<translation>Der Titel</translation>
</message>
<message>
<source>Share as a file</source>
<translation>Als Datei teilen</translation>
</message>
<message>
<source>Saved as {file}. Whoever gets it drops it on their Bunny Moose window.</source>
<translation>Gespeichert als {file}. Wer die Datei bekommt, zieht sie auf sein Bunny-Moose-Fenster.</translation>
</message>
<message>
<source>Save a PDF to print</source>
<translation>Ein PDF zum Drucken speichern</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size.</source>
<translation>Gespeichert als {file}. Drucke in Originalgröße.</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size, on both sides, turning on the long edge.</source>
<translation>Gespeichert als {file}. Drucke in Originalgröße und beidseitig, an der langen Kante gewendet.</translation>
</message>
<message>
<source>What there is</source>
<translation>Was es gibt</translation>
</message>
<message>
<source>{title} (ours)</source>
<translation>{title} (von uns)</translation>
</message>
<message>
<source>The workshop</source>
<translation>Die Werkstatt</translation>
</message>
<message>
<source>Share as a file…</source>
<translation>Als Datei teilen…</translation>
</message>
<message>
<source>Play this now</source>
<translation>Jetzt spielen</translation>
</message>
<message>
<source>{file} was not opened: {cause}.</source>
<translation>{file} wurde nicht geöffnet: {cause}.</translation>
</message>
<message>
<source>This file is not Unicode. If any letters look wrong, pick another encoding.</source>
<translation>Diese Datei ist nicht Unicode. Sehen Buchstaben falsch aus, wähle eine andere Kodierung.</translation>
</message>
<message>
<source>These are not pictures, and were left out: {files}</source>
<translation>Das sind keine Bilder, sie wurden weggelassen: {files}</translation>
</message>
<message>
<source>“{title}” is in the bin.</source>
<translation>„{title}“ ist im Papierkorb.</translation>
</message>
<message>
<source>{kind}: {title}</source>
<translation>{kind}: {title}</translation>
</message>
<message>
<source>Something new is being made…</source>
<translation>Hier entsteht etwas Neues…</translation>
</message>
<message>
<source>Print…</source>
<translation>Drucken…</translation>
</message>
<message>
<source>Print a whole game…</source>
<translation>Ganzes Spiel drucken…</translation>
</message>
<message>
<source>Paper</source>
<translation>Papier</translation>
</message>
<message>
<source>A4</source>
<translation>A4</translation>
</message>
<message>
<source>Letter</source>
<translation>US-Letter</translation>
</message>
<message>
<source>Fronts and backs</source>
<translation>Vorder- und Rückseiten</translation>
</message>
<message>
<source>Fronts only</source>
<translation>Nur Vorderseiten</translation>
</message>
<message>
<source>Outlines to colour in</source>
<translation>Zum Ausmalen</translation>
</message>
<message>
<source>What to print</source>
<translation>Was gedruckt wird</translation>
</message>
<message>
<source>How the file was saved</source>
<translation>Wie die Datei gespeichert wurde</translation>
</message>
<message>
<source>Read as {encoding}</source>
<translation>Als {encoding} lesen</translation>
</message>
<message>
<source>What was understood</source>
<translation>Was verstanden wurde</translation>
</message>
<message>
<source>Start in the middle, or drop a file here.</source>
<translation>Fang in der Mitte an oder zieh eine Datei hierher.</translation>
</message>
<message>
<source>Not ready yet: {cause}.</source>
<translation>Noch nicht fertig: {cause}.</translation>
</message>
<message>
<source>That is too much text to paste: the limit is {most} letters.</source>
<translation>Das ist zu viel Text zum Einfügen: Die Grenze sind {most} Zeichen.</translation>
</message>
<message>
<source>Caught in round {number}!</source>
<translation>Erwischt in Runde {number}!</translation>
</message>
<message>
<source>Antlers up to go on!</source>
<translation>Geweih hoch, dann geht’s weiter!</translation>
</message>
<message>
<source>Antlers up to play again!</source>
<translation>Geweih hoch für noch ein Spiel!</translation>
</message>
<message>
<source>Good sport</source>
<translation>Gute Laune</translation>
</message>
<message>
<source>Friend of the forest</source>
<translation>Freund des Waldes</translation>
</message>
<message>
<source>The robin’s favorite</source>
<translation>Rotkehlchens Liebling</translation>
</message>
<message>
<source>Heart of the party</source>
<translation>Seele der Feier</translation>
</message>
<message>
<source>Knight of the acorn</source>
<translation>Ritter vom Eichenlaub</translation>
</message>
<message>
<source>Keeper of the carrots</source>
<translation>Hüter der Möhren</translation>
</message>
<message>
<source>Honorary squirrel</source>
<translation>Eichhörnchen ehrenhalber</translation>
</message>
<message>
<source>Captain of the clearing</source>
<translation>Kapitän der Lichtung</translation>
</message>
<message>
<source>The hunter’s headache</source>
<translation>Schrecken des Jägers</translation>
</message>
<message>
<source>Guardian of the burrow</source>
<translation>Wächter des Baus</translation>
</message>
<message>
<source>Star of the sofa</source>
<translation>Star des Sofas</translation>
</message>
<message>
<source>Order of the toadstool</source>
<translation>Orden vom Fliegenpilz</translation>
</message>
<message>
<source>Champion</source>
<translation>Champion</translation>
</message>
<message>
<source>Finished first</source>
<translation>Erster Platz</translation>
</message>
<message>
<source>Hot on their heels</source>
<translation>Dicht auf den Fersen</translation>
</message>
<message>
<source>Finished second</source>
<translation>Zweiter Platz</translation>
</message>
<message>
<source>In good form</source>
<translation>Gut in Form</translation>
</message>
<message>
<source>{least}–{most} or teams · {age}+ · {minutes} min</source>
<translation>{least}–{most} oder Teams · {age}+ · {minutes} Min.</translation>
</message>
<message>
<source>{least}–{most} players · {age}+ · {minutes} min</source>
<translation>{least}–{most} Spieler · {age}+ · {minutes} Min.</translation>
</message>
<message>
<source>{most} players · {age}+ · {minutes} min</source>
<translation>{most} Spieler · {age}+ · {minutes} Min.</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose</source>
<translation>Bunny Bunny Moose Moose</translation>
</message>
<message>
<source>Antler Match</source>
<translation>Geweih-Party</translation>
</message>
<message>
<source>Jack Rabbit</source>
<translation>Hase Jack</translation>
</message>
<message>
<source>Cats and Dogs</source>
<translation>Katzen und Hunde</translation>
</message>
<message>
<source>Contrary</source>
<translation>Andersrum</translation>
</message>
<message>
<source>Love and War</source>
<translation>Liebe und Krieg</translation>
</message>
<message>
<source>Moose Dance</source>
<translation>Elchtanz</translation>
</message>
<message>
<source>For little ones</source>
<translation>Für die Kleinen</translation>
</message>
<message>
<source>The game is saved, and the shelf will offer to go on with it.</source>
<translation>Das Spiel ist gespeichert, und das Regal bietet an, es fortzusetzen.</translation>
</message>
<message>
<source>The rules and the keys</source>
<translation>Die Regeln und die Tasten</translation>
</message>
<message>
<source>Next move</source>
<translation>Weiter</translation>
</message>
<message>
<source>A replay of the game of {date}</source>
<translation>Wiederholung des Spiels vom {date}</translation>
</message>
<message>
<source>Back to the history</source>
<translation>Zum Verlauf</translation>
</message>
<message>
<source>To the end</source>
<translation>Zum Ende</translation>
</message>
<message>
<source>Play on, and drop them</source>
<translation>Weiter und verwerfen</translation>
</message>
<message>
<source>Bring them back</source>
<translation>Zurückholen</translation>
</message>
<message>
<source>Play on from here?</source>
<translation>Von hier aus weiterspielen?</translation>
</message>
<message>
<source>You have taken back more than a round. If you play on, those moves cannot be brought back.</source>
<translation>Du hast mehr als eine Runde zurückgenommen. Wenn du weiterspielst, lassen sich diese Züge nicht zurückholen.</translation>
</message>
<message>
<source>{place} of {count}</source>
<translation>{place} von {count}</translation>
</message>
<message>
<source>Well played!</source>
<translation>Gut gespielt!</translation>
</message>
<message>
<source>It is a draw.</source>
<translation>Unentschieden.</translation>
</message>
<message>
<source>You won!</source>
<translation>Du hast gewonnen!</translation>
</message>
<message>
<source>You share the win!</source>
<translation>Ihr teilt euch den Sieg!</translation>
</message>
<message>
<source>The awards</source>
<translation>Die Preise</translation>
</message>
<message>
<source>The pictures</source>
<translation>Die Fotos</translation>
</message>
<message>
<source>Charts</source>
<translation>Grafiken</translation>
</message>
<message>
<source>Put a guess right</source>
<translation>Einen Tipp berichtigen</translation>
</message>
<message>
<source>What was {name}’s guess?</source>
<translation>Was hat {name} getippt?</translation>
</message>
<message>
<source>Whose guess was entered wrongly?</source>
<translation>Wessen Tipp wurde falsch eingegeben?</translation>
</message>
<message>
<source>Snap</source>
<translation>Schnapp</translation>
</message>
<message>
<source>Robin says</source>
<translation>Rotkehlchen sagt</translation>
</message>
<message>
<source>Echo</source>
<translation>Echo</translation>
</message>
<message>
<source>Wanted</source>
<translation>Gesucht</translation>
</message>
<message>
<source>Invite</source>
<translation>Einladen</translation>
</message>
<message>
<source>Watch the big screen</source>
<translation>Schau auf den großen Bildschirm</translation>
</message>
<message>
<source>Waiting for {count} others</source>
<translation>Wir warten auf {count} andere</translation>
</message>
<message>
<source>Waiting for {names}</source>
<translation>Wir warten auf {names}</translation>
</message>
<message>
<source>Guest</source>
<translation>Gast</translation>
</message>
<message>
<source>The TV is back.</source>
<translation>Der Fernseher ist wieder da.</translation>
</message>
<message>
<source>Turn it on</source>
<translation>Einschalten</translation>
</message>
<message>
<source>The sound is off.</source>
<translation>Der Ton ist aus.</translation>
</message>
<message>
<source>The laptop was asleep, so the game is paused.</source>
<translation>Der Laptop hat geschlafen, darum ist das Spiel angehalten.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost. The details are in {file}.</source>
<translation>Etwas ging schief ({error}), aber kein Zug ist verloren. Einzelheiten stehen in {file}.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost.</source>
<translation>Etwas ging schief ({error}), aber kein Zug ist verloren.</translation>
</message>
<message>
<source>This computer lacks a library that the camera needs ({cause}).</source>
<translation>Diesem Computer fehlt eine Bibliothek für die Kamera ({cause}).</translation>
</message>
<message>
<source>{cause} Hold your poses, and enter them as usual.</source>
<translation>{cause} Haltet eure Posen und gebt sie wie sonst ein.</translation>
</message>
<message>
<source>{cause} Enter them on the pad, from the photo.</source>
<translation>{cause} Gib sie nach dem Foto ein.</translation>
</message>
<message>
<source>Everything is copied to {file}.</source>
<translation>Alles ist nach {file} kopiert.</translation>
</message>
<message>
<source>{file} could not be brought in. {cause}</source>
<translation>{file} ließ sich nicht einlesen. {cause}</translation>
</message>
<message>
<source>The copy is brought in. What was here before is kept as {file}.</source>
<translation>Die Kopie ist eingelesen. Was vorher hier war, bleibt als {file} erhalten.</translation>
</message>
<message>
<source>Forget {name}? Their hats, help and best scores go, and their name goes from every game and cup.</source>
<translation>{name} vergessen? Hüte, Hilfen und Rekorde gehen verloren, und der Name verschwindet aus allen Spielen und Pokalen.</translation>
</message>
<message>
<source>Forget “{name}”? Its register goes, and its children’s names go from every game.</source>
<translation>„{name}“ vergessen? Die Liste geht verloren, und die Namen der Kinder verschwinden aus allen Spielen.</translation>
</message>
<message>
<source>This cannot be undone.</source>
<translation>Das lässt sich nicht rückgängig machen.</translation>
</message>
<message>
<source>Forget</source>
<translation>Vergessen</translation>
</message>
<message>
<source>Someone</source>
<translation>Jemand</translation>
</message>
<message>
<source>The name could not be taken out everywhere. {cause} Try again.</source>
<translation>Der Name ließ sich nicht überall entfernen. {cause} Versuche es noch einmal.</translation>
</message>
<message>
<source>The name is gone from all that the app keeps. Copies that you saved elsewhere still have it.</source>
<translation>Der Name ist aus allem entfernt, was die App aufbewahrt. In Kopien, die du woanders gesichert hast, steht er noch.</translation>
</message>
<message>
<source>The game is paused.</source>
<translation>Das Spiel ist angehalten.</translation>
</message>
<message>
<source>The TV has gone, so the game is paused. Plug it back in, or go on with this screen alone.</source>
<translation>Der Fernseher ist weg, also ist das Spiel angehalten. Schließe ihn wieder an oder spiele nur mit diesem Bildschirm.</translation>
</message>
<message>
<source>The stage is blanked.</source>
<translation>Die Bühne ist verdunkelt.</translation>
</message>
<message>
<source>The pictures are kept in {folder}.</source>
<translation>Die Fotos liegen in {folder}.</translation>
</message>
<message>
<source>The pictures could not be kept. {cause}</source>
<translation>Die Fotos ließen sich nicht speichern. {cause}</translation>
</message>
<message>
<source>You have gone back more than a round. Redo brings the moves back.</source>
<translation>Du bist mehr als eine Runde zurückgegangen. Wiederholen holt die Züge zurück.</translation>
</message>
<message>
<source>Choose…</source>
<translation>Wählen…</translation>
</message>
<message>
<source>The saved game is damaged at line {line}, so play goes on from just before it. The file is kept as {file}.</source>
<translation>Das Spiel ist in Zeile {line} beschädigt, also geht es kurz davor weiter. Die Datei bleibt als {file} erhalten.</translation>
</message>
<message>
<source>{file} could not be moved.</source>
<translation>{file} ließ sich nicht verschieben.</translation>
</message>
<message>
<source>The game is kept in the history, under “Games put away”.</source>
<translation>Das Spiel bleibt im Verlauf erhalten, unter „Weggelegte Spiele“.</translation>
</message>
<message>
<source>this game</source>
<translation>dieses Spiel</translation>
</message>
<message>
<source>the cup</source>
<translation>den Pokal</translation>
</message>
<message>
<source>the guests, hats and groups</source>
<translation>die Gäste, Hüte und Gruppen</translation>
</message>
<message>
<source>what you made in the workshop</source>
<translation>deine Werke aus der Werkstatt</translation>
</message>
<message>
<source>the settings</source>
<translation>die Optionen</translation>
</message>
<message>
<source>Not saved. {cause} Play on: the app keeps {things}, and saves as soon as it can.</source>
<translation>Nicht gespeichert. {cause} Spielt weiter: Die App behält {things} und speichert, sobald es geht.</translation>
</message>
<message>
<source>Save a copy…</source>
<translation>Kopie speichern…</translation>
</message>
<message>
<source>Leave without saving</source>
<translation>Ohne Speichern gehen</translation>
</message>
<message>
<source>The app could not save {things}.</source>
<translation>Die App konnte {things} nicht speichern.</translation>
</message>
<message>
<source>Not saved</source>
<translation>Nicht gespeichert</translation>
</message>
<message>
<source>Stay</source>
<translation>Bleiben</translation>
</message>
<message>
<source>Badger, it is your turn!</source>
<translation>Dachs, du bist dran!</translation>
</message>
<message>
<source>Bear, it is your turn!</source>
<translation>Bär, du bist dran!</translation>
</message>
<message>
<source>Frog, it is your turn!</source>
<translation>Frosch, du bist dran!</translation>
</message>
<message>
<source>Fox, it is your turn!</source>
<translation>Fuchs, du bist dran!</translation>
</message>
<message>
<source>Little owl, it is your turn!</source>
<translation>Eule, du bist dran!</translation>
</message>
<message>
<source>Hedgehog, it is your turn!</source>
<translation>Igel, du bist dran!</translation>
</message>
<message>
<source>Squirrel, it is your turn!</source>
<translation>Eichhörnchen, du bist dran!</translation>
</message>
<message>
<source>Jay, it is your turn!</source>
<translation>Häher, du bist dran!</translation>
</message>
<message>
<source>Mole, it is your turn!</source>
<translation>Maulwurf, du bist dran!</translation>
</message>
<message>
<source>Boar, it is your turn!</source>
<translation>Wildschwein, du bist dran!</translation>
</message>
<message>
<source>Mouse, it is your turn!</source>
<translation>Maus, du bist dran!</translation>
</message>
<message>
<source>Tortoise, it is your turn!</source>
<translation>Schildkröte, du bist dran!</translation>
</message>
<message>
<source>{name}, it is your turn!</source>
<translation>{name}, du bist dran!</translation>
</message>
<message>
<source>Hooray! You beat the hunter!</source>
<translation>Hurra! Ihr habt den Jäger geschlagen!</translation>
</message>
<message>
<source>The hunter was quicker. Try again!</source>
<translation>Der Jäger war schneller. Versucht es noch mal!</translation>
</message>
<message>
<source>Join in!</source>
<translation>Spiel mit!</translation>
</message>
<message>
<source>And in first place...</source>
<translation>Und auf dem ersten Platz…</translation>
</message>
<message>
<source>Can you see four whole stars?</source>
<translation>Siehst du vier ganze Sterne?</translation>
</message>
<message>
<source>Bunny Moose: the stage</source>
<translation>Bunny Moose: die Bühne</translation>
</message>
<message>
<source>There is a new link. Every phone has to scan the code again.</source>
<translation>Es gibt einen neuen Link. Jedes Handy muss den Code neu scannen.</translation>
</message>
<message>
<source>Bring the old link back</source>
<translation>Alten Link zurückholen</translation>
</message>
<message>
<source>The screen changed just then, so that tap did not count.</source>
<translation>Die Anzeige hat sich gerade geändert, das Tippen hat nicht gezählt.</translation>
</message>
<message>
<source>No phone has joined yet. Is it on the same Wi-Fi as this computer? A guest network keeps devices apart, and a firewall may need to let Bunny Moose in. F3 lets you try another network.</source>
<translation>Noch kein Handy ist dabei. Ist es im selben WLAN wie dieser Computer? Ein Gastnetz trennt Geräte, und eine Firewall muss Bunny Moose vielleicht erlauben. Mit F3 probierst du ein anderes Netz.</translation>
</message>
<message>
<source>The photo</source>
<translation>Das Foto</translation>
</message>
<message>
<source>Drag it, or use Shift and the arrows.</source>
<translation>Ziehen, oder Umschalt und Pfeile.</translation>
</message>
<message>
<source>Closer</source>
<translation>Näher</translation>
</message>
<message>
<source>Further</source>
<translation>Weiter</translation>
</message>
<message>
<source>Each round’s scores will be listed here.</source>
<translation>Hier stehen die Punkte jeder Runde.</translation>
</message>
<message>
<source>Standings</source>
<translation>Spielstand</translation>
</message>
<message>
<source>Undo back to this round</source>
<translation>Zurück zu dieser Runde</translation>
</message>
<message>
<source>The pace of the reading</source>
<translation>Das Lesetempo</translation>
</message>
<message>
<source>{file} cannot be opened ({cause}). It has been left as it is.</source>
<translation>{file} lässt sich nicht öffnen ({cause}). Die Datei bleibt unverändert.</translation>
</message>
<message>
<source>{file} is not a saved game that can be read. It has been left as it is.</source>
<translation>{file} ist kein lesbares gespeichertes Spiel. Die Datei bleibt unverändert.</translation>
</message>
<message>
<source>{file} needs a newer Bunny Moose. It has been left as it is.</source>
<translation>{file} braucht ein neueres Bunny Moose. Die Datei bleibt unverändert.</translation>
</message>
<message>
<source>{file} is damaged at line {line}. It has been left as it is.</source>
<translation>{file} ist in Zeile {line} beschädigt. Die Datei bleibt unverändert.</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>Der Datenträger ist voll.</translation>
</message>
<message>
<source>Another program has {file} open. Close it there.</source>
<translation>Ein anderes Programm hat {file} geöffnet. Schließe die Datei dort.</translation>
</message>
<message>
<source>{file} is read-only.</source>
<translation>{file} ist schreibgeschützt.</translation>
</message>
<message>
<source>The folder is read-only.</source>
<translation>Der Ordner ist schreibgeschützt.</translation>
</message>
<message>
<source>The system says: {cause}.</source>
<translation>Das System meldet: {cause}.</translation>
</message>
<message>
<source>The file with {what} was damaged or gone, so its last good copy is used. See {file}.</source>
<translation>Die Datei für {what} war beschädigt oder weg, also gilt ihre letzte gute Kopie. Siehe {file}.</translation>
</message>
<message>
<source>The file with {what} is damaged. What could be read of it is used, and it is kept as {file}.</source>
<translation>Die Datei für {what} ist beschädigt. Was lesbar war, wird benutzt, und sie bleibt als {file} erhalten.</translation>
</message>
<message>
<source>The file with {what} could not be read, and has no good copy. It is kept as {file}.</source>
<translation>Die Datei für {what} ließ sich nicht lesen und hat keine gute Kopie. Sie bleibt als {file} erhalten.</translation>
</message>
<message>
<source>Space</source>
<translation>Leertaste</translation>
</message>
<message>
<source>Enter</source>
<translation>Enter</translation>
</message>
<message>
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<source>Backspace</source>
<translation>Rücktaste</translation>
</message>
<message>
<source>Shift+Backspace</source>
<translation>Umschalt+Rücktaste</translation>
</message>
<message>
<source>full stop</source>
<translation>Punkt</translation>
</message>
<message>
<source>{name} ({key})</source>
<translation>{name} ({key})</translation>
</message>
<message>
<source>OK</source>
<translation>OK</translation>
</message>
<message>
<source>erase</source>
<translation>löschen</translation>
</message>
<message>
<source>First type “{word}”</source>
<translation>Erst „{word}“ tippen</translation>
</message>
<message>
<source>{names} and {last}</source>
<translation>{names} und {last}</translation>
</message>
<message>
<source>Red</source>
<translation>Rot</translation>
</message>
<message>
<source>Yellow</source>
<translation>Gelb</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Hellblau</translation>
</message>
<message>
<source>Navy</source>
<translation>Marine</translation>
</message>
<message>
<source>White</source>
<translation>Weiß</translation>
</message>
<message>
<source>Charcoal</source>
<translation>Kohle</translation>
</message>
<message>
<source>Green</source>
<translation>Grün</translation>
</message>
<message>
<source>Orange</source>
<translation>Orange</translation>
</message>
<message>
<source>Pink</source>
<translation>Rosa</translation>
</message>
<message>
<source>Purple</source>
<translation>Lila</translation>
</message>
<message>
<source>Mint</source>
<translation>Minze</translation>
</message>
<message>
<source>Brown</source>
<translation>Braun</translation>
</message>
<message>
<source>Badger</source>
<translation>Dachs</translation>
</message>
<message>
<source>Bear</source>
<translation>Bär</translation>
</message>
<message>
<source>Frog</source>
<translation>Frosch</translation>
</message>
<message>
<source>Fox</source>
<translation>Fuchs</translation>
</message>
<message>
<source>Owl</source>
<translation>Eule</translation>
</message>
<message>
<source>Hedgehog</source>
<translation>Igel</translation>
</message>
<message>
<source>Squirrel</source>
<translation>Eichhörnchen</translation>
</message>
<message>
<source>Jay</source>
<translation>Häher</translation>
</message>
<message>
<source>Mole</source>
<translation>Maulwurf</translation>
</message>
<message>
<source>Boar</source>
<translation>Wildschwein</translation>
</message>
<message>
<source>Mouse</source>
<translation>Maus</translation>
</message>
<message>
<source>Tortoise</source>
<translation>Schildkröte</translation>
</message>
<message>
<source>{place}th</source>
<translation>{place}.</translation>
</message>
<message>
<source>1st</source>
<translation>1.</translation>
</message>
<message>
<source>2nd</source>
<translation>2.</translation>
</message>
<message>
<source>3rd</source>
<translation>3.</translation>
</message>
<message>
<source>{count} share the win!</source>
<translation>{count} teilen den Sieg!</translation>
</message>
<message>
<source>{names} wins!</source>
<translation>{names} gewinnt!</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>{names} gewinnen!</translation>
</message>
<message>
<source>We have a winner!</source>
<translation>Wir haben einen Sieger!</translation>
</message>
<message>
<source>A shared win!</source>
<translation>Ein geteilter Sieg!</translation>
</message>
<message>
<source>If the TV shows the same as this screen, press the Windows key and P, and choose Extend.</source>
<translation>Zeigt der Fernseher dasselbe wie dieser Bildschirm, drücke Windows-Taste und P und wähle „Erweitern“.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, make it an extended display in System Settings.</source>
<translation>Zeigt der Fernseher dasselbe wie dieser Bildschirm, mache ihn in den Systemeinstellungen zum erweiterten Bildschirm.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, choose Extend or Join in your display settings.</source>
<translation>Zeigt der Fernseher dasselbe wie dieser Bildschirm, wähle in den Anzeigeeinstellungen „Erweitern“ oder „Verbinden“.</translation>
</message>
<message numerus="yes">
<source>%n points</source>
<translation>
<numerusform>%n Punkt</numerusform>
<numerusform>%n Punkte</numerusform>
</translation>
</message>
<message>
<source>Slow</source>
<translation>Langsam</translation>
</message>
<message>
<source>Steady</source>
<translation>Ruhig</translation>
</message>
<message>
<source>Brisk</source>
<translation>Flott</translation>
</message>
<message>
<source>Frantic</source>
<translation>Rasend</translation>
</message>
</context>
</TS>
