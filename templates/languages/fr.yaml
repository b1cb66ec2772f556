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
