# French, translated by a language model. No native speaker has checked it.

# The book
Contents: Sommaire
Index: Index
Chapter {1}: Chapitre {1}
Version {1}: Version {1}
'{1}, page {2}': '{1}, page {2}'
also in {1}: aussi dans {1}
Example: Exemple
'Across: {1}': 'Colonnes : {1}'
'Down: {1}': 'Lignes : {1}'
Added for this edition; not from the game’s own text.: Ajouté pour cette édition.
Search: Rechercher
Close: Fermer
'Found: {1}': 'Résultats : {1}'
Characters: Personnages
Rules: Règles
Tables: Tables
Worked examples: Exemples détaillés
Running the game: Mener la partie
Quick reference: Aide-mémoire
What is new: Nouveautés
What we change: Ce que nous changeons
Rulings: Arbitrages
Credits: Crédits

# The sheet
Character name: Nom du personnage
Dismiss: Fermer
Mode: Mode
Play: Jouer
Edit: Modifier
Pages: Pages
Add: Ajouter
More: Plus
Map: Carte
Find: Chercher
Apply: Appliquer
'Yes': Oui
'No': Non
None: Aucun
Main: Principal
Lists: Listes
Notes: Notes
Settings: Réglages
Pools: Réserves
Stats: Caractéristiques
Ratings: Rangs
Derived stats: Valeurs dérivées
Details: Détails
Status: État
Actions: Actions
Show in chat: Montrer dans le chat
Show details: Afficher les détails
Show or hide details: Afficher ou masquer les détails
Drag to the macro bar: Glissez vers la barre de macros
Pick a target first: Choisissez d’abord une cible
Type a name, or part of one, then leave the box: Tapez tout ou partie d’un nom, puis quittez le champ
'{1}: find by name': '{1} : chercher par nom'
'{1} maximum': '{1} : maximum'
'{1}: macro': '{1} : macro'
'{1}: at a target': '{1} : sur une cible'
'{1} at a target': '{1} sur une cible'
This sheet is for: Cette fiche sert à
one character: un personnage
'several tokens: only report what hits them': 'plusieurs jetons : signaler seulement ce qui les touche'
'several tokens: the Mod keeps each one': 'plusieurs jetons : le Mod suit chacun'
Export or import this character: Exporter ou importer ce personnage
The character as text: Le personnage en texte
Export writes the character here. To import one, paste it here.: L’export écrit le personnage ici. Pour en importer un, collez-le ici.
Export: Exporter
Import: Importer
Replaces this character with the one in the box: Remplace ce personnage par celui du champ
Previous character: Personnage précédent
Puts the character that the last import replaced in the box: Met dans le champ le personnage remplacé au dernier import
Not on offer: Indisponible

# Chat cards and prompts
GM only: MJ seulement
Critical: Critique
Success: Réussite
Partial success: Réussite partielle
Failure: Échec
Target: Cible
Target {1}: Cible {1}
Row {1}: Ligne {1}

# play.html
Log: Journal
Book: Livre
Look up: Consulter
Open this file in a web browser, with JavaScript on.: Ouvrez ce fichier dans un navigateur, avec JavaScript activé.
Tap anything on the sheet to find it in the book.: Touchez un élément de la fiche pour le trouver dans le livre.
New character: Nouveau personnage
No name: Sans nom
Duplicate: Dupliquer
Delete: Supprimer
Deleted: Supprimés
Deleted {1}.: Suppression de {1}.
Undo: Annuler
Restore: Restaurer
Erase: Effacer
Erase {1}?: Effacer {1} ?
This cannot be undone.: C’est irréversible.
That character has been deleted.: Ce personnage a été supprimé.
Clear turn order: Vider l’ordre des tours
choose who: au choix
Choose: Choisissez
Cancel: Annuler
OK: OK
+Add: +Ajouter
Modify: Modifier
Done: Terminé
I roll real dice, and type in their faces: Je lance de vrais dés et je saisis leurs faces
Die {1}: Dé {1}
Type a number from 1 to {1}.: Saisissez un nombre de 1 à {1}.
Leave a box empty to have that die rolled for you.: Laissez une case vide pour que ce dé soit lancé à votre place.
Back up all: Tout sauvegarder
Characters are kept in this browser alone. Back them up now and then.: Les personnages ne sont gardés que dans ce navigateur. Sauvegardez-les de temps en temps.
Paste a character or a backup here.: Collez ici un personnage ou une sauvegarde.
Open a file: Ouvrir un fichier
Save as a file: Enregistrer un fichier
Copy: Copier
Copied: Copié
A file may hold {1} MB.: Un fichier peut faire {1} Mo au plus.
That file could not be read.: Ce fichier n’a pas pu être lu.
That backup is from a newer page.: Cette sauvegarde vient d’une page plus récente.
'Restored: {1}. Here already: {2}.': 'Restaurés : {1}. Déjà présents : {2}.'
This browser does not let the page save. Back up your characters before you close it.: Ce navigateur empêche d’enregistrer. Sauvegardez vos personnages avant de fermer la page.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: 'Le stockage est plein : les changements ne sont pas enregistrés. Sauvegardez vos personnages maintenant.'
A saved character could not be read. It has been left as it is.: Un personnage enregistré est illisible. Il a été laissé tel quel.
Print: Imprimer
This character: Ce personnage
A blank sheet: Une fiche vierge
Cards: Cartes
Stat blocks: Blocs de statistiques
This character has no rows to print.: Ce personnage n’a aucune ligne à imprimer.
Other formulas: Autres formules

# Notices
There is nothing to undo.: Il n’y a rien à annuler.
'Took back: {1}.': 'Annulé : {1}.'
'Changed since, and left alone: {1}.': 'Modifié depuis, et laissé tel quel : {1}.'
That row is gone.: Cette ligne n’existe plus.
That has been done already.: C’est déjà fait.
Nothing changed: Aucun changement
That button is for another character.: Ce bouton est pour un autre personnage.
The answer came too late, so nothing was changed. Press it again.: 'La réponse est arrivée trop tard : rien n’a changé. Appuyez de nouveau.'
'{1} is not for this kind of character.': '{1} n’est pas pour ce type de personnage.'
'{1} must be at least {2}.': '{1} doit valoir au moins {2}.'
'{1} must be at most {2}.': '{1} doit valoir au plus {2}.'
'{1}: there is nothing to choose from.': '{1} : il n’y a rien à choisir.'
'{1}: that is not on offer now.': '{1} : indisponible pour le moment.'
'{1} was above its maximum, and is now {2}.': '{1} dépassait son maximum et vaut maintenant {2}.'
Not a number: Pas un nombre
Not dice: Pas des dés
Not faces: Pas des faces
Not understood: Non compris
No longer offered: N’est plus proposé
Counts as {1}: Compte pour {1}
At least {1}: Au moins {1}
At most {1}: Au plus {1}
No match: Aucun résultat
'{1} match: type more': '{1} résultats : précisez'
Exported. Copy all of the box.: Exporté. Copiez tout le champ.
Imported {1}.: 'Importé : {1}.'
the character: le personnage
Nothing was imported. {1}: Rien n’a été importé. {1}
Paste an exported character into the box first.: Collez d’abord un personnage exporté dans le champ.
That text is damaged.: Ce texte est endommagé.
That character is from another game, {1}.: 'Ce personnage vient d’un autre jeu : {1}.'
