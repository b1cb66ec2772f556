# Greek, translated by a language model. No native speaker has checked it.

# The book
Contents: Περιεχόμενα
Index: Ευρετήριο
Chapter {1}: Κεφάλαιο {1}
Version {1}: Έκδοση {1}
'{1}, page {2}': '{1}, σελ. {2}'
also in {1}: 'επίσης: {1}'
Example: Παράδειγμα
'Across: {1}': 'Στήλες: {1}'
'Down: {1}': 'Γραμμές: {1}'
Added for this edition; not from the game’s own text.: Προσθήκη αυτής της έκδοσης.
Search: Αναζήτηση
Close: Κλείσιμο
'Found: {1}': 'Βρέθηκαν: {1}'
Characters: Χαρακτήρες
Rules: Κανόνες
Tables: Πίνακες
Worked examples: Παραδείγματα
Running the game: Διεξαγωγή του παιχνιδιού
Quick reference: Σύντομος οδηγός
What is new: Τι νέο υπάρχει
What we change: Τι αλλάζουμε
Rulings: Διευκρινίσεις
Credits: Συντελεστές

# The sheet
Character name: Όνομα χαρακτήρα
Dismiss: Κλείσιμο
Mode: Λειτουργία
Play: Παιχνίδι
Edit: Επεξεργασία
Pages: Σελίδες
Add: Προσθήκη
More: Περισσότερα
Map: Χάρτης
Find: Εύρεση
Apply: Εφαρμογή
'Yes': Ναι
'No': Όχι
None: Κανένα
Main: Κύρια
Lists: Λίστες
Notes: Σημειώσεις
Settings: Ρυθμίσεις
Pools: Αποθέματα
Stats: Χαρακτηριστικά
Ratings: Βαθμίδες
Derived stats: Παράγωγα
Details: Στοιχεία
Status: Κατάσταση
Actions: Ενέργειες
Show in chat: Εμφάνιση στη συνομιλία
Show details: Εμφάνιση στοιχείων
Show or hide details: Εμφάνιση ή απόκρυψη στοιχείων
Drag to the macro bar: Σύρετε στη γραμμή μακροεντολών
Pick a target first: Διαλέξτε πρώτα στόχο
Type a name, or part of one, then leave the box: Γράψτε ένα όνομα ή μέρος του και βγείτε από το πεδίο
'{1}: find by name': '{1}: εύρεση με όνομα'
'{1} maximum': '{1}: μέγιστο'
'{1}: macro': '{1}: μακροεντολή'
'{1}: at a target': '{1}: σε στόχο'
'{1} at a target': '{1} σε στόχο'
This sheet is for: Το φύλλο είναι για
one character: έναν χαρακτήρα
'several tokens: only report what hits them': 'πολλά πιόνια: μόνο αναφορά χτυπημάτων'
'several tokens: the Mod keeps each one': 'πολλά πιόνια: το Mod κρατά το καθένα'
Export or import this character: Εξαγωγή ή εισαγωγή χαρακτήρα
The character as text: Ο χαρακτήρας ως κείμενο
Export writes the character here. To import one, paste it here.: Η εξαγωγή γράφει τον χαρακτήρα εδώ. Για εισαγωγή, επικολλήστε τον εδώ.
Export: Εξαγωγή
Import: Εισαγωγή
Replaces this character with the one in the box: Αντικαθιστά τον χαρακτήρα με αυτόν του πεδίου
Previous character: Προηγούμενος χαρακτήρας
Puts the character that the last import replaced in the box: Βάζει στο πεδίο τον χαρακτήρα πριν από την τελευταία εισαγωγή
Not on offer: Μη διαθέσιμο

# Chat cards and prompts
GM only: Μόνο για τον GM
Critical: Κρίσιμη επιτυχία
Success: Επιτυχία
Partial success: Μερική επιτυχία
Failure: Αποτυχία
Target: Στόχος
Target {1}: Στόχος {1}
Row {1}: Γραμμή {1}

