<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>bunnymoose</name>
<message>
<source>it cannot tell which column has the names: {cause}</source>
<translation>no se sabe qué columna tiene los nombres: {cause}</translation>
</message>
<message>
<source>it is larger than the limit of {megabytes} MB</source>
<translation>supera el límite de {megabytes} MB</translation>
</message>
<message>
<source>it needs a newer Bunny Moose</source>
<translation>necesita un Bunny Moose más reciente</translation>
</message>
<message>
<source>it is damaged, or is no copy that Bunny Moose has saved</source>
<translation>está dañado o no es una copia guardada por Bunny Moose</translation>
</message>
<message>
<source>line {line} cannot be read as CSV; look for a stray quotation mark</source>
<translation>la línea {line} no se puede leer como CSV; busca unas comillas sueltas</translation>
</message>
<message>
<source>no line names the columns; put card,count above the cards</source>
<translation>ninguna línea nombra las columnas; pon card,count encima de las cartas</translation>
</message>
<message>
<source>line {line} names a column twice; keep one card and one count</source>
<translation>la línea {line} repite una columna; deja un solo card y un solo count</translation>
</message>
<message>
<source>line {line} has a card above the line that names the columns; move it below</source>
<translation>la línea {line} tiene una carta encima de los nombres de columna; ponla debajo</translation>
</message>
<message>
<source>line {line} has more cells than there are columns; take out the extra ones</source>
<translation>la línea {line} tiene más celdas que columnas; quita las que sobran</translation>
</message>
<message>
<source>line {line}: {text} is not a card; write it like left ear top +1, moose x2 or hunter</source>
<translation>línea {line}: {text} no es una carta; escribe por ejemplo left ear top +1, moose x2 o hunter</translation>
</message>
<message>
<source>line {line}: {text} is not a count; write a whole number, such as 2</source>
<translation>línea {line}: {text} no es una cantidad; escribe un número entero, como 2</translation>
</message>
<message>
<source>line {line} takes the deck past the limit of {most} cards; lower the counts</source>
<translation>con la línea {line} la baraja pasa de {most} cartas; baja las cantidades</translation>
</message>
<message>
<source>the deck has no hunter, so no round would end; add a line such as hunter,3</source>
<translation>la baraja no tiene cazador, así que ninguna ronda acabaría; añade una línea como hunter,3</translation>
</message>
<message>
<source>the deck has nothing but hunters; add some cards to match</source>
<translation>la baraja solo tiene cazadores; añade cartas que imitar</translation>
</message>
<message>
<source>the deck has {count} cards, and needs two for each line of the poem; add some more</source>
<translation>la baraja tiene {count} cartas y necesita dos por verso; añade más</translation>
</message>
<message>
<source>line {line} is read as a verse: {text}; if it is none, set it apart with an empty line or take it out</source>
<translation>la línea {line} se lee como verso: {text}; si no lo es, sepárala con una línea vacía o quítala</translation>
</message>
<message>
<source>a poem has at most {most} lines, and this is far longer</source>
<translation>un poema tiene como mucho {most} versos, y este es mucho más largo</translation>
</message>
<message>
<source>line {line} is longer than {most} letters; split it in two</source>
<translation>la línea {line} tiene más de {most} letras; divídela en dos</translation>
</message>
<message>
<source>a poem has {least} to {most} lines, not {count}; a title goes on the first line, with an empty one under it</source>
<translation>un poema tiene de {least} a {most} versos, no {count}; el título va en la primera línea, con una vacía debajo</translation>
</message>
<message>
<source>line {line} has no stressed part; put its last words between stars, *like this*</source>
<translation>la línea {line} no tiene parte marcada; pon sus últimas palabras entre asteriscos, *así*</translation>
</message>
<message>
<source>line {line} has two stressed parts; keep only the last</source>
<translation>la línea {line} tiene dos partes marcadas; deja solo la última</translation>
</message>
<message>
<source>line {line} has a star without its partner; put the stressed part between two</source>
<translation>la línea {line} tiene un asterisco sin pareja; pon la parte marcada entre dos</translation>
</message>
<message>
<source>line {line} has no word between its stars; put its last words there</source>
<translation>la línea {line} no tiene nada entre sus asteriscos; pon ahí sus últimas palabras</translation>
</message>
<message>
<source>line {line} goes on after its stressed part; move the second star to the end</source>
<translation>la línea {line} sigue tras su parte marcada; lleva el segundo asterisco al final</translation>
</message>
<message>
<source>line {line} has no word in it; take it out</source>
<translation>la línea {line} no tiene ninguna palabra; quítala</translation>
</message>
<message>
<source>line {line}: {text} is not a square; use . G R # 1 or 2</source>
<translation>línea {line}: {text} no es una casilla; usa . G R # 1 o 2</translation>
</message>
<message>
<source>line {line} has {count} squares and the top row has {top}; make them equally long</source>
<translation>la línea {line} tiene {count} casillas y la primera fila {top}; iguálalas</translation>
</message>
<message>
<source>a court has at most {most} squares, and {side} along a side; make it smaller</source>
<translation>un campo tiene como mucho {most} casillas, y {side} por lado; hazlo más pequeño</translation>
</message>
<message>
<source>a court needs exactly one {mark}, where that player starts, and this has {count}</source>
<translation>un campo necesita un único {mark}, donde empieza ese jugador, y este tiene {count}</translation>
</message>
<message>
<source>an empty row or column at the edge is read as grass; if it is only a margin, take it out</source>
<translation>una fila o columna vacía en el borde se lee como hierba; si solo es un margen, quítala</translation>
</message>
<message>
<source>nobody could ever be tagged on the court {rows}; take away some zones or stumps</source>
<translation>en el campo {rows} nunca se podría pillar a nadie; quita zonas o tocones</translation>
</message>
<message>
<source>a story has {least} to {most} pictures, not {count}</source>
<translation>un cuento tiene de {least} a {most} imágenes, no {count}</translation>
</message>
<message>
<source>the caption of picture {number} is longer than {most} letters; shorten it</source>
<translation>el texto de la imagen {number} tiene más de {most} letras; acórtalo</translation>
</message>
<message>
<source>picture {number} is damaged; remove it and add it again</source>
<translation>la imagen {number} está dañada; quítala y vuelve a añadirla</translation>
</message>
<message>
<source>pictures {first} and {number} are the same; remove one</source>
<translation>las imágenes {first} y {number} son iguales; quita una</translation>
</message>
<message>
<source>Someone else is called {name}. Add a letter to tell them apart.</source>
<translation>Ya hay alguien llamado {name}. Añade una letra para distinguirlos.</translation>
</message>
<message>
<source>The guest list is full: it holds {most}.</source>
<translation>La lista de invitados está llena: caben {most}.</translation>
</message>
<message>
<source>this list holds {most} names, not {count}</source>
<translation>en esta lista caben {most} nombres, no {count}</translation>
</message>
<message>
<source>That name is too long: it may have {most} letters.</source>
<translation>Ese nombre es demasiado largo: puede tener {most} letras.</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Escribe primero un nombre.</translation>
</message>
<message>
<source>line {line} is taken for a header</source>
<translation>la línea {line} se toma como encabezado</translation>
</message>
<message>
<source>no column is headed as first names</source>
<translation>ninguna columna está titulada como nombres</translation>
</message>
<message>
<source>every cell is read as a child of its own</source>
<translation>cada celda se lee como un niño distinto</translation>
</message>
<message>
<source>column {column} has words too, and is not read</source>
<translation>la columna {column} también tiene palabras, y no se lee</translation>
</message>
<message>
<source>two columns are read as first names, and then last names</source>
<translation>dos columnas se leen como nombres y luego apellidos</translation>
</message>
<message>
<source>it has {count} columns of words; put "First name" and "Last name" above them</source>
<translation>tiene {count} columnas de palabras; pon encima «Nombre» y «Apellidos»</translation>
</message>
<message>
<source>each name is read as a last name, and then a first name</source>
<translation>cada nombre se lee como apellido y luego nombre</translation>
</message>
<message>
<source>line {line}: {cause}</source>
<translation>línea {line}: {cause}</translation>
</message>
<message>
<source>there is no name in it; put one name on each line</source>
<translation>no contiene ningún nombre; pon uno en cada línea</translation>
</message>
<message>
<source>{text} is too long for a name, which has at most {most} letters</source>
<translation>{text} es demasiado largo para un nombre, que tiene como mucho {most} letras</translation>
</message>
<message>
<source>a group has at most {most} children, not {count}; make two groups</source>
<translation>un grupo tiene como mucho {most} niños, no {count}; haz dos grupos</translation>
</message>
<message>
<source>{text} is listed twice</source>
<translation>{text} aparece dos veces</translation>
</message>
<message>
<source>it is not Unicode, so it is read as {encoding}; check the accents</source>
<translation>no es Unicode, así que se lee como {encoding}; revisa los acentos</translation>
</message>
<message>
<source>of its {count} sheets, only {text} is read</source>
<translation>de sus {count} hojas, solo se lee {text}</translation>
</message>
<message>
<source>{text} is left out</source>
<translation>{text} se deja fuera</translation>
</message>
<message>
<source>{text} may have left the class</source>
<translation>puede que {text} haya dejado la clase</translation>
</message>
<message>
<source>{text} may be no child’s name</source>
<translation>puede que {text} no sea el nombre de un niño</translation>
</message>
<message>
<source>a list has at most {rows} rows and {columns} columns</source>
<translation>una lista tiene como mucho {rows} filas y {columns} columnas</translation>
</message>
<message>
<source>the model {name}.onnx is missing or damaged; install Bunny Moose again</source>
<translation>el modelo {name}.onnx falta o está dañado; instala Bunny Moose de nuevo</translation>
</message>
<message>
<source>reading poses needs ONNX Runtime, which has no build for this Python; use the installed app</source>
<translation>leer poses requiere ONNX Runtime, que no existe para este Python; usa la aplicación instalada</translation>
</message>
<message>
<source>it cannot be read: {cause}</source>
<translation>no se puede leer: {cause}</translation>
</message>
<message>
<source>this is not text that we can read; save it as plain text, in UTF-8</source>
<translation>no podemos leer este texto; guárdalo como texto sin formato, en UTF-8</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures</source>
<translation>un cuento es una carpeta con entre 3 y {most} imágenes numeradas</translation>
</message>
<message>
<source>this is a {found}, not a {wanted}</source>
<translation>esto es de tipo {found}, no {wanted}</translation>
</message>
<message>
<source>this is a Word, Excel or PDF file; save it as plain text or as CSV</source>
<translation>es un archivo de Word, Excel o PDF; guárdalo como texto sin formato o CSV</translation>
</message>
<message>
<source>this is rich text; in TextEdit choose Format, Make Plain Text, and save it again</source>
<translation>es texto con formato; en TextEdit elige Formato, Convertir a texto sin formato, y guárdalo de nuevo</translation>
</message>
<message>
<source>the file is empty</source>
<translation>el archivo está vacío</translation>
</message>
<message>
<source>this is not an ordinary file</source>
<translation>esto no es un archivo normal</translation>
</message>
<message>
<source>{file}: {cause}</source>
<translation>{file}: {cause}</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures, and this has more</source>
<translation>un cuento es una carpeta con entre 3 y {most} imágenes numeradas, y esta tiene más</translation>
</message>
<message>
<source>{file} has no number; start its name with its place in the story</source>
<translation>{file} no tiene número; empieza su nombre con su lugar en el cuento</translation>
</message>
<message>
<source>{file} and {other} have the same number; rename one</source>
<translation>{file} y {other} tienen el mismo número; cambia el nombre de uno</translation>
</message>
<message>
<source>line {line} is left out: {text}</source>
<translation>la línea {line} se omite: {text}</translation>
</message>
<message>
<source>it is damaged, or was not shared from Bunny Moose; ask for it again</source>
<translation>está dañado o no se compartió desde Bunny Moose; pídelo de nuevo</translation>
</message>
<message>
<source>we cannot read HEIC pictures; export it as JPEG, or set the phone’s camera to Most Compatible</source>
<translation>no podemos leer imágenes HEIC; expórtala como JPEG o pon la cámara del móvil en «Más compatible»</translation>
</message>
<message>
<source>it has more than the limit of {most} megapixels; make it smaller</source>
<translation>tiene más de {most} megapíxeles; redúcela</translation>
</message>
<message>
<source>there is not enough memory for it; make it smaller, or save it as JPEG</source>
<translation>no hay memoria suficiente; hazla más pequeña o guárdala como JPEG</translation>
</message>
<message>
<source>this is not a picture that we can read; save it as JPEG or PNG</source>
<translation>no podemos leer esta imagen; guárdala como JPEG o PNG</translation>
</message>
<message>
<source>it has a password; save a copy with none</source>
<translation>tiene contraseña; guarda una copia sin ella</translation>
</message>
<message>
<source>this is no spreadsheet that we can read; save it as .xlsx, or as plain text</source>
<translation>no es una hoja de cálculo que podamos leer; guárdala como .xlsx o como texto sin formato</translation>
</message>
<message>
<source>it reaches over more than {most} cells; copy what you need into a new file</source>
<translation>abarca más de {most} celdas; copia lo que necesites en un archivo nuevo</translation>
</message>
<message>
<source>it unpacks to more than the limit of {megabytes} MB</source>
<translation>descomprimido supera el límite de {megabytes} MB</translation>
</message>
<message>
<source>line {line} has more than {most} accents or signs in a row; take them out</source>
<translation>la línea {line} tiene más de {most} acentos o signos seguidos; quítalos</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in the system’s privacy settings.</source>
<translation>Bunny Moose no puede usar la cámara. Permítelo en los ajustes de privacidad.</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in System Settings, under Privacy &amp; Security, then Camera.</source>
<translation>Bunny Moose no puede usar la cámara. Permítelo en Ajustes del Sistema, en Privacidad y seguridad, y luego Cámara.</translation>
</message>
<message>
<source>On a Mac, Bunny Moose cannot ask for the camera when it is run from source. Use the installed app, which “python3 run.py package” builds.</source>
<translation>En un Mac, Bunny Moose no puede pedir la cámara si se ejecuta desde el código fuente. Usa la app instalada, que crea «python3 run.py package».</translation>
</message>
<message>
<source>Close any other program that uses it, and let desktop apps use the camera in Windows’ privacy settings.</source>
<translation>Cierra cualquier otro programa que la use y permite la cámara a las aplicaciones de escritorio en la privacidad de Windows.</translation>
</message>
<message>
<source>Is another program using it?</source>
<translation>¿La está usando otro programa?</translation>
</message>
<message>
<source>The camera cannot be used ({cause}).</source>
<translation>No se puede usar la cámara ({cause}).</translation>
</message>
<message>
<source>The video cannot be played ({cause}).</source>
<translation>No se puede reproducir el vídeo ({cause}).</translation>
</message>
<message>
<source>The camera gave no picture.</source>
<translation>La cámara no ha dado imagen.</translation>
</message>
<message>
<source>The camera was unplugged.</source>
<translation>Se ha desconectado la cámara.</translation>
</message>
<message>
<source>The desk is on the stage’s screen, so it is hiding the narrator’s card.</source>
<translation>La mesa está en la pantalla del escenario, así que oculta la carta del narrador.</translation>
</message>
<message>
<source>Move it back</source>
<translation>Devolverla</translation>
</message>
<message>
<source>The stage</source>
<translation>El escenario</translation>
</message>
<message>
<source>The desk</source>
<translation>La mesa</translation>
</message>
<message>
<source>The camera cannot read poses ({cause}).</source>
<translation>La cámara no puede leer las poses ({cause}).</translation>
</message>
<message>
<source>This computer is too busy for the camera to read poses.</source>
<translation>Este ordenador está demasiado ocupado para que la cámara lea las poses.</translation>
</message>
<message>
<source>Looking for the laptop…</source>
<translation>Buscando el portátil…</translation>
</message>
<message>
<source>The laptop does not answer. Check the Wi-Fi, and scan the code on the big screen again.</source>
<translation>El portátil no responde. Comprueba el wifi y vuelve a escanear el código de la pantalla grande.</translation>
</message>
<message>
<source>This link has changed. Scan the code on the big screen again.</source>
<translation>Este enlace ha cambiado. Vuelve a escanear el código de la pantalla grande.</translation>
</message>
<message>
<source>This computer has lost its network, so phones cannot reach it. Connect it to the Wi-Fi.</source>
<translation>Este ordenador ha perdido la red y los móviles no lo encuentran. Conéctalo al wifi.</translation>
</message>
<message>
<source>The network has changed, and so has the phones’ link. F3 shows the new code for everyone to scan.</source>
<translation>La red ha cambiado, y también el enlace de los móviles. F3 muestra el código nuevo para que todos lo escaneen.</translation>
</message>
<message>
<source>The phones could not be switched on: {cause}.</source>
<translation>No se pudieron activar los móviles: {cause}.</translation>
</message>
<message>
<source>Go on without {name}</source>
<translation>Seguir sin {name}</translation>
</message>
<message>
<source>{name} is back</source>
<translation>{name} ha vuelto</translation>
</message>
<message>
<source>{name} is still here</source>
<translation>{name} sigue aquí</translation>
</message>
<message>
<source>{name}’s phone has been off for a while.</source>
<translation>El móvil de {name} lleva un rato apagado.</translation>
</message>
<message>
<source>Antlers up!</source>
<translation>¡Astas arriba!</translation>
</message>
<message>
<source>Here come the acorns!</source>
<translation>¡Aquí llegan las bellotas!</translation>
</message>
<message>
<source>Who is here?</source>
<translation>¿Quién está?</translation>
</message>
<message>
<source>The Forest Cup needs at least two guests.</source>
<translation>Para la Copa del Bosque hacen falta al menos dos invitados.</translation>
</message>
<message>
<source>The Forest Cup! How long do you have?</source>
<translation>¡La Copa del Bosque! ¿Cuánto tiempo tenéis?</translation>
</message>
<message>
<source>Votes for another game: {count}</source>
<translation>Votos por otro juego: {count}</translation>
</message>
<message>
<source>Not in this heat? Back a player!</source>
<translation>¿No juegas ahora? ¡Apuesta por alguien!</translation>
</message>
<message>
<source>About {minutes} min to go</source>
<translation>Quedan unos {minutes} min</translation>
</message>
<message>
<source>Antlers up to start!</source>
<translation>¡Astas arriba para empezar!</translation>
</message>
<message>
<source>Skip</source>
<translation>Saltar</translation>
</message>
<message>
<source>Shelf</source>
<translation>Estante</translation>
</message>
<message>
<source>The cup is saved, and waits for you.</source>
<translation>La copa está guardada y os espera.</translation>
</message>
<message>
<source>Guests</source>
<translation>Invitados</translation>
</message>
<message>
<source>{minutes} minutes</source>
<translation>{minutes} minutos</translation>
</message>
<message>
<source>Not now</source>
<translation>Ahora no</translation>
</message>
<message>
<source>Add guests</source>
<translation>Añadir invitados</translation>
</message>
<message>
<source>The last race</source>
<translation>La última carrera</translation>
</message>
<message>
<source>Next: {game}</source>
<translation>Ahora: {game}</translation>
</message>
<message>
<source>Who will {name} back?</source>
<translation>¿Por quién apuesta {name}?</translation>
</message>
<message>
<source>Undo</source>
<translation>Deshacer</translation>
</message>
<message>
<source>Who will win {game}? Back a player!</source>
<translation>{game}: ¿quién ganará? ¡Apuesta!</translation>
</message>
<message>
<source>Your choice is in. You can still change it.</source>
<translation>Ya has elegido. Aún puedes cambiar.</translation>
</message>
<message>
<source>You are up next: {game}</source>
<translation>Ahora te toca: {game}</translation>
</message>
<message>
<source>Go on with the game</source>
<translation>Seguir con la partida</translation>
</message>
<message>
<source>Start</source>
<translation>Empezar</translation>
</message>
<message>
<source>On to the champion</source>
<translation>A por el campeón</translation>
</message>
<message>
<source>Back to the games</source>
<translation>Volver a los juegos</translation>
</message>
<message>
<source>Things to wear</source>
<translation>Sombreros</translation>
</message>
<message>
<source>Change the plan</source>
<translation>Cambiar el plan</translation>
</message>
<message>
<source>Vote for another game</source>
<translation>Votar por otro juego</translation>
</message>
<message>
<source>Give up the game that has begun?</source>
<translation>¿Abandonar la partida empezada?</translation>
</message>
<message>
<source>Yes, swap it</source>
<translation>Sí, cambiarlo</translation>
</message>
<message>
<source>Leave it</source>
<translation>Dejarlo</translation>
</message>
<message>
<source>End the cup now? Whoever has most acorns wins.</source>
<translation>¿Terminar ya la copa? Gana quien tenga más bellotas.</translation>
</message>
<message>
<source>Yes, end it</source>
<translation>Sí, terminar</translation>
</message>
<message>
<source>Skip {game} for good?</source>
<translation>¿Saltar {game} del todo?</translation>
</message>
<message>
<source>{game} is the last game. Skip it, and end the cup?</source>
<translation>{game} es el último juego. ¿Saltarlo y terminar la copa?</translation>
</message>
<message>
<source>Yes, skip it</source>
<translation>Sí, saltarlo</translation>
</message>
<message>
<source>Skip this game</source>
<translation>Saltar este juego</translation>
</message>
<message>
<source>End the cup</source>
<translation>Terminar la copa</translation>
</message>
<message>
<source>Swap it for another game?</source>
<translation>¿Cambiarlo por otro juego?</translation>
</message>
<message>
<source>If you skip it, those still to play get {count} acorns.</source>
<translation>Si lo saltáis, quienes aún no han jugado reciben {count} bellotas.</translation>
</message>
<message>
<source>You won the Forest Cup!</source>
<translation>¡Has ganado la Copa del Bosque!</translation>
</message>
<message>
<source>You finished {place}.</source>
<translation>Tu puesto: {place}</translation>
</message>
<message>
<source>You have earned: {things}</source>
<translation>Te has ganado: {things}</translation>
</message>
<message>
<source>The last cup cannot be read, and is left as it is: {file} ({cause}).</source>
<translation>La última copa no se puede leer y se deja como está: {file} ({cause}).</translation>
</message>
<message>
<source>Ask the host to say yes, so that you can play as {name}.</source>
<translation>Pide permiso al anfitrión para jugar como {name}.</translation>
</message>
<message>
<source>Not me</source>
<translation>No soy yo</translation>
</message>
<message>
<source>Phone {number} asks to play as {name}.</source>
<translation>El móvil {number} pide jugar como {name}.</translation>
</message>
<message>
<source>Yes</source>
<translation>Sí</translation>
</message>
<message>
<source>No</source>
<translation>No</translation>
</message>
<message>
<source>The host said no.</source>
<translation>El anfitrión ha dicho que no.</translation>
</message>
<message>
<source>Which team are you in?</source>
<translation>¿En qué equipo estás?</translation>
</message>
<message>
<source>I am back</source>
<translation>He vuelto</translation>
</message>
<message>
<source>Goodbye, {name}! Thanks for playing.</source>
<translation>¡Adiós, {name}! Gracias por jugar.</translation>
</message>
<message>
<source>The host has closed the door.</source>
<translation>El anfitrión ha cerrado la puerta.</translation>
</message>
<message>
<source>Your things wait for you.</source>
<translation>Tus cosas te esperan.</translation>
</message>
<message>
<source>Who are you?</source>
<translation>¿Quién eres?</translation>
</message>
<message>
<source>Type your name, or tap yourself.</source>
<translation>Escribe tu nombre o toca tu cara.</translation>
</message>
<message>
<source>If you are on it, say who you are.</source>
<translation>Si estás en ella, di quién eres.</translation>
</message>
<message>
<source>Your name</source>
<translation>Tu nombre</translation>
</message>
<message>
<source>Join</source>
<translation>Entrar</translation>
</message>
<message>
<source>That is me</source>
<translation>Soy yo</translation>
</message>
<message>
<source>I am someone else</source>
<translation>Soy otra persona</translation>
</message>
<message>
<source>{name} is here already. Is that you?</source>
<translation>{name} ya está aquí. ¿Eres tú?</translation>
</message>
<message>
<source>{name} has been here before. Is that you?</source>
<translation>{name} ya ha estado aquí. ¿Eres tú?</translation>
</message>
<message>
<source>Go back</source>
<translation>Volver</translation>
</message>
<message>
<source>Hello, {name}! Pick your character.</source>
<translation>¡Hola, {name}! Elige tu personaje.</translation>
</message>
<message>
<source>On with the cup</source>
<translation>Sigue la copa</translation>
</message>
<message>
<source>{name} narrates for you both.</source>
<translation>{name} narra por los dos.</translation>
</message>
<message>
<source>It is {name}’s turn. Pose along!</source>
<translation>Le toca a {name}. ¡Posa tú también!</translation>
</message>
<message>
<source>You are in. The host is getting things ready.</source>
<translation>Ya estás dentro. El anfitrión lo está preparando todo.</translation>
</message>
<message>
<source>A computer player would take the seat, until they are back.</source>
<translation>El ordenador jugaría en su lugar hasta que vuelva.</translation>
</message>
<message>
<source>Put your phone down, and pose!</source>
<translation>¡Deja el móvil y posa!</translation>
</message>
<message>
<source>Your turn will come.</source>
<translation>Ya te tocará.</translation>
</message>
<message>
<source>Count me in</source>
<translation>Me apunto</translation>
</message>
<message>
<source>You are sitting out.</source>
<translation>Ahora descansas.</translation>
</message>
<message>
<source>You sit this heat out. Cheer for {name}!</source>
<translation>Esta vez descansas. ¡Anima a {name}!</translation>
</message>
<message>
<source>You get a seat at the next round or game that has one.</source>
<translation>Entrarás en la próxima ronda o partida que tenga sitio.</translation>
</message>
<message>
<source>{name} won, and you backed them! You get {acorns}.</source>
<translation>¡Ha ganado {name}, y era tu apuesta! Recibes {acorns}.</translation>
</message>
<message>
<source>You backed {name}, and it is a draw. You get {acorns}.</source>
<translation>Apostaste por {name}, y hay empate. Recibes {acorns}.</translation>
</message>
<message>
<source>You backed {name}, who did not win this time.</source>
<translation>Apostaste por {name}, que esta vez no ha ganado.</translation>
</message>
<message>
<source>Another game</source>
<translation>Otro juego</translation>
</message>
<message>
<source>Votes: {again} for a rematch, {other} for another game</source>
<translation>Votos: {again} por la revancha, {other} por otro juego</translation>
</message>
<message>
<source>Rematch</source>
<translation>Revancha</translation>
</message>
<message>
<source>{name} picks what comes next. Vote!</source>
<translation>{name} elige qué viene ahora. ¡Vota!</translation>
</message>
<message>
<source>New things to wear</source>
<translation>Sombreros nuevos</translation>
</message>
<message>
<source>Acorn cap</source>
<translation>Gorro de bellota</translation>
</message>
<message>
<source>Toadstool</source>
<translation>Seta</translation>
</message>
<message>
<source>Duckling</source>
<translation>Patito</translation>
</message>
<message>
<source>Bobble hat</source>
<translation>Gorro de lana</translation>
</message>
<message>
<source>Strawberry</source>
<translation>Fresa</translation>
</message>
<message>
<source>Nest</source>
<translation>Nido</translation>
</message>
<message>
<source>Chef’s hat</source>
<translation>Gorro de chef</translation>
</message>
<message>
<source>Butterfly</source>
<translation>Mariposa</translation>
</message>
<message>
<source>Paper boat</source>
<translation>Barco de papel</translation>
</message>
<message>
<source>Cake</source>
<translation>Tarta</translation>
</message>
<message>
<source>Cowboy hat</source>
<translation>Sombrero vaquero</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Arcoíris</translation>
</message>
<message>
<source>Snail</source>
<translation>Caracol</translation>
</message>
<message>
<source>Fire helmet</source>
<translation>Casco de bombero</translation>
</message>
<message>
<source>Ice cream</source>
<translation>Helado</translation>
</message>
<message>
<source>Teapot</source>
<translation>Tetera</translation>
</message>
<message>
<source>Flying saucer</source>
<translation>Platillo volante</translation>
</message>
<message>
<source>Fried egg</source>
<translation>Huevo frito</translation>
</message>
<message>
<source>Big bow</source>
<translation>Lazo</translation>
</message>
<message>
<source>Whale</source>
<translation>Ballena</translation>
</message>
<message>
<source>Archer’s hat</source>
<translation>Gorro de arquero</translation>
</message>
<message>
<source>Knight’s helmet</source>
<translation>Yelmo</translation>
</message>
<message>
<source>Dragon</source>
<translation>Dragón</translation>
</message>
<message>
<source>Snowman</source>
<translation>Muñeco de nieve</translation>
</message>
<message>
<source>Watermelon</source>
<translation>Sandía</translation>
</message>
<message>
<source>Pumpkin</source>
<translation>Calabaza</translation>
</message>
<message>
<source>Sun</source>
<translation>Sol</translation>
</message>
<message>
<source>Propeller cap</source>
<translation>Gorra de hélice</translation>
</message>
<message>
<source>Flying cap</source>
<translation>Gorro de aviador</translation>
</message>
<message>
<source>Flowers</source>
<translation>Flores</translation>
</message>
<message>
<source>Top hat</source>
<translation>Chistera</translation>
</message>
<message>
<source>Party hat</source>
<translation>Gorro de fiesta</translation>
</message>
<message>
<source>Pirate hat</source>
<translation>Sombrero pirata</translation>
</message>
<message>
<source>Crown</source>
<translation>Corona</translation>
</message>
<message>
<source>Wizard’s hat</source>
<translation>Sombrero de mago</translation>
</message>
<message>
<source>{hat} ({feat})</source>
<translation>{hat} ({feat})</translation>
</message>
<message>
<source>Play a cup to its end</source>
<translation>Juega una copa hasta el final</translation>
</message>
<message>
<source>Things to wear: {count} of {all}</source>
<translation>Sombreros: {count} de {all}</translation>
</message>
<message>
<source>Win a game in a cup</source>
<translation>Gana un juego en una copa</translation>
</message>
<message>
<source>Overtake in the last race</source>
<translation>Adelanta en la última carrera</translation>
</message>
<message>
<source>Find two best poses in a cup</source>
<translation>Dos mejores poses en una copa</translation>
</message>
<message>
<source>Lead before the last race</source>
<translation>Lidera antes de la última carrera</translation>
</message>
<message>
<source>Win three games in a cup</source>
<translation>Gana tres juegos en una copa</translation>
</message>
<message>
<source>Win a cup from behind</source>
<translation>Gana una copa remontando</translation>
</message>
<message>
<source>Win a cup</source>
<translation>Gana una copa</translation>
</message>
<message>
<source>Win three cups</source>
<translation>Gana tres copas</translation>
</message>
<message>
<source>Any little ones?</source>
<translation>¿Hay peques?</translation>
</message>
<message>
<source>Tap whoever cannot read yet.</source>
<translation>Toca a quien aún no sepa leer.</translation>
</message>
<message>
<source>Done</source>
<translation>Listo</translation>
</message>
<message>
<source>Little ones: {who}</source>
<translation>Peques: {who}</translation>
</message>
<message>
<source>{name} picks the game. Vote for yours!</source>
<translation>{name} elige el juego. ¡Vota el tuyo!</translation>
</message>
<message>
<source>You lead. Pick a game!</source>
<translation>Tú mandas. ¡Elige un juego!</translation>
</message>
<message>
<source>{name} picks the game, and everyone else votes</source>
<translation>{name} elige el juego y los demás votan</translation>
</message>
<message>
<source>{name} picks the game</source>
<translation>{name} elige el juego</translation>
</message>
<message>
<source>Point your phone’s camera at the code</source>
<translation>Apunta al código con la cámara del móvil</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>¿A qué jugamos?</translation>
</message>
<message>
<source>Forest Cup</source>
<translation>Copa del Bosque</translation>
</message>
<message>
<source>for {numbers}</source>
<translation>para {numbers}</translation>
</message>
<message>
<source>Go on with the cup</source>
<translation>Seguir con la copa</translation>
</message>
<message>
<source>Go on with {game}</source>
<translation>Seguir con {game}</translation>
</message>
<message>
<source>The shelf</source>
<translation>El estante</translation>
</message>
<message>
<source>Click a game, or let the phones choose.</source>
<translation>Haz clic en un juego o deja elegir a los móviles.</translation>
</message>
<message>
<source>Settings</source>
<translation>Ajustes</translation>
</message>
<message>
<source>Scan to join, on the same Wi-Fi</source>
<translation>Escanea el código, en el mismo wifi</translation>
</message>
<message>
<source>Bunny Moose</source>
<translation>Bunny Moose</translation>
</message>
<message>
<source>Menu</source>
<translation>Menú</translation>
</message>
<message>
<source>Another team</source>
<translation>Otro equipo</translation>
</message>
<message>
<source>Is this not {name}’s phone?</source>
<translation>¿No es este el móvil de {name}?</translation>
</message>
<message>
<source>{name} stays on the guest list.</source>
<translation>{name} sigue en la lista de invitados.</translation>
</message>
<message>
<source>How to play</source>
<translation>Cómo se juega</translation>
</message>
<message>
<source>Invite a friend</source>
<translation>Invitar a alguien</translation>
</message>
<message>
<source>Another character</source>
<translation>Otro personaje</translation>
</message>
<message>
<source>I am going home</source>
<translation>Me voy a casa</translation>
</message>
<message>
<source>Leave this game</source>
<translation>Salir de la partida</translation>
</message>
<message>
<source>Leave the cup for now</source>
<translation>Dejar la copa por ahora</translation>
</message>
<message>
<source>Which game?</source>
<translation>¿Qué juego?</translation>
</message>
<message>
<source>Show it on the big screen</source>
<translation>Mostrar en la pantalla grande</translation>
</message>
<message>
<source>More things</source>
<translation>Más</translation>
</message>
<message>
<source>Earn them in the Forest Cup. Tap one to see how.</source>
<translation>Se ganan en la Copa del Bosque. Toca uno y verás cómo.</translation>
</message>
<message>
<source>That is everyone</source>
<translation>Ya estamos todos</translation>
</message>
<message>
<source>Tap whoever is not here this time.</source>
<translation>Toca a quien no esté esta vez.</translation>
</message>
<message>
<source>{name} has gone home. Tap again to take that back.</source>
<translation>{name} se ha ido. Toca otra vez para deshacerlo.</translation>
</message>
<message>
<source>A newcomer’s name</source>
<translation>Nombre de quien llega</translation>
</message>
<message>
<source>Add</source>
<translation>Añadir</translation>
</message>
<message>
<source>Who is here with no phone?</source>
<translation>¿Quién está aquí sin móvil?</translation>
</message>
<message>
<source>Last winners</source>
<translation>Ganaron antes</translation>
</message>
<message>
<source>Records</source>
<translation>Récords</translation>
</message>
<message numerus="yes">
<source>%n cups won</source>
<translation>
<numerusform>%n copa</numerusform>
<numerusform>%n copas</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n cups in a row</source>
<translation>
<numerusform>%n seguida</numerusform>
<numerusform>%n seguidas</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n best poses</source>
<translation>
<numerusform>%n mejor pose</numerusform>
<numerusform>%n mejores poses</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n games won</source>
<translation>
<numerusform>%n victoria</numerusform>
<numerusform>%n victorias</numerusform>
</translation>
</message>
<message>
<source>For next time: {feat}</source>
<translation>Para la próxima: {feat}</translation>
</message>
<message>
<source>No hat</source>
<translation>Sin sombrero</translation>
</message>
<message numerus="yes">
<source>%n acorns</source>
<translation>
<numerusform>%n bellota</numerusform>
<numerusform>%n bellotas</numerusform>
</translation>
</message>
<message>
<source>Welcome to the Forest Cup! Time to warm up.</source>
<translation>¡Empieza la Copa del Bosque! A calentar.</translation>
</message>
<message>
<source>And now for the main game!</source>
<translation>¡Y ahora, el juego principal!</translation>
</message>
<message>
<source>Here comes the next game.</source>
<translation>Aquí llega el siguiente juego.</translation>
</message>
<message>
<source>The last game! It counts double.</source>
<translation>¡El último juego! Vale doble.</translation>
</message>
<message>
<source>A prize for making the most moose!</source>
<translation>¡Un premio por hacer más alces!</translation>
</message>
<message>
<source>A prize for making the most rabbits!</source>
<translation>¡Un premio por hacer más conejos!</translation>
</message>
<message>
<source>A prize for the busiest tongue!</source>
<translation>¡Un premio para la lengua más inquieta!</translation>
</message>
<message>
<source>A prize for the longest hop!</source>
<translation>¡Un premio para el salto más largo!</translation>
</message>
<message>
<source>A prize for the biggest tumble!</source>
<translation>¡Un premio para el mayor tropezón!</translation>
</message>
<message>
<source>A prize for coming second the most!</source>
<translation>¡Un premio por más segundos puestos!</translation>
</message>
<message>
<source>A present for the smallest heap!</source>
<translation>¡Un regalo para el montón más pequeño!</translation>
</message>
<message>
<source>Your acorns turn into steps ahead!</source>
<translation>¡Las bellotas se convierten en pasos de ventaja!</translation>
</message>
<message>
<source>{acorns} = 1 step</source>
<translation>{acorns} = 1 paso</translation>
</message>
<message>
<source>The last race! The winner takes the cup.</source>
<translation>¡La última carrera! Quien gane se lleva la copa.</translation>
</message>
<message>
<source>New players! Who will you back?</source>
<translation>¡Juegan otros! ¿Por quién apostáis?</translation>
</message>
<message>
<source>The Forest Cup is won!</source>
<translation>¡La Copa del Bosque ya tiene dueño!</translation>
</message>
<message>
<source>If you slip, own up. The others win a star.</source>
<translation>Si fallas, dilo. Los demás ganan una estrella.</translation>
</message>
<message>
<source>On your own, find the best pose for the cards.</source>
<translation>A solas, busca la mejor pose para las cartas.</translation>
</message>
<message>
<source>For two or more</source>
<translation>Para dos o más</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out. When the answer is shown, whoever slipped taps their phone, or has their face tapped at the desk. With the camera on, it judges. The most stars win.</source>
<translation>Todos posan a la vez, y nadie queda eliminado. Cuando sale la respuesta, quien ha fallado toca su móvil, o alguien toca su cara en la mesa. Si la cámara está encendida, juzga ella. Gana quien tenga más estrellas.</translation>
</message>
<message>
<source>Match every card, on its bright side, before the hunter’s count ends.</source>
<translation>Imita cada carta, por su lado claro, antes de que el cazador acabe de contar.</translation>
</message>
<message>
<source>Make the robin’s pose. When the hunter calls in disguise, keep the one that you have.</source>
<translation>Haz la pose del petirrojo. Si la pide el cazador disfrazado, quédate con la que tienes.</translation>
</message>
<message>
<source>Watch the poses, then make one on each drum. There is one more each time.</source>
<translation>Mira las poses y luego haz una en cada tambor. Cada vez hay una más.</translation>
</message>
<message>
<source>Make two antlers or two ears that are on no poster. One hand is enough to get you caught.</source>
<translation>Haz dos astas o dos orejas que no estén en ningún cartel. Basta una mano para que te atrape.</translation>
</message>
<message>
<source>On your own</source>
<translation>A solas</translation>
</message>
<message>
<source>Each of the seven levels shows something new, and then asks three times. The last is against the clock. The first three are enough to start a first game.</source>
<translation>Cada uno de los siete niveles enseña algo nuevo y pregunta tres veces. El último es contrarreloj. Los tres primeros bastan para una primera partida.</translation>
</message>
<message>
<source>1 to 9</source>
<translation>1 a 9</translation>
</message>
<message>
<source>That player slipped; again to take it back</source>
<translation>Ese jugador ha fallado; otra vez para anularlo</translation>
</message>
<message>
<source>Stop at the last answer</source>
<translation>Parar en la última respuesta</translation>
</message>
<message>
<source>Your left hand</source>
<translation>Tu mano izquierda</translation>
</message>
<message>
<source>Your right hand</source>
<translation>Tu mano derecha</translation>
</message>
<message>
<source>Tongue</source>
<translation>Lengua</translation>
</message>
<message>
<source>Check, or go on</source>
<translation>Comprobar o seguir</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out.</source>
<translation>Todos posan a la vez, y nadie queda eliminado.</translation>
</message>
<message>
<source>Stars, task by task</source>
<translation>Estrellas, prueba a prueba</translation>
</message>
<message>
<source>Share of the best possible score</source>
<translation>Parte de la mejor puntuación posible</translation>
</message>
<message>
<source>On a roll</source>
<translation>En racha</translation>
</message>
<message>
<source>{amount} stars in a row</source>
<translation>{amount} estrellas seguidas</translation>
</message>
<message>
<source>Giant leap</source>
<translation>Gran salto</translation>
</message>
<message>
<source>{amount} ahead in one go</source>
<translation>Avanzó {amount} de golpe</translation>
</message>
<message>
<source>Quickest hands</source>
<translation>Manos de rayo</translation>
</message>
<message>
<source>Stars in Snap: {amount}</source>
<translation>Estrellas en ¡Zas!: {amount}</translation>
</message>
<message>
<source>Nobody’s fool</source>
<translation>Nadie le engaña</translation>
</message>
<message>
<source>Stars in Robin says: {amount}</source>
<translation>Estrellas en El petirrojo dice: {amount}</translation>
</message>
<message>
<source>Longest memory</source>
<translation>Memoria de elefante</translation>
</message>
<message>
<source>Stars in Echo: {amount}</source>
<translation>Estrellas en Eco: {amount}</translation>
</message>
<message>
<source>Master of disguise</source>
<translation>As del disfraz</translation>
</message>
<message>
<source>Stars in Wanted: {amount}</source>
<translation>Estrellas en Se busca: {amount}</translation>
</message>
<message>
<source>Finest shrubbery</source>
<translation>Mejor arbusto</translation>
</message>
<message>
<source>Bushes made: {amount}</source>
<translation>Arbustos: {amount}</translation>
</message>
<message>
<source>One hand</source>
<translation>Una mano</translation>
</message>
<message>
<source>One trait</source>
<translation>Un rasgo</translation>
</message>
<message>
<source>Both hands</source>
<translation>Dos manos</translation>
</message>
<message>
<source>Minus cards</source>
<translation>Cartas negativas</translation>
</message>
<message>
<source>The tongue</source>
<translation>La lengua</translation>
</message>
<message>
<source>×2, reverse</source>
<translation>×2, revés</translation>
</message>
<message>
<source>Six cards</source>
<translation>6 cartas</translation>
</message>
<message>
<source>With your tongue out, antlers count as a rabbit.</source>
<translation>Con la lengua fuera, las astas cuentan como conejo.</translation>
</message>
<message>
<source>Now six cards, against the clock!</source>
<translation>¡Ahora seis cartas, contrarreloj!</translation>
</message>
<message>
<source>Wait!</source>
<translation>¡Un momento!</translation>
</message>
<message>
<source>Go on</source>
<translation>Seguir</translation>
</message>
<message>
<source>I was right after all</source>
<translation>Al final he acertado</translation>
</message>
<message>
<source>I slipped!</source>
<translation>¡He fallado!</translation>
</message>
<message>
<source>I was right last turn</source>
<translation>Acerté en el turno anterior</translation>
</message>
<message>
<source>I slipped last turn</source>
<translation>Fallé en el turno anterior</translation>
</message>
<message>
<source>{name} slipped</source>
<translation>{name} ha fallado</translation>
</message>
<message>
<source>{kind}: turn {number} of {count}</source>
<translation>{kind}: turno {number} de {count}</translation>
</message>
<message>
<source>{name}, antlers up!</source>
<translation>¡{name}, astas arriba!</translation>
</message>
<message>
<source>Everybody, arms down first!</source>
<translation>¡Primero, bajad los brazos!</translation>
</message>
<message>
<source>Everyone else, arms down.</source>
<translation>Los demás, brazos abajo.</translation>
</message>
<message>
<source>Snap! Match the cards, quick!</source>
<translation>¡Zas! ¡Imita las cartas, rápido!</translation>
</message>
<message>
<source>Copy the robin, but never the hunter!</source>
<translation>¡Imita al petirrojo, nunca al cazador!</translation>
</message>
<message>
<source>Echo! Watch, then do it from memory.</source>
<translation>¡Eco! Mira y repítelo de memoria.</translation>
</message>
<message>
<source>Wanted! Do not look like the posters.</source>
<translation>¡Se busca! No te parezcas a los carteles.</translation>
</message>
<message>
<source>Like this! Now you try.</source>
<translation>¡Así! Ahora tú.</translation>
</message>
<message>
<source>Did you slip? Tap your face!</source>
<translation>¿Has fallado? ¡Toca tu cara!</translation>
</message>
<message>
<source>Who got it wrong?</source>
<translation>¿Quién ha fallado?</translation>
</message>
<message>
<source>It is the hunter! Do not move!</source>
<translation>¡Es el cazador! ¡No te muevas!</translation>
</message>
<message>
<source>Robin says!</source>
<translation>¡El petirrojo dice!</translation>
</message>
<message>
<source>Now from memory!</source>
<translation>¡Ahora de memoria!</translation>
</message>
<message>
<source>Last one!</source>
<translation>¡La última!</translation>
</message>
<message>
<source>Faster!</source>
<translation>¡Más rápido!</translation>
</message>
<message>
<source>Match it!</source>
<translation>¡Imítalo!</translation>
</message>
<message>
<source>Watch!</source>
<translation>¡Mira!</translation>
</message>
<message>
<source>Look different!</source>
<translation>¡Que no te reconozca!</translation>
</message>
<message>
<source>Show the answer</source>
<translation>Respuesta</translation>
</message>
<message>
<source>Your pose</source>
<translation>Tu pose</translation>
</message>
<message>
<source>The best pose</source>
<translation>La mejor pose</translation>
</message>
<message>
<source>Check</source>
<translation>Comprobar</translation>
</message>
<message>
<source>Pick both hands, as in a mirror.</source>
<translation>Elige las dos manos, como en un espejo.</translation>
</message>
<message>
<source>Whatever suits</source>
<translation>Lo que encaje</translation>
</message>
<message>
<source>One player</source>
<translation>Un jugador</translation>
</message>
<message>
<source>The party game</source>
<translation>El juego de fiesta</translation>
</message>
<message>
<source>We suggest this</source>
<translation>Recomendado</translation>
</message>
<message>
<source>Answer, and win stars</source>
<translation>Responde y gana estrellas</translation>
</message>
<message>
<source>Everyone poses at once</source>
<translation>Todos posan a la vez</translation>
</message>
<message>
<source>A class, in teams</source>
<translation>Una clase, por equipos</translation>
</message>
<message>
<source>Each team poses together, and slips if any of them does.</source>
<translation>Cada equipo posa a la vez, y falla si falla uno de los suyos.</translation>
</message>
<message>
<source>It is {names}, all posing at once.</source>
<translation>Juegan {names}, posando todos a la vez.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}.</source>
<translation>{names} juega a solas, desde el nivel {level}.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}, with {stars} of {count} stars to beat.</source>
<translation>{names} juega a solas, desde el nivel {level}; su récord: {stars} de {count} estrellas.</translation>
</message>
<message>
<source>Make the best pose!</source>
<translation>¡Haz la mejor pose!</translation>
</message>
<message>
<source>That is the best pose. Have a star!</source>
<translation>Es la mejor pose. ¡Toma una estrella!</translation>
</message>
<message>
<source>Not quite. Here is what you made.</source>
<translation>Casi. Esto es lo que hiciste.</translation>
</message>
<message>
<source>Here is the best pose.</source>
<translation>Esta es la mejor pose.</translation>
</message>
<message>
<source>Well done! You are ready to play.</source>
<translation>¡Muy bien! Ya puedes jugar.</translation>
</message>
<message>
<source>Stand where you can see the screen, with your hands free.</source>
<translation>Ponte ante la pantalla, con las manos libres.</translation>
</message>
<message>
<source>Level {level}: {title}</source>
<translation>Nivel {level}: {title}</translation>
</message>
<message>
<source>Make antlers or ears to begin!</source>
<translation>¡Haz astas u orejas para empezar!</translation>
</message>
<message>
<source>Stars: {stars} of {count}. Your best: {best}</source>
<translation>Estrellas: {stars} de {count}. Tu récord: {best}</translation>
</message>
<message>
<source>Stars: {stars} of {count}</source>
<translation>Estrellas: {stars} de {count}</translation>
</message>
<message>
<source>One person leads, and faces the others. Play five turns of each kind, a little faster each time, then change the leader. Everyone who gets a turn right takes a star, and nobody is ever out. The most stars win.</source>
<translation>Una persona dirige, de cara a las demás. Jugad cinco turnos de cada tipo, cada vez un poco más rápido, y luego dirige otra. Quien acierta un turno toma una estrella, y nadie queda eliminado. Gana quien tenga más estrellas.</translation>
</message>
<message>
<source>Hold up a card, and count down from three. Everyone copies it before you reach the end. Later, add the tongue card.</source>
<translation>Enseña una carta y cuenta atrás desde tres. Todos la imitan antes de que acabes. Más adelante, añade la carta de la lengua.</translation>
</message>
<message>
<source>Make three or four poses in a row. Say “Robin says!” before some, and everyone copies. Say “Hunter says!” before the others, and everyone must keep the pose that they have.</source>
<translation>Haz tres o cuatro poses seguidas. Di «¡El petirrojo dice!» antes de unas, y todos las imitan. Di «¡El cazador dice!» antes de las otras, y todos deben mantener su pose.</translation>
</message>
<message>
<source>Make two poses, one after the other. Then clap slowly, while everyone makes them from memory, one on each clap. Add a pose each turn.</source>
<translation>Haz dos poses, una tras otra. Luego da palmadas despacio mientras todos las repiten de memoria, una por palmada. Añade una pose en cada turno.</translation>
</message>
<message>
<source>Hold up a poster, and count down from three. Everyone makes two antlers or two ears that are not on it. Later, hold up two or three, but never the moose with the rabbit: there must be a way out.</source>
<translation>Enseña un cartel y cuenta atrás desde tres. Todos hacen dos astas o dos orejas que no estén en él. Más adelante, enseña dos o tres, pero nunca el alce con el conejo: tiene que haber una salida.</translation>
</message>
<message>
<source>To begin</source>
<translation>Para empezar</translation>
</message>
<message>
<source>For one, or for a whole room. Cut out the strips, and fold each answer back on the dotted line. Go through the levels in order: look at the cards, make the pose that scores most, and unfold the answer. It is drawn as in a mirror. Any pose that scores as much wins a star.</source>
<translation>Para una persona o para toda la sala. Recorta las tiras y dobla cada respuesta hacia atrás por la línea de puntos. Sigue los niveles en orden: mira las cartas, haz la pose que más puntúa y desdobla la respuesta. Está dibujada como en un espejo. Cualquier pose que puntúe lo mismo gana una estrella.</translation>
</message>
<message>
<source>Look at the cards, and find the best pose.</source>
<translation>Mira las cartas y busca la mejor pose.</translation>
</message>
<message>
<source>Make it with your own hands.</source>
<translation>Hazla con tus manos.</translation>
</message>
<message>
<source>Every best pose wins a star.</source>
<translation>Cada mejor pose gana una estrella.</translation>
</message>
<message>
<source>Hands up!</source>
<translation>¡Manos arriba!</translation>
</message>
<message>
<source>Bam!</source>
<translation>¡Bam!</translation>
</message>
<message>
<source>Poses</source>
<translation>Poses</translation>
</message>
<message>
<source>An antler is wide or compact, and up or down. An ear is on top or at the side, and straight or floppy. Two antlers make a moose and two ears a rabbit; a tongue swaps them. Anything else is a bush.</source>
<translation>Un asta es abierta o cerrada, y va arriba o abajo. Una oreja va encima o al lado, recta o caída. Dos astas hacen un alce y dos orejas un conejo; la lengua los intercambia. Todo lo demás es un arbusto.</translation>
</message>
<message>
<source>Reading a card</source>
<translation>Leer una carta</translation>
</message>
<message>
<source>The bright side shows which of your own hands counts, as in a mirror. With both sides bright, each hand counts. A hand drawn twice may be in either place, and an arrow takes any shape.</source>
<translation>El lado claro indica qué mano tuya cuenta, como en un espejo. Si los dos son claros, cuenta cada mano. Una mano dibujada dos veces vale en los dos sitios, y una flecha admite cualquier forma.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Puntuación</translation>
</message>
<message>
<source>Add up the top cards that you match. Each ×2 that you match doubles the sum, and each reverse flips its sign. Hand cards do not care about your tongue.</source>
<translation>Suma las cartas visibles que cumplas. Cada ×2 que cumplas dobla la suma, y cada revés cambia su signo. A las cartas de manos no les importa tu lengua.</translation>
</message>
<message>
<source>Antlers make you a moose.</source>
<translation>Las astas te hacen alce.</translation>
</message>
<message>
<source>Ears make you a rabbit.</source>
<translation>Las orejas te hacen conejo.</translation>
</message>
<message>
<source>Match the cards as they come, like a mirror.</source>
<translation>Imita las cartas, como en un espejo.</translation>
</message>
<message>
<source>Keep away from the pink ones.</source>
<translation>Evita las de color rosa.</translation>
</message>
<message>
<source>When the hunter comes, freeze!</source>
<translation>Si llega el cazador, ¡quieto!</translation>
</message>
<message>
<source>Your slower animal counts, so move them both.</source>
<translation>Cuenta tu animal más lento: mueve los dos.</translation>
</message>
<message>
<source>A round</source>
<translation>Una ronda</translation>
</message>
<message>
<source>The narrator backs a player, then reads the poem and lays a card on each line. In the first reading hunters sleep. After that a hunter means “Bam!”: freeze until your pose is entered.</source>
<translation>El narrador apuesta por un jugador, lee el poema y pone una carta en cada verso. En la primera lectura los cazadores duermen. Después, un cazador es «¡Bam!»: quieto hasta que anoten tu pose.</translation>
</message>
<message>
<source>Moving</source>
<translation>Moverse</translation>
</message>
<message>
<source>The animal that you made moves by your score; a bush moves both back 1. The narrator copies the backed player. Then the last rabbit and the last moose catch up 1. Nobody is ever more than 14 behind.</source>
<translation>El animal que hiciste se mueve según tus puntos; un arbusto hace retroceder 1 a los dos. El narrador copia a su favorito. Luego el último conejo y el último alce avanzan 1. Nadie queda a más de 14.</translation>
</message>
<message>
<source>Winning</source>
<translation>Ganar</translation>
</message>
<message>
<source>Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Tu ficha de atrás da tu puesto, y la de delante desempata.</translation>
</message>
<message>
<source>Coming and going</source>
<translation>Entrar y salir</translation>
</message>
<message>
<source>Between rounds anyone may join, leave or change seats. A newcomer starts level with the last rabbit and the last moose. With fewer than three, everyone plays and the app reads.</source>
<translation>Entre rondas se puede entrar, salir o cambiar de sitio. Quien llega empieza junto al último conejo y al último alce. Con menos de tres, todos juegan y la app lee.</translation>
</message>
<message>
<source>Deal, lay the card, score, or skip the show</source>
<translation>Repartir, poner carta, puntuar o saltar</translation>
</message>
<message>
<source>1 to 6</source>
<translation>1 a 6</translation>
</message>
<message>
<source>Back that player; on the pad, copy their pose</source>
<translation>Apostar por ese jugador; al anotar, copiar su pose</translation>
</message>
<message>
<source>The hand that you see on the left</source>
<translation>La mano que ves a la izquierda</translation>
</message>
<message>
<source>The hand that you see on the right</source>
<translation>La mano que ves a la derecha</translation>
</message>
<message>
<source>Tongue, bush</source>
<translation>Lengua, arbusto</translation>
</message>
<message>
<source>On the pad, the tongue of the player before</source>
<translation>En el panel, la lengua del jugador anterior</translation>
</message>
<message>
<source>Flip the pad</source>
<translation>Invertir el panel</translation>
</message>
<message>
<source>The pace, when the app reads</source>
<translation>El ritmo, cuando lee la app</translation>
</message>
<message>
<source>Why? A score, card by card</source>
<translation>¿Por qué? Los puntos, carta a carta</translation>
</message>
<message>
<source>Who is here? Come, go, or end the game</source>
<translation>¿Quién está? Entrar, salir o terminar</translation>
</message>
<message>
<source>With one screen, the standings</source>
<translation>Con una pantalla, la clasificación</translation>
</message>
<message>
<source>Match the cards with antlers and ears, and freeze when the hunter comes.</source>
<translation>Imita las cartas con astas y orejas, y no te muevas cuando llegue el cazador.</translation>
</message>
<message>
<source>The race of the rear figures, round by round</source>
<translation>La carrera de las fichas de atrás</translation>
</message>
<message>
<source>Cheekiest face</source>
<translation>Cara más traviesa</translation>
</message>
<message>
<source>Tongue out {amount} times</source>
<translation>Sacó la lengua {amount} veces</translation>
</message>
<message>
<source>Bravest tumble</source>
<translation>Mejor tropezón</translation>
</message>
<message>
<source>{amount} back in one go</source>
<translation>Retrocedió {amount} de golpe</translation>
</message>
<message>
<source>Sharpest eyes</source>
<translation>Vista de lince</translation>
</message>
<message>
<source>Best poses found: {amount}</source>
<translation>Mejores poses: {amount}</translation>
</message>
<message>
<source>Nose for a winner</source>
<translation>Buen olfato</translation>
</message>
<message>
<source>{amount} spaces won by betting</source>
<translation>{amount} casillas por apostar</translation>
</message>
<message>
<source>Eagle eye</source>
<translation>Ojo de águila</translation>
</message>
<message>
<source>Rounds with top marks: {amount}</source>
<translation>Rondas con la mejor nota: {amount}</translation>
</message>
<message>
<source>Springy legs</source>
<translation>Piernas de muelle</translation>
</message>
<message>
<source>A fine hop of {amount}</source>
<translation>Un buen brinco de {amount}</translation>
</message>
<message>
<source>Fine antlers</source>
<translation>Buenas astas</translation>
</message>
<message>
<source>A moose {amount} times</source>
<translation>Alce {amount} veces</translation>
</message>
<message>
<source>Fine ears</source>
<translation>Buenas orejas</translation>
</message>
<message>
<source>A rabbit {amount} times</source>
<translation>Conejo {amount} veces</translation>
</message>
<message>
<source>All bushes! What a lovely garden.</source>
<translation>¡Todo arbustos! Qué jardín tan bonito.</translation>
</message>
<message>
<source>Where did everybody go? I only see bushes.</source>
<translation>¿Dónde está todo el mundo? Solo veo arbustos.</translation>
</message>
<message>
<source>Nothing but bushes. Fetch the watering can!</source>
<translation>Solo hay arbustos. ¡Traed la regadera!</translation>
</message>
<message>
<source>Top marks for every single pose!</source>
<translation>¡Sobresaliente para todas las poses!</translation>
</message>
<message>
<source>All perfect! Have you been practicing?</source>
<translation>¡Todas perfectas! ¿Habéis ensayado?</translation>
</message>
<message>
<source>Every pose a best pose. I may cry.</source>
<translation>Todas son la mejor pose. Voy a llorar.</translation>
</message>
<message>
<source>From last place to first. What a story!</source>
<translation>Del último puesto al primero. ¡Qué historia!</translation>
</message>
<message>
<source>Once at the back, now at the front!</source>
<translation>¡Antes a la cola, ahora en cabeza!</translation>
</message>
<message>
<source>Now that is what I call a comeback!</source>
<translation>¡Eso sí que es una remontada!</translation>
</message>
<message>
<source>We have a new leader!</source>
<translation>¡Cambio de líder!</translation>
</message>
<message>
<source>Look who is in front now!</source>
<translation>¡Mirad quién va delante ahora!</translation>
</message>
<message>
<source>A new leader! Somebody tell the squirrels.</source>
<translation>¡Cambio en cabeza! Avisad a las ardillas.</translation>
</message>
<message>
<source>The lead has changed. Hold on to your hats!</source>
<translation>Cambia la cabeza. ¡Sujetaos el sombrero!</translation>
</message>
<message>
<source>Excuse me, new leader coming through!</source>
<translation>¡Con permiso, que paso al primer puesto!</translation>
</message>
<message>
<source>Big news from the forest: a new leader!</source>
<translation>Última hora del bosque: ¡cambio de líder!</translation>
</message>
<message>
<source>All the same pose! Is this a dance class?</source>
<translation>¡Todos igual! ¿Es una clase de baile?</translation>
</message>
<message>
<source>One pose for the whole row. Very tidy!</source>
<translation>Una pose para toda la fila. ¡Qué orden!</translation>
</message>
<message>
<source>You all match! Did you plan that?</source>
<translation>¡Vais a juego! ¿Estaba planeado?</translation>
</message>
<message>
<source>The best possible pose. Take a bow!</source>
<translation>La mejor pose posible. ¡A saludar!</translation>
</message>
<message>
<source>Perfect! Put that pose in a museum.</source>
<translation>¡Perfecta! Esa pose va al museo.</translation>
</message>
<message>
<source>No pose could have scored more.</source>
<translation>Ninguna pose habría sumado más.</translation>
</message>
<message>
<source>Sharp eyes, quick hands, top marks!</source>
<translation>¡Buena vista, manos rápidas, sobresaliente!</translation>
</message>
<message>
<source>A perfect pose! Even the hunter clapped.</source>
<translation>¡Una pose perfecta! Hasta el cazador aplaude.</translation>
</message>
<message>
<source>That is exactly how it is done.</source>
<translation>Justo así es como se hace.</translation>
</message>
<message>
<source>Oh, that sneaky reverse card!</source>
<translation>¡Ay, qué pilla la carta de revés!</translation>
</message>
<message>
<source>Lovely pose. Wrong way. Blame the reverse!</source>
<translation>Bonita pose, pero al revés. ¡Culpa de la carta!</translation>
</message>
<message>
<source>That reverse card has no manners.</source>
<translation>Esa carta de revés no tiene modales.</translation>
</message>
<message>
<source>Who left that reverse card lying there?</source>
<translation>¿Quién dejó ahí esa carta de revés?</translation>
</message>
<message>
<source>Beep, beep! This animal is reversing.</source>
<translation>¡Pi, pi! Animal dando marcha atrás.</translation>
</message>
<message>
<source>Minus turned into plus. Pure magic!</source>
<translation>De menos a más. ¡Pura magia!</translation>
</message>
<message>
<source>The reverse card did you a favor!</source>
<translation>¡La carta de revés ha echado una mano!</translation>
</message>
<message>
<source>So wrong that it was right!</source>
<translation>¡Tan mal que salió bien!</translation>
</message>
<message>
<source>Upside down, and still moving forward!</source>
<translation>¡Todo del revés, y aun así avanza!</translation>
</message>
<message>
<source>What a jump! Send us a postcard.</source>
<translation>¡Qué salto! Mándanos una postal.</translation>
</message>
<message>
<source>Was that a hop, or a flight?</source>
<translation>¿Eso fue un salto o un vuelo?</translation>
</message>
<message>
<source>Somebody has springs in their feet!</source>
<translation>¡Alguien tiene muelles en los pies!</translation>
</message>
<message>
<source>Careful, we will need a longer forest!</source>
<translation>¡Cuidado, hará falta un bosque más largo!</translation>
</message>
<message>
<source>That jump surprised the birds.</source>
<translation>Ese salto sorprendió a los pájaros.</translation>
</message>
<message>
<source>That bet paid off nicely!</source>
<translation>¡Esa apuesta ha salido redonda!</translation>
</message>
<message>
<source>A free ride for the narrator!</source>
<translation>¡Viaje gratis para quien narra!</translation>
</message>
<message>
<source>Our narrator has a nose for talent.</source>
<translation>Quien narra tiene olfato para el talento.</translation>
</message>
<message>
<source>One does the work, and two move ahead!</source>
<translation>¡Uno trabaja y avanzan dos!</translation>
</message>
<message>
<source>Good bet! Remember to say thank you.</source>
<translation>¡Buena apuesta! No olvides dar las gracias.</translation>
</message>
<message>
<source>No plus for anyone. I blame the cards.</source>
<translation>Nadie suma. La culpa es de las cartas.</translation>
</message>
<message>
<source>Minus all around. At least you have company!</source>
<translation>Todos restan. ¡Al menos hay compañía!</translation>
</message>
<message>
<source>Those cards were rude to everybody.</source>
<translation>Esas cartas han sido groseras con todos.</translation>
</message>
<message>
<source>Make way! Somebody is in a hurry.</source>
<translation>¡Abran paso! Alguien tiene prisa.</translation>
</message>
<message>
<source>Climbing the places like a squirrel!</source>
<translation>¡Trepando puestos como una ardilla!</translation>
</message>
<message>
<source>Passing one, and then passing another!</source>
<translation>¡Adelanta a uno, y luego a otro!</translation>
</message>
<message>
<source>Doubled! Twice as nice.</source>
<translation>¡Doble! El doble de bueno.</translation>
</message>
<message>
<source>Double points! Second helpings are the best.</source>
<translation>¡Puntos dobles! Repetir es lo mejor.</translation>
</message>
<message>
<source>So good, we counted it twice.</source>
<translation>Tan buena que la contamos dos veces.</translation>
</message>
<message>
<source>Neck and neck at the front!</source>
<translation>¡Codo con codo en cabeza!</translation>
</message>
<message>
<source>A shared lead. How very polite!</source>
<translation>Liderato compartido. ¡Qué educación!</translation>
</message>
<message>
<source>It is getting crowded in first place.</source>
<translation>El primer puesto se está llenando.</translation>
</message>
<message>
<source>The tie is broken. We have a leader!</source>
<translation>Se acabó el empate. ¡Tenemos líder!</translation>
</message>
<message>
<source>One nose is out in front!</source>
<translation>¡Un hocico asoma por delante!</translation>
</message>
<message>
<source>And we have a leader. After them!</source>
<translation>Ya tenemos líder. ¡A la carrera!</translation>
</message>
<message>
<source>The same pose twice. Are you twins?</source>
<translation>La misma pose dos veces. ¿Sois gemelos?</translation>
</message>
<message>
<source>Two of a kind! Who brought the mirror?</source>
<translation>¡Dos iguales! ¿Quién trajo el espejo?</translation>
</message>
<message>
<source>Great minds pose alike.</source>
<translation>Las grandes mentes posan igual.</translation>
</message>
<message>
<source>Tongue out, and points for it too!</source>
<translation>¡Lengua fuera, y encima con puntos!</translation>
</message>
<message>
<source>Rude at dinner, but clever in here.</source>
<translation>En la mesa no, pero aquí es de listos.</translation>
</message>
<message>
<source>A cheeky face, and on we go!</source>
<translation>¡Una cara traviesa, y adelante!</translation>
</message>
<message>
<source>Never underestimate a tongue.</source>
<translation>Nunca subestimes una lengua.</translation>
</message>
<message>
<source>What a handsome bush!</source>
<translation>¡Qué arbusto tan guapo!</translation>
</message>
<message>
<source>Every forest needs a good bush.</source>
<translation>Todo bosque necesita un buen arbusto.</translation>
</message>
<message>
<source>Did that bush just sneeze?</source>
<translation>¿Acaba de estornudar ese arbusto?</translation>
</message>
<message>
<source>A bush! The birds will be delighted.</source>
<translation>¡Un arbusto! Los pájaros, encantados.</translation>
</message>
<message>
<source>A whole row of moose. Mind the lamps!</source>
<translation>Toda una fila de alces. ¡Ojo con las lámparas!</translation>
</message>
<message>
<source>So many moose, and so little sofa.</source>
<translation>Tanto alce y tan poco sofá.</translation>
</message>
<message>
<source>A whole row of rabbits. Hide the carrots!</source>
<translation>Toda una fila de conejos. ¡Esconded las zanahorias!</translation>
</message>
<message>
<source>Rabbits, rabbits, everywhere!</source>
<translation>¡Conejos, conejos por todas partes!</translation>
</message>
<message>
<source>Everybody forward! The poor hunter needs a rest.</source>
<translation>¡Todos adelante! El pobre cazador necesita un respiro.</translation>
</message>
<message>
<source>Points for every pose. What a herd!</source>
<translation>Puntos para cada pose. ¡Qué manada!</translation>
</message>
<message>
<source>All moving ahead. I am so proud.</source>
<translation>Todos avanzan. Qué orgullo.</translation>
</message>
<message>
<source>The narrator shares the tumble. True friendship!</source>
<translation>Quien narra comparte el tropiezo. ¡Eso es amistad!</translation>
</message>
<message>
<source>A brave bet. Better luck next time!</source>
<translation>Una apuesta valiente. ¡Suerte la próxima vez!</translation>
</message>
<message>
<source>That bet took the scenic route.</source>
<translation>Esa apuesta tomó la ruta turística.</translation>
</message>
<message>
<source>Rabbit and moose, side by side. How sweet!</source>
<translation>Conejo y alce, juntitos. ¡Qué tierno!</translation>
</message>
<message>
<source>A rabbit and its moose, together again!</source>
<translation>¡Un conejo y su alce, juntos otra vez!</translation>
</message>
<message>
<source>Still in front! How is the view?</source>
<translation>¡Sigues delante! ¿Qué tal las vistas?</translation>
</message>
<message>
<source>Our leader is holding on tight.</source>
<translation>Quien va en cabeza se agarra fuerte.</translation>
</message>
<message>
<source>Same leader. It must be the ears.</source>
<translation>Sigue en cabeza. Serán las orejas.</translation>
</message>
<message>
<source>Last round! Remember, your slower animal counts.</source>
<translation>¡Última ronda! Recuerda: cuenta tu animal más lento.</translation>
</message>
<message>
<source>Surprise! The cards are shy, and will hide their faces.</source>
<translation>¡Sorpresa! Las cartas son tímidas y se darán la vuelta.</translation>
</message>
<message>
<source>Surprise! A stampede! We read at double speed.</source>
<translation>¡Sorpresa! ¡Una estampida! Leemos el doble de rápido.</translation>
</message>
<message>
<source>Surprise! Here comes a snail. We read very slowly.</source>
<translation>¡Sorpresa! Viene un caracol. Leemos muy despacio.</translation>
</message>
<message>
<source>Surprise! Fog! It lifts from one card at a time.</source>
<translation>¡Sorpresa! ¡Niebla! Se levanta de carta en carta.</translation>
</message>
<message>
<source>Surprise! The cards hang upside down, like bats.</source>
<translation>¡Sorpresa! Las cartas cuelgan boca abajo, como murciélagos.</translation>
</message>
<message>
<source>Surprise! Here comes a storm. Hold on tight!</source>
<translation>¡Sorpresa! Viene una tormenta. ¡Agarraos fuerte!</translation>
</message>
<message>
<source>Surprise! The cards go round and round.</source>
<translation>¡Sorpresa! Las cartas dan vueltas y vueltas.</translation>
</message>
<message>
<source>Sorry, hunter. Nobody home!</source>
<translation>Lo sentimos, cazador. ¡No hay nadie!</translation>
</message>
<message>
<source>Run for home, everybody!</source>
<translation>¡Todos corriendo a casa!</translation>
</message>
<message>
<source>Back</source>
<translation>Atrás</translation>
</message>
<message>
<source>Next</source>
<translation>Siguiente</translation>
</message>
<message>
<source>Try it now</source>
<translation>Probar</translation>
</message>
<message>
<source>Skip the lesson</source>
<translation>Saltar</translation>
</message>
<message>
<source>Everybody, join in! {number} of {count}</source>
<translation>¡Todos a la vez! {number} de {count}</translation>
</message>
<message>
<source>Thumbs on your temples, and spread your fingers: wide antlers!</source>
<translation>Pulgares en las sienes y dedos separados: ¡astas abiertas!</translation>
</message>
<message>
<source>They can point down, too.</source>
<translation>También pueden ir abajo.</translation>
</message>
<message>
<source>Close your fingers, and they are compact.</source>
<translation>Junta los dedos y quedan cerradas.</translation>
</message>
<message>
<source>And up again. Antlers make you a moose.</source>
<translation>Y arriba otra vez. Las astas te hacen alce.</translation>
</message>
<message>
<source>Two fingers on top of your head: rabbit ears!</source>
<translation>Dos dedos encima de la cabeza: ¡orejas de conejo!</translation>
</message>
<message>
<source>Curl them, and they are floppy.</source>
<translation>Dóblalos y quedan caídas.</translation>
</message>
<message>
<source>Ears can go at the side, too.</source>
<translation>Las orejas también van al lado.</translation>
</message>
<message>
<source>And straighten them out.</source>
<translation>Y ahora, rectas.</translation>
</message>
<message>
<source>Stick out your tongue, and you become the other animal!</source>
<translation>¡Saca la lengua y serás el otro animal!</translation>
</message>
<message>
<source>On a card, the bright side shows which hand, like a mirror.</source>
<translation>El lado claro de la carta indica la mano, como un espejo.</translation>
</message>
<message>
<source>If both sides are bright, each hand can score.</source>
<translation>Si los dos lados son claros, puntúa cada mano.</translation>
</message>
<message>
<source>A hand drawn twice means that either place will do.</source>
<translation>Una mano dibujada dos veces vale en los dos sitios.</translation>
</message>
<message>
<source>An arrow means any shape, in that place.</source>
<translation>Una flecha es cualquier forma, en ese sitio.</translation>
</message>
<message>
<source>Pink cards take points away, so do something else.</source>
<translation>Las cartas rosas quitan puntos: haz otra cosa.</translation>
</message>
<message>
<source>Your two hands may be different.</source>
<translation>Tus dos manos pueden ser distintas.</translation>
</message>
<message>
<source>But an ear with an antler is only a bush.</source>
<translation>Pero una oreja con un asta es solo un arbusto.</translation>
</message>
<message>
<source>Match all you can, and freeze when the hunter comes!</source>
<translation>¡Imita todo lo que puedas, y quieto si llega el cazador!</translation>
</message>
<message>
<source>A moose</source>
<translation>Un alce</translation>
</message>
<message>
<source>A rabbit</source>
<translation>Un conejo</translation>
</message>
<message>
<source>A bush</source>
<translation>Un arbusto</translation>
</message>
<message>
<source>Round {number} of {count}</source>
<translation>Ronda {number} de {count}</translation>
</message>
<message>
<source>Up you come!</source>
<translation>¡Venid delante!</translation>
</message>
<message>
<source>Everybody poses. Get ready!</source>
<translation>Todos posan. ¡Preparados!</translation>
</message>
<message>
<source>A team that is named poses as one.</source>
<translation>Si se nombra a un equipo, posa todo junto.</translation>
</message>
<message>
<source>Team, match them for one more!</source>
<translation>¡Equipo, imitadlo y ganáis uno más!</translation>
</message>
<message>
<source>Each team sends up its player number {number}. Match them for one more!</source>
<translation>Cada equipo saca a su número {number}. ¡Imitadlo y ganáis uno más!</translation>
</message>
<message>
<source>It is the turn of those shown.</source>
<translation>Les toca a los que se ven aquí.</translation>
</message>
<message>
<source>Everyone plays. Get ready!</source>
<translation>Todos juegan. ¡Preparados!</translation>
</message>
<message>
<source>{new} bets, and the app reads. Everyone else poses.</source>
<translation>{new} apuesta y la app lee. Los demás posan.</translation>
</message>
<message>
<source>{new} narrates. It is the turn of those shown.</source>
<translation>Narra {new}. Les toca a los que se ven aquí.</translation>
</message>
<message>
<source>{new} narrates. The others sit as shown.</source>
<translation>Narra {new}. Los demás se sientan así.</translation>
</message>
<message>
<source>{new} narrates, at the laptop. The others sit as shown.</source>
<translation>Narra {new}, en el portátil. Los demás, como se ve.</translation>
</message>
<message>
<source>{new} goes to the laptop, and {old} sits back down.</source>
<translation>{new} va al portátil y {old} vuelve a sentarse.</translation>
</message>
<message>
<source>{new} goes to the laptop. The row shifts along for {old}.</source>
<translation>{new} va al portátil. La fila hace sitio a {old}.</translation>
</message>
<message>
<source>{narrator} backs {name}!</source>
<translation>¡{narrator} apuesta por {name}!</translation>
</message>
<message>
<source>Now for the scores!</source>
<translation>¡A puntuar!</translation>
</message>
<message>
<source>All alike, so one more: {names}!</source>
<translation>Todos iguales, uno más: ¡{names}!</translation>
</message>
<message>
<source>The best pose: {call}</source>
<translation>La mejor pose: {call}</translation>
</message>
<message>
<source>{corrector} put {name} right: {call}</source>
<translation>{corrector} corrige a {name}: {call}</translation>
</message>
<message>
<source>Put right at the laptop for {name}: {call}</source>
<translation>Corregido en el portátil para {name}: {call}</translation>
</message>
<message>
<source>{round}. {name} narrates.</source>
<translation>{round}. Narra {name}.</translation>
</message>
<message>
<source>Is every pose right? Click one to change it.</source>
<translation>¿Todo bien? Pulsa una pose para cambiarla.</translation>
</message>
<message>
<source>A grown-up enters the poses.</source>
<translation>Un adulto introduce las poses.</translation>
</message>
<message>
<source>Enter each player’s two hands.</source>
<translation>Anota las dos manos de cada uno.</translation>
</message>
<message>
<source>Round {number}</source>
<translation>Ronda {number}</translation>
</message>
<message>
<source>Round {number}: {narrator} backed {name}</source>
<translation>Ronda {number}: {narrator} apostó por {name}</translation>
</message>
<message>
<source>Place</source>
<translation>Puesto</translation>
</message>
<message>
<source>Name</source>
<translation>Nombre</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Conejo</translation>
</message>
<message>
<source>Moose</source>
<translation>Alce</translation>
</message>
<message>
<source>Changing a pose: {names}</source>
<translation>Cambiando de pose: {names}</translation>
</message>
<message>
<source>{name} says that this was the pose. Is that so?</source>
<translation>{name} dice que la pose era esta. ¿Es así?</translation>
</message>
<message>
<source>Someone else has to say yes.</source>
<translation>Otra persona tiene que decir que sí.</translation>
</message>
<message>
<source>{new}, in place of {old}</source>
<translation>{new}, en vez de {old}</translation>
</message>
<message>
<source>Change it</source>
<translation>Cambiar</translation>
</message>
<message>
<source>That was me</source>
<translation>Así estaba yo</translation>
</message>
<message>
<source>Your own pose, as in a mirror</source>
<translation>Tu pose, como en un espejo</translation>
</message>
<message>
<source>Left hand: {shape}</source>
<translation>Mano izquierda: {shape}</translation>
</message>
<message>
<source>Right hand: {shape}</source>
<translation>Mano derecha: {shape}</translation>
</message>
<message>
<source>{name}’s tongue</source>
<translation>Lengua de {name}</translation>
</message>
<message>
<source>Bush</source>
<translation>Arbusto</translation>
</message>
<message>
<source>asleep</source>
<translation>dormido</translation>
</message>
<message>
<source>Change either hand, or both.</source>
<translation>Cambia una mano o las dos.</translation>
</message>
<message>
<source>As on the big screen: a mirror</source>
<translation>Como en la tele: un espejo</translation>
</message>
<message>
<source>As you see them</source>
<translation>Como tú los ves</translation>
</message>
<message>
<source>{name} has sent their own pose.</source>
<translation>{name} ha enviado su pose.</translation>
</message>
<message>
<source>Next player</source>
<translation>Siguiente</translation>
</message>
<message>
<source>Look at the player, and pick each hand on the side where you see it.</source>
<translation>Mira al jugador y elige cada mano en el lado en que la ves.</translation>
</message>
<message>
<source>A mirror: each hand is on the side where its owner has it.</source>
<translation>Un espejo: la mano izquierda está a la izquierda.</translation>
</message>
<message>
<source>Score</source>
<translation>Puntuar</translation>
</message>
<message>
<source>{name}: all alike</source>
<translation>{name}: todos iguales</translation>
</message>
<message>
<source>Open the last poses on the pad</source>
<translation>Abrir las últimas poses para cambiarlas</translation>
</message>
<message>
<source>Put right</source>
<translation>Corregir</translation>
</message>
<message>
<source>{name}. {pose} Press to put it right.</source>
<translation>{name}. {pose} Pulsa para corregirla.</translation>
</message>
<message>
<source>Was a pose entered wrongly? Click it to put it right. W shows why it scored what it did.</source>
<translation>¿Una pose mal anotada? Púlsala para corregirla. W explica su puntuación.</translation>
</message>
<message>
<source>{name}, waiting.</source>
<translation>{name}, esperando.</translation>
</message>
<message>
<source>The camera could not tell who is who. Enter each player’s two hands.</source>
<translation>La cámara no sabe quién es quién. Introduce las dos manos de cada uno.</translation>
</message>
<message>
<source>Is every pose right? A number changes a tongue.</source>
<translation>¿Están bien todas las poses? Un número cambia una lengua.</translation>
</message>
<message>
<source>Was {name}’s tongue out?</source>
<translation>¿{name} sacaba la lengua?</translation>
</message>
<message>
<source>The camera is not sure of {name}’s hands.</source>
<translation>La cámara duda de las manos de {name}.</translation>
</message>
<message>
<source>What was {name}’s right hand?</source>
<translation>¿Cuál era la mano derecha de {name}?</translation>
</message>
<message>
<source>What was {name}’s left hand?</source>
<translation>¿Cuál era la mano izquierda de {name}?</translation>
</message>
<message>
<source>Something else</source>
<translation>Otra cosa</translation>
</message>
<message>
<source>Same pose</source>
<translation>Igual</translation>
</message>
<message>
<source>The same pose as {name}</source>
<translation>La misma pose que {name}</translation>
</message>
<message>
<source>{name}’s left hand</source>
<translation>{name}: mano izquierda</translation>
</message>
<message>
<source>{name}’s right hand</source>
<translation>{name}: mano derecha</translation>
</message>
<message>
<source>Left hand</source>
<translation>Mano izquierda</translation>
</message>
<message>
<source>Right hand</source>
<translation>Mano derecha</translation>
</message>
<message>
<source>{name}’s one hand counts for both</source>
<translation>{name}: una mano por las dos</translation>
</message>
<message>
<source>The tongue before</source>
<translation>La lengua anterior</translation>
</message>
<message>
<source>Flip back</source>
<translation>Volver</translation>
</message>
<message>
<source>Flip</source>
<translation>Girar</translation>
</message>
<message>
<source>You need your rabbit</source>
<translation>Necesitas tu conejo</translation>
</message>
<message>
<source>You need your moose</source>
<translation>Necesitas tu alce</translation>
</message>
<message>
<source>You need both animals</source>
<translation>Necesitas los dos animales</translation>
</message>
<message>
<source>Play a real game</source>
<translation>Jugar de verdad</translation>
</message>
<message>
<source>Arms down, everybody!</source>
<translation>¡Bajad los brazos!</translation>
</message>
<message>
<source>Read on</source>
<translation>Seguir leyendo</translation>
</message>
<message>
<source>Tap a pose to put it right.</source>
<translation>Toca una pose para corregirla.</translation>
</message>
<message>
<source>The standings, the history and the last poses</source>
<translation>La clasificación, el historial y las últimas poses</translation>
</message>
<message>
<source>Scores</source>
<translation>Puntos</translation>
</message>
<message>
<source>Why?</source>
<translation>¿Por qué?</translation>
</message>
<message>
<source>Any score, card by card</source>
<translation>Cualquier puntuación, carta a carta</translation>
</message>
<message>
<source>Let people join, leave or change seats, or end the game</source>
<translation>Entrar, salir, cambiar de sitio o terminar la partida</translation>
</message>
<message>
<source>It often misreads this room. See what would help.</source>
<translation>Se equivoca a menudo en esta sala. Mira qué ayudaría.</translation>
</message>
<message>
<source>Help the camera</source>
<translation>Ayuda de cámara</translation>
</message>
<message>
<source>Keep the pictures</source>
<translation>Guardar las fotos</translation>
</message>
<message>
<source>Deal</source>
<translation>Repartir</translation>
</message>
<message>
<source>Arms down. Your pose is in.</source>
<translation>Baja los brazos. Tu pose ya está.</translation>
</message>
<message>
<source>Arms down</source>
<translation>Brazos abajo</translation>
</message>
<message>
<source>Hold it!</source>
<translation>¡Quieto!</translation>
</message>
<message>
<source>Narrates next</source>
<translation>Narra ahora</translation>
</message>
<message>
<source>Click a face to let someone sit out: their figures wait for them. A newcomer starts level with the last rabbit and the last moose.</source>
<translation>Haz clic en una cara para que alguien descanse: sus fichas le esperan. Quien llega empieza junto al último conejo y al último alce.</translation>
</message>
<message>
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<source>Anyone may join in or stop at any time.</source>
<translation>Cualquiera puede unirse o parar cuando quiera.</translation>
</message>
<message>
<source>End the game now</source>
<translation>Terminar ya</translation>
</message>
<message>
<source>At most {most} people can take part in one game.</source>
<translation>En una partida caben como mucho {most} personas.</translation>
</message>
<message>
<source>Too few are left to play.</source>
<translation>Quedan muy pocos para jugar.</translation>
</message>
<message>
<source>At least one person must play.</source>
<translation>Tiene que jugar al menos una persona.</translation>
</message>
<message>
<source>Anyone may join, leave or change seats.</source>
<translation>Podéis entrar, salir o cambiar de sitio.</translation>
</message>
<message>
<source>You backed {name}: {call}</source>
<translation>Apostaste por {name}: {call}</translation>
</message>
<message>
<source>You stay where you are.</source>
<translation>Te quedas donde estás.</translation>
</message>
<message>
<source>Your slower animal is level with {name}’s, whose other animal is further ahead.</source>
<translation>Tu animal más lento empata con el de {name}, cuyo otro animal va más adelante.</translation>
</message>
<message>
<source>Back {name}</source>
<translation>Apostar por {name}</translation>
</message>
<message>
<source>{name} is choosing…</source>
<translation>{name} está eligiendo…</translation>
</message>
<message>
<source>{name}, who will you back?</source>
<translation>{name}, ¿por quién apuestas?</translation>
</message>
<message>
<source>You will copy their score. Click a face, press its number, or use back and forward on a clicker.</source>
<translation>Copiarás sus puntos. Pulsa una cara o su número, o usa el mando.</translation>
</message>
<message>
<source>You narrate. Who will you back?</source>
<translation>Narras tú. ¿Por quién apuestas?</translation>
</message>
<message>
<source>The host</source>
<translation>El anfitrión</translation>
</message>
<message>
<source>{name} reads, and lays a card on the bold words.</source>
<translation>{name} lee y pone carta en la negrita.</translation>
</message>
<message>
<source>Lay the card</source>
<translation>Poner carta</translation>
</message>
<message>
<source>Read aloud, and press Space on the big words. Only you can see this card.</source>
<translation>Lee en voz alta y pulsa Espacio en las palabras grandes. Solo tú ves esta carta.</translation>
</message>
<message>
<source>Give nothing away! Start the line as usual, then shout and press Space.</source>
<translation>¡Disimula! Empieza el verso como siempre, y luego grita y pulsa Espacio.</translation>
</message>
<message>
<source>Is everybody ready?</source>
<translation>¿Estáis todos listos?</translation>
</message>
<message>
<source>The app reads</source>
<translation>La app lee</translation>
</message>
<message>
<source>Pause</source>
<translation>Pausa</translation>
</message>
<message>
<source>The app reads and lays the cards. The up and down keys change its pace.</source>
<translation>La app lee y pone las cartas. Arriba y abajo cambian el ritmo.</translation>
</message>
<message>
<source>Well posed, everybody!</source>
<translation>¡Qué buenas poses!</translation>
</message>
<message>
<source>Fair computer</source>
<translation>Robot normal</translation>
</message>
<message>
<source>Dozy computer</source>
<translation>Robot dormilón</translation>
</message>
<message>
<source>Sharp computer</source>
<translation>Robot espabilado</translation>
</message>
<message>
<source>Take turns to narrate</source>
<translation>Narrar por turnos</translation>
</message>
<message>
<source>Everyone plays: no narrator</source>
<translation>Todos juegan: sin narrador</translation>
</message>
<message>
<source>A class or a party</source>
<translation>Clase o fiesta</translation>
</message>
<message>
<source>Anyone, no names</source>
<translation>Sin nombres</translation>
</message>
<message>
<source>Just pose: the app reads, everybody freezes, and the TV shows the best pose.</source>
<translation>Solo posar: la app lee, todos se congelan y la tele muestra la mejor pose.</translation>
</message>
<message>
<source>You narrate, and each team sends up one player a round. A team that all match them gets one more.</source>
<translation>Tú narras, y cada equipo saca a uno por ronda. Si todo el equipo lo imita, gana uno más.</translation>
</message>
<message>
<source>Shared seats: there are six, and those who share one take a round each.</source>
<translation>Asientos compartidos: hay seis, y quienes comparten uno se turnan cada ronda.</translation>
</message>
<message>
<source>Everyone plays: the app reads, and you all pose in every round.</source>
<translation>Todos juegan: la app lee y todos posáis en cada ronda.</translation>
</message>
<message>
<source>{names} take turns to narrate.</source>
<translation>{names} narran por turnos.</translation>
</message>
<message>
<source>Sit side by side, where all can see this screen. Whoever is nearest works the keys.</source>
<translation>Sentaos en fila, donde todos veáis esta pantalla. Quien esté más cerca usa las teclas.</translation>
</message>
<message>
<source>The narrator sits beside the TV, with the lid towards the rest.</source>
<translation>El narrador se sienta junto a la tele, con la tapa hacia los demás.</translation>
</message>
<message>
<source>The players face the TV in a row, and the laptop stands beside it.</source>
<translation>Los jugadores miran a la tele en fila, y el portátil está al lado.</translation>
</message>
<message>
<source>Turn the laptop to the room, and sit down. The app reads, and the camera judges. Names can be left out.</source>
<translation>Girad el portátil hacia la sala y sentaos. La app lee y la cámara juzga. Los nombres no hacen falta.</translation>
</message>
<message>
<source>Long poem: 8 piles, not 6</source>
<translation>Poema largo: 8 montones</translation>
</message>
<message>
<source>The app reads the poem</source>
<translation>La app lee el poema</translation>
</message>
<message>
<source>First game: gentle cards first</source>
<translation>Primera vez: empezar suave</translation>
</message>
<message>
<source>Gentle: no tricky cards</source>
<translation>Suave: sin cartas pícaras</translation>
</message>
<message>
<source>Surprises, after a first game</source>
<translation>Sorpresas tras la primera partida</translation>
</message>
<message>
<source>Short game</source>
<translation>Partida corta</translation>
</message>
<message>
<source>Keep your seats</source>
<translation>Sin cambiar de sitio</translation>
</message>
<message>
<source>Rounds</source>
<translation>Rondas</translation>
</message>
<message>
<source>The usual</source>
<translation>Lo normal</translation>
</message>
<message>
<source>A surprise</source>
<translation>Una sorpresa</translation>
</message>
<message>
<source>The poem</source>
<translation>El poema</translation>
</message>
<message>
<source>Our deck</source>
<translation>Nuestra baraja</translation>
</message>
<message>
<source>Piles</source>
<translation>Montones</translation>
</message>
<message>
<source>The way to play</source>
<translation>Cómo jugar</translation>
</message>
<message>
<source>The game</source>
<translation>La partida</translation>
</message>
<message>
<source>Narrates first</source>
<translation>Narra primero</translation>
</message>
<message>
<source>People in all</source>
<translation>Personas en total</translation>
</message>
<message>
<source>Make fair teams</source>
<translation>Hacer equipos justos</translation>
</message>
<message>
<source>Draw lots</source>
<translation>Sortear</translation>
</message>
<message>
<source>No names</source>
<translation>Sin nombres</translation>
</message>
<message>
<source>The teams</source>
<translation>Los equipos</translation>
</message>
<message>
<source>This deck has {count} cards, and this poem needs {least}. Choose another, under More options.</source>
<translation>Esta baraja tiene {count} cartas y este poema necesita {least}. Elige otro en «Más opciones».</translation>
</message>
<message>
<source>Fewer children are here than there are teams. Remove a team.</source>
<translation>Hay menos niños que equipos. Quita un equipo.</translation>
</message>
<message>
<source>Sit in a row, facing the screen.</source>
<translation>Sentaos en fila, frente a la pantalla.</translation>
</message>
<message>
<source>Who looks most like a moose?</source>
<translation>¿Quién parece más un alce?</translation>
</message>
<message>
<source>Failing that, a rabbit. They narrate first.</source>
<translation>¿O un conejo? Narra primero.</translation>
</message>
<message>
<source>Everyone shifts along after each.</source>
<translation>Todos cambian de sitio tras cada una.</translation>
</message>
<message>
<source>Only the narrators get up.</source>
<translation>Solo se levanta el narrador.</translation>
</message>
<message numerus="yes">
<source>%n rounds.</source>
<translation>
<numerusform>%n ronda.</numerusform>
<numerusform>%n rondas.</numerusform>
</translation>
</message>
<message>
<source>Where to sit</source>
<translation>Dónde sentarse</translation>
</message>
<message>
<source>{name}: {words}</source>
<translation>{name}: {words}</translation>
</message>
<message>
<source>Changed</source>
<translation>Cambiada</translation>
</message>
<message>
<source>Hold your pose until your statue copies it!</source>
<translation>¡No te muevas hasta que tu estatua te copie!</translation>
</message>
<message>
<source>Hold it, and look around!</source>
<translation>¡Quietos, y mirad alrededor!</translation>
</message>
<message>
<source>Ready for a real game?</source>
<translation>¿Jugamos de verdad?</translation>
</message>
<message>
<source>Paused</source>
<translation>En pausa</translation>
</message>
<message>
<source>Sit where the camera sees you. Then {name} makes antlers.</source>
<translation>Sentaos ante la cámara. Luego {name} hace astas.</translation>
</message>
<message>
<source>{names}: {call}</source>
<translation>{names}: {call}</translation>
</message>
<message>
<source>A tongue makes it a moose!</source>
<translation>¡Con lengua es un alce!</translation>
</message>
<message>
<source>A tongue makes it a rabbit!</source>
<translation>¡Con lengua es un conejo!</translation>
</message>
<message>
<source>Hold it, {names}!</source>
<translation>¡Un poco más, {names}!</translation>
</message>
<message>
<source>{name}, tell the laptop your pose!</source>
<translation>¡{name}, dile tu pose al portátil!</translation>
</message>
<message>
<source>An ear and an antler make only a bush.</source>
<translation>Una oreja y un asta solo hacen un arbusto.</translation>
</message>
<message>
<source>A bush matches nothing</source>
<translation>Nada para un arbusto</translation>
</message>
<message>
<source>One hand fits</source>
<translation>Vale una mano</translation>
</message>
<message>
<source>Both hands fit</source>
<translation>Valen las dos</translation>
</message>
<message>
<source>The left hand fits</source>
<translation>Vale la izquierda</translation>
</message>
<message>
<source>The right hand fits</source>
<translation>Vale la derecha</translation>
</message>
<message>
<source>Needs the left hand</source>
<translation>Pide la mano izquierda</translation>
</message>
<message>
<source>Needs the right hand</source>
<translation>Pide la mano derecha</translation>
</message>
<message>
<source>Tongue out</source>
<translation>Lengua fuera</translation>
</message>
<message>
<source>Needs a tongue</source>
<translation>Pide la lengua</translation>
</message>
<message>
<source>Needs a moose</source>
<translation>Pide un alce</translation>
</message>
<message>
<source>Needs a rabbit</source>
<translation>Pide un conejo</translation>
</message>
<message>
<source>Tongue: a moose</source>
<translation>Lengua: un alce</translation>
</message>
<message>
<source>Tongue: a rabbit</source>
<translation>Lengua: un conejo</translation>
</message>
<message>
<source>Antlers: a moose</source>
<translation>Astas: un alce</translation>
</message>
<message>
<source>Ears: a rabbit</source>
<translation>Orejas: un conejo</translation>
</message>
<message>
<source>Flips the sign</source>
<translation>Cambia el signo</translation>
</message>
<message>
<source>Worth nothing</source>
<translation>No vale nada</translation>
</message>
<message>
<source>Needs an antler</source>
<translation>Pide un asta</translation>
</message>
<message>
<source>Needs an ear</source>
<translation>Pide una oreja</translation>
</message>
<message>
<source>Needs “{traits}”</source>
<translation>Pide «{traits}»</translation>
</message>
<message>
<source>No card matches</source>
<translation>Ninguna carta encaja</translation>
</message>
<message>
<source>A bush ignores every card</source>
<translation>Un arbusto ignora las cartas</translation>
</message>
<message>
<source>No points to double</source>
<translation>No hay puntos que duplicar</translation>
</message>
<message>
<source>No points to flip</source>
<translation>No hay puntos que invertir</translation>
</message>
<message>
<source>doubled: {sum}</source>
<translation>el doble: {sum}</translation>
</message>
<message>
<source>times {times}: {sum}</source>
<translation>por {times}: {sum}</translation>
</message>
<message>
<source>flipped: {sum}</source>
<translation>al revés: {sum}</translation>
</message>
<message>
<source>flipped and back: {sum}</source>
<translation>dos veces al revés: {sum}</translation>
</message>
<message>
<source>Make two antlers, or two ears.</source>
<translation>Haz dos astas o dos orejas.</translation>
</message>
<message>
<source>flip</source>
<translation>al revés</translation>
</message>
<message>
<source>Earlier round</source>
<translation>Ronda anterior</translation>
</message>
<message>
<source>Later round</source>
<translation>Ronda siguiente</translation>
</message>
<message>
<source>Pick a pose to see it scored, card by card.</source>
<translation>Elige una pose para ver su puntuación.</translation>
</message>
<message>
<source>{name}, in round {number}</source>
<translation>{name}, en la ronda {number}</translation>
</message>
<message>
<source>Bush! Both back 1</source>
<translation>¡Arbusto! Ambos 1 atrás</translation>
</message>
<message>
<source>Moose stays put</source>
<translation>El alce se queda</translation>
</message>
<message>
<source>Moose ahead {points}</source>
<translation>El alce avanza {points}</translation>
</message>
<message>
<source>Moose back {points}</source>
<translation>El alce retrocede {points}</translation>
</message>
<message>
<source>Rabbit stays put</source>
<translation>El conejo se queda</translation>
</message>
<message>
<source>Rabbit ahead {points}</source>
<translation>El conejo avanza {points}</translation>
</message>
<message>
<source>Rabbit back {points}</source>
<translation>El conejo retrocede {points}</translation>
</message>
<message>
<source>any antler</source>
<translation>cualquier asta</translation>
</message>
<message>
<source>any ear</source>
<translation>cualquier oreja</translation>
</message>
<message>
<source>wide</source>
<translation>abierta</translation>
</message>
<message>
<source>compact</source>
<translation>cerrada</translation>
</message>
<message>
<source>up</source>
<translation>arriba</translation>
</message>
<message>
<source>down</source>
<translation>abajo</translation>
</message>
<message>
<source>top</source>
<translation>encima</translation>
</message>
<message>
<source>side</source>
<translation>al lado</translation>
</message>
<message>
<source>straight</source>
<translation>recta</translation>
</message>
<message>
<source>floppy</source>
<translation>caída</translation>
</message>
<message>
<source>wide up</source>
<translation>abierta arriba</translation>
</message>
<message>
<source>wide down</source>
<translation>abierta abajo</translation>
</message>
<message>
<source>compact up</source>
<translation>cerrada arriba</translation>
</message>
<message>
<source>compact down</source>
<translation>cerrada abajo</translation>
</message>
<message>
<source>top straight</source>
<translation>encima recta</translation>
</message>
<message>
<source>top floppy</source>
<translation>encima caída</translation>
</message>
<message>
<source>side straight</source>
<translation>al lado recta</translation>
</message>
<message>
<source>side floppy</source>
<translation>al lado caída</translation>
</message>
<message>
<source>tongue</source>
<translation>lengua</translation>
</message>
<message>
<source>rabbit</source>
<translation>conejo</translation>
</message>
<message>
<source>moose</source>
<translation>alce</translation>
</message>
<message>
<source>reverse</source>
<translation>revés</translation>
</message>
<message>
<source>hunter</source>
<translation>cazador</translation>
</message>
<message>
<source>{what}, {value}</source>
<translation>{what}, {value}</translation>
</message>
<message>
<source>Left hand {what}, {value}</source>
<translation>Izquierda {what}, {value}</translation>
</message>
<message>
<source>Right hand {what}, {value}</source>
<translation>Derecha {what}, {value}</translation>
</message>
<message>
<source>Both hands {what}, {value}</source>
<translation>Ambas {what}, {value}</translation>
</message>
<message>
<source>Be this animal, and your whole score is doubled.</source>
<translation>Sé este animal y tus puntos se doblan.</translation>
</message>
<message>
<source>This card turns your score around, so go for the minus cards!</source>
<translation>Esta carta invierte tus puntos: ¡ve a por las que restan!</translation>
</message>
<message>
<source>Some cards now take points from just one hand.</source>
<translation>Algunas cartas quitan ahora puntos a una sola mano.</translation>
</message>
<message>
<source>wide antler, up</source>
<translation>asta abierta, arriba</translation>
</message>
<message>
<source>wide antler, down</source>
<translation>asta abierta, abajo</translation>
</message>
<message>
<source>compact antler, up</source>
<translation>asta cerrada, arriba</translation>
</message>
<message>
<source>compact antler, down</source>
<translation>asta cerrada, abajo</translation>
</message>
<message>
<source>straight ear, on top</source>
<translation>oreja recta, encima</translation>
</message>
<message>
<source>floppy ear, on top</source>
<translation>oreja caída, encima</translation>
</message>
<message>
<source>straight ear, at the side</source>
<translation>oreja recta, al lado</translation>
</message>
<message>
<source>floppy ear, at the side</source>
<translation>oreja caída, al lado</translation>
</message>
<message>
<source>Left: {left}. Right: {right}. Tongue out.</source>
<translation>Izquierda: {left}. Derecha: {right}. Lengua fuera.</translation>
</message>
<message>
<source>Left: {left}. Right: {right}.</source>
<translation>Izquierda: {left}. Derecha: {right}.</translation>
</message>
<message>
<source>up or down</source>
<translation>arriba o abajo</translation>
</message>
<message>
<source>straight or floppy</source>
<translation>recta o caída</translation>
</message>
<message>
<source>{name}’s left hand: {choice}?</source>
<translation>La mano izquierda de {name}: ¿{choice}?</translation>
</message>
<message>
<source>{name}’s right hand: {choice}?</source>
<translation>La mano derecha de {name}: ¿{choice}?</translation>
</message>
<message>
<source>wide or compact</source>
<translation>abierta o cerrada</translation>
</message>
<message>
<source>{title}, long</source>
<translation>{title}, largo</translation>
</message>
<message>
<source>The standard deck</source>
<translation>La baraja normal</translation>
</message>
<message>
<source>The gentle deck</source>
<translation>La baraja suave</translation>
</message>
<message>
<source>Poems</source>
<translation>Poemas</translation>
</message>
<message>
<source>Decks</source>
<translation>Barajas</translation>
</message>
<message>
<source>Card</source>
<translation>Carta</translation>
</message>
<message>
<source>Count</source>
<translation>Cantidad</translation>
</message>
<message>
<source>The cards</source>
<translation>Las cartas</translation>
</message>
<message>
<source>The card’s value</source>
<translation>El valor de la carta</translation>
</message>
<message>
<source>Show every card</source>
<translation>Ver todas</translation>
</message>
<message>
<source>Try the deck</source>
<translation>Probar la baraja</translation>
</message>
<message>
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<source>A usual round takes {cards} cards (standard: {usual}), and its best pose is worth {best} (standard: {usual_best}).</source>
<translation>Una ronda suele durar {cards} cartas (normal: {usual}), y su mejor pose vale {best} (normal: {usual_best}).</translation>
</message>
<message>
<source>Cards: {count}. Hunters: {hunters}. Choose it at set-up, under More options.</source>
<translation>Cartas: {count}. Cazadores: {hunters}. Elígela al preparar, en «Más opciones».</translation>
</message>
<message>
<source>No title</source>
<translation>Sin título</translation>
</message>
<message>
<source>This deck</source>
<translation>Esta baraja</translation>
</message>
<message>
<source>Cards in a round</source>
<translation>Cartas por ronda</translation>
</message>
<message>
<source>The best pose’s score</source>
<translation>Puntos de la mejor pose</translation>
</message>
<message>
<source>Antlers and ears</source>
<translation>Astas y orejas</translation>
</message>
<message>
<source>For three to six. Lay the trail in a row, and put each player’s rabbit and moose on its fifth card. When it runs out, move a card from its other end. Whoever looks most like a moose narrates first, facing the others, with the poem and the shuffled cards.</source>
<translation>De tres a seis. Poned el sendero en fila, con el conejo y el alce de cada uno en la quinta carta. Cuando se acabe, traed una carta del otro extremo. Quien más se parezca a un alce narra primero, frente a los demás, con el poema y las cartas barajadas.</translation>
</message>
<message>
<source>For a gentle game, leave out the cards that have a dot in one corner.</source>
<translation>Para una partida fácil, quitad las cartas con un punto en una esquina.</translation>
</message>
<message>
<source>The narrator gives the star to a player, and reads the poem over and over. On each line’s bold words they lay a card, on six piles in turn. Everyone else poses. In the first reading a hunter is just laid. After that, the narrator shouts “Bam!” in place of the bold words, and all freeze.</source>
<translation>El narrador da la estrella a un jugador y lee el poema una y otra vez. En las palabras en negrita de cada verso pone una carta, en seis montones por turno. Los demás posan. En la primera lectura, un cazador se pone sin más. Después, el narrador grita «¡Bam!» en lugar de las palabras en negrita, y todos se quedan quietos.</translation>
</message>
<message>
<source>The next player narrates. Play until everyone has done so three times, or twice with five or six players. Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Luego narra el siguiente. Jugad hasta que todos hayan narrado tres veces, o dos si sois cinco o seis. Tu figura más atrasada decide tu puesto, y la de delante desempata.</translation>
</message>
<message>
<source>A title, an empty line, and then 4 to 40 lines.</source>
<translation>Un título, una línea en blanco y luego de 4 a 40 versos.</translation>
</message>
<message>
<source>Read it aloud</source>
<translation>Leerlo</translation>
</message>
<message>
<source>The card lands on the stressed part, between *stars* at the end of each line. With no stars, it lands on the last word.</source>
<translation>La carta cae en la parte marcada, entre *asteriscos* al final de cada verso. Sin asteriscos, cae en la última palabra.</translation>
</message>
<message>
<source>Stress from here</source>
<translation>Marcar desde aquí</translation>
</message>
<message>
<source>It can be played, but verse {number} may be too long for the screen.</source>
<translation>Se puede jugar, pero quizá el verso {number} no quepa en la pantalla.</translation>
</message>
<message>
<source>A poem of {count} lines, on {piles} piles. Choose it at set-up, under More options.</source>
<translation>Un poema de {count} versos, en {piles} montones. Elígelo al preparar la partida, en «Más opciones».</translation>
</message>
<message>
<source>Stop reading</source>
<translation>Parar</translation>
</message>
<message>
<source>Two cats and two dogs are hiding in the bag.</source>
<translation>En el saco hay dos gatos y dos perros.</translation>
</message>
<message>
<source>Guess which one will come out.</source>
<translation>Adivina cuál saldrá.</translation>
</message>
<message>
<source>The best guesser makes a call.</source>
<translation>Quien más acierta elige qué cantar.</translation>
</message>
<message>
<source>Will the next two be alike in that?</source>
<translation>¿Coincidirán en eso los dos siguientes?</translation>
</message>
<message>
<source>If they are, you win a star!</source>
<translation>¡Si es así, ganas una estrella!</translation>
</message>
<message>
<source>Predict</source>
<translation>Adivinar</translation>
</message>
<message>
<source>Everyone predicts a figure, and one is drawn. The right colour earns 1 point, the right kind 2 and the right collar 3. The figure goes back.</source>
<translation>Todos eligen una figura y se saca una. Acertar el color da 1 punto, la especie 2 y el collar 3. La figura vuelve al saco.</translation>
</message>
<message>
<source>Call</source>
<translation>Cantar</translation>
</message>
<message>
<source>Whoever had most things right calls colour, kind or collar, and draws two figures. If they agree in that, the caller gets a star. The first to three stars wins, or in the short game the first to one.</source>
<translation>Quien más haya acertado canta color, especie o collar, y saca dos figuras. Si coinciden en eso, se lleva una estrella. Gana quien llegue antes a tres estrellas, o a una en la partida corta.</translation>
</message>
<message>
<source>Together</source>
<translation>Juntos</translation>
</message>
<message>
<source>Take a round each. The very figure that you predicted earns a star for all, and so does a call that comes true. At a call that fails the hunter takes a step. He needs two for each star that you need.</source>
<translation>Jugad una ronda cada uno. Si sale justo la figura que dijiste, hay una estrella para todos, y también si se cumple lo que cantas. Si no se cumple, el cazador da un paso. Necesita dos por cada estrella que necesitáis.</translation>
</message>
<message>
<source>Ties</source>
<translation>Empates</translation>
</message>
<message>
<source>Points add up over the game, and settle who calls. If they tie too, it is the first in turn from the round’s starter, who moves on each round.</source>
<translation>Los puntos se acumulan y deciden quién canta. Si también empatan, es el primero desde quien empezó la ronda, que va rotando.</translation>
</message>
<message>
<source>1 to 4</source>
<translation>1 a 4</translation>
</message>
<message>
<source>Predict that figure, or make that call</source>
<translation>Elegir esa figura o cantar eso</translation>
</message>
<message>
<source>Shake the bag</source>
<translation>Agitar el saco</translation>
</message>
<message>
<source>Put a prediction right after the draw</source>
<translation>Corregir una elección tras sacar</translation>
</message>
<message>
<source>Guess which pet comes out of the bag.</source>
<translation>Adivina qué mascota sale de la bolsa.</translation>
</message>
<message>
<source>Points, round by round</source>
<translation>Puntos, ronda a ronda</translation>
</message>
<message>
<source>Sees through bags</source>
<translation>Ve dentro del saco</translation>
</message>
<message>
<source>Exactly right: {amount}</source>
<translation>Plenos: {amount}</translation>
</message>
<message>
<source>Perfectly wrong</source>
<translation>Fallo perfecto</translation>
</message>
<message>
<source>Nothing right: {amount}</source>
<translation>Sin aciertos: {amount}</translation>
</message>
<message>
<source>Cat person</source>
<translation>Fan de los gatos</translation>
</message>
<message>
<source>Picked a cat {amount} times</source>
<translation>Eligió gato {amount} veces</translation>
</message>
<message>
<source>Dog person</source>
<translation>Fan de los perros</translation>
</message>
<message>
<source>Picked a dog {amount} times</source>
<translation>Eligió perro {amount} veces</translation>
</message>
<message>
<source>Your call: what will two have in common?</source>
<translation>Tú dices: ¿qué tendrán dos en común?</translation>
</message>
<message>
<source>Who will come out?</source>
<translation>¿Quién va a salir?</translation>
</message>
<message>
<source>Stars count first, and then points.</source>
<translation>Primero cuentan las estrellas, y luego los puntos.</translation>
</message>
<message>
<source>First to three</source>
<translation>A tres estrellas</translation>
</message>
<message>
<source>One match</source>
<translation>A una estrella</translation>
</message>
<message>
<source>May be over at once</source>
<translation>Puede acabar enseguida</translation>
</message>
<message>
<source>The white cat!</source>
<translation>¡El gato blanco!</translation>
</message>
<message>
<source>The black cat!</source>
<translation>¡El gato negro!</translation>
</message>
<message>
<source>The white dog!</source>
<translation>¡El perro blanco!</translation>
</message>
<message>
<source>The black dog!</source>
<translation>¡El perro negro!</translation>
</message>
<message>
<source>Colour</source>
<translation>Color</translation>
</message>
<message>
<source>Kind</source>
<translation>Especie</translation>
</message>
<message>
<source>Collar</source>
<translation>Collar</translation>
</message>
<message>
<source>Shake, shake, shake!</source>
<translation>¡Agita, agita, agita!</translation>
</message>
<message>
<source>Just as you said. Have a star!</source>
<translation>Justo lo que dijiste. ¡Toma una estrella!</translation>
</message>
<message>
<source>Will they be the same colour?</source>
<translation>¿Serán del mismo color?</translation>
</message>
<message>
<source>Will they be the same kind?</source>
<translation>¿Serán de la misma especie?</translation>
</message>
<message>
<source>Will their collars match?</source>
<translation>¿Llevarán el mismo collar?</translation>
</message>
<message>
<source>Yes, they match!</source>
<translation>¡Sí, coinciden!</translation>
</message>
<message>
<source>No match. Back in the bag!</source>
<translation>No coinciden. ¡Al saco!</translation>
</message>
<message>
<source>How will the next two be alike?</source>
<translation>¿En qué se parecerán los dos siguientes?</translation>
</message>
<message>
<source>Give the bag a shake!</source>
<translation>¡Agita el saco!</translation>
</message>
<message>
<source>No points for you this time.</source>
<translation>Esta vez no sumas puntos.</translation>
</message>
<message>
<source>{name} had as much right, and calls for having more points.</source>
<translation>{name} acertó lo mismo, y elige por tener más puntos.</translation>
</message>
<message>
<source>{name} had as much right, and calls for coming first in this round’s order.</source>
<translation>{name} acertó lo mismo, y elige por ir antes en esta ronda.</translation>
</message>
<message>
<source>Put the four large figures into a bag or a sock. The white ones have red collars and the black ones blue. Each player takes a set of four small ones, and lays one down to predict. To play together for three stars, lay six footprints in a row before the burrow, with the hunter on the first.</source>
<translation>Meted las cuatro figuras grandes en un saco o un calcetín. Las blancas llevan collar rojo y las negras, azul. Cada jugador toma cuatro pequeñas y pone una para predecir. Para jugar juntos a tres estrellas, poned seis huellas en fila ante la madriguera, con el cazador en la primera.</translation>
</message>
<message>
<source>When you step, the other player must step the opposite way.</source>
<translation>Si das un paso, el otro lo da al revés.</translation>
</message>
<message>
<source>Now they move, and you must do the opposite.</source>
<translation>Ahora mueve el otro, y tú tienes que hacer lo contrario.</translation>
</message>
<message>
<source>You may not repeat their move, so that is barred. Switch hands instead!</source>
<translation>No puedes repetir su jugada: está prohibida. ¡Cambia de mano!</translation>
</message>
<message>
<source>Nobody can be tagged on green.</source>
<translation>En verde no te pueden pillar.</translation>
</message>
<message>
<source>The dots show your hand’s reach. Get them onto one, and it’s a tag!</source>
<translation>Los puntos marcan hasta dónde llega tu mano. ¡Llévalo a uno y lo habrás pillado!</translation>
</message>
<message>
<source>The court</source>
<translation>El campo</translation>
</message>
<message>
<source>If something is in their way, they stay put.</source>
<translation>Si algo le estorba, se queda quieto.</translation>
</message>
<message>
<source>You may also switch hands, and then so do they.</source>
<translation>Si cambias de mano, él también.</translation>
</message>
<message>
<source>Get them beside your raised hand to tag them.</source>
<translation>Tráelo junto a tu mano alzada.</translation>
</message>
<message>
<source>Nobody can tag while standing on red.</source>
<translation>En rojo no puedes pillar.</translation>
</message>
<message>
<source>A move</source>
<translation>Una jugada</translation>
</message>
<message>
<source>Step up, down, left or right, or switch hands. The other does the opposite, unless the edge, a stump or you are in the way. You may not choose what they have just chosen, since that would undo it.</source>
<translation>Da un paso arriba, abajo, a la izquierda o a la derecha, o cambia de mano. El otro hace lo contrario, salvo que le estorben el borde, un tocón o tú. No puedes elegir lo que él acaba de elegir, porque lo desharía.</translation>
</message>
<message>
<source>Tag</source>
<translation>Pillar</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, nor they on green. The dots show each player’s reach.</source>
<translation>Ganas si, tras tu jugada, el otro está en la columna vecina del lado de tu mano alzada, a una fila como mucho. Tú no puedes estar en rojo, ni él en verde. Los puntos muestran el alcance de cada uno.</translation>
</message>
<message>
<source>A draw</source>
<translation>Tablas</translation>
</message>
<message>
<source>The same position for the third time is a draw. With no legal move you pass.</source>
<translation>La misma posición por tercera vez son tablas. Sin jugada válida, pasas.</translation>
</message>
<message>
<source>Puzzles</source>
<translation>Retos</translation>
</message>
<message>
<source>Tag the perfect computer player within the given number of your own moves. Undo lets you try again.</source>
<translation>Pilla al robot perfecto en el número indicado de jugadas tuyas. Con «Deshacer» puedes reintentarlo.</translation>
</message>
<message>
<source>Arrows, X</source>
<translation>Flechas, X</translation>
</message>
<message>
<source>Show that step or the switch; press again to make it</source>
<translation>Mostrar el paso o el cambio; pulsa otra vez para hacerlo</translation>
</message>
<message>
<source>Make the move that is shown</source>
<translation>Hacer la jugada mostrada</translation>
</message>
<message>
<source>A hint</source>
<translation>Una pista</translation>
</message>
<message>
<source>A game of tag for two, in which each step moves you both.</source>
<translation>Un pillapilla para dos, en el que cada paso os mueve a ambos.</translation>
</message>
<message>
<source>Sound moves, turn by turn</source>
<translation>Buenas jugadas, turno a turno</translation>
</message>
<message>
<source>Share of moves that gave nothing away</source>
<translation>Parte de jugadas que no regalaron nada</translation>
</message>
<message>
<source>Friend of the walls</source>
<translation>Amigo de los muros</translation>
</message>
<message>
<source>Times they pinned the other: {amount}</source>
<translation>Bloqueos al otro: {amount}</translation>
</message>
<message>
<source>Keenest waver</source>
<translation>Quien más saluda</translation>
</message>
<message>
<source>Switched hands {amount} times</source>
<translation>Cambió de mano {amount} veces</translation>
</message>
<message>
<source>Most generous</source>
<translation>Gran corazón</translation>
</message>
<message>
<source>Chances given away: {amount}</source>
<translation>Ocasiones regaladas: {amount}</translation>
</message>
<message>
<source>For two. Pick a court, and put the rabbit and the moose on their pictures. The rabbit starts, with its hand on the right, and the moose has its hand on the left. Turn a piece over to switch hands. After each move, lay out its crossed sign: the other may not choose that one next.</source>
<translation>Para dos. Elegid un campo y poned el conejo y el alce sobre sus dibujos. Empieza el conejo, con la mano a la derecha; el alce la tiene a la izquierda. Para cambiar de mano, dad la vuelta a la pieza. Tras cada jugada, sacad su señal tachada: el otro no puede elegirla a continuación.</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, which has a crossed hand, nor they on green, which has a shield.</source>
<translation>Ganas si, tras tu jugada, el otro está en la columna contigua del lado de tu mano levantada, a una fila como mucho. Tú no puedes estar en rojo (mano tachada), ni él en verde (escudo).</translation>
</message>
<message>
<source>Hint</source>
<translation>Pista</translation>
</message>
<message>
<source>Pass</source>
<translation>Pasar</translation>
</message>
<message>
<source>Make the move</source>
<translation>Jugar</translation>
</message>
<message>
<source>Your move. Tag in {moves}!</source>
<translation>Te toca. ¡Pillas en {moves}!</translation>
</message>
<message>
<source>Your move. Tap it to see it first.</source>
<translation>Te toca. Toca un paso para verlo antes.</translation>
</message>
<message>
<source>Hint: {action} tags in {moves}</source>
<translation>Pista: {action} pilla en {moves}</translation>
</message>
<message>
<source>Hint: {action} is safe</source>
<translation>Pista: {action} es seguro</translation>
</message>
<message>
<source>Hint: {action} holds out longest</source>
<translation>Pista: {action} aguanta más</translation>
</message>
<message>
<source>Move {number}</source>
<translation>Jugada {number}</translation>
</message>
<message>
<source>Meadow</source>
<translation>Prado</translation>
</message>
<message>
<source>Orchard</source>
<translation>Huerto</translation>
</message>
<message>
<source>Pond</source>
<translation>Charca</translation>
</message>
<message>
<source>Hedges</source>
<translation>Setos</translation>
</message>
<message>
<source>Stumps</source>
<translation>Tocones</translation>
</message>
<message>
<source>Glade</source>
<translation>Claro</translation>
</message>
<message>
<source>Perfect computer</source>
<translation>Robot perfecto</translation>
</message>
<message>
<source>{names} learns the game, step by step.</source>
<translation>{names} aprende el juego paso a paso.</translation>
</message>
<message>
<source>{names} has a puzzle: tag in {moves}.</source>
<translation>{names} tiene un acertijo: pilla en {moves}.</translation>
</message>
<message>
<source>Learn it</source>
<translation>Aprender</translation>
</message>
<message>
<source>Start here</source>
<translation>Empieza aquí</translation>
</message>
<message>
<source>A game</source>
<translation>Partida</translation>
</message>
<message>
<source>For two</source>
<translation>Para dos</translation>
</message>
<message>
<source>Tag in {moves}</source>
<translation>Pilla en {moves}</translation>
</message>
<message>
<source>A puzzle</source>
<translation>Un reto</translation>
</message>
<message>
<source>Or a court from the workshop…</source>
<translation>O un campo del taller…</translation>
</message>
<message>
<source>Tag! Got you!</source>
<translation>¡Te pillé!</translation>
</message>
<message>
<source>The same again, three times. It is a draw!</source>
<translation>Lo mismo tres veces. ¡Tablas!</translation>
</message>
<message>
<source>Time is up. It is a draw!</source>
<translation>Se acabó el tiempo. ¡Empate!</translation>
</message>
<message>
<source>Out of moves. Have another try!</source>
<translation>Sin jugadas. ¡Inténtalo otra vez!</translation>
</message>
<message>
<source>{name}, tag in {moves}!</source>
<translation>{name}, ¡pilla en {moves}!</translation>
</message>
<message>
<source>{name} to move</source>
<translation>Juega {name}</translation>
</message>
<message>
<source>Up</source>
<translation>Arriba</translation>
</message>
<message>
<source>Down</source>
<translation>Abajo</translation>
</message>
<message>
<source>Left</source>
<translation>Izquierda</translation>
</message>
<message>
<source>Right</source>
<translation>Derecha</translation>
</message>
<message>
<source>Switch</source>
<translation>Cambio</translation>
</message>
<message>
<source>A full stop is grass, G a green zone, R a red zone and # a stump. The players start on 1 and 2.</source>
<translation>Un punto es hierba, G una zona verde, R una roja y # un tocón. Los jugadores empiezan en 1 y 2.</translation>
</message>
<message>
<source>Wider</source>
<translation>Más ancho</translation>
</message>
<message>
<source>Narrower</source>
<translation>Más estrecho</translation>
</message>
<message>
<source>Taller</source>
<translation>Más alto</translation>
</message>
<message>
<source>Shorter</source>
<translation>Más bajo</translation>
</message>
<message>
<source>Grass</source>
<translation>Hierba</translation>
</message>
<message>
<source>A green zone</source>
<translation>Una zona verde</translation>
</message>
<message>
<source>A red zone</source>
<translation>Una zona roja</translation>
</message>
<message>
<source>A stump</source>
<translation>Un tocón</translation>
</message>
<message>
<source>The first player</source>
<translation>El primer jugador</translation>
</message>
<message>
<source>The second player</source>
<translation>El segundo jugador</translation>
</message>
<message>
<source>Solving…</source>
<translation>Resolviendo…</translation>
</message>
<message>
<source>A dull court: a tag can be forced from the start, at move {start}.</source>
<translation>Un campo soso: desde el inicio se puede forzar el final, en la jugada {start}.</translation>
</message>
<message>
<source>A good court: the start is open, and its deepest win takes {deepest} moves.</source>
<translation>Un buen campo: el inicio está abierto y su victoria más larga lleva {deepest} jugadas.</translation>
</message>
<message>
<source>A dull court: no win needs much planning. Try more zones or stumps.</source>
<translation>Un campo soso: ninguna victoria exige planear. Prueba con más zonas o tocones.</translation>
</message>
<message>
<source>Courts</source>
<translation>Campos</translation>
</message>
<message>
<source>The cards tell a story, but they are all mixed up.</source>
<translation>Las cartas cuentan un cuento, pero están mezcladas.</translation>
</message>
<message>
<source>Turn one over. Is it the start of the story?</source>
<translation>Gira una. ¿Es el principio?</translation>
</message>
<message>
<source>If it is, find what happens next.</source>
<translation>Si lo es, busca lo que sigue.</translation>
</message>
<message>
<source>A wrong card ends your turn.</source>
<translation>Una carta equivocada acaba tu turno.</translation>
</message>
<message>
<source>Find the whole story, and you win!</source>
<translation>¡Encuentra todo el cuento y ganas!</translation>
</message>
<message>
<source>A turn</source>
<translation>Un turno</translation>
</message>
<message>
<source>Turn the cards over one at a time, in any places you like. They must come up in the story’s order. The first wrong one ends your turn.</source>
<translation>Gira las cartas de una en una, donde quieras. Deben salir en el orden del cuento. La primera equivocada acaba tu turno.</translation>
</message>
<message>
<source>Play Remember on one side. At each wrong card the hunter takes a step. Find the whole story before he has taken two steps for each card.</source>
<translation>Jugad «De memoria» en un solo equipo. Con cada carta equivocada, el cazador da un paso. Encontrad todo el cuento antes de que dé dos pasos por carta.</translation>
</message>
<message>
<source>Lucky dip</source>
<translation>A la suerte</translation>
</message>
<message>
<source>The cards are shuffled for every turn. With five cards, one turn in 120 wins.</source>
<translation>Se baraja en cada turno. Con cinco cartas, gana un turno de cada 120.</translation>
</message>
<message>
<source>Remember</source>
<translation>De memoria</translation>
</message>
<message>
<source>The cards are shuffled only once. After a wrong card they all turn back where they lie, so watch everybody’s turns.</source>
<translation>Solo se baraja una vez. Tras un fallo, todas se giran donde están, así que mira los turnos de todos.</translation>
</message>
<message>
<source>1 to 5</source>
<translation>1 a 5</translation>
</message>
<message>
<source>Turn that card; or click it</source>
<translation>Girar esa carta; o púlsala</translation>
</message>
<message>
<source>Turn a card that nobody has seen yet</source>
<translation>Girar una carta que nadie ha visto aún</translation>
</message>
<message>
<source>Turn the cards over in the order of the story.</source>
<translation>Da la vuelta a las cartas en el orden del cuento.</translation>
</message>
<message>
<source>The longest run so far, lap by lap</source>
<translation>La racha más larga hasta ahora</translation>
</message>
<message>
<source>How much of the story each found</source>
<translation>Cuánto del cuento halló cada uno</translation>
</message>
<message>
<source>So very close</source>
<translation>Por muy poco</translation>
</message>
<message>
<source>{amount} in a row</source>
<translation>{amount} seguidas</translation>
</message>
<message>
<source>Early bird</source>
<translation>Quien madruga</translation>
</message>
<message>
<source>Good starts: {amount}</source>
<translation>Buenos inicios: {amount}</translation>
</message>
<message>
<source>Most patient</source>
<translation>Más paciente</translation>
</message>
<message>
<source>Out at once {amount} times</source>
<translation>Falló a la primera {amount} veces</translation>
</message>
<message>
<source>Pick one story, and tell it with its cards. Then shuffle them, and lay them face down in a row. To play together, lay two footprints for each card in a row before the burrow, with the hunter on the first.</source>
<translation>Elegid un cuento y contadlo con sus cartas. Luego barajadlas y ponedlas boca abajo en fila. Para jugar juntos, poned dos huellas por carta en fila ante la madriguera, con el cazador en la primera.</translation>
</message>
<message>
<source>Card {number}</source>
<translation>Carta {number}</translation>
</message>
<message>
<source>Turn the next</source>
<translation>La siguiente</translation>
</message>
<message>
<source>{name}, turn a card!</source>
<translation>{name}, ¡gira una carta!</translation>
</message>
<message>
<source>Your turn. Turn a card!</source>
<translation>Te toca. ¡Gira una carta!</translation>
</message>
<message>
<source>Turn {number}</source>
<translation>Turno {number}</translation>
</message>
<message numerus="yes">
<source>%n cards</source>
<translation>
<numerusform>%n carta</numerusform>
<numerusform>%n cartas</numerusform>
</translation>
</message>
<message>
<source>Takes very long</source>
<translation>Dura muchísimo</translation>
</message>
<message>
<source>Or a story from the workshop…</source>
<translation>O un cuento del taller…</translation>
</message>
<message>
<source>Find this card!</source>
<translation>¡Busca esta carta!</translation>
</message>
<message>
<source>Not yet!</source>
<translation>¡Aún no!</translation>
</message>
<message>
<source>Jack’s day</source>
<translation>El día de Jack</translation>
</message>
<message>
<source>The sunflower</source>
<translation>El girasol</translation>
</message>
<message>
<source>The snow bunny</source>
<translation>El conejo de nieve</translation>
</message>
<message>
<source>The egg</source>
<translation>El huevo</translation>
</message>
<message>
<source>A rainy day</source>
<translation>Un día de lluvia</translation>
</message>
<message>
<source>The cake</source>
<translation>La tarta</translation>
</message>
<message>
<source>Jack gets out of bed.</source>
<translation>Jack se levanta.</translation>
</message>
<message>
<source>Jack takes his basket.</source>
<translation>Jack toma su cesta.</translation>
</message>
<message>
<source>Jack picks the carrots.</source>
<translation>Jack recoge zanahorias.</translation>
</message>
<message>
<source>Jack eats carrot pie.</source>
<translation>Jack come su tarta.</translation>
</message>
<message>
<source>Jack goes to sleep.</source>
<translation>Jack se va a dormir.</translation>
</message>
<message>
<source>Moose plants a seed.</source>
<translation>El alce planta una semilla.</translation>
</message>
<message>
<source>Moose gives it water.</source>
<translation>El alce la riega.</translation>
</message>
<message>
<source>It grows and grows.</source>
<translation>Crece y crece.</translation>
</message>
<message>
<source>What a big flower!</source>
<translation>¡Qué flor tan grande!</translation>
</message>
<message>
<source>Jack rolls a snowball.</source>
<translation>Jack hace una bola.</translation>
</message>
<message>
<source>Another goes on top.</source>
<translation>Pone otra encima.</translation>
</message>
<message>
<source>Look, a snow bunny!</source>
<translation>¡Un conejo de nieve!</translation>
</message>
<message>
<source>Jack finds an egg.</source>
<translation>Jack encuentra un huevo.</translation>
</message>
<message>
<source>The shell cracks open.</source>
<translation>La cáscara se rompe.</translation>
</message>
<message>
<source>There is a baby chick!</source>
<translation>¡Sale un pollito!</translation>
</message>
<message>
<source>Here comes a cloud.</source>
<translation>Llega una nube.</translation>
</message>
<message>
<source>Down comes the rain.</source>
<translation>Empieza a llover.</translation>
</message>
<message>
<source>Moose jumps in a puddle.</source>
<translation>El alce salta en un charco.</translation>
</message>
<message>
<source>Look, a rainbow!</source>
<translation>¡Mira, un arcoíris!</translation>
</message>
<message>
<source>Jack stirs the bowl.</source>
<translation>Jack remueve la masa.</translation>
</message>
<message>
<source>The cake is in the oven.</source>
<translation>La tarta está en el horno.</translation>
</message>
<message>
<source>On goes the icing.</source>
<translation>Ahora, el glaseado.</translation>
</message>
<message>
<source>Jack blows out the candles.</source>
<translation>Jack sopla las velas.</translation>
</message>
<message>
<source>Yum, it is all gone!</source>
<translation>¡Ñam, no queda nada!</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Imagen {number}</translation>
</message>
<message>
<source>What happens here?</source>
<translation>¿Qué pasa aquí?</translation>
</message>
<message>
<source>Earlier</source>
<translation>Antes</translation>
</message>
<message>
<source>Later</source>
<translation>Después</translation>
</message>
<message>
<source>Remove</source>
<translation>Quitar</translation>
</message>
<message>
<source>Add pictures…</source>
<translation>Añadir imágenes…</translation>
</message>
<message>
<source>Drop 3 to 8 pictures on this window, and put them in order.</source>
<translation>Suelta de 3 a 8 imágenes en esta ventana y ordénalas.</translation>
</message>
<message>
<source>A story of {count} pictures. Choose it at Jack Rabbit’s set-up.</source>
<translation>Un cuento de {count} imágenes. Elígelo en «El conejo Jack».</translation>
</message>
<message>
<source>A story has at most {most} pictures, so the rest were left out.</source>
<translation>Un cuento tiene como mucho {most} imágenes; las demás se han dejado fuera.</translation>
</message>
<message>
<source>Stories</source>
<translation>Cuentos</translation>
</message>
<message>
<source>Each couple in your hand brings you a new card.</source>
<translation>Cada pareja de tu mano te da una carta.</translation>
</message>
<message>
<source>Both players lay a card. The higher one wins.</source>
<translation>Los dos ponen carta. Gana la más alta.</translation>
</message>
<message>
<source>Red beats black. Defend with a better card, if you can.</source>
<translation>Rojo gana a negro. Defiéndete con una mejor.</translation>
</message>
<message>
<source>The last card goes home, and the rest are killed.</source>
<translation>La última vuelve a casa y las demás caen.</translation>
</message>
<message>
<source>A winner with no couple may steal instead.</source>
<translation>Quien gana sin pareja puede robar.</translation>
</message>
<message>
<source>Empty the other hand to win.</source>
<translation>Vacía la otra mano para ganar.</translation>
</message>
<message>
<source>Birth</source>
<translation>Nacimiento</translation>
</message>
<message>
<source>On your turn you may draw a card for each couple, a male and a female, in your hand.</source>
<translation>En tu turno puedes tomar una carta por cada pareja, macho y hembra, de tu mano.</translation>
</message>
<message>
<source>Attack</source>
<translation>Ataque</translation>
</message>
<message>
<source>Both lay a card, unseen. The higher number wins, and red beats black of the same number. Two that are alike in both kill each other.</source>
<translation>Los dos ponen una carta a escondidas. Gana el número más alto y, con el mismo, el rojo. Dos iguales en ambas cosas se eliminan entre sí.</translation>
</message>
<message>
<source>Defend</source>
<translation>Defensa</translation>
</message>
<message>
<source>The beaten player may lay a card that beats the winning one, and the other may answer, until one cannot or will not.</source>
<translation>El vencido puede poner una carta que supere a la ganadora, y el otro responder, hasta que uno no pueda o no quiera.</translation>
</message>
<message>
<source>Kill</source>
<translation>Eliminar</translation>
</message>
<message>
<source>The last card returns to its hand. The others are shuffled into the deck.</source>
<translation>La última carta vuelve a su mano. Las demás se barajan en el mazo.</translation>
</message>
<message>
<source>Steal</source>
<translation>Robar</translation>
</message>
<message>
<source>A winner whose cards are all of one gender may spare the loser’s last card, and take a random card of the other gender from their hand.</source>
<translation>Quien gana con todas sus cartas del mismo sexo puede perdonar la última carta del rival y quitarle al azar una del otro sexo.</translation>
</message>
<message>
<source>The end</source>
<translation>El final</translation>
</message>
<message>
<source>A player with no cards loses. After 40 turns the larger hand wins. You are asked even when you have no choice, so that nobody can tell.</source>
<translation>Quien se queda sin cartas pierde. Tras 40 turnos gana la mano más grande. Se te pregunta aunque no tengas elección, para que nadie lo note.</translation>
</message>
<message>
<source>1, 2, 3…</source>
<translation>1, 2, 3…</translation>
</message>
<message>
<source>Lay that card</source>
<translation>Poner esa carta</translation>
</message>
<message>
<source>Show your cards, draw, give way or kill</source>
<translation>Ver tus cartas, tomar, ceder o eliminar</translation>
</message>
<message>
<source>Draw fewer cards, or steal</source>
<translation>Tomar menos cartas, o robar</translation>
</message>
<message>
<source>Say whether you will steal or kill, if you win</source>
<translation>Decir si robarás o eliminarás en caso de ganar</translation>
</message>
<message>
<source>A duel of cards, in which couples bring you more.</source>
<translation>Un duelo de cartas en el que las parejas te traen más.</translation>
</message>
<message>
<source>Cards in hand, turn by turn</source>
<translation>Cartas en mano, turno a turno</translation>
</message>
<message>
<source>Share of the fights won</source>
<translation>Parte de los combates ganados</translation>
</message>
<message>
<source>Biggest family</source>
<translation>Familia más grande</translation>
</message>
<message>
<source>Cards born: {amount}</source>
<translation>Cartas nacidas: {amount}</translation>
</message>
<message>
<source>Thief of hearts</source>
<translation>Ladrón de amores</translation>
</message>
<message>
<source>Cards stolen: {amount}</source>
<translation>Cartas robadas: {amount}</translation>
</message>
<message>
<source>Stoutest shield</source>
<translation>Mejor escudo</translation>
</message>
<message>
<source>Defences: {amount}</source>
<translation>Defensas: {amount}</translation>
</message>
<message>
<source>Use the laptop instead</source>
<translation>Usar el portátil</translation>
</message>
<message>
<source>{name} is choosing on a phone.</source>
<translation>{name} elige en un móvil.</translation>
</message>
<message>
<source>Pass the laptop to {name}. No peeping!</source>
<translation>Pasa el portátil a {name}. ¡Sin mirar!</translation>
</message>
<message>
<source>{name}, is nobody else looking?</source>
<translation>{name}, ¿no mira nadie más?</translation>
</message>
<message>
<source>Show my cards</source>
<translation>Ver mis cartas</translation>
</message>
<message>
<source>A card was stolen.</source>
<translation>Se ha robado una carta.</translation>
</message>
<message>
<source>That fight is over.</source>
<translation>Ese combate ha terminado.</translation>
</message>
<message>
<source>If I win: kill</source>
<translation>Si gano: eliminar</translation>
</message>
<message>
<source>If I win: steal if I can</source>
<translation>Si gano: robar si puedo</translation>
</message>
<message>
<source>Your choice is in.</source>
<translation>Ya has elegido.</translation>
</message>
<message>
<source>Choose a card to attack with.</source>
<translation>Elige una carta para atacar.</translation>
</message>
<message>
<source>Each of your couples brings a card.</source>
<translation>Cada una de tus parejas trae una carta.</translation>
</message>
<message>
<source>No card can be born to you.</source>
<translation>No te puede nacer ninguna carta.</translation>
</message>
<message>
<source>Draw {count}</source>
<translation>Tomar {count}</translation>
</message>
<message>
<source>Will you defend with a better card?</source>
<translation>¿Te defiendes con una carta mejor?</translation>
</message>
<message>
<source>You have no better card.</source>
<translation>No tienes una carta mejor.</translation>
</message>
<message>
<source>Give way</source>
<translation>Ceder</translation>
</message>
<message>
<source>Will you kill, or spare and steal?</source>
<translation>¿Eliminas, o perdonas y robas?</translation>
</message>
<message>
<source>You have won the fight.</source>
<translation>Has ganado el combate.</translation>
</message>
<message>
<source>Turn {number} of at most {most}</source>
<translation>Turno {number} de {most} como mucho</translation>
</message>
<message>
<source>Pass the laptop for every step</source>
<translation>Pasar el portátil en cada paso</translation>
</message>
<message>
<source>Cards: {count}</source>
<translation>Cartas: {count}</translation>
</message>
<message>
<source>Black {number}, female</source>
<translation>{number} negro, hembra</translation>
</message>
<message>
<source>Black {number}, male</source>
<translation>{number} negro, macho</translation>
</message>
<message>
<source>Red {number}, female</source>
<translation>{number} rojo, hembra</translation>
</message>
<message>
<source>Red {number}, male</source>
<translation>{number} rojo, macho</translation>
</message>
<message>
<source>A new card is born!</source>
<translation>¡Nace una carta!</translation>
</message>
<message>
<source>New cards are born!</source>
<translation>¡Nacen cartas nuevas!</translation>
</message>
<message>
<source>They are alike, so both must fall!</source>
<translation>¡Son iguales: caen las dos!</translation>
</message>
<message>
<source>Red beats black!</source>
<translation>¡Rojo gana a negro!</translation>
</message>
<message>
<source>The higher card is winning!</source>
<translation>¡Va ganando la más alta!</translation>
</message>
<message>
<source>A better card fights back!</source>
<translation>¡Una carta mejor contraataca!</translation>
</message>
<message>
<source>The beaten card is spared.</source>
<translation>La carta vencida se salva.</translation>
</message>
<message>
<source>And a card is stolen!</source>
<translation>¡Y se roba una carta!</translation>
</message>
<message>
<source>Back into the deck they go.</source>
<translation>De vuelta al mazo.</translation>
</message>
<message>
<source>Attack! Both choose a card in secret.</source>
<translation>¡Ataque! Elegid una carta en secreto.</translation>
</message>
<message>
<source>Will {name} defend?</source>
<translation>¿Se defenderá {name}?</translation>
</message>
<message>
<source>{name} wins the fight</source>
<translation>{name} gana el combate</translation>
</message>
<message>
<source>{name}’s turn: any couples?</source>
<translation>Turno de {name}: ¿hay parejas?</translation>
</message>
<message>
<source>For two. Shuffle, and deal four cards each. Red cards have a heart and black ones a shield. The sign with an arrow is male, and the one with a cross female. Take turns, each with these steps. A player with no cards loses, and after 40 turns the larger hand wins.</source>
<translation>Para dos. Barajad y repartid cuatro cartas a cada uno. Las rojas llevan un corazón y las negras, un escudo. El signo con flecha es masculino y el de la cruz, femenino. Cada turno tiene estos pasos. Pierde quien se queda sin cartas, y tras 40 turnos gana quien tenga más.</translation>
</message>
<message>
<source>Start the dance</source>
<translation>A bailar</translation>
</message>
<message>
<source>Reveal</source>
<translation>Desvelar</translation>
</message>
<message>
<source>Hands for number {number}</source>
<translation>Manos para el {number}</translation>
</message>
<message>
<source>Hands up if it was number one!</source>
<translation>¡Mano arriba si era el número uno!</translation>
</message>
<message>
<source>Hands up for number two!</source>
<translation>¡Mano arriba por el número dos!</translation>
</message>
<message>
<source>Hands up for number three!</source>
<translation>¡Mano arriba por el número tres!</translation>
</message>
<message>
<source>Hands up for number four!</source>
<translation>¡Mano arriba por el número cuatro!</translation>
</message>
<message>
<source>Hands up for number five!</source>
<translation>¡Mano arriba por el número cinco!</translation>
</message>
<message>
<source>And the moose was...</source>
<translation>Y el alce era…</translation>
</message>
<message>
<source>Open your eyes! Who was chanting?</source>
<translation>¡Abrid los ojos! ¿Quién cantaba?</translation>
</message>
<message>
<source>The bunnies found the moose!</source>
<translation>¡Los conejos han encontrado al alce!</translation>
</message>
<message>
<source>The moose fooled you all!</source>
<translation>¡El alce os ha engañado a todos!</translation>
</message>
<message>
<source>It is a draw. Well played!</source>
<translation>Empate. ¡Bien jugado!</translation>
</message>
<message>
<source>The bunnies win. Well listened!</source>
<translation>Ganan los conejos. ¡Qué buen oído!</translation>
</message>
<message>
<source>The moose win. Well danced!</source>
<translation>Ganan los alces. ¡Bien bailado!</translation>
</message>
<message>
<source>Shut your eyes! Only the dancers may look.</source>
<translation>¡Cerrad los ojos! Solo miran los bailarines.</translation>
</message>
<message>
<source>Dancers, see who the moose is. Not a word!</source>
<translation>Bailarines, mirad quién es el alce. ¡Ni una palabra!</translation>
</message>
<message>
<source>You all dance, but only the moose chants!</source>
<translation>¡Bailáis todos, pero solo canta el alce!</translation>
</message>
<message>
<source>Who got the most hands?</source>
<translation>¿Quién ha tenido más manos?</translation>
</message>
<message>
<source>These are the dancers. Come to the front!</source>
<translation>Estos son los bailarines. ¡Venid delante!</translation>
</message>
<message>
<source>One of you is the moose, in secret.</source>
<translation>Uno de vosotros es el alce, en secreto.</translation>
</message>
<message>
<source>The bunnies shut their eyes.</source>
<translation>Los conejos cierran los ojos.</translation>
</message>
<message>
<source>The moose dances and chants until the horn.</source>
<translation>El alce baila y canta hasta la bocina.</translation>
</message>
<message>
<source>Find the moose, or fool the bunnies, to win!</source>
<translation>¡Halla al alce o engaña a los conejos!</translation>
</message>
<message>
<source>In lines</source>
<translation>En filas</translation>
</message>
<message>
<source>Half of you come to the front. The rest shut their eyes, and the screen shows the dancers which of them is the moose. All dance, but only the moose chants. A bunny who points at the moose gets two points. If at least half miss, each dancer gets one. Then you swap.</source>
<translation>La mitad sale delante. Los demás cierran los ojos, y la pantalla muestra a los bailarines cuál de ellos es el alce. Todos bailan, pero solo canta el alce. El conejo que señala al alce gana dos puntos. Si falla al menos la mitad, cada bailarín gana uno. Luego cambiáis.</translation>
</message>
<message>
<source>If everyone has a phone</source>
<translation>Si todos tienen móvil</translation>
</message>
<message>
<source>Each phone has a secret role, except in a cup. There is one moose, or two with 8 or more players. Everyone is a moose once, and some get a second go, so you cannot be sure who is left.</source>
<translation>Cada móvil tiene un papel secreto, salvo en una copa. Hay un alce, o dos con 8 o más jugadores. Todos son alce una vez y algunos repiten, así que no sabrás quién falta.</translation>
</message>
<message>
<source>The dance</source>
<translation>El baile</translation>
</message>
<message>
<source>The moose chants “Bunny Bunny Moose Moose” and dances. A disguised voice is allowed. Be back in your place by the horn.</source>
<translation>El alce canta «Conejo Conejo Alce Alce» y baila. Vale disimular la voz. Vuelve a tu sitio antes de la bocina.</translation>
</message>
<message>
<source>Up to five come to the front. The rest shut their eyes, and the dancers learn which of them is the moose. All dance, but only the moose chants. Then hands go up for each. If most are for the moose the bunnies get a point, and if not the moose do.</source>
<translation>Salen hasta cinco. Los demás cierran los ojos, y los bailarines se enteran de cuál de ellos es el alce. Todos bailan, pero solo canta el alce. Luego se vota a mano alzada. Si el alce es el más votado, el punto es para los conejos; si no, para los alces.</translation>
</message>
<message>
<source>Computer players</source>
<translation>Los robots</translation>
</message>
<message>
<source>They hear nothing, and dance without a sound. A quiet moose may be one of them, or a sly person.</source>
<translation>No oyen nada y bailan sin hacer ruido. Un alce callado puede ser uno de ellos o una persona astuta.</translation>
</message>
<message>
<source>Points with secret roles</source>
<translation>Puntos con papeles secretos</translation>
</message>
<message>
<source>A bunny who points at a moose gets a point. Each wrong guess gives each moose a point. A moose points too, as a bluff that scores nothing. Most points wins.</source>
<translation>Un conejo que señala a un alce gana un punto. Cada fallo da un punto a cada alce. El alce también señala, de farol y sin puntuar. Gana quien más puntos tenga.</translation>
</message>
<message>
<source>Whom they pointed at</source>
<translation>A quién señaló</translation>
</message>
<message>
<source>Put a guess right after the reveal</source>
<translation>Corregir una elección tras desvelar</translation>
</message>
<message>
<source>A secret moose dances while the bunnies shut their eyes.</source>
<translation>Un alce secreto baila mientras los conejos cierran los ojos.</translation>
</message>
<message>
<source>Sneakiest moose</source>
<translation>El alce más sigiloso</translation>
</message>
<message>
<source>Bunnies fooled: {amount}</source>
<translation>Conejos burlados: {amount}</translation>
</message>
<message>
<source>Longest ears</source>
<translation>Orejas más largas</translation>
</message>
<message>
<source>Moose found: {amount}</source>
<translation>Alces hallados: {amount}</translation>
</message>
<message>
<source>Most moose-like bunny</source>
<translation>Casi un alce</translation>
</message>
<message>
<source>Wrongly accused {amount} times</source>
<translation>Acusado sin razón {amount} veces</translation>
</message>
<message>
<source>You dance! Come to the front.</source>
<translation>¡Te toca bailar! Ven delante.</translation>
</message>
<message>
<source>You listen. Stay where you are.</source>
<translation>Te toca escuchar. Quédate donde estás.</translation>
</message>
<message>
<source>Keep a straight face!</source>
<translation>¡Que no se te note!</translation>
</message>
<message>
<source>Hide your phone, and choose your animal.</source>
<translation>Tapa el móvil y elige tu animal.</translation>
</message>
<message>
<source>You scored {points}!</source>
<translation>¡Para ti: {points}!</translation>
</message>
<message>
<source>Hide your phone, and see what you are.</source>
<translation>Tapa tu móvil y mira qué eres.</translation>
</message>
<message>
<source>Press and hold here</source>
<translation>Mantén pulsado aquí</translation>
</message>
<message>
<source>Who was chanting?</source>
<translation>¿Quién cantaba?</translation>
</message>
<message>
<source>Who do you think danced?</source>
<translation>¿Quién crees que ha bailado?</translation>
</message>
<message>
<source>{name}, come to the laptop. Everyone else, look away!</source>
<translation>{name}, ven al portátil. ¡Los demás, no miréis!</translation>
</message>
<message>
<source>{name} is looking on a phone.</source>
<translation>{name} lo mira en un móvil.</translation>
</message>
<message>
<source>Only {name} may look</source>
<translation>Solo puede mirar {name}</translation>
</message>
<message>
<source>Hold Space, or press and hold here.</source>
<translation>Mantén Espacio, o mantén pulsado aquí.</translation>
</message>
<message>
<source>I have seen it</source>
<translation>Ya lo he visto</translation>
</message>
<message>
<source>Dance and chant while the bunnies hide their eyes.</source>
<translation>Baila y canta mientras los conejos se tapan los ojos.</translation>
</message>
<message>
<source>You are a moose</source>
<translation>Eres un alce</translation>
</message>
<message>
<source>Shut your eyes and cover your ears until the horn.</source>
<translation>Cierra los ojos y tápate los oídos hasta la bocina.</translation>
</message>
<message>
<source>You are a bunny</source>
<translation>Eres un conejo</translation>
</message>
<message>
<source>Bunny</source>
<translation>Conejo</translation>
</message>
<message>
<source>{name}, choose while nobody looks.</source>
<translation>{name}, elige sin que nadie mire.</translation>
</message>
<message>
<source>Whom does {name} point at?</source>
<translation>¿A quién señala {name}?</translation>
</message>
<message>
<source>The group</source>
<translation>El grupo</translation>
</message>
<message>
<source>Everyone dances, with the roles on the TV and a show of hands.</source>
<translation>Todos bailan, con los papeles en la tele y a mano alzada.</translation>
</message>
<message>
<source>Some dance while the rest listen, and then you swap.</source>
<translation>Unos bailan y los demás escuchan, y luego cambiáis.</translation>
</message>
<message>
<source>The guests</source>
<translation>Los invitados</translation>
</message>
<message>
<source>Each for themselves</source>
<translation>Cada uno por su cuenta</translation>
</message>
<message>
<source>Everyone has a score</source>
<translation>Cada uno tiene sus puntos</translation>
</message>
<message>
<source>Roles on the TV, and a show of hands</source>
<translation>Papeles en la tele y voto a mano alzada</translation>
</message>
<message>
<source>Choose your own animal for the first round</source>
<translation>Elegir tu animal en la primera ronda</translation>
</message>
<message>
<source>Seconds of dancing</source>
<translation>Segundos de baile</translation>
</message>
<message>
<source>Players needed: {count}.</source>
<translation>Jugadores necesarios: {count}.</translation>
</message>
<message>
<source>Bunny Bunny</source>
<translation>Conejo Conejo</translation>
</message>
<message>
<source>Moose Moose</source>
<translation>Alce Alce</translation>
</message>
<message>
<source>One at a time, choose your animal in secret.</source>
<translation>De uno en uno, elegid animal en secreto.</translation>
</message>
<message>
<source>One at a time, come and see your animal.</source>
<translation>De uno en uno, venid a ver vuestro animal.</translation>
</message>
<message>
<source>Everybody, back to your places.</source>
<translation>Todos a vuestros sitios.</translation>
</message>
<message>
<source>Bunnies, shut your eyes and cover your ears!</source>
<translation>¡Conejos, cerrad los ojos y tapaos los oídos!</translation>
</message>
<message>
<source>Dance, moose, dance!</source>
<translation>¡Baila, alce, baila!</translation>
</message>
<message>
<source>Open your eyes, and get ready to point!</source>
<translation>¡Abrid los ojos y preparaos para señalar!</translation>
</message>
<message>
<source>Point, and keep pointing!</source>
<translation>¡Señalad y no bajéis el dedo!</translation>
</message>
<message>
<source>Who did the dancing?</source>
<translation>¿Quién ha bailado?</translation>
</message>
<message>
<source>Own up, and show us your dance!</source>
<translation>¡Confiesa y enséñanos tu baile!</translation>
</message>
<message>
<source>Choose your animal in secret.</source>
<translation>Elige tu animal en secreto.</translation>
</message>
<message>
<source>Look at your secret animal, and show nobody.</source>
<translation>Mira tu animal secreto y no se lo enseñes a nadie.</translation>
</message>
<message>
<source>Who was it? Make your guess!</source>
<translation>¿Quién ha sido? ¡Adivinad!</translation>
</message>
<message>
<source>You danced. Each dancer gets a point if at least half of the bunnies guess wrong.</source>
<translation>Has bailado. Cada bailarín gana un punto si falla al menos la mitad de los conejos.</translation>
</message>
<message>
<source>You were a moose, and get a point for each bunny who guessed wrong.</source>
<translation>Eras un alce, y ganas un punto por cada conejo que falló.</translation>
</message>
<message>
<source>You pointed at {name}, who was a moose.</source>
<translation>Señalaste a {name}, que era un alce.</translation>
</message>
<message>
<source>You pointed at {name}, who was a bunny.</source>
<translation>Señalaste a {name}, que era un conejo.</translation>
</message>
<message>
<source>For three to twelve, and someone to count. Take a card for each player: one moose, or two from eight players on, and bunnies for the rest. Shuffle, deal and look in secret. The bunnies shut their eyes, the moose dance while the counter counts to 15, and then all point at once. Deal again until everyone has been a moose. Each point is a star.</source>
<translation>De tres a doce, y alguien que cuente. Tomad una carta por jugador: un alce, o dos a partir de ocho jugadores, y conejos para el resto. Barajad, repartid y mirad en secreto. Los conejos cierran los ojos, los alces bailan mientras se cuenta hasta 15, y luego todos señalan a la vez. Repartid de nuevo hasta que todos hayan sido alce. Cada punto es una estrella.</translation>
</message>
<message>
<source>Licences</source>
<translation>Licencias</translation>
</message>
<message>
<source>Back to the shelf</source>
<translation>Al estante</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose was designed by Vlaada Chvátil (Czech Games Edition, 2009); we are not affiliated.</source>
<translation>Bunny Bunny Moose Moose es obra de Vlaada Chvátil (Czech Games Edition, 2009); no tenemos relación con ellos.</translation>
</message>
<message>
<source>The voice is Piper’s en_US-ljspeech-medium, made from the public-domain LJ Speech data.</source>
<translation>La voz inglesa es en_US-ljspeech-medium de Piper, creada con los datos de dominio público LJ Speech.</translation>
</message>
<message>
<source>Bunny Moose is free software under the MIT licence. It uses Qt {version} and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3, and FFmpeg, © the FFmpeg developers, under the GNU LGPL version 2.1. You may change or replace these libraries. The licences say how, and where their source is.</source>
<translation>Bunny Moose es software libre con licencia MIT. Usa Qt {version} y Qt for Python, © The Qt Company Ltd. y otros, bajo la GNU LGPL versión 3, y FFmpeg, © sus desarrolladores, bajo la GNU LGPL versión 2.1. Puedes modificar o sustituir estas bibliotecas. Las licencias dicen cómo, y dónde está su código.</translation>
</message>
<message>
<source>Version {version}</source>
<translation>Versión {version}</translation>
</message>
<message>
<source>The text of the licence</source>
<translation>El texto de la licencia</translation>
</message>
<message>
<source>Credits</source>
<translation>Créditos</translation>
</message>
<message>
<source>{file} could not be read: {cause}</source>
<translation>No se pudo leer {file}: {cause}</translation>
</message>
<message>
<source>What the camera sees</source>
<translation>Lo que ve la cámara</translation>
</message>
<message>
<source>Which camera</source>
<translation>Qué cámara</translation>
</message>
<message>
<source>Use the pad</source>
<translation>Usar el teclado</translation>
</message>
<message>
<source>Count afresh</source>
<translation>Contar de nuevo</translation>
</message>
<message>
<source>Aim the camera at the row, with every face and hand in the picture.</source>
<translation>Apunta la cámara a la fila, con todas las caras y manos en la imagen.</translation>
</message>
<message>
<source>Pictures stay on this computer. They are deleted when you leave the game, unless you keep them.</source>
<translation>Las fotos se quedan en este ordenador. Se borran al salir de la partida, salvo que las guardes.</translation>
</message>
<message>
<source>The camera</source>
<translation>La cámara</translation>
</message>
<message>
<source>Let it read the poses</source>
<translation>Que lea las poses</translation>
</message>
<message>
<source>Swap left and right</source>
<translation>Cambiar izquierda y derecha</translation>
</message>
<message>
<source>Switch the camera off</source>
<translation>Apagar la cámara</translation>
</message>
<message>
<source>Switch the camera on</source>
<translation>Encender la cámara</translation>
</message>
<message>
<source>The camera is off.</source>
<translation>La cámara está apagada.</translation>
</message>
<message>
<source>No camera was found. Plug one in.</source>
<translation>No hay ninguna cámara. Conecta una.</translation>
</message>
<message>
<source>Waiting for the camera…</source>
<translation>Esperando a la cámara…</translation>
</message>
<message>
<source>In this room it has read {proposed} hands. Put right: {put_right}. Asked for: {asked_for}.</source>
<translation>Manos leídas en esta sala: {proposed}. Corregidas: {put_right}. Preguntadas: {asked_for}.</translation>
</message>
<message>
<source>It needs more light, more space between players, or palms turned forward.</source>
<translation>Necesita más luz, más espacio entre jugadores o las palmas al frente.</translation>
</message>
<message>
<source>More light, please!</source>
<translation>¡Más luz, por favor!</translation>
</message>
<message>
<source>Sit in a row, and face the camera.</source>
<translation>Sentaos en fila y mirad a la cámara.</translation>
</message>
<message>
<source>Keep your whole hands in the picture.</source>
<translation>Dejad las manos enteras en la imagen.</translation>
</message>
<message>
<source>Move apart a little.</source>
<translation>Separaos un poco.</translation>
</message>
<message>
<source>Come closer.</source>
<translation>Acercaos.</translation>
</message>
<message>
<source>Turn your palms to the camera.</source>
<translation>Girad las palmas hacia la cámara.</translation>
</message>
<message>
<source>Spread your fingers wide, or press them together.</source>
<translation>Abrid bien los dedos, o juntadlos del todo.</translation>
</message>
<message>
<source>Keep your fingers quite straight, or bend them right over.</source>
<translation>Estirad bien los dedos, o dobladlos del todo.</translation>
</message>
<message>
<source>Put your ears right on top, or right at the side.</source>
<translation>Poned las orejas bien arriba, o bien al lado.</translation>
</message>
<message>
<source>Ready to play!</source>
<translation>¡Listos para jugar!</translation>
</message>
<message>
<source>Everybody, try this!</source>
<translation>¡Probad esto todos!</translation>
</message>
<message>
<source>Your character copies your hands.</source>
<translation>Tu personaje copia tus manos.</translation>
</message>
<message>
<source>Blank the stage</source>
<translation>Apagar el escenario</translation>
</message>
<message>
<source>This page</source>
<translation>Esta página</translation>
</message>
<message>
<source>Guests and phones</source>
<translation>Invitados y móviles</translation>
</message>
<message>
<source>Mute</source>
<translation>Silencio</translation>
</message>
<message>
<source>Show the code to join by</source>
<translation>Mostrar el código para entrar</translation>
</message>
<message>
<source>Swap the screens</source>
<translation>Cambiar las pantallas</translation>
</message>
<message>
<source>Number the screens</source>
<translation>Numerar las pantallas</translation>
</message>
<message>
<source>Fill the laptop’s screen</source>
<translation>Pantalla completa en el portátil</translation>
</message>
<message>
<source>Undo; with Shift, redo</source>
<translation>Deshacer; con Mayús, rehacer</translation>
</message>
<message>
<source>At the end: a rematch, the charts</source>
<translation>Al final: revancha, gráficos</translation>
</message>
<message>
<source>The rules</source>
<translation>Las reglas</translation>
</message>
<message>
<source>The keys</source>
<translation>Las teclas</translation>
</message>
<message>
<source>The app reads when they narrate</source>
<translation>La app lee cuando le toca narrar</translation>
</message>
<message>
<source>One hand counts for both</source>
<translation>Una mano vale por las dos</translation>
</message>
<message>
<source>No head start</source>
<translation>Sin ventaja</translation>
</message>
<message>
<source>A head start of {spaces} spaces</source>
<translation>{spaces} casillas de ventaja</translation>
</message>
<message>
<source>Cannot be read</source>
<translation>No se puede leer</translation>
</message>
<message>
<source>Game</source>
<translation>Juego</translation>
</message>
<message>
<source>When</source>
<translation>Cuándo</translation>
</message>
<message>
<source>Players</source>
<translation>Jugadores</translation>
</message>
<message>
<source>Won by</source>
<translation>Ganó</translation>
</message>
<message>
<source>Turns</source>
<translation>Turnos</translation>
</message>
<message>
<source>Not decided yet</source>
<translation>Aún sin decidir</translation>
</message>
<message>
<source>Minutes</source>
<translation>Minutos</translation>
</message>
<message>
<source>Acorns</source>
<translation>Bellotas</translation>
</message>
<message>
<source>Games</source>
<translation>Partidas</translation>
</message>
<message>
<source>{name} (team)</source>
<translation>{name} (equipo)</translation>
</message>
<message>
<source>{name} (no name)</source>
<translation>{name} (sin nombre)</translation>
</message>
<message>
<source>{name} (team with no name)</source>
<translation>{name} (equipo sin nombre)</translation>
</message>
<message>
<source>Wins</source>
<translation>Victorias</translation>
</message>
<message>
<source>Share of the best</source>
<translation>Parte del máximo</translation>
</message>
<message>
<source>Last played</source>
<translation>Última vez</translation>
</message>
<message>
<source>Which game</source>
<translation>Qué juego</translation>
</message>
<message>
<source>Every game</source>
<translation>Todos los juegos</translation>
</message>
<message>
<source>Cups</source>
<translation>Copas</translation>
</message>
<message>
<source>Bring it back</source>
<translation>Recuperarlo</translation>
</message>
<message>
<source>Replay on the stage</source>
<translation>Ver en el escenario</translation>
</message>
<message>
<source>Delete</source>
<translation>Borrar</translation>
</message>
<message>
<source>A new name</source>
<translation>Un nombre nuevo</translation>
</message>
<message>
<source>Rename</source>
<translation>Renombrar</translation>
</message>
<message>
<source>Forget…</source>
<translation>Olvidar…</translation>
</message>
<message>
<source>Export as CSV…</source>
<translation>Exportar CSV…</translation>
</message>
<message>
<source>History</source>
<translation>Historial</translation>
</message>
<message>
<source>Sort by the next column</source>
<translation>Cambiar el orden</translation>
</message>
<message>
<source>Deleted, and kept under “Games put away”: {count}</source>
<translation>Borradas y guardadas en «Partidas apartadas»: {count}</translation>
</message>
<message>
<source>Games that were put away or deleted stay here, until they are brought back or erased.</source>
<translation>Las partidas apartadas o borradas se quedan aquí hasta que las recuperes o las borres del todo.</translation>
</message>
<message>
<source>Reading saved games. Still to go: {count}</source>
<translation>Leyendo partidas guardadas. Faltan: {count}</translation>
</message>
<message>
<source>Files that cannot be read, and are left as they are: {count}. One is {file} ({cause}).</source>
<translation>Archivos ilegibles, que se dejan como están: {count}. Uno es {file} ({cause}).</translation>
</message>
<message>
<source>{file} is damaged. A cup that has a last good copy is shown from that.</source>
<translation>{file} está dañado. Si una copa tiene una última copia buena, se muestra esa.</translation>
</message>
<message>
<source>Every Forest Cup will be listed here.</source>
<translation>Aquí aparecerá cada Copa del Bosque.</translation>
</message>
<message>
<source>Every game that is played to its end will be listed here.</source>
<translation>Aquí saldrá cada partida jugada hasta el final.</translation>
</message>
<message>
<source>It could not be deleted. {cause}</source>
<translation>No se pudo borrar. {cause}</translation>
</message>
<message>
<source>A name has 1 to {most} letters.</source>
<translation>Un nombre tiene de 1 a {most} letras.</translation>
</message>
<message>
<source>Some games are still being read. Rename once they are all here.</source>
<translation>Aún se están leyendo partidas. Cambia el nombre cuando estén todas.</translation>
</message>
<message>
<source>Some games are still being read. Export once they are all here.</source>
<translation>Aún se están leyendo partidas. Exporta cuando estén todas.</translation>
</message>
<message>
<source>Export as CSV</source>
<translation>Exportar como CSV</translation>
</message>
<message>
<source>{file} could not be written. {cause}</source>
<translation>No se pudo escribir {file}. {cause}</translation>
</message>
<message>
<source>Exported to {file}.</source>
<translation>Exportado a {file}.</translation>
</message>
<message>
<source>The history</source>
<translation>El historial</translation>
</message>
<message>
<source>Taken from</source>
<translation>Viene de</translation>
</message>
<message>
<source>Games put away</source>
<translation>Partidas apartadas</translation>
</message>
<message>
<source>Erase for good</source>
<translation>Borrar del todo</translation>
</message>
<message>
<source>Brought back to the shelf: {count}</source>
<translation>De vuelta en el estante: {count}</translation>
</message>
<message>
<source>Brought back to the history: {count}</source>
<translation>De vuelta en el historial: {count}</translation>
</message>
<message>
<source>Brought back: {count}</source>
<translation>Recuperadas: {count}</translation>
</message>
<message>
<source>It could not be brought back. {cause}</source>
<translation>No se ha podido recuperar. {cause}</translation>
</message>
<message>
<source>Erased for good: {count}</source>
<translation>Borradas del todo: {count}</translation>
</message>
<message>
<source>The whole room</source>
<translation>Toda la sala</translation>
</message>
<message>
<source>The laptop has lost its Wi-Fi</source>
<translation>El portátil ha perdido el wifi</translation>
</message>
<message>
<source>Point your phone’s camera here to join</source>
<translation>Apunta aquí la cámara del móvil</translation>
</message>
<message>
<source>Use the same Wi-Fi as the laptop. No app is needed.</source>
<translation>Usa el mismo wifi que el portátil. No hace falta app.</translation>
</message>
<message>
<source>The laptop may not be on the Wi-Fi, so this code may not work.</source>
<translation>Puede que el portátil no esté en el wifi y que este código no sirva.</translation>
</message>
<message>
<source>A person or a computer player</source>
<translation>Persona o robot</translation>
</message>
<message>
<source>Little one</source>
<translation>Peque</translation>
</message>
<message>
<source>Plays this game</source>
<translation>Juega</translation>
</message>
<message>
<source>Never moves back, and never has to read.</source>
<translation>Nunca retrocede ni tiene que leer.</translation>
</message>
<message>
<source>Someone else</source>
<translation>Otra persona</translation>
</message>
<message>
<source>Move left</source>
<translation>A la izquierda</translation>
</message>
<message>
<source>Move right</source>
<translation>A la derecha</translation>
</message>
<message>
<source>More help</source>
<translation>Más ayuda</translation>
</message>
<message>
<source>More help: on</source>
<translation>Más ayuda: sí</translation>
</message>
<message>
<source>Person</source>
<translation>Persona</translation>
</message>
<message>
<source>{animal}, scarf: {colour}</source>
<translation>{animal}, bufanda: {colour}</translation>
</message>
<message>
<source>{character}. Swap with {name}.</source>
<translation>{character}. Cambiar con {name}.</translation>
</message>
<message>
<source>Type a team’s name</source>
<translation>¿Qué equipo?</translation>
</message>
<message>
<source>Type a name</source>
<translation>Escribe un nombre</translation>
</message>
<message>
<source>Add someone</source>
<translation>Añadir a alguien</translation>
</message>
<message>
<source>{name}’s card</source>
<translation>Tarjeta de {name}</translation>
</message>
<message>
<source>sits out</source>
<translation>descansa</translation>
</message>
<message>
<source>A computer player</source>
<translation>Un robot</translation>
</message>
<message>
<source>A team with no name</source>
<translation>Un equipo sin nombre</translation>
</message>
<message>
<source>Someone with no name</source>
<translation>Alguien sin nombre</translation>
</message>
<message>
<source>The link</source>
<translation>El enlace</translation>
</message>
<message>
<source>The network</source>
<translation>La red</translation>
</message>
<message>
<source>Every phone has to join again.</source>
<translation>Todos los móviles tendrán que volver a entrar.</translation>
</message>
<message>
<source>Shut every phone out</source>
<translation>Echar a todos los móviles</translation>
</message>
<message>
<source>Phones</source>
<translation>Móviles</translation>
</message>
<message>
<source>Close the door: nobody new may join</source>
<translation>Cerrar la puerta: no entra nadie más</translation>
</message>
<message>
<source>Players may enter their own poses</source>
<translation>Cada uno puede anotar su pose</translation>
</message>
<message>
<source>Keep this link</source>
<translation>Mantener el enlace</translation>
</message>
<message>
<source>Make a new link</source>
<translation>Nuevo enlace</translation>
</message>
<message>
<source>Phone {number} leads</source>
<translation>Móvil {number} dirige</translation>
</message>
<message>
<source>Phone {number}</source>
<translation>Móvil {number}</translation>
</message>
<message>
<source>Their phone</source>
<translation>Su móvil</translation>
</message>
<message>
<source>No phone</source>
<translation>Sin móvil</translation>
</message>
<message>
<source>A phone that is asleep</source>
<translation>Un móvil dormido</translation>
</message>
<message>
<source>This guest’s phone leads</source>
<translation>El móvil de este invitado manda</translation>
</message>
<message>
<source>Switch phones off</source>
<translation>Desactivar móviles</translation>
</message>
<message>
<source>Switch phones on</source>
<translation>Activar móviles</translation>
</message>
<message>
<source>The code to join by</source>
<translation>El código para entrar</translation>
</message>
<message>
<source>Phones on this Wi-Fi can be the narrator’s desk, and hold hands, roles and guesses. They need no app and no internet.</source>
<translation>Los móviles de este wifi pueden ser la mesa del narrador y guardar manos, papeles y elecciones. No necesitan app ni internet.</translation>
</message>
<message>
<source>The network has gone. Connect to the Wi-Fi, or pick another network below.</source>
<translation>La red ha desaparecido. Conéctate al wifi o elige otra red abajo.</translation>
</message>
<message>
<source>This does not look like the room’s network. Connect to the Wi-Fi, or pick another network below.</source>
<translation>No parece la red de la sala. Conéctate al wifi o elige otra red abajo.</translation>
</message>
<message>
<source>My class</source>
<translation>Mi clase</translation>
</message>
<message>
<source>The register…</source>
<translation>La lista…</translation>
</message>
<message>
<source>How long do you have?</source>
<translation>¿Cuánto tiempo tenéis?</translation>
</message>
<message>
<source>A whole game</source>
<translation>Una partida entera</translation>
</message>
<message>
<source>We have {minutes} minutes</source>
<translation>Tenemos {minutes} minutos</translation>
</message>
<message>
<source>First name</source>
<translation>Nombre</translation>
</message>
<message>
<source>Last name</source>
<translation>Apellidos</translation>
</message>
<message>
<source>Whole name</source>
<translation>Nombre completo</translation>
</message>
<message>
<source>Likes to be called</source>
<translation>Prefiere que le llamen</translation>
</message>
<message>
<source>Not kept</source>
<translation>No se guarda</translation>
</message>
<message>
<source>On the TV</source>
<translation>En la tele</translation>
</message>
<message>
<source>The header</source>
<translation>El encabezado</translation>
</message>
<message>
<source>Left out</source>
<translation>Se deja fuera</translation>
</message>
<message>
<source>Add them</source>
<translation>Añadirlos</translation>
</message>
<message>
<source>The list</source>
<translation>La lista</translation>
</message>
<message>
<source>The sheet</source>
<translation>La hoja</translation>
</message>
<message>
<source>The encoding</source>
<translation>La codificación</translation>
</message>
<message>
<source>Reading…</source>
<translation>Leyendo…</translation>
</message>
<message>
<source>Swap first and last names</source>
<translation>Intercambiar nombre y apellidos</translation>
</message>
<message>
<source>Click a row’s box to take it or leave it out, and a heading to say what its column holds. Only the names are kept.</source>
<translation>Haz clic en la casilla de una fila para tomarla o dejarla, y en un título para decir qué tiene su columna. Solo se guardan los nombres.</translation>
</message>
<message numerus="yes">
<source>%n names</source>
<translation>
<numerusform>%n nombre</numerusform>
<numerusform>%n nombres</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n rows left out</source>
<translation>
<numerusform>%n fila fuera</numerusform>
<numerusform>%n filas fuera</numerusform>
</translation>
</message>
<message>
<source>No name was added: {cause}.</source>
<translation>No se ha añadido ningún nombre: {cause}.</translation>
</message>
<message>
<source>Away</source>
<translation>Falta</translation>
</message>
<message>
<source>Help: on</source>
<translation>Ayuda: sí</translation>
</message>
<message>
<source>Help</source>
<translation>Ayuda</translation>
</message>
<message>
<source>{name}’s first name</source>
<translation>Nombre de {name}</translation>
</message>
<message>
<source>{name}’s last name</source>
<translation>Apellidos de {name}</translation>
</message>
<message>
<source>{name} is away</source>
<translation>Falta {name}</translation>
</message>
<message>
<source>Help for {name}</source>
<translation>Ayuda para {name}</translation>
</message>
<message>
<source>Remove {name}</source>
<translation>Quitar a {name}</translation>
</message>
<message>
<source>The group’s name</source>
<translation>Nombre del grupo</translation>
</message>
<message>
<source>Names to add</source>
<translation>Nombres que añadir</translation>
</message>
<message>
<source>Type or paste the names here, or drop your list on this window.</source>
<translation>Escribe o pega aquí los nombres, o suelta tu lista en esta ventana.</translation>
</message>
<message>
<source>Redo</source>
<translation>Rehacer</translation>
</message>
<message>
<source>New</source>
<translation>Nuevo</translation>
</message>
<message>
<source>Add these names</source>
<translation>Añadir estos nombres</translation>
</message>
<message>
<source>Open a file…</source>
<translation>Abrir un archivo…</translation>
</message>
<message>
<source>Make a new group</source>
<translation>Crear un grupo nuevo</translation>
</message>
<message>
<source>Add to {group}</source>
<translation>Añadir a {group}</translation>
</message>
<message>
<source>{name} is in it already</source>
<translation>{name} ya está</translation>
</message>
<message>
<source>Here today: {here} of {count}</source>
<translation>Hoy han venido {here} de {count}</translation>
</message>
<message>
<source>A group has up to {most} children.</source>
<translation>Un grupo tiene hasta {most} niños.</translation>
</message>
<message>
<source>Stage in its own window, to share</source>
<translation>Escenario en ventana, para compartir</translation>
</message>
<message>
<source>Screens</source>
<translation>Pantallas</translation>
</message>
<message>
<source>Touch the stage to play</source>
<translation>Jugar tocando el escenario</translation>
</message>
<message>
<source>Fill this screen</source>
<translation>Pantalla completa</translation>
</message>
<message>
<source>Margin, if the TV cuts off a star</source>
<translation>Margen, si la tele corta una estrella</translation>
</message>
<message>
<source>A clicker’s forward and back keys run the bet and the deal. The full stop blanks the stage.</source>
<translation>Avanzar y retroceder en un mando llevan la apuesta y el reparto. El punto apaga el escenario.</translation>
</message>
<message>
<source>Sound</source>
<translation>Sonido</translation>
</message>
<message>
<source>Voice</source>
<translation>Voz</translation>
</message>
<message>
<source>Effects</source>
<translation>Efectos</translation>
</message>
<message>
<source>Tune</source>
<translation>Música</translation>
</message>
<message>
<source>The host’s remarks</source>
<translation>Comentarios de cada ronda</translation>
</message>
<message>
<source>For everyone</source>
<translation>Para todos</translation>
</message>
<message>
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<source>The system’s language</source>
<translation>El idioma del sistema</translation>
</message>
<message>
<source>German, Spanish and French are model-translated.</source>
<translation>El alemán, el español y el francés los ha traducido un modelo de lenguaje.</translation>
</message>
<message>
<source>Larger text</source>
<translation>Texto más grande</translation>
</message>
<message>
<source>Less movement</source>
<translation>Menos movimiento</translation>
</message>
<message>
<source>Save a copy of everything</source>
<translation>Guardar copia de todo</translation>
</message>
<message>
<source>Bring in a copy</source>
<translation>Traer una copia</translation>
</message>
<message>
<source>Camera</source>
<translation>Cámara</translation>
</message>
<message>
<source>Stage on screen {number}</source>
<translation>Escenario en la pantalla {number}</translation>
</message>
<message>
<source>Clever computer</source>
<translation>Robot listo</translation>
</message>
<message>
<source>Silly computer</source>
<translation>Robot bobo</translation>
</message>
<message>
<source>It is {names}, each for themselves.</source>
<translation>Juegan {names}, cada cual por su cuenta.</translation>
</message>
<message>
<source>Fewer options</source>
<translation>Menos opciones</translation>
</message>
<message>
<source>More options</source>
<translation>Más opciones</translation>
</message>
<message>
<source>Type each name and press Enter. Enter with no name starts the game.</source>
<translation>Escribe cada nombre y pulsa Intro. Intro sin nombre empieza la partida.</translation>
</message>
<message>
<source>Click a face for its card, or drag it to another seat.</source>
<translation>Haz clic en una cara, o arrástrala a otro sitio.</translation>
</message>
<message>
<source>Rules</source>
<translation>Reglas</translation>
</message>
<message>
<source>Play with this class</source>
<translation>Jugar con esta clase</translation>
</message>
<message>
<source>The lesson</source>
<translation>Lección</translation>
</message>
<message>
<source>Hands free</source>
<translation>Manos libres</translation>
</message>
<message>
<source>Show the lobby</source>
<translation>Mostrar la sala</translation>
</message>
<message>
<source>Workshop</source>
<translation>Taller</translation>
</message>
<message>
<source>About</source>
<translation>Acerca de</translation>
</message>
<message>
<source>The TV is ready. Turn the laptop so that only the narrator sees it.</source>
<translation>La tele está lista. Gira el portátil para que solo lo vea el narrador.</translation>
</message>
<message>
<source>Everyone shares this screen. For the best game, plug in a TV as a second screen.</source>
<translation>Todos compartís esta pantalla. Se juega mejor con una tele.</translation>
</message>
<message>
<source>Go on where you left off</source>
<translation>Sigue donde lo dejaste</translation>
</message>
<message>
<source>Put away</source>
<translation>Apartar</translation>
</message>
<message>
<source>{game}, last played {when}</source>
<translation>{game}, última vez: {when}</translation>
</message>
<message>
<source>It is {names} against the hunter.</source>
<translation>{names} contra el cazador.</translation>
</message>
<message>
<source>A contest</source>
<translation>Competición</translation>
</message>
<message>
<source>Beat the hunter</source>
<translation>Contra el cazador</translation>
</message>
<message>
<source>For 2 to 4</source>
<translation>De 2 a 4</translation>
</message>
<message>
<source>The bin</source>
<translation>Papelera</translation>
</message>
<message>
<source>Close the bin</source>
<translation>Cerrar</translation>
</message>
<message>
<source>What you delete is kept here, and so is the version before a larger cut.</source>
<translation>Lo que borras se guarda aquí, y también la versión anterior a un recorte grande.</translation>
</message>
<message>
<source>The bin is empty.</source>
<translation>La papelera está vacía.</translation>
</message>
<message>
<source>As it was until {time}</source>
<translation>Como estaba hasta {time}</translation>
</message>
<message>
<source>Deleted on {time}</source>
<translation>Borrado el {time}</translation>
</message>
<message>
<source>Its title</source>
<translation>Su título</translation>
</message>
<message>
<source>Share as a file</source>
<translation>Compartir como archivo</translation>
</message>
<message>
<source>Saved as {file}. Whoever gets it drops it on their Bunny Moose window.</source>
<translation>Guardado como {file}. Quien lo reciba lo suelta en su ventana de Bunny Moose.</translation>
</message>
<message>
<source>Save a PDF to print</source>
<translation>Guardar un PDF para imprimir</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size.</source>
<translation>Guardado como {file}. Imprímelo a tamaño real.</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size, on both sides, turning on the long edge.</source>
<translation>Guardado como {file}. Imprímelo a tamaño real y a doble cara, por el borde largo.</translation>
</message>
<message>
<source>What there is</source>
<translation>Lo que hay</translation>
</message>
<message>
<source>{title} (ours)</source>
<translation>{title} (de serie)</translation>
</message>
<message>
<source>The workshop</source>
<translation>El taller</translation>
</message>
<message>
<source>Share as a file…</source>
<translation>Compartir como archivo…</translation>
</message>
<message>
<source>Play this now</source>
<translation>Jugar ahora</translation>
</message>
<message>
<source>{file} was not opened: {cause}.</source>
<translation>No se abrió {file}: {cause}.</translation>
</message>
<message>
<source>This file is not Unicode. If any letters look wrong, pick another encoding.</source>
<translation>Este archivo no es Unicode. Si alguna letra se ve mal, elige otra codificación.</translation>
</message>
<message>
<source>These are not pictures, and were left out: {files}</source>
<translation>Esto no son imágenes y se ha dejado fuera: {files}</translation>
</message>
<message>
<source>“{title}” is in the bin.</source>
<translation>«{title}» está en la papelera.</translation>
</message>
<message>
<source>{kind}: {title}</source>
<translation>{kind}: {title}</translation>
</message>
<message>
<source>Something new is being made…</source>
<translation>Aquí nace algo nuevo…</translation>
</message>
<message>
<source>Print…</source>
<translation>Imprimir…</translation>
</message>
<message>
<source>Print a whole game…</source>
<translation>Imprimir un juego entero…</translation>
</message>
<message>
<source>Paper</source>
<translation>Papel</translation>
</message>
<message>
<source>A4</source>
<translation>A4</translation>
</message>
<message>
<source>Letter</source>
<translation>Carta</translation>
</message>
<message>
<source>Fronts and backs</source>
<translation>Anversos y reversos</translation>
</message>
<message>
<source>Fronts only</source>
<translation>Solo anversos</translation>
</message>
<message>
<source>Outlines to colour in</source>
<translation>Para colorear</translation>
</message>
<message>
<source>What to print</source>
<translation>Qué imprimir</translation>
</message>
<message>
<source>How the file was saved</source>
<translation>Cómo se guardó el archivo</translation>
</message>
<message>
<source>Read as {encoding}</source>
<translation>Leer como {encoding}</translation>
</message>
<message>
<source>What was understood</source>
<translation>Lo que se ha entendido</translation>
</message>
<message>
<source>Start in the middle, or drop a file here.</source>
<translation>Empieza en el centro o suelta aquí un archivo.</translation>
</message>
<message>
<source>Not ready yet: {cause}.</source>
<translation>Aún no está listo: {cause}.</translation>
</message>
<message>
<source>That is too much text to paste: the limit is {most} letters.</source>
<translation>Es demasiado texto para pegar: el límite es de {most} letras.</translation>
</message>
<message>
<source>Caught in round {number}!</source>
<translation>¡Pillados en la ronda {number}!</translation>
</message>
<message>
<source>Antlers up to go on!</source>
<translation>¡Astas arriba para seguir!</translation>
</message>
<message>
<source>Antlers up to play again!</source>
<translation>¡Astas arriba para repetir!</translation>
</message>
<message>
<source>Good sport</source>
<translation>Buen humor</translation>
</message>
<message>
<source>Friend of the forest</source>
<translation>Amistad del bosque</translation>
</message>
<message>
<source>The robin’s favorite</source>
<translation>Debilidad del petirrojo</translation>
</message>
<message>
<source>Heart of the party</source>
<translation>Alma de la fiesta</translation>
</message>
<message>
<source>Knight of the acorn</source>
<translation>Paladín de la bellota</translation>
</message>
<message>
<source>Keeper of the carrots</source>
<translation>Guardián de las zanahorias</translation>
</message>
<message>
<source>Honorary squirrel</source>
<translation>Ardilla de honor</translation>
</message>
<message>
<source>Captain of the clearing</source>
<translation>Capitán del claro</translation>
</message>
<message>
<source>The hunter’s headache</source>
<translation>Pesadilla del cazador</translation>
</message>
<message>
<source>Guardian of the burrow</source>
<translation>Centinela de la madriguera</translation>
</message>
<message>
<source>Star of the sofa</source>
<translation>Estrella del sofá</translation>
</message>
<message>
<source>Order of the toadstool</source>
<translation>Orden de la seta</translation>
</message>
<message>
<source>Champion</source>
<translation>Campeón</translation>
</message>
<message>
<source>Finished first</source>
<translation>Primer puesto</translation>
</message>
<message>
<source>Hot on their heels</source>
<translation>Pisando los talones</translation>
</message>
<message>
<source>Finished second</source>
<translation>Segundo puesto</translation>
</message>
<message>
<source>In good form</source>
<translation>En plena forma</translation>
</message>
<message>
<source>{least}–{most} or teams · {age}+ · {minutes} min</source>
<translation>{least}–{most} o equipos · {age}+ · {minutes} min</translation>
</message>
<message>
<source>{least}–{most} players · {age}+ · {minutes} min</source>
<translation>{least}–{most} jug. · {age}+ · {minutes} min</translation>
</message>
<message>
<source>{most} players · {age}+ · {minutes} min</source>
<translation>{most} jug. · {age}+ · {minutes} min</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose</source>
<translation>Bunny Bunny Moose Moose</translation>
</message>
<message>
<source>Antler Match</source>
<translation>Fiesta de astas</translation>
</message>
<message>
<source>Jack Rabbit</source>
<translation>El conejo Jack</translation>
</message>
<message>
<source>Cats and Dogs</source>
<translation>Gatos y perros</translation>
</message>
<message>
<source>Contrary</source>
<translation>Al revés</translation>
</message>
<message>
<source>Love and War</source>
<translation>Amor y guerra</translation>
</message>
<message>
<source>Moose Dance</source>
<translation>Baile del alce</translation>
</message>
<message>
<source>For little ones</source>
<translation>Para peques</translation>
</message>
<message>
<source>The game is saved, and the shelf will offer to go on with it.</source>
<translation>La partida está guardada, y el estante ofrecerá seguirla.</translation>
</message>
<message>
<source>The rules and the keys</source>
<translation>Las reglas y las teclas</translation>
</message>
<message>
<source>Next move</source>
<translation>Siguiente</translation>
</message>
<message>
<source>A replay of the game of {date}</source>
<translation>Repetición de la partida del {date}</translation>
</message>
<message>
<source>Back to the history</source>
<translation>Al historial</translation>
</message>
<message>
<source>To the end</source>
<translation>Al final</translation>
</message>
<message>
<source>Play on, and drop them</source>
<translation>Seguir y descartarlas</translation>
</message>
<message>
<source>Bring them back</source>
<translation>Recuperarlas</translation>
</message>
<message>
<source>Play on from here?</source>
<translation>¿Seguir desde aquí?</translation>
</message>
<message>
<source>You have taken back more than a round. If you play on, those moves cannot be brought back.</source>
<translation>Has deshecho más de una ronda. Si sigues jugando, esas jugadas no se podrán recuperar.</translation>
</message>
<message>
<source>{place} of {count}</source>
<translation>{place} de {count}</translation>
</message>
<message>
<source>Well played!</source>
<translation>¡Bien jugado!</translation>
</message>
<message>
<source>It is a draw.</source>
<translation>Es un empate.</translation>
</message>
<message>
<source>You won!</source>
<translation>¡Has ganado!</translation>
</message>
<message>
<source>You share the win!</source>
<translation>¡Compartes la victoria!</translation>
</message>
<message>
<source>The awards</source>
<translation>Los premios</translation>
</message>
<message>
<source>The pictures</source>
<translation>Las fotos</translation>
</message>
<message>
<source>Charts</source>
<translation>Gráficos</translation>
</message>
<message>
<source>Put a guess right</source>
<translation>Corregir una elección</translation>
</message>
<message>
<source>What was {name}’s guess?</source>
<translation>¿Qué eligió {name}?</translation>
</message>
<message>
<source>Whose guess was entered wrongly?</source>
<translation>¿De quién es la elección mal anotada?</translation>
</message>
<message>
<source>Snap</source>
<translation>¡Zas!</translation>
</message>
<message>
<source>Robin says</source>
<translation>El petirrojo dice</translation>
</message>
<message>
<source>Echo</source>
<translation>Eco</translation>
</message>
<message>
<source>Wanted</source>
<translation>Se busca</translation>
</message>
<message>
<source>Invite</source>
<translation>Invitar</translation>
</message>
<message>
<source>Watch the big screen</source>
<translation>Mira la pantalla grande</translation>
</message>
<message>
<source>Waiting for {count} others</source>
<translation>Esperando a {count} más</translation>
</message>
<message>
<source>Waiting for {names}</source>
<translation>Esperando a {names}</translation>
</message>
<message>
<source>Guest</source>
<translation>Invitado</translation>
</message>
<message>
<source>The TV is back.</source>
<translation>La tele ha vuelto.</translation>
</message>
<message>
<source>Turn it on</source>
<translation>Activarlo</translation>
</message>
<message>
<source>The sound is off.</source>
<translation>El sonido está apagado.</translation>
</message>
<message>
<source>The laptop was asleep, so the game is paused.</source>
<translation>El portátil estaba en reposo, así que la partida está en pausa.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost. The details are in {file}.</source>
<translation>Algo ha fallado ({error}), pero no se ha perdido ninguna jugada. Los detalles están en {file}.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost.</source>
<translation>Algo ha fallado ({error}), pero no se ha perdido ninguna jugada.</translation>
</message>
<message>
<source>This computer lacks a library that the camera needs ({cause}).</source>
<translation>A este ordenador le falta una biblioteca para la cámara ({cause}).</translation>
</message>
<message>
<source>{cause} Hold your poses, and enter them as usual.</source>
<translation>{cause} Mantened las poses y anotadlas como siempre.</translation>
</message>
<message>
<source>{cause} Enter them on the pad, from the photo.</source>
<translation>{cause} Introdúcelas a partir de la foto.</translation>
</message>
<message>
<source>Everything is copied to {file}.</source>
<translation>Todo está copiado en {file}.</translation>
</message>
<message>
<source>{file} could not be brought in. {cause}</source>
<translation>No se pudo traer {file}. {cause}</translation>
</message>
<message>
<source>The copy is brought in. What was here before is kept as {file}.</source>
<translation>Ya está la copia. Lo que había antes queda como {file}.</translation>
</message>
<message>
<source>Forget {name}? Their hats, help and best scores go, and their name goes from every game and cup.</source>
<translation>¿Olvidar a {name}? Se van sus sombreros, ayudas y récords, y su nombre sale de todas las partidas y copas.</translation>
</message>
<message>
<source>Forget “{name}”? Its register goes, and its children’s names go from every game.</source>
<translation>¿Olvidar «{name}»? Se va su lista, y los nombres de sus niños salen de todas las partidas.</translation>
</message>
<message>
<source>This cannot be undone.</source>
<translation>No se puede deshacer.</translation>
</message>
<message>
<source>Forget</source>
<translation>Olvidar</translation>
</message>
<message>
<source>Someone</source>
<translation>Alguien</translation>
</message>
<message>
<source>The name could not be taken out everywhere. {cause} Try again.</source>
<translation>No se pudo quitar el nombre de todas partes. {cause} Inténtalo otra vez.</translation>
</message>
<message>
<source>The name is gone from all that the app keeps. Copies that you saved elsewhere still have it.</source>
<translation>El nombre ya no está en nada de lo que guarda la app. Sigue en las copias que guardaste en otro sitio.</translation>
</message>
<message>
<source>The game is paused.</source>
<translation>La partida está en pausa.</translation>
</message>
<message>
<source>The TV has gone, so the game is paused. Plug it back in, or go on with this screen alone.</source>
<translation>La tele se ha ido y la partida está en pausa. Vuelve a conectarla o sigue solo con esta pantalla.</translation>
</message>
<message>
<source>The stage is blanked.</source>
<translation>El escenario está apagado.</translation>
</message>
<message>
<source>The pictures are kept in {folder}.</source>
<translation>Las fotos están guardadas en {folder}.</translation>
</message>
<message>
<source>The pictures could not be kept. {cause}</source>
<translation>No se pudieron guardar las fotos. {cause}</translation>
</message>
<message>
<source>You have gone back more than a round. Redo brings the moves back.</source>
<translation>Has retrocedido más de una ronda. Rehacer recupera las jugadas.</translation>
</message>
<message>
<source>Choose…</source>
<translation>Elegir…</translation>
</message>
<message>
<source>The saved game is damaged at line {line}, so play goes on from just before it. The file is kept as {file}.</source>
<translation>La partida está dañada en la línea {line}, así que sigue desde justo antes. El archivo queda como {file}.</translation>
</message>
<message>
<source>{file} could not be moved.</source>
<translation>No se pudo mover {file}.</translation>
</message>
<message>
<source>The game is kept in the history, under “Games put away”.</source>
<translation>La partida queda en el historial, en «Partidas apartadas».</translation>
</message>
<message>
<source>this game</source>
<translation>esta partida</translation>
</message>
<message>
<source>the cup</source>
<translation>la copa</translation>
</message>
<message>
<source>the guests, hats and groups</source>
<translation>los invitados, sombreros y grupos</translation>
</message>
<message>
<source>what you made in the workshop</source>
<translation>lo que hiciste en el taller</translation>
</message>
<message>
<source>the settings</source>
<translation>los ajustes</translation>
</message>
<message>
<source>Not saved. {cause} Play on: the app keeps {things}, and saves as soon as it can.</source>
<translation>Sin guardar. {cause} Seguid jugando: la app conserva {things} y guardará en cuanto pueda.</translation>
</message>
<message>
<source>Save a copy…</source>
<translation>Guardar una copia…</translation>
</message>
<message>
<source>Leave without saving</source>
<translation>Salir sin guardar</translation>
</message>
<message>
<source>The app could not save {things}.</source>
<translation>La app no pudo guardar {things}.</translation>
</message>
<message>
<source>Not saved</source>
<translation>Sin guardar</translation>
</message>
<message>
<source>Stay</source>
<translation>Quedarse</translation>
</message>
<message>
<source>Badger, it is your turn!</source>
<translation>¡Tejón, te toca!</translation>
</message>
<message>
<source>Bear, it is your turn!</source>
<translation>¡Oso, te toca!</translation>
</message>
<message>
<source>Frog, it is your turn!</source>
<translation>¡Rana, te toca!</translation>
</message>
<message>
<source>Fox, it is your turn!</source>
<translation>¡Zorro, te toca!</translation>
</message>
<message>
<source>Little owl, it is your turn!</source>
<translation>¡Búho, te toca!</translation>
</message>
<message>
<source>Hedgehog, it is your turn!</source>
<translation>¡Erizo, te toca!</translation>
</message>
<message>
<source>Squirrel, it is your turn!</source>
<translation>¡Ardilla, te toca!</translation>
</message>
<message>
<source>Jay, it is your turn!</source>
<translation>¡Arrendajo, te toca!</translation>
</message>
<message>
<source>Mole, it is your turn!</source>
<translation>¡Topo, te toca!</translation>
</message>
<message>
<source>Boar, it is your turn!</source>
<translation>¡Jabalí, te toca!</translation>
</message>
<message>
<source>Mouse, it is your turn!</source>
<translation>¡Ratón, te toca!</translation>
</message>
<message>
<source>Tortoise, it is your turn!</source>
<translation>¡Tortuga, te toca!</translation>
</message>
<message>
<source>{name}, it is your turn!</source>
<translation>¡{name}, te toca!</translation>
</message>
<message>
<source>Hooray! You beat the hunter!</source>
<translation>¡Hurra! ¡Habéis ganado al cazador!</translation>
</message>
<message>
<source>The hunter was quicker. Try again!</source>
<translation>El cazador ha sido más rápido. ¡Probad otra vez!</translation>
</message>
<message>
<source>Join in!</source>
<translation>¡Únete!</translation>
</message>
<message>
<source>And in first place...</source>
<translation>Y en primer lugar…</translation>
</message>
<message>
<source>Can you see four whole stars?</source>
<translation>¿Ves cuatro estrellas enteras?</translation>
</message>
<message>
<source>Bunny Moose: the stage</source>
<translation>Bunny Moose: el escenario</translation>
</message>
<message>
<source>There is a new link. Every phone has to scan the code again.</source>
<translation>Hay un enlace nuevo. Todos los móviles tienen que escanear otra vez el código.</translation>
</message>
<message>
<source>Bring the old link back</source>
<translation>Recuperar el enlace anterior</translation>
</message>
<message>
<source>The screen changed just then, so that tap did not count.</source>
<translation>La pantalla acaba de cambiar, así que ese toque no ha contado.</translation>
</message>
<message>
<source>No phone has joined yet. Is it on the same Wi-Fi as this computer? A guest network keeps devices apart, and a firewall may need to let Bunny Moose in. F3 lets you try another network.</source>
<translation>Aún no ha entrado ningún móvil. ¿Está en el mismo wifi que este ordenador? Una red de invitados separa los aparatos, y quizá el cortafuegos deba dejar pasar a Bunny Moose. Con F3 puedes probar otra red.</translation>
</message>
<message>
<source>The photo</source>
<translation>La foto</translation>
</message>
<message>
<source>Drag it, or use Shift and the arrows.</source>
<translation>Arrastra, o usa Mayús y flechas.</translation>
</message>
<message>
<source>Closer</source>
<translation>Acercar</translation>
</message>
<message>
<source>Further</source>
<translation>Alejar</translation>
</message>
<message>
<source>Each round’s scores will be listed here.</source>
<translation>Aquí saldrán los puntos de cada ronda.</translation>
</message>
<message>
<source>Standings</source>
<translation>Clasificación</translation>
</message>
<message>
<source>Undo back to this round</source>
<translation>Deshacer hasta esta ronda</translation>
</message>
<message>
<source>The pace of the reading</source>
<translation>El ritmo de lectura</translation>
</message>
<message>
<source>{file} cannot be opened ({cause}). It has been left as it is.</source>
<translation>No se puede abrir {file} ({cause}). Se ha dejado como estaba.</translation>
</message>
<message>
<source>{file} is not a saved game that can be read. It has been left as it is.</source>
<translation>{file} no es una partida guardada que se pueda leer. Se ha dejado como estaba.</translation>
</message>
<message>
<source>{file} needs a newer Bunny Moose. It has been left as it is.</source>
<translation>{file} necesita un Bunny Moose más reciente. Se ha dejado como estaba.</translation>
</message>
<message>
<source>{file} is damaged at line {line}. It has been left as it is.</source>
<translation>{file} está dañado en la línea {line}. Se ha dejado como estaba.</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>El disco está lleno.</translation>
</message>
<message>
<source>Another program has {file} open. Close it there.</source>
<translation>Otro programa tiene abierto {file}. Ciérralo allí.</translation>
</message>
<message>
<source>{file} is read-only.</source>
<translation>{file} es de solo lectura.</translation>
</message>
<message>
<source>The folder is read-only.</source>
<translation>La carpeta es de solo lectura.</translation>
</message>
<message>
<source>The system says: {cause}.</source>
<translation>El sistema dice: {cause}.</translation>
</message>
<message>
<source>The file with {what} was damaged or gone, so its last good copy is used. See {file}.</source>
<translation>El archivo con {what} estaba dañado o faltaba, así que se usa su última copia buena. Mira {file}.</translation>
</message>
<message>
<source>The file with {what} is damaged. What could be read of it is used, and it is kept as {file}.</source>
<translation>El archivo con {what} está dañado. Se usa lo que se pudo leer, y queda como {file}.</translation>
</message>
<message>
<source>The file with {what} could not be read, and has no good copy. It is kept as {file}.</source>
<translation>No se pudo leer el archivo con {what}, y no tiene copia buena. Queda como {file}.</translation>
</message>
<message>
<source>Space</source>
<translation>Espacio</translation>
</message>
<message>
<source>Enter</source>
<translation>Intro</translation>
</message>
<message>
<source>Esc</source>
<translation>Esc</translation>
</message>
<message>
<source>Backspace</source>
<translation>Retroceso</translation>
</message>
<message>
<source>Shift+Backspace</source>
<translation>Mayús+Retroceso</translation>
</message>
<message>
<source>full stop</source>
<translation>punto</translation>
</message>
<message>
<source>{name} ({key})</source>
<translation>{name} ({key})</translation>
</message>
<message>
<source>OK</source>
<translation>Vale</translation>
</message>
<message>
<source>erase</source>
<translation>borrar</translation>
</message>
<message>
<source>First type “{word}”</source>
<translation>Escribe «{word}»</translation>
</message>
<message>
<source>{names} and {last}</source>
<translation>{names} y {last}</translation>
</message>
<message>
<source>Red</source>
<translation>Rojo</translation>
</message>
<message>
<source>Yellow</source>
<translation>Amarillo</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Celeste</translation>
</message>
<message>
<source>Navy</source>
<translation>Marino</translation>
</message>
<message>
<source>White</source>
<translation>Blanco</translation>
</message>
<message>
<source>Charcoal</source>
<translation>Carbón</translation>
</message>
<message>
<source>Green</source>
<translation>Verde</translation>
</message>
<message>
<source>Orange</source>
<translation>Naranja</translation>
</message>
<message>
<source>Pink</source>
<translation>Rosa</translation>
</message>
<message>
<source>Purple</source>
<translation>Morado</translation>
</message>
<message>
<source>Mint</source>
<translation>Menta</translation>
</message>
<message>
<source>Brown</source>
<translation>Marrón</translation>
</message>
<message>
<source>Badger</source>
<translation>Tejón</translation>
</message>
<message>
<source>Bear</source>
<translation>Oso</translation>
</message>
<message>
<source>Frog</source>
<translation>Rana</translation>
</message>
<message>
<source>Fox</source>
<translation>Zorro</translation>
</message>
<message>
<source>Owl</source>
<translation>Búho</translation>
</message>
<message>
<source>Hedgehog</source>
<translation>Erizo</translation>
</message>
<message>
<source>Squirrel</source>
<translation>Ardilla</translation>
</message>
<message>
<source>Jay</source>
<translation>Arrendajo</translation>
</message>
<message>
<source>Mole</source>
<translation>Topo</translation>
</message>
<message>
<source>Boar</source>
<translation>Jabalí</translation>
</message>
<message>
<source>Mouse</source>
<translation>Ratón</translation>
</message>
<message>
<source>Tortoise</source>
<translation>Tortuga</translation>
</message>
<message>
<source>{place}th</source>
<translation>{place}.º</translation>
</message>
<message>
<source>1st</source>
<translation>1.º</translation>
</message>
<message>
<source>2nd</source>
<translation>2.º</translation>
</message>
<message>
<source>3rd</source>
<translation>3.º</translation>
</message>
<message>
<source>{count} share the win!</source>
<translation>¡Ganan {count} a la vez!</translation>
</message>
<message>
<source>{names} wins!</source>
<translation>¡Gana {names}!</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>¡Ganan {names}!</translation>
</message>
<message>
<source>We have a winner!</source>
<translation>¡Tenemos ganador!</translation>
</message>
<message>
<source>A shared win!</source>
<translation>¡Victoria compartida!</translation>
</message>
<message>
<source>If the TV shows the same as this screen, press the Windows key and P, and choose Extend.</source>
<translation>Si la tele muestra lo mismo que esta pantalla, pulsa la tecla Windows y P, y elige Extender.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, make it an extended display in System Settings.</source>
<translation>Si la tele muestra lo mismo que esta pantalla, ponla como pantalla ampliada en Ajustes del Sistema.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, choose Extend or Join in your display settings.</source>
<translation>Si la tele muestra lo mismo que esta pantalla, elige Extender o Unir en los ajustes de pantalla.</translation>
</message>
<message numerus="yes">
<source>%n points</source>
<translation>
<numerusform>%n punto</numerusform>
<numerusform>%n puntos</numerusform>
</translation>
</message>
<message>
<source>Slow</source>
<translation>Lento</translation>
</message>
<message>
<source>Steady</source>
<translation>Tranquilo</translation>
</message>
<message>
<source>Brisk</source>
<translation>Ágil</translation>
</message>
<message>
<source>Frantic</source>
<translation>Frenético</translation>
</message>
</context>
</TS>
