# German, translated by a language model. No native speaker has checked it.

# The book
Contents: Inhalt
Index: Register
Chapter {1}: Kapitel {1}
Version {1}: Version {1}
'{1}, page {2}': '{1}, Seite {2}'
also in {1}: auch in {1}
Example: Beispiel
'Across: {1}': 'Spalten: {1}'
'Down: {1}': 'Zeilen: {1}'
Added for this edition; not from the game’s own text.: Für diese Ausgabe ergänzt.
Search: Suchen
Close: Schließen
'Found: {1}': 'Treffer: {1}'
Characters: Charaktere
Rules: Regeln
Tables: Tabellen
Worked examples: Rechenbeispiele
Running the game: Spielleitung
Quick reference: Kurzübersicht
What is new: Neuerungen
What we change: Was wir ändern
Rulings: Regelauslegungen
Credits: Mitwirkende

# The sheet
Character name: Charaktername
Dismiss: Schließen
Mode: Modus
Play: Spielen
Edit: Bearbeiten
Pages: Seiten
Add: Hinzufügen
More: Mehr
Map: Karte
Find: Suchen
Apply: Anwenden
'Yes': Ja
'No': Nein
None: Keine
Main: Übersicht
Lists: Listen
Notes: Notizen
Settings: Einstellungen
Pools: Vorräte
Stats: Werte
Ratings: Stufen
Derived stats: Abgeleitete Werte
Details: Details
Status: Zustand
Actions: Aktionen
Show in chat: Im Chat zeigen
Show details: Details zeigen
Show or hide details: Details ein- oder ausblenden
Drag to the macro bar: In die Makroleiste ziehen
Pick a target first: Zuerst ein Ziel wählen
Type a name, or part of one, then leave the box: Namen oder einen Teil eingeben, dann das Feld verlassen
'{1}: find by name': '{1}: nach Namen suchen'
'{1} maximum': '{1}: Maximum'
'{1}: macro': '{1}: Makro'
'{1}: at a target': '{1}: auf ein Ziel'
'{1} at a target': '{1} auf ein Ziel'
This sheet is for: Dieser Bogen gilt für
one character: einen Charakter
'several tokens: only report what hits them': 'mehrere Token: Treffer nur melden'
'several tokens: the Mod keeps each one': 'mehrere Token: der Mod führt jedes'
Export or import this character: Charakter exportieren oder importieren
The character as text: Der Charakter als Text
Export writes the character here. To import one, paste it here.: Der Export erscheint hier. Zum Importieren hier einfügen.
Export: Exportieren
Import: Importieren
Replaces this character with the one in the box: Ersetzt diesen Charakter durch den im Feld
Previous character: Voriger Charakter
Puts the character that the last import replaced in the box: Legt den zuletzt ersetzten Charakter ins Feld
Not on offer: Nicht verfügbar

# Chat cards and prompts
GM only: Nur SL
Critical: Kritisch
Success: Erfolg
Partial success: Teilerfolg
Failure: Fehlschlag
Target: Ziel
Target {1}: Ziel {1}
Row {1}: Zeile {1}

