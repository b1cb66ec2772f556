# Every fixed phrase that can be translated. {1} and {2} stand for what the build or the sheet fills in.

# The book
Contents: Contents
Index: Index
Chapter {1}: Chapter {1}
Version {1}: Version {1}
'{1}, page {2}': '{1}, page {2}'
also in {1}: also in {1}
Example: Example
'Across: {1}': 'Across: {1}'
'Down: {1}': 'Down: {1}'
Added for this edition; not from the game’s own text.: Added for this edition; not from the game’s own text.
Search: Search
Close: Close
'Found: {1}': 'Found: {1}'
Characters: Characters
Rules: Rules
Tables: Tables
Worked examples: Worked examples
Running the game: Running the game
Quick reference: Quick reference
What is new: What is new
What we change: What we change
Rulings: Rulings
Credits: Credits

# The sheet
Character name: Character name
Dismiss: Dismiss
Mode: Mode
Play: Play
Edit: Edit
Pages: Pages
Add: Add
More: More
Map: Map
Find: Find
Apply: Apply
'Yes': 'Yes'
'No': 'No'
None: None
Main: Main
Lists: Lists
Notes: Notes
Settings: Settings
Pools: Pools
Stats: Stats
Ratings: Ratings
Derived stats: Derived stats
Details: Details
Status: Status
Actions: Actions
Show in chat: Show in chat
Show details: Show details
Show or hide details: Show or hide details
Drag to the macro bar: Drag to the macro bar
Pick a target first: Pick a target first
Type a name, or part of one, then leave the box: Type a name, or part of one, then leave the box
'{1}: find by name': '{1}: find by name'
'{1} maximum': '{1} maximum'
'{1}: macro': '{1}: macro'
'{1}: at a target': '{1}: at a target'
'{1} at a target': '{1} at a target'
This sheet is for: This sheet is for
one character: one character
'several tokens: only report what hits them': 'several tokens: only report what hits them'
'several tokens: the Mod keeps each one': 'several tokens: the Mod keeps each one'
Export or import this character: Export or import this character
The character as text: The character as text
Export writes the character here. To import one, paste it here.: Export writes the character here. To import one, paste it here.
Export: Export
Import: Import
Replaces this character with the one in the box: Replaces this character with the one in the box
Previous character: Previous character
Puts the character that the last import replaced in the box: Puts the character that the last import replaced in the box
Not on offer: Not on offer

# Chat cards and prompts
GM only: GM only
Critical: Critical
Success: Success
Partial success: Partial success
Failure: Failure
Target: Target
Target {1}: Target {1}
Row {1}: Row {1}

# play.html
Log: Log
Book: Book
Look up: Look up
Open this file in a web browser, with JavaScript on.: Open this file in a web browser, with JavaScript on.
Tap anything on the sheet to find it in the book.: Tap anything on the sheet to find it in the book.
New character: New character
No name: No name
Duplicate: Duplicate
Delete: Delete
Deleted: Deleted
Deleted {1}.: Deleted {1}.
Undo: Undo
Restore: Restore
Erase: Erase
Erase {1}?: Erase {1}?
This cannot be undone.: This cannot be undone.
That character has been deleted.: That character has been deleted.
Clear turn order: Clear turn order
choose who: choose who
Choose: Choose
Cancel: Cancel
OK: OK
+Add: +Add
Modify: Modify
Done: Done
I roll real dice, and type in their faces: I roll real dice, and type in their faces
Die {1}: Die {1}
Type a number from 1 to {1}.: Type a number from 1 to {1}.
Leave a box empty to have that die rolled for you.: Leave a box empty to have that die rolled for you.
Back up all: Back up all
Characters are kept in this browser alone. Back them up now and then.: Characters are kept in this browser alone. Back them up now and then.
Paste a character or a backup here.: Paste a character or a backup here.
Open a file: Open a file
Save as a file: Save as a file
Copy: Copy
Copied: Copied
A file may hold {1} MB.: A file may hold {1} MB.
That file could not be read.: That file could not be read.
That backup is from a newer page.: That backup is from a newer page.
'Restored: {1}. Here already: {2}.': 'Restored: {1}. Here already: {2}.'
This browser does not let the page save. Back up your characters before you close it.: This browser does not let the page save. Back up your characters before you close it.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: The browser’s storage is full, so changes are not being saved. Back up your characters now.
A saved character could not be read. It has been left as it is.: A saved character could not be read. It has been left as it is.
Print: Print
This character: This character
A blank sheet: A blank sheet
Cards: Cards
Stat blocks: Stat blocks
This character has no rows to print.: This character has no rows to print.
Other formulas: Other formulas

# Notices
There is nothing to undo.: There is nothing to undo.
'Took back: {1}.': 'Took back: {1}.'
'Changed since, and left alone: {1}.': 'Changed since, and left alone: {1}.'
That row is gone.: That row is gone.
That has been done already.: That has been done already.
Nothing changed: Nothing changed
That button is for another character.: That button is for another character.
The answer came too late, so nothing was changed. Press it again.: The answer came too late, so nothing was changed. Press it again.
'{1} is not for this kind of character.': '{1} is not for this kind of character.'
'{1} must be at least {2}.': '{1} must be at least {2}.'
'{1} must be at most {2}.': '{1} must be at most {2}.'
'{1}: there is nothing to choose from.': '{1}: there is nothing to choose from.'
'{1}: that is not on offer now.': '{1}: that is not on offer now.'
'{1} was above its maximum, and is now {2}.': '{1} was above its maximum, and is now {2}.'
Not a number: Not a number
Not dice: Not dice
Not faces: Not faces
Not understood: Not understood
No longer offered: No longer offered
Counts as {1}: Counts as {1}
At least {1}: At least {1}
At most {1}: At most {1}
No match: No match
'{1} match: type more': '{1} match: type more'
Exported. Copy all of the box.: Exported. Copy all of the box.
Imported {1}.: Imported {1}.
the character: the character
Nothing was imported. {1}: Nothing was imported. {1}
Paste an exported character into the box first.: Paste an exported character into the box first.
That text is damaged.: That text is damaged.
That character is from another game, {1}.: That character is from another game, {1}.
