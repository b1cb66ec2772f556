# Spanish, translated by a language model. No native speaker has checked it.

# The book
Contents: Contenido
Index: Índice
Chapter {1}: Capítulo {1}
Version {1}: Versión {1}
'{1}, page {2}': '{1}, página {2}'
also in {1}: también en {1}
Example: Ejemplo
'Across: {1}': 'Columnas: {1}'
'Down: {1}': 'Filas: {1}'
Added for this edition; not from the game’s own text.: Añadido en esta edición.
Search: Buscar
Close: Cerrar
'Found: {1}': 'Resultados: {1}'
Characters: Personajes
Rules: Reglas
Tables: Tablas
Worked examples: Ejemplos resueltos
Running the game: Dirigir la partida
Quick reference: Referencia rápida
What is new: Novedades
What we change: Lo que cambiamos
Rulings: Aclaraciones
Credits: Créditos

# The sheet
Character name: Nombre del personaje
Dismiss: Cerrar
Mode: Modo
Play: Jugar
Edit: Editar
Pages: Páginas
Add: Añadir
More: Más
Map: Mapa
Find: Buscar
Apply: Aplicar
'Yes': Sí
'No': 'No'
None: Ninguno
Main: Principal
Lists: Listas
Notes: Notas
Settings: Ajustes
Pools: Reservas
Stats: Características
Ratings: Rangos
Derived stats: Valores derivados
Details: Detalles
Status: Estado
Actions: Acciones
Show in chat: Mostrar en el chat
Show details: Mostrar detalles
Show or hide details: Mostrar u ocultar detalles
Drag to the macro bar: Arrastra a la barra de macros
Pick a target first: Elige antes un objetivo
Type a name, or part of one, then leave the box: Escribe un nombre, o parte, y sal del campo
'{1}: find by name': '{1}: buscar por nombre'
'{1} maximum': '{1}: máximo'
'{1}: macro': '{1}: macro'
'{1}: at a target': '{1}: a un objetivo'
'{1} at a target': '{1} a un objetivo'
This sheet is for: Esta hoja es para
one character: un personaje
'several tokens: only report what hits them': 'varias fichas: solo informar de lo que reciben'
'several tokens: the Mod keeps each one': 'varias fichas: el Mod lleva cada una'
Export or import this character: Exportar o importar este personaje
The character as text: El personaje como texto
Export writes the character here. To import one, paste it here.: Exportar escribe aquí el personaje. Para importar uno, pégalo aquí.
Export: Exportar
Import: Importar
Replaces this character with the one in the box: Sustituye este personaje por el del campo
Previous character: Personaje anterior
Puts the character that the last import replaced in the box: Pone en el campo el personaje que sustituyó la última importación
Not on offer: No disponible

# Chat cards and prompts
GM only: Solo para el DJ
Critical: Crítico
Success: Éxito
Partial success: Éxito parcial
Failure: Fallo
Target: Objetivo
Target {1}: Objetivo {1}
Row {1}: Fila {1}

# play.html
Log: Registro
Book: Libro
Look up: Consultar
Open this file in a web browser, with JavaScript on.: Abre este archivo en un navegador, con JavaScript activado.
Tap anything on the sheet to find it in the book.: Toca cualquier cosa de la hoja para buscarla en el libro.
New character: Nuevo personaje
No name: Sin nombre
Duplicate: Duplicar
Delete: Eliminar
Deleted: Eliminados
Deleted {1}.: Se eliminó a {1}.
Undo: Deshacer
Restore: Restaurar
Erase: Borrar
Erase {1}?: ¿Borrar a {1}?
This cannot be undone.: No se puede deshacer.
That character has been deleted.: Ese personaje se ha eliminado.
Clear turn order: Borrar el orden de turnos
choose who: elige a quién
Choose: Elige
Cancel: Cancelar
OK: Aceptar
+Add: +Añadir
Modify: Modificar
Done: Listo
I roll real dice, and type in their faces: Tiro dados de verdad y escribo el resultado
Die {1}: Dado {1}
Type a number from 1 to {1}.: Escribe un número del 1 al {1}.
Leave a box empty to have that die rolled for you.: Deja una casilla vacía y ese dado se tirará por ti.
Back up all: Copia de seguridad
Characters are kept in this browser alone. Back them up now and then.: Los personajes solo se guardan en este navegador. Haz copias de vez en cuando.
Paste a character or a backup here.: Pega aquí un personaje o una copia de seguridad.
Open a file: Abrir un archivo
Save as a file: Guardar como archivo
Copy: Copiar
Copied: Copiado
A file may hold {1} MB.: Un archivo puede tener hasta {1} MB.
That file could not be read.: No se pudo leer el archivo.
That backup is from a newer page.: Esa copia es de una página más reciente.
'Restored: {1}. Here already: {2}.': 'Restaurados: {1}. Ya estaban: {2}.'
This browser does not let the page save. Back up your characters before you close it.: Este navegador no deja guardar. Haz una copia de tus personajes antes de cerrar la página.
The browser’s storage is full, so changes are not being saved. Back up your characters now.: El almacenamiento está lleno y los cambios no se guardan. Haz ya una copia de tus personajes.
A saved character could not be read. It has been left as it is.: No se pudo leer un personaje guardado. Se ha dejado como estaba.
Print: Imprimir
This character: Este personaje
A blank sheet: Una hoja en blanco
Cards: Cartas
Stat blocks: Bloques de estadísticas
This character has no rows to print.: Este personaje no tiene filas que imprimir.
Other formulas: Otras fórmulas

# Notices
There is nothing to undo.: No hay nada que deshacer.
'Took back: {1}.': 'Deshecho: {1}.'
'Changed since, and left alone: {1}.': 'Cambió después y no se ha tocado: {1}.'
That row is gone.: Esa fila ya no existe.
That has been done already.: Eso ya se ha hecho.
Nothing changed: Sin cambios
That button is for another character.: Ese botón es de otro personaje.
The answer came too late, so nothing was changed. Press it again.: La respuesta llegó tarde y nada cambió. Pulsa de nuevo.
'{1} is not for this kind of character.': '{1} no es para este tipo de personaje.'
'{1} must be at least {2}.': '{1} debe ser al menos {2}.'
'{1} must be at most {2}.': '{1} debe ser como mucho {2}.'
'{1}: there is nothing to choose from.': '{1}: no hay nada que elegir.'
'{1}: that is not on offer now.': '{1}: ahora no está disponible.'
'{1} was above its maximum, and is now {2}.': '{1} superaba su máximo y ahora es {2}.'
Not a number: No es un número
Not dice: No son dados
Not faces: No son caras
Not understood: No se entiende
No longer offered: Ya no disponible
Counts as {1}: Cuenta como {1}
At least {1}: Al menos {1}
At most {1}: Como mucho {1}
No match: Sin resultados
'{1} match: type more': '{1} coinciden: escribe más'
Exported. Copy all of the box.: Exportado. Copia todo el campo.
Imported {1}.: 'Importado: {1}.'
the character: el personaje
Nothing was imported. {1}: No se ha importado nada. {1}
Paste an exported character into the box first.: Pega antes un personaje exportado en el campo.
That text is damaged.: El texto está dañado.
That character is from another game, {1}.: 'Ese personaje es de otro juego: {1}.'