# play.html
Log: Verlauf
Book: Buch
Look up: Suchen
Open this file in a web browser, with JavaScript on.: Öffne diese Datei in einem Browser mit aktiviertem JavaScript.
Tap anything on the sheet to find it in the book.: Tippe auf etwas im Bogen, um es im Buch zu finden.
New character: Neuer Charakter
No name: Ohne Namen
Duplicate: Duplizieren
Delete: Löschen
Deleted: Gelöscht
Deleted {1}.: '{1} wurde gelöscht.'
Undo: Rückgängig
Restore: Zurückholen
Erase: Endgültig löschen
Erase {1}?: '{1} endgültig löschen?'
This cannot be undone.: Das lässt sich nicht rückgängig machen.
That character has been deleted.: Dieser Charakter wurde gelöscht.
Clear turn order: Zugreihenfolge leeren
choose who: Ziel wählen
Choose: Auswahl
Cancel: Abbrechen
OK: OK
+Add: +Neu
Modify: Ändern
Done: Fertig
I roll real dice, and type in their faces: Ich würfle selbst und tippe die Augen ein
Die {1}: Würfel {1}
Type a number from 1 to {1}.: Gib eine Zahl von 1 bis {1} ein.
Leave a box empty to have that die rolled for you.: Bleibt ein Feld leer, wird dieser Würfel für dich geworfen.
Back up all: Alle sichern
Characters are kept in this browser alone. Back them up now and then.: Charaktere liegen nur in diesem Browser. Sichere sie ab und zu.
Paste a character or a backup here.: Füge hier einen Charakter oder eine Sicherung ein.
Open a file: Datei öffnen
Save as a file: Als Datei speichern
Copy: Kopieren
Copied: Kopiert
A file may hold {1} MB.: Eine Datei darf höchstens {1} MB groß sein.
That file could not be read.: Die Datei ließ sich nicht lesen.
That backup is from a newer page.: Diese Sicherung stammt von einer neueren Seite.
'Restored: {1}. Here already: {2}.': 'Wiederhergestellt: {1}. Schon vorhanden: {2}.'
This browser does not let the page save. Back up your characters before you close it.: Dieser Browser lässt die Seite nichts speichern. Sichere deine Charaktere, bevor du sie schließt.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: Der Speicher des Browsers ist voll, Änderungen gehen verloren. Sichere jetzt deine Charaktere.
A saved character could not be read. It has been left as it is.: Ein gespeicherter Charakter ließ sich nicht lesen. Er bleibt unverändert.
Print: Drucken
This character: Dieser Charakter
A blank sheet: Leerer Bogen
Cards: Karten
Stat blocks: Werteblöcke
This character has no rows to print.: Dieser Charakter hat keine Zeilen zum Drucken.
Other formulas: Weitere Formeln

# Notices
There is nothing to undo.: Es gibt nichts rückgängig zu machen.
'Took back: {1}.': 'Zurückgenommen: {1}.'
'Changed since, and left alone: {1}.': 'Seither geändert und belassen: {1}.'
That row is gone.: Diese Zeile gibt es nicht mehr.
That has been done already.: Das ist schon geschehen.
Nothing changed: Nichts geändert
That button is for another character.: Dieser Knopf gilt einem anderen Charakter.
The answer came too late, so nothing was changed. Press it again.: Die Antwort kam zu spät, nichts wurde geändert. Bitte erneut drücken.
'{1} is not for this kind of character.': '{1} gibt es für diese Charakterart nicht.'
'{1} must be at least {2}.': '{1} muss mindestens {2} sein.'
'{1} must be at most {2}.': '{1} darf höchstens {2} sein.'
'{1}: there is nothing to choose from.': '{1}: Es steht nichts zur Wahl.'
'{1}: that is not on offer now.': '{1}: Das steht gerade nicht zur Wahl.'
'{1} was above its maximum, and is now {2}.': '{1} lag über dem Maximum und ist jetzt {2}.'
Not a number: Keine Zahl
Not dice: Keine Würfel
Not faces: Keine Augenzahlen
Not understood: Nicht verstanden
No longer offered: Nicht mehr verfügbar
Counts as {1}: Zählt als {1}
At least {1}: Mindestens {1}
At most {1}: Höchstens {1}
No match: Kein Treffer
'{1} match: type more': '{1} Treffer: weiter tippen'
Exported. Copy all of the box.: Exportiert. Kopiere das ganze Feld.
Imported {1}.: 'Importiert: {1}.'
the character: der Charakter
Nothing was imported. {1}: Nichts wurde importiert. {1}
Paste an exported character into the box first.: Füge zuerst einen exportierten Charakter ein.
That text is damaged.: Der Text ist beschädigt.
That character is from another game, {1}.: 'Der Charakter stammt aus einem anderen Spiel: {1}.'
