<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. -->
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
<name>bunnymoose</name>
<message>
<source>it cannot tell which column has the names: {cause}</source>
<translation>on ne sait pas quelle colonne contient les noms : {cause}</translation>
</message>
<message>
<source>it is larger than the limit of {megabytes} MB</source>
<translation>il dépasse la limite de {megabytes} Mo</translation>
</message>
<message>
<source>it needs a newer Bunny Moose</source>
<translation>il faut un Bunny Moose plus récent</translation>
</message>
<message>
<source>it is damaged, or is no copy that Bunny Moose has saved</source>
<translation>il est abîmé, ou ce n’est pas une copie faite par Bunny Moose</translation>
</message>
<message>
<source>line {line} cannot be read as CSV; look for a stray quotation mark</source>
<translation>la ligne {line} est illisible en CSV ; cherche un guillemet égaré</translation>
</message>
<message>
<source>no line names the columns; put card,count above the cards</source>
<translation>aucune ligne ne nomme les colonnes ; écris card,count au-dessus des cartes</translation>
</message>
<message>
<source>line {line} names a column twice; keep one card and one count</source>
<translation>la ligne {line} nomme deux fois une colonne ; garde un seul card et un seul count</translation>
</message>
<message>
<source>line {line} has a card above the line that names the columns; move it below</source>
<translation>la ligne {line} a une carte au-dessus des noms de colonnes ; mets-la en dessous</translation>
</message>
<message>
<source>line {line} has more cells than there are columns; take out the extra ones</source>
<translation>la ligne {line} a plus de cellules que de colonnes ; retire celles en trop</translation>
</message>
<message>
<source>line {line}: {text} is not a card; write it like left ear top +1, moose x2 or hunter</source>
<translation>ligne {line} : {text} n’est pas une carte ; écris par exemple left ear top +1, moose x2 ou hunter</translation>
</message>
<message>
<source>line {line}: {text} is not a count; write a whole number, such as 2</source>
<translation>ligne {line} : {text} n’est pas un nombre ; écris un entier, comme 2</translation>
</message>
<message>
<source>line {line} takes the deck past the limit of {most} cards; lower the counts</source>
<translation>avec la ligne {line}, le paquet dépasse {most} cartes ; réduis les nombres</translation>
</message>
<message>
<source>the deck has no hunter, so no round would end; add a line such as hunter,3</source>
<translation>le paquet n’a pas de chasseur, donc aucune manche ne finirait ; ajoute une ligne comme hunter,3</translation>
</message>
<message>
<source>the deck has nothing but hunters; add some cards to match</source>
<translation>le paquet n’a que des chasseurs ; ajoute des cartes à imiter</translation>
</message>
<message>
<source>the deck has {count} cards, and needs two for each line of the poem; add some more</source>
<translation>le paquet a {count} cartes et il en faut deux par vers ; ajoutes-en</translation>
</message>
<message>
<source>line {line} is read as a verse: {text}; if it is none, set it apart with an empty line or take it out</source>
<translation>la ligne {line} est lue comme un vers : {text} ; sinon, sépare-la par une ligne vide ou enlève-la</translation>
</message>
<message>
<source>a poem has at most {most} lines, and this is far longer</source>
<translation>un poème a au plus {most} vers, et celui-ci est bien plus long</translation>
</message>
<message>
<source>line {line} is longer than {most} letters; split it in two</source>
<translation>la ligne {line} dépasse {most} lettres ; coupe-la en deux</translation>
</message>
<message>
<source>a poem has {least} to {most} lines, not {count}; a title goes on the first line, with an empty one under it</source>
<translation>un poème a de {least} à {most} vers, pas {count} ; le titre va sur la première ligne, suivi d’une ligne vide</translation>
</message>
<message>
<source>line {line} has no stressed part; put its last words between stars, *like this*</source>
<translation>la ligne {line} n’a pas de partie accentuée ; mets ses derniers mots entre étoiles, *comme ceci*</translation>
</message>
<message>
<source>line {line} has two stressed parts; keep only the last</source>
<translation>la ligne {line} a deux parties accentuées ; ne garde que la dernière</translation>
</message>
<message>
<source>line {line} has a star without its partner; put the stressed part between two</source>
<translation>la ligne {line} a une étoile toute seule ; mets la partie accentuée entre deux étoiles</translation>
</message>
<message>
<source>line {line} has no word between its stars; put its last words there</source>
<translation>la ligne {line} n’a aucun mot entre ses étoiles ; mets-y ses derniers mots</translation>
</message>
<message>
<source>line {line} goes on after its stressed part; move the second star to the end</source>
<translation>la ligne {line} continue après sa partie accentuée ; mets la seconde étoile à la fin</translation>
</message>
<message>
<source>line {line} has no word in it; take it out</source>
<translation>la ligne {line} ne contient aucun mot ; retire-la</translation>
</message>
<message>
<source>line {line}: {text} is not a square; use . G R # 1 or 2</source>
<translation>ligne {line} : {text} n’est pas une case ; utilise . G R # 1 ou 2</translation>
</message>
<message>
<source>line {line} has {count} squares and the top row has {top}; make them equally long</source>
<translation>la ligne {line} a {count} cases et la première rangée {top} ; donne-leur la même longueur</translation>
</message>
<message>
<source>a court has at most {most} squares, and {side} along a side; make it smaller</source>
<translation>un terrain a au plus {most} cases, et {side} par côté ; réduis-le</translation>
</message>
<message>
<source>a court needs exactly one {mark}, where that player starts, and this has {count}</source>
<translation>un terrain doit avoir un seul {mark}, où part ce joueur, et celui-ci en a {count}</translation>
</message>
<message>
<source>an empty row or column at the edge is read as grass; if it is only a margin, take it out</source>
<translation>une ligne ou une colonne vide au bord est lue comme de l’herbe ; si ce n’est qu’une marge, enlève-la</translation>
</message>
<message>
<source>nobody could ever be tagged on the court {rows}; take away some zones or stumps</source>
<translation>personne ne pourrait être touché sur le terrain {rows} ; enlève des zones ou des souches</translation>
</message>
<message>
<source>a story has {least} to {most} pictures, not {count}</source>
<translation>une histoire a de {least} à {most} images, pas {count}</translation>
</message>
<message>
<source>the caption of picture {number} is longer than {most} letters; shorten it</source>
<translation>la légende de l’image {number} dépasse {most} lettres ; raccourcis-la</translation>
</message>
<message>
<source>picture {number} is damaged; remove it and add it again</source>
<translation>l’image {number} est abîmée ; retire-la et ajoute-la de nouveau</translation>
</message>
<message>
<source>pictures {first} and {number} are the same; remove one</source>
<translation>les images {first} et {number} sont identiques ; retires-en une</translation>
</message>
<message>
<source>Someone else is called {name}. Add a letter to tell them apart.</source>
<translation>Quelqu’un d’autre s’appelle {name}. Ajoute une lettre pour les distinguer.</translation>
</message>
<message>
<source>The guest list is full: it holds {most}.</source>
<translation>La liste des invités est pleine : elle a {most} places.</translation>
</message>
<message>
<source>this list holds {most} names, not {count}</source>
<translation>cette liste peut contenir {most} noms, pas {count}</translation>
</message>
<message>
<source>That name is too long: it may have {most} letters.</source>
<translation>Ce nom est trop long : {most} lettres au plus.</translation>
</message>
<message>
<source>Type a name first.</source>
<translation>Écris d’abord un nom.</translation>
</message>
<message>
<source>line {line} is taken for a header</source>
<translation>la ligne {line} est prise pour un en-tête</translation>
</message>
<message>
<source>no column is headed as first names</source>
<translation>aucune colonne n’est intitulée prénom</translation>
</message>
<message>
<source>every cell is read as a child of its own</source>
<translation>chaque cellule est lue comme un enfant</translation>
</message>
<message>
<source>column {column} has words too, and is not read</source>
<translation>la colonne {column} contient aussi des mots, et n’est pas lue</translation>
</message>
<message>
<source>two columns are read as first names, and then last names</source>
<translation>deux colonnes sont lues comme les prénoms, puis les noms</translation>
</message>
<message>
<source>it has {count} columns of words; put "First name" and "Last name" above them</source>
<translation>il y a {count} colonnes de mots ; écris « Prénom » et « Nom » au-dessus</translation>
</message>
<message>
<source>each name is read as a last name, and then a first name</source>
<translation>chaque nom est lu comme un nom de famille, puis un prénom</translation>
</message>
<message>
<source>line {line}: {cause}</source>
<translation>ligne {line} : {cause}</translation>
</message>
<message>
<source>there is no name in it; put one name on each line</source>
<translation>il n’y a aucun nom ; mets-en un par ligne</translation>
</message>
<message>
<source>{text} is too long for a name, which has at most {most} letters</source>
<translation>{text} est trop long pour un nom, qui a au plus {most} lettres</translation>
</message>
<message>
<source>a group has at most {most} children, not {count}; make two groups</source>
<translation>un groupe compte au plus {most} enfants, pas {count} ; fais deux groupes</translation>
</message>
<message>
<source>{text} is listed twice</source>
<translation>{text} figure deux fois</translation>
</message>
<message>
<source>it is not Unicode, so it is read as {encoding}; check the accents</source>
<translation>ce n’est pas de l’Unicode, donc c’est lu en {encoding} ; vérifie les accents</translation>
</message>
<message>
<source>of its {count} sheets, only {text} is read</source>
<translation>de ses {count} feuilles, seule {text} est lue</translation>
</message>
<message>
<source>{text} is left out</source>
<translation>{text} est laissé de côté</translation>
</message>
<message>
<source>{text} may have left the class</source>
<translation>{text} a peut-être quitté la classe</translation>
</message>
<message>
<source>{text} may be no child’s name</source>
<translation>{text} n’est peut-être pas le nom d’un enfant</translation>
</message>
<message>
<source>a list has at most {rows} rows and {columns} columns</source>
<translation>une liste a au plus {rows} lignes et {columns} colonnes</translation>
</message>
<message>
<source>the model {name}.onnx is missing or damaged; install Bunny Moose again</source>
<translation>le modèle {name}.onnx manque ou est abîmé ; réinstalle Bunny Moose</translation>
</message>
<message>
<source>reading poses needs ONNX Runtime, which has no build for this Python; use the installed app</source>
<translation>la lecture des poses demande ONNX Runtime, qui n’existe pas pour ce Python ; utilise l’application installée</translation>
</message>
<message>
<source>it cannot be read: {cause}</source>
<translation>lecture impossible : {cause}</translation>
</message>
<message>
<source>this is not text that we can read; save it as plain text, in UTF-8</source>
<translation>nous ne pouvons pas lire ce texte ; enregistre-le en texte brut, en UTF-8</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures</source>
<translation>une histoire est un dossier de 3 à {most} images numérotées</translation>
</message>
<message>
<source>this is a {found}, not a {wanted}</source>
<translation>ceci est de type {found}, et non {wanted}</translation>
</message>
<message>
<source>this is a Word, Excel or PDF file; save it as plain text or as CSV</source>
<translation>c’est un fichier Word, Excel ou PDF ; enregistre-le en texte brut ou en CSV</translation>
</message>
<message>
<source>this is rich text; in TextEdit choose Format, Make Plain Text, and save it again</source>
<translation>c’est du texte enrichi ; dans TextEdit, choisis Format, Convertir au format Texte, puis enregistre de nouveau</translation>
</message>
<message>
<source>the file is empty</source>
<translation>le fichier est vide</translation>
</message>
<message>
<source>this is not an ordinary file</source>
<translation>ce n’est pas un fichier ordinaire</translation>
</message>
<message>
<source>{file}: {cause}</source>
<translation>{file} : {cause}</translation>
</message>
<message>
<source>a story is a folder of 3 to {most} numbered pictures, and this has more</source>
<translation>une histoire est un dossier de 3 à {most} images numérotées, et celui-ci en a plus</translation>
</message>
<message>
<source>{file} has no number; start its name with its place in the story</source>
<translation>{file} n’a pas de numéro ; commence son nom par sa place dans l’histoire</translation>
</message>
<message>
<source>{file} and {other} have the same number; rename one</source>
<translation>{file} et {other} ont le même numéro ; renommes-en un</translation>
</message>
<message>
<source>line {line} is left out: {text}</source>
<translation>la ligne {line} est laissée de côté : {text}</translation>
</message>
<message>
<source>it is damaged, or was not shared from Bunny Moose; ask for it again</source>
<translation>il est abîmé ou ne vient pas de Bunny Moose ; redemande-le</translation>
</message>
<message>
<source>we cannot read HEIC pictures; export it as JPEG, or set the phone’s camera to Most Compatible</source>
<translation>nous ne lisons pas les images HEIC ; exporte-la en JPEG ou règle l’appareil photo sur « Le plus compatible »</translation>
</message>
<message>
<source>it has more than the limit of {most} megapixels; make it smaller</source>
<translation>elle dépasse {most} mégapixels ; réduis-la</translation>
</message>
<message>
<source>there is not enough memory for it; make it smaller, or save it as JPEG</source>
<translation>il n’y a pas assez de mémoire ; réduis-la ou enregistre-la en JPEG</translation>
</message>
<message>
<source>this is not a picture that we can read; save it as JPEG or PNG</source>
<translation>nous ne pouvons pas lire cette image ; enregistre-la en JPEG ou en PNG</translation>
</message>
<message>
<source>it has a password; save a copy with none</source>
<translation>il a un mot de passe ; enregistre une copie sans</translation>
</message>
<message>
<source>this is no spreadsheet that we can read; save it as .xlsx, or as plain text</source>
<translation>ce n’est pas un tableur que nous savons lire ; enregistre-le en .xlsx ou en texte brut</translation>
</message>
<message>
<source>it reaches over more than {most} cells; copy what you need into a new file</source>
<translation>il s’étend sur plus de {most} cellules ; copie ce qu’il te faut dans un nouveau fichier</translation>
</message>
<message>
<source>it unpacks to more than the limit of {megabytes} MB</source>
<translation>décompressé, il dépasse la limite de {megabytes} Mo</translation>
</message>
<message>
<source>line {line} has more than {most} accents or signs in a row; take them out</source>
<translation>la ligne {line} a plus de {most} accents ou signes à la suite ; enlève-les</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in the system’s privacy settings.</source>
<translation>Bunny Moose n’a pas accès à la caméra. Autorise-le dans les réglages de confidentialité.</translation>
</message>
<message>
<source>Bunny Moose may not use the camera. Allow it in System Settings, under Privacy &amp; Security, then Camera.</source>
<translation>Bunny Moose n’a pas le droit d’utiliser la caméra. Autorise-le dans Réglages Système, sous Confidentialité et sécurité, puis Caméra.</translation>
</message>
<message>
<source>On a Mac, Bunny Moose cannot ask for the camera when it is run from source. Use the installed app, which “python3 run.py package” builds.</source>
<translation>Sur un Mac, Bunny Moose ne peut pas demander la caméra s’il est lancé depuis les sources. Utilise l’appli installée, que construit « python3 run.py package ».</translation>
</message>
<message>
<source>Close any other program that uses it, and let desktop apps use the camera in Windows’ privacy settings.</source>
<translation>Ferme tout autre programme qui l’utilise, et autorise la caméra aux applications de bureau dans les paramètres de confidentialité de Windows.</translation>
</message>
<message>
<source>Is another program using it?</source>
<translation>Un autre programme l’utilise-t-il ?</translation>
</message>
<message>
<source>The camera cannot be used ({cause}).</source>
<translation>La caméra est inutilisable ({cause}).</translation>
</message>
<message>
<source>The video cannot be played ({cause}).</source>
<translation>La vidéo ne peut pas être lue ({cause}).</translation>
</message>
<message>
<source>The camera gave no picture.</source>
<translation>La caméra n’a donné aucune image.</translation>
</message>
<message>
<source>The camera was unplugged.</source>
<translation>La caméra a été débranchée.</translation>
</message>
<message>
<source>The desk is on the stage’s screen, so it is hiding the narrator’s card.</source>
<translation>Le pupitre est sur l’écran de la scène ; il cache donc la carte du conteur.</translation>
</message>
<message>
<source>Move it back</source>
<translation>Le remettre</translation>
</message>
<message>
<source>The stage</source>
<translation>La scène</translation>
</message>
<message>
<source>The desk</source>
<translation>Le pupitre</translation>
</message>
<message>
<source>The camera cannot read poses ({cause}).</source>
<translation>La caméra ne peut pas lire les poses ({cause}).</translation>
</message>
<message>
<source>This computer is too busy for the camera to read poses.</source>
<translation>Cet ordinateur est trop occupé pour que la caméra lise les poses.</translation>
</message>
<message>
<source>Looking for the laptop…</source>
<translation>Recherche de l’ordinateur…</translation>
</message>
<message>
<source>The laptop does not answer. Check the Wi-Fi, and scan the code on the big screen again.</source>
<translation>L’ordinateur ne répond pas. Vérifie le Wi-Fi et scanne de nouveau le code du grand écran.</translation>
</message>
<message>
<source>This link has changed. Scan the code on the big screen again.</source>
<translation>Ce lien a changé. Scanne de nouveau le code du grand écran.</translation>
</message>
<message>
<source>This computer has lost its network, so phones cannot reach it. Connect it to the Wi-Fi.</source>
<translation>Cet ordinateur a perdu son réseau, et les téléphones ne le trouvent plus. Connecte-le au Wi-Fi.</translation>
</message>
<message>
<source>The network has changed, and so has the phones’ link. F3 shows the new code for everyone to scan.</source>
<translation>Le réseau a changé, et le lien des téléphones aussi. F3 montre le nouveau code à scanner.</translation>
</message>
<message>
<source>The phones could not be switched on: {cause}.</source>
<translation>Impossible d’activer les téléphones : {cause}.</translation>
</message>
<message>
<source>Go on without {name}</source>
<translation>Continuer sans {name}</translation>
</message>
<message>
<source>{name} is back</source>
<translation>{name} est de retour</translation>
</message>
<message>
<source>{name} is still here</source>
<translation>{name} est encore là</translation>
</message>
<message>
<source>{name}’s phone has been off for a while.</source>
<translation>Le téléphone de {name} est éteint depuis un moment.</translation>
</message>
<message>
<source>Antlers up!</source>
<translation>Les bois en l’air !</translation>
</message>
<message>
<source>Here come the acorns!</source>
<translation>Voici les glands !</translation>
</message>
<message>
<source>Who is here?</source>
<translation>Qui est là ?</translation>
</message>
<message>
<source>The Forest Cup needs at least two guests.</source>
<translation>Il faut au moins deux invités pour la Coupe de la forêt.</translation>
</message>
<message>
<source>The Forest Cup! How long do you have?</source>
<translation>La Coupe de la forêt ! Combien de temps avez-vous ?</translation>
</message>
<message>
<source>Votes for another game: {count}</source>
<translation>Voix pour un autre jeu : {count}</translation>
</message>
<message>
<source>Not in this heat? Back a player!</source>
<translation>Tu ne joues pas ? Parie sur quelqu’un !</translation>
</message>
<message>
<source>About {minutes} min to go</source>
<translation>Encore environ {minutes} min</translation>
</message>
<message>
<source>Antlers up to start!</source>
<translation>Les bois en l’air pour jouer !</translation>
</message>
<message>
<source>Skip</source>
<translation>Passer</translation>
</message>
<message>
<source>Shelf</source>
<translation>Étagère</translation>
</message>
<message>
<source>The cup is saved, and waits for you.</source>
<translation>La coupe est enregistrée et vous attend.</translation>
</message>
<message>
<source>Guests</source>
<translation>Invités</translation>
</message>
<message>
<source>{minutes} minutes</source>
<translation>{minutes} minutes</translation>
</message>
<message>
<source>Not now</source>
<translation>Pas maintenant</translation>
</message>
<message>
<source>Add guests</source>
<translation>Ajouter des invités</translation>
</message>
<message>
<source>The last race</source>
<translation>La dernière course</translation>
</message>
<message>
<source>Next: {game}</source>
<translation>À suivre : {game}</translation>
</message>
<message>
<source>Who will {name} back?</source>
<translation>Sur qui parie {name} ?</translation>
</message>
<message>
<source>Undo</source>
<translation>Annuler</translation>
</message>
<message>
<source>Who will win {game}? Back a player!</source>
<translation>{game} : qui va gagner ? Parie !</translation>
</message>
<message>
<source>Your choice is in. You can still change it.</source>
<translation>C’est noté. Tu peux encore changer.</translation>
</message>
<message>
<source>You are up next: {game}</source>
<translation>C’est bientôt à toi : {game}</translation>
</message>
<message>
<source>Go on with the game</source>
<translation>Reprendre la partie</translation>
</message>
<message>
<source>Start</source>
<translation>Jouer</translation>
</message>
<message>
<source>On to the champion</source>
<translation>Voir le champion</translation>
</message>
<message>
<source>Back to the games</source>
<translation>Retour aux jeux</translation>
</message>
<message>
<source>Things to wear</source>
<translation>Chapeaux</translation>
</message>
<message>
<source>Change the plan</source>
<translation>Changer le programme</translation>
</message>
<message>
<source>Vote for another game</source>
<translation>Voter pour un autre jeu</translation>
</message>
<message>
<source>Give up the game that has begun?</source>
<translation>Abandonner la partie commencée ?</translation>
</message>
<message>
<source>Yes, swap it</source>
<translation>Oui, le changer</translation>
</message>
<message>
<source>Leave it</source>
<translation>Laisser</translation>
</message>
<message>
<source>End the cup now? Whoever has most acorns wins.</source>
<translation>Terminer la coupe ? Qui a le plus de glands gagne.</translation>
</message>
<message>
<source>Yes, end it</source>
<translation>Oui, terminer</translation>
</message>
<message>
<source>Skip {game} for good?</source>
<translation>Passer {game} pour de bon ?</translation>
</message>
<message>
<source>{game} is the last game. Skip it, and end the cup?</source>
<translation>{game} est le dernier jeu. Le passer et finir la coupe ?</translation>
</message>
<message>
<source>Yes, skip it</source>
<translation>Oui, le passer</translation>
</message>
<message>
<source>Skip this game</source>
<translation>Passer ce jeu</translation>
</message>
<message>
<source>End the cup</source>
<translation>Terminer la coupe</translation>
</message>
<message>
<source>Swap it for another game?</source>
<translation>Le remplacer par un autre jeu ?</translation>
</message>
<message>
<source>If you skip it, those still to play get {count} acorns.</source>
<translation>Si vous le passez, ceux qui n’ont pas encore joué reçoivent {count} glands.</translation>
</message>
<message>
<source>You won the Forest Cup!</source>
<translation>Tu as gagné la Coupe de la forêt !</translation>
</message>
<message>
<source>You finished {place}.</source>
<translation>Ta place : {place}</translation>
</message>
<message>
<source>You have earned: {things}</source>
<translation>Tu as gagné : {things}</translation>
</message>
<message>
<source>The last cup cannot be read, and is left as it is: {file} ({cause}).</source>
<translation>La dernière coupe est illisible et reste telle quelle : {file} ({cause}).</translation>
</message>
<message>
<source>Ask the host to say yes, so that you can play as {name}.</source>
<translation>Demande l’accord de l’hôte pour jouer à la place de {name}.</translation>
</message>
<message>
<source>Not me</source>
<translation>Ce n’est pas moi</translation>
</message>
<message>
<source>Phone {number} asks to play as {name}.</source>
<translation>Le téléphone {number} demande à jouer pour {name}.</translation>
</message>
<message>
<source>Yes</source>
<translation>Oui</translation>
</message>
<message>
<source>No</source>
<translation>Non</translation>
</message>
<message>
<source>The host said no.</source>
<translation>L’hôte a dit non.</translation>
</message>
<message>
<source>Which team are you in?</source>
<translation>Dans quelle équipe es-tu ?</translation>
</message>
<message>
<source>I am back</source>
<translation>Me revoilà</translation>
</message>
<message>
<source>Goodbye, {name}! Thanks for playing.</source>
<translation>Au revoir, {name} ! Merci d’avoir joué.</translation>
</message>
<message>
<source>The host has closed the door.</source>
<translation>L’hôte a fermé la porte.</translation>
</message>
<message>
<source>Your things wait for you.</source>
<translation>Tes affaires t’attendent.</translation>
</message>
<message>
<source>Who are you?</source>
<translation>Qui es-tu ?</translation>
</message>
<message>
<source>Type your name, or tap yourself.</source>
<translation>Écris ton nom, ou touche ton portrait.</translation>
</message>
<message>
<source>If you are on it, say who you are.</source>
<translation>Si tu y es, dis qui tu es.</translation>
</message>
<message>
<source>Your name</source>
<translation>Ton nom</translation>
</message>
<message>
<source>Join</source>
<translation>Entrer</translation>
</message>
<message>
<source>That is me</source>
<translation>C’est moi</translation>
</message>
<message>
<source>I am someone else</source>
<translation>Je suis quelqu’un d’autre</translation>
</message>
<message>
<source>{name} is here already. Is that you?</source>
<translation>{name} est déjà là. C’est toi ?</translation>
</message>
<message>
<source>{name} has been here before. Is that you?</source>
<translation>On connaît déjà {name}. C’est toi ?</translation>
</message>
<message>
<source>Go back</source>
<translation>Retour</translation>
</message>
<message>
<source>Hello, {name}! Pick your character.</source>
<translation>Bonjour, {name} ! Choisis ton personnage.</translation>
</message>
<message>
<source>On with the cup</source>
<translation>La coupe continue</translation>
</message>
<message>
<source>{name} narrates for you both.</source>
<translation>{name} raconte pour vous deux.</translation>
</message>
<message>
<source>It is {name}’s turn. Pose along!</source>
<translation>C’est au tour de {name}. Prends la pose aussi !</translation>
</message>
<message>
<source>You are in. The host is getting things ready.</source>
<translation>Te voilà parmi nous. L’hôte prépare la partie.</translation>
</message>
<message>
<source>A computer player would take the seat, until they are back.</source>
<translation>L’ordinateur jouerait à sa place jusqu’à son retour.</translation>
</message>
<message>
<source>Put your phone down, and pose!</source>
<translation>Pose ton téléphone, et prends la pose !</translation>
</message>
<message>
<source>Your turn will come.</source>
<translation>Ton tour viendra.</translation>
</message>
<message>
<source>Count me in</source>
<translation>Je veux jouer</translation>
</message>
<message>
<source>You are sitting out.</source>
<translation>Tu ne joues pas pour l’instant.</translation>
</message>
<message>
<source>You sit this heat out. Cheer for {name}!</source>
<translation>Tu ne joues pas cette manche. Encourage {name} !</translation>
</message>
<message>
<source>You get a seat at the next round or game that has one.</source>
<translation>Tu joueras dès qu’une manche ou une partie aura une place.</translation>
</message>
<message>
<source>{name} won, and you backed them! You get {acorns}.</source>
<translation>{name} a gagné, bien parié ! Tu reçois {acorns}.</translation>
</message>
<message>
<source>You backed {name}, and it is a draw. You get {acorns}.</source>
<translation>Tu as parié sur {name}, et c’est match nul. Tu reçois {acorns}.</translation>
</message>
<message>
<source>You backed {name}, who did not win this time.</source>
<translation>Tu as parié sur {name}, qui n’a pas gagné cette fois.</translation>
</message>
<message>
<source>Another game</source>
<translation>Un autre jeu</translation>
</message>
<message>
<source>Votes: {again} for a rematch, {other} for another game</source>
<translation>Voix : {again} pour la revanche, {other} pour un autre jeu</translation>
</message>
<message>
<source>Rematch</source>
<translation>Revanche</translation>
</message>
<message>
<source>{name} picks what comes next. Vote!</source>
<translation>{name} choisit la suite. Vote !</translation>
</message>
<message>
<source>New things to wear</source>
<translation>De nouveaux chapeaux</translation>
</message>
<message>
<source>Acorn cap</source>
<translation>Bonnet de gland</translation>
</message>
<message>
<source>Toadstool</source>
<translation>Champignon</translation>
</message>
<message>
<source>Duckling</source>
<translation>Caneton</translation>
</message>
<message>
<source>Bobble hat</source>
<translation>Bonnet</translation>
</message>
<message>
<source>Strawberry</source>
<translation>Fraise</translation>
</message>
<message>
<source>Nest</source>
<translation>Nid</translation>
</message>
<message>
<source>Chef’s hat</source>
<translation>Toque</translation>
</message>
<message>
<source>Butterfly</source>
<translation>Papillon</translation>
</message>
<message>
<source>Paper boat</source>
<translation>Bateau en papier</translation>
</message>
<message>
<source>Cake</source>
<translation>Gâteau</translation>
</message>
<message>
<source>Cowboy hat</source>
<translation>Chapeau de cow-boy</translation>
</message>
<message>
<source>Rainbow</source>
<translation>Arc-en-ciel</translation>
</message>
<message>
<source>Snail</source>
<translation>Escargot</translation>
</message>
<message>
<source>Fire helmet</source>
<translation>Casque de pompier</translation>
</message>
<message>
<source>Ice cream</source>
<translation>Glace</translation>
</message>
<message>
<source>Teapot</source>
<translation>Théière</translation>
</message>
<message>
<source>Flying saucer</source>
<translation>Soucoupe volante</translation>
</message>
<message>
<source>Fried egg</source>
<translation>Œuf au plat</translation>
</message>
<message>
<source>Big bow</source>
<translation>Gros nœud</translation>
</message>
<message>
<source>Whale</source>
<translation>Baleine</translation>
</message>
<message>
<source>Archer’s hat</source>
<translation>Chapeau d’archer</translation>
</message>
<message>
<source>Knight’s helmet</source>
<translation>Heaume</translation>
</message>
<message>
<source>Dragon</source>
<translation>Dragon</translation>
</message>
<message>
<source>Snowman</source>
<translation>Bonhomme de neige</translation>
</message>
<message>
<source>Watermelon</source>
<translation>Pastèque</translation>
</message>
<message>
<source>Pumpkin</source>
<translation>Citrouille</translation>
</message>
<message>
<source>Sun</source>
<translation>Soleil</translation>
</message>
<message>
<source>Propeller cap</source>
<translation>Casquette à hélice</translation>
</message>
<message>
<source>Flying cap</source>
<translation>Bonnet d’aviateur</translation>
</message>
<message>
<source>Flowers</source>
<translation>Fleurs</translation>
</message>
<message>
<source>Top hat</source>
<translation>Haut-de-forme</translation>
</message>
<message>
<source>Party hat</source>
<translation>Chapeau de fête</translation>
</message>
<message>
<source>Pirate hat</source>
<translation>Chapeau de pirate</translation>
</message>
<message>
<source>Crown</source>
<translation>Couronne</translation>
</message>
<message>
<source>Wizard’s hat</source>
<translation>Chapeau de sorcier</translation>
</message>
<message>
<source>{hat} ({feat})</source>
<translation>{hat} ({feat})</translation>
</message>
<message>
<source>Play a cup to its end</source>
<translation>Joue une coupe jusqu’au bout</translation>
</message>
<message>
<source>Things to wear: {count} of {all}</source>
<translation>Chapeaux : {count} sur {all}</translation>
</message>
<message>
<source>Win a game in a cup</source>
<translation>Gagne un jeu dans une coupe</translation>
</message>
<message>
<source>Overtake in the last race</source>
<translation>Double dans la dernière course</translation>
</message>
<message>
<source>Find two best poses in a cup</source>
<translation>Deux meilleures poses par coupe</translation>
</message>
<message>
<source>Lead before the last race</source>
<translation>Mène avant la dernière course</translation>
</message>
<message>
<source>Win three games in a cup</source>
<translation>Gagne trois jeux dans une coupe</translation>
</message>
<message>
<source>Win a cup from behind</source>
<translation>Gagne une coupe en remontant</translation>
</message>
<message>
<source>Win a cup</source>
<translation>Gagne une coupe</translation>
</message>
<message>
<source>Win three cups</source>
<translation>Gagne trois coupes</translation>
</message>
<message>
<source>Any little ones?</source>
<translation>Y a-t-il des petits ?</translation>
</message>
<message>
<source>Tap whoever cannot read yet.</source>
<translation>Touche ceux qui ne savent pas encore lire.</translation>
</message>
<message>
<source>Done</source>
<translation>Terminé</translation>
</message>
<message>
<source>Little ones: {who}</source>
<translation>Les petits : {who}</translation>
</message>
<message>
<source>{name} picks the game. Vote for yours!</source>
<translation>{name} choisit le jeu. Vote !</translation>
</message>
<message>
<source>You lead. Pick a game!</source>
<translation>C’est toi qui décides. Choisis un jeu !</translation>
</message>
<message>
<source>{name} picks the game, and everyone else votes</source>
<translation>{name} choisit le jeu, les autres votent</translation>
</message>
<message>
<source>{name} picks the game</source>
<translation>{name} choisit le jeu</translation>
</message>
<message>
<source>Point your phone’s camera at the code</source>
<translation>Vise le code avec ton téléphone</translation>
</message>
<message>
<source>What shall we play?</source>
<translation>À quoi on joue ?</translation>
</message>
<message>
<source>Forest Cup</source>
<translation>Coupe de la forêt</translation>
</message>
<message>
<source>for {numbers}</source>
<translation>pour {numbers}</translation>
</message>
<message>
<source>Go on with the cup</source>
<translation>Reprendre la coupe</translation>
</message>
<message>
<source>Go on with {game}</source>
<translation>Reprendre {game}</translation>
</message>
<message>
<source>The shelf</source>
<translation>L’étagère</translation>
</message>
<message>
<source>Click a game, or let the phones choose.</source>
<translation>Clique sur un jeu, ou laisse les téléphones choisir.</translation>
</message>
<message>
<source>Settings</source>
<translation>Réglages</translation>
</message>
<message>
<source>Scan to join, on the same Wi-Fi</source>
<translation>Scanne le code, sur le même Wi-Fi</translation>
</message>
<message>
<source>Bunny Moose</source>
<translation>Bunny Moose</translation>
</message>
<message>
<source>Menu</source>
<translation>Menu</translation>
</message>
<message>
<source>Another team</source>
<translation>Une autre équipe</translation>
</message>
<message>
<source>Is this not {name}’s phone?</source>
<translation>Ce n’est pas le téléphone de {name} ?</translation>
</message>
<message>
<source>{name} stays on the guest list.</source>
<translation>{name} reste sur la liste des invités.</translation>
</message>
<message>
<source>How to play</source>
<translation>Comment jouer</translation>
</message>
<message>
<source>Invite a friend</source>
<translation>Inviter quelqu’un</translation>
</message>
<message>
<source>Another character</source>
<translation>Un autre personnage</translation>
</message>
<message>
<source>I am going home</source>
<translation>Je rentre chez moi</translation>
</message>
<message>
<source>Leave this game</source>
<translation>Quitter la partie</translation>
</message>
<message>
<source>Leave the cup for now</source>
<translation>Mettre la coupe en pause</translation>
</message>
<message>
<source>Which game?</source>
<translation>Quel jeu ?</translation>
</message>
<message>
<source>Show it on the big screen</source>
<translation>Montrer sur le grand écran</translation>
</message>
<message>
<source>More things</source>
<translation>La suite</translation>
</message>
<message>
<source>Earn them in the Forest Cup. Tap one to see how.</source>
<translation>On les gagne à la Coupe de la forêt. Touches-en un pour savoir comment.</translation>
</message>
<message>
<source>That is everyone</source>
<translation>Tout le monde est là</translation>
</message>
<message>
<source>Tap whoever is not here this time.</source>
<translation>Touche ceux qui ne sont pas là cette fois.</translation>
</message>
<message>
<source>{name} has gone home. Tap again to take that back.</source>
<translation>{name} n’est plus là. Touche encore pour annuler.</translation>
</message>
<message>
<source>A newcomer’s name</source>
<translation>Nom du nouveau venu</translation>
</message>
<message>
<source>Add</source>
<translation>Ajouter</translation>
</message>
<message>
<source>Who is here with no phone?</source>
<translation>Qui est là sans téléphone ?</translation>
</message>
<message>
<source>Last winners</source>
<translation>Palmarès</translation>
</message>
<message>
<source>Records</source>
<translation>Records</translation>
</message>
<message numerus="yes">
<source>%n cups won</source>
<translation>
<numerusform>%n coupe</numerusform>
<numerusform>%n coupes</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n cups in a row</source>
<translation>
<numerusform>%n de suite</numerusform>
<numerusform>%n de suite</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n best poses</source>
<translation>
<numerusform>%n top pose</numerusform>
<numerusform>%n top poses</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n games won</source>
<translation>
<numerusform>%n victoire</numerusform>
<numerusform>%n victoires</numerusform>
</translation>
</message>
<message>
<source>For next time: {feat}</source>
<translation>Pour la prochaine fois : {feat}</translation>
</message>
<message>
<source>No hat</source>
<translation>Sans chapeau</translation>
</message>
<message numerus="yes">
<source>%n acorns</source>
<translation>
<numerusform>%n gland</numerusform>
<numerusform>%n glands</numerusform>
</translation>
</message>
<message>
<source>Welcome to the Forest Cup! Time to warm up.</source>
<translation>Bienvenue à la Coupe de la forêt ! On s’échauffe.</translation>
</message>
<message>
<source>And now for the main game!</source>
<translation>Et maintenant, le grand jeu !</translation>
</message>
<message>
<source>Here comes the next game.</source>
<translation>Voici le jeu suivant.</translation>
</message>
<message>
<source>The last game! It counts double.</source>
<translation>Le dernier jeu ! Il compte double.</translation>
</message>
<message>
<source>A prize for making the most moose!</source>
<translation>Un prix pour avoir fait le plus d’élans !</translation>
</message>
<message>
<source>A prize for making the most rabbits!</source>
<translation>Un prix pour avoir fait le plus de lapins !</translation>
</message>
<message>
<source>A prize for the busiest tongue!</source>
<translation>Un prix pour la langue la plus tirée !</translation>
</message>
<message>
<source>A prize for the longest hop!</source>
<translation>Un prix pour le plus long bond !</translation>
</message>
<message>
<source>A prize for the biggest tumble!</source>
<translation>Un prix pour la plus belle culbute !</translation>
</message>
<message>
<source>A prize for coming second the most!</source>
<translation>Un prix pour le plus de deuxièmes places !</translation>
</message>
<message>
<source>A present for the smallest heap!</source>
<translation>Un cadeau pour le plus petit tas !</translation>
</message>
<message>
<source>Your acorns turn into steps ahead!</source>
<translation>Vos glands deviennent des pas d’avance !</translation>
</message>
<message>
<source>{acorns} = 1 step</source>
<translation>{acorns} = 1 pas</translation>
</message>
<message>
<source>The last race! The winner takes the cup.</source>
<translation>La dernière course ! Qui la gagne remporte la coupe.</translation>
</message>
<message>
<source>New players! Who will you back?</source>
<translation>Aux suivants ! Sur qui pariez-vous ?</translation>
</message>
<message>
<source>The Forest Cup is won!</source>
<translation>La Coupe de la forêt est gagnée !</translation>
</message>
<message>
<source>If you slip, own up. The others win a star.</source>
<translation>Si tu rates, dis-le. Les autres gagnent une étoile.</translation>
</message>
<message>
<source>On your own, find the best pose for the cards.</source>
<translation>En solo, trouve la meilleure pose pour les cartes.</translation>
</message>
<message>
<source>For two or more</source>
<translation>À deux ou plus</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out. When the answer is shown, whoever slipped taps their phone, or has their face tapped at the desk. With the camera on, it judges. The most stars win.</source>
<translation>Tout le monde pose en même temps, et personne n’est éliminé. Quand la réponse apparaît, qui a raté touche son téléphone, ou l’on touche son visage au pupitre. Si la caméra est allumée, c’est elle qui juge. Qui a le plus d’étoiles gagne.</translation>
</message>
<message>
<source>Match every card, on its bright side, before the hunter’s count ends.</source>
<translation>Imite chaque carte, de son côté clair, avant que le chasseur ait fini de compter.</translation>
</message>
<message>
<source>Make the robin’s pose. When the hunter calls in disguise, keep the one that you have.</source>
<translation>Fais la pose du rouge-gorge. Si c’est le chasseur déguisé, garde celle que tu as.</translation>
</message>
<message>
<source>Watch the poses, then make one on each drum. There is one more each time.</source>
<translation>Regarde les poses, puis fais-en une par tambour. Il y en a une de plus à chaque fois.</translation>
</message>
<message>
<source>Make two antlers or two ears that are on no poster. One hand is enough to get you caught.</source>
<translation>Fais deux bois ou deux oreilles qui ne sont sur aucune affiche. Une seule main suffit pour te faire prendre.</translation>
</message>
<message>
<source>On your own</source>
<translation>En solo</translation>
</message>
<message>
<source>Each of the seven levels shows something new, and then asks three times. The last is against the clock. The first three are enough to start a first game.</source>
<translation>Chacun des sept niveaux montre une nouveauté, puis pose trois questions. Le dernier est chronométré. Les trois premiers suffisent pour une première partie.</translation>
</message>
<message>
<source>1 to 9</source>
<translation>1 à 9</translation>
</message>
<message>
<source>That player slipped; again to take it back</source>
<translation>Ce joueur a raté ; une autre fois pour annuler</translation>
</message>
<message>
<source>Stop at the last answer</source>
<translation>S’arrêter sur la dernière réponse</translation>
</message>
<message>
<source>Your left hand</source>
<translation>Ta main gauche</translation>
</message>
<message>
<source>Your right hand</source>
<translation>Ta main droite</translation>
</message>
<message>
<source>Tongue</source>
<translation>Langue</translation>
</message>
<message>
<source>Check, or go on</source>
<translation>Vérifier ou continuer</translation>
</message>
<message>
<source>Everyone poses at once, and nobody is ever out.</source>
<translation>Tout le monde pose en même temps, et personne n’est éliminé.</translation>
</message>
<message>
<source>Stars, task by task</source>
<translation>Les étoiles, question par question</translation>
</message>
<message>
<source>Share of the best possible score</source>
<translation>Part du meilleur score possible</translation>
</message>
<message>
<source>On a roll</source>
<translation>Sur sa lancée</translation>
</message>
<message>
<source>{amount} stars in a row</source>
<translation>{amount} étoiles de suite</translation>
</message>
<message>
<source>Giant leap</source>
<translation>Bond de géant</translation>
</message>
<message>
<source>{amount} ahead in one go</source>
<translation>{amount} en avant d’un coup</translation>
</message>
<message>
<source>Quickest hands</source>
<translation>Mains éclair</translation>
</message>
<message>
<source>Stars in Snap: {amount}</source>
<translation>Étoiles à « Hop ! » : {amount}</translation>
</message>
<message>
<source>Nobody’s fool</source>
<translation>Jamais dupe</translation>
</message>
<message>
<source>Stars in Robin says: {amount}</source>
<translation>Étoiles à « Rouge-gorge a dit » : {amount}</translation>
</message>
<message>
<source>Longest memory</source>
<translation>Mémoire d’éléphant</translation>
</message>
<message>
<source>Stars in Echo: {amount}</source>
<translation>Étoiles à « Écho » : {amount}</translation>
</message>
<message>
<source>Master of disguise</source>
<translation>As du déguisement</translation>
</message>
<message>
<source>Stars in Wanted: {amount}</source>
<translation>Étoiles à « Recherché » : {amount}</translation>
</message>
<message>
<source>Finest shrubbery</source>
<translation>Plus beau buisson</translation>
</message>
<message>
<source>Bushes made: {amount}</source>
<translation>Buissons : {amount}</translation>
</message>
<message>
<source>One hand</source>
<translation>Une main</translation>
</message>
<message>
<source>One trait</source>
<translation>Un trait</translation>
</message>
<message>
<source>Both hands</source>
<translation>Deux mains</translation>
</message>
<message>
<source>Minus cards</source>
<translation>Les moins</translation>
</message>
<message>
<source>The tongue</source>
<translation>La langue</translation>
</message>
<message>
<source>×2, reverse</source>
<translation>×2, inverse</translation>
</message>
<message>
<source>Six cards</source>
<translation>6 cartes</translation>
</message>
<message>
<source>With your tongue out, antlers count as a rabbit.</source>
<translation>Langue tirée, les bois comptent comme un lapin.</translation>
</message>
<message>
<source>Now six cards, against the clock!</source>
<translation>Maintenant six cartes, contre la montre !</translation>
</message>
<message>
<source>Wait!</source>
<translation>Un instant !</translation>
</message>
<message>
<source>Go on</source>
<translation>Continuer</translation>
</message>
<message>
<source>I was right after all</source>
<translation>J’avais bon, en fait</translation>
</message>
<message>
<source>I slipped!</source>
<translation>J’ai raté !</translation>
</message>
<message>
<source>I was right last turn</source>
<translation>J’avais bon au tour d’avant</translation>
</message>
<message>
<source>I slipped last turn</source>
<translation>J’ai raté le tour d’avant</translation>
</message>
<message>
<source>{name} slipped</source>
<translation>{name} a raté</translation>
</message>
<message>
<source>{kind}: turn {number} of {count}</source>
<translation>{kind} : tour {number} sur {count}</translation>
</message>
<message>
<source>{name}, antlers up!</source>
<translation>{name}, les bois en l’air !</translation>
</message>
<message>
<source>Everybody, arms down first!</source>
<translation>D’abord, baissez les bras !</translation>
</message>
<message>
<source>Everyone else, arms down.</source>
<translation>Les autres, baissez les bras.</translation>
</message>
<message>
<source>Snap! Match the cards, quick!</source>
<translation>Hop ! Imite les cartes, vite !</translation>
</message>
<message>
<source>Copy the robin, but never the hunter!</source>
<translation>Imite le rouge-gorge, jamais le chasseur !</translation>
</message>
<message>
<source>Echo! Watch, then do it from memory.</source>
<translation>Écho ! Regarde, puis refais de mémoire.</translation>
</message>
<message>
<source>Wanted! Do not look like the posters.</source>
<translation>Recherché ! Ne ressemble pas aux affiches.</translation>
</message>
<message>
<source>Like this! Now you try.</source>
<translation>Comme ça ! À toi.</translation>
</message>
<message>
<source>Did you slip? Tap your face!</source>
<translation>Raté ? Touche ton visage !</translation>
</message>
<message>
<source>Who got it wrong?</source>
<translation>Qui a raté ?</translation>
</message>
<message>
<source>It is the hunter! Do not move!</source>
<translation>C’est le chasseur ! Ne bouge pas !</translation>
</message>
<message>
<source>Robin says!</source>
<translation>Rouge-gorge a dit !</translation>
</message>
<message>
<source>Now from memory!</source>
<translation>De mémoire !</translation>
</message>
<message>
<source>Last one!</source>
<translation>La dernière !</translation>
</message>
<message>
<source>Faster!</source>
<translation>Plus vite !</translation>
</message>
<message>
<source>Match it!</source>
<translation>Imite !</translation>
</message>
<message>
<source>Watch!</source>
<translation>Regarde !</translation>
</message>
<message>
<source>Look different!</source>
<translation>Change de tête !</translation>
</message>
<message>
<source>Show the answer</source>
<translation>La réponse</translation>
</message>
<message>
<source>Your pose</source>
<translation>Ta pose</translation>
</message>
<message>
<source>The best pose</source>
<translation>La meilleure pose</translation>
</message>
<message>
<source>Check</source>
<translation>Vérifier</translation>
</message>
<message>
<source>Pick both hands, as in a mirror.</source>
<translation>Choisis les deux mains, comme en miroir.</translation>
</message>
<message>
<source>Whatever suits</source>
<translation>Au mieux</translation>
</message>
<message>
<source>One player</source>
<translation>Un joueur</translation>
</message>
<message>
<source>The party game</source>
<translation>Le jeu de fête</translation>
</message>
<message>
<source>We suggest this</source>
<translation>Conseillé</translation>
</message>
<message>
<source>Answer, and win stars</source>
<translation>Réponds et gagne des étoiles</translation>
</message>
<message>
<source>Everyone poses at once</source>
<translation>Tout le monde pose en même temps</translation>
</message>
<message>
<source>A class, in teams</source>
<translation>Une classe, en équipes</translation>
</message>
<message>
<source>Each team poses together, and slips if any of them does.</source>
<translation>Chaque équipe pose ensemble, et rate si l’un des siens rate.</translation>
</message>
<message>
<source>It is {names}, all posing at once.</source>
<translation>{names} posent tous en même temps.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}.</source>
<translation>{names} joue en solo, dès le niveau {level}.</translation>
</message>
<message>
<source>It is {names} alone, from level {level}, with {stars} of {count} stars to beat.</source>
<translation>{names} joue en solo, dès le niveau {level} ; à battre : {stars} étoiles sur {count}.</translation>
</message>
<message>
<source>Make the best pose!</source>
<translation>Fais la meilleure pose !</translation>
</message>
<message>
<source>That is the best pose. Have a star!</source>
<translation>C’est la meilleure pose. Une étoile !</translation>
</message>
<message>
<source>Not quite. Here is what you made.</source>
<translation>Pas tout à fait. Voici ta pose.</translation>
</message>
<message>
<source>Here is the best pose.</source>
<translation>Voici la meilleure pose.</translation>
</message>
<message>
<source>Well done! You are ready to play.</source>
<translation>Bravo ! Tu peux jouer, maintenant.</translation>
</message>
<message>
<source>Stand where you can see the screen, with your hands free.</source>
<translation>Place-toi devant l’écran, les mains libres.</translation>
</message>
<message>
<source>Level {level}: {title}</source>
<translation>Niveau {level} : {title}</translation>
</message>
<message>
<source>Make antlers or ears to begin!</source>
<translation>Fais des bois ou des oreilles pour commencer !</translation>
</message>
<message>
<source>Stars: {stars} of {count}. Your best: {best}</source>
<translation>Étoiles : {stars} sur {count}. Ton record : {best}</translation>
</message>
<message>
<source>Stars: {stars} of {count}</source>
<translation>Étoiles : {stars} sur {count}</translation>
</message>
<message>
<source>One person leads, and faces the others. Play five turns of each kind, a little faster each time, then change the leader. Everyone who gets a turn right takes a star, and nobody is ever out. The most stars win.</source>
<translation>Une personne mène, face aux autres. Jouez cinq tours de chaque sorte, un peu plus vite à chaque fois, puis changez de meneur. Qui réussit un tour prend une étoile, et personne n’est éliminé. Qui a le plus d’étoiles gagne.</translation>
</message>
<message>
<source>Hold up a card, and count down from three. Everyone copies it before you reach the end. Later, add the tongue card.</source>
<translation>Montre une carte et compte à rebours depuis trois. Tout le monde l’imite avant la fin. Plus tard, ajoute la carte de la langue.</translation>
</message>
<message>
<source>Make three or four poses in a row. Say “Robin says!” before some, and everyone copies. Say “Hunter says!” before the others, and everyone must keep the pose that they have.</source>
<translation>Fais trois ou quatre poses de suite. Dis « Rouge-gorge a dit ! » avant certaines, et tout le monde imite. Dis « Chasseur a dit ! » avant les autres, et chacun doit garder sa pose.</translation>
</message>
<message>
<source>Make two poses, one after the other. Then clap slowly, while everyone makes them from memory, one on each clap. Add a pose each turn.</source>
<translation>Fais deux poses, l’une après l’autre. Puis tape lentement dans tes mains : tout le monde les refait de mémoire, une par coup. Ajoute une pose à chaque tour.</translation>
</message>
<message>
<source>Hold up a poster, and count down from three. Everyone makes two antlers or two ears that are not on it. Later, hold up two or three, but never the moose with the rabbit: there must be a way out.</source>
<translation>Montre une affiche et compte à rebours depuis trois. Tout le monde fait deux bois ou deux oreilles qui n’y sont pas. Plus tard, montres-en deux ou trois, mais jamais l’élan avec le lapin : il faut une issue.</translation>
</message>
<message>
<source>To begin</source>
<translation>Pour commencer</translation>
</message>
<message>
<source>For one, or for a whole room. Cut out the strips, and fold each answer back on the dotted line. Go through the levels in order: look at the cards, make the pose that scores most, and unfold the answer. It is drawn as in a mirror. Any pose that scores as much wins a star.</source>
<translation>Pour une personne ou pour toute la salle. Découpe les bandes et replie chaque réponse sur les pointillés. Suis les niveaux dans l’ordre : regarde les cartes, prends la pose qui rapporte le plus, puis déplie la réponse. Elle est dessinée comme dans un miroir. Toute pose qui rapporte autant vaut une étoile.</translation>
</message>
<message>
<source>Look at the cards, and find the best pose.</source>
<translation>Regarde les cartes et trouve la meilleure pose.</translation>
</message>
<message>
<source>Make it with your own hands.</source>
<translation>Fais-la avec tes mains.</translation>
</message>
<message>
<source>Every best pose wins a star.</source>
<translation>Chaque meilleure pose gagne une étoile.</translation>
</message>
<message>
<source>Hands up!</source>
<translation>Mains en l’air !</translation>
</message>
<message>
<source>Bam!</source>
<translation>Bam !</translation>
</message>
<message>
<source>Poses</source>
<translation>Les poses</translation>
</message>
<message>
<source>An antler is wide or compact, and up or down. An ear is on top or at the side, and straight or floppy. Two antlers make a moose and two ears a rabbit; a tongue swaps them. Anything else is a bush.</source>
<translation>Un bois est ouvert ou serré, en haut ou en bas. Une oreille est dessus ou de côté, dressée ou pliée. Deux bois font un élan, deux oreilles un lapin ; la langue les échange. Tout le reste est un buisson.</translation>
</message>
<message>
<source>Reading a card</source>
<translation>Lire une carte</translation>
</message>
<message>
<source>The bright side shows which of your own hands counts, as in a mirror. With both sides bright, each hand counts. A hand drawn twice may be in either place, and an arrow takes any shape.</source>
<translation>Le côté clair montre laquelle de tes mains compte, comme en miroir. Si les deux sont clairs, chaque main compte. Une main dessinée deux fois vaut aux deux endroits, et une flèche accepte toute forme.</translation>
</message>
<message>
<source>Scoring</source>
<translation>Le score</translation>
</message>
<message>
<source>Add up the top cards that you match. Each ×2 that you match doubles the sum, and each reverse flips its sign. Hand cards do not care about your tongue.</source>
<translation>Additionne les cartes visibles que tu respectes. Chaque ×2 respecté double la somme, et chaque inverse change son signe. Les cartes de mains ignorent ta langue.</translation>
</message>
<message>
<source>Antlers make you a moose.</source>
<translation>Les bois font de toi un élan.</translation>
</message>
<message>
<source>Ears make you a rabbit.</source>
<translation>Les oreilles font de toi un lapin.</translation>
</message>
<message>
<source>Match the cards as they come, like a mirror.</source>
<translation>Imite les cartes, comme en miroir.</translation>
</message>
<message>
<source>Keep away from the pink ones.</source>
<translation>Évite les cartes roses.</translation>
</message>
<message>
<source>When the hunter comes, freeze!</source>
<translation>Quand le chasseur arrive, fige-toi !</translation>
</message>
<message>
<source>Your slower animal counts, so move them both.</source>
<translation>Ton animal le plus lent compte : bouge les deux.</translation>
</message>
<message>
<source>A round</source>
<translation>Une manche</translation>
</message>
<message>
<source>The narrator backs a player, then reads the poem and lays a card on each line. In the first reading hunters sleep. After that a hunter means “Bam!”: freeze until your pose is entered.</source>
<translation>Le conteur parie sur un joueur, puis lit le poème et pose une carte à chaque vers. À la première lecture, les chasseurs dorment. Ensuite, un chasseur veut dire « Bam ! » : fige-toi jusqu’à la saisie de ta pose.</translation>
</message>
<message>
<source>Moving</source>
<translation>Avancer</translation>
</message>
<message>
<source>The animal that you made moves by your score; a bush moves both back 1. The narrator copies the backed player. Then the last rabbit and the last moose catch up 1. Nobody is ever more than 14 behind.</source>
<translation>L’animal que tu as fait bouge de ton score ; un buisson recule les deux de 1. Le conteur copie son favori. Puis le dernier lapin et le dernier élan gagnent 1. Personne n’a jamais plus de 14 de retard.</translation>
</message>
<message>
<source>Winning</source>
<translation>Gagner</translation>
</message>
<message>
<source>Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Ton pion arrière donne ta place, et ton pion avant départage.</translation>
</message>
<message>
<source>Coming and going</source>
<translation>Arriver et partir</translation>
</message>
<message>
<source>Between rounds anyone may join, leave or change seats. A newcomer starts level with the last rabbit and the last moose. With fewer than three, everyone plays and the app reads.</source>
<translation>Entre les manches, on peut arriver, partir ou changer de place. Un nouveau venu part du dernier lapin et du dernier élan. À moins de trois, tous jouent et l’appli lit.</translation>
</message>
<message>
<source>Deal, lay the card, score, or skip the show</source>
<translation>Distribuer, poser la carte, compter ou passer</translation>
</message>
<message>
<source>1 to 6</source>
<translation>1 à 6</translation>
</message>
<message>
<source>Back that player; on the pad, copy their pose</source>
<translation>Parier sur ce joueur ; à la saisie, copier sa pose</translation>
</message>
<message>
<source>The hand that you see on the left</source>
<translation>La main que tu vois à gauche</translation>
</message>
<message>
<source>The hand that you see on the right</source>
<translation>La main que tu vois à droite</translation>
</message>
<message>
<source>Tongue, bush</source>
<translation>Langue, buisson</translation>
</message>
<message>
<source>On the pad, the tongue of the player before</source>
<translation>Sur le pavé, la langue du joueur d’avant</translation>
</message>
<message>
<source>Flip the pad</source>
<translation>Inverser le pavé</translation>
</message>
<message>
<source>The pace, when the app reads</source>
<translation>Le rythme, quand l’appli lit</translation>
</message>
<message>
<source>Why? A score, card by card</source>
<translation>Pourquoi ? Un score, carte par carte</translation>
</message>
<message>
<source>Who is here? Come, go, or end the game</source>
<translation>Qui est là ? Arriver, partir ou finir</translation>
</message>
<message>
<source>With one screen, the standings</source>
<translation>Avec un seul écran, le classement</translation>
</message>
<message>
<source>Match the cards with antlers and ears, and freeze when the hunter comes.</source>
<translation>Imite les cartes avec des bois et des oreilles, et fige-toi quand vient le chasseur.</translation>
</message>
<message>
<source>The race of the rear figures, round by round</source>
<translation>La course des pions arrière</translation>
</message>
<message>
<source>Cheekiest face</source>
<translation>Mine la plus coquine</translation>
</message>
<message>
<source>Tongue out {amount} times</source>
<translation>Langue tirée {amount} fois</translation>
</message>
<message>
<source>Bravest tumble</source>
<translation>Plus belle chute</translation>
</message>
<message>
<source>{amount} back in one go</source>
<translation>{amount} en arrière d’un coup</translation>
</message>
<message>
<source>Sharpest eyes</source>
<translation>Œil de lynx</translation>
</message>
<message>
<source>Best poses found: {amount}</source>
<translation>Meilleures poses : {amount}</translation>
</message>
<message>
<source>Nose for a winner</source>
<translation>Du flair</translation>
</message>
<message>
<source>{amount} spaces won by betting</source>
<translation>{amount} cases en pariant</translation>
</message>
<message>
<source>Eagle eye</source>
<translation>Œil d’aigle</translation>
</message>
<message>
<source>Rounds with top marks: {amount}</source>
<translation>Manches sans faute : {amount}</translation>
</message>
<message>
<source>Springy legs</source>
<translation>Jambes à ressort</translation>
</message>
<message>
<source>A fine hop of {amount}</source>
<translation>Un joli bond de {amount}</translation>
</message>
<message>
<source>Fine antlers</source>
<translation>Jolis bois</translation>
</message>
<message>
<source>A moose {amount} times</source>
<translation>Élan {amount} fois</translation>
</message>
<message>
<source>Fine ears</source>
<translation>Jolies oreilles</translation>
</message>
<message>
<source>A rabbit {amount} times</source>
<translation>Lapin {amount} fois</translation>
</message>
<message>
<source>All bushes! What a lovely garden.</source>
<translation>Que des buissons ! Quel joli jardin.</translation>
</message>
<message>
<source>Where did everybody go? I only see bushes.</source>
<translation>Où est tout le monde ? Je ne vois que des buissons.</translation>
</message>
<message>
<source>Nothing but bushes. Fetch the watering can!</source>
<translation>Rien que des buissons. Vite, l’arrosoir !</translation>
</message>
<message>
<source>Top marks for every single pose!</source>
<translation>Vingt sur vingt pour chaque pose !</translation>
</message>
<message>
<source>All perfect! Have you been practicing?</source>
<translation>Tout est parfait ! Vous avez répété ?</translation>
</message>
<message>
<source>Every pose a best pose. I may cry.</source>
<translation>Que des poses parfaites. J’en pleurerais.</translation>
</message>
<message>
<source>From last place to first. What a story!</source>
<translation>De la dernière place à la première. Quelle histoire !</translation>
</message>
<message>
<source>Once at the back, now at the front!</source>
<translation>Tout à l’heure derrière, maintenant devant !</translation>
</message>
<message>
<source>Now that is what I call a comeback!</source>
<translation>Voilà ce que j’appelle une remontée !</translation>
</message>
<message>
<source>We have a new leader!</source>
<translation>La course a une nouvelle tête !</translation>
</message>
<message>
<source>Look who is in front now!</source>
<translation>Regardez qui est devant, maintenant !</translation>
</message>
<message>
<source>A new leader! Somebody tell the squirrels.</source>
<translation>Du nouveau en tête ! Prévenez les écureuils.</translation>
</message>
<message>
<source>The lead has changed. Hold on to your hats!</source>
<translation>Ça change en tête. Tenez vos chapeaux !</translation>
</message>
<message>
<source>Excuse me, new leader coming through!</source>
<translation>Pardon, pardon, je passe en tête !</translation>
</message>
<message>
<source>Big news from the forest: a new leader!</source>
<translation>Grande nouvelle en forêt : ça change en tête !</translation>
</message>
<message>
<source>All the same pose! Is this a dance class?</source>
<translation>Tous pareils ! C’est un cours de danse ?</translation>
</message>
<message>
<source>One pose for the whole row. Very tidy!</source>
<translation>Une pose pour toute la rangée. Très soigné !</translation>
</message>
<message>
<source>You all match! Did you plan that?</source>
<translation>Vous êtes assortis ! C’était prévu ?</translation>
</message>
<message>
<source>The best possible pose. Take a bow!</source>
<translation>La meilleure pose possible. On salue !</translation>
</message>
<message>
<source>Perfect! Put that pose in a museum.</source>
<translation>Parfait ! Cette pose ira au musée.</translation>
</message>
<message>
<source>No pose could have scored more.</source>
<translation>Aucune pose n’aurait rapporté plus.</translation>
</message>
<message>
<source>Sharp eyes, quick hands, top marks!</source>
<translation>Œil vif, mains rapides, note maximale !</translation>
</message>
<message>
<source>A perfect pose! Even the hunter clapped.</source>
<translation>Une pose parfaite ! Même le chasseur applaudit.</translation>
</message>
<message>
<source>That is exactly how it is done.</source>
<translation>C’est exactement comme ça qu’on fait.</translation>
</message>
<message>
<source>Oh, that sneaky reverse card!</source>
<translation>Oh, cette coquine de carte inversion !</translation>
</message>
<message>
<source>Lovely pose. Wrong way. Blame the reverse!</source>
<translation>Jolie pose, mauvais sens. La faute à l’inversion !</translation>
</message>
<message>
<source>That reverse card has no manners.</source>
<translation>Cette carte inversion est bien mal élevée.</translation>
</message>
<message>
<source>Who left that reverse card lying there?</source>
<translation>Qui a laissé traîner cette carte inversion ?</translation>
</message>
<message>
<source>Beep, beep! This animal is reversing.</source>
<translation>Bip, bip ! Animal en marche arrière.</translation>
</message>
<message>
<source>Minus turned into plus. Pure magic!</source>
<translation>Le moins devient un plus. Magique !</translation>
</message>
<message>
<source>The reverse card did you a favor!</source>
<translation>La carte inversion a rendu service !</translation>
</message>
<message>
<source>So wrong that it was right!</source>
<translation>Tellement faux que c’était juste !</translation>
</message>
<message>
<source>Upside down, and still moving forward!</source>
<translation>Tout à l’envers, et ça avance quand même !</translation>
</message>
<message>
<source>What a jump! Send us a postcard.</source>
<translation>Quel saut ! Envoie-nous une carte postale.</translation>
</message>
<message>
<source>Was that a hop, or a flight?</source>
<translation>C’était un bond ou un vol ?</translation>
</message>
<message>
<source>Somebody has springs in their feet!</source>
<translation>Quelqu’un a des ressorts sous les pieds !</translation>
</message>
<message>
<source>Careful, we will need a longer forest!</source>
<translation>Attention, il va falloir rallonger la forêt !</translation>
</message>
<message>
<source>That jump surprised the birds.</source>
<translation>Ce saut a surpris les oiseaux.</translation>
</message>
<message>
<source>That bet paid off nicely!</source>
<translation>Voilà un pari qui rapporte !</translation>
</message>
<message>
<source>A free ride for the narrator!</source>
<translation>Voyage gratuit pour qui raconte !</translation>
</message>
<message>
<source>Our narrator has a nose for talent.</source>
<translation>Quel flair pour repérer les talents !</translation>
</message>
<message>
<source>One does the work, and two move ahead!</source>
<translation>Un qui travaille, deux qui avancent !</translation>
</message>
<message>
<source>Good bet! Remember to say thank you.</source>
<translation>Bon pari ! N’oublie pas de dire merci.</translation>
</message>
<message>
<source>No plus for anyone. I blame the cards.</source>
<translation>Aucun plus. C’est la faute des cartes.</translation>
</message>
<message>
<source>Minus all around. At least you have company!</source>
<translation>Du moins partout. Mais en bonne compagnie !</translation>
</message>
<message>
<source>Those cards were rude to everybody.</source>
<translation>Ces cartes ont été impolies avec tout le monde.</translation>
</message>
<message>
<source>Make way! Somebody is in a hurry.</source>
<translation>Place ! Quelqu’un est pressé.</translation>
</message>
<message>
<source>Climbing the places like a squirrel!</source>
<translation>Ça grimpe au classement comme un écureuil !</translation>
</message>
<message>
<source>Passing one, and then passing another!</source>
<translation>On en double un, puis un autre !</translation>
</message>
<message>
<source>Doubled! Twice as nice.</source>
<translation>Doublé ! Deux fois plus beau.</translation>
</message>
<message>
<source>Double points! Second helpings are the best.</source>
<translation>Points doublés ! Le rab, c’est le meilleur.</translation>
</message>
<message>
<source>So good, we counted it twice.</source>
<translation>Si bien qu’on l’a compté deux fois.</translation>
</message>
<message>
<source>Neck and neck at the front!</source>
<translation>Au coude à coude en tête !</translation>
</message>
<message>
<source>A shared lead. How very polite!</source>
<translation>On se partage la tête. Quelle politesse !</translation>
</message>
<message>
<source>It is getting crowded in first place.</source>
<translation>On se serre à la première place.</translation>
</message>
<message>
<source>The tie is broken. We have a leader!</source>
<translation>Fini l’égalité. Quelqu’un mène !</translation>
</message>
<message>
<source>One nose is out in front!</source>
<translation>Un museau dépasse en tête !</translation>
</message>
<message>
<source>And we have a leader. After them!</source>
<translation>Quelqu’un mène. À sa poursuite !</translation>
</message>
<message>
<source>The same pose twice. Are you twins?</source>
<translation>Deux fois la même pose. Des jumeaux ?</translation>
</message>
<message>
<source>Two of a kind! Who brought the mirror?</source>
<translation>Deux pareils ! Qui a apporté le miroir ?</translation>
</message>
<message>
<source>Great minds pose alike.</source>
<translation>Les grands esprits posent pareil.</translation>
</message>
<message>
<source>Tongue out, and points for it too!</source>
<translation>Langue tirée, et des points en prime !</translation>
</message>
<message>
<source>Rude at dinner, but clever in here.</source>
<translation>Impoli à table, mais malin ici.</translation>
</message>
<message>
<source>A cheeky face, and on we go!</source>
<translation>Une grimace, et en avant !</translation>
</message>
<message>
<source>Never underestimate a tongue.</source>
<translation>Ne sous-estime jamais une langue.</translation>
</message>
<message>
<source>What a handsome bush!</source>
<translation>Quel beau buisson !</translation>
</message>
<message>
<source>Every forest needs a good bush.</source>
<translation>Toute forêt a besoin d’un bon buisson.</translation>
</message>
<message>
<source>Did that bush just sneeze?</source>
<translation>Ce buisson vient d’éternuer ?</translation>
</message>
<message>
<source>A bush! The birds will be delighted.</source>
<translation>Un buisson ! Les oiseaux vont être ravis.</translation>
</message>
<message>
<source>A whole row of moose. Mind the lamps!</source>
<translation>Toute une rangée d’élans. Gare aux lampes !</translation>
</message>
<message>
<source>So many moose, and so little sofa.</source>
<translation>Tant d’élans, et si peu de canapé.</translation>
</message>
<message>
<source>A whole row of rabbits. Hide the carrots!</source>
<translation>Toute une rangée de lapins. Cachez les carottes !</translation>
</message>
<message>
<source>Rabbits, rabbits, everywhere!</source>
<translation>Des lapins, des lapins partout !</translation>
</message>
<message>
<source>Everybody forward! The poor hunter needs a rest.</source>
<translation>Tous en avant ! Le pauvre chasseur doit souffler.</translation>
</message>
<message>
<source>Points for every pose. What a herd!</source>
<translation>Des points pour chaque pose. Quel troupeau !</translation>
</message>
<message>
<source>All moving ahead. I am so proud.</source>
<translation>Tout le monde avance. Quelle fierté.</translation>
</message>
<message>
<source>The narrator shares the tumble. True friendship!</source>
<translation>Culbute partagée. Ça, c’est l’amitié !</translation>
</message>
<message>
<source>A brave bet. Better luck next time!</source>
<translation>Un pari courageux. Ce sera pour la prochaine fois !</translation>
</message>
<message>
<source>That bet took the scenic route.</source>
<translation>Ce pari a pris le chemin des écoliers.</translation>
</message>
<message>
<source>Rabbit and moose, side by side. How sweet!</source>
<translation>Lapin et élan, côte à côte. C’est mignon !</translation>
</message>
<message>
<source>A rabbit and its moose, together again!</source>
<translation>Un lapin et son élan, enfin réunis !</translation>
</message>
<message>
<source>Still in front! How is the view?</source>
<translation>Toujours devant ! La vue est belle ?</translation>
</message>
<message>
<source>Our leader is holding on tight.</source>
<translation>En tête, on s’accroche bien.</translation>
</message>
<message>
<source>Same leader. It must be the ears.</source>
<translation>Toujours en tête. Ça doit être les oreilles.</translation>
</message>
<message>
<source>Last round! Remember, your slower animal counts.</source>
<translation>Dernière manche ! C’est ton animal le plus lent qui compte.</translation>
</message>
<message>
<source>Surprise! The cards are shy, and will hide their faces.</source>
<translation>Surprise ! Les cartes sont timides et vont se cacher.</translation>
</message>
<message>
<source>Surprise! A stampede! We read at double speed.</source>
<translation>Surprise ! Une cavalcade ! On lit deux fois plus vite.</translation>
</message>
<message>
<source>Surprise! Here comes a snail. We read very slowly.</source>
<translation>Surprise ! Voici un escargot. On lit tout doucement.</translation>
</message>
<message>
<source>Surprise! Fog! It lifts from one card at a time.</source>
<translation>Surprise ! Du brouillard ! Il se lève carte par carte.</translation>
</message>
<message>
<source>Surprise! The cards hang upside down, like bats.</source>
<translation>Surprise ! Les cartes ont la tête en bas, comme des chauves-souris.</translation>
</message>
<message>
<source>Surprise! Here comes a storm. Hold on tight!</source>
<translation>Surprise ! Voici la tempête. Accrochez-vous !</translation>
</message>
<message>
<source>Surprise! The cards go round and round.</source>
<translation>Surprise ! Les cartes font un tour de manège.</translation>
</message>
<message>
<source>Sorry, hunter. Nobody home!</source>
<translation>Désolé, chasseur. Il n’y a personne !</translation>
</message>
<message>
<source>Run for home, everybody!</source>
<translation>Vite, tous à la maison !</translation>
</message>
<message>
<source>Back</source>
<translation>Retour</translation>
</message>
<message>
<source>Next</source>
<translation>Suite</translation>
</message>
<message>
<source>Try it now</source>
<translation>Essayer</translation>
</message>
<message>
<source>Skip the lesson</source>
<translation>Passer</translation>
</message>
<message>
<source>Everybody, join in! {number} of {count}</source>
<translation>Tous ensemble ! {number} sur {count}</translation>
</message>
<message>
<source>Thumbs on your temples, and spread your fingers: wide antlers!</source>
<translation>Pouces sur les tempes, doigts écartés : des bois ouverts !</translation>
</message>
<message>
<source>They can point down, too.</source>
<translation>Ils peuvent aussi aller en bas.</translation>
</message>
<message>
<source>Close your fingers, and they are compact.</source>
<translation>Joins les doigts, et ils sont serrés.</translation>
</message>
<message>
<source>And up again. Antlers make you a moose.</source>
<translation>Et en haut. Les bois font de toi un élan.</translation>
</message>
<message>
<source>Two fingers on top of your head: rabbit ears!</source>
<translation>Deux doigts sur la tête : des oreilles de lapin !</translation>
</message>
<message>
<source>Curl them, and they are floppy.</source>
<translation>Courbe-les, et elles sont pliées.</translation>
</message>
<message>
<source>Ears can go at the side, too.</source>
<translation>Les oreilles peuvent aussi se mettre sur le côté.</translation>
</message>
<message>
<source>And straighten them out.</source>
<translation>Et dresse-les de nouveau.</translation>
</message>
<message>
<source>Stick out your tongue, and you become the other animal!</source>
<translation>Tire la langue, et tu deviens l’autre animal !</translation>
</message>
<message>
<source>On a card, the bright side shows which hand, like a mirror.</source>
<translation>Le côté clair de la carte montre la main, comme un miroir.</translation>
</message>
<message>
<source>If both sides are bright, each hand can score.</source>
<translation>Si les deux côtés sont clairs, chaque main marque.</translation>
</message>
<message>
<source>A hand drawn twice means that either place will do.</source>
<translation>Une main dessinée deux fois vaut aux deux endroits.</translation>
</message>
<message>
<source>An arrow means any shape, in that place.</source>
<translation>Une flèche, c’est toute forme à cet endroit.</translation>
</message>
<message>
<source>Pink cards take points away, so do something else.</source>
<translation>Les cartes roses ôtent des points : fais autre chose.</translation>
</message>
<message>
<source>Your two hands may be different.</source>
<translation>Tes deux mains peuvent être différentes.</translation>
</message>
<message>
<source>But an ear with an antler is only a bush.</source>
<translation>Mais une oreille avec un bois n’est qu’un buisson.</translation>
</message>
<message>
<source>Match all you can, and freeze when the hunter comes!</source>
<translation>Imite tout ce que tu peux, et fige-toi devant le chasseur !</translation>
</message>
<message>
<source>A moose</source>
<translation>Un élan</translation>
</message>
<message>
<source>A rabbit</source>
<translation>Un lapin</translation>
</message>
<message>
<source>A bush</source>
<translation>Un buisson</translation>
</message>
<message>
<source>Round {number} of {count}</source>
<translation>Manche {number} sur {count}</translation>
</message>
<message>
<source>Up you come!</source>
<translation>Venez devant !</translation>
</message>
<message>
<source>Everybody poses. Get ready!</source>
<translation>Tout le monde pose. Prêts ?</translation>
</message>
<message>
<source>A team that is named poses as one.</source>
<translation>Une équipe appelée prend la pose ensemble.</translation>
</message>
<message>
<source>Team, match them for one more!</source>
<translation>L’équipe, imitez pour un de plus !</translation>
</message>
<message>
<source>Each team sends up its player number {number}. Match them for one more!</source>
<translation>Chaque équipe envoie son numéro {number}. Imitez pour un de plus !</translation>
</message>
<message>
<source>It is the turn of those shown.</source>
<translation>C’est à eux de jouer.</translation>
</message>
<message>
<source>Everyone plays. Get ready!</source>
<translation>Tout le monde joue. Prêts ?</translation>
</message>
<message>
<source>{new} bets, and the app reads. Everyone else poses.</source>
<translation>{new} parie et l’appli lit. Les autres posent.</translation>
</message>
<message>
<source>{new} narrates. It is the turn of those shown.</source>
<translation>{new} raconte. C’est à eux de jouer.</translation>
</message>
<message>
<source>{new} narrates. The others sit as shown.</source>
<translation>{new} raconte. Les autres s’assoient comme ici.</translation>
</message>
<message>
<source>{new} narrates, at the laptop. The others sit as shown.</source>
<translation>{new} raconte, à l’ordinateur. Les autres se placent ainsi.</translation>
</message>
<message>
<source>{new} goes to the laptop, and {old} sits back down.</source>
<translation>{new} va à l’ordinateur, et {old} se rassoit.</translation>
</message>
<message>
<source>{new} goes to the laptop. The row shifts along for {old}.</source>
<translation>{new} va à l’ordinateur. Le rang se décale pour {old}.</translation>
</message>
<message>
<source>{narrator} backs {name}!</source>
<translation>{narrator} parie sur {name} !</translation>
</message>
<message>
<source>Now for the scores!</source>
<translation>Place aux scores !</translation>
</message>
<message>
<source>All alike, so one more: {names}!</source>
<translation>Tous pareils, un de plus : {names} !</translation>
</message>
<message>
<source>The best pose: {call}</source>
<translation>La meilleure pose : {call}</translation>
</message>
<message>
<source>{corrector} put {name} right: {call}</source>
<translation>{corrector} corrige {name} : {call}</translation>
</message>
<message>
<source>Put right at the laptop for {name}: {call}</source>
<translation>Corrigé à l’ordinateur pour {name} : {call}</translation>
</message>
<message>
<source>{round}. {name} narrates.</source>
<translation>{round}. {name} raconte.</translation>
</message>
<message>
<source>Is every pose right? Click one to change it.</source>
<translation>Tout est juste ? Clique sur une pose pour la changer.</translation>
</message>
<message>
<source>A grown-up enters the poses.</source>
<translation>Un adulte saisit les poses.</translation>
</message>
<message>
<source>Enter each player’s two hands.</source>
<translation>Saisis les deux mains de chacun.</translation>
</message>
<message>
<source>Round {number}</source>
<translation>Manche {number}</translation>
</message>
<message>
<source>Round {number}: {narrator} backed {name}</source>
<translation>Manche {number} : {narrator} a parié sur {name}</translation>
</message>
<message>
<source>Place</source>
<translation>Place</translation>
</message>
<message>
<source>Name</source>
<translation>Nom</translation>
</message>
<message>
<source>Rabbit</source>
<translation>Lapin</translation>
</message>
<message>
<source>Moose</source>
<translation>Élan</translation>
</message>
<message>
<source>Changing a pose: {names}</source>
<translation>Changement de pose : {names}</translation>
</message>
<message>
<source>{name} says that this was the pose. Is that so?</source>
<translation>{name} dit que c’était cette pose. C’est vrai ?</translation>
</message>
<message>
<source>Someone else has to say yes.</source>
<translation>Quelqu’un d’autre doit dire oui.</translation>
</message>
<message>
<source>{new}, in place of {old}</source>
<translation>{new}, au lieu de {old}</translation>
</message>
<message>
<source>Change it</source>
<translation>Changer</translation>
</message>
<message>
<source>That was me</source>
<translation>C’était moi</translation>
</message>
<message>
<source>Your own pose, as in a mirror</source>
<translation>Ta pose, comme en miroir</translation>
</message>
<message>
<source>Left hand: {shape}</source>
<translation>Main gauche : {shape}</translation>
</message>
<message>
<source>Right hand: {shape}</source>
<translation>Main droite : {shape}</translation>
</message>
<message>
<source>{name}’s tongue</source>
<translation>Langue de {name}</translation>
</message>
<message>
<source>Bush</source>
<translation>Buisson</translation>
</message>
<message>
<source>asleep</source>
<translation>endormi</translation>
</message>
<message>
<source>Change either hand, or both.</source>
<translation>Change une main, ou les deux.</translation>
</message>
<message>
<source>As on the big screen: a mirror</source>
<translation>Comme à la télé : un miroir</translation>
</message>
<message>
<source>As you see them</source>
<translation>Comme tu les vois</translation>
</message>
<message>
<source>{name} has sent their own pose.</source>
<translation>{name} a envoyé sa pose.</translation>
</message>
<message>
<source>Next player</source>
<translation>Au suivant</translation>
</message>
<message>
<source>Look at the player, and pick each hand on the side where you see it.</source>
<translation>Regarde le joueur et choisis chaque main du côté où tu la vois.</translation>
</message>
<message>
<source>A mirror: each hand is on the side where its owner has it.</source>
<translation>Un miroir : la main gauche est à gauche.</translation>
</message>
<message>
<source>Score</source>
<translation>Compter</translation>
</message>
<message>
<source>{name}: all alike</source>
<translation>{name} : tous pareils</translation>
</message>
<message>
<source>Open the last poses on the pad</source>
<translation>Ouvrir les dernières poses pour les changer</translation>
</message>
<message>
<source>Put right</source>
<translation>Corriger</translation>
</message>
<message>
<source>{name}. {pose} Press to put it right.</source>
<translation>{name}. {pose} Appuie pour corriger.</translation>
</message>
<message>
<source>Was a pose entered wrongly? Click it to put it right. W shows why it scored what it did.</source>
<translation>Une pose mal saisie ? Clique dessus pour la corriger. W explique son score.</translation>
</message>
<message>
<source>{name}, waiting.</source>
<translation>{name}, en attente.</translation>
</message>
<message>
<source>The camera could not tell who is who. Enter each player’s two hands.</source>
<translation>La caméra ne sait pas qui est qui. Saisis les deux mains de chacun.</translation>
</message>
<message>
<source>Is every pose right? A number changes a tongue.</source>
<translation>Toutes les poses sont bonnes ? Un chiffre change une langue.</translation>
</message>
<message>
<source>Was {name}’s tongue out?</source>
<translation>Est-ce que {name} tirait la langue ?</translation>
</message>
<message>
<source>The camera is not sure of {name}’s hands.</source>
<translation>La caméra hésite sur les mains de {name}.</translation>
</message>
<message>
<source>What was {name}’s right hand?</source>
<translation>Que faisait la main droite de {name} ?</translation>
</message>
<message>
<source>What was {name}’s left hand?</source>
<translation>Que faisait la main gauche de {name} ?</translation>
</message>
<message>
<source>Something else</source>
<translation>Autre chose</translation>
</message>
<message>
<source>Same pose</source>
<translation>Pareil</translation>
</message>
<message>
<source>The same pose as {name}</source>
<translation>La même pose que {name}</translation>
</message>
<message>
<source>{name}’s left hand</source>
<translation>{name} : main gauche</translation>
</message>
<message>
<source>{name}’s right hand</source>
<translation>{name} : main droite</translation>
</message>
<message>
<source>Left hand</source>
<translation>Main gauche</translation>
</message>
<message>
<source>Right hand</source>
<translation>Main droite</translation>
</message>
<message>
<source>{name}’s one hand counts for both</source>
<translation>{name} : une main pour deux</translation>
</message>
<message>
<source>The tongue before</source>
<translation>La langue d’avant</translation>
</message>
<message>
<source>Flip back</source>
<translation>Remettre</translation>
</message>
<message>
<source>Flip</source>
<translation>Miroir</translation>
</message>
<message>
<source>You need your rabbit</source>
<translation>Il te faut ton lapin</translation>
</message>
<message>
<source>You need your moose</source>
<translation>Il te faut ton élan</translation>
</message>
<message>
<source>You need both animals</source>
<translation>Il te faut les deux animaux</translation>
</message>
<message>
<source>Play a real game</source>
<translation>Vraie partie</translation>
</message>
<message>
<source>Arms down, everybody!</source>
<translation>Baissez les bras !</translation>
</message>
<message>
<source>Read on</source>
<translation>Lire la suite</translation>
</message>
<message>
<source>Tap a pose to put it right.</source>
<translation>Touche une pose pour la corriger.</translation>
</message>
<message>
<source>The standings, the history and the last poses</source>
<translation>Le classement, l’historique et les dernières poses</translation>
</message>
<message>
<source>Scores</source>
<translation>Scores</translation>
</message>
<message>
<source>Why?</source>
<translation>Pourquoi ?</translation>
</message>
<message>
<source>Any score, card by card</source>
<translation>Chaque score, carte par carte</translation>
</message>
<message>
<source>Let people join, leave or change seats, or end the game</source>
<translation>Arriver, partir, changer de place ou finir la partie</translation>
</message>
<message>
<source>It often misreads this room. See what would help.</source>
<translation>Elle se trompe souvent ici. Vois ce qui l’aiderait.</translation>
</message>
<message>
<source>Help the camera</source>
<translation>Aider la caméra</translation>
</message>
<message>
<source>Keep the pictures</source>
<translation>Garder les photos</translation>
</message>
<message>
<source>Deal</source>
<translation>Distribuer</translation>
</message>
<message>
<source>Arms down. Your pose is in.</source>
<translation>Baisse les bras. Ta pose est notée.</translation>
</message>
<message>
<source>Arms down</source>
<translation>Repos</translation>
</message>
<message>
<source>Hold it!</source>
<translation>On ne bouge plus !</translation>
</message>
<message>
<source>Narrates next</source>
<translation>Raconte ensuite</translation>
</message>
<message>
<source>Click a face to let someone sit out: their figures wait for them. A newcomer starts level with the last rabbit and the last moose.</source>
<translation>Clique sur un visage si quelqu’un fait une pause : ses pions l’attendent. Un nouveau venu part du dernier lapin et du dernier élan.</translation>
</message>
<message>
<source>Cancel</source>
<translation>Annuler</translation>
</message>
<message>
<source>Anyone may join in or stop at any time.</source>
<translation>Chacun peut arriver ou s’arrêter à tout moment.</translation>
</message>
<message>
<source>End the game now</source>
<translation>Finir la partie</translation>
</message>
<message>
<source>At most {most} people can take part in one game.</source>
<translation>Au plus {most} personnes peuvent prendre part à une partie.</translation>
</message>
<message>
<source>Too few are left to play.</source>
<translation>Il ne reste pas assez de joueurs.</translation>
</message>
<message>
<source>At least one person must play.</source>
<translation>Au moins un humain doit jouer.</translation>
</message>
<message>
<source>Anyone may join, leave or change seats.</source>
<translation>On peut arriver, partir ou changer de place.</translation>
</message>
<message>
<source>You backed {name}: {call}</source>
<translation>Tu as parié sur {name} : {call}</translation>
</message>
<message>
<source>You stay where you are.</source>
<translation>Tu restes où tu es.</translation>
</message>
<message>
<source>Your slower animal is level with {name}’s, whose other animal is further ahead.</source>
<translation>Ton animal le plus lent est à égalité avec celui de {name}, dont l’autre animal est plus loin.</translation>
</message>
<message>
<source>Back {name}</source>
<translation>Parier sur {name}</translation>
</message>
<message>
<source>{name} is choosing…</source>
<translation>{name} choisit…</translation>
</message>
<message>
<source>{name}, who will you back?</source>
<translation>{name}, sur qui paries-tu ?</translation>
</message>
<message>
<source>You will copy their score. Click a face, press its number, or use back and forward on a clicker.</source>
<translation>Tu copieras son score. Clique sur un visage, tape son numéro ou utilise la télécommande.</translation>
</message>
<message>
<source>You narrate. Who will you back?</source>
<translation>Tu racontes. Sur qui paries-tu ?</translation>
</message>
<message>
<source>The host</source>
<translation>L’animateur</translation>
</message>
<message>
<source>{name} reads, and lays a card on the bold words.</source>
<translation>{name} lit et pose la carte sur les mots en gras.</translation>
</message>
<message>
<source>Lay the card</source>
<translation>Poser la carte</translation>
</message>
<message>
<source>Read aloud, and press Space on the big words. Only you can see this card.</source>
<translation>Lis à voix haute et appuie sur Espace aux grands mots. Toi seul vois cette carte.</translation>
</message>
<message>
<source>Give nothing away! Start the line as usual, then shout and press Space.</source>
<translation>Ne trahis rien ! Commence le vers, puis crie et appuie sur Espace.</translation>
</message>
<message>
<source>Is everybody ready?</source>
<translation>Tout le monde est prêt ?</translation>
</message>
<message>
<source>The app reads</source>
<translation>L’appli lit</translation>
</message>
<message>
<source>Pause</source>
<translation>Pause</translation>
</message>
<message>
<source>The app reads and lays the cards. The up and down keys change its pace.</source>
<translation>L’appli lit et pose les cartes. Haut et bas changent le rythme.</translation>
</message>
<message>
<source>Well posed, everybody!</source>
<translation>Bravo à tout le monde !</translation>
</message>
<message>
<source>Fair computer</source>
<translation>Robot moyen</translation>
</message>
<message>
<source>Dozy computer</source>
<translation>Robot endormi</translation>
</message>
<message>
<source>Sharp computer</source>
<translation>Robot futé</translation>
</message>
<message>
<source>Take turns to narrate</source>
<translation>Raconter à tour de rôle</translation>
</message>
<message>
<source>Everyone plays: no narrator</source>
<translation>Tous jouent : sans conteur</translation>
</message>
<message>
<source>A class or a party</source>
<translation>Classe ou fête</translation>
</message>
<message>
<source>Anyone, no names</source>
<translation>Tous, sans noms</translation>
</message>
<message>
<source>Just pose: the app reads, everybody freezes, and the TV shows the best pose.</source>
<translation>Juste poser : l’appli lit, tout le monde se fige et la télé montre la meilleure pose.</translation>
</message>
<message>
<source>You narrate, and each team sends up one player a round. A team that all match them gets one more.</source>
<translation>Tu racontes, et chaque équipe envoie un joueur par manche. Si toute l’équipe l’imite, elle gagne un de plus.</translation>
</message>
<message>
<source>Shared seats: there are six, and those who share one take a round each.</source>
<translation>Places partagées : il y en a six, et ceux qui en partagent une alternent à chaque manche.</translation>
</message>
<message>
<source>Everyone plays: the app reads, and you all pose in every round.</source>
<translation>Tout le monde joue : l’appli lit et vous posez à chaque manche.</translation>
</message>
<message>
<source>{names} take turns to narrate.</source>
<translation>{names} racontent à tour de rôle.</translation>
</message>
<message>
<source>Sit side by side, where all can see this screen. Whoever is nearest works the keys.</source>
<translation>Asseyez-vous côte à côte, face à cet écran. Le plus proche s’occupe des touches.</translation>
</message>
<message>
<source>The narrator sits beside the TV, with the lid towards the rest.</source>
<translation>Le conteur s’assoit près de la télé, le capot vers les autres.</translation>
</message>
<message>
<source>The players face the TV in a row, and the laptop stands beside it.</source>
<translation>Les joueurs font face à la télé en rang, et l’ordinateur est à côté.</translation>
</message>
<message>
<source>Turn the laptop to the room, and sit down. The app reads, and the camera judges. Names can be left out.</source>
<translation>Tournez l’ordinateur vers la pièce et asseyez-vous. L’appli lit, la caméra juge. Les noms sont facultatifs.</translation>
</message>
<message>
<source>Long poem: 8 piles, not 6</source>
<translation>Long poème : 8 piles</translation>
</message>
<message>
<source>The app reads the poem</source>
<translation>L’appli lit le poème</translation>
</message>
<message>
<source>First game: gentle cards first</source>
<translation>Première partie : en douceur</translation>
</message>
<message>
<source>Gentle: no tricky cards</source>
<translation>Doux : sans cartes pièges</translation>
</message>
<message>
<source>Surprises, after a first game</source>
<translation>Surprises dès la 2e partie</translation>
</message>
<message>
<source>Short game</source>
<translation>Partie courte</translation>
</message>
<message>
<source>Keep your seats</source>
<translation>Garder sa place</translation>
</message>
<message>
<source>Rounds</source>
<translation>Manches</translation>
</message>
<message>
<source>The usual</source>
<translation>Par défaut</translation>
</message>
<message>
<source>A surprise</source>
<translation>Une surprise</translation>
</message>
<message>
<source>The poem</source>
<translation>Le poème</translation>
</message>
<message>
<source>Our deck</source>
<translation>Notre paquet</translation>
</message>
<message>
<source>Piles</source>
<translation>Piles</translation>
</message>
<message>
<source>The way to play</source>
<translation>La façon de jouer</translation>
</message>
<message>
<source>The game</source>
<translation>La partie</translation>
</message>
<message>
<source>Narrates first</source>
<translation>Raconte d’abord</translation>
</message>
<message>
<source>People in all</source>
<translation>Personnes en tout</translation>
</message>
<message>
<source>Make fair teams</source>
<translation>Équilibrer les équipes</translation>
</message>
<message>
<source>Draw lots</source>
<translation>Tirer au sort</translation>
</message>
<message>
<source>No names</source>
<translation>Sans prénoms</translation>
</message>
<message>
<source>The teams</source>
<translation>Les équipes</translation>
</message>
<message>
<source>This deck has {count} cards, and this poem needs {least}. Choose another, under More options.</source>
<translation>Ce paquet a {count} cartes et ce poème en demande {least}. Change sous « Plus d’options ».</translation>
</message>
<message>
<source>Fewer children are here than there are teams. Remove a team.</source>
<translation>Il y a moins d’enfants que d’équipes. Retire une équipe.</translation>
</message>
<message>
<source>Sit in a row, facing the screen.</source>
<translation>Asseyez-vous en rang, face à l’écran.</translation>
</message>
<message>
<source>Who looks most like a moose?</source>
<translation>Qui ressemble à un élan ?</translation>
</message>
<message>
<source>Failing that, a rabbit. They narrate first.</source>
<translation>Ou à un lapin ? Il raconte d’abord.</translation>
</message>
<message>
<source>Everyone shifts along after each.</source>
<translation>On se décale après chacune.</translation>
</message>
<message>
<source>Only the narrators get up.</source>
<translation>Seuls les conteurs se lèvent.</translation>
</message>
<message numerus="yes">
<source>%n rounds.</source>
<translation>
<numerusform>%n manche.</numerusform>
<numerusform>%n manches.</numerusform>
</translation>
</message>
<message>
<source>Where to sit</source>
<translation>Où s’asseoir</translation>
</message>
<message>
<source>{name}: {words}</source>
<translation>{name} : {words}</translation>
</message>
<message>
<source>Changed</source>
<translation>Changée</translation>
</message>
<message>
<source>Hold your pose until your statue copies it!</source>
<translation>Garde la pose jusqu’à ce que ta statue t’imite !</translation>
</message>
<message>
<source>Hold it, and look around!</source>
<translation>Ne bougez plus, et regardez !</translation>
</message>
<message>
<source>Ready for a real game?</source>
<translation>Une vraie partie ?</translation>
</message>
<message>
<source>Paused</source>
<translation>En pause</translation>
</message>
<message>
<source>Sit where the camera sees you. Then {name} makes antlers.</source>
<translation>Asseyez-vous face à la caméra. Puis {name} fait des bois.</translation>
</message>
<message>
<source>{names}: {call}</source>
<translation>{names} : {call}</translation>
</message>
<message>
<source>A tongue makes it a moose!</source>
<translation>Avec la langue : un élan !</translation>
</message>
<message>
<source>A tongue makes it a rabbit!</source>
<translation>Avec la langue : un lapin !</translation>
</message>
<message>
<source>Hold it, {names}!</source>
<translation>On ne bouge plus, {names} !</translation>
</message>
<message>
<source>{name}, tell the laptop your pose!</source>
<translation>{name}, dis ta pose à l’ordinateur !</translation>
</message>
<message>
<source>An ear and an antler make only a bush.</source>
<translation>Une oreille et un bois ne font qu’un buisson.</translation>
</message>
<message>
<source>A bush matches nothing</source>
<translation>Rien pour un buisson</translation>
</message>
<message>
<source>One hand fits</source>
<translation>Une main convient</translation>
</message>
<message>
<source>Both hands fit</source>
<translation>Les deux mains conviennent</translation>
</message>
<message>
<source>The left hand fits</source>
<translation>La main gauche convient</translation>
</message>
<message>
<source>The right hand fits</source>
<translation>La main droite convient</translation>
</message>
<message>
<source>Needs the left hand</source>
<translation>Il faut la main gauche</translation>
</message>
<message>
<source>Needs the right hand</source>
<translation>Il faut la main droite</translation>
</message>
<message>
<source>Tongue out</source>
<translation>Langue tirée</translation>
</message>
<message>
<source>Needs a tongue</source>
<translation>Il faut la langue</translation>
</message>
<message>
<source>Needs a moose</source>
<translation>Il faut un élan</translation>
</message>
<message>
<source>Needs a rabbit</source>
<translation>Il faut un lapin</translation>
</message>
<message>
<source>Tongue: a moose</source>
<translation>Langue : un élan</translation>
</message>
<message>
<source>Tongue: a rabbit</source>
<translation>Langue : un lapin</translation>
</message>
<message>
<source>Antlers: a moose</source>
<translation>Bois : un élan</translation>
</message>
<message>
<source>Ears: a rabbit</source>
<translation>Oreilles : un lapin</translation>
</message>
<message>
<source>Flips the sign</source>
<translation>Change le signe</translation>
</message>
<message>
<source>Worth nothing</source>
<translation>Ne vaut rien</translation>
</message>
<message>
<source>Needs an antler</source>
<translation>Il faut un bois</translation>
</message>
<message>
<source>Needs an ear</source>
<translation>Il faut une oreille</translation>
</message>
<message>
<source>Needs “{traits}”</source>
<translation>Il faut « {traits} »</translation>
</message>
<message>
<source>No card matches</source>
<translation>Aucune carte ne correspond</translation>
</message>
<message>
<source>A bush ignores every card</source>
<translation>Un buisson ignore les cartes</translation>
</message>
<message>
<source>No points to double</source>
<translation>Aucun point à doubler</translation>
</message>
<message>
<source>No points to flip</source>
<translation>Aucun point à inverser</translation>
</message>
<message>
<source>doubled: {sum}</source>
<translation>doublé : {sum}</translation>
</message>
<message>
<source>times {times}: {sum}</source>
<translation>fois {times} : {sum}</translation>
</message>
<message>
<source>flipped: {sum}</source>
<translation>inversé : {sum}</translation>
</message>
<message>
<source>flipped and back: {sum}</source>
<translation>inversé deux fois : {sum}</translation>
</message>
<message>
<source>Make two antlers, or two ears.</source>
<translation>Fais deux bois ou deux oreilles.</translation>
</message>
<message>
<source>flip</source>
<translation>inversé</translation>
</message>
<message>
<source>Earlier round</source>
<translation>Manche d’avant</translation>
</message>
<message>
<source>Later round</source>
<translation>Manche d’après</translation>
</message>
<message>
<source>Pick a pose to see it scored, card by card.</source>
<translation>Choisis une pose pour voir son score.</translation>
</message>
<message>
<source>{name}, in round {number}</source>
<translation>{name}, à la manche {number}</translation>
</message>
<message>
<source>Bush! Both back 1</source>
<translation>Buisson ! Les deux reculent de 1</translation>
</message>
<message>
<source>Moose stays put</source>
<translation>L’élan reste</translation>
</message>
<message>
<source>Moose ahead {points}</source>
<translation>L’élan avance de {points}</translation>
</message>
<message>
<source>Moose back {points}</source>
<translation>L’élan recule de {points}</translation>
</message>
<message>
<source>Rabbit stays put</source>
<translation>Le lapin reste</translation>
</message>
<message>
<source>Rabbit ahead {points}</source>
<translation>Le lapin avance de {points}</translation>
</message>
<message>
<source>Rabbit back {points}</source>
<translation>Le lapin recule de {points}</translation>
</message>
<message>
<source>any antler</source>
<translation>bois au choix</translation>
</message>
<message>
<source>any ear</source>
<translation>oreille au choix</translation>
</message>
<message>
<source>wide</source>
<translation>ouvert</translation>
</message>
<message>
<source>compact</source>
<translation>serré</translation>
</message>
<message>
<source>up</source>
<translation>en haut</translation>
</message>
<message>
<source>down</source>
<translation>en bas</translation>
</message>
<message>
<source>top</source>
<translation>dessus</translation>
</message>
<message>
<source>side</source>
<translation>de côté</translation>
</message>
<message>
<source>straight</source>
<translation>dressée</translation>
</message>
<message>
<source>floppy</source>
<translation>pliée</translation>
</message>
<message>
<source>wide up</source>
<translation>ouvert en haut</translation>
</message>
<message>
<source>wide down</source>
<translation>ouvert en bas</translation>
</message>
<message>
<source>compact up</source>
<translation>serré en haut</translation>
</message>
<message>
<source>compact down</source>
<translation>serré en bas</translation>
</message>
<message>
<source>top straight</source>
<translation>dessus dressée</translation>
</message>
<message>
<source>top floppy</source>
<translation>dessus pliée</translation>
</message>
<message>
<source>side straight</source>
<translation>côté dressée</translation>
</message>
<message>
<source>side floppy</source>
<translation>côté pliée</translation>
</message>
<message>
<source>tongue</source>
<translation>langue</translation>
</message>
<message>
<source>rabbit</source>
<translation>lapin</translation>
</message>
<message>
<source>moose</source>
<translation>élan</translation>
</message>
<message>
<source>reverse</source>
<translation>inverse</translation>
</message>
<message>
<source>hunter</source>
<translation>chasseur</translation>
</message>
<message>
<source>{what}, {value}</source>
<translation>{what}, {value}</translation>
</message>
<message>
<source>Left hand {what}, {value}</source>
<translation>Gauche {what}, {value}</translation>
</message>
<message>
<source>Right hand {what}, {value}</source>
<translation>Droite {what}, {value}</translation>
</message>
<message>
<source>Both hands {what}, {value}</source>
<translation>Les deux {what}, {value}</translation>
</message>
<message>
<source>Be this animal, and your whole score is doubled.</source>
<translation>Sois cet animal, et ton score est doublé.</translation>
</message>
<message>
<source>This card turns your score around, so go for the minus cards!</source>
<translation>Cette carte inverse ton score : vise les cartes moins !</translation>
</message>
<message>
<source>Some cards now take points from just one hand.</source>
<translation>Certaines cartes ôtent des points à une seule main.</translation>
</message>
<message>
<source>wide antler, up</source>
<translation>bois ouvert, en haut</translation>
</message>
<message>
<source>wide antler, down</source>
<translation>bois ouvert, en bas</translation>
</message>
<message>
<source>compact antler, up</source>
<translation>bois serré, en haut</translation>
</message>
<message>
<source>compact antler, down</source>
<translation>bois serré, en bas</translation>
</message>
<message>
<source>straight ear, on top</source>
<translation>oreille dressée, dessus</translation>
</message>
<message>
<source>floppy ear, on top</source>
<translation>oreille pliée, dessus</translation>
</message>
<message>
<source>straight ear, at the side</source>
<translation>oreille dressée, de côté</translation>
</message>
<message>
<source>floppy ear, at the side</source>
<translation>oreille pliée, de côté</translation>
</message>
<message>
<source>Left: {left}. Right: {right}. Tongue out.</source>
<translation>Gauche : {left}. Droite : {right}. Langue tirée.</translation>
</message>
<message>
<source>Left: {left}. Right: {right}.</source>
<translation>Gauche : {left}. Droite : {right}.</translation>
</message>
<message>
<source>up or down</source>
<translation>en haut ou en bas</translation>
</message>
<message>
<source>straight or floppy</source>
<translation>dressée ou pliée</translation>
</message>
<message>
<source>{name}’s left hand: {choice}?</source>
<translation>La main gauche de {name} : {choice} ?</translation>
</message>
<message>
<source>{name}’s right hand: {choice}?</source>
<translation>La main droite de {name} : {choice} ?</translation>
</message>
<message>
<source>wide or compact</source>
<translation>ouverte ou serrée</translation>
</message>
<message>
<source>{title}, long</source>
<translation>{title}, long</translation>
</message>
<message>
<source>The standard deck</source>
<translation>Le paquet normal</translation>
</message>
<message>
<source>The gentle deck</source>
<translation>Le paquet doux</translation>
</message>
<message>
<source>Poems</source>
<translation>Poèmes</translation>
</message>
<message>
<source>Decks</source>
<translation>Paquets</translation>
</message>
<message>
<source>Card</source>
<translation>Carte</translation>
</message>
<message>
<source>Count</source>
<translation>Nombre</translation>
</message>
<message>
<source>The cards</source>
<translation>Les cartes</translation>
</message>
<message>
<source>The card’s value</source>
<translation>La valeur de la carte</translation>
</message>
<message>
<source>Show every card</source>
<translation>Tout montrer</translation>
</message>
<message>
<source>Try the deck</source>
<translation>Tester le paquet</translation>
</message>
<message>
<source>Value</source>
<translation>Valeur</translation>
</message>
<message>
<source>A usual round takes {cards} cards (standard: {usual}), and its best pose is worth {best} (standard: {usual_best}).</source>
<translation>Une manche dure en général {cards} cartes (normal : {usual}), et sa meilleure pose vaut {best} (normal : {usual_best}).</translation>
</message>
<message>
<source>Cards: {count}. Hunters: {hunters}. Choose it at set-up, under More options.</source>
<translation>Cartes : {count}. Chasseurs : {hunters}. Choisis-le à la préparation, sous « Plus d’options ».</translation>
</message>
<message>
<source>No title</source>
<translation>Sans titre</translation>
</message>
<message>
<source>This deck</source>
<translation>Ce paquet</translation>
</message>
<message>
<source>Cards in a round</source>
<translation>Cartes par manche</translation>
</message>
<message>
<source>The best pose’s score</source>
<translation>Score de la meilleure pose</translation>
</message>
<message>
<source>Antlers and ears</source>
<translation>Bois et oreilles</translation>
</message>
<message>
<source>For three to six. Lay the trail in a row, and put each player’s rabbit and moose on its fifth card. When it runs out, move a card from its other end. Whoever looks most like a moose narrates first, facing the others, with the poem and the shuffled cards.</source>
<translation>De trois à six. Alignez le sentier et posez le lapin et l’élan de chacun sur sa cinquième carte. Quand il s’arrête, prenez une carte à l’autre bout. Qui ressemble le plus à un élan raconte en premier, face aux autres, avec le poème et les cartes mélangées.</translation>
</message>
<message>
<source>For a gentle game, leave out the cards that have a dot in one corner.</source>
<translation>Pour une partie facile, retirez les cartes qui ont un point dans un coin.</translation>
</message>
<message>
<source>The narrator gives the star to a player, and reads the poem over and over. On each line’s bold words they lay a card, on six piles in turn. Everyone else poses. In the first reading a hunter is just laid. After that, the narrator shouts “Bam!” in place of the bold words, and all freeze.</source>
<translation>Le conteur donne l’étoile à un joueur et lit le poème en boucle. Sur les mots en gras de chaque vers, il pose une carte, sur six piles tour à tour. Les autres prennent la pose. À la première lecture, un chasseur est simplement posé. Ensuite, le conteur crie « Bam ! » à la place des mots en gras, et plus personne ne bouge.</translation>
</message>
<message>
<source>The next player narrates. Play until everyone has done so three times, or twice with five or six players. Your rear figure gives your place, and your front figure breaks a tie.</source>
<translation>Puis le joueur suivant raconte. Jouez jusqu’à ce que chacun l’ait fait trois fois, ou deux fois à cinq ou six. Ton pion le moins avancé donne ta place, et l’autre départage les ex æquo.</translation>
</message>
<message>
<source>A title, an empty line, and then 4 to 40 lines.</source>
<translation>Un titre, une ligne vide, puis 4 à 40 vers.</translation>
</message>
<message>
<source>Read it aloud</source>
<translation>Écouter</translation>
</message>
<message>
<source>The card lands on the stressed part, between *stars* at the end of each line. With no stars, it lands on the last word.</source>
<translation>La carte tombe sur la partie accentuée, entre *étoiles* à la fin du vers. Sans étoiles, elle tombe sur le dernier mot.</translation>
</message>
<message>
<source>Stress from here</source>
<translation>Accentuer d’ici</translation>
</message>
<message>
<source>It can be played, but verse {number} may be too long for the screen.</source>
<translation>Il est jouable, mais le vers {number} est peut-être trop long pour l’écran.</translation>
</message>
<message>
<source>A poem of {count} lines, on {piles} piles. Choose it at set-up, under More options.</source>
<translation>Un poème de {count} vers, sur {piles} piles. Choisis-le avant la partie, dans Plus d’options.</translation>
</message>
<message>
<source>Stop reading</source>
<translation>Arrêter</translation>
</message>
<message>
<source>Two cats and two dogs are hiding in the bag.</source>
<translation>Deux chats et deux chiens sont dans le sac.</translation>
</message>
<message>
<source>Guess which one will come out.</source>
<translation>Devine lequel va sortir.</translation>
</message>
<message>
<source>The best guesser makes a call.</source>
<translation>Qui devine le mieux fait une annonce.</translation>
</message>
<message>
<source>Will the next two be alike in that?</source>
<translation>Les deux suivants seront-ils pareils en cela ?</translation>
</message>
<message>
<source>If they are, you win a star!</source>
<translation>Si c’est le cas, tu gagnes une étoile !</translation>
</message>
<message>
<source>Predict</source>
<translation>Deviner</translation>
</message>
<message>
<source>Everyone predicts a figure, and one is drawn. The right colour earns 1 point, the right kind 2 and the right collar 3. The figure goes back.</source>
<translation>Chacun prédit une figurine, et on en tire une. La bonne couleur vaut 1 point, la bonne espèce 2 et le bon collier 3. La figurine retourne dans le sac.</translation>
</message>
<message>
<source>Call</source>
<translation>Annoncer</translation>
</message>
<message>
<source>Whoever had most things right calls colour, kind or collar, and draws two figures. If they agree in that, the caller gets a star. The first to three stars wins, or in the short game the first to one.</source>
<translation>Qui a vu le plus juste annonce couleur, espèce ou collier, puis tire deux figurines. Si elles ont cela en commun, il gagne une étoile. Le premier à trois étoiles l’emporte, ou à une seule en partie courte.</translation>
</message>
<message>
<source>Together</source>
<translation>Ensemble</translation>
</message>
<message>
<source>Take a round each. The very figure that you predicted earns a star for all, and so does a call that comes true. At a call that fails the hunter takes a step. He needs two for each star that you need.</source>
<translation>Jouez une manche chacun. Si la figurine prédite sort, tout le monde gagne une étoile, et de même si l’annonce se réalise. Sinon, le chasseur fait un pas. Il lui en faut deux pour chaque étoile qu’il vous faut.</translation>
</message>
<message>
<source>Ties</source>
<translation>Égalités</translation>
</message>
<message>
<source>Points add up over the game, and settle who calls. If they tie too, it is the first in turn from the round’s starter, who moves on each round.</source>
<translation>Les points s’accumulent et décident qui annonce. À égalité encore, c’est le premier depuis celui qui a ouvert la manche, lequel change à chaque fois.</translation>
</message>
<message>
<source>1 to 4</source>
<translation>1 à 4</translation>
</message>
<message>
<source>Predict that figure, or make that call</source>
<translation>Prédire cette figurine, ou annoncer cela</translation>
</message>
<message>
<source>Shake the bag</source>
<translation>Secouer le sac</translation>
</message>
<message>
<source>Put a prediction right after the draw</source>
<translation>Corriger une prédiction après le tirage</translation>
</message>
<message>
<source>Guess which pet comes out of the bag.</source>
<translation>Devine quel animal sort du sac.</translation>
</message>
<message>
<source>Points, round by round</source>
<translation>Les points, manche par manche</translation>
</message>
<message>
<source>Sees through bags</source>
<translation>Voit dans le sac</translation>
</message>
<message>
<source>Exactly right: {amount}</source>
<translation>Tout juste : {amount}</translation>
</message>
<message>
<source>Perfectly wrong</source>
<translation>Tout faux</translation>
</message>
<message>
<source>Nothing right: {amount}</source>
<translation>Rien de juste : {amount}</translation>
</message>
<message>
<source>Cat person</source>
<translation>Ami des chats</translation>
</message>
<message>
<source>Picked a cat {amount} times</source>
<translation>Un chat {amount} fois</translation>
</message>
<message>
<source>Dog person</source>
<translation>Ami des chiens</translation>
</message>
<message>
<source>Picked a dog {amount} times</source>
<translation>Un chien {amount} fois</translation>
</message>
<message>
<source>Your call: what will two have in common?</source>
<translation>À toi d’annoncer : qu’auront-ils en commun ?</translation>
</message>
<message>
<source>Who will come out?</source>
<translation>Qui va sortir ?</translation>
</message>
<message>
<source>Stars count first, and then points.</source>
<translation>Les étoiles comptent d’abord, puis les points.</translation>
</message>
<message>
<source>First to three</source>
<translation>En trois étoiles</translation>
</message>
<message>
<source>One match</source>
<translation>En une étoile</translation>
</message>
<message>
<source>May be over at once</source>
<translation>Peut finir tout de suite</translation>
</message>
<message>
<source>The white cat!</source>
<translation>Le chat blanc !</translation>
</message>
<message>
<source>The black cat!</source>
<translation>Le chat noir !</translation>
</message>
<message>
<source>The white dog!</source>
<translation>Le chien blanc !</translation>
</message>
<message>
<source>The black dog!</source>
<translation>Le chien noir !</translation>
</message>
<message>
<source>Colour</source>
<translation>Couleur</translation>
</message>
<message>
<source>Kind</source>
<translation>Espèce</translation>
</message>
<message>
<source>Collar</source>
<translation>Collier</translation>
</message>
<message>
<source>Shake, shake, shake!</source>
<translation>Secoue, secoue, secoue !</translation>
</message>
<message>
<source>Just as you said. Have a star!</source>
<translation>Exactement ce que tu as dit. Une étoile !</translation>
</message>
<message>
<source>Will they be the same colour?</source>
<translation>Auront-ils la même couleur ?</translation>
</message>
<message>
<source>Will they be the same kind?</source>
<translation>Seront-ils de la même espèce ?</translation>
</message>
<message>
<source>Will their collars match?</source>
<translation>Auront-ils le même collier ?</translation>
</message>
<message>
<source>Yes, they match!</source>
<translation>Oui, ils sont pareils !</translation>
</message>
<message>
<source>No match. Back in the bag!</source>
<translation>Raté. Retour dans le sac !</translation>
</message>
<message>
<source>How will the next two be alike?</source>
<translation>Qu’auront en commun les deux suivants ?</translation>
</message>
<message>
<source>Give the bag a shake!</source>
<translation>Secoue le sac !</translation>
</message>
<message>
<source>No points for you this time.</source>
<translation>Pas de point pour toi cette fois.</translation>
</message>
<message>
<source>{name} had as much right, and calls for having more points.</source>
<translation>{name} a autant de bonnes réponses, et annonce grâce à ses points.</translation>
</message>
<message>
<source>{name} had as much right, and calls for coming first in this round’s order.</source>
<translation>{name} a autant de bonnes réponses, et annonce car son tour vient avant.</translation>
</message>
<message>
<source>Put the four large figures into a bag or a sock. The white ones have red collars and the black ones blue. Each player takes a set of four small ones, and lays one down to predict. To play together for three stars, lay six footprints in a row before the burrow, with the hunter on the first.</source>
<translation>Mettez les quatre grandes figurines dans un sac ou une chaussette. Les blanches ont un collier rouge, les noires un bleu. Chacun prend quatre petites figurines et en pose une pour prédire. Pour jouer ensemble en trois étoiles, alignez six empreintes devant le terrier, avec le chasseur sur la première.</translation>
</message>
<message>
<source>When you step, the other player must step the opposite way.</source>
<translation>Quand tu avances, l’autre va à l’opposé.</translation>
</message>
<message>
<source>Now they move, and you must do the opposite.</source>
<translation>L’autre joue maintenant, et tu dois faire l’inverse.</translation>
</message>
<message>
<source>You may not repeat their move, so that is barred. Switch hands instead!</source>
<translation>Tu ne peux pas répéter son coup : il est barré. Change plutôt de main !</translation>
</message>
<message>
<source>Nobody can be tagged on green.</source>
<translation>Sur le vert, on ne peut pas être touché.</translation>
</message>
<message>
<source>The dots show your hand’s reach. Get them onto one, and it’s a tag!</source>
<translation>Les points montrent la portée de ta main. Amène l’autre sur un point, et il est touché !</translation>
</message>
<message>
<source>The court</source>
<translation>Le terrain</translation>
</message>
<message>
<source>If something is in their way, they stay put.</source>
<translation>Si un obstacle le gêne, il reste.</translation>
</message>
<message>
<source>You may also switch hands, and then so do they.</source>
<translation>Si tu changes de main, lui aussi.</translation>
</message>
<message>
<source>Get them beside your raised hand to tag them.</source>
<translation>Amène-le près de ta main levée.</translation>
</message>
<message>
<source>Nobody can tag while standing on red.</source>
<translation>Sur le rouge, on ne peut pas toucher.</translation>
</message>
<message>
<source>A move</source>
<translation>Un coup</translation>
</message>
<message>
<source>Step up, down, left or right, or switch hands. The other does the opposite, unless the edge, a stump or you are in the way. You may not choose what they have just chosen, since that would undo it.</source>
<translation>Va en haut, en bas, à gauche ou à droite, ou change de main. L’autre fait le contraire, sauf si le bord, une souche ou toi le gênez. Tu ne peux pas choisir ce qu’il vient de choisir, car cela l’annulerait.</translation>
</message>
<message>
<source>Tag</source>
<translation>Toucher</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, nor they on green. The dots show each player’s reach.</source>
<translation>Tu gagnes si, après ton coup, l’autre est dans la colonne voisine du côté de ta main levée, à une rangée au plus. Tu ne dois pas être sur le rouge, ni lui sur le vert. Les points montrent la portée de chacun.</translation>
</message>
<message>
<source>A draw</source>
<translation>Partie nulle</translation>
</message>
<message>
<source>The same position for the third time is a draw. With no legal move you pass.</source>
<translation>La même position une troisième fois, c’est nul. Sans coup permis, tu passes.</translation>
</message>
<message>
<source>Puzzles</source>
<translation>Énigmes</translation>
</message>
<message>
<source>Tag the perfect computer player within the given number of your own moves. Undo lets you try again.</source>
<translation>Touche le robot parfait dans le nombre de coups indiqué. « Annuler » permet de réessayer.</translation>
</message>
<message>
<source>Arrows, X</source>
<translation>Flèches, X</translation>
</message>
<message>
<source>Show that step or the switch; press again to make it</source>
<translation>Montrer le pas ou le changement ; appuie encore pour le jouer</translation>
</message>
<message>
<source>Make the move that is shown</source>
<translation>Jouer le coup montré</translation>
</message>
<message>
<source>A hint</source>
<translation>Un indice</translation>
</message>
<message>
<source>A game of tag for two, in which each step moves you both.</source>
<translation>Un jeu de chat à deux, où chaque pas vous déplace tous les deux.</translation>
</message>
<message>
<source>Sound moves, turn by turn</source>
<translation>Les bons coups, tour par tour</translation>
</message>
<message>
<source>Share of moves that gave nothing away</source>
<translation>Part des coups qui n’ont rien cédé</translation>
</message>
<message>
<source>Friend of the walls</source>
<translation>Ami des murs</translation>
</message>
<message>
<source>Times they pinned the other: {amount}</source>
<translation>L’autre bloqué : {amount}</translation>
</message>
<message>
<source>Keenest waver</source>
<translation>Salue le plus</translation>
</message>
<message>
<source>Switched hands {amount} times</source>
<translation>Main changée {amount} fois</translation>
</message>
<message>
<source>Most generous</source>
<translation>Grand cœur</translation>
</message>
<message>
<source>Chances given away: {amount}</source>
<translation>Chances offertes : {amount}</translation>
</message>
<message>
<source>For two. Pick a court, and put the rabbit and the moose on their pictures. The rabbit starts, with its hand on the right, and the moose has its hand on the left. Turn a piece over to switch hands. After each move, lay out its crossed sign: the other may not choose that one next.</source>
<translation>Pour deux. Choisissez un terrain et posez le lapin et l’élan sur leur image. Le lapin commence, la main à droite ; l’élan a la main à gauche. Retournez un pion pour changer de main. Après chaque coup, sortez son panneau barré : l’autre ne peut pas le choisir ensuite.</translation>
</message>
<message>
<source>You win if, after your move, the other is in the next column on the side of your raised hand, at most one row away. You must not be on red, which has a crossed hand, nor they on green, which has a shield.</source>
<translation>Tu gagnes si, après ton coup, l’autre est dans la colonne voisine du côté de ta main levée, à une rangée au plus. Tu ne dois pas être sur le rouge (main barrée), ni lui sur le vert (bouclier).</translation>
</message>
<message>
<source>Hint</source>
<translation>Indice</translation>
</message>
<message>
<source>Pass</source>
<translation>Passer</translation>
</message>
<message>
<source>Make the move</source>
<translation>Jouer</translation>
</message>
<message>
<source>Your move. Tag in {moves}!</source>
<translation>À toi. Touché en {moves} !</translation>
</message>
<message>
<source>Your move. Tap it to see it first.</source>
<translation>À toi. Touche un coup pour le voir d’abord.</translation>
</message>
<message>
<source>Hint: {action} tags in {moves}</source>
<translation>Indice : {action} touche en {moves}</translation>
</message>
<message>
<source>Hint: {action} is safe</source>
<translation>Indice : {action} est sûr</translation>
</message>
<message>
<source>Hint: {action} holds out longest</source>
<translation>Indice : {action} tient le plus</translation>
</message>
<message>
<source>Move {number}</source>
<translation>Coup {number}</translation>
</message>
<message>
<source>Meadow</source>
<translation>Pré</translation>
</message>
<message>
<source>Orchard</source>
<translation>Verger</translation>
</message>
<message>
<source>Pond</source>
<translation>Mare</translation>
</message>
<message>
<source>Hedges</source>
<translation>Haies</translation>
</message>
<message>
<source>Stumps</source>
<translation>Souches</translation>
</message>
<message>
<source>Glade</source>
<translation>Clairière</translation>
</message>
<message>
<source>Perfect computer</source>
<translation>Robot parfait</translation>
</message>
<message>
<source>{names} learns the game, step by step.</source>
<translation>{names} apprend le jeu pas à pas.</translation>
</message>
<message>
<source>{names} has a puzzle: tag in {moves}.</source>
<translation>{names} a une énigme : touche en {moves}.</translation>
</message>
<message>
<source>Learn it</source>
<translation>Apprendre</translation>
</message>
<message>
<source>Start here</source>
<translation>Commence ici</translation>
</message>
<message>
<source>A game</source>
<translation>Une partie</translation>
</message>
<message>
<source>For two</source>
<translation>À deux</translation>
</message>
<message>
<source>Tag in {moves}</source>
<translation>Touche en {moves}</translation>
</message>
<message>
<source>A puzzle</source>
<translation>Une énigme</translation>
</message>
<message>
<source>Or a court from the workshop…</source>
<translation>Ou un terrain de l’atelier…</translation>
</message>
<message>
<source>Tag! Got you!</source>
<translation>Touché !</translation>
</message>
<message>
<source>The same again, three times. It is a draw!</source>
<translation>Trois fois pareil. Partie nulle !</translation>
</message>
<message>
<source>Time is up. It is a draw!</source>
<translation>Le temps est écoulé. Match nul !</translation>
</message>
<message>
<source>Out of moves. Have another try!</source>
<translation>Plus de coups. Essaie encore !</translation>
</message>
<message>
<source>{name}, tag in {moves}!</source>
<translation>{name}, touche en {moves} !</translation>
</message>
<message>
<source>{name} to move</source>
<translation>À {name} de jouer</translation>
</message>
<message>
<source>Up</source>
<translation>Haut</translation>
</message>
<message>
<source>Down</source>
<translation>Bas</translation>
</message>
<message>
<source>Left</source>
<translation>Gauche</translation>
</message>
<message>
<source>Right</source>
<translation>Droite</translation>
</message>
<message>
<source>Switch</source>
<translation>Changer</translation>
</message>
<message>
<source>A full stop is grass, G a green zone, R a red zone and # a stump. The players start on 1 and 2.</source>
<translation>Un point est de l’herbe, G une zone verte, R une zone rouge et # une souche. Les joueurs partent de 1 et 2.</translation>
</message>
<message>
<source>Wider</source>
<translation>Plus large</translation>
</message>
<message>
<source>Narrower</source>
<translation>Moins large</translation>
</message>
<message>
<source>Taller</source>
<translation>Plus haut</translation>
</message>
<message>
<source>Shorter</source>
<translation>Moins haut</translation>
</message>
<message>
<source>Grass</source>
<translation>Herbe</translation>
</message>
<message>
<source>A green zone</source>
<translation>Une zone verte</translation>
</message>
<message>
<source>A red zone</source>
<translation>Une zone rouge</translation>
</message>
<message>
<source>A stump</source>
<translation>Une souche</translation>
</message>
<message>
<source>The first player</source>
<translation>Le premier joueur</translation>
</message>
<message>
<source>The second player</source>
<translation>Le second joueur</translation>
</message>
<message>
<source>Solving…</source>
<translation>Résolution…</translation>
</message>
<message>
<source>A dull court: a tag can be forced from the start, at move {start}.</source>
<translation>Un terrain fade : dès le départ, on peut forcer la touche, au coup {start}.</translation>
</message>
<message>
<source>A good court: the start is open, and its deepest win takes {deepest} moves.</source>
<translation>Un bon terrain : le départ est ouvert, et sa victoire la plus longue prend {deepest} coups.</translation>
</message>
<message>
<source>A dull court: no win needs much planning. Try more zones or stumps.</source>
<translation>Un terrain fade : aucune victoire ne demande de plan. Essaie plus de zones ou de souches.</translation>
</message>
<message>
<source>Courts</source>
<translation>Terrains</translation>
</message>
<message>
<source>The cards tell a story, but they are all mixed up.</source>
<translation>Les cartes racontent une histoire, mais en désordre.</translation>
</message>
<message>
<source>Turn one over. Is it the start of the story?</source>
<translation>Retournes-en une. Est-ce le début ?</translation>
</message>
<message>
<source>If it is, find what happens next.</source>
<translation>Si oui, trouve la suite.</translation>
</message>
<message>
<source>A wrong card ends your turn.</source>
<translation>Une mauvaise carte finit ton tour.</translation>
</message>
<message>
<source>Find the whole story, and you win!</source>
<translation>Trouve toute l’histoire, et tu gagnes !</translation>
</message>
<message>
<source>A turn</source>
<translation>Un tour</translation>
</message>
<message>
<source>Turn the cards over one at a time, in any places you like. They must come up in the story’s order. The first wrong one ends your turn.</source>
<translation>Retourne les cartes une à une, où tu veux. Elles doivent sortir dans l’ordre de l’histoire. La première erreur finit ton tour.</translation>
</message>
<message>
<source>Play Remember on one side. At each wrong card the hunter takes a step. Find the whole story before he has taken two steps for each card.</source>
<translation>Jouez « De mémoire » en une seule équipe. À chaque mauvaise carte, le chasseur fait un pas. Retrouvez toute l’histoire avant qu’il ait fait deux pas par carte.</translation>
</message>
<message>
<source>Lucky dip</source>
<translation>Au hasard</translation>
</message>
<message>
<source>The cards are shuffled for every turn. With five cards, one turn in 120 wins.</source>
<translation>On mélange à chaque tour. Avec cinq cartes, un tour sur 120 gagne.</translation>
</message>
<message>
<source>Remember</source>
<translation>De mémoire</translation>
</message>
<message>
<source>The cards are shuffled only once. After a wrong card they all turn back where they lie, so watch everybody’s turns.</source>
<translation>On ne mélange qu’une fois. Après une erreur, toutes se retournent sur place : observe les tours de chacun.</translation>
</message>
<message>
<source>1 to 5</source>
<translation>1 à 5</translation>
</message>
<message>
<source>Turn that card; or click it</source>
<translation>Retourner cette carte ; ou clique dessus</translation>
</message>
<message>
<source>Turn a card that nobody has seen yet</source>
<translation>Retourner une carte que personne n’a encore vue</translation>
</message>
<message>
<source>Turn the cards over in the order of the story.</source>
<translation>Retourne les cartes dans l’ordre de l’histoire.</translation>
</message>
<message>
<source>The longest run so far, lap by lap</source>
<translation>La plus longue série jusqu’ici</translation>
</message>
<message>
<source>How much of the story each found</source>
<translation>La part de l’histoire trouvée par chacun</translation>
</message>
<message>
<source>So very close</source>
<translation>De justesse</translation>
</message>
<message>
<source>{amount} in a row</source>
<translation>{amount} de suite</translation>
</message>
<message>
<source>Early bird</source>
<translation>Lève-tôt</translation>
</message>
<message>
<source>Good starts: {amount}</source>
<translation>Bons débuts : {amount}</translation>
</message>
<message>
<source>Most patient</source>
<translation>Le plus patient</translation>
</message>
<message>
<source>Out at once {amount} times</source>
<translation>Raté d’emblée {amount} fois</translation>
</message>
<message>
<source>Pick one story, and tell it with its cards. Then shuffle them, and lay them face down in a row. To play together, lay two footprints for each card in a row before the burrow, with the hunter on the first.</source>
<translation>Choisissez une histoire et racontez-la avec ses cartes. Puis mélangez-les et alignez-les face cachée. Pour jouer ensemble, alignez deux empreintes par carte devant le terrier, avec le chasseur sur la première.</translation>
</message>
<message>
<source>Card {number}</source>
<translation>Carte {number}</translation>
</message>
<message>
<source>Turn the next</source>
<translation>La suivante</translation>
</message>
<message>
<source>{name}, turn a card!</source>
<translation>{name}, retourne une carte !</translation>
</message>
<message>
<source>Your turn. Turn a card!</source>
<translation>À toi. Retourne une carte !</translation>
</message>
<message>
<source>Turn {number}</source>
<translation>Tour {number}</translation>
</message>
<message numerus="yes">
<source>%n cards</source>
<translation>
<numerusform>%n carte</numerusform>
<numerusform>%n cartes</numerusform>
</translation>
</message>
<message>
<source>Takes very long</source>
<translation>Dure très longtemps</translation>
</message>
<message>
<source>Or a story from the workshop…</source>
<translation>Ou une histoire de l’atelier…</translation>
</message>
<message>
<source>Find this card!</source>
<translation>Trouve cette carte !</translation>
</message>
<message>
<source>Not yet!</source>
<translation>Pas encore !</translation>
</message>
<message>
<source>Jack’s day</source>
<translation>La journée de Jack</translation>
</message>
<message>
<source>The sunflower</source>
<translation>Le tournesol</translation>
</message>
<message>
<source>The snow bunny</source>
<translation>Le lapin de neige</translation>
</message>
<message>
<source>The egg</source>
<translation>L’œuf</translation>
</message>
<message>
<source>A rainy day</source>
<translation>Un jour de pluie</translation>
</message>
<message>
<source>The cake</source>
<translation>Le gâteau</translation>
</message>
<message>
<source>Jack gets out of bed.</source>
<translation>Jack sort du lit.</translation>
</message>
<message>
<source>Jack takes his basket.</source>
<translation>Jack prend son panier.</translation>
</message>
<message>
<source>Jack picks the carrots.</source>
<translation>Jack cueille des carottes.</translation>
</message>
<message>
<source>Jack eats carrot pie.</source>
<translation>Jack mange sa tarte.</translation>
</message>
<message>
<source>Jack goes to sleep.</source>
<translation>Jack va dormir.</translation>
</message>
<message>
<source>Moose plants a seed.</source>
<translation>L’élan plante une graine.</translation>
</message>
<message>
<source>Moose gives it water.</source>
<translation>L’élan l’arrose.</translation>
</message>
<message>
<source>It grows and grows.</source>
<translation>Elle pousse, elle pousse.</translation>
</message>
<message>
<source>What a big flower!</source>
<translation>Quelle grande fleur !</translation>
</message>
<message>
<source>Jack rolls a snowball.</source>
<translation>Jack roule une boule.</translation>
</message>
<message>
<source>Another goes on top.</source>
<translation>Une autre par-dessus.</translation>
</message>
<message>
<source>Look, a snow bunny!</source>
<translation>Un lapin de neige !</translation>
</message>
<message>
<source>Jack finds an egg.</source>
<translation>Jack trouve un œuf.</translation>
</message>
<message>
<source>The shell cracks open.</source>
<translation>La coquille se fend.</translation>
</message>
<message>
<source>There is a baby chick!</source>
<translation>Voilà un poussin !</translation>
</message>
<message>
<source>Here comes a cloud.</source>
<translation>Un nuage arrive.</translation>
</message>
<message>
<source>Down comes the rain.</source>
<translation>La pluie se met à tomber.</translation>
</message>
<message>
<source>Moose jumps in a puddle.</source>
<translation>L’élan saute dans une flaque.</translation>
</message>
<message>
<source>Look, a rainbow!</source>
<translation>Regarde, un arc-en-ciel !</translation>
</message>
<message>
<source>Jack stirs the bowl.</source>
<translation>Jack mélange la pâte.</translation>
</message>
<message>
<source>The cake is in the oven.</source>
<translation>Le gâteau est au four.</translation>
</message>
<message>
<source>On goes the icing.</source>
<translation>On ajoute le glaçage.</translation>
</message>
<message>
<source>Jack blows out the candles.</source>
<translation>Jack souffle les bougies.</translation>
</message>
<message>
<source>Yum, it is all gone!</source>
<translation>Miam, il ne reste plus rien !</translation>
</message>
<message>
<source>Picture {number}</source>
<translation>Image {number}</translation>
</message>
<message>
<source>What happens here?</source>
<translation>Que se passe-t-il ici ?</translation>
</message>
<message>
<source>Earlier</source>
<translation>Avant</translation>
</message>
<message>
<source>Later</source>
<translation>Après</translation>
</message>
<message>
<source>Remove</source>
<translation>Retirer</translation>
</message>
<message>
<source>Add pictures…</source>
<translation>Ajouter des images…</translation>
</message>
<message>
<source>Drop 3 to 8 pictures on this window, and put them in order.</source>
<translation>Dépose 3 à 8 images sur cette fenêtre, et mets-les dans l’ordre.</translation>
</message>
<message>
<source>A story of {count} pictures. Choose it at Jack Rabbit’s set-up.</source>
<translation>Une histoire de {count} images. Choisis-la dans « Jack le lapin ».</translation>
</message>
<message>
<source>A story has at most {most} pictures, so the rest were left out.</source>
<translation>Une histoire a au plus {most} images ; les autres ont été laissées de côté.</translation>
</message>
<message>
<source>Stories</source>
<translation>Histoires</translation>
</message>
<message>
<source>Each couple in your hand brings you a new card.</source>
<translation>Chaque couple de ta main te donne une carte.</translation>
</message>
<message>
<source>Both players lay a card. The higher one wins.</source>
<translation>Chacun pose une carte. La plus haute gagne.</translation>
</message>
<message>
<source>Red beats black. Defend with a better card, if you can.</source>
<translation>Le rouge bat le noir. Défends-toi avec mieux.</translation>
</message>
<message>
<source>The last card goes home, and the rest are killed.</source>
<translation>La dernière rentre, les autres tombent.</translation>
</message>
<message>
<source>A winner with no couple may steal instead.</source>
<translation>Un vainqueur sans couple peut voler.</translation>
</message>
<message>
<source>Empty the other hand to win.</source>
<translation>Vide l’autre main pour gagner.</translation>
</message>
<message>
<source>Birth</source>
<translation>Naissance</translation>
</message>
<message>
<source>On your turn you may draw a card for each couple, a male and a female, in your hand.</source>
<translation>À ton tour, tu peux piocher une carte par couple, un mâle et une femelle, de ta main.</translation>
</message>
<message>
<source>Attack</source>
<translation>Attaque</translation>
</message>
<message>
<source>Both lay a card, unseen. The higher number wins, and red beats black of the same number. Two that are alike in both kill each other.</source>
<translation>Chacun pose une carte en secret. Le plus grand nombre gagne et, à nombre égal, le rouge. Deux cartes pareilles en tout cela s’éliminent.</translation>
</message>
<message>
<source>Defend</source>
<translation>Défense</translation>
</message>
<message>
<source>The beaten player may lay a card that beats the winning one, and the other may answer, until one cannot or will not.</source>
<translation>Le battu peut poser une carte qui bat la gagnante, et l’autre répondre, jusqu’à ce que l’un ne puisse ou ne veuille plus.</translation>
</message>
<message>
<source>Kill</source>
<translation>Éliminer</translation>
</message>
<message>
<source>The last card returns to its hand. The others are shuffled into the deck.</source>
<translation>La dernière carte retourne dans sa main. Les autres sont mélangées à la pioche.</translation>
</message>
<message>
<source>Steal</source>
<translation>Voler</translation>
</message>
<message>
<source>A winner whose cards are all of one gender may spare the loser’s last card, and take a random card of the other gender from their hand.</source>
<translation>Un vainqueur dont toutes les cartes sont du même sexe peut épargner la dernière carte du perdant et lui prendre au hasard une carte de l’autre sexe.</translation>
</message>
<message>
<source>The end</source>
<translation>La fin</translation>
</message>
<message>
<source>A player with no cards loses. After 40 turns the larger hand wins. You are asked even when you have no choice, so that nobody can tell.</source>
<translation>Qui n’a plus de cartes perd. Après 40 tours, la plus grande main gagne. On te demande même sans choix, pour que personne ne le sache.</translation>
</message>
<message>
<source>1, 2, 3…</source>
<translation>1, 2, 3…</translation>
</message>
<message>
<source>Lay that card</source>
<translation>Poser cette carte</translation>
</message>
<message>
<source>Show your cards, draw, give way or kill</source>
<translation>Voir tes cartes, piocher, céder ou éliminer</translation>
</message>
<message>
<source>Draw fewer cards, or steal</source>
<translation>Piocher moins, ou voler</translation>
</message>
<message>
<source>Say whether you will steal or kill, if you win</source>
<translation>Dire si tu voles ou élimines en cas de victoire</translation>
</message>
<message>
<source>A duel of cards, in which couples bring you more.</source>
<translation>Un duel de cartes, où les couples t’en apportent d’autres.</translation>
</message>
<message>
<source>Cards in hand, turn by turn</source>
<translation>Cartes en main, tour par tour</translation>
</message>
<message>
<source>Share of the fights won</source>
<translation>Part des combats gagnés</translation>
</message>
<message>
<source>Biggest family</source>
<translation>Plus grande famille</translation>
</message>
<message>
<source>Cards born: {amount}</source>
<translation>Cartes nées : {amount}</translation>
</message>
<message>
<source>Thief of hearts</source>
<translation>Voleur de cœurs</translation>
</message>
<message>
<source>Cards stolen: {amount}</source>
<translation>Cartes volées : {amount}</translation>
</message>
<message>
<source>Stoutest shield</source>
<translation>Meilleur bouclier</translation>
</message>
<message>
<source>Defences: {amount}</source>
<translation>Défenses : {amount}</translation>
</message>
<message>
<source>Use the laptop instead</source>
<translation>Utiliser l’ordinateur</translation>
</message>
<message>
<source>{name} is choosing on a phone.</source>
<translation>{name} choisit sur un téléphone.</translation>
</message>
<message>
<source>Pass the laptop to {name}. No peeping!</source>
<translation>Passe l’ordinateur à {name}. On ne triche pas !</translation>
</message>
<message>
<source>{name}, is nobody else looking?</source>
<translation>{name}, personne ne regarde ?</translation>
</message>
<message>
<source>Show my cards</source>
<translation>Voir mes cartes</translation>
</message>
<message>
<source>A card was stolen.</source>
<translation>Une carte a été volée.</translation>
</message>
<message>
<source>That fight is over.</source>
<translation>Ce combat est terminé.</translation>
</message>
<message>
<source>If I win: kill</source>
<translation>Si je gagne : éliminer</translation>
</message>
<message>
<source>If I win: steal if I can</source>
<translation>Si je gagne : voler si possible</translation>
</message>
<message>
<source>Your choice is in.</source>
<translation>Ton choix est noté.</translation>
</message>
<message>
<source>Choose a card to attack with.</source>
<translation>Choisis une carte pour attaquer.</translation>
</message>
<message>
<source>Each of your couples brings a card.</source>
<translation>Chacun de tes couples t’apporte une carte.</translation>
</message>
<message>
<source>No card can be born to you.</source>
<translation>Aucune carte ne peut naître chez toi.</translation>
</message>
<message>
<source>Draw {count}</source>
<translation>Piocher {count}</translation>
</message>
<message>
<source>Will you defend with a better card?</source>
<translation>Te défends-tu avec une meilleure carte ?</translation>
</message>
<message>
<source>You have no better card.</source>
<translation>Tu n’as pas de meilleure carte.</translation>
</message>
<message>
<source>Give way</source>
<translation>Céder</translation>
</message>
<message>
<source>Will you kill, or spare and steal?</source>
<translation>Éliminer, ou épargner et voler ?</translation>
</message>
<message>
<source>You have won the fight.</source>
<translation>Tu as gagné le combat.</translation>
</message>
<message>
<source>Turn {number} of at most {most}</source>
<translation>Tour {number} sur {most} au plus</translation>
</message>
<message>
<source>Pass the laptop for every step</source>
<translation>Passer l’ordinateur à chaque étape</translation>
</message>
<message>
<source>Cards: {count}</source>
<translation>Cartes : {count}</translation>
</message>
<message>
<source>Black {number}, female</source>
<translation>{number} noir, femelle</translation>
</message>
<message>
<source>Black {number}, male</source>
<translation>{number} noir, mâle</translation>
</message>
<message>
<source>Red {number}, female</source>
<translation>{number} rouge, femelle</translation>
</message>
<message>
<source>Red {number}, male</source>
<translation>{number} rouge, mâle</translation>
</message>
<message>
<source>A new card is born!</source>
<translation>Une carte est née !</translation>
</message>
<message>
<source>New cards are born!</source>
<translation>Des cartes sont nées !</translation>
</message>
<message>
<source>They are alike, so both must fall!</source>
<translation>Elles sont pareilles : les deux tombent !</translation>
</message>
<message>
<source>Red beats black!</source>
<translation>Le rouge bat le noir !</translation>
</message>
<message>
<source>The higher card is winning!</source>
<translation>La plus haute l’emporte !</translation>
</message>
<message>
<source>A better card fights back!</source>
<translation>Une meilleure carte riposte !</translation>
</message>
<message>
<source>The beaten card is spared.</source>
<translation>La carte battue est épargnée.</translation>
</message>
<message>
<source>And a card is stolen!</source>
<translation>Et une carte est volée !</translation>
</message>
<message>
<source>Back into the deck they go.</source>
<translation>Retour dans la pioche.</translation>
</message>
<message>
<source>Attack! Both choose a card in secret.</source>
<translation>Attaque ! Choisissez une carte en secret.</translation>
</message>
<message>
<source>Will {name} defend?</source>
<translation>{name} va-t-il se défendre ?</translation>
</message>
<message>
<source>{name} wins the fight</source>
<translation>{name} gagne le combat</translation>
</message>
<message>
<source>{name}’s turn: any couples?</source>
<translation>À {name} : des couples ?</translation>
</message>
<message>
<source>For two. Shuffle, and deal four cards each. Red cards have a heart and black ones a shield. The sign with an arrow is male, and the one with a cross female. Take turns, each with these steps. A player with no cards loses, and after 40 turns the larger hand wins.</source>
<translation>Pour deux. Mélangez et donnez quatre cartes à chacun. Les rouges portent un cœur, les noires un bouclier. Le signe à flèche est masculin, celui à croix féminin. Chaque tour suit ces étapes. Qui n’a plus de cartes perd, et après 40 tours la plus grande main l’emporte.</translation>
</message>
<message>
<source>Start the dance</source>
<translation>On danse</translation>
</message>
<message>
<source>Reveal</source>
<translation>Révéler</translation>
</message>
<message>
<source>Hands for number {number}</source>
<translation>Mains pour le {number}</translation>
</message>
<message>
<source>Hands up if it was number one!</source>
<translation>Levez la main si c’était le numéro un !</translation>
</message>
<message>
<source>Hands up for number two!</source>
<translation>Levez la main pour le numéro deux !</translation>
</message>
<message>
<source>Hands up for number three!</source>
<translation>Levez la main pour le numéro trois !</translation>
</message>
<message>
<source>Hands up for number four!</source>
<translation>Levez la main pour le numéro quatre !</translation>
</message>
<message>
<source>Hands up for number five!</source>
<translation>Levez la main pour le numéro cinq !</translation>
</message>
<message>
<source>And the moose was...</source>
<translation>Et l’élan était…</translation>
</message>
<message>
<source>Open your eyes! Who was chanting?</source>
<translation>Ouvrez les yeux ! Qui chantait ?</translation>
</message>
<message>
<source>The bunnies found the moose!</source>
<translation>Les lapins ont trouvé l’élan !</translation>
</message>
<message>
<source>The moose fooled you all!</source>
<translation>L’élan vous a tous bien eus !</translation>
</message>
<message>
<source>It is a draw. Well played!</source>
<translation>Égalité. Bien joué !</translation>
</message>
<message>
<source>The bunnies win. Well listened!</source>
<translation>Les lapins gagnent. Quelle oreille !</translation>
</message>
<message>
<source>The moose win. Well danced!</source>
<translation>Les élans gagnent. Bien dansé !</translation>
</message>
<message>
<source>Shut your eyes! Only the dancers may look.</source>
<translation>Fermez les yeux ! Seuls les danseurs regardent.</translation>
</message>
<message>
<source>Dancers, see who the moose is. Not a word!</source>
<translation>Danseurs, regardez qui est l’élan. Pas un mot !</translation>
</message>
<message>
<source>You all dance, but only the moose chants!</source>
<translation>Vous dansez tous, mais seul l’élan chante !</translation>
</message>
<message>
<source>Who got the most hands?</source>
<translation>Pour qui le plus de mains se sont-elles levées ?</translation>
</message>
<message>
<source>These are the dancers. Come to the front!</source>
<translation>Voici les danseurs. Venez devant !</translation>
</message>
<message>
<source>One of you is the moose, in secret.</source>
<translation>L’un de vous est l’élan, en secret.</translation>
</message>
<message>
<source>The bunnies shut their eyes.</source>
<translation>Les lapins ferment les yeux.</translation>
</message>
<message>
<source>The moose dances and chants until the horn.</source>
<translation>L’élan danse et chante jusqu’au cor.</translation>
</message>
<message>
<source>Find the moose, or fool the bunnies, to win!</source>
<translation>Trouve l’élan, ou trompe les lapins !</translation>
</message>
<message>
<source>In lines</source>
<translation>En rangs</translation>
</message>
<message>
<source>Half of you come to the front. The rest shut their eyes, and the screen shows the dancers which of them is the moose. All dance, but only the moose chants. A bunny who points at the moose gets two points. If at least half miss, each dancer gets one. Then you swap.</source>
<translation>La moitié d’entre vous vient devant. Les autres ferment les yeux, et l’écran montre aux danseurs lequel d’entre eux est l’élan. Tous dansent, mais seul l’élan chante. Un lapin qui désigne l’élan gagne deux points. Si au moins la moitié se trompe, chaque danseur en gagne un. Puis on échange.</translation>
</message>
<message>
<source>If everyone has a phone</source>
<translation>Si chacun a un téléphone</translation>
</message>
<message>
<source>Each phone has a secret role, except in a cup. There is one moose, or two with 8 or more players. Everyone is a moose once, and some get a second go, so you cannot be sure who is left.</source>
<translation>Chaque téléphone a un rôle secret, sauf dans une coupe. Il y a un élan, ou deux dès 8 joueurs. Chacun l’est une fois, certains deux : on ne sait jamais qui reste.</translation>
</message>
<message>
<source>The dance</source>
<translation>La danse</translation>
</message>
<message>
<source>The moose chants “Bunny Bunny Moose Moose” and dances. A disguised voice is allowed. Be back in your place by the horn.</source>
<translation>L’élan chante « Lapin Lapin Élan Élan » et danse. Il peut déguiser sa voix. Sois revenu à ta place au son du cor.</translation>
</message>
<message>
<source>Up to five come to the front. The rest shut their eyes, and the dancers learn which of them is the moose. All dance, but only the moose chants. Then hands go up for each. If most are for the moose the bunnies get a point, and if not the moose do.</source>
<translation>Jusqu’à cinq enfants viennent devant. Les autres ferment les yeux, et les danseurs apprennent lequel d’entre eux est l’élan. Tous dansent, mais seul l’élan chante. Puis on vote à main levée. Si l’élan a le plus de voix, le point va aux lapins, sinon aux élans.</translation>
</message>
<message>
<source>Computer players</source>
<translation>Les robots</translation>
</message>
<message>
<source>They hear nothing, and dance without a sound. A quiet moose may be one of them, or a sly person.</source>
<translation>Ils n’entendent rien et dansent sans bruit. Un élan silencieux peut être l’un d’eux, ou une personne rusée.</translation>
</message>
<message>
<source>Points with secret roles</source>
<translation>Les points avec des rôles secrets</translation>
</message>
<message>
<source>A bunny who points at a moose gets a point. Each wrong guess gives each moose a point. A moose points too, as a bluff that scores nothing. Most points wins.</source>
<translation>Un lapin qui désigne un élan marque un point. Chaque erreur donne un point à chaque élan. L’élan désigne aussi, pour bluffer, sans marquer. Qui a le plus de points gagne.</translation>
</message>
<message>
<source>Whom they pointed at</source>
<translation>Qui a été désigné</translation>
</message>
<message>
<source>Put a guess right after the reveal</source>
<translation>Corriger un choix après la révélation</translation>
</message>
<message>
<source>A secret moose dances while the bunnies shut their eyes.</source>
<translation>Un élan secret danse pendant que les lapins ferment les yeux.</translation>
</message>
<message>
<source>Sneakiest moose</source>
<translation>Élan le plus rusé</translation>
</message>
<message>
<source>Bunnies fooled: {amount}</source>
<translation>Lapins bernés : {amount}</translation>
</message>
<message>
<source>Longest ears</source>
<translation>Plus longues oreilles</translation>
</message>
<message>
<source>Moose found: {amount}</source>
<translation>Élans trouvés : {amount}</translation>
</message>
<message>
<source>Most moose-like bunny</source>
<translation>Presque un élan</translation>
</message>
<message>
<source>Wrongly accused {amount} times</source>
<translation>Accusé à tort {amount} fois</translation>
</message>
<message>
<source>You dance! Come to the front.</source>
<translation>Tu danses ! Viens devant.</translation>
</message>
<message>
<source>You listen. Stay where you are.</source>
<translation>Tu écoutes. Reste où tu es.</translation>
</message>
<message>
<source>Keep a straight face!</source>
<translation>Ne laisse rien paraître !</translation>
</message>
<message>
<source>Hide your phone, and choose your animal.</source>
<translation>Cache ton téléphone et choisis ton animal.</translation>
</message>
<message>
<source>You scored {points}!</source>
<translation>Pour toi : {points} !</translation>
</message>
<message>
<source>Hide your phone, and see what you are.</source>
<translation>Cache ton téléphone et vois qui tu es.</translation>
</message>
<message>
<source>Press and hold here</source>
<translation>Maintiens appuyé ici</translation>
</message>
<message>
<source>Who was chanting?</source>
<translation>Qui chantait ?</translation>
</message>
<message>
<source>Who do you think danced?</source>
<translation>À ton avis, qui a dansé ?</translation>
</message>
<message>
<source>{name}, come to the laptop. Everyone else, look away!</source>
<translation>{name}, viens à l’ordinateur. Les autres, ne regardez pas !</translation>
</message>
<message>
<source>{name} is looking on a phone.</source>
<translation>{name} regarde sur un téléphone.</translation>
</message>
<message>
<source>Only {name} may look</source>
<translation>Pour les yeux de {name}</translation>
</message>
<message>
<source>Hold Space, or press and hold here.</source>
<translation>Maintiens Espace, ou maintiens appuyé ici.</translation>
</message>
<message>
<source>I have seen it</source>
<translation>J’ai vu</translation>
</message>
<message>
<source>Dance and chant while the bunnies hide their eyes.</source>
<translation>Danse et chante pendant que les lapins ferment les yeux.</translation>
</message>
<message>
<source>You are a moose</source>
<translation>Tu es un élan</translation>
</message>
<message>
<source>Shut your eyes and cover your ears until the horn.</source>
<translation>Ferme les yeux et bouche-toi les oreilles jusqu’au cor.</translation>
</message>
<message>
<source>You are a bunny</source>
<translation>Tu es un lapin</translation>
</message>
<message>
<source>Bunny</source>
<translation>Lapin</translation>
</message>
<message>
<source>{name}, choose while nobody looks.</source>
<translation>{name}, choisis sans que personne regarde.</translation>
</message>
<message>
<source>Whom does {name} point at?</source>
<translation>{name} désigne qui ?</translation>
</message>
<message>
<source>The group</source>
<translation>Le groupe</translation>
</message>
<message>
<source>Everyone dances, with the roles on the TV and a show of hands.</source>
<translation>Tout le monde danse, avec les rôles à la télé et un vote à main levée.</translation>
</message>
<message>
<source>Some dance while the rest listen, and then you swap.</source>
<translation>Les uns dansent, les autres écoutent, puis on échange.</translation>
</message>
<message>
<source>The guests</source>
<translation>Les invités</translation>
</message>
<message>
<source>Each for themselves</source>
<translation>Chacun pour soi</translation>
</message>
<message>
<source>Everyone has a score</source>
<translation>Chacun a ses points</translation>
</message>
<message>
<source>Roles on the TV, and a show of hands</source>
<translation>Rôles à la télé et vote à main levée</translation>
</message>
<message>
<source>Choose your own animal for the first round</source>
<translation>Choisir son animal à la première manche</translation>
</message>
<message>
<source>Seconds of dancing</source>
<translation>Secondes de danse</translation>
</message>
<message>
<source>Players needed: {count}.</source>
<translation>Joueurs nécessaires : {count}.</translation>
</message>
<message>
<source>Bunny Bunny</source>
<translation>Lapin Lapin</translation>
</message>
<message>
<source>Moose Moose</source>
<translation>Élan Élan</translation>
</message>
<message>
<source>One at a time, choose your animal in secret.</source>
<translation>Un par un, choisissez votre animal en secret.</translation>
</message>
<message>
<source>One at a time, come and see your animal.</source>
<translation>Un par un, venez voir votre animal.</translation>
</message>
<message>
<source>Everybody, back to your places.</source>
<translation>Tout le monde à sa place.</translation>
</message>
<message>
<source>Bunnies, shut your eyes and cover your ears!</source>
<translation>Lapins, fermez les yeux et bouchez-vous les oreilles !</translation>
</message>
<message>
<source>Dance, moose, dance!</source>
<translation>Danse, élan, danse !</translation>
</message>
<message>
<source>Open your eyes, and get ready to point!</source>
<translation>Ouvrez les yeux, prêts à désigner !</translation>
</message>
<message>
<source>Point, and keep pointing!</source>
<translation>Désignez, et ne bougez plus !</translation>
</message>
<message>
<source>Who did the dancing?</source>
<translation>Qui a dansé ?</translation>
</message>
<message>
<source>Own up, and show us your dance!</source>
<translation>Avoue, et montre-nous ta danse !</translation>
</message>
<message>
<source>Choose your animal in secret.</source>
<translation>Choisis ton animal en secret.</translation>
</message>
<message>
<source>Look at your secret animal, and show nobody.</source>
<translation>Regarde ton animal secret, sans le montrer.</translation>
</message>
<message>
<source>Who was it? Make your guess!</source>
<translation>Qui était-ce ? À vous de deviner !</translation>
</message>
<message>
<source>You danced. Each dancer gets a point if at least half of the bunnies guess wrong.</source>
<translation>Tu as dansé. Chaque danseur gagne un point si au moins la moitié des lapins se trompent.</translation>
</message>
<message>
<source>You were a moose, and get a point for each bunny who guessed wrong.</source>
<translation>Tu étais un élan, et tu gagnes un point par lapin qui s’est trompé.</translation>
</message>
<message>
<source>You pointed at {name}, who was a moose.</source>
<translation>Tu as désigné {name}, qui était un élan.</translation>
</message>
<message>
<source>You pointed at {name}, who was a bunny.</source>
<translation>Tu as désigné {name}, qui était un lapin.</translation>
</message>
<message>
<source>For three to twelve, and someone to count. Take a card for each player: one moose, or two from eight players on, and bunnies for the rest. Shuffle, deal and look in secret. The bunnies shut their eyes, the moose dance while the counter counts to 15, and then all point at once. Deal again until everyone has been a moose. Each point is a star.</source>
<translation>De trois à douze, plus quelqu’un pour compter. Prenez une carte par joueur : un élan, ou deux à partir de huit joueurs, et des lapins pour les autres. Mélangez, distribuez et regardez en secret. Les lapins ferment les yeux, les élans dansent pendant qu’on compte jusqu’à 15, puis tous montrent du doigt en même temps. Redistribuez jusqu’à ce que chacun ait été élan. Chaque point vaut une étoile.</translation>
</message>
<message>
<source>Licences</source>
<translation>Licences</translation>
</message>
<message>
<source>Back to the shelf</source>
<translation>À l’étagère</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose was designed by Vlaada Chvátil (Czech Games Edition, 2009); we are not affiliated.</source>
<translation>Bunny Bunny Moose Moose a été créé par Vlaada Chvátil (Czech Games Edition, 2009) ; nous n’y sommes pas affiliés.</translation>
</message>
<message>
<source>The voice is Piper’s en_US-ljspeech-medium, made from the public-domain LJ Speech data.</source>
<translation>La voix anglaise est en_US-ljspeech-medium de Piper, issue des données LJ Speech du domaine public.</translation>
</message>
<message>
<source>Bunny Moose is free software under the MIT licence. It uses Qt {version} and Qt for Python, © The Qt Company Ltd. and others, under the GNU LGPL version 3, and FFmpeg, © the FFmpeg developers, under the GNU LGPL version 2.1. You may change or replace these libraries. The licences say how, and where their source is.</source>
<translation>Bunny Moose est un logiciel libre sous licence MIT. Il utilise Qt {version} et Qt for Python, © The Qt Company Ltd. et autres, sous GNU LGPL version 3, et FFmpeg, © ses développeurs, sous GNU LGPL version 2.1. Tu peux modifier ou remplacer ces bibliothèques. Les licences disent comment, et où trouver leurs sources.</translation>
</message>
<message>
<source>Version {version}</source>
<translation>Version {version}</translation>
</message>
<message>
<source>The text of the licence</source>
<translation>Le texte de la licence</translation>
</message>
<message>
<source>Credits</source>
<translation>Crédits</translation>
</message>
<message>
<source>{file} could not be read: {cause}</source>
<translation>Impossible de lire {file} : {cause}</translation>
</message>
<message>
<source>What the camera sees</source>
<translation>Ce que voit la caméra</translation>
</message>
<message>
<source>Which camera</source>
<translation>Quelle caméra</translation>
</message>
<message>
<source>Use the pad</source>
<translation>Saisir à la main</translation>
</message>
<message>
<source>Count afresh</source>
<translation>Recompter</translation>
</message>
<message>
<source>Aim the camera at the row, with every face and hand in the picture.</source>
<translation>Dirige la caméra vers la rangée, avec tous les visages et les mains dans l’image.</translation>
</message>
<message>
<source>Pictures stay on this computer. They are deleted when you leave the game, unless you keep them.</source>
<translation>Les photos restent sur cet ordinateur. Elles sont effacées quand tu quittes la partie, sauf si tu les gardes.</translation>
</message>
<message>
<source>The camera</source>
<translation>La caméra</translation>
</message>
<message>
<source>Let it read the poses</source>
<translation>Elle lit les poses</translation>
</message>
<message>
<source>Swap left and right</source>
<translation>Inverser gauche et droite</translation>
</message>
<message>
<source>Switch the camera off</source>
<translation>Éteindre la caméra</translation>
</message>
<message>
<source>Switch the camera on</source>
<translation>Allumer la caméra</translation>
</message>
<message>
<source>The camera is off.</source>
<translation>La caméra est éteinte.</translation>
</message>
<message>
<source>No camera was found. Plug one in.</source>
<translation>Aucune caméra trouvée. Branches-en une.</translation>
</message>
<message>
<source>Waiting for the camera…</source>
<translation>En attente de la caméra…</translation>
</message>
<message>
<source>In this room it has read {proposed} hands. Put right: {put_right}. Asked for: {asked_for}.</source>
<translation>Mains lues dans cette pièce : {proposed}. Corrigées : {put_right}. Demandées : {asked_for}.</translation>
</message>
<message>
<source>It needs more light, more space between players, or palms turned forward.</source>
<translation>Il lui faut plus de lumière, plus d’écart ou les paumes vers l’avant.</translation>
</message>
<message>
<source>More light, please!</source>
<translation>Plus de lumière, s’il vous plaît !</translation>
</message>
<message>
<source>Sit in a row, and face the camera.</source>
<translation>Asseyez-vous en rang, face à la caméra.</translation>
</message>
<message>
<source>Keep your whole hands in the picture.</source>
<translation>Gardez les mains entières dans l’image.</translation>
</message>
<message>
<source>Move apart a little.</source>
<translation>Écartez-vous un peu.</translation>
</message>
<message>
<source>Come closer.</source>
<translation>Approchez-vous.</translation>
</message>
<message>
<source>Turn your palms to the camera.</source>
<translation>Tournez les paumes vers la caméra.</translation>
</message>
<message>
<source>Spread your fingers wide, or press them together.</source>
<translation>Écartez bien les doigts, ou serrez-les.</translation>
</message>
<message>
<source>Keep your fingers quite straight, or bend them right over.</source>
<translation>Tendez bien les doigts, ou pliez-les franchement.</translation>
</message>
<message>
<source>Put your ears right on top, or right at the side.</source>
<translation>Mettez les oreilles tout en haut, ou bien sur le côté.</translation>
</message>
<message>
<source>Ready to play!</source>
<translation>Prêts à jouer !</translation>
</message>
<message>
<source>Everybody, try this!</source>
<translation>Essayez tous ça !</translation>
</message>
<message>
<source>Your character copies your hands.</source>
<translation>Ton personnage copie tes mains.</translation>
</message>
<message>
<source>Blank the stage</source>
<translation>Éteindre la scène</translation>
</message>
<message>
<source>This page</source>
<translation>Cette page</translation>
</message>
<message>
<source>Guests and phones</source>
<translation>Invités et téléphones</translation>
</message>
<message>
<source>Mute</source>
<translation>Muet</translation>
</message>
<message>
<source>Show the code to join by</source>
<translation>Montrer le code pour rejoindre la partie</translation>
</message>
<message>
<source>Swap the screens</source>
<translation>Échanger les écrans</translation>
</message>
<message>
<source>Number the screens</source>
<translation>Numéroter les écrans</translation>
</message>
<message>
<source>Fill the laptop’s screen</source>
<translation>Plein écran sur l’ordinateur</translation>
</message>
<message>
<source>Undo; with Shift, redo</source>
<translation>Annuler ; avec Maj, refaire</translation>
</message>
<message>
<source>At the end: a rematch, the charts</source>
<translation>À la fin : revanche, graphiques</translation>
</message>
<message>
<source>The rules</source>
<translation>Les règles</translation>
</message>
<message>
<source>The keys</source>
<translation>Les touches</translation>
</message>
<message>
<source>The app reads when they narrate</source>
<translation>L’appli lit à son tour de conter</translation>
</message>
<message>
<source>One hand counts for both</source>
<translation>Une main compte pour deux</translation>
</message>
<message>
<source>No head start</source>
<translation>Pas d’avance</translation>
</message>
<message>
<source>A head start of {spaces} spaces</source>
<translation>{spaces} cases d’avance</translation>
</message>
<message>
<source>Cannot be read</source>
<translation>Illisible</translation>
</message>
<message>
<source>Game</source>
<translation>Jeu</translation>
</message>
<message>
<source>When</source>
<translation>Quand</translation>
</message>
<message>
<source>Players</source>
<translation>Joueurs</translation>
</message>
<message>
<source>Won by</source>
<translation>Gagnée par</translation>
</message>
<message>
<source>Turns</source>
<translation>Tours</translation>
</message>
<message>
<source>Not decided yet</source>
<translation>Pas encore jouée</translation>
</message>
<message>
<source>Minutes</source>
<translation>Minutes</translation>
</message>
<message>
<source>Acorns</source>
<translation>Glands</translation>
</message>
<message>
<source>Games</source>
<translation>Parties</translation>
</message>
<message>
<source>{name} (team)</source>
<translation>{name} (équipe)</translation>
</message>
<message>
<source>{name} (no name)</source>
<translation>{name} (sans nom)</translation>
</message>
<message>
<source>{name} (team with no name)</source>
<translation>{name} (équipe sans nom)</translation>
</message>
<message>
<source>Wins</source>
<translation>Victoires</translation>
</message>
<message>
<source>Share of the best</source>
<translation>Part du maximum</translation>
</message>
<message>
<source>Last played</source>
<translation>Dernière fois</translation>
</message>
<message>
<source>Which game</source>
<translation>Quel jeu</translation>
</message>
<message>
<source>Every game</source>
<translation>Tous les jeux</translation>
</message>
<message>
<source>Cups</source>
<translation>Coupes</translation>
</message>
<message>
<source>Bring it back</source>
<translation>Le récupérer</translation>
</message>
<message>
<source>Replay on the stage</source>
<translation>Revoir sur la scène</translation>
</message>
<message>
<source>Delete</source>
<translation>Supprimer</translation>
</message>
<message>
<source>A new name</source>
<translation>Un nouveau nom</translation>
</message>
<message>
<source>Rename</source>
<translation>Renommer</translation>
</message>
<message>
<source>Forget…</source>
<translation>Oublier…</translation>
</message>
<message>
<source>Export as CSV…</source>
<translation>Exporter en CSV…</translation>
</message>
<message>
<source>History</source>
<translation>Historique</translation>
</message>
<message>
<source>Sort by the next column</source>
<translation>Trier autrement</translation>
</message>
<message>
<source>Deleted, and kept under “Games put away”: {count}</source>
<translation>Supprimées et gardées sous « Parties rangées » : {count}</translation>
</message>
<message>
<source>Games that were put away or deleted stay here, until they are brought back or erased.</source>
<translation>Les parties rangées ou supprimées restent ici jusqu’à ce que tu les récupères ou les effaces.</translation>
</message>
<message>
<source>Reading saved games. Still to go: {count}</source>
<translation>Lecture des parties. Il en reste : {count}</translation>
</message>
<message>
<source>Files that cannot be read, and are left as they are: {count}. One is {file} ({cause}).</source>
<translation>Fichiers illisibles, laissés tels quels : {count}. L’un est {file} ({cause}).</translation>
</message>
<message>
<source>{file} is damaged. A cup that has a last good copy is shown from that.</source>
<translation>{file} est abîmé. Si une coupe a une dernière bonne copie, c’est elle qui est montrée.</translation>
</message>
<message>
<source>Every Forest Cup will be listed here.</source>
<translation>Chaque Coupe de la forêt figurera ici.</translation>
</message>
<message>
<source>Every game that is played to its end will be listed here.</source>
<translation>Chaque partie jouée jusqu’au bout apparaîtra ici.</translation>
</message>
<message>
<source>It could not be deleted. {cause}</source>
<translation>La suppression a échoué. {cause}</translation>
</message>
<message>
<source>A name has 1 to {most} letters.</source>
<translation>Un nom a de 1 à {most} lettres.</translation>
</message>
<message>
<source>Some games are still being read. Rename once they are all here.</source>
<translation>Des parties sont encore en cours de lecture. Renomme quand elles seront toutes là.</translation>
</message>
<message>
<source>Some games are still being read. Export once they are all here.</source>
<translation>Des parties sont encore en lecture. Exporte quand elles seront toutes là.</translation>
</message>
<message>
<source>Export as CSV</source>
<translation>Exporter en CSV</translation>
</message>
<message>
<source>{file} could not be written. {cause}</source>
<translation>Impossible d’écrire {file}. {cause}</translation>
</message>
<message>
<source>Exported to {file}.</source>
<translation>Exporté vers {file}.</translation>
</message>
<message>
<source>The history</source>
<translation>L’historique</translation>
</message>
<message>
<source>Taken from</source>
<translation>Vient de</translation>
</message>
<message>
<source>Games put away</source>
<translation>Parties rangées</translation>
</message>
<message>
<source>Erase for good</source>
<translation>Effacer pour de bon</translation>
</message>
<message>
<source>Brought back to the shelf: {count}</source>
<translation>De retour sur l’étagère : {count}</translation>
</message>
<message>
<source>Brought back to the history: {count}</source>
<translation>De retour dans l’historique : {count}</translation>
</message>
<message>
<source>Brought back: {count}</source>
<translation>Récupérées : {count}</translation>
</message>
<message>
<source>It could not be brought back. {cause}</source>
<translation>Impossible de la récupérer. {cause}</translation>
</message>
<message>
<source>Erased for good: {count}</source>
<translation>Effacées pour de bon : {count}</translation>
</message>
<message>
<source>The whole room</source>
<translation>Toute la salle</translation>
</message>
<message>
<source>The laptop has lost its Wi-Fi</source>
<translation>L’ordinateur a perdu le Wi-Fi</translation>
</message>
<message>
<source>Point your phone’s camera here to join</source>
<translation>Vise ce code avec ton téléphone</translation>
</message>
<message>
<source>Use the same Wi-Fi as the laptop. No app is needed.</source>
<translation>Même Wi-Fi que l’ordinateur. Aucune appli requise.</translation>
</message>
<message>
<source>The laptop may not be on the Wi-Fi, so this code may not work.</source>
<translation>L’ordinateur n’est peut-être pas sur le Wi-Fi : ce code peut échouer.</translation>
</message>
<message>
<source>A person or a computer player</source>
<translation>Personne ou robot</translation>
</message>
<message>
<source>Little one</source>
<translation>Tout-petit</translation>
</message>
<message>
<source>Plays this game</source>
<translation>Joue</translation>
</message>
<message>
<source>Never moves back, and never has to read.</source>
<translation>Ne recule jamais et n’a rien à lire.</translation>
</message>
<message>
<source>Someone else</source>
<translation>Quelqu’un d’autre</translation>
</message>
<message>
<source>Move left</source>
<translation>À gauche</translation>
</message>
<message>
<source>Move right</source>
<translation>À droite</translation>
</message>
<message>
<source>More help</source>
<translation>Plus d’aide</translation>
</message>
<message>
<source>More help: on</source>
<translation>Plus d’aide : oui</translation>
</message>
<message>
<source>Person</source>
<translation>Humain</translation>
</message>
<message>
<source>{animal}, scarf: {colour}</source>
<translation>{animal}, écharpe : {colour}</translation>
</message>
<message>
<source>{character}. Swap with {name}.</source>
<translation>{character}. Échanger avec {name}.</translation>
</message>
<message>
<source>Type a team’s name</source>
<translation>Quelle équipe ?</translation>
</message>
<message>
<source>Type a name</source>
<translation>Tape un nom</translation>
</message>
<message>
<source>Add someone</source>
<translation>Ajouter quelqu’un</translation>
</message>
<message>
<source>{name}’s card</source>
<translation>Fiche de {name}</translation>
</message>
<message>
<source>sits out</source>
<translation>en pause</translation>
</message>
<message>
<source>A computer player</source>
<translation>Un robot</translation>
</message>
<message>
<source>A team with no name</source>
<translation>Une équipe sans nom</translation>
</message>
<message>
<source>Someone with no name</source>
<translation>Quelqu’un sans nom</translation>
</message>
<message>
<source>The link</source>
<translation>Le lien</translation>
</message>
<message>
<source>The network</source>
<translation>Le réseau</translation>
</message>
<message>
<source>Every phone has to join again.</source>
<translation>Chaque téléphone devra rejoindre de nouveau.</translation>
</message>
<message>
<source>Shut every phone out</source>
<translation>Exclure tous les téléphones</translation>
</message>
<message>
<source>Phones</source>
<translation>Téléphones</translation>
</message>
<message>
<source>Close the door: nobody new may join</source>
<translation>Fermer la porte : plus personne n’entre</translation>
</message>
<message>
<source>Players may enter their own poses</source>
<translation>Chacun peut saisir sa propre pose</translation>
</message>
<message>
<source>Keep this link</source>
<translation>Garder ce lien</translation>
</message>
<message>
<source>Make a new link</source>
<translation>Nouveau lien</translation>
</message>
<message>
<source>Phone {number} leads</source>
<translation>Téléphone {number} mène</translation>
</message>
<message>
<source>Phone {number}</source>
<translation>Téléphone {number}</translation>
</message>
<message>
<source>Their phone</source>
<translation>Son téléphone</translation>
</message>
<message>
<source>No phone</source>
<translation>Aucun téléphone</translation>
</message>
<message>
<source>A phone that is asleep</source>
<translation>Un téléphone en veille</translation>
</message>
<message>
<source>This guest’s phone leads</source>
<translation>C’est son téléphone qui décide</translation>
</message>
<message>
<source>Switch phones off</source>
<translation>Désactiver les téléphones</translation>
</message>
<message>
<source>Switch phones on</source>
<translation>Activer les téléphones</translation>
</message>
<message>
<source>The code to join by</source>
<translation>Le code pour rejoindre</translation>
</message>
<message>
<source>Phones on this Wi-Fi can be the narrator’s desk, and hold hands, roles and guesses. They need no app and no internet.</source>
<translation>Les téléphones de ce Wi-Fi peuvent servir de pupitre au conteur et tenir mains, rôles et choix. Ni appli ni internet requis.</translation>
</message>
<message>
<source>The network has gone. Connect to the Wi-Fi, or pick another network below.</source>
<translation>Le réseau a disparu. Connecte-toi au Wi-Fi, ou choisis un autre réseau ci-dessous.</translation>
</message>
<message>
<source>This does not look like the room’s network. Connect to the Wi-Fi, or pick another network below.</source>
<translation>Cela ne ressemble pas au réseau de la pièce. Connecte-toi au Wi-Fi, ou choisis un autre réseau ci-dessous.</translation>
</message>
<message>
<source>My class</source>
<translation>Ma classe</translation>
</message>
<message>
<source>The register…</source>
<translation>La liste…</translation>
</message>
<message>
<source>How long do you have?</source>
<translation>Combien de temps avez-vous ?</translation>
</message>
<message>
<source>A whole game</source>
<translation>Une partie entière</translation>
</message>
<message>
<source>We have {minutes} minutes</source>
<translation>On a {minutes} minutes</translation>
</message>
<message>
<source>First name</source>
<translation>Prénom</translation>
</message>
<message>
<source>Last name</source>
<translation>Nom de famille</translation>
</message>
<message>
<source>Whole name</source>
<translation>Nom complet</translation>
</message>
<message>
<source>Likes to be called</source>
<translation>Prénom d’usage</translation>
</message>
<message>
<source>Not kept</source>
<translation>Non gardé</translation>
</message>
<message>
<source>On the TV</source>
<translation>À la télé</translation>
</message>
<message>
<source>The header</source>
<translation>L’en-tête</translation>
</message>
<message>
<source>Left out</source>
<translation>Laissé de côté</translation>
</message>
<message>
<source>Add them</source>
<translation>Les ajouter</translation>
</message>
<message>
<source>The list</source>
<translation>La liste</translation>
</message>
<message>
<source>The sheet</source>
<translation>La feuille</translation>
</message>
<message>
<source>The encoding</source>
<translation>L’encodage</translation>
</message>
<message>
<source>Reading…</source>
<translation>Lecture…</translation>
</message>
<message>
<source>Swap first and last names</source>
<translation>Inverser prénoms et noms</translation>
</message>
<message>
<source>Click a row’s box to take it or leave it out, and a heading to say what its column holds. Only the names are kept.</source>
<translation>Clique sur la case d’une ligne pour la prendre ou la laisser, et sur un titre pour dire ce que contient sa colonne. Seuls les noms sont gardés.</translation>
</message>
<message numerus="yes">
<source>%n names</source>
<translation>
<numerusform>%n nom</numerusform>
<numerusform>%n noms</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%n rows left out</source>
<translation>
<numerusform>%n ligne laissée</numerusform>
<numerusform>%n lignes laissées</numerusform>
</translation>
</message>
<message>
<source>No name was added: {cause}.</source>
<translation>Aucun nom n’a été ajouté : {cause}.</translation>
</message>
<message>
<source>Away</source>
<translation>Absent</translation>
</message>
<message>
<source>Help: on</source>
<translation>Aide : oui</translation>
</message>
<message>
<source>Help</source>
<translation>Aide</translation>
</message>
<message>
<source>{name}’s first name</source>
<translation>Prénom de {name}</translation>
</message>
<message>
<source>{name}’s last name</source>
<translation>Nom de famille de {name}</translation>
</message>
<message>
<source>{name} is away</source>
<translation>{name} n’est pas là</translation>
</message>
<message>
<source>Help for {name}</source>
<translation>Aide pour {name}</translation>
</message>
<message>
<source>Remove {name}</source>
<translation>Retirer {name}</translation>
</message>
<message>
<source>The group’s name</source>
<translation>Nom du groupe</translation>
</message>
<message>
<source>Names to add</source>
<translation>Noms à ajouter</translation>
</message>
<message>
<source>Type or paste the names here, or drop your list on this window.</source>
<translation>Tape ou colle les noms ici, ou dépose ta liste sur cette fenêtre.</translation>
</message>
<message>
<source>Redo</source>
<translation>Rétablir</translation>
</message>
<message>
<source>New</source>
<translation>Nouveau</translation>
</message>
<message>
<source>Add these names</source>
<translation>Ajouter ces noms</translation>
</message>
<message>
<source>Open a file…</source>
<translation>Ouvrir un fichier…</translation>
</message>
<message>
<source>Make a new group</source>
<translation>Créer un groupe</translation>
</message>
<message>
<source>Add to {group}</source>
<translation>Ajouter à {group}</translation>
</message>
<message>
<source>{name} is in it already</source>
<translation>{name} y est déjà</translation>
</message>
<message>
<source>Here today: {here} of {count}</source>
<translation>Présents aujourd’hui : {here} sur {count}</translation>
</message>
<message>
<source>A group has up to {most} children.</source>
<translation>Un groupe compte jusqu’à {most} enfants.</translation>
</message>
<message>
<source>Stage in its own window, to share</source>
<translation>Scène en fenêtre, à partager</translation>
</message>
<message>
<source>Screens</source>
<translation>Écrans</translation>
</message>
<message>
<source>Touch the stage to play</source>
<translation>Jouer en touchant la scène</translation>
</message>
<message>
<source>Fill this screen</source>
<translation>Plein écran</translation>
</message>
<message>
<source>Margin, if the TV cuts off a star</source>
<translation>Marge, si la télé coupe une étoile</translation>
</message>
<message>
<source>A clicker’s forward and back keys run the bet and the deal. The full stop blanks the stage.</source>
<translation>Avant et arrière sur une télécommande mènent le pari et la donne. Le point éteint la scène.</translation>
</message>
<message>
<source>Sound</source>
<translation>Son</translation>
</message>
<message>
<source>Voice</source>
<translation>Voix</translation>
</message>
<message>
<source>Effects</source>
<translation>Effets</translation>
</message>
<message>
<source>Tune</source>
<translation>Musique</translation>
</message>
<message>
<source>The host’s remarks</source>
<translation>Commentaires des manches</translation>
</message>
<message>
<source>For everyone</source>
<translation>Pour tous</translation>
</message>
<message>
<source>Language</source>
<translation>Langue</translation>
</message>
<message>
<source>The system’s language</source>
<translation>La langue du système</translation>
</message>
<message>
<source>German, Spanish and French are model-translated.</source>
<translation>L’allemand, l’espagnol et le français sont traduits par un modèle de langue.</translation>
</message>
<message>
<source>Larger text</source>
<translation>Texte plus grand</translation>
</message>
<message>
<source>Less movement</source>
<translation>Moins de mouvement</translation>
</message>
<message>
<source>Save a copy of everything</source>
<translation>Faire une copie de tout</translation>
</message>
<message>
<source>Bring in a copy</source>
<translation>Reprendre une copie</translation>
</message>
<message>
<source>Camera</source>
<translation>Caméra</translation>
</message>
<message>
<source>Stage on screen {number}</source>
<translation>Scène sur l’écran {number}</translation>
</message>
<message>
<source>Clever computer</source>
<translation>Robot malin</translation>
</message>
<message>
<source>Silly computer</source>
<translation>Robot farfelu</translation>
</message>
<message>
<source>It is {names}, each for themselves.</source>
<translation>{names} jouent chacun pour soi.</translation>
</message>
<message>
<source>Fewer options</source>
<translation>Moins d’options</translation>
</message>
<message>
<source>More options</source>
<translation>Plus d’options</translation>
</message>
<message>
<source>Type each name and press Enter. Enter with no name starts the game.</source>
<translation>Tape chaque nom, puis Entrée. Entrée sans nom lance la partie.</translation>
</message>
<message>
<source>Click a face for its card, or drag it to another seat.</source>
<translation>Clique sur un visage, ou fais-le glisser.</translation>
</message>
<message>
<source>Rules</source>
<translation>Règles</translation>
</message>
<message>
<source>Play with this class</source>
<translation>Jouer avec cette classe</translation>
</message>
<message>
<source>The lesson</source>
<translation>Leçon</translation>
</message>
<message>
<source>Hands free</source>
<translation>Mains libres</translation>
</message>
<message>
<source>Show the lobby</source>
<translation>Montrer l’accueil</translation>
</message>
<message>
<source>Workshop</source>
<translation>Atelier</translation>
</message>
<message>
<source>About</source>
<translation>À propos</translation>
</message>
<message>
<source>The TV is ready. Turn the laptop so that only the narrator sees it.</source>
<translation>La télé est prête. Seul le conteur doit voir l’ordinateur.</translation>
</message>
<message>
<source>Everyone shares this screen. For the best game, plug in a TV as a second screen.</source>
<translation>Tout le monde partage cet écran. C’est mieux avec une télé.</translation>
</message>
<message>
<source>Go on where you left off</source>
<translation>Reprendre la partie</translation>
</message>
<message>
<source>Put away</source>
<translation>Ranger</translation>
</message>
<message>
<source>{game}, last played {when}</source>
<translation>{game}, dernière fois : {when}</translation>
</message>
<message>
<source>It is {names} against the hunter.</source>
<translation>{names} contre le chasseur.</translation>
</message>
<message>
<source>A contest</source>
<translation>Compétition</translation>
</message>
<message>
<source>Beat the hunter</source>
<translation>Contre le chasseur</translation>
</message>
<message>
<source>For 2 to 4</source>
<translation>De 2 à 4</translation>
</message>
<message>
<source>The bin</source>
<translation>Corbeille</translation>
</message>
<message>
<source>Close the bin</source>
<translation>Fermer</translation>
</message>
<message>
<source>What you delete is kept here, and so is the version before a larger cut.</source>
<translation>Ce que tu supprimes est gardé ici, comme la version d’avant une grande coupe.</translation>
</message>
<message>
<source>The bin is empty.</source>
<translation>La corbeille est vide.</translation>
</message>
<message>
<source>As it was until {time}</source>
<translation>Version jusqu’au {time}</translation>
</message>
<message>
<source>Deleted on {time}</source>
<translation>Supprimé le {time}</translation>
</message>
<message>
<source>Its title</source>
<translation>Son titre</translation>
</message>
<message>
<source>Share as a file</source>
<translation>Partager en fichier</translation>
</message>
<message>
<source>Saved as {file}. Whoever gets it drops it on their Bunny Moose window.</source>
<translation>Enregistré sous {file}. Qui le reçoit le dépose sur sa fenêtre Bunny Moose.</translation>
</message>
<message>
<source>Save a PDF to print</source>
<translation>Enregistrer un PDF à imprimer</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size.</source>
<translation>Enregistré sous {file}. Imprime-le en taille réelle.</translation>
</message>
<message>
<source>Saved as {file}. Print it at full size, on both sides, turning on the long edge.</source>
<translation>Enregistré sous {file}. Imprime-le en taille réelle, recto verso, sur le bord long.</translation>
</message>
<message>
<source>What there is</source>
<translation>Ce qu’il y a</translation>
</message>
<message>
<source>{title} (ours)</source>
<translation>{title} (fourni)</translation>
</message>
<message>
<source>The workshop</source>
<translation>L’atelier</translation>
</message>
<message>
<source>Share as a file…</source>
<translation>Partager en fichier…</translation>
</message>
<message>
<source>Play this now</source>
<translation>Jouer maintenant</translation>
</message>
<message>
<source>{file} was not opened: {cause}.</source>
<translation>{file} n’a pas été ouvert : {cause}.</translation>
</message>
<message>
<source>This file is not Unicode. If any letters look wrong, pick another encoding.</source>
<translation>Ce fichier n’est pas en Unicode. Si des lettres semblent fausses, choisis un autre encodage.</translation>
</message>
<message>
<source>These are not pictures, and were left out: {files}</source>
<translation>Ce ne sont pas des images ; ils ont été laissés de côté : {files}</translation>
</message>
<message>
<source>“{title}” is in the bin.</source>
<translation>« {title} » est dans la corbeille.</translation>
</message>
<message>
<source>{kind}: {title}</source>
<translation>{kind} : {title}</translation>
</message>
<message>
<source>Something new is being made…</source>
<translation>Du nouveau se prépare…</translation>
</message>
<message>
<source>Print…</source>
<translation>Imprimer…</translation>
</message>
<message>
<source>Print a whole game…</source>
<translation>Imprimer un jeu complet…</translation>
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
<translation>Lettre US</translation>
</message>
<message>
<source>Fronts and backs</source>
<translation>Recto verso</translation>
</message>
<message>
<source>Fronts only</source>
<translation>Recto seul</translation>
</message>
<message>
<source>Outlines to colour in</source>
<translation>À colorier</translation>
</message>
<message>
<source>What to print</source>
<translation>Quoi imprimer</translation>
</message>
<message>
<source>How the file was saved</source>
<translation>Comment le fichier a été enregistré</translation>
</message>
<message>
<source>Read as {encoding}</source>
<translation>Lire en {encoding}</translation>
</message>
<message>
<source>What was understood</source>
<translation>Ce qui a été compris</translation>
</message>
<message>
<source>Start in the middle, or drop a file here.</source>
<translation>Commence au milieu, ou dépose un fichier ici.</translation>
</message>
<message>
<source>Not ready yet: {cause}.</source>
<translation>Pas encore prêt : {cause}.</translation>
</message>
<message>
<source>That is too much text to paste: the limit is {most} letters.</source>
<translation>C’est trop de texte à coller : la limite est de {most} lettres.</translation>
</message>
<message>
<source>Caught in round {number}!</source>
<translation>Pris sur le vif, manche {number} !</translation>
</message>
<message>
<source>Antlers up to go on!</source>
<translation>Les bois en l’air pour continuer !</translation>
</message>
<message>
<source>Antlers up to play again!</source>
<translation>Les bois en l’air pour rejouer !</translation>
</message>
<message>
<source>Good sport</source>
<translation>Bonne humeur</translation>
</message>
<message>
<source>Friend of the forest</source>
<translation>Ami de la forêt</translation>
</message>
<message>
<source>The robin’s favorite</source>
<translation>Chouchou du rouge-gorge</translation>
</message>
<message>
<source>Heart of the party</source>
<translation>Âme de la fête</translation>
</message>
<message>
<source>Knight of the acorn</source>
<translation>Chevalier du chêne</translation>
</message>
<message>
<source>Keeper of the carrots</source>
<translation>Gardien des carottes</translation>
</message>
<message>
<source>Honorary squirrel</source>
<translation>Écureuil d’honneur</translation>
</message>
<message>
<source>Captain of the clearing</source>
<translation>Capitaine de la clairière</translation>
</message>
<message>
<source>The hunter’s headache</source>
<translation>Casse-tête du chasseur</translation>
</message>
<message>
<source>Guardian of the burrow</source>
<translation>Sentinelle du terrier</translation>
</message>
<message>
<source>Star of the sofa</source>
<translation>Vedette du canapé</translation>
</message>
<message>
<source>Order of the toadstool</source>
<translation>Ordre du champignon</translation>
</message>
<message>
<source>Champion</source>
<translation>Champion</translation>
</message>
<message>
<source>Finished first</source>
<translation>Première place</translation>
</message>
<message>
<source>Hot on their heels</source>
<translation>Juste derrière</translation>
</message>
<message>
<source>Finished second</source>
<translation>Deuxième place</translation>
</message>
<message>
<source>In good form</source>
<translation>En grande forme</translation>
</message>
<message>
<source>{least}–{most} or teams · {age}+ · {minutes} min</source>
<translation>{least}–{most} ou équipes · {age}+ · {minutes} min</translation>
</message>
<message>
<source>{least}–{most} players · {age}+ · {minutes} min</source>
<translation>{least}–{most} joueurs · {age}+ · {minutes} min</translation>
</message>
<message>
<source>{most} players · {age}+ · {minutes} min</source>
<translation>{most} joueurs · {age}+ · {minutes} min</translation>
</message>
<message>
<source>Bunny Bunny Moose Moose</source>
<translation>Bunny Bunny Moose Moose</translation>
</message>
<message>
<source>Antler Match</source>
<translation>La fête des bois</translation>
</message>
<message>
<source>Jack Rabbit</source>
<translation>Jack le lapin</translation>
</message>
<message>
<source>Cats and Dogs</source>
<translation>Chats et chiens</translation>
</message>
<message>
<source>Contrary</source>
<translation>À l’envers</translation>
</message>
<message>
<source>Love and War</source>
<translation>Amour et guerre</translation>
</message>
<message>
<source>Moose Dance</source>
<translation>Danse de l’élan</translation>
</message>
<message>
<source>For little ones</source>
<translation>Pour les petits</translation>
</message>
<message>
<source>The game is saved, and the shelf will offer to go on with it.</source>
<translation>La partie est enregistrée, et l’étagère proposera de la reprendre.</translation>
</message>
<message>
<source>The rules and the keys</source>
<translation>Les règles et les touches</translation>
</message>
<message>
<source>Next move</source>
<translation>Suite</translation>
</message>
<message>
<source>A replay of the game of {date}</source>
<translation>Rediffusion de la partie du {date}</translation>
</message>
<message>
<source>Back to the history</source>
<translation>À l’historique</translation>
</message>
<message>
<source>To the end</source>
<translation>À la fin</translation>
</message>
<message>
<source>Play on, and drop them</source>
<translation>Continuer sans eux</translation>
</message>
<message>
<source>Bring them back</source>
<translation>Les rétablir</translation>
</message>
<message>
<source>Play on from here?</source>
<translation>Reprendre d’ici ?</translation>
</message>
<message>
<source>You have taken back more than a round. If you play on, those moves cannot be brought back.</source>
<translation>Tu as annulé plus d’une manche. Si tu continues, ces coups ne pourront plus être rétablis.</translation>
</message>
<message>
<source>{place} of {count}</source>
<translation>{place} sur {count}</translation>
</message>
<message>
<source>Well played!</source>
<translation>Bien joué !</translation>
</message>
<message>
<source>It is a draw.</source>
<translation>Match nul.</translation>
</message>
<message>
<source>You won!</source>
<translation>Tu as gagné !</translation>
</message>
<message>
<source>You share the win!</source>
<translation>Tu partages la victoire !</translation>
</message>
<message>
<source>The awards</source>
<translation>Le palmarès</translation>
</message>
<message>
<source>The pictures</source>
<translation>Les photos</translation>
</message>
<message>
<source>Charts</source>
<translation>Graphiques</translation>
</message>
<message>
<source>Put a guess right</source>
<translation>Corriger un choix</translation>
</message>
<message>
<source>What was {name}’s guess?</source>
<translation>Qu’a choisi {name} ?</translation>
</message>
<message>
<source>Whose guess was entered wrongly?</source>
<translation>Quel choix a été mal saisi ?</translation>
</message>
<message>
<source>Snap</source>
<translation>Hop !</translation>
</message>
<message>
<source>Robin says</source>
<translation>Rouge-gorge a dit</translation>
</message>
<message>
<source>Echo</source>
<translation>Écho</translation>
</message>
<message>
<source>Wanted</source>
<translation>Recherché</translation>
</message>
<message>
<source>Invite</source>
<translation>Inviter</translation>
</message>
<message>
<source>Watch the big screen</source>
<translation>Regarde le grand écran</translation>
</message>
<message>
<source>Waiting for {count} others</source>
<translation>On attend {count} autres joueurs</translation>
</message>
<message>
<source>Waiting for {names}</source>
<translation>On attend {names}</translation>
</message>
<message>
<source>Guest</source>
<translation>Invité</translation>
</message>
<message>
<source>The TV is back.</source>
<translation>La télé est revenue.</translation>
</message>
<message>
<source>Turn it on</source>
<translation>Le remettre</translation>
</message>
<message>
<source>The sound is off.</source>
<translation>Le son est coupé.</translation>
</message>
<message>
<source>The laptop was asleep, so the game is paused.</source>
<translation>L’ordinateur était en veille, alors la partie est en pause.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost. The details are in {file}.</source>
<translation>Un problème est survenu ({error}), mais aucun coup n’est perdu. Les détails sont dans {file}.</translation>
</message>
<message>
<source>Something went wrong ({error}), but no move is lost.</source>
<translation>Un problème est survenu ({error}), mais aucun coup n’est perdu.</translation>
</message>
<message>
<source>This computer lacks a library that the camera needs ({cause}).</source>
<translation>Il manque à cet ordinateur une bibliothèque pour la caméra ({cause}).</translation>
</message>
<message>
<source>{cause} Hold your poses, and enter them as usual.</source>
<translation>{cause} Gardez vos poses et saisissez-les comme d’habitude.</translation>
</message>
<message>
<source>{cause} Enter them on the pad, from the photo.</source>
<translation>{cause} Saisis-les d’après la photo.</translation>
</message>
<message>
<source>Everything is copied to {file}.</source>
<translation>Tout est copié dans {file}.</translation>
</message>
<message>
<source>{file} could not be brought in. {cause}</source>
<translation>Impossible de reprendre {file}. {cause}</translation>
</message>
<message>
<source>The copy is brought in. What was here before is kept as {file}.</source>
<translation>La copie est reprise. Ce qu’il y avait avant est gardé sous {file}.</translation>
</message>
<message>
<source>Forget {name}? Their hats, help and best scores go, and their name goes from every game and cup.</source>
<translation>Oublier {name} ? Ses chapeaux, aides et records disparaissent, et son nom quitte toutes les parties et les coupes.</translation>
</message>
<message>
<source>Forget “{name}”? Its register goes, and its children’s names go from every game.</source>
<translation>Oublier « {name} » ? Sa liste disparaît, et les noms de ses enfants quittent toutes les parties.</translation>
</message>
<message>
<source>This cannot be undone.</source>
<translation>C’est définitif.</translation>
</message>
<message>
<source>Forget</source>
<translation>Oublier</translation>
</message>
<message>
<source>Someone</source>
<translation>Quelqu’un</translation>
</message>
<message>
<source>The name could not be taken out everywhere. {cause} Try again.</source>
<translation>Le nom n’a pas pu être retiré partout. {cause} Réessaie.</translation>
</message>
<message>
<source>The name is gone from all that the app keeps. Copies that you saved elsewhere still have it.</source>
<translation>Le nom a disparu de tout ce que garde l’appli. Il reste dans les copies que tu as faites ailleurs.</translation>
</message>
<message>
<source>The game is paused.</source>
<translation>La partie est en pause.</translation>
</message>
<message>
<source>The TV has gone, so the game is paused. Plug it back in, or go on with this screen alone.</source>
<translation>La télé a disparu, la partie est en pause. Rebranche-la, ou continue avec cet écran seul.</translation>
</message>
<message>
<source>The stage is blanked.</source>
<translation>La scène est éteinte.</translation>
</message>
<message>
<source>The pictures are kept in {folder}.</source>
<translation>Les photos sont dans {folder}.</translation>
</message>
<message>
<source>The pictures could not be kept. {cause}</source>
<translation>Les photos n’ont pas pu être gardées. {cause}</translation>
</message>
<message>
<source>You have gone back more than a round. Redo brings the moves back.</source>
<translation>Tu as reculé de plus d’une manche. Rétablir ramène les coups.</translation>
</message>
<message>
<source>Choose…</source>
<translation>Choisir…</translation>
</message>
<message>
<source>The saved game is damaged at line {line}, so play goes on from just before it. The file is kept as {file}.</source>
<translation>La partie est abîmée à la ligne {line} ; elle reprend juste avant. Le fichier est gardé sous {file}.</translation>
</message>
<message>
<source>{file} could not be moved.</source>
<translation>Impossible de déplacer {file}.</translation>
</message>
<message>
<source>The game is kept in the history, under “Games put away”.</source>
<translation>La partie est gardée dans l’historique, sous « Parties rangées ».</translation>
</message>
<message>
<source>this game</source>
<translation>cette partie</translation>
</message>
<message>
<source>the cup</source>
<translation>la coupe</translation>
</message>
<message>
<source>the guests, hats and groups</source>
<translation>les invités, chapeaux et groupes</translation>
</message>
<message>
<source>what you made in the workshop</source>
<translation>tes créations de l’atelier</translation>
</message>
<message>
<source>the settings</source>
<translation>les réglages</translation>
</message>
<message>
<source>Not saved. {cause} Play on: the app keeps {things}, and saves as soon as it can.</source>
<translation>Pas enregistré. {cause} Continuez : l’appli garde {things}, et enregistre dès qu’elle peut.</translation>
</message>
<message>
<source>Save a copy…</source>
<translation>Enregistrer une copie…</translation>
</message>
<message>
<source>Leave without saving</source>
<translation>Quitter sans enregistrer</translation>
</message>
<message>
<source>The app could not save {things}.</source>
<translation>L’appli n’a pas pu enregistrer {things}.</translation>
</message>
<message>
<source>Not saved</source>
<translation>Non enregistré</translation>
</message>
<message>
<source>Stay</source>
<translation>Rester</translation>
</message>
<message>
<source>Badger, it is your turn!</source>
<translation>Blaireau, c’est à toi !</translation>
</message>
<message>
<source>Bear, it is your turn!</source>
<translation>Ours, c’est à toi !</translation>
</message>
<message>
<source>Frog, it is your turn!</source>
<translation>Grenouille, c’est à toi !</translation>
</message>
<message>
<source>Fox, it is your turn!</source>
<translation>Renard, c’est à toi !</translation>
</message>
<message>
<source>Little owl, it is your turn!</source>
<translation>Hibou, c’est à toi !</translation>
</message>
<message>
<source>Hedgehog, it is your turn!</source>
<translation>Hérisson, c’est à toi !</translation>
</message>
<message>
<source>Squirrel, it is your turn!</source>
<translation>Écureuil, c’est à toi !</translation>
</message>
<message>
<source>Jay, it is your turn!</source>
<translation>Geai, c’est à toi !</translation>
</message>
<message>
<source>Mole, it is your turn!</source>
<translation>Taupe, c’est à toi !</translation>
</message>
<message>
<source>Boar, it is your turn!</source>
<translation>Sanglier, c’est à toi !</translation>
</message>
<message>
<source>Mouse, it is your turn!</source>
<translation>Souris, c’est à toi !</translation>
</message>
<message>
<source>Tortoise, it is your turn!</source>
<translation>Tortue, c’est à toi !</translation>
</message>
<message>
<source>{name}, it is your turn!</source>
<translation>{name}, à toi !</translation>
</message>
<message>
<source>Hooray! You beat the hunter!</source>
<translation>Hourra ! Vous avez battu le chasseur !</translation>
</message>
<message>
<source>The hunter was quicker. Try again!</source>
<translation>Le chasseur a été plus rapide. Réessayez !</translation>
</message>
<message>
<source>Join in!</source>
<translation>Viens jouer !</translation>
</message>
<message>
<source>And in first place...</source>
<translation>Et à la première place…</translation>
</message>
<message>
<source>Can you see four whole stars?</source>
<translation>Vois-tu quatre étoiles entières ?</translation>
</message>
<message>
<source>Bunny Moose: the stage</source>
<translation>Bunny Moose : la scène</translation>
</message>
<message>
<source>There is a new link. Every phone has to scan the code again.</source>
<translation>Il y a un nouveau lien. Chaque téléphone doit scanner de nouveau le code.</translation>
</message>
<message>
<source>Bring the old link back</source>
<translation>Rétablir l’ancien lien</translation>
</message>
<message>
<source>The screen changed just then, so that tap did not count.</source>
<translation>L’écran vient de changer, cet appui n’a pas compté.</translation>
</message>
<message>
<source>No phone has joined yet. Is it on the same Wi-Fi as this computer? A guest network keeps devices apart, and a firewall may need to let Bunny Moose in. F3 lets you try another network.</source>
<translation>Aucun téléphone ne s’est connecté. Est-il sur le même Wi-Fi que cet ordinateur ? Un réseau invité isole les appareils, et un pare-feu doit peut-être autoriser Bunny Moose. F3 permet d’essayer un autre réseau.</translation>
</message>
<message>
<source>The photo</source>
<translation>La photo</translation>
</message>
<message>
<source>Drag it, or use Shift and the arrows.</source>
<translation>Fais glisser, ou Maj et flèches.</translation>
</message>
<message>
<source>Closer</source>
<translation>Plus près</translation>
</message>
<message>
<source>Further</source>
<translation>Plus loin</translation>
</message>
<message>
<source>Each round’s scores will be listed here.</source>
<translation>Ici, les scores de chaque manche.</translation>
</message>
<message>
<source>Standings</source>
<translation>Classement</translation>
</message>
<message>
<source>Undo back to this round</source>
<translation>Revenir à cette manche</translation>
</message>
<message>
<source>The pace of the reading</source>
<translation>Le rythme de lecture</translation>
</message>
<message>
<source>{file} cannot be opened ({cause}). It has been left as it is.</source>
<translation>Impossible d’ouvrir {file} ({cause}). Le fichier reste tel quel.</translation>
</message>
<message>
<source>{file} is not a saved game that can be read. It has been left as it is.</source>
<translation>{file} n’est pas une partie lisible. Le fichier reste tel quel.</translation>
</message>
<message>
<source>{file} needs a newer Bunny Moose. It has been left as it is.</source>
<translation>{file} demande un Bunny Moose plus récent. Le fichier reste tel quel.</translation>
</message>
<message>
<source>{file} is damaged at line {line}. It has been left as it is.</source>
<translation>{file} est abîmé à la ligne {line}. Le fichier reste tel quel.</translation>
</message>
<message>
<source>The disk is full.</source>
<translation>Le disque est plein.</translation>
</message>
<message>
<source>Another program has {file} open. Close it there.</source>
<translation>Un autre programme a ouvert {file}. Ferme-le là-bas.</translation>
</message>
<message>
<source>{file} is read-only.</source>
<translation>{file} est en lecture seule.</translation>
</message>
<message>
<source>The folder is read-only.</source>
<translation>Le dossier est en lecture seule.</translation>
</message>
<message>
<source>The system says: {cause}.</source>
<translation>Le système indique : {cause}.</translation>
</message>
<message>
<source>The file with {what} was damaged or gone, so its last good copy is used. See {file}.</source>
<translation>Le fichier avec {what} était abîmé ou absent ; sa dernière bonne copie le remplace. Voir {file}.</translation>
</message>
<message>
<source>The file with {what} is damaged. What could be read of it is used, and it is kept as {file}.</source>
<translation>Le fichier avec {what} est abîmé. Ce qui était lisible est repris, et il est gardé sous {file}.</translation>
</message>
<message>
<source>The file with {what} could not be read, and has no good copy. It is kept as {file}.</source>
<translation>Le fichier avec {what} est illisible et n’a pas de bonne copie. Il est gardé sous {file}.</translation>
</message>
<message>
<source>Space</source>
<translation>Espace</translation>
</message>
<message>
<source>Enter</source>
<translation>Entrée</translation>
</message>
<message>
<source>Esc</source>
<translation>Échap</translation>
</message>
<message>
<source>Backspace</source>
<translation>Retour arrière</translation>
</message>
<message>
<source>Shift+Backspace</source>
<translation>Maj+Retour arrière</translation>
</message>
<message>
<source>full stop</source>
<translation>point</translation>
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
<translation>effacer</translation>
</message>
<message>
<source>First type “{word}”</source>
<translation>Tape « {word} »</translation>
</message>
<message>
<source>{names} and {last}</source>
<translation>{names} et {last}</translation>
</message>
<message>
<source>Red</source>
<translation>Rouge</translation>
</message>
<message>
<source>Yellow</source>
<translation>Jaune</translation>
</message>
<message>
<source>Sky blue</source>
<translation>Ciel</translation>
</message>
<message>
<source>Navy</source>
<translation>Marine</translation>
</message>
<message>
<source>White</source>
<translation>Blanc</translation>
</message>
<message>
<source>Charcoal</source>
<translation>Charbon</translation>
</message>
<message>
<source>Green</source>
<translation>Vert</translation>
</message>
<message>
<source>Orange</source>
<translation>Orange</translation>
</message>
<message>
<source>Pink</source>
<translation>Rose</translation>
</message>
<message>
<source>Purple</source>
<translation>Violet</translation>
</message>
<message>
<source>Mint</source>
<translation>Menthe</translation>
</message>
<message>
<source>Brown</source>
<translation>Marron</translation>
</message>
<message>
<source>Badger</source>
<translation>Blaireau</translation>
</message>
<message>
<source>Bear</source>
<translation>Ours</translation>
</message>
<message>
<source>Frog</source>
<translation>Grenouille</translation>
</message>
<message>
<source>Fox</source>
<translation>Renard</translation>
</message>
<message>
<source>Owl</source>
<translation>Hibou</translation>
</message>
<message>
<source>Hedgehog</source>
<translation>Hérisson</translation>
</message>
<message>
<source>Squirrel</source>
<translation>Écureuil</translation>
</message>
<message>
<source>Jay</source>
<translation>Geai</translation>
</message>
<message>
<source>Mole</source>
<translation>Taupe</translation>
</message>
<message>
<source>Boar</source>
<translation>Sanglier</translation>
</message>
<message>
<source>Mouse</source>
<translation>Souris</translation>
</message>
<message>
<source>Tortoise</source>
<translation>Tortue</translation>
</message>
<message>
<source>{place}th</source>
<translation>{place}e</translation>
</message>
<message>
<source>1st</source>
<translation>1er</translation>
</message>
<message>
<source>2nd</source>
<translation>2e</translation>
</message>
<message>
<source>3rd</source>
<translation>3e</translation>
</message>
<message>
<source>{count} share the win!</source>
<translation>{count} gagnent ensemble !</translation>
</message>
<message>
<source>{names} wins!</source>
<translation>{names} gagne !</translation>
</message>
<message>
<source>{names} share the win!</source>
<translation>{names} gagnent !</translation>
</message>
<message>
<source>We have a winner!</source>
<translation>Nous avons un gagnant !</translation>
</message>
<message>
<source>A shared win!</source>
<translation>Victoire partagée !</translation>
</message>
<message>
<source>If the TV shows the same as this screen, press the Windows key and P, and choose Extend.</source>
<translation>Si la télé montre la même chose que cet écran, appuie sur Windows et P, puis choisis Étendre.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, make it an extended display in System Settings.</source>
<translation>Si la télé montre la même chose que cet écran, fais-en un écran étendu dans Réglages Système.</translation>
</message>
<message>
<source>If the TV shows the same as this screen, choose Extend or Join in your display settings.</source>
<translation>Si la télé montre la même chose que cet écran, choisis Étendre ou Joindre dans les réglages d’affichage.</translation>
</message>
<message numerus="yes">
<source>%n points</source>
<translation>
<numerusform>%n point</numerusform>
<numerusform>%n points</numerusform>
</translation>
</message>
<message>
<source>Slow</source>
<translation>Lent</translation>
</message>
<message>
<source>Steady</source>
<translation>Posé</translation>
</message>
<message>
<source>Brisk</source>
<translation>Vif</translation>
</message>
<message>
<source>Frantic</source>
<translation>Effréné</translation>
</message>
</context>
</TS>