# play.html
Log: Ιστορικό
Book: Βιβλίο
Look up: Εύρεση
Open this file in a web browser, with JavaScript on.: Ανοίξτε το αρχείο σε φυλλομετρητή με ενεργή JavaScript.
Tap anything on the sheet to find it in the book.: Πατήστε κάτι στο φύλλο για να το βρείτε στο βιβλίο.
New character: Νέος χαρακτήρας
No name: Χωρίς όνομα
Duplicate: Αντίγραφο
Delete: Διαγραφή
Deleted: Διαγραμμένοι
Deleted {1}.: 'Διαγράφηκε: {1}.'
Undo: Αναίρεση
Restore: Επαναφορά
Erase: Οριστική διαγραφή
Erase {1}?: 'Οριστική διαγραφή: {1};'
This cannot be undone.: Αυτό δεν αναιρείται.
That character has been deleted.: Αυτός ο χαρακτήρας έχει διαγραφεί.
Clear turn order: Καθαρισμός σειράς
choose who: διαλέξτε ποιον
Choose: Επιλέξτε
Cancel: Άκυρο
OK: Εντάξει
+Add: +Προσθήκη
Modify: Αλλαγή
Done: Τέλος
I roll real dice, and type in their faces: Ρίχνω αληθινά ζάρια και γράφω τι έφερα
Die {1}: Ζάρι {1}
Type a number from 1 to {1}.: Γράψτε αριθμό από 1 έως {1}.
Leave a box empty to have that die rolled for you.: Αφήστε ένα κουτί κενό για να ριχτεί το ζάρι για εσάς.
Back up all: Αντίγραφο όλων
Characters are kept in this browser alone. Back them up now and then.: Οι χαρακτήρες μένουν μόνο σε αυτόν τον φυλλομετρητή. Κρατάτε αντίγραφα πού και πού.
Paste a character or a backup here.: Επικολλήστε εδώ χαρακτήρα ή αντίγραφο ασφαλείας.
Open a file: Άνοιγμα αρχείου
Save as a file: Αποθήκευση σε αρχείο
Copy: Αντιγραφή
Copied: Αντιγράφηκε
A file may hold {1} MB.: Ένα αρχείο μπορεί να έχει έως {1} MB.
That file could not be read.: Το αρχείο δεν διαβάστηκε.
That backup is from a newer page.: Το αντίγραφο είναι από νεότερη σελίδα.
'Restored: {1}. Here already: {2}.': 'Επανήλθαν: {1}. Υπήρχαν ήδη: {2}.'
This browser does not let the page save. Back up your characters before you close it.: Ο φυλλομετρητής δεν επιτρέπει αποθήκευση. Κρατήστε αντίγραφο πριν κλείσετε τη σελίδα.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: Ο χώρος αποθήκευσης γέμισε και οι αλλαγές δεν σώζονται. Κρατήστε τώρα αντίγραφο.
A saved character could not be read. It has been left as it is.: Ένας αποθηκευμένος χαρακτήρας δεν διαβάστηκε. Έμεινε όπως ήταν.
Print: Εκτύπωση
This character: Αυτός ο χαρακτήρας
A blank sheet: Κενό φύλλο
Cards: Κάρτες
Stat blocks: Πίνακες στατιστικών
This character has no rows to print.: Ο χαρακτήρας δεν έχει γραμμές για εκτύπωση.
Other formulas: Άλλοι τύποι

# Notices
There is nothing to undo.: Δεν υπάρχει κάτι για αναίρεση.
'Took back: {1}.': 'Αναιρέθηκε: {1}.'
'Changed since, and left alone: {1}.': 'Άλλαξαν αργότερα και έμειναν ως έχουν: {1}.'
That row is gone.: Η γραμμή δεν υπάρχει πια.
That has been done already.: Αυτό έχει ήδη γίνει.
Nothing changed: Καμία αλλαγή
That button is for another character.: Το κουμπί είναι για άλλον χαρακτήρα.
The answer came too late, so nothing was changed. Press it again.: Η απάντηση άργησε και δεν άλλαξε τίποτα. Πατήστε ξανά.
'{1} is not for this kind of character.': '{1}: όχι για τέτοιον χαρακτήρα.'
'{1} must be at least {2}.': '{1}: τουλάχιστον {2}.'
'{1} must be at most {2}.': '{1}: το πολύ {2}.'
'{1}: there is nothing to choose from.': '{1}: δεν υπάρχουν επιλογές.'
'{1}: that is not on offer now.': '{1}: δεν διατίθεται τώρα.'
'{1} was above its maximum, and is now {2}.': '{1}: ήταν πάνω από το μέγιστο, τώρα {2}.'
Not a number: Δεν είναι αριθμός
Not dice: Δεν είναι ζάρια
Not faces: Δεν είναι έδρες
Not understood: Δεν αναγνωρίζεται
No longer offered: Δεν διατίθεται πια
Counts as {1}: Μετρά ως {1}
At least {1}: Τουλάχιστον {1}
At most {1}: Το πολύ {1}
No match: Κανένα αποτέλεσμα
'{1} match: type more': '{1} ταιριάζουν: γράψτε κι άλλο'
Exported. Copy all of the box.: Έγινε εξαγωγή. Αντιγράψτε όλο το πεδίο.
Imported {1}.: 'Έγινε εισαγωγή: {1}.'
the character: ο χαρακτήρας
Nothing was imported. {1}: Δεν έγινε εισαγωγή. {1}
Paste an exported character into the box first.: Επικολλήστε πρώτα έναν χαρακτήρα στο πεδίο.
That text is damaged.: Το κείμενο είναι κατεστραμμένο.
That character is from another game, {1}.: 'Ο χαρακτήρας είναι από άλλο παιχνίδι: {1}.'
